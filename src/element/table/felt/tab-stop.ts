const STEPS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const stopsOf = (felt: Element) =>
  [...felt.querySelectorAll<HTMLElement>('.spot, summary')].filter(isInSight);
const currentStop = (felt: Element) => felt.querySelector<HTMLElement>('[tabindex="0"]');

function moveStop(felt: Element, stop: HTMLElement | undefined): void {
  currentStop(felt)?.setAttribute('tabindex', '-1');
  stop?.setAttribute('tabindex', '0');
}

/** Makes all the spots of the felt one stop for the Tab key, within which the arrows move. */
export function makeOneTabStop(felt: HTMLElement): void {
  felt.addEventListener('focusin', ({ target }) => {
    moveStop(felt, target as HTMLElement);
  });
  felt.addEventListener('keydown', (event) => {
    const next = isPlain(event) && stopAfter(event.key, event.target as HTMLElement, stopsOf(felt));
    if (!next) return;
    next.focus();
    event.preventDefault();
  });
}

/** If the stop's spot has gone, it moves to `usual`, or else to the first. */
export function mendTabStop(felt: HTMLElement, usual: HTMLElement | undefined): void {
  const stop = currentStop(felt);
  if (!stop || !isInSight(stop)) moveStop(felt, usual ?? stopsOf(felt)[0]);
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
