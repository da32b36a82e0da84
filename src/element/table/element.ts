import { checkStrategy, type AnyStrategy } from '../../strategy/strategy.js';
import { readAction } from '../../table/action-schema.js';
import type { TableAction } from '../../table/actions.js';
import { playerAt } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { GAME_ATTRIBUTES, OTHER_ATTRIBUTES, readGame, readSettings } from './attributes.js';
import { Controller } from './controller.js';
import { checkTable } from './play/game.js';
import type { CrapsTableElement } from './types.js';

/** A function, since a server has no `HTMLElement` to extend. */
export function createElementClass(): new () => CrapsTableElement {
  return class CrapsTable extends HTMLElement implements CrapsTableElement {
    static readonly observedAttributes = [...GAME_ATTRIBUTES, ...OTHER_ATTRIBUTES];

    readonly #controller = new Controller(this);
    /** What a page set before this class was defined. */
    #early: Partial<CrapsTableElement> | null = {};
    #isRead = false;
    /** The attributes of the game, as they were when it opened. */
    #opened: string | null = null;
    #isGiven = false;
    #ownStrategy: AnyStrategy | null = null;
    #gameFault: Error | undefined;

    constructor() {
      super();
      for (const name of ['table', 'strategy'] as const) {
        if (!Object.hasOwn(this, name)) continue;
        this.#early = { ...this.#early, [name]: this[name] };
        Reflect.deleteProperty(this, name);
      }
    }

    get table(): Table {
      this.#read();
      return this.#controller.game.table;
    }

    set table(value: Table | null | undefined) {
      const table = value === null || value === undefined ? null : checkTable(value);
      if (this.#early) delete this.#early.table;
      this.#isRead = false;
      this.#opened = table && this.#describeGame();
      this.#read(table);
    }

    get strategy(): AnyStrategy | string | null {
      return this.#ownStrategy ?? this.getAttribute('strategy');
    }

    set strategy(value: AnyStrategy | string | null | undefined) {
      if (value && typeof value !== 'string') checkStrategy(value);
      this.#ownStrategy = typeof value === 'function' ? value : null;
      if (typeof value === 'string') this.setAttribute('strategy', value);
      else this.removeAttribute('strategy');
      this.#readSoon();
    }

    dispatch(action: TableAction): Promise<Table> {
      this.#read();
      if (this.#gameFault) throw this.#gameFault;
      const { game } = this.#controller;
      game.play([readAction(action)]);
      return game.landed();
    }

    connectedCallback(): void {
      this.#controller.open();
      this.#readSoon();
    }

    disconnectedCallback(): void {
      this.#controller.close();
    }

    attributeChangedCallback(name: string, _: string | null, value: string | null): void {
      if (name === 'strategy' && value !== null) this.#ownStrategy = null;
      // A framework sets a new element's table and attributes in any order.
      if (this.#isGiven && !this.isConnected) this.#opened = this.#describeGame();
      this.#readSoon();
    }

    #describeGame(): string {
      return JSON.stringify(GAME_ATTRIBUTES.map((name) => this.getAttribute(name)));
    }

    /** Attributes that are set together are read together, once a page can hear the events. */
    #readSoon(): void {
      this.#isRead = false;
      queueMicrotask(() => {
        if (this.isConnected) this.#read();
      });
    }

    #read(given: Table | null = null): void {
      const early = this.#early;
      this.#early = null;
      if (!given) Object.assign(this, early);
      else if (early?.strategy) this.strategy = early.strategy;
      if (this.#isRead) return;
      this.#isRead = true;

      const { game } = this.#controller;
      const { settings, faults } = readSettings(this);
      const isUnseated = settings.player !== null && !playerAt(game.table, settings.player);
      const isDue =
        this.#opened !== this.#describeGame() ||
        (!this.#isGiven && (isUnseated || this.#gameFault !== undefined));
      const fresh = readGame(this);
      this.#opened = this.#describeGame();
      this.#isGiven = given !== null || (this.#isGiven && !isDue);
      this.#gameFault = this.#isGiven ? undefined : fresh.faults[0];
      const messages = [...fresh.faults, ...faults].map(({ message }) => message);
      game.together(() => {
        this.#controller.configure(settings, this.#ownStrategy, messages, !this.#gameFault);
        if (given) game.receive(given);
        else if (isDue && !this.#gameFault) game.start(fresh.table, fresh.seed);
      });
    }
  };
}
