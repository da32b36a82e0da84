import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { document, window } from './page.js';

const STORED = readFileSync('test/fixtures/stored/v1/element.json', 'utf8');

afterEach(() => document.body.replaceChildren());

async function mount(attributes = '') {
  document.body.innerHTML = `<craps-game ${attributes}></craps-game>`;
  const game = await document.querySelector('craps-game');
  const bet = game.shadowRoot.querySelector('[data-piece=bet] input');
  const drawn = () =>
    [...game.shadowRoot.querySelectorAll('canvas, svg')].map((one) => one.outerHTML);
  const picture = () => [game.simulation, game.shadowRoot.textContent, bet.value, drawn()];
  return { game, bet, picture };
}

test('a save brings back all that was on show, and a bet that waited', async () => {
  const first = await mount('seed="1"');
  for (const type of ['playGame', 'playGame', 'roll']) await first.game.dispatch({ type });
  first.bet.value = '25';
  first.bet.dispatchEvent(new window.Event('change'));
  const [saved, picture] = [first.game.save(), first.picture()];
  expect(picture[1]).toContain('For the next game');

  const second = await mount();
  second.game.restore(saved);
  expect(second.picture()).toEqual(picture);
});

test('a save of version 1 opens whole', async () => {
  const { game } = await mount();
  game.restore(STORED);
  expect(game.shadowRoot.textContent).toMatch(/For the next game.*Seed 1Games played2/);
  expect(JSON.parse(game.save())).toEqual(JSON.parse(STORED));
});

test.each([
  ['cut short', STORED.slice(0, -9)],
  ['of something else', '{}'],
  ['with a roll that cannot be', STORED.replace('"roll":[', '$&7,')],
  ['with the chart of other games', STORED.replace('"from":0', '"from":9')],
  ['with a damaged simulation', STORED.replace('\\"balance\\":', '$&-')],
])('a save %s is refused, and changes nothing', async (_, damaged) => {
  const { game, picture } = await mount();
  const before = picture();
  expect(() => game.restore(damaged)).toThrow(expect.objectContaining({ code: 'INVALID_SAVE' }));
  expect(picture()).toEqual(before);
});
