/** What the browser says of one element: whether it is seen, how wide, and the reader's wishes. */
export class Surroundings {
  /** `unknown` lasts from joining a page until the browser has laid it out. */
  sight: 'seen' | 'unseen' | 'unknown' = 'unseen';
  width = 0;

  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #watching: AbortController | undefined;

  constructor(
    private readonly element: Element,
    private readonly changed: () => void,
  ) {}

  get prefersDark(): boolean {
    return this.#dark.matches;
  }

  get prefersStill(): boolean {
    return this.#calm.matches;
  }

  watch(): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const page = this.element.ownerDocument;
    let inView: boolean | undefined;
    const look = () => {
      if (page.hidden || inView === false) this.sight = 'unseen';
      else this.sight = inView ? 'seen' : 'unknown';
      this.changed();
    };
    const view = new IntersectionObserver((entries) => {
      inView = entries.at(-1)?.isIntersecting;
      look();
    });
    const size = new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width ?? 0;
      look();
    });
    for (const observer of [view, size]) {
      observer.observe(this.element);
      signal.addEventListener('abort', observer.disconnect.bind(observer));
    }
    for (const query of [this.#dark, this.#calm])
      query.addEventListener('change', look, { signal });
    page.addEventListener('visibilitychange', look, { signal });
    look();
  }

  unwatch(): void {
    this.#watching?.abort();
    this.sight = 'unseen';
    this.changed();
  }
}
