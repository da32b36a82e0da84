import type { CrapsEvent } from '../../../core/events.js';
import type { Roll } from '../../../core/roll.js';
import type { Toss } from '../world/actor.js';
import { act, skip, type Command, type Step } from './commands.js';
import type { Snapshot } from './snapshot.js';

export const MAX_UNDO = 200;

// In seconds at speed 1.
const TOSS = 1.6;
const LEAST_REST = 0.45;
const AUTO_REST = 1.1;
/** How much faster a throw goes while other commands wait for it. */
const HURRY = 2.5;
/** Listeners that answer each event with an action must not freeze the page. */
const STEPS_PER_TURN = 1000;

/** Who is told of the playback's changes. */
export interface Listener {
  /** There is a new snapshot, which `events` led to. */
  shown(events: readonly CrapsEvent[]): void;
  /** Auto play, Skip or the queue has started or stopped. */
  statusChanged(): void;
}

interface Task {
  readonly command: Command;
  readonly resolve: (snapshot: Snapshot) => void;
  readonly reject: (error: unknown) => void;
  steps?: Iterator<Step>;
  undoable?: true;
  /** True of a Skip until it ends or is stopped. */
  skipping: boolean;
}

/** Plays commands one after another, at the pace of the time that it is given. It knows no DOM. */
export class Playback {
  auto = false;
  speed = 1;
  /** Whether throws take no time, because nobody would see them. */
  instant = true;

  #undo: Snapshot[] = [];
  #queue: Task[] = [];
  #flight: { roll: Roll; seconds: number } | null = null;
  #rested = Infinity;
  #busy = false;

  constructor(
    public snapshot: Snapshot,
    private readonly listener: Listener,
  ) {}

  get skipping(): boolean {
    return this.#queue.some((task) => task.skipping);
  }

  get canRoll(): boolean {
    return this.snapshot.simulation.finishReason === null && this.snapshot.simulation.dice !== null;
  }

  get canGoBack(): boolean {
    return this.#undo.length + this.#queue.length > 0;
  }

  get toss(): Toss | null {
    const [flight, { roll }] = [this.#flight, this.snapshot];
    if (flight && flight.seconds >= 0)
      return { roll: flight.roll, progress: flight.seconds / TOSS };
    return roll && { roll, progress: 1 };
  }

  /** Drops the undo history and all that waits, and shows another snapshot. `advance` must follow. */
  reset(snapshot: Snapshot, events: readonly CrapsEvent[]): void {
    for (const task of this.#queue.splice(0)) task.resolve(snapshot);
    this.#undo = [];
    this.#flight = null;
    // What a listener asks for waits until every other listener has heard of this snapshot.
    const busy = this.#busy;
    this.#busy = true;
    this.#show(snapshot, events);
    this.#busy = busy;
  }

  enqueue(command: Command, skipping = false): Promise<Snapshot> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ command, resolve, reject, skipping });
      this.advance(0);
    });
  }

  setAuto(on: boolean): void {
    this.auto = on && this.canRoll;
    if (this.auto) this.stopSkip();
    this.advance(0);
  }

  /** A later command ends the Skip, which might never make way otherwise. */
  startSkip(): Promise<Snapshot> {
    this.auto = false;
    const goOn = () => this.skipping && this.#queue.length === 1;
    return this.enqueue(skip(goOn), true);
  }

  stopSkip(): void {
    for (const task of this.#queue.filter(({ skipping }) => skipping)) {
      task.skipping = false;
      // One that has not begun does nothing.
      task.steps ??= [].values();
    }
    this.listener.statusChanged();
  }

  /** Lets time pass, and takes every step that is due. */
  advance(seconds: number): void {
    if (this.#busy) return;
    this.#busy = true;
    for (let steps = 0; steps < STEPS_PER_TURN; steps++) {
      const left = this.#spend(seconds);
      if (left === null) {
        this.#busy = false;
        this.listener.statusChanged();
        return;
      }
      seconds = left;
      if (this.#step()) break;
    }
    this.listener.statusChanged();
    setTimeout(() => {
      this.#busy = false;
      this.advance(0);
    });
  }

  /** Spends time until the next step. Returns what is left, or null if no step is due yet. */
  #spend(seconds: number): number | null {
    if (this.#flight) {
      const pace = this.#queue.length > 1 ? HURRY : 1;
      this.#flight.seconds += seconds * pace;
      const over = this.instant ? 0 : (this.#flight.seconds - TOSS) / pace;
      if (over < 0) return null;
      this.#flight = null;
      this.#rested = 0;
      return this.instant ? seconds : over;
    }
    if (this.#queue.length > 0) return seconds;
    const due = Math.max(0, AUTO_REST + (this.instant ? TOSS : 0) - this.#rested);
    this.#rested += seconds;
    // Only time sets off auto play, so it stands still while the clock does.
    if (!this.auto || seconds <= due) return null;
    this.enqueue(act({ type: 'roll' })).catch(() => (this.auto = false));
    this.#rested = Infinity;
    return seconds - due;
  }

  /** Takes the next step, and says whether the page is to have a turn. */
  #step(): boolean {
    const task = this.#queue[0] as Task;
    let next: IteratorResult<Step>;
    try {
      next = (task.steps ??= task.command(this.snapshot)).next();
    } catch (error) {
      this.#queue.shift()?.reject(error);
      return false;
    }
    if (next.done) this.#queue.shift()?.resolve(this.snapshot);
    else this.#take(next.value, task);
    return !next.done && next.value.type === 'pause';
  }

  #take(step: Step, task: Task): void {
    if (step.type === 'toss') {
      // Below zero, the last faces stay on the felt long enough to be read.
      this.#flight = { roll: step.roll, seconds: Math.min(0, this.#rested - LEAST_REST) };
    } else if (step.type === 'back') {
      const earlier = this.#undo.pop();
      if (earlier) this.#show(earlier, []);
    } else if (step.type === 'show') {
      if (step.events.length > 0) task.skipping = false;
      if (!task.undoable && step.events[0]?.type !== 'rejected') {
        task.undoable = true;
        if (this.#undo.push(this.snapshot) > MAX_UNDO) this.#undo.shift();
      }
      this.#show(step.snapshot, step.events);
    }
  }

  #show(snapshot: Snapshot, events: readonly CrapsEvent[]): void {
    this.snapshot = snapshot;
    this.auto &&= this.canRoll;
    this.listener.shown(events);
  }
}
