/**
 * Runs in a page before its own scripts, and leaves `window.probes` there. Unless `realFrames` is
 * set, it takes over animation frames, so that a test decides how much time passes.
 */
export function installProbes(realFrames) {
  const [events, changes] = [[], []];
  addEventListener('craps-event', ({ detail }) => events.push(detail));
  addEventListener('craps-change', ({ detail }) => changes.push(detail));

  const realFrame = requestAnimationFrame.bind(window);
  const callbacks = new Map();
  let [lastId, now] = [0, 0];
  if (!realFrames) {
    window.requestAnimationFrame = (callback) => (callbacks.set(++lastId, callback), lastId);
    window.cancelAnimationFrame = (id) => callbacks.delete(id);
  }

  /** The connected patches of pixels that pass a test, as lists of indexes. */
  function patches({ width, height }, holds) {
    const seen = new Uint8Array(width * height);
    const found = [];
    for (let start = 0; start < seen.length; start++) {
      if (seen[start] || !holds(start)) continue;
      const patch = [start];
      seen[start] = 1;
      for (const at of patch) {
        for (const next of [at - 1, at + 1, at - width, at + width]) {
          if (seen[next] === 0 && holds(next)) seen[patch[patch.push(next) - 1]] = 1;
        }
      }
      found.push(patch);
    }
    return found;
  }

  window.probes = {
    events: () => events,
    changes: () => changes,
    /** How many animation frames have been asked for and not yet given. */
    waiting: () => callbacks.size,
    /** Lets some seconds pass, in frames of a tenth. */
    pass(seconds) {
      for (let frame = 0; frame < Math.round(seconds * 10); frame++) {
        now += 100;
        const due = [...callbacks.values()];
        callbacks.clear();
        for (const callback of due) callback(now);
      }
    },
    /** A headless browser shows every tab, so this only says what it would say. */
    hideTab(hidden) {
      const value = hidden ? 'hidden' : 'visible';
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    /** Waits until the browser has told every observer of the present layout. */
    async look() {
      await new Promise((resolve) => {
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
      });
      await new Promise((resolve) => realFrame(() => setTimeout(resolve)));
    },
    /** Counts the pips in the picture's pixels: white patches on the bright red of each top face. */
    faces(index = 0) {
      const game = document.querySelectorAll('craps-game')[index];
      const canvas = game.shadowRoot.querySelector('canvas');
      const image = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const { data } = image;
      const isColor = (red, green, blue) => (at) =>
        data[4 * at] === red && data[4 * at + 1] === green && data[4 * at + 2] === blue;
      const large = (patch) => patch.length > 5;
      const tops = patches(image, isColor(250, 84, 68)).filter((patch) => patch.length > 100);
      const pips = patches(image, isColor(255, 252, 240)).filter(large);
      const [x, y] = [(at) => at % image.width, (at) => Math.floor(at / image.width)];
      const within = (top, at) =>
        [x, y].every((axis) => top.some((each) => axis(each) === axis(at)));
      return tops
        .sort((a, b) => x(a[0]) - x(b[0]))
        .map((top) => pips.filter((pip) => within(top, pip[0])).length);
    },
  };
}
