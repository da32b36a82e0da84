import type { LiveSession } from './live-session.js';
import { Swing, Effect, type Tables } from './tables.js';

/** A stretch ends with the draw that brings it to this many games, so their wins fit in 30 bits. */
export const STRETCH_GAMES = 27;

/**
 * Plays a stretch of games four rolls at a time, with one bit for each game, and then counts them
 * all at once. Where a stop rule or a short bet would fall within the stretch, it changes nothing
 * and returns false.
 */
export type PlayStretch = (live: LiveSession) => boolean;

/** Call it once: the compiler takes the tables of a function's only closure for constants. */
export function stretchPlayer({ ofDraw, firstPairs, secondPairs, swings }: Tables): PlayStretch {
  return (live) => {
    const { metrics, dice, bet, balance } = live;
    if (balance < bet || metrics.gamesPlayed + STRETCH_GAMES >= live.maxGames) return false;

    // Every `| 0` here lets the compiler keep a value in a register, unchecked.
    let high0 = (dice[0] as number) | 0;
    let low0 = (dice[1] as number) | 0;
    let high1 = (dice[2] as number) | 0;
    let low1 = (dice[3] as number) | 0;
    let phase = live.phase | 0;
    let rollCount = live.rollCount | 0;
    let maxRolls = metrics.maxRolls | 0;
    let draws = 0;
    let wins = 0;
    let counts = 0;
    do {
      // `drawRolls` and its generator, xoroshiro128+, written out.
      const output = (low0 + low1) >>> 2;
      const high = high0 ^ high1;
      const low = low0 ^ low1;
      const nextLow = (low0 << 24) ^ (high0 >>> 8) ^ low ^ (low << 16);
      high0 = (high0 << 24) ^ (low0 >>> 8) ^ high ^ ((high << 16) | (low >>> 16));
      low0 = nextLow;
      high1 = (low << 5) ^ (high >>> 27);
      low1 = (high << 5) ^ (low >>> 27);
      if (output >= 639 * 1296 * 1296) continue;

      const upper = (output / 1296) >>> 0;
      const first = firstPairs[output - 1296 * upper] as number;
      const second = secondPairs[upper - 1296 * ((upper / 1296) >>> 0)] as number;
      const effect = ofDraw[((first + second) << 3) | phase] as number;
      phase = effect & 7;
      rollCount = (rollCount + ((effect >> Effect.Head) & 7)) | 0;
      if (rollCount > maxRolls) maxRolls = rollCount;
      rollCount = (rollCount & (effect >> Effect.Undecided)) | ((effect >> Effect.Tail) & 3);
      // A shift looks only at the low 5 bits, which count the games.
      wins |= ((effect >> Effect.Wins) & 15) << counts;
      counts = (counts + (effect >> Effect.Games)) | 0;
      draws = (draws + 1) | 0;
    } while ((counts & 31) < STRETCH_GAMES);

    const games = counts & 31;
    let net = 0;
    let deepest = 0;
    // The highest point, above 5 bits that count the games down, so that the first wins a tie.
    let peak = 31;
    for (let played = 0; played < games; played += 8) {
      const rest = (wins | (1 << games)) >> played;
      const swing = swings[played < 24 ? (rest & 255) | 256 : rest] as number;
      const highest = net + byteAt(swing, Swing.Highest);
      peak = greater(peak, (highest << 5) | (31 - played - byteAt(swing, Swing.HighestAt)));
      deepest = greater(deepest, 0 - net - byteAt(swing, Swing.Lowest));
      net += byteAt(swing, Swing.Net);
    }

    const least = balance - deepest * bet;
    const most = balance + (peak >> 5) * bet;
    if (least < bet || least <= live.floor || most >= live.target) return false;
    if (metrics.gamesPlayed + games >= live.maxGames) return false;
    // A game that follows another within one draw was not measured. It has 3 rolls at most.
    if (maxRolls < 3) return false;

    live.balance = balance + net * bet;
    live.dice = [high0, low0, high1, low1];
    live.phase = phase;
    live.rollCount = rollCount;
    if (most > metrics.maxBalance) {
      metrics.maxBalance = most;
      metrics.maxBalanceGame = metrics.gamesPlayed + 31 - (peak & 31);
    }
    metrics.gamesPlayed += games;
    metrics.gamesWon += (games + net) >> 1;
    metrics.gamesLost += (games - net) >> 1;
    metrics.naturals += (counts >> (Effect.Naturals - Effect.Games)) & 31;
    metrics.craps += (counts >> (Effect.Craps - Effect.Games)) & 31;
    metrics.totalRolls += 4 * draws;
    metrics.maxRolls = maxRolls;
    const losses = wins ^ ((1 << games) - 1);
    metrics.maxWinStreak = longestStreak(wins, metrics.winStreak, metrics.maxWinStreak);
    metrics.maxLossStreak = longestStreak(losses, metrics.lossStreak, metrics.maxLossStreak);
    metrics.winStreak = lastStreak(wins, games, metrics.winStreak);
    metrics.lossStreak = lastStreak(losses, games, metrics.lossStreak);
    return true;
  };
}

/** `Math.max` without its branch, which the dice would have mispredicted half the time. */
function greater(a: number, b: number): number {
  return a + ((b - a) & ((a - b) >> 31));
}

function byteAt(word: number, bit: number): number {
  return (word << (24 - bit)) >> 24;
}

/** The longest run of set bits, if it beats `record`. The lowest bits go on from `streak`. */
function longestStreak(bits: number, streak: number, record: number): number {
  const first = streak + 32 - Math.clz32(bits & ~(bits + 1));
  if (first > record) record = first;
  // Take `record` bits off every run, in steps that double.
  for (let taken = 0; taken < record; taken = 2 * taken + 1) {
    bits &= bits >> Math.min(taken + 1, record - taken);
  }
  for (; bits !== 0; record++) bits &= bits >> 1;
  return record;
}

/** The run of set bits that `games` bits end on. If that is all of them, it adds to `streak`. */
function lastStreak(bits: number, games: number, streak: number): number {
  const last = Math.clz32(~(bits << (32 - games)));
  return last === games ? streak + last : last;
}
