import { scriptedDice } from 'simcraps';
import { launchBrowser } from '../support/browser.js';
import { coveredTable } from '../support/covered-table.js';
import { report } from './measure.js';

const FRAME_LIMIT_MS = 8;
const LONGEST_LIMIT_MS = 16;
const THROWS = 5;
/** Enough for a throw, and for the chips to be paid and swept. */
const FRAMES_A_THROW = 150;

const browser = await launchBrowser();
const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)];

/** The milliseconds of each task of the page's thread: its own, which other programs do not add to. */
async function tasksOf(page, work, argument) {
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await page.evaluate(() => void performance.mark('page'));
  await page.evaluate(work, argument);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'page');
  return traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith('::RunTask'))
    .map(({ tdur = 0 }) => tdur / 1000);
}

async function lay(table) {
  const element = document.querySelector('craps-table');
  element.table = table;
  element.shadowRoot.querySelector('details').open = true;
  for (let left = 3; left > 0; left--) await new Promise(window.requestAnimationFrame);
}

async function roll(frames) {
  void document.querySelector('craps-table').dispatch({ type: 'roll' });
  while (frames-- > 0) await new Promise(window.requestAnimationFrame);
}

async function measureFrames(ids) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 1200 } });
  await page.setContent('<craps-table></craps-table>');
  await page.addScriptTag({ path: 'dist/craps-table.global.js' });
  const table = coveredTable(ids, scriptedDice([[3, 4]]));
  const [means, longest] = [[], []];
  for (let round = 0; round < THROWS; round++) {
    await page.evaluate(lay, table);
    const tasks = await tasksOf(page, roll, FRAMES_A_THROW);
    means.push(tasks.reduce((sum, time) => sum + time) / FRAMES_A_THROW);
    longest.push(Math.max(...tasks));
  }
  const bets = table.players.flatMap((player) => player.bets).length;
  const name = `<craps-table>, a seven-out on ${bets} bets`;
  report({
    name,
    result: `${median(means).toFixed(1)} ms a frame with layout and painting`,
    target: `under ${FRAME_LIMIT_MS}`,
    met: median(means) < FRAME_LIMIT_MS,
  });
  report({
    name: `${name}, its longest frame`,
    result: `${median(longest).toFixed(1)} ms`,
    target: `under ${LONGEST_LIMIT_MS}`,
    met: median(longest) < LONGEST_LIMIT_MS,
  });
  await page.close();
}

try {
  await measureFrames(['Ann']);
  await measureFrames(['Ann', 'Bob', 'Cy', 'Di']);
} finally {
  await browser.close();
}
