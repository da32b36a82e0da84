import { scriptedDice } from 'simcraps';
import { launchBrowser } from '../support/browser.js';
import { coveredTable } from '../support/covered-table.js';
import { report } from './measure.js';

const FRAME_LIMIT_MS = 8;
const THROWS = 3;
/** Enough for a throw, and for the chips to be paid and swept. */
const FRAMES_A_THROW = 150;

const browser = await launchBrowser();

async function measureFrames(ids) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 1200 } });
  await page.setContent('<craps-table></craps-table>');
  await page.addScriptTag({ path: 'dist/craps-table.global.js' });
  const devtools = await page.context().newCDPSession(page);
  // The thread's own time, which other programs on the machine do not add to.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function timeOf(work, argument) {
    const read = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
    };
    const before = await read();
    await page.evaluate(work, argument);
    return (await read()) - before;
  }
  const table = coveredTable(ids, scriptedDice([[3, 4]]));
  const reset = (speed) =>
    page.evaluate(
      async ([state, speed]) => {
        const element = document.querySelector('craps-table');
        element.setAttribute('speed', speed);
        element.table = state;
        element.shadowRoot.querySelector('details').open = true;
        for (let left = 3; left > 0; left--) await new Promise(window.requestAnimationFrame);
      },
      [table, speed],
    );
  const [frames, landings] = [[], []];
  for (let round = 0; round < THROWS; round++) {
    await reset('1');
    const all = await timeOf(async (left) => {
      void document.querySelector('craps-table').dispatch({ type: 'roll' });
      while (left-- > 0) await new Promise(window.requestAnimationFrame);
    }, FRAMES_A_THROW);
    frames.push(all / FRAMES_A_THROW);
    await reset('0.1');
    await page.evaluate(
      () => void document.querySelector('craps-table').dispatch({ type: 'roll' }),
    );
    landings.push(
      await timeOf(async () => {
        // Any command brings the dice down at once, and this one does no more.
        document.querySelector('craps-table').shadowRoot.querySelector('[part=undo]').click();
        await new Promise(window.requestAnimationFrame);
      }),
    );
  }
  const median = (times) => times.sort((a, b) => a - b)[Math.floor(THROWS / 2)];
  const bets = table.players.flatMap((player) => player.bets).length;
  report({
    name: `<craps-table>, a seven-out on ${bets} bets`,
    result: `${median(frames).toFixed(1)} ms a frame with layout and painting (${median(landings).toFixed(0)} ms for the one that settles them)`,
    target: `under ${FRAME_LIMIT_MS}`,
    met: median(frames) < FRAME_LIMIT_MS,
  });
  await page.close();
}

try {
  await measureFrames(['Ann']);
  await measureFrames(['Ann', 'Bob', 'Cy', 'Di']);
} finally {
  await browser.close();
}
