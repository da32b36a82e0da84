import { launchBrowser } from '../support/browser.js';
import { installProbes } from '../support/element-probes.js';
import { report } from './measure.js';

const FRAMES = 600;
const FRAME_LIMIT_MS = 4;
const WARM_UP_GAMES = 3000;
const GAMES = 10_000;
/** One small object kept for each game would come to several times this. */
const GROWTH_LIMIT_KB = 100;

const browser = await launchBrowser();

/** A whole element in auto play, with more money than it can lose. */
async function openGame(speed, { realFrames, colorScheme }) {
  const page = await browser.newPage({ viewport: { width: 900, height: 1000 }, colorScheme });
  await page.setContent(
    `<craps-game seed="1" balance="1000000" bet="1" speed="${speed}" autoplay></craps-game>`,
  );
  await page.evaluate(installProbes, realFrames);
  await page.addScriptTag({ path: 'dist/craps-game.global.js' });
  await page.evaluate(() => window.probes.look());
  return { page, devtools: await page.context().newCDPSession(page) };
}

async function measureFrames(speed, colorScheme) {
  const { page, devtools } = await openGame(speed, { realFrames: true, colorScheme });
  // The thread's own time, which other programs on the machine do not add to.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const readAfter = async (frames) => {
    await page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(window.requestAnimationFrame);
    }, frames);
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const [before, after] = [await readAfter(60), await readAfter(FRAMES)];
  const perFrame = (name) => (1000 * (after[name] - before[name])) / FRAMES;
  const [script, all] = [perFrame('ScriptDuration'), perFrame('TaskDuration')];
  const rolls = await page.evaluate(
    () => window.probes.events().filter(({ type }) => type === 'rolled').length,
  );
  report({
    name: `<craps-game> in auto play at speed ${speed}, ${colorScheme}`,
    result: `${script.toFixed(2)} ms of script a frame (${all.toFixed(1)} ms with layout and painting; ${rolls} rolls)`,
    target: `under ${FRAME_LIMIT_MS}`,
    met: rolls > 0 && script < FRAME_LIMIT_MS,
  });
  await page.close();
}

async function measureHeap() {
  const { page, devtools } = await openGame(1000, { realFrames: false });
  const readAt = async (games) => {
    await page.evaluate(async (wanted) => {
      const { probes, document } = window;
      const game = document.querySelector('craps-game');
      if (probes.waiting() === 0) throw new Error('The element is not playing.');
      while (game.simulation.metrics.gamesPlayed < wanted) {
        probes.pass(1);
        // What the probes have heard is not the element's memory.
        probes.events().length = probes.changes().length = 0;
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, games);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    return { kB: Math.round(usedSize / 1000), nodes };
  };
  const [before, after] = [await readAt(WARM_UP_GAMES), await readAt(WARM_UP_GAMES + GAMES)];
  report({
    name: `<craps-game> over ${GAMES} games of auto play`,
    result: `heap from ${before.kB} to ${after.kB} kB, DOM from ${before.nodes} to ${after.nodes} nodes`,
    target: `growth under ${GROWTH_LIMIT_KB} kB and no new node`,
    met: after.kB - before.kB < GROWTH_LIMIT_KB && after.nodes <= before.nodes,
  });
}

try {
  await measureFrames(1, 'light');
  await measureFrames(16, 'dark');
  await measureHeap();
} finally {
  await browser.close();
}
