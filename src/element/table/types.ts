import type { RollInput } from '../../core/roll.js';
import type { StrategyName } from '../../strategy/built-in.js';
import type { AnyStrategy } from '../../strategy/strategy.js';
import type { TableAction } from '../../table/actions.js';
import type { TableEvent } from '../../table/events.js';
import type { HouseRulesInput } from '../../table/house-rules.js';
import type { BetKind } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import type { AttributeProps, JsxProps } from '../jsx.js';

/** Each reads and writes the attribute of its name. Text is null where that is left out. */
export interface CrapsTableAttributes {
  /** The starting money. That of the moment is in `table`. */
  rail: number;
  get seed(): string | null;
  set seed(seed: string | number | null);
  get rolls(): string | null;
  set rolls(rolls: string | readonly RollInput[] | null);
  get rules(): string | null;
  set rules(rules: string | HouseRulesInput | null);
  get chips(): string | null;
  set chips(chips: string | readonly number[] | null);
  unit: 'dollars' | 'cents';
  get bets(): string | null;
  set bets(kinds: string | readonly BetKind[] | null);
  player: string | null;
  speed: number;
  autoplay: boolean;
  theme: 'auto' | 'light' | 'dark';
}

/** `<craps-table>`: a casino layout that a person plays. */
export interface CrapsTableElement extends HTMLElement, CrapsTableAttributes {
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

interface CrapsTableProps extends AttributeProps<CrapsTableAttributes> {
  strategy: StrategyName | AnyStrategy | null;
  table: Table | null;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React keeps its tags in one.
  namespace React.JSX {
    interface IntrinsicElements {
      'craps-table': JsxProps<
        CrapsTableElement,
        CrapsTableProps,
        'craps-table-action' | 'craps-table-event' | 'craps-table-change' | 'craps-table-dismiss'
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
    /** The player has dismissed the strategy, and `strategy` is now null. */
    'craps-table-dismiss': CustomEvent<null>;
  }
}
