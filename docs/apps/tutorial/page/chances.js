// Why the house wins: the exact chances, and a batch beside them.
import { drawChart } from './chart.js';
import { html } from '../../shared/dom.js';
import { percent, whole } from '../../shared/numbers.ts';
import { markDone, memory } from './progress.js';
import { Runner } from './runner.js';

export async function setUpChances(section) {
  const find = (selector) => section.querySelector(selector);
  const status = find('[role=status]');
  const complain = ({ title, advice = '' }) => (status.textContent = `${title}. ${advice}`);
  const fill = (column, texts) => {
    for (const [name, text] of Object.entries(texts)) {
      find(`[data-figure=${name}] .${column}`).textContent = text;
    }
  };

  let runner = new Runner();
  const { game, session, problem } = await runner.run('exactChances');
  runner.stop();
  if (problem) return complain(problem);
  fillWaysToWin(find('.ways'), game);
  fill('exact', {
    won: `${game.win.fraction} = ${percent(game.win.value)}`,
    doubled: percent(session.chances.target),
    length: session.expectedGames.toFixed(1),
  });

  let trail = [];
  const chart = find('.chart');
  const redraw = () => drawChart(chart, trail, game.win);
  new ResizeObserver(redraw).observe(chart);

  function showProgress(totals) {
    trail.push(totals);
    showTrail();
  }

  function showTrail() {
    const totals = trail.at(-1);
    fill('batch', {
      won: percent(totals.wins / totals.games),
      doubled: percent(totals.doubled / totals.sessions),
      length: (totals.games / totals.sessions).toFixed(1),
    });
    redraw();
  }

  async function play(sessions) {
    runner.stop();
    const own = (runner = new Runner());
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    trail = [];
    status.textContent = `Playing ${whole(sessions)} sessions…`;
    const result = await own.run('playBatch', { seed, sessions }, showProgress);
    own.stop();
    if (!result) return;
    if (result.problem) return complain(result.problem);
    showResult(seed);
    memory.rememberJson('batch', { seed, trail });
    markDone(section.id);
  }

  function showResult(seed) {
    const { sessions, games, wins } = trail.at(-1);
    status.textContent = `${whole(sessions)} sessions from seed ${seed}: ${whole(wins)} of ${whole(games)} games were won.`;
  }

  const lastBatch = memory.recallJson('batch');
  if (lastBatch) {
    trail = lastBatch.trail;
    showTrail();
    showResult(lastBatch.seed);
  }

  for (const button of section.querySelectorAll('button[value]')) {
    button.addEventListener('click', () => play(Number(button.value)));
    button.disabled = false;
  }
}

function fillWaysToWin(table, { outcomes, points, win }) {
  const row = (name, ...cells) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, name),
      ...cells.map((cell) => html('td', {}, cell)),
    );
  const { natural } = outcomes;
  table.tBodies[0].append(
    row('7 or 11', natural.fraction, 'at once', percent(natural.value)),
    ...Object.entries(points).map(([point, { set, made }]) =>
      row(point, set.fraction, made.fraction, percent(set.value * made.value)),
    ),
  );
  table.tFoot.append(row('In all', '', '', `${win.fraction} = ${percent(win.value)}`));
}
