import type { CrapsEvent } from '../../core/events.js';
import type { Simulation } from '../../core/simulation.js';
import { readSeed } from '../attributes.js';
import { Clock } from '../clock.js';
import { adoptStyles } from '../dom.js';
import { PageWatcher } from '../page-watcher.js';
import { builtInActors } from './actors/scene.js';
import { readSession, readSettings, type Settings } from './attributes.js';
import { Panel } from './panel/panel.js';
import { STYLES } from './panel/styles.js';
import { Playback } from './playback/playback.js';
import type { Actor } from './world/actor.js';
import { Stage } from './world/stage.js';

const noAttributes = { getAttribute: () => null };

/** The workings of one element: it ties the playback to the stage, the panel, the clock and the page. */
export class Controller {
  readonly playback = new Playback(readSession(noAttributes), {
    shown: this.#announce.bind(this),
    statusChanged: this.#refresh.bind(this),
  });

  /** The attributes that have been set, and not yet obeyed. */
  readonly changed = new Set<string>();

  readonly #stage = new Stage(new Set(builtInActors()), (error) => {
    console.error('<craps-game> removed an actor that threw:', error);
    this.#panel.warn(error, 'An actor was removed, because it threw: ');
  });

  readonly #clock = new Clock((seconds) => {
    this.playback.advance(seconds * this.playback.speed);
    if (!this.playback.instant) this.#draw(seconds);
  });

  readonly #panel: Panel = new Panel(this.#stage.canvas, this.playback, () => readSeed(this.host));
  readonly #page: PageWatcher;
  #settings = readSettings(noAttributes);
  /** Nothing is shown until the attributes have been read and found good. */
  #ready = false;
  #announced: Simulation | undefined;

  constructor(private readonly host: HTMLElement) {
    host.attachShadow({ mode: 'open' }).append(this.#panel.root);
    this.#page = new PageWatcher(host, this.#adapt.bind(this));
  }

  open(): void {
    adoptStyles(this.host.shadowRoot as ShadowRoot, STYLES);
    this.#page.watch();
  }

  close(): void {
    this.playback.stopSkip();
    this.#page.unwatch();
  }

  /** The reader's own choice of speed or auto play stands until that attribute changes. */
  configure(settings: Settings): void {
    this.#settings = settings;
    if (this.changed.delete('speed')) this.playback.speed = settings.speed;
    if (this.changed.delete('autoplay')) this.playback.setAuto(settings.autoplay);
  }

  setFaults(faults: readonly Error[]): void {
    this.#ready = faults.length === 0;
    if (!this.#ready) this.playback.stopSkip();
    this.#panel.showFaults(faults);
    this.#adapt();
  }

  addActor(actor: Actor): () => void {
    const remove = this.#stage.add(actor);
    this.#panel.warn('');
    this.#drawIfStill();
    return () => {
      remove();
      this.#drawIfStill();
    };
  }

  get #dark(): boolean {
    const { theme } = this.#settings;
    return theme === 'auto' ? this.#page.dark.matches === true : theme === 'dark';
  }

  get #hasPicture(): boolean {
    const { show } = this.#settings;
    return this.#ready && this.#page.width > 0 && (show.has('scene') || show.has('dice'));
  }

  /** Follows a change in the settings or the page. */
  #adapt(): void {
    const { inSight, reducedMotion } = this.#page;
    this.playback.instant = !inSight || reducedMotion.matches === true || !this.#hasPicture;
    this.#panel.configure(this.#settings.show, this.#dark);
    this.playback.advance(0);
    this.#refresh();
    this.#drawIfStill();
  }

  #refresh(): void {
    const { playback } = this;
    this.#panel.update();
    if (!this.#page.inSight || !this.#ready) this.#clock.setPace('off');
    else if (playback.instant) this.#clock.setPace(playback.auto ? 'slow' : 'off');
    else this.#clock.setPace('frames');
  }

  #announce(events: readonly CrapsEvent[]): void {
    const { simulation } = this.playback.snapshot;
    this.#refresh();
    // A bet that waits changes the snapshot, and nothing that the page can see.
    if (simulation === this.#announced) return;
    this.#announced = simulation;
    this.#stage.tell(events);
    this.#drawIfStill();
    const fire = (type: string, detail: unknown) =>
      this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    for (const event of events) fire('craps-event', event);
    // A listener may have set another state, and the last change to be told must be that one.
    if (simulation === this.playback.snapshot.simulation) fire('craps-change', simulation);
  }

  #drawIfStill(): void {
    if (this.playback.instant && this.#page.inSight) this.#draw(0);
  }

  #draw(dt: number): void {
    if (!this.#hasPicture) return;
    const { snapshot, toss, speed, instant: still } = this.playback;
    const frame = { dt, speed, toss, still, simulation: snapshot.simulation, dark: this.#dark };
    this.#stage.draw(frame, this.#page.width, this.#settings.show.has('scene'));
  }
}
