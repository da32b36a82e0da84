import type { TableAction } from '../../../table/actions.js';
import type { TableEvent } from '../../../table/events.js';
import { readRules } from '../../../table/rules-schema.js';
import { Table } from '../../../table/table.js';
import { extendHistory, markByHand, rolledIn, startHistory } from './history.js';
import { checkTable, type SavedGame } from './saves.js';

/** The page around a game. */
export interface Audience {
  /** Tells the page. It gives false if the page has cancelled. */
  emit(type: 'action' | 'event' | 'change', detail: unknown): boolean;
  /** Starts a throw that will end in `land`, or gives false to have the dice land at once. */
  throwDice(): boolean;
  /** Shows the game, and what has happened since it was last shown. */
  draw(news: readonly TableEvent[], isFresh: boolean): void;
}

/** Where a game came from: the element's attributes, a save, or a table that the page holds. */
type Origin = 'attributes' | 'save' | 'page';

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A table as it is played: the latest state, and the one on show while the dice are in the air. */
export class Game {
  /** Null while there is no game: at first, and while an attribute of the game is bad. */
  origin: Origin | null = null;
  table = Table.create({ players: [] });
  history = startHistory(this.table);
  shown = this.table;
  shownHistory = this.history;
  seed: string | null = null;
  /** The tables from before each move since the last roll. */
  undoable: Table[] = [];
  /** The actions that the page has taken away, and not yet answered with a table. */
  #taken: TableAction[] = [];
  #isFresh = true;
  #isTelling = false;
  #depth = 0;
  #news: TableEvent[] = [];
  readonly #outbox: (() => void)[] = [];
  readonly #onLanding: (() => void)[] = [];

  constructor(private readonly audience: Audience) {}

  get isGiven(): boolean {
    return this.origin === 'save' || this.origin === 'page';
  }

  get isWaiting(): boolean {
    return this.#taken.length > 0;
  }

  get isInTheAir(): boolean {
    return this.shown !== this.table;
  }

  /** Opens a game as it stands. Only a new one tells the page of its events. */
  open(origin: Origin, { table, history = startHistory(table), seed = null }: SavedGame): void {
    this.together(() => {
      this.origin = origin;
      this.table = this.shown = table;
      this.history = this.shownHistory = history;
      this.seed = seed;
      this.undoable = [];
      this.#taken = [];
      this.#news = [];
      this.#isFresh = true;
      this.#announce(table, this.isGiven ? [] : table.events);
    });
  }

  /** Takes a table from the page: the next state of this game, or else another game. */
  receive(given: Table): void {
    const taken = this.#taken.splice(0);
    const current = this.table;
    const known = checkTable(current);
    // A store that hands back what it was told must not set off an endless round of changes.
    if (this.origin && isSame(given, known)) return;
    if (this.isInTheAir && isSame(given, checkTable(this.shown))) return;
    // Payouts are worked out once for each object of rules.
    const hasSameRules = isSame(given.rules, known.rules);
    const table = { ...given, rules: hasSameRules ? current.rules : readRules(given.rules) };
    const missed = (table.events[0]?.seq ?? 0) - firstUnusedSeq(current);
    // A table that is only the attributes' is replaced, not continued, by a game in progress.
    const hasBegun = this.isGiven || current.events[0]?.type !== 'started';
    if (hasSameRules && table.events[0]?.seq && (missed === 0 || (missed > 0 && hasBegun))) {
      [this.origin, this.seed] = ['page', null];
      const skipped = missed > 0 ? tablesBetween(current, taken, given) : [];
      this.together(() => {
        for (const next of [...skipped, table]) this.#advance(next);
      });
    } else this.open('page', { table });
  }

  /** Plays the actions of one move, each unless the page cancels it. An undo forgets later moves. */
  play(actions: readonly TableAction[], { isByHand = false, undoneAt = -1 } = {}): void {
    this.together(() => {
      this.land();
      this.undoable =
        undoneAt < 0 ? [...this.undoable, this.table] : this.undoable.slice(0, undoneAt);
      for (const action of actions) {
        this.#taken.push(action);
        if (isByHand && 'bet' in action) this.history = markByHand(this.history, action);
        if (!this.audience.emit('action', action)) continue;
        this.#taken = [];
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

  #advance(table: Table): void {
    this.land();
    this.history = extendHistory(this.history, this.table, table);
    this.table = table;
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

/** React hands over only the last table of a move. If `actions` lead to it, these came before it. */
function tablesBetween(table: Table, actions: readonly TableAction[], last: Table): Table[] {
  const tables = actions.map((action) => (table = Table.reduce(table, action)));
  return isSame(checkTable(table), last) ? tables.slice(0, -1) : [];
}

/** A server may tell one player of a rejection, and go on from the table as it was before. */
function firstUnusedSeq({ events }: Table): number {
  const last = events.at(-1);
  return last ? last.seq + Number(last.type !== 'rejected') : 0;
}
