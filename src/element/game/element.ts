import type { SimulationAction } from '../../core/actions.js';
import { parse } from '../../core/schema.js';
import { Simulation } from '../../core/simulation.js';
import { stateSchema } from '../../core/state-schema.js';
import { takeEarly, withProperties } from '../properties.js';
import { ATTRIBUTES, OTHER_ATTRIBUTES, SESSION_ATTRIBUTES } from './attributes.js';
import { readSession, readSettings } from './attributes.js';
import { act } from './playback/commands.js';
import { firstSnapshot } from './playback/snapshot.js';
import { Controller } from './controller.js';
import type { CrapsGameElement } from './types.js';
import type { Actor } from './world/actor.js';

/** A function, since a server has no `HTMLElement` to extend. */
export function createElementClass(): new () => CrapsGameElement {
  class CrapsGame extends HTMLElement {
    static readonly observedAttributes = Object.keys(ATTRIBUTES);

    readonly #controller = new Controller(this);
    /** Whether a new session is due, from `#given` or else from the attributes. */
    #stale = true;
    #given: unknown;
    /** Whether it was given a state while out of the page, and has not joined one since. */
    #isBeingBuilt = false;
    /** The attributes of the session, as last read. */
    #session = '';
    /** The other attributes that have changed since they were read. */
    #changed = new Set(OTHER_ATTRIBUTES);
    #sessionFault: Error | undefined;
    #settingsFault: Error | undefined;

    constructor() {
      super();
      this.#given = takeEarly(this, ['simulation']).simulation;
      Object.assign(this, takeEarly(this, CrapsGame.observedAttributes));
    }

    get simulation(): Simulation {
      this.#readAttributes();
      return this.#controller.playback.snapshot.simulation;
    }

    set simulation(value: Simulation | null | undefined) {
      if (value === null || value === undefined) {
        this.#given = undefined;
        this.#stale = true;
        this.#isBeingBuilt = false;
        this.#readSoon();
        return;
      }
      // A store that hands back what it was told must not set off an endless round of changes.
      const settled = !this.#stale && !this.#sessionFault;
      if (settled && value === this.simulation) return;
      const state = checkState(value);
      if (settled && JSON.stringify(state) === JSON.stringify(checkState(this.simulation))) return;
      this.#given = state;
      this.#stale = true;
      this.#isBeingBuilt = !this.isConnected;
      this.#readAttributes();
    }

    dispatch(action: SimulationAction): Promise<Simulation> {
      // A trial, so that a malformed action throws here and not when its turn comes.
      Simulation.reduce(this.simulation, action);
      if (this.#sessionFault) throw this.#sessionFault;
      const command = act(copyOf(action));
      return this.#controller.playback.enqueue(command).then(({ simulation }) => simulation);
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
      if (OTHER_ATTRIBUTES.includes(name)) this.#changed.add(name);
      // A framework sets a new element's state and attributes in any order.
      else if (this.#isBeingBuilt) this.#session = this.#describeSession();
      else this.#stale ||= this.#describeSession() !== this.#session;
      this.#readSoon();
    }

    #describeSession(): string {
      return JSON.stringify(SESSION_ATTRIBUTES.map((name) => this.getAttribute(name)));
    }

    /** Attributes that are set together are read together: a bet may not fit the old balance. */
    #readSoon(): void {
      queueMicrotask(() => {
        // The parser sets attributes before it inserts an element, whose events nobody could hear yet.
        if (this.isConnected) this.#readAttributes();
      });
    }

    #readAttributes(): void {
      if (!this.#stale && this.#changed.size === 0) return;
      // While one setting was bad, changes to the others were not taken.
      const changed = this.#settingsFault ? new Set(OTHER_ATTRIBUTES) : this.#changed;
      this.#changed = new Set();
      if (this.#stale) {
        this.#startAfresh();
        changed.add('autoplay');
      }
      this.#settingsFault = faultOf(() => {
        this.#controller.configure(readSettings(this), changed);
      });
      const faults = [this.#sessionFault, this.#settingsFault];
      this.#controller.setFaults(faults.flatMap((fault) => fault?.message ?? []));
    }

    #startAfresh(): void {
      const given = this.#given;
      this.#given = this.#sessionFault = undefined;
      this.#stale = false;
      this.#session = this.#describeSession();
      this.#sessionFault = faultOf(() => {
        const snapshot = given ? firstSnapshot(checkState(given), null) : readSession(this);
        this.#controller.playback.reset(snapshot, given ? [] : snapshot.simulation.events);
      });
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
