import { checkStrategy, type AnyStrategy } from '../../strategy/strategy.js';
import { readAction } from '../../table/action-schema.js';
import type { TableAction } from '../../table/actions.js';
import { playerAt } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { takeEarly, withProperties } from '../properties.js';
import { ATTRIBUTES, GAME_ATTRIBUTES, readGame, readSettings } from './attributes.js';
import { Controller } from './controller.js';
import { checkTable } from './play/game.js';
import { readSave, writeSave } from './play/saves.js';
import type { CrapsTableElement } from './types.js';

/** A function, since a server has no `HTMLElement` to extend. */
export function createElementClass(): new () => CrapsTableElement {
  class CrapsTable extends HTMLElement {
    static readonly observedAttributes = [...Object.keys(ATTRIBUTES), 'strategy'];

    readonly #controller = new Controller(this);
    /** What a page set before this class was defined. */
    #early: Partial<CrapsTableElement> | null = takeEarly(this, ['table', 'strategy']);
    #isRead = false;
    /** The attributes of the game, as they were when it opened. */
    #opened: string | null = null;
    /** Whether the game came from the page, and not from the attributes. */
    #isGiven = false;
    /** Whether `autoplay` has been set since it was read, if only to the value that it had. */
    #isAutoplaySet = false;
    #ownStrategy: AnyStrategy | null = null;
    #gameFault: Error | undefined;

    constructor() {
      super();
      Object.assign(this, takeEarly(this, Object.keys(ATTRIBUTES)));
    }

    get table(): Table {
      this.#read();
      return this.#controller.game.table;
    }

    set table(value: Table | null | undefined) {
      const table = value === null || value === undefined ? null : checkTable(value);
      const { game } = this.#controller;
      this.#open(table && game.receive.bind(game, table));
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

    save(): string {
      this.#read();
      const { table, history, seed } = this.#controller.game;
      return writeSave({ table, history, seed });
    }

    restore(saved: string): void {
      const { game } = this.#controller;
      this.#open(game.resume.bind(game, readSave(saved)));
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
      if (name === 'autoplay') this.#isAutoplaySet = true;
      // A framework sets a new element's table and attributes in any order.
      if (this.#isGiven && !this.isConnected) this.#opened = this.#describeGame();
      this.#readSoon();
    }

    /** Opens a game of the page's, or else the one that the attributes describe. */
    #open(openGiven: (() => void) | null): void {
      if (this.#early) delete this.#early.table;
      this.#isRead = false;
      this.#opened = openGiven && this.#describeGame();
      this.#read(openGiven);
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

    #read(openGiven: (() => void) | null = null): void {
      const early = this.#early;
      this.#early = null;
      if (!openGiven) Object.assign(this, early);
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
      this.#isGiven = openGiven !== null || (this.#isGiven && !isDue);
      this.#gameFault = this.#isGiven ? undefined : fresh.faults[0];
      const messages = [...fresh.faults, ...faults].map(({ message }) => message);
      game.together(() => {
        this.#controller.configure(settings, this.#ownStrategy, messages, !this.#gameFault);
        if (this.#isAutoplaySet) this.#controller.obeyAutoplay();
        this.#isAutoplaySet = false;
        if (openGiven) openGiven();
        else if (isDue && !this.#gameFault) game.start(fresh.table, fresh.seed);
      });
    }
  }
  return withProperties(CrapsTable, ATTRIBUTES);
}
