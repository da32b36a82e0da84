// How each bet of a stage is pressed, regressed or moved along its ladder.
import { MAX_AMOUNT } from '../../core/money.js';
import { WITH_WINNINGS } from '../../table/call/amounts.js';
import { limitsOf, toBet } from '../../table/spot.js';
import { stepOf } from '../../table/winnings.js';
import type { BetProgress } from '../parts.js';
import { withinLimits } from '../wanted-bets.js';
import { isChange, isForAll, isRaise, isStep, targetOf, type Stage } from './moves.js';
import { chipsOf, quantityIn, type Purse, type StageBet } from './stage.js';
import type { Move, StageMove } from './types.js';

const AS_WRITTEN: BetProgress = { amount: 0, rung: 0, win: 0, loss: 0 };

/** What the last roll did to a bet. `gain` includes its odds, and `won` does not. */
export interface Decision {
  readonly gain: number;
  readonly won?: { readonly stake: number; readonly winnings: number } | undefined;
}

/** The bets of a stage, as one roll changes them. */
export class Changes {
  readonly bets: BetProgress[];
  /** The first move of the stage that has come up. */
  move: StageMove | undefined;

  constructor(
    private readonly stage: Stage,
    known: readonly BetProgress[] | undefined,
    private readonly purse: Purse,
  ) {
    this.bets = stage.bets.map((_, at) => known?.[at] ?? AS_WRITTEN);
  }

  /** A move of the stage, or a change of all its bets. */
  make(move: Move | undefined): void {
    if (move === undefined || move === 'stay') return;
    if (!isChange(move)) this.move ??= move;
    else for (const at of this.bets.keys()) this.change(at, move);
  }

  /** A plain move follows what the bets gained all told, and any other each bet's own decision. */
  decide(gain: number, decisionOn: (bet: StageBet) => Decision): void {
    for (const [side, sign] of [['win', 1] as const, ['loss', -1] as const]) {
      const given = this.stage.moves[side];
      if (given === undefined) continue;
      if (typeof given === 'string' && !isChange(given) && !isStep(given, this.stage)) {
        if (gain * sign > 0) this.make(given);
        continue;
      }
      const list = typeof given === 'string' ? [given] : given;
      this.stage.bets.forEach((bet, at) => {
        const own = decisionOn(bet);
        const decision = list.some(isForAll) ? { gain, won: own.won } : own;
        if (decision.gain * sign <= 0) return;
        const place = this.at(at)[side];
        const move = list[place] as Move;
        if (isChange(move) || isStep(move, this.stage)) this.change(at, move, decision);
        else this.make(move);
        // A bet that its cap has regressed starts its lists again too.
        if (isRaise(move) && this.at(at) === AS_WRITTEN) return;
        const next = list[place + 1] === 'repeat' ? 0 : Math.min(place + 1, list.length - 1);
        this.bets[at] = { ...this.at(at), [side]: next };
      });
    }
  }

  /** The amount of the highest raised bet, or 0. */
  get highest(): number {
    return Math.max(0, ...this.bets.map(({ amount }) => amount));
  }

  /** No raised bet stays above `most`. */
  cutTo(most: number): void {
    this.bets.forEach(({ amount }, at) => {
      if (amount > most) this.setAmount(at, most);
    });
  }

  private at(at: number): BetProgress {
    return this.bets[at] as BetProgress;
  }

  private change(at: number, move: Move, { won }: Partial<Decision> = {}): void {
    const bet = this.stage.bets[at] as StageBet;
    if (/^regress( all)?$/.test(move)) this.bets[at] = AS_WRITTEN;
    else if (!isChange(move)) this.climb(at, move, bet);
    else if (move !== 'collect' && bet.count > 0) this.press(at, move, bet, won);
  }

  private climb(at: number, move: StageMove, { ladder }: StageBet): void {
    if (!ladder) return;
    const { rung } = this.at(at);
    const target = targetOf(rung, move);
    this.bets[at] = { ...this.at(at), rung: Math.min(target, ladder.length - 1) };
    if (target >= ladder.length) this.meetCap(at);
  }

  private press(at: number, move: Move, bet: StageBet, won: Decision['won']): void {
    const { spot } = bet;
    const { rules } = this.purse;
    const { settings } = this.stage;
    const step = stepOf(spot, rules);
    const chips = (amount: number | string) =>
      chipsOf(quantityIn(amount, settings), spot, this.purse);
    const { max } = limitsOf(spot, rules);
    const cap = step * Math.floor(chips(settings['max bet'] ?? `$${MAX_AMOUNT}`) / step);
    // The house's maximum holds a bet where it is, so that it has no further positions.
    const asked = toBet(spot, this.at(at).amount || chipsOf(bet, spot, this.purse));
    const now = withinLimits(asked, { min: 0, max }, rules);
    const [by] = /[$\d].*/.exec(move) ?? [];
    const grow = WITH_WINNINGS[move];
    if (move.startsWith('regress')) this.setAmount(at, now - chips(by ?? 0));
    else if (now >= cap) {
      if (!isRaise(this.stage.moves.atTheCap ?? '')) this.meetCap(at);
    } else if (!grow) this.setAmount(at, Math.min(now + (by ? chips(by) : now), cap));
    else if (won) this.setAmount(at, Math.min(grow(won.stake, won.winnings, step), cap));
  }

  private meetCap(at: number): void {
    const move = this.stage.moves.atTheCap;
    if (move && isChange(move) && !isForAll(move)) this.change(at, move);
    else this.make(move);
  }

  /** No change takes a bet below its written amount. */
  private setAmount(at: number, amount: number): void {
    const bet = this.stage.bets[at] as StageBet;
    const written = chipsOf(bet, bet.spot, this.purse);
    this.bets[at] = { ...this.at(at), amount: amount > written ? amount : 0 };
  }
}
