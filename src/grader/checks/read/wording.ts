// Learns a program's own wording from a long run, by what it prints after which rolls.
import type { Total } from '../../../core/roll.js';
import { decide, isWin, POINTS, type Decision, type Outcome } from '../../../core/rules.js';
import { isHeading, looksLikeStatistic } from '../../../transcript/read/statistics.js';
import { has } from '../../../transcript/read/tokens.js';
import { BET } from '../script.js';
import { numbersOf, sentencesIn, shapeOf, statementsIn, tokenize } from './text.js';

/** A roll, and what was printed from then until the next. */
export interface Turn {
  readonly total: number;
  readonly text: string;
}

/** All of these hold the shapes of sentences. */
export interface Wording {
  /** All that are printed during play. */
  readonly play: ReadonlySet<string>;
  /** Advice and running scores, which speak of winning but tell no result. */
  readonly noise: ReadonlySet<string>;
  /** Those that come whoever wins, such as the roll and "Play again?". */
  readonly routine: ReadonlySet<string>;
  /** Those that follow only the end of a game. */
  readonly endings: ReadonlySet<string>;
  /** Results in words that the vocabulary lacks, and whether each is a win. */
  readonly results: ReadonlyMap<string, boolean>;
  /** Those that announce the bet, and which of their numbers it is. */
  readonly bets: ReadonlyMap<string, number>;
  /** Whether results can be read as play goes on. */
  readonly isLegible: boolean;
  /** How many of the two results, a win and a loss, were read. */
  readonly sides: number;
}

/** How a program says that a game ended. */
export interface Told {
  readonly won: boolean;
  readonly named: Outcome | null;
  /** The index of the sentence. */
  readonly at: number;
}

type Event = 'won' | 'lost' | 'pointSet' | 'noDecision';
type Tally = Record<Event, number>;

const MOSTLY = 0.8;
const ENOUGH = 4;

export const isOutcome = (decision: Decision): decision is Outcome =>
  decision !== 'pointSet' && decision !== 'noDecision';

/** `lead` is what came between the questions and the first roll. */
export function learnWording(runs: readonly (readonly Turn[])[], lead: string): Wording {
  const { all, byShape, inPlay } = tally(runs);
  const shapes = (test: (seen: Tally, shape: string) => boolean) =>
    [...byShape].filter(([shape, seen]) => test(seen, shape)).map(([shape]) => shape);
  const follows = (seen: Tally, event: Event) => seen[event] >= Math.max(1, MOSTLY * all[event]);
  const count = (seen: Tally) => seen.won + seen.lost + seen.pointSet + seen.noDecision;

  const noise = new Set(
    shapes((seen, shape) => {
      const isAdvice = follows(seen, 'pointSet') || follows(seen, 'noDecision');
      if (!shape.includes('#')) return isAdvice && seen.won + seen.lost === 0;
      return isAdvice || (follows(seen, 'won') && follows(seen, 'lost'));
    }),
  );
  const routine = shapes(
    (seen, shape) =>
      follows(seen, 'noDecision') ||
      (!shape.includes('#') && follows(seen, 'won') && follows(seen, 'lost')),
  );
  const endings = shapes(
    (seen) =>
      count(seen) >= ENOUGH &&
      seen.won + seen.lost >= MOSTLY * count(seen) &&
      !follows(seen, 'pointSet'),
  );
  const told = runs.flat().map(({ text }) => readTold(text, { noise, results: new Map() }));
  const learnt = (side: 'won' | 'lost') =>
    told.some((result) => result?.won === (side === 'won'))
      ? []
      : shapes((seen) => seen[side] >= Math.max(ENOUGH, all[side] / 5, MOSTLY * count(seen))).map(
          (shape) => [shape, side === 'won'] as const,
        );
  const results = new Map([...learnt('won'), ...learnt('lost')]);
  const bets = sentencesIn(lead).flatMap((sentence) => {
    const [shape, slot] = [shapeOf(sentence), numbersOf(sentence).indexOf(BET)];
    const seen = byShape.get(shape);
    // No bet follows the loss that ends a session.
    const isRegular =
      seen &&
      seen.lost >= Math.max(1, MOSTLY * (all.lost - runs.length)) &&
      !/original|initial|chosen|base|usual/.test(shape);
    return slot >= 0 && isRegular ? [[shape, slot] as const] : [];
  });
  const sides = new Set([...results.values(), ...told.flatMap((result) => result?.won ?? [])]).size;
  return {
    play: inPlay,
    noise,
    routine: new Set(routine),
    endings: new Set(endings),
    results,
    bets: new Map(bets),
    isLegible: sides > 0,
    sides,
  };
}

function tally(runs: readonly (readonly Turn[])[]) {
  const none = (): Tally => ({ won: 0, lost: 0, pointSet: 0, noDecision: 0 });
  const all = none();
  const byShape = new Map<string, Tally>();
  const inPlay = new Set<string>();
  for (const turns of runs) {
    let point: Total | null = null;
    for (const [at, { total, text }] of turns.entries()) {
      const decision = decide(POINTS, point, total as Total);
      if (decision !== 'noDecision') point = decision === 'pointSet' ? (total as Total) : null;
      const event = isOutcome(decision) ? (isWin(decision) ? 'won' : 'lost') : decision;
      all[event]++;
      for (const shape of new Set(sentencesIn(text).map(shapeOf))) {
        const seen = byShape.get(shape) ?? none();
        byShape.set(shape, { ...seen, [event]: seen[event] + 1 });
        // The statistics may follow the last roll.
        if (at < turns.length - 1) inPlay.add(shape);
      }
    }
  }
  return { all, byShape, inPlay };
}

/** The result that a turn tells, if any. "You win" counts for more than a cry such as "Craps!". */
export function readTold(text: string, wording: Pick<Wording, 'noise' | 'results'>): Told | null {
  let [said, cried]: (Told | undefined)[] = [];
  let statistics = 0;
  for (const [at, sentence] of sentencesIn(text).entries()) {
    const [shape, tokens] = [shapeOf(sentence), tokenize(sentence)];
    if (isHeading(tokens) && (said ?? cried)) break;
    const learnt = wording.results.get(shape);
    if (learnt !== undefined) said ??= { won: learnt, named: null, at };
    if (wording.noise.has(shape) || sentence.endsWith('?')) continue;
    if (looksLikeStatistic(tokens) || has(tokens, 'games', 'max', 'streak')) {
      // After the last game, "You rolled 3 naturals" is one more statistic.
      if (has(tokens, 'number') && ++statistics > 1) break;
      continue;
    }
    const isMixed = has(tokens, 'win') && has(tokens, 'lose') && !has(tokens, 'house');
    if (isMixed || has(tokens, 'aside')) continue;
    const [result] = statementsIn([sentence], 'result');
    if (!result) continue;
    const { won, outcome } = result;
    if (!has(tokens, 'win', 'lose')) {
      // After the result, "CRAPS" is the title of the next game.
      if (!said) cried ??= { won, named: outcome, at };
      continue;
    }
    // "You win at craps" names the game, and "You win a point" a score.
    const isName =
      outcome === 'pointMade' ? /(the|your) point/i.test(sentence) : outcome !== 'craps' || !won;
    said ??= { won, named: isName ? outcome : null, at };
  }
  return said ? { ...said, named: cried?.named ?? said.named } : (cried ?? null);
}
