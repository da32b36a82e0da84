import { strategies } from '../../strategy/built-in.js';
import type { AnyStrategy } from '../../strategy/strategy.js';
import type { BetAction } from '../../table/actions.js';
import { whyNot } from '../../table/check.js';
import type { TableEvent } from '../../table/events.js';
import { wordRejection } from '../../table/rejection.js';
import type { Spot } from '../../table/spot.js';
import { playerAt } from '../../table/state.js';
import { Clock } from '../clock.js';
import { PageWatcher } from '../page-watcher.js';
import { readSettings, type Settings } from './attributes.js';
import type { Command } from './panel/controls.js';
import { Autopilot } from './play/autopilot.js';
import { explain, whyClosed } from './play/explain.js';
import { Game } from './play/game.js';
import { clear, repeat, restore, touch, type Hand } from './play/moves.js';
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
  #settings = readSettings({ getAttribute: () => null }).settings;
  #faults: readonly string[] = [];
  #isPlayable = false;
  #chip = 0;
  #tool: Exclude<Hand, number> | null = null;
  /** The strategy as it was given, to tell when it changes. */
  #system: unknown;
  #autopilot: Autopilot | null = null;
  #strategyFault: string[] = [];
  #isAuto = false;
  /** The seconds, at speed 1, since the last throw or step began. */
  #elapsed = 0;

  constructor(host: HTMLElement) {
    this.#page = new PageWatcher(host, this.#adapt.bind(this));
    this.#view = new View(host, {
      touch: this.#touch.bind(this),
      explain: (spot) => explain(this.#scene(), spot),
      pick: this.#pick.bind(this),
      command: this.#command.bind(this),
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
    const { strategy, chips, autoplay, player } = settings;
    const unit = chips.find((chip) => chip >= 5) ?? Math.max(...chips);
    const system = own ?? (strategy && `${strategy} ${unit}`);
    const isNew = system !== this.#system || player !== this.#settings.player;
    if (isNew) this.#seat(own ?? (strategy && strategies[strategy].create(unit)));
    if (isNew || autoplay !== this.#settings.autoplay) this.#isAuto = autoplay;
    if (!chips.includes(this.#chip) || String(chips) !== String(this.#settings.chips)) {
      this.#chip = unit;
    }
    [this.#system, this.#settings, this.#faults] = [system, settings, faults];
    this.#isPlayable = isPlayable;
  }

  #seat(strategy: AnyStrategy | null | undefined): void {
    this.#autopilot = strategy ? new Autopilot(strategy) : null;
    this.#strategyFault = [];
  }

  #scene(): Scene {
    const { shown: table, history, seed } = this.game;
    const settings = this.#settings;
    const id = settings.player ?? table.players[0]?.id ?? 'player';
    const you = playerAt(table, id) ?? { id, rail: 0, bets: [] };
    return { table, history, settings, you, chip: this.#chip, seed };
  }

  #pick(hand: Hand): void {
    this.game.together(() => {
      if (typeof hand === 'number') [this.#chip, this.#tool] = [hand, null];
      else this.#tool = hand;
    });
  }

  #touch(spot: Spot, hand: Hand = this.#tool ?? this.#chip): void {
    this.game.land();
    const scene = this.#scene();
    const { table, you, settings } = scene;
    if (hand === 'ask') {
      this.#view.say(explain(scene, spot));
      return;
    }
    const action = touch(table, you, spot, hand);
    const rejection = whyNot(table, action);
    const refusal =
      action.type === 'bet' && !settings.kinds.includes(spot.kind)
        ? whyClosed(scene, spot)
        : rejection && wordRejection(rejection, settings.money.exact);
    if (refusal) this.#view.say(refusal);
    else this.game.play([action]);
  }

  /** What each command over the player's bets would do now. */
  #moves({ table, you, history, settings }: Scene) {
    const last = history.lastBettors.find(({ id }) => id === you.id)?.bets ?? [];
    const offered = last.filter(({ kind }) => settings.kinds.includes(kind));
    const { undoable } = this.game;
    let undo: BetAction[] = [];
    // A move that was refused, or that another player made, leaves nothing to undo.
    const at = undoable.findLastIndex((before) => {
      undo = restore(table, you, playerAt(before, you.id) ?? you);
      return undo.length > 0;
    });
    return { at, undo, clear: clear(table, you), repeat: repeat(table, you, offered) };
  }

  #command(command: Command): void {
    const { game } = this;
    game.land();
    game.together(() => {
      if (command === 'auto') [this.#isAuto, this.#elapsed] = [!this.#isAuto, PAUSE];
      else if (command === 'step' || command === 'roll') this.#step(command === 'roll');
      else {
        const moves = this.#moves(this.#scene());
        if (command === 'undo') game.undoable.length = Math.max(0, moves.at);
        game.play(moves[command], command !== 'undo');
      }
    });
  }

  /** The strategy's bets, or else the roll; or both. */
  #step(isBoth: boolean): void {
    const { game } = this;
    try {
      const hasBet = this.#autopilot?.bet(game, this.#scene().you.id);
      this.#strategyFault = [];
      if (hasBet && !isBoth) return;
    } catch (fault) {
      [this.#strategyFault, this.#isAuto] = [[(fault as Error).message], false];
      return;
    }
    game.play([{ type: 'roll' }]);
    const { you, table } = this.#scene();
    const isBroke = you.bets.length === 0 && you.rail < table.rules.limits.min;
    if (isBroke || game.table.events[0]?.type === 'rejected') this.#isAuto = false;
  }

  #tick(seconds: number): void {
    const { game } = this;
    this.#elapsed += seconds * this.#settings.speed;
    if (game.shown !== game.table) {
      this.#view.dice.draw(game.table.events, Math.min(1, this.#elapsed / THROW));
      if (this.#elapsed < THROW) return;
      this.#elapsed = 0;
      game.land();
      return;
    }
    let steps = Math.min(Math.floor(this.#elapsed / PAUSE), MOST_STEPS_A_TICK);
    if (steps === 0) return;
    this.#elapsed = 0;
    game.together(() => {
      while (steps-- > 0 && this.#isPlayingItself() && game.shown === game.table) this.#step(false);
    });
  }

  #isPlayingItself(): boolean {
    return this.#isAuto && this.#isPlayable && this.#autopilot !== null && !this.game.isWaiting;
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
    const { shown, table, history } = this.game;
    if (shown === table) this.#view.dice.draw(history.rolls[0], 1);
    const isPaced = inSight && this.#isPlayingItself();
    this.#clock.setPace(shown !== table ? 'frames' : isPaced ? 'slow' : 'off');
  }

  #draw(news: readonly TableEvent[], isFresh: boolean): void {
    if (isFresh) {
      this.#seat(this.#autopilot?.strategy);
      this.#isAuto = this.#settings.autoplay;
    }
    const scene = this.#scene();
    const { undo, clear, repeat } = this.#moves(scene);
    this.#view.setFaults([...this.#faults, ...this.#strategyFault], this.#isPlayable);
    this.#view.controls.draw(scene, this.#tool ?? this.#chip, {
      undo: undo.length > 0,
      clear: clear.length > 0,
      repeat: repeat.length > 0,
      auto: this.#autopilot && this.#isAuto,
    });
    const speed = this.#isMoving() && !isFresh ? this.#settings.speed : 0;
    this.#view.draw(scene, news, speed, this.#isPlayingItself());
    this.#adapt();
  }
}
