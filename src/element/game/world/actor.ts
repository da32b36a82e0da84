import type { CrapsEvent } from '../../../core/events.js';
import type { Roll } from '../../../core/roll.js';
import type { Simulation } from '../../../core/simulation.js';

/** Something in the scene. One that throws is removed, and the game goes on. */
export interface Actor {
  /** Called once a frame, on an empty picture: move a little, then draw. */
  act(world: World): void;
  /** Called with each event, once the dice have landed. */
  react?(event: CrapsEvent): void;
}

/** The latest throw of the dice. */
export interface Toss {
  /** The faces that it ends on. */
  readonly roll: Roll;
  /** From 0, in the shooter's hand, to 1, at rest. */
  readonly progress: number;
}

/** What an actor sees and draws on, for one frame. (0, 0) is the top left; colours are CSS's. */
export interface World {
  /** 800, whatever the size on screen. */
  readonly width: number;
  /** 480, whatever the size on screen. */
  readonly height: number;
  /** The seconds for which the scene has been moving. */
  readonly time: number;
  /** The seconds since the last frame. */
  readonly dt: number;
  /** The speed of play; 1 is normal. It does not change `time` or `dt`. */
  readonly speed: number;
  /** Whether it is night. */
  readonly dark: boolean;
  /** Whether the reader asks for reduced motion. Then `dt` is 0, and only a change brings a frame. */
  readonly still: boolean;
  /** The state on show. */
  readonly simulation: Simulation;
  /** Null before the first throw. */
  readonly toss: Toss | null;
  /** The canvas, in the world's units, for all that the methods below cannot draw. */
  readonly context: CanvasRenderingContext2D;
  /** A filled circle around (x, y). */
  circle(x: number, y: number, radius: number, color?: string): void;
  /** A filled rectangle with its top left at (x, y). */
  rect(x: number, y: number, width: number, height: number, color?: string): void;
  /** Text or emoji, centred on (x, y). The size is 20 by default. */
  text(text: string | number, x: number, y: number, size?: number, color?: string): void;
}
