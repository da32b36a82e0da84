import { strategies } from '../../strategy/built-in.js';
import type { AnyStrategy } from '../../strategy/strategy.js';
import type { TableEvent } from '../../table/events.js';
import type { Spot } from '../../table/spot.js';
import { playerAt } from '../../table/state.js';
import { Clock } from '../clock.js';
import { PageWatcher } from '../page-watcher.js';
import { NO_ATTRIBUTES, readSettings, USUAL_PLAYER, type Settings } from './attributes.js';
import type { Command } from './panel/controls.js';
import { Autopilot } from './play/autopilot.js';
import { commandsFor } from './play/commands.js';
import { explain, refusalOf } from './play/explain.js';
import { Game } from './play/game.js';
import { actionFor, type Hand } from './play/moves.js';
import { actionsOrRefusal } from './play/typed-call.js';
import type { Scene } from './scene.js';
import { View } from './view.js';

/** At speed 1: the seconds of a throw, and between two steps of a strategy. */
const [THROW, PAUSE] = [1.1, 1.3];
/** Past this speed, a throw would be over before it was seen. */
const FASTEST_MOTION = 8;
const MOST_STEPS_A_TICK = 20;

/** Joins the game to its view, the clock and the page. */
export class Controller {
  readonly game: Game;
  readonly #view: View;
  readonly #page: PageWatcher;
  readonly #clock = new Clock(this.#tick.bind(this));
  #settings = readSettings(NO_ATTRIBUTES).settings;
  #faults: readonly string[] = [];
  #isPlayable = false;
  #chip = 0;
  #hand: Hand = 0;
  /** The strategy as it was given, to tell when it changes. */
  #givenStrategy: unknown;
  #autopilot = new Autopilot(null);
  /** The seconds, at speed 1, since the last throw or step began. */
  #elapsed = 0;

