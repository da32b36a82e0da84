import type { CrapsEvent } from '../../core/events.js';
import type { Roll } from '../../core/roll.js';
import type { Toss } from '../world/actor.js';
import { act, skip, type Job, type Step } from './jobs.js';
import type { Moment } from './moment.js';

export const MAX_UNDO = 200;

// In seconds at speed 1.
const TOSS = 1.6;
const LEAST_REST = 0.45;
const AUTO_REST = 1.1;
/** How much faster a throw goes while other commands wait for it. */
const HURRY = 2.5;
/** Listeners that answer each event with an action must not freeze the page. */
const STEPS_PER_TURN = 1000;

/** Whom the player tells. */
export interface Audience {
  /** There is a new moment, which `events` led to. */
  shown(events: readonly CrapsEvent[]): void;
  /** Auto play, Skip or the queue has started or stopped. */
  statusChanged(): void;
}

interface Task {
  readonly job: Job;
  readonly resolve: (moment: Moment) => void;
  readonly reject: (error: unknown) => void;
  steps?: Iterator<Step>;
  undoable?: true;
  /** True of a Skip until it ends or is stopped. */
  skipping: boolean;
}

/** Plays commands one after another, at the pace of the time that it is given. It knows no DOM. */
export class Player {
  auto = false;
  /** Whether throws take no time, because nobody would see them. */
  instant = true;

  #history: Moment[] = [];
  #queue: Task[] = [];
  #flight: { roll: Roll; seconds: number } | null = null;
  #rested = Infinity;
  #busy = false;

  constructor(
    public moment: Moment,
    private readonly audience: Audience,
  ) {}

  get skipping(): boolean {
    return this.#queue.some((task) => task.skipping);
  }

  get canGoBack(): boolean {
    return this.#history.length + this.#queue.length > 0;
  }

  get toss(): Toss | null {
    const [flight, { roll }] = [this.#flight, this.moment];
    if (flight && flight.seconds >= 0)
      return { roll: flight.roll, progress: flight.seconds / TOSS };
    return roll && { roll, progress: 1 };
  }

  /** Drops the history and all that waits, and shows another moment. `advance` must follow. */
  reset(moment: Moment, events: readonly CrapsEvent[]): void {
    for (const task of this.#queue.splice(0)) task.resolve(moment);
    this.#history = [];
    this.#flight = null;
    // What a listener asks for waits until every other listener has heard of this moment.
    const busy = this.#busy;
    this.#busy = true;
    this.#show(moment, events);
    this.#busy = busy;
  }

  enqueue(job: Job, skipping = false): Promise<Moment> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ job, resolve, reject, skipping });
      this.advance(0);
    });
  }

  setAuto(on: boolean): void {
    this.auto = on && this.#canRoll();
    if (this.auto) this.stopSkip();
    this.advance(0);
  }

  /** A later job ends the Skip, which might never make way otherwise. */
  startSkip(): Promise<Moment> {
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
    this.audience.statusChanged();
  }

  /** Lets time pass, and takes every step that is due. */
  advance(seconds: number): void {
    if (this.#busy) return;
    this.#busy = true;
    for (let steps = 0; steps < STEPS_PER_TURN; steps++) {
      const left = this.#wait(seconds);
      if (left === null) {
        this.#busy = false;
        this.audience.statusChanged();
        return;
      }
      seconds = left;
      if (this.#step() === 'breathe') break;
    }
    this.audience.statusChanged();
    setTimeout(() => {
      this.#busy = false;
      this.advance(0);
    });
  }

  /** Spends time until the next step. Returns what is left, or null if no step is due yet. */
  #wait(seconds: number): number | null {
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

  #step(): Step['type'] | undefined {
    const task = this.#queue[0] as Task;
    let next: IteratorResult<Step>;
    try {
      next = (task.steps ??= task.job(this.moment)).next();
    } catch (error) {
      this.#queue.shift()?.reject(error);
      return undefined;
    }
    if (next.done) {
      this.#queue.shift()?.resolve(this.moment);
      return undefined;
    }
    this.#take(next.value, task);
    return next.value.type;
  }

  #take(step: Step, task: Task): void {
    if (step.type === 'toss') {
      // Below zero, the last faces stay on the felt long enough to be read.
      this.#flight = { roll: step.roll, seconds: Math.min(0, this.#rested - LEAST_REST) };
    } else if (step.type === 'back') {
      const earlier = this.#history.pop();
      if (earlier) this.#show(earlier, []);
    } else if (step.type === 'show') {
      if (step.events.length > 0) task.skipping = false;
      if (!task.undoable && step.events[0]?.type !== 'rejected') {
        task.undoable = true;
        if (this.#history.push(this.moment) > MAX_UNDO) this.#history.shift();
      }
      this.#show(step.moment, step.events);
    }
  }

  #show(moment: Moment, events: readonly CrapsEvent[]): void {
    this.moment = moment;
    this.auto &&= this.#canRoll();
    this.audience.shown(events);
  }

  #canRoll(): boolean {
    return this.moment.simulation.finishReason === null && this.moment.simulation.dice !== null;
  }
}
