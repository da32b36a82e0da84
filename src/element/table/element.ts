import { checkStrategy, type AnyStrategy } from '../../strategy/strategy.js';
import { readAction } from '../../table/action-schema.js';
import type { TableAction } from '../../table/actions.js';
import { playerAt } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import { takeEarly, withProperties } from '../properties.js';
import { ATTRIBUTES, GAME_ATTRIBUTES, readGame, readSettings } from './attributes.js';
import { Controller } from './controller.js';
import { checkTable, readSave, writeSave } from './play/saves.js';
import type { CrapsTableElement } from './types.js';

/** A function, since a server has no `HTMLElement` to extend. */
export function createElementClass(): new () => CrapsTableElement {
  /**
   * What a page sets is gathered, and takes effect together in `#update`: at the next microtask,
   * once the page can hear the events, or as soon as the page asks for the game.
   */
  class CrapsTable extends HTMLElement {
    static readonly observedAttributes = [...Object.keys(ATTRIBUTES), 'strategy'];

    readonly #controller: Controller = new Controller(this);
    readonly #game = this.#controller.game;
    /** The attributes that have been set since the last update, each with the value it had then. */
    readonly #pending = new Map<string, string | null>();
    #ownStrategy: AnyStrategy | null = null;

    constructor() {
      super();
      Object.assign(this, takeEarly(this, Object.keys(ATTRIBUTES)));
    }

    get table(): Table {
      this.#update();
      return this.#game.table;
    }

    set table(value: Table | null | undefined) {
      const isAfresh = value === null || value === undefined;
      this.#update(isAfresh ? 'afresh' : this.#game.receive.bind(this.#game, checkTable(value)));
    }

    get strategy(): AnyStrategy | string | null {
      return this.#ownStrategy ?? this.getAttribute('strategy');
    }

    set strategy(value: AnyStrategy | string | null | undefined) {
      if (value && typeof value !== 'string') checkStrategy(value);
      this.#ownStrategy = typeof value === 'function' ? value : null;
      if (typeof value === 'string') this.setAttribute('strategy', value);
      else this.removeAttribute('strategy');
      this.#updateSoon('strategy');
    }

    dispatch(action: TableAction): Promise<Table> {
      this.#update();
      if (!this.#game.origin) throw readGame(this).faults[0] as Error;
      this.#game.play([readAction(action)]);
      return this.#game.landed();
    }

    save(): string {
      this.#update();
      return writeSave(this.#game);
    }

    restore(saved: string): void {
      this.#update(this.#game.open.bind(this.#game, 'save', readSave(saved)));
    }

    connectedCallback(): void {
      this.#controller.open();
      this.#updateSoon();
    }

    disconnectedCallback(): void {
      this.#controller.close();
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      if (name === 'strategy' && value !== null) this.#ownStrategy = null;
      this.#updateSoon(name, before);
      // A framework sets a new element's table and attributes in any order, and the table counts.
      if (this.#game.isGiven && !this.isConnected) this.#pending.set(name, value);
    }

    #updateSoon(name?: string, before: string | null = null): void {
      if (name && !this.#pending.has(name)) this.#pending.set(name, before);
      queueMicrotask(() => {
        if (this.isConnected) this.#update();
      });
    }

    /** Reads the attributes, and opens a game if one is asked for, or they describe another. */
    #update(open?: 'afresh' | (() => void)): void {
      // What a page set before this class was defined still hides the property of its name.
      const early = takeEarly(this, ['strategy', 'table']);
      if (open) delete early.table;
      Object.assign(this, early);

      const [game, pending] = [this.#game, new Map(this.#pending)];
      if (!open && pending.size === 0 && game.origin) return;
      this.#pending.clear();

      const { settings, faults } = readSettings(this, this.#ownStrategy);
      const fresh = readGame(this);
      const isChanged = (name: string) =>
        pending.has(name) && pending.get(name) !== this.getAttribute(name);
      const isUnseated = settings.player !== null && !playerAt(game.table, settings.player);
      const isUnfit = !game.isGiven && (!game.origin || isUnseated || fresh.faults.length > 0);
      game.together(() => {
        this.#controller.configure(settings, [...fresh.faults, ...faults], pending.has('autoplay'));
        if (typeof open === 'function') open();
        else if (open || isUnfit || GAME_ATTRIBUTES.some(isChanged)) {
          if (fresh.faults.length > 0) game.origin = null;
          else game.open('attributes', fresh);
        }
      });
    }
  }
  return withProperties(CrapsTable, ATTRIBUTES);
}