  constructor(host: HTMLElement) {
    this.#page = new PageWatcher(host, this.#adapt.bind(this));
    this.#view = new View(host, {
      touch: this.#touch.bind(this),
      explain: (spot) => explain(this.#scene(), spot),
      pick: this.#pick.bind(this),
      command: this.#command.bind(this),
      call: this.#call.bind(this),
    });
    this.game = new Game({
      emit: (type, detail) => {
        const options = { detail, bubbles: true, composed: true, cancelable: type === 'action' };
        return host.dispatchEvent(new CustomEvent(`craps-table-${type}`, options));
      },
      throwDice: () => {
        this.#elapsed = 0;
        return this.#isMoving();
      },
      draw: this.#draw.bind(this),
    });
  }

  open(): void {
    this.#view.dress();
    this.#page.watch();
  }

  close(): void {
    this.#page.unwatch();
  }

  configure(settings: Settings, own: AnyStrategy | null, faults: string[], isPlayable: boolean) {
    const { strategy, chips, player } = settings;
    const before = this.#settings;
    const unit = chips.find((chip) => chip >= 5) ?? Math.max(...chips);
    const given = own ?? (strategy && `${strategy} ${unit}`);
    const isNew = given !== this.#givenStrategy || player !== before.player;
    [this.#givenStrategy, this.#settings] = [given, settings];
    [this.#faults, this.#isPlayable] = [faults, isPlayable];
    if (isNew) this.#seat(own ?? (strategy && strategies[strategy].create(unit)));
    if (!this.#chip || String(chips) !== String(before.chips)) this.#chip = this.#hand = unit;
  }

  /** Starts or stops the strategy as the attribute says, whatever has stopped or started it since. */
  obeyAutoplay(): void {
    this.#autopilot.isOn = this.#settings.autoplay;
  }

  #seat(strategy: AnyStrategy | null): void {
    this.#autopilot = new Autopilot(strategy);
    this.obeyAutoplay();
  }

  #scene(): Scene {
    const { shown: table, shownHistory: history, seed, replay, undoable } = this.game;
    const { strategy, isOn } = this.#autopilot;
    const settings = this.#settings;
    const id = settings.player ?? table.players[0]?.id ?? USUAL_PLAYER;
    return {
      table,
      history,
      settings,
      you: playerAt(table, id) ?? { id, rail: 0, bets: [] },
      hand: this.#hand,
      chip: this.#chip,
      seed,
      isOver: replay !== null,
      isAuto: strategy && isOn,
      undoable,
    };
  }

  #pick(hand: Hand): void {
    this.game.together(() => {
      this.#hand = hand;
      if (typeof hand === 'number') this.#chip = hand;
    });
  }

  #touch(spot: Spot, hand = this.#hand): void {
    if (hand === 'ask') return;
    this.game.land();
    const scene = this.#scene();
    const action = actionFor(scene.table, scene.you, spot, hand);
    const refusal = refusalOf(scene, action);
    if (refusal) this.#view.say(refusal);
    else this.game.play([action]);
  }

  #call(text: string): boolean {
    this.game.land();
    const answer = actionsOrRefusal(this.#scene(), text);
    if (typeof answer === 'string') this.#view.say(answer);
    else this.game.play(answer);
    return typeof answer !== 'string';
  }

  #command(command: Command): void {
    const { game } = this;
    if (command === 'roll' && game.replay) {
      game.start(game.replay, null);
      return;
    }
    if (command !== 'auto') game.land();
    game.together(() => {
      const scene = this.#scene();
      if (command === 'auto') {
        this.#autopilot.isOn = !this.#autopilot.isOn;
        if (!game.isInTheAir) this.#elapsed = PAUSE;
      } else if (command === 'step' || command === 'roll') {
        this.#autopilot.play(command, game, scene.you.id);
      } else {
        const { undoneAt, ...actions } = commandsFor(scene);
        if (command === 'undo' && undoneAt >= 0) game.undoable.length = undoneAt;
        game.play([...actions[command]], command !== 'undo');
      }
    });
  }

  #tick(seconds: number): void {
    const { game } = this;
    this.#elapsed += seconds * this.#settings.speed;
    if (game.isInTheAir && this.#elapsed < THROW) {
      this.#view.dice.draw(game.table.events, this.#elapsed / THROW);
    } else if (game.isInTheAir) {
      this.#elapsed = 0;
      game.land();
    } else if (this.#elapsed >= PAUSE) {
      let steps = Math.min(this.#elapsed / PAUSE, MOST_STEPS_A_TICK);
      this.#elapsed = 0;
      game.together(() => {
        while (steps-- >= 1 && this.#isPlayingItself() && !game.isInTheAir) {
          this.#autopilot.play('step', game, this.#scene().you.id);
        }
      });
    }
  }

  #isPlayingItself(): boolean {
    const { isOn, strategy } = this.#autopilot;
    return isOn && strategy !== null && this.#isPlayable && !this.game.isWaiting;
  }

  #isMoving(): boolean {
    const { inSight, width, reducedMotion } = this.#page;
    return inSight && width > 0 && !reducedMotion.matches && this.#settings.speed <= FASTEST_MOTION;
  }

  /** Follows the page: its theme, and whether anything there can be seen to move. */
  #adapt(): void {
    const { theme } = this.#settings;
    const { dark, inSight, width } = this.#page;
    this.#view.setLook(theme === 'auto' ? dark.matches === true : theme === 'dark', width > 0);
    if (!this.#isMoving()) this.game.land();
    const { isInTheAir, history } = this.game;
    if (!isInTheAir) this.#view.dice.draw(history.rolls[0], 1);
    const isPaced = inSight && this.#isPlayingItself();
    this.#clock.setPace(isInTheAir ? 'frames' : isPaced ? 'slow' : 'off');
  }

  #draw(news: readonly TableEvent[], isFresh: boolean): void {
    if (isFresh) this.#seat(this.#autopilot.strategy);
    this.#view.setFaults([...this.#faults, ...this.#autopilot.faults], this.#isPlayable);
    const speed = this.#isMoving() && !isFresh ? this.#settings.speed : 0;
    this.#view.draw(this.#scene(), news, speed);
    this.#adapt();
  }
}
