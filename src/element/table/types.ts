import type { StrategyName } from '../../strategy/built-in.js';
import type { AnyStrategy } from '../../strategy/strategy.js';
import type { TableAction } from '../../table/actions.js';
import type { TableEvent } from '../../table/events.js';
import type { Table } from '../../table/table.js';
import type { JsxProps } from '../jsx.js';

/** `<craps-table>`: a casino layout that a person plays. */
export interface CrapsTableElement extends HTMLElement {
  /**
   * The latest state, with any roll that is still in the air. Set to a later state of the same
   * game, it plays that state's events. Any other opens as it stands, and null starts afresh.
   * @throws `CrapsError` `INVALID_SAVE` when set to a state that cannot arise.
   */
  get table(): Table;
  set table(table: Table | null | undefined);

  /**
   * What bets for the player: a function, or else the name of a built-in, which is the attribute.
   * @throws `CrapsError` `INVALID_STRATEGY` when set to anything else.
   */
  get strategy(): AnyStrategy | string | null;
  set strategy(strategy: AnyStrategy | string | null | undefined);

  /**
   * Plays an action, unless `craps-table-action` is cancelled. The promise gives the state once
   * any dice have landed.
   * @throws `CrapsError` at once for a malformed action, or while an attribute of the game is bad.
   */
  dispatch(action: TableAction): Promise<Table>;

  /** The game and its panel's figures, as text for `restore`. */
  save(): string;

  /**
   * Opens what `save` gave, as it stands.
   * @throws `CrapsError` `INVALID_SAVE`
   */
  restore(saved: string): void;
}

interface CrapsTableProps {
  rail: number | string;
  seed: number | string;
  rolls: string;
  rules: string;
  chips: string;
  unit: 'dollars' | 'cents';
  bets: string;
  strategy: StrategyName | AnyStrategy | null;
  player: string;
  speed: number | string;
  autoplay: boolean | '' | 'true' | 'false' | 'autoplay';
  theme: 'auto' | 'light' | 'dark';
  table: Table | null;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React keeps its tags in one.
  namespace React.JSX {
    interface IntrinsicElements {
      'craps-table': JsxProps<
        CrapsTableElement,
        CrapsTableProps,
        'craps-table-action' | 'craps-table-event' | 'craps-table-change'
      >;
    }
  }

  interface HTMLElementTagNameMap {
    'craps-table': CrapsTableElement;
  }

  // All bubble, so any element, the document and the window may hear them.
  interface GlobalEventHandlersEventMap {
    /** An action that is about to be played. Cancel it to play it elsewhere. */
    'craps-table-action': CustomEvent<TableAction>;
    /** One event of the table, once the dice have landed. */
    'craps-table-event': CustomEvent<TableEvent>;
    /** The new `table`, after any change. */
    'craps-table-change': CustomEvent<Table>;
  }
}
