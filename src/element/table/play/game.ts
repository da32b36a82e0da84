import { isSpent } from '../../../core/dice.js';
import { parse } from '../../../core/schema.js';
import type { TableAction } from '../../../table/actions.js';
import type { TableEvent } from '../../../table/events.js';
import { readRules } from '../../../table/rules-schema.js';
import { tableSchema } from '../../../table/state-schema.js';
import { upToDate } from '../../../table/state.js';
import { Table } from '../../../table/table.js';
import { extendHistory, rolledIn, startHistory } from './history.js';
import type { SavedGame } from './saves.js';

/** The page around a game. */
export interface Audience {
  /** Tells the page. It gives false if the page has cancelled. */
  emit(type: 'action' | 'event' | 'change', detail: unknown): boolean;
  /** Starts a throw that will end in `land`, or gives false to have the dice land at once. */
  throwDice(): boolean;
  /** Shows the game, and what has happened since it was last shown. */
  draw(news: readonly TableEvent[], isFresh: boolean): void;
}

/** A checked copy, with its keys in one order. */
export function checkTable(value: unknown): Table {
  return parse(tableSchema, upToDate(value), 'INVALID_SAVE', 'table');
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A table as it is played: the latest state, and the one on show while the dice are in the air. */
export class Game {
  table = Table.create({ players: [] });
  history = startHistory(this.table);
  shown = this.table;
  shownHistory = this.history;
  seed: string | null = null;
  /** The tables from before each move since the last roll. */
  undoable: Table[] = [];
  /** Whether the page has taken an action away, and not yet answered with a table. */
  isWaiting = false;
  /** A table that is only the attributes' is replaced, not continued, by a saved game. */
  #isUntouched = true;
  /** The table that the attributes gave, unless the page has since given its own. */
  #opening: Table | null = null;
  #isFresh = true;
  #isTelling = false;
  #depth = 0;
  #news: TableEvent[] = [];
  readonly #outbox: (() => void)[] = [];
  readonly #onLanding: (() => void)[] = [];

  constructor(private readonly audience: Audience) {}

  start(table: Table, seed: string | null): void {
    this.together(() => {
      this.#open({ table, history: startHistory(table), seed });
      this.#isUntouched = true;
      this.#opening = table;
      this.#announce(table, table.events);
    });
  }

  get isInTheAir(): boolean {
    return this.shown !== this.table;
  }

  /** Where to start again, once the attributes' scripted dice have all landed. */
  get replay(): Table | null {
    const { dice } = this.shown;
    return dice && isSpent(dice) ? this.#opening : null;
  }

  /** Takes a table from the page: the next state of this game, or else another game. */
  receive(given: Table): void {
    this.isWaiting = false;
    const current = this.table;
    const known = checkTable(current);
    const hasSameRules = isSame(given.rules, known.rules);
    // A store that hands back what it was told must not set off an endless round of changes.
    if (isSame(given, known)) return;
    if (this.isInTheAir && isSame(given, checkTable(this.shown))) return;
    this.#opening = null;
    // Payouts are worked out once for each object of rules.
    const table = { ...given, rules: hasSameRules ? current.rules : readRules(given.rules) };
    const missed = (table.events[0]?.seq ?? 0) - firstUnusedSeq(current);
    const follows = table.events[0]?.seq && missed >= 0 && (missed === 0 || !this.#isUntouched);
    this.together(() => {
      if (hasSameRules && follows) {
        this.seed = null;
        this.#advance(table);
      } else this.resume({ table, history: startHistory(table), seed: null });
    });
  }

  /** Opens a game as it stands, without playing its events. */
  resume(saved: SavedGame): void {
    this.together(() => {
      this.#open(saved);
      this.#opening = null;
      this.#announce(saved.table, []);
    });
  }

  /** Plays the actions of one move, each unless the page cancels it. */
  play(actions: readonly TableAction[], canUndo = true): void {
    this.together(() => {
      this.land();
      if (canUndo) this.undoable.push(this.table);
      for (const action of actions) {
        this.isWaiting = true;
        if (!this.audience.emit('action', action)) continue;
        this.isWaiting = false;
        this.#advance(Table.reduce(this.table, action));
      }
    });
  }

  /** Brings what is on show up to date. */
  land(): void {
    if (!this.isInTheAir) return;
    const { table } = this;
    this.together(() => {
      this.shown = table;
      this.shownHistory = this.history;
      if (rolledIn(table.events)) [this.undoable, this.#news] = [[], []];
      this.#announce(table, table.events);
    });
  }

  landed(): Promise<Table> {
    const { table } = this;
    return new Promise((resolve) => {
      if (this.isInTheAir) this.#onLanding.push(resolve.bind(null, table));
      else resolve(table);
    });
  }

  /** Makes changes, and then draws once and tells the page. */
  together(change: () => void): void {
    this.#depth++;
    try {
      change();
    } finally {
      if (--this.#depth === 0) {
        const [news, isFresh] = [this.#news, this.#isFresh];
        [this.#news, this.#isFresh] = [[], false];
        this.audience.draw(news, isFresh);
        this.#tell();
      }
    }
  }

  /** What a listener does in turn is told after the rest, so that all listeners hear one order. */
  #tell(): void {
    if (this.#isTelling) return;
    this.#isTelling = true;
    for (const message of this.#outbox) message();
    this.#outbox.length = 0;
    this.#isTelling = false;
  }

  #open({ table, history, seed }: SavedGame): void {
    this.table = this.shown = table;
    this.history = this.shownHistory = history;
    this.seed = seed;
    this.undoable = [];
    this.#news = [];
    this.#isFresh = true;
    this.#isUntouched = this.isWaiting = false;
  }

  #advance(table: Table): void {
    this.land();
    this.history = extendHistory(this.history, this.table, table);
    this.table = table;
    this.#isUntouched = false;
    if (!rolledIn(table.events) || !this.audience.throwDice()) this.land();
  }

  #announce(table: Table, events: readonly TableEvent[]): void {
    this.#news.push(...table.events);
    this.#outbox.push(
      ...events.map((event) => () => this.audience.emit('event', event)),
      // A listener may have moved the game on, and a store must not hand an older table back.
      () => this.shown === table && this.audience.emit('change', table),
      ...this.#onLanding.splice(0),
    );
  }
}

/** A server may tell one player of a rejection, and go on from the table as it was before. */
function firstUnusedSeq({ events }: Table): number {
  const last = events.at(-1);
  return last ? last.seq + Number(last.type !== 'rejected') : 0;
}
