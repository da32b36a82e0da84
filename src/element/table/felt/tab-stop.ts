const STEPS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Makes all the spots of the felt one stop for the Tab key, within which the arrows move. */
export class TabStop {
  #stop: HTMLElement | undefined;

  constructor(private readonly felt: HTMLElement) {
    felt.addEventListener('focusin', ({ target }) => {
      this.#moveTo(target as HTMLElement);
    });
    felt.addEventListener('keydown', (event) => {
      const next = isPlain(event) && stopAfter(event.key, event.target as HTMLElement, this.#all());
      if (!next) return;
      next.focus();
      event.preventDefault();
    });
  }

  /** If its spot has gone, it moves to `usual`, or else to the first. */
  mend(usual: HTMLElement | undefined): void {
    if (this.#stop && this.felt.contains(this.#stop) && isInSight(this.#stop)) return;
    this.#moveTo(usual ?? this.#all()[0]);
  }

  #all(): HTMLElement[] {
    return [...this.felt.querySelectorAll<HTMLElement>('.spot, summary')].filter(isInSight);
  }

  #moveTo(stop: HTMLElement | undefined): void {
    if (this.#stop) this.#stop.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
    this.#stop = stop;
  }
}

export const isPlain = (event: KeyboardEvent) => !(event.altKey || event.ctrlKey || event.metaKey);

export function isInSight(stop: HTMLElement): boolean {
  return !stop.hidden && (stop.localName === 'summary' || !stop.closest('details:not([open])'));
}

/**
 * Where a key moves the focus. Left and right go through every stop in order, so that none is out
 * of reach. Up and down go to the nearest that way.
 */
function stopAfter(key: string, from: HTMLElement, stops: readonly HTMLElement[]) {
  if (key === 'Home' || key === 'End') return stops.at(key === 'Home' ? 0 : -1);
  const [x, y] = STEPS[key] ?? [];
  if (x) return stops.at((stops.indexOf(from) + x) % stops.length);
  if (!y) return undefined;
  const here = from.getBoundingClientRect();
  const middle = here.left + here.width / 2;
  let [nearest, least] = [from, Infinity];
  for (const stop of stops) {
    const { top, bottom, left, right } = stop.getBoundingClientRect();
    const ahead = y > 0 ? top - here.bottom : here.top - bottom;
    const distance = ahead + 3 * Math.max(0, left - middle, middle - right);
    if (ahead > -4 && distance < least) [nearest, least] = [stop, distance];
  }
  return nearest;
}
