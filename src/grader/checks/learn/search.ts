// What to type? A bounded search: each run tries the next guess at one question, the latest first.
import { stemOf, type Asked } from '../dialogue.js';
import { choicesIn } from '../guesses.js';
import { gapOf, lastGap, type Override, type Play } from '../play.js';
import type { Script } from '../script.js';
import type { Solution } from '../solution.js';

export interface Search {
  readonly script: Script;
  /** What to try at a question, in order. Null for one whose usual answer will do. */
  guesses(...read: Parameters<Override>): readonly string[] | null;
  isFound(play: Play): boolean;
  readonly mostRuns: number;
}

/** Each costs the whole time limit. */
const MOST_HANGS = 3;

/** How many guesses to pass over at each question, and how far that is from the first try. */
interface Attempt {
  readonly skipped: Readonly<Record<string, number>>;
  readonly cost: number;
}

/** All its runs. The last one is the find, if there is one. */
export async function search(solution: Solution, search: Search): Promise<[Play, ...Play[]]> {
  const attempts: Attempt[] = [{ skipped: {}, cost: 0 }];
  const seen = new Set<string>();
  const plays: Play[] = [];
  for (let attempt; plays.length < search.mostRuns && (attempt = attempts.shift());) {
    const { skipped, cost } = attempt;
    const untried = new Map<number, number>();
    const play = await solution.play(
      { ...search.script, isOdd: true },
      (asked, before, session) => {
        const others = before.filter((other) => stemOf(other) !== stemOf(asked));
        const guesses = search.guesses(asked, others, session);
        if (!guesses) return undefined;
        // A question that comes again before any roll has refused the last guess.
        const index = (skipped[stemOf(asked)] ?? 0) + before.length - others.length;
        if (index + 1 < guesses.length) untried.set(asked.step, index + 1);
        return guesses[index] ?? null;
      },
    );
    plays.push(play);
    const hangs = plays.filter(({ ending }) => ending.type === 'hung').length;
    if (search.isFound(play) || hangs >= MOST_HANGS || play.ending.type === 'unsupported') break;

    const gap = [...gapOf(play), ...(play.replays[0]?.opening ?? [])];
    const doubts = [...new Map(gap.map((asked) => [stemOf(asked), asked]))].filter(([, { step }]) =>
      untried.has(step),
    );
    for (const [back, [stem, { step }]] of doubts.reverse().entries()) {
      const more = { ...skipped, [stem]: untried.get(step) ?? 0 };
      const key = String(Object.entries(more).sort());
      if (!seen.has(key)) attempts.push({ skipped: more, cost: cost + (back === 0 ? 1 : 3) });
      seen.add(key);
    }
    attempts.sort((a, b) => a.cost - b.cost);
  }
  return plays as [Play];
}

/** What is thrown at an answer that a program cannot read. */
const UNREADABLE =
  /ValueError|KeyError|IndexError|SyntaxError|InputMismatch|NumberFormat|IndexOutOfBounds|IllegalArgument|invalid_argument|out_of_range/;

/** Of a search that found nothing, a run that crashed for a reason that no other answer would mend. */
export function ownCrashIn(plays: readonly Play[]): Play | undefined {
  const isOffered = (asked: Asked) =>
    asked.answer?.length === 1 && choicesIn(asked.prompt).includes(asked.answer);
  const isCertain = plays.every(({ ending, rolls }) => ending.type === 'crashed' && rolls === 0);
  return plays.find((play) => {
    const { ending } = play;
    const last = lastGap(play).at(-1);
    if (ending.type !== 'crashed')
      return !last && ending.type !== 'unsupported' && 'message' in ending;
    return !last || ((isCertain || isOffered(last)) && !UNREADABLE.test(ending.message));
  });
}
