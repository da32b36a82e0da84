// What to type? A bounded search: each run tries the next guess at the last question that is in doubt.
import { stemOf, type Asked } from '../dialogue.js';
import { choicesIn } from '../guesses.js';
import { lastGap, type Override, type Play } from '../play.js';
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

/** All its runs. The last one is the find, if there is one. */
export async function search(solution: Solution, search: Search): Promise<[Play, ...Play[]]> {
  const skipped = new Map<string, number>();
  const plays: Play[] = [];
  for (;;) {
    const guessed = new Map<number, { index: number; left: number }>();
    const play = await solution.play(
      { ...search.script, isOdd: true },
      (asked, before, session) => {
        const others = before.filter((other) => stemOf(other) !== stemOf(asked));
        const guesses = search.guesses(asked, others, session);
        // A question that comes again before any roll has refused the last guess.
        const index = (skipped.get(stemOf(asked)) ?? 0) + before.length - others.length;
        if (guesses) guessed.set(asked.step, { index, left: guesses.length - index - 1 });
        return guesses ? (guesses[index] ?? null) : undefined;
      },
    );
    plays.push(play);
    const hangs = plays.filter(({ ending }) => ending.type === 'hung').length;
    const isHopeless = hangs >= MOST_HANGS || play.ending.type === 'unsupported';
    const gap = play.sessions[1] ? (play.sessions[0].turns.at(-1)?.asked ?? []) : lastGap(play);
    const isLast = (asked: Asked) =>
      gap.findLast((other) => stemOf(other) === stemOf(asked)) === asked;
    const doubts = gap.filter((asked) => guessed.has(asked.step) && isLast(asked));
    const next = doubts.findLast(({ step }) => (guessed.get(step)?.left ?? 0) > 0);
    if (search.isFound(play) || !next || isHopeless || plays.length >= search.mostRuns)
      return plays as [Play];
    for (const later of doubts.slice(doubts.indexOf(next))) skipped.delete(stemOf(later));
    skipped.set(stemOf(next), (guessed.get(next.step)?.index ?? 0) + 1);
  }
}

/** What is thrown at an answer that a program cannot read. */
const UNREADABLE =
  /ValueError|KeyError|IndexError|SyntaxError|InputMismatch|NumberFormat|IndexOutOfBounds|IllegalArgument|invalid_argument|out_of_range/;

/** Of a search that found nothing, a run that crashed for a reason that no other answer would mend. */
export function ownCrashIn(plays: readonly Play[]): Play | undefined {
  const isOffered = (asked: Asked) => choicesIn(asked.prompt).includes(asked.answer ?? '');
  const [first] = plays.filter((play) => {
    const { ending } = play;
    const last = lastGap(play).at(-1);
    if (ending.type !== 'crashed')
      return !last && ending.type !== 'unsupported' && 'message' in ending;
    const isCertain = plays.every((other) => other.ending.type === 'crashed');
    return !last || ((isCertain || isOffered(last)) && !UNREADABLE.test(ending.message));
  });
  return first;
}
