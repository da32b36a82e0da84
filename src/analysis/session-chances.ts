import { readConfig, stopReason } from '../core/config.js';
import type { Config, ConfigInput, StopReason } from '../core/config.js';
import { CrapsError } from '../core/errors.js';
import { refuseOptions } from '../core/options.js';
import { mapValues } from '../stats/map-values.js';
import { NEGLIGIBLE, passLineChances } from './pass-line.js';

/** What to expect of a session, worked out and not simulated. */
export interface SessionChances {
  /** The chance that it ends for each reason. They add up to 1. */
  readonly chances: Readonly<Record<StopReason, number>>;
  /** The mean number of games. */
  readonly expectedGames: number;
  /** The mean balance at the end. */
  readonly expectedBalance: number;
}

/** The most that `maxGames` times the number of balances within reach may come to. */
const MAX_WORK = 1_000_000_000;

/** The chances of one game. `tilt` is ln(lose / win). */
interface Game {
  readonly win: number;
  readonly lose: number;
  readonly edge: number;
  readonly tilt: number;
}

/** Adds up the ways that a session can end. */
class Endings {
  readonly chances = { broke: 0, target: 0, floor: 0, maxGames: 0 };
  games = 0;
  balance = 0;

  add(reason: StopReason, balance: number, chance: number): void {
    this.chances[reason] += chance;
    this.balance += chance * balance;
  }

  toChances(): SessionChances {
    // Rounding leaves the sum a hair off 1, and what is certain should be exactly 1.
    const all = Object.values(this.chances).reduce((sum, chance) => sum + chance);
    return {
      chances: mapValues(this.chances, (chance) => chance / all),
      expectedGames: this.games / all,
      expectedBalance: this.balance / all,
    };
  }
}

/**
 * The chance of each way that a session can end, with its mean length and mean final balance.
 * Without `maxGames`, it answers at once for any amounts.
 * @throws `CrapsError` `INVALID_CONFIG`, or `LIMIT_EXCEEDED` where `maxGames` times the
 * number of balances within reach is past 1,000,000,000.
 */
export function sessionChances(config: ConfigInput): SessionChances {
  refuseOptions('sessionChances', arguments, 1);
  const checked = readConfig(config);
  const { win, lose, houseEdge } = passLineChances();
  const edge = houseEdge.value;
  const game = { win: win.value, lose: lose.value, edge, tilt: Math.log1p(edge / win.value) };
  const { maxGames = Infinity } = checked.stop;
  const endings = canLast(maxGames, checked, game)
    ? followEachGame(maxGames, checked, game)
    : followToTheEnd(checked, game);
  return endings.toChances();
}

/** Chernoff's bound: lasting n games is no likelier than √((lose / win)^bets (4 win lose)^n). */
function canLast(games: number, { balance, bet }: Config, { win, lose, tilt }: Game): boolean {
  return (balance / bet) * tilt + games * Math.log(4 * win * lose) > 2 * Math.log(NEGLIGIBLE);
}

/**
 * While the full bet rides, a session is the gambler's ruin, which has a closed form. It leaves
 * that walk at the target, or at one low balance. If play goes on from there, all of it is bet,
 * and a win starts a new walk. Each such turn is less than half as likely as the last.
 */
function followToTheEnd({ balance, bet, stop }: Config, { win, lose, edge, tilt }: Game): Endings {
  const { target = Infinity, floor = 0 } = stop;
  const endings = new Endings();
  for (let chance = 1; chance >= NEGLIGIBLE;) {
    const reason = stopReason(stop, balance, 0);
    if (reason) {
      endings.add(reason, balance, chance);
      break;
    }
    if (balance < bet) {
      endings.games += chance;
      endings.add('broke', 0, chance * lose);
      chance *= win;
      balance *= 2;
      continue;
    }
    const down = Math.ceil((balance - Math.max(floor, bet - 1)) / bet);
    const up = Math.ceil((target - balance) / bet);
    // In this form, no power overflows and no small chance is lost in a difference.
    const whole = Math.expm1(-tilt * (down + up));
    const rises = (Math.exp(-tilt * up) * Math.expm1(-tilt * down)) / whole;
    const falls = Math.expm1(-tilt * up) / whole;
    if (rises > 0) endings.add('target', balance + up * bet, chance * rises);
    // Wald's identity: the mean loss in bets is the edge times the mean number of games.
    endings.games += (chance * (down * falls - (rises > 0 ? up * rises : 0))) / edge;
    chance *= falls;
    balance -= down * bet;
  }
  return endings;
}

/** Carries the chance of every balance forward, one game at a time. */
function followEachGame(maxGames: number, config: Config, { win, lose }: Game): Endings {
  const { balances, afterWin, afterLoss, reachable } = mapBalances(maxGames, config);
  const reasons = balances.map((balance) => stopReason(config.stop, balance, 0));
  const exits = reasons.flatMap((reason, state) => (reason ? [{ reason, state }] : []));
  const endings = new Endings();
  let now = new Float64Array(balances.length);
  let next = new Float64Array(balances.length);
  now[0] = 1;
  for (let game = 0, playing = 1; game < maxGames && playing > 0; game++) {
    playing = 0;
    for (let state = 0, states = reachable[game] ?? balances.length; state < states; state++) {
      const chance = now[state] as number;
      now[state] = 0;
      if (chance < NEGLIGIBLE) continue;
      playing += chance;
      (next[afterWin[state] as number] as number) += chance * win;
      (next[afterLoss[state] as number] as number) += chance * lose;
    }
    endings.games += playing;
    for (const { reason, state } of exits) {
      endings.add(reason, balances[state] as number, next[state] as number);
      next[state] = 0;
    }
    [now, next] = [next, now];
  }
  now.forEach((chance, state) => {
    endings.add('maxGames', balances[state] as number, chance);
  });
  return endings;
}

/** Numbers the balances in the order they come within reach: `reachable[n]` of them in n games. */
function mapBalances(maxGames: number, { balance: start, bet, stop }: Config) {
  const balances = [start];
  const states = new Map([[start, 0]]);
  const stateOf = (balance: number): number => {
    if (!states.has(balance)) states.set(balance, balances.push(balance) - 1);
    if (balances.length * maxGames > MAX_WORK) throw tooMuchWork(maxGames);
    return states.get(balance) as number;
  };
  const afterWin: number[] = [];
  const afterLoss: number[] = [];
  const reachable: number[] = [];
  while (reachable.length < maxGames && afterWin.length < balances.length) {
    reachable.push(balances.length);
    for (const balance of balances.slice(afterWin.length)) {
      const stake = stopReason(stop, balance, 0) ? 0 : Math.min(bet, balance);
      afterWin.push(stateOf(balance + stake));
      afterLoss.push(stateOf(balance - stake));
    }
  }
  return {
    balances,
    afterWin: Int32Array.from(afterWin),
    afterLoss: Int32Array.from(afterLoss),
    reachable,
  };
}

function tooMuchWork(maxGames: number): CrapsError {
  return new CrapsError(
    'LIMIT_EXCEEDED',
    `config.stop.maxGames of ${maxGames} is too many games to work out exactly: the games times ` +
      `the balances within reach must be at most ${MAX_WORK}. ` +
      'Estimate the chances from a batch, with playSessions or "simcraps batch"',
  );
}
