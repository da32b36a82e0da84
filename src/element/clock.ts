/** After a stall, the scene goes on from where it was. */
const LONGEST_FRAME = 0.1;
const SLOW_TICK_MS = 100;

/** `frames` follows the screen, `slow` paces auto play where nothing moves, and `off` costs nothing. */
export type Pace = 'frames' | 'slow' | 'off';

/** Hands out the seconds that pass. */
export class Clock {
  #pace: Pace = 'off';
  #frame = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly tick: (seconds: number) => void) {}

  setPace(pace: Pace): void {
    if (pace === this.#pace) return;
    if (this.#pace === 'frames') cancelAnimationFrame(this.#frame);
    clearInterval(this.#timer);
    this.#pace = pace;
    if (pace === 'frames') this.#awaitFrame();
    if (pace === 'slow') this.#timer = setInterval(this.tick, SLOW_TICK_MS, SLOW_TICK_MS / 1000);
  }

  #awaitFrame(last?: number): void {
    this.#frame = requestAnimationFrame((now) => {
      this.#awaitFrame(now);
      this.tick(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME));
    });
  }
}
