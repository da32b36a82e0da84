import { expect, test } from 'vitest';
import { findBrowser } from '../../support/browser.js';
import { bundle } from '../../support/bundle.js';
import { STILL } from '../harness.js';
import { open, replay, ROLL, SCRIPT, seeded } from './pages.js';

const TAG = '<craps-game seed="42"></craps-game>';
const CREATE = `<script>
  const game = document.createElement('craps-game');
  game.setAttribute('seed', '42');
  document.body.append(game);
</script>`;
const MODULE = `<script type="module">${await bundle("import 'simcraps/element';")}</script>`;

test.each([
  ['the script before the tag', SCRIPT + TAG],
  ['the script after the tag', TAG + SCRIPT],
  ['the module', MODULE + TAG],
  ['createElement', SCRIPT + CREATE],
])('with %s, the page hears the session from its start', async (_, body) => {
  const ui = await open(body, { ...STILL, head: '' });
  await ui.press('Roll');
  expect(await ui.events()).toEqual(replay(seeded(42), [ROLL]).events);
});

test('a roll that answers the start is heard after it', async () => {
  const answer = `<script>
    document.addEventListener('craps-event', ({ target, detail }) => {
      if (detail.type === 'started') target.dispatch({ type: 'roll' });
    });
  </script>`;
  const ui = await open(answer + TAG, STILL);
  expect(await ui.events()).toEqual(replay(seeded(42), [ROLL]).events);
});

test.each([
  ['Chromium', 'CHROMIUM_PATH'],
  ['Firefox', 'FIREFOX_PATH'],
])('where there is no %s, the tests say how to get one', (name, variable) => {
  expect(() => findBrowser(name, { PATH: '' })).toThrow(`Install ${name}`);
  expect(() => findBrowser(name, { [variable]: 'docs' })).toThrow(`${variable} is docs`);
});
