import type { EventOf } from '../../../core/events.js';
import type { Actor, World } from '../world/actor.js';
import { easeInOut, phase } from '../../drawing/motion.js';
import { Pen } from '../../drawing/pen.js';

/** An actor's memory of how the last game ended, and how long ago. */
class Result {
  /** Null once it is old news, or has been undone. */
  game: EventOf<'gameEnded'> | null = null;
  /** In seconds of play. */
  age = 0;

  /** Lets a frame pass. In a still picture, the result stands until the next action. */
  follow({ dt, speed, still, simulation }: World): void {
    this.age += dt * Math.min(speed, 4);
    const stands = still
      ? simulation.events.some(({ seq }) => seq === this.game?.seq)
      : this.age < 2.2;
    if (!stands || simulation.metrics.gamesPlayed !== this.game?.gameNumber) this.game = null;
  }

  /** From -1 after a loss to 1 after a win, rising and dying away. */
  mood({ still }: World, delay = 0): number {
    if (!this.game) return 0;
    const strength = phase(this.age - delay, 0, 0.2) - phase(this.age - delay, 1.5, 1.9);
    return (this.game.won ? 1 : -1) * (still ? 1 : easeInOut(strength));
  }
}

/** An actor that is drawn by how the last game ended. */
export function afterResult(draw: (pen: Pen, world: World, result: Result) => void): Actor {
  const result = new Result();
  return {
    react(event) {
      if (event.type === 'gameEnded') [result.game, result.age] = [event, 0];
    },
    act(world) {
      result.follow(world);
      draw(new Pen(world.context), world, result);
    },
  };
}
