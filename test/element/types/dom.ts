// Compiled by types.test.js, and never run. An `any` would leave an expected error unused.
import type { CrapsEvent, Simulation } from 'simcraps';
import type { CrapsGameElement } from 'simcraps/element';
import 'simcraps/element';
import { strategies } from 'simcraps/strategy';
import { type Table, type TableAction } from 'simcraps/table';
import type { CrapsTableElement } from 'simcraps/table-element';
import 'simcraps/table-element';

const game = document.createElement('craps-game');
document.querySelector('craps-game') satisfies CrapsGameElement | null;
game.simulation satisfies Simulation;
void (game.dispatch({ type: 'setBet', bet: 5 }) satisfies Promise<Simulation>);
// @ts-expect-error There is no such action.
void game.dispatch({ type: 'jump' });

game.balance += 55;
game.seed = 42;
game.seed satisfies string | null;
game.autoplay satisfies boolean;
// @ts-expect-error There is no such theme.
game.theme = 'blue';

game.addEventListener('craps-event', ({ detail }) => {
  if (detail.type === 'gameEnded') detail.won satisfies boolean;
  // @ts-expect-error Only some events have it.
  detail.won satisfies boolean;
});
document.addEventListener('craps-event', ({ detail }) => detail satisfies CrapsEvent);
window.addEventListener('craps-change', ({ detail }) => detail satisfies Simulation);

game.addActor({
  x: 0,
  act(world) {
    world.circle((this.x += world.dt), 0, 1);
    // @ts-expect-error The actor has no such field.
    world.circle(this.y, 0, 1);
  },
}) satisfies () => void;
// @ts-expect-error An actor must act.
game.addActor({ x: 0 });

const table = document.createElement('craps-table') satisfies CrapsTableElement;
table.table satisfies Table;
table.table = null;
table.rail satisfies number;
table.chips = [5, 25];
// @ts-expect-error There is no such bet.
table.bets = ['hunch'];
table.strategy = strategies.martingale.create(5);
void (table.dispatch({ type: 'roll' }) satisfies Promise<Table>);
// @ts-expect-error That is an action of the other element.
void table.dispatch({ type: 'playGame' });
table.addEventListener('craps-table-action', ({ detail }) => detail satisfies TableAction);
document.addEventListener('craps-table-event', ({ detail }) => {
  if (detail.type === 'betWon') detail.winnings satisfies number;
});
