/** The DOM of a test runner lacks these, or has stubs for them that never call back. */
const browser: Partial<typeof globalThis> = globalThis;
const ask = (query: string): Partial<MediaQueryList> => browser.matchMedia?.(query) ?? {};

/** What the page says of one element: whether it is in sight, how wide, and what the reader prefers. */
export class PageWatcher {
  inSight = false;
  /** In CSS pixels. It is 0 where the DOM has no layout or cannot draw. */
  width = 0;
  readonly dark = ask('(prefers-color-scheme: dark)');
  readonly reducedMotion = ask('(prefers-reduced-motion: reduce)');
  #stop: (() => void) | undefined;

  constructor(
    private readonly element: Element,
    private readonly changed: () => void,
  ) {}

  /** It takes a first look itself, so that nothing waits for an observer. */
  watch(): void {
    this.#stop?.();
    const { element, dark, reducedMotion } = this;
    const page = element.ownerDocument;
    let inView = true;
    const look = () => {
      this.inSight = inView && page.visibilityState !== 'hidden';
      this.width = browser.Path2D ? element.clientWidth : 0;
      this.changed();
    };
    const scrolled = (entries: IntersectionObserverEntry[]) => {
      inView = entries.at(-1)?.isIntersecting ?? inView;
      look();
    };
    const view = browser.IntersectionObserver && new IntersectionObserver(scrolled);
    const size = browser.ResizeObserver && new ResizeObserver(look);
    for (const observer of [view, size]) observer?.observe(element);
    for (const query of [dark, reducedMotion]) query.addEventListener?.('change', look);
    page.addEventListener('visibilitychange', look);
    this.#stop = () => {
      for (const observer of [view, size]) observer?.disconnect();
      for (const query of [dark, reducedMotion]) query.removeEventListener?.('change', look);
      page.removeEventListener('visibilitychange', look);
    };
    look();
  }

  unwatch(): void {
    this.#stop?.();
    this.inSight = false;
    this.changed();
  }
}
