import { quote } from '../core/errors.js';
import type { CrapsEvent } from '../core/events.js';
import { readSeed, readSession, readSettings, type Settings } from './attributes.js';
import { Clock } from './clock.js';
import type { Commands } from './panel/controls.js';
import { Panel } from './panel/panel.js';
import { adoptStyles } from './panel/styles.js';
import { act, back, replay, type Job } from './play/jobs.js';
import { Player } from './play/player.js';
import { Surroundings } from './surroundings.js';
import type { Actor } from './world/actor.js';
import { Stage } from './world/stage.js';

const noAttributes = { getAttribute: () => null };

/** The workings of one element: it ties the player to the stage, the panel, the clock and the page. */
export class Theatre {
  readonly player = new Player(readSession(noAttributes), {
    shown: (events) => {
      this.#announce(events);
    },
    statusChanged: () => {
      this.#refresh();
    },
  });

  readonly #stage = new Stage((error) => {
    console.error('<craps-game> removed an actor that threw:', error);
    this.#panel.warn(`An actor was removed, because it threw: ${messageOf(error)}`);
  });

  readonly #clock = new Clock((seconds) => {
    this.player.advance(seconds * this.#settings.speed);
    if (!this.player.instant) this.#draw(seconds);
  });

  readonly #panel: Panel;
  readonly #surroundings: Surroundings;
  #settings = readSettings(noAttributes);
  /** Nothing is shown until the attributes have been read and found good. */
  #ready = false;

  constructor(private readonly host: HTMLElement) {
    const root = host.attachShadow({ mode: 'open' });
    this.#panel = new Panel(root, this.#stage.canvas, this.#commands());
    this.#surroundings = new Surroundings(host, () => {
      this.#adapt();
    });
  }

  open(): void {
    adoptStyles(this.host.shadowRoot as ShadowRoot);
    this.#surroundings.watch();
  }

  close(): void {
    this.player.stopSkip();
    this.#surroundings.unwatch();
  }

  /** The reader's own choice of speed or auto play stands until that attribute changes. */
  configure(settings: Settings, changed: ReadonlySet<string>): void {
    const { speed } = changed.has('speed') ? settings : this.#settings;
    this.#settings = { ...settings, speed };
    if (changed.has('autoplay')) this.player.setAuto(settings.autoplay);
  }

  setFaults(faults: readonly string[]): void {
    this.#ready = faults.length === 0;
    if (!this.#ready) this.player.stopSkip();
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

  #commands(): Commands {
    const { player } = this;
    const warn = (error: unknown) => {
      this.#panel.warn(messageOf(error));
    };
    const play = (job: Job) => void player.enqueue(job).catch(warn);
    const pickSeed = () => readSeed(this.host);
    return {
      act: (action) => {
        play(act(action));
      },
      back: () => {
        player.setAuto(false);
        play(back);
      },
      restart: (balance) => {
        play(replay(pickSeed, balance));
      },
      toggleAuto: () => {
        player.setAuto(!player.auto);
      },
      toggleSkip: () => {
        if (player.skipping) player.stopSkip();
        else player.startSkip().catch(warn);
      },
      setSpeed: (speed) => {
        this.#settings = { ...this.#settings, speed };
      },
    };
  }

  get #dark(): boolean {
    const { theme } = this.#settings;
    return theme === 'auto' ? this.#surroundings.prefersDark : theme === 'dark';
  }

  get #hasPicture(): boolean {
    return this.#ready && (this.#settings.show.has('scene') || this.#settings.show.has('dice'));
  }

  /** Follows a change in the settings or the surroundings. */
  #adapt(): void {
    const { sight, prefersStill } = this.#surroundings;
    this.player.instant = sight === 'unseen' || prefersStill || !this.#hasPicture;
    this.#panel.configure(this.#settings, this.#dark);
    this.player.advance(0);
    this.#refresh();
    this.#drawIfStill();
  }

  #refresh(): void {
    const { player } = this;
    this.#panel.update(player);
    if (this.#surroundings.sight !== 'seen' || !this.#ready) this.#clock.setPace('off');
    else if (player.instant) this.#clock.setPace(player.auto ? 'slow' : 'off');
    else this.#clock.setPace('frames');
  }

  #announce(events: readonly CrapsEvent[]): void {
    const { simulation } = this.player.moment;
    this.#refresh();
    this.#stage.tell(events);
    this.#drawIfStill();
    const fire = (type: string, detail: unknown) =>
      this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    for (const event of events) fire('craps-event', event);
    // A listener may have set another state, and the last change to be told must be that one.
    if (simulation === this.player.moment.simulation) fire('craps-change', simulation);
  }

  #drawIfStill(): void {
    if (this.player.instant && this.#surroundings.sight === 'seen') this.#draw(0);
  }

  #draw(dt: number): void {
    if (!this.#hasPicture) return;
    const { moment, toss, instant } = this.player;
    const { speed, show } = this.#settings;
    const frame = {
      dt,
      speed,
      toss,
      simulation: moment.simulation,
      dark: this.#dark,
      still: instant,
    };
    this.#stage.draw(frame, this.#surroundings.width, show.has('scene'));
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : quote(error);
}
