import { isSpent } from '../../core/dice.js';
import { strategies } from '../../strategy/built-in.js';
import type { TableEvent } from '../../table/events.js';
import type { Spot } from '../../table/spot.js';
import { playerAt } from '../../table/state.js';
import { Clock } from '../clock.js';
import { PageWatcher } from '../page-watcher.js';
import { NO_ATTRIBUTES, readSettings, USUAL_PLAYER, type Settings } from './attributes.js';
import { changeDetector } from './nodes.js';
import type { Command } from './panel/controls.js';
import { Autopilot } from './play/autopilot.js';
import { call, clear, repeat, undo, wholeOrNothing, type Move } from './play/commands.js';
import { Game } from './play/game.js';
import { actionFor, isBroke, type Hand } from './play/moves.js';
import type { Scene } from './scene.js';
import { View } from './view.js';

/** At speed 1: the seconds of a throw, and between two steps of a strategy. */
const [THROW, PAUSE] = [1.1, 1.3];
/** Past this speed, a throw would be over before it was seen. */
const FASTEST_MOTION = 8;
const MOST_STEPS_A_TICK = 20;
/** Below this width, the styles lay the table out for a phone. */
const WIDE = 760;

type Host = HTMLElement & Record<'table' | 'strategy', unknown>;

/** Joins the game to its view, the clock and the page. */
export class Controller {
  readonly game = new Game({
    emit: this.#emit.bind(this),
    throwDice: () => {
      this.#elapsed = 0;
      return this.#isMoving();
    },
    draw: this.#draw.bind(this),
  });
  readonly #view: View;
  readonly #page: PageWatcher;
  readonly #clock = new Clock(this.#tick.bind(this));
  readonly #areChipsNew = changeDetector();
  readonly #isStrategyNew = changeDetector();
  #settings = readSettings(NO_ATTRIBUTES).settings;
  #faults: readonly Error[] = [];
  #chip = 0;
  #hand: Hand = 0;
  #isNarrow = false;
  #autopilot = new Autopilot(null, false);
  /** The seconds, at speed 1, since the last throw or step began. */
  #elapsed = 0;

  constructor(private readonly host: Host) {
    this.#page = new PageWatcher(host, this.#adapt.bind(this));
    this.#view = new View(host, {
      touch: this.#touch.bind(this),
      pick: this.#pick.bind(this),
      command: this.#command.bind(this),
      call: (text) => this.#move((scene) => call(scene, text)),
    });
  }

  open(): void {
    this.#view.dress();
    this.#page.watch();
  }

  close(): void {
    this.#page.unwatch();
  }

  /** Setting `autoplay` starts or stops the strategy, whatever has stopped or started it since. */
  configure(settings: Settings, faults: readonly Error[], isAutoplaySet: boolean): void {
    [this.#settings, this.#faults] = [settings, faults];
    const { strategy, chips, player, autoplay } = settings;
    const unit = chips.find((chip) => chip >= 5) ?? Math.max(...chips);
    const isNamed = typeof strategy === 'string';
    if (this.#isStrategyNew(strategy, isNamed && unit, player)) {
      const bettor = isNamed ? strategies[strategy].create(unit) : strategy;
      this.#autopilot = new Autopilot(bettor, autoplay);
    }
    if (isAutoplaySet) this.#autopilot.isOn = autoplay;
    if (this.#areChipsNew(String(chips))) this.#chip = this.#hand = unit;
  }

  #emit(type: string, detail?: unknown): boolean {
    const options = { detail, bubbles: true, composed: true, cancelable: type === 'action' };
    return this.host.dispatchEvent(new CustomEvent(`craps-table-${type}`, options));
  }

  #scene(): Scene {
    const { shown: table, shownHistory: history, seed, origin, undoable } = this.game;
    const { strategy, isOn } = this.#autopilot;
    const id = this.#settings.player ?? table.players[0]?.id ?? USUAL_PLAYER;
    const isOutOfDice = table.dice !== null && isSpent(table.dice);
    const isAllLost = table.players.length > 0 && table.players.every((one) => isBroke(table, one));
    return {
      table,
      history,
      settings: this.#settings,
      you: playerAt(table, id) ?? { id, rail: 0, bets: [] },
      hand: this.#hand,
      chip: this.#chip,
      seed,
      isOver: origin !== 'page' && (isOutOfDice || isAllLost),
      isAuto: strategy && isOn,
      isNarrow: this.#isNarrow,
      undoable,
    };
  }

  #pick(hand: Hand): void {
    this.game.together(() => {
      this.#hand = hand;
      if (typeof hand === 'number') this.#chip = hand;
    });
  }

  /** Plays a move of the player's, once any dice have landed, and tells whether it did anything. */
  #move(moveAt: (scene: Scene) => Move): boolean {
    this.game.land();
    const { refusal, undoneAt, ...move } = moveAt(this.#scene());
    const actions = [...move.actions];
    this.game.play(actions, { isByHand: true, undoneAt });
    if (refusal) this.#view.refuse(refusal, actions.length > 0);
    return actions.length > 0;
  }

  #touch(spot: Spot, hand = this.#hand): void {
    if (hand === 'ask') return;
    this.#move((scene) => wholeOrNothing(scene, [actionFor(scene.table, scene.you, spot, hand)]));
  }

  #command(command: Command): void {
    const { game, host } = this;
    const { isOver, you } = this.#scene();
    if (command === 'roll' && isOver) {
      host.table = null;
    } else if (command === 'roll' || command === 'step') {
      game.land();
      game.together(this.#autopilot.play.bind(this.#autopilot, command, game, you.id));
    } else if (command === 'auto') {
      if (!game.isInTheAir) this.#elapsed = PAUSE;
      game.together(() => (this.#autopilot.isOn = !this.#autopilot.isOn));
    } else if (command === 'dismiss') {
      host.strategy = null;
      this.#emit('dismiss');
    } else this.#move({ undo, clear, repeat }[command]);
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
    return isOn && strategy !== null && this.game.origin !== null && !this.game.isWaiting;
  }

  #isMoving(): boolean {
    const { inSight, width, reducedMotion } = this.#page;
    return inSight && width > 0 && !reducedMotion.matches && this.#settings.speed <= FASTEST_MOTION;
  }

  /** Follows the page: its theme, its width, and whether anything there can be seen to move. */
  #adapt(): void {
    const { theme } = this.#settings;
    const { dark, inSight, width } = this.#page;
    this.#view.setLook(theme === 'auto' ? dark.matches === true : theme === 'dark', width > 0);
    if (width > 0 && width < WIDE !== this.#isNarrow) {
      this.#isNarrow = width < WIDE;
      // The browser reports an error if an element changes its size while it is told of its size.
      requestAnimationFrame(this.#draw.bind(this, [], false));
    }
    if (!this.#isMoving()) this.game.land();
    const { isInTheAir, history } = this.game;
    if (!isInTheAir) this.#view.dice.draw(history.rolls[0], 1);
    const isPaced = inSight && this.#isPlayingItself();
    this.#clock.setPace(isInTheAir ? 'frames' : isPaced ? 'slow' : 'off');
  }

  #draw(news: readonly TableEvent[], isFresh: boolean): void {
    if (isFresh) this.#autopilot = new Autopilot(this.#autopilot.strategy, this.#settings.autoplay);
    this.#view.setFaults([...this.#faults, ...this.#autopilot.faults], this.game.origin !== null);
    const speed = this.#isMoving() && !isFresh ? this.#settings.speed : 0;
    this.#view.draw(this.#scene(), news, speed);
    this.#adapt();
  }
}
