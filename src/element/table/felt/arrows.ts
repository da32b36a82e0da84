const STEPS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Where a key moves the focus. Left and right go through every stop in order, so that none is out
 * of reach. Up and down go to the nearest that way.
 */
export function stopAfter(key: string, from: HTMLElement, stops: readonly HTMLElement[]) {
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
