import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Table } from '../../../src/entries/table.ts';
import { blocksOf } from '../../docs/markdown.js';
import { bundle } from '../../support/bundle.js';
import { PATIENTLY, STILL } from '../harness.js';
import { open, replay, ROLL, seeded } from './pages.js';

const sampleIn = (page) => blocksOf(page).find(({ language }) => language === 'tsx').code;

/** Renders an app's `Game` in Node, which imports the entries, and hydrates it in the browser. */
async function hydrate(app, props) {
  const game = `<StrictMode><Game {...${JSON.stringify(props)}} /></StrictMode>`;
  const shared = `${app}\nimport { StrictMode } from 'react';`;
  const server = await bundle(
    `${shared}
    import { renderToString } from 'react-dom/server';
    process.stdout.write(renderToString(${game}));`,
    { jsx: 'automatic', platform: 'node', external: ['react', 'react-dom'] },
  );
  const markup = execFileSync(process.execPath, ['--input-type=module'], {
    input: server,
    cwd: 'test',
  });
  // Only React's development build tells of attributes that do not match.
  const client = await bundle(
    `${shared}
    import { hydrateRoot } from 'react-dom/client';
    window.complaints = [];
    console.error = (...words) => complaints.push(words.join(' '));
    const root = hydrateRoot(document.getElementById('root'), ${game});
    window.render = (props) => root.render(<StrictMode><Game {...props} /></StrictMode>);`,
    { jsx: 'automatic', define: { 'process.env.NODE_ENV': '"development"' } },
  );
  const body = `<div id="root">${markup}</div><script type="module">${client}</script>`;
  const ui = await open(body, { ...STILL, head: '' });
  const shows = (read) => expect.poll(() => ui.page.evaluate(read), PATIENTLY);
  return { ...ui, shows, markup: String(markup) };
}

test("the manual's <craps-table> shows the saved table, and plays through the reducer", async () => {
  const table = Table.create({ players: [{ id: 'ann', rail: 321 }] });
  // Counts the actions that reach React.
  const app = sampleIn('docs/table-element.md').replace('dispatch(event', 'window.heard = 1; $&');
  const { page, shows } = await hydrate(app, { saved: Table.save(table) });
  await shows('document.querySelector("craps-table")?.table').toEqual(table);
  await page.getByRole('button', { name: 'Pass', exact: true }).click({ force: true });
  await shows('document.querySelector("craps-table").table.players[0].rail').toBe(316);
  await shows('[heard, complaints]').toEqual([1, []]);
});

test("the manual's <craps-game> resumes the saved game, and tells React of a change", async () => {
  const saved = seeded(42, { balance: 321, bet: 20 });
  const ui = await hydrate(sampleIn('docs/element.md'), { saved });
  expect(await ui.state()).toEqual(saved);
  await ui.button('Play game').click();
  const { balance } = replay(saved, [{ type: 'playGame' }]).state;
  await ui.shows('document.querySelector("#root > p").textContent').toBe(`You have $${balance}.`);
  await ui.shows('complaints').toEqual([]);
});

test('attributes come from the server, and React then changes them as properties', async () => {
  const app = `
    import 'simcraps/element';
    import 'simcraps/table-element';
    const Game = ({ money, autoplay }) => (
      <>
        <craps-game balance={money} bet={5} seed={42} autoplay={autoplay} />
        <craps-table rail={money} seed={42} autoplay={autoplay} />
      </>
    );`;
  const ui = await hydrate(app, { money: 55, autoplay: false });
  expect(ui.markup).toContain('<craps-table rail="55" seed="42">');
  await ui.button('Roll').click();
  const { state } = replay(seeded(42, { balance: 55, bet: 5 }), [ROLL]);
  await expect.poll(ui.state, PATIENTLY).toEqual(state);

  const money = () => [
    document.querySelector('craps-game').simulation.config.balance,
    document.querySelector('craps-table').table.players[0].rail,
    document.querySelectorAll('[autoplay]').length,
  ];
  await ui.shows(money).toEqual([55, 55, 0]);
  await ui.page.evaluate('render({ money: 77, autoplay: true })');
  await ui.shows(money).toEqual([77, 77, 2]);
  await ui.page.evaluate('render({})');
  await ui.shows(money).toEqual([1000, 1000, 0]);
  await ui.shows('complaints').toEqual([]);
});
