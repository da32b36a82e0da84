import { button, html } from '../shared/dom.js';
import { dollars } from '../shared/numbers.ts';
import { gameIn } from '../shared/saves.js';

/** A line in the list of earlier games. What cannot be resumed can still be taken away. */
export function listItem(save, resume) {
  const item = (title, detail, control) =>
    html('li', { class: 'card' }, html('p', {}, html('b', {}, title), detail), control);
  const table = gameIn(save);
  if (!table) {
    const href = URL.createObjectURL(new Blob([save]));
    const link = html('a', { class: 'button', href, download: 'craps-game.json' }, 'Download');
    return item('A damaged save', 'Kept as it was found', link);
  }
  const [{ rail, bets }] = table.players;
  const staked = bets.reduce((sum, { amount }) => sum + amount, 0);
  return item(
    `${dollars(rail)} on the rail`,
    `${dollars(staked)} in bets, shooter ${table.shooter}, point ${table.point ?? 'off'}`,
    button('Resume', () => resume(save)),
  );
}
