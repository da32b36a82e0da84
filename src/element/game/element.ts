import type { SimulationAction } from '../../core/actions.js';
import { parse } from '../../core/schema.js';
import { Simulation } from '../../core/simulation.js';
import { stateSchema } from '../../core/state-schema.js';
import { takeEarly, withProperties } from '../properties.js';
import { ATTRIBUTES, readSession, readSettings, SESSION_ATTRIBUTES } from './attributes.js';
import { Controller } from './controller.js';
import { act } from './playback/commands.js';
import { readSave, writeSave } from './playback/saves.js';
import { firstSnapshot, type Snapshot } from './playback/snapshot.js';
import type { CrapsGameElement } from './types.js';
import type { Actor } from './world/actor.js';

/** A function, since a server has no `HTMLElement` to extend. */
export function createElementClass(): new () => CrapsGameElement {
  class CrapsGame extends HTMLElement {
    static readonly observedAttributes = Object.keys(ATTRIBUTES);

    readonly #controller = new Controller(this);
    readonly #playback = this.#controller.playback;
    /** Where the next session comes from, while one is due: the attributes, or the page. */
    #due: 'attributes' | (() => Snapshot) | null = 'attributes';
    /** Whether it was given a state while out of the page, and has not joined one since. */
    #isBeingBuilt = false;
    /** The attributes of the session, as last read. */
    #session = '';
    #sessionFault: Error | undefined;
    #isRead = false;

    constructor() {
      super();
      const { simulation } = takeEarly(this, ['simulation']);
      if (simulation) this.#due = () => firstSnapshot(checkState(simulation));
      Object.assign(this, takeEarly(this, CrapsGame.observedAttributes));
    }

    get simulation(): Simulation {
      this.#read();
      return this.#playback.snapshot.simulation;
    }

    set simulation(value: Simulation | null | undefined) {
      if (value === null || value === undefined) {
        this.#due = 'attributes';
        this.#isBeingBuilt = false;
        this.#readSoon();
      } else if (!this.#isOnShow(value)) {
        this.#open(firstSnapshot(checkState(value)));
      }
    }

    dispatch(action: SimulationAction): Promise<Simulation> {
      // A trial, so that a malformed action throws here and not when its turn comes.
      Simulation.reduce(this.simulation, action);
      if (this.#sessionFault) throw this.#sessionFault;
      return this.#playback.enqueue(act(copyOf(action))).then(({ simulation }) => simulation);
    }

    save(): string {
      this.#read();
      return writeSave(this.#playback.snapshot);
    }

    restore(saved: string): void {
      this.#open(readSave(saved));
    }

    addActor(actor: Actor): () => void {
      return this.#controller.addActor(actor);
    }

    connectedCallback(): void {
      this.#isBeingBuilt = false;
      this.#controller.open();
      this.#readSoon();
    }

    disconnectedCallback(): void {
      this.#controller.close();
    }

    attributeChangedCallback(name: string): void {
      this.#controller.changed.add(name);
      // A framework sets a new element's state and attributes in any order.
      if (this.#isBeingBuilt) this.#session = this.#describeSession();
      if (this.#session !== this.#describeSession()) this.#due ??= 'attributes';
      this.#readSoon();
    }

    /** A store that hands back what it was told must not set off an endless round of changes. */
    #isOnShow(value: Simulation): boolean {
      if (this.#due || this.#sessionFault) return false;
      const textOf = (state: Simulation) => JSON.stringify(checkState(state));
      return value === this.simulation || textOf(value) === textOf(this.simulation);
    }

    #open(snapshot: Snapshot): void {
      this.#due = () => snapshot;
      this.#isBeingBuilt = !this.isConnected;
      this.#read();
    }

    #describeSession(): string {
      return JSON.stringify(SESSION_ATTRIBUTES.map((name) => this.getAttribute(name)));
    }

    /** Attributes that are set together are read together: a bet may not fit the old balance. */
    #readSoon(): void {
      this.#isRead = false;
      queueMicrotask(() => {
        // The parser sets attributes before it inserts an element, whose events nobody could hear yet.
        if (this.isConnected) this.#read();
      });
    }

    #read(): void {
      const due = this.#due;
      if (this.#isRead && !due) return;
      this.#isRead = true;
      if (due) {
        this.#due = null;
        this.#session = this.#describeSession();
        // The session's first listeners may already dispatch.
        this.#sessionFault = undefined;
        this.#sessionFault = faultOf(() => {
          const snapshot = due === 'attributes' ? readSession(this) : due();
          this.#playback.reset(snapshot, due === 'attributes' ? snapshot.simulation.events : []);
        });
        this.#controller.changed.add('autoplay');
      }
      const settingsFault = faultOf(() => {
        this.#controller.configure(readSettings(this));
      });
      this.#controller.setFaults([this.#sessionFault, settingsFault].filter((fault) => !!fault));
    }
  }
  return withProperties(CrapsGame, ATTRIBUTES);
}

function checkState(value: unknown): Simulation {
  return parse(stateSchema, value, 'INVALID_SAVE', 'simulation');
}

/** The caller may reuse its object while the action waits. A framework's proxy cannot be cloned. */
function copyOf(action: SimulationAction): SimulationAction {
  // JSON has no NaN, and such a bet is for the simulation to reject.
  if (action.type === 'setBet') return { ...action };
  return JSON.parse(JSON.stringify(action)) as SimulationAction;
}

function faultOf(attempt: () => void): Error | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return error as Error;
  }
}
