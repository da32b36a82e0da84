import type { SimulationAction } from '../../core/actions.js';
import type { CrapsEvent } from '../../core/events.js';
import type { RollInput } from '../../core/roll.js';
import type { Simulation } from '../../core/simulation.js';
import type { AttributeProps, JsxProps } from '../jsx.js';
import type { Actor } from './world/actor.js';

/** Each reads and writes the attribute of its name. Text is null where that is left out. */
export interface CrapsGameAttributes {
  name: string | null;
  /** The starting money. That of the moment is in `simulation`. */
  balance: number;
  /** The starting bet. */
  bet: number;
  get seed(): string | null;
  set seed(seed: string | number | null);
  get rolls(): string | null;
  set rolls(rolls: string | readonly RollInput[] | null);
  speed: number;
  autoplay: boolean;
  get show(): string | null;
  set show(pieces: string | readonly string[] | null);
  theme: 'auto' | 'light' | 'dark';
}

/** `<craps-game>`: an animated session at the pass line. */
export interface CrapsGameElement extends HTMLElement, CrapsGameAttributes {
  /**
   * The state on show: it changes when the dice land. Setting it drops the undo history and any
   * action that waits. `null` starts afresh from the attributes.
   * @throws `CrapsError` `INVALID_SAVE` when set to a state that cannot arise.
   */
  get simulation(): Simulation;
  set simulation(value: Simulation | null | undefined);

  /**
   * Plays an action, after those that wait before it. The promise gives the state once it has been
   * played, or dropped.
   * @throws `CrapsError` at once for a malformed action, or while an attribute of the session is bad.
   */
  dispatch(action: SimulationAction): Promise<Simulation>;

  /** The session with its seed, its chart and any bet that waits, as text for `restore`. */
  save(): string;

  /**
   * Opens what `save` gave, as setting `simulation` would.
   * @throws `CrapsError` `INVALID_SAVE`
   */
  restore(saved: string): void;

  /**
   * Puts an actor in front of the scene, and returns a function that removes it.
   * @throws `CrapsError` `INVALID_ARGUMENT` if it has no `act` method.
   */
  addActor<Own extends object>(actor: Own & Actor & ThisType<Own>): () => void;
}

interface CrapsGameProps extends AttributeProps<CrapsGameAttributes> {
  simulation: Simulation | null;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React keeps its tags in one.
  namespace React.JSX {
    interface IntrinsicElements {
      'craps-game': JsxProps<CrapsGameElement, CrapsGameProps, 'craps-event' | 'craps-change'>;
    }
  }

  interface HTMLElementTagNameMap {
    'craps-game': CrapsGameElement;
  }

  // Both bubble, so any element, the document and the window may hear them.
  interface GlobalEventHandlersEventMap {
    /** One event of the simulation, once the dice have landed. */
    'craps-event': CustomEvent<CrapsEvent>;
    /** The new `simulation`, after any change. */
    'craps-change': CustomEvent<Simulation>;
  }
}
