// Says where a program is stuck, since a limit that it went over tells its author little.
import { has } from '../../transcript/read/tokens.js';
import type { Ending, Run, Step } from '../program.js';
import { SETTINGS, type Asked, type Played } from './play/played.js';
import { shapeOf, tokenize } from './read/text.js';
import type { Trial } from './trial.js';

const ROUNDS_SHOWN = 3;
/** No program prints one line this often between two rolls on purpose. */
const MANY_ROUNDS = 100;
const LONGEST_QUOTE = 80;

export const isEndless = ({ type }: Ending) => type === 'hung' || type === 'flooded';

/** The line that a flood repeats, and its output up to the first few rounds of that. */
function loopIn({ steps, ending }: Run): { line: string; start: string } | null {
  const last = steps.at(-1);
  if (ending.type !== 'flooded' || last?.type !== 'output') return null;
  const lines = last.text.split('\n');
  const places = new Map<string, number[]>();
  for (const [at, line] of lines.entries()) {
    const shape = shapeOf(line);
    if (shape === '') continue;
    const seen = places.get(shape) ?? [];
    places.set(shape, seen);
    if (seen.push(at) < MANY_ROUNDS) continue;
    return {
      line: (lines[seen[0] as number] as string).trim(),
      start: lines.slice(0, seen[ROUNDS_SHOWN]).join('\n'),
    };
  }
  return null;
}

/** The steps of a run, with only the first rounds of a loop that floods. */
export function stepsToShow(run: Run): readonly Step[] {
  const loop = loopIn(run);
  if (!loop) return run.steps;
  return run.steps.with(-1, { type: 'output', text: `${loop.start}\n[and so on, without end]\n` });
}

/** What a program that hung or flooded was doing. `limit` is the sentence of its ending. */
export function describeEndless(trial: Trial, limit: string): string {
  const line = loopIn(trial)?.line;
  const quote = line && line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
  const what = quote ? `A loop never ends: it prints "${quote}" over and over.` : limit;
  return `${what} ${placeIn(trial)}`.trimEnd();
}

/**
 * What a program does that takes answer after answer and gets no further, or null if it may only
 * want an answer that the grader does not know.
 */
export function describeEndlessRead({ asked, draws, hasPlayed }: Played): string | null {
  const last = asked.at(-1);
  // A bet that is refused is the fault of its own check.
  if (last?.answer !== null || last.topic === 'bet' || draws > 0 || hasPlayed) return null;
  if (asked.every(({ prompt }) => prompt.kind === 'name' && !prompt.refuses))
    return 'It asks for the name over and over, and never plays.';
  return last.prompt.line === '' && !asked.some(isOpenQuestion)
    ? 'It goes on reading, and neither asks nor plays: read one line for each answer, not all of the input.'
    : null;
}

/** Neither a setting, whose answer is known to be good, nor a banner. */
function isOpenQuestion({ prompt: { kind, line } }: Asked): boolean {
  if (kind === 'unknown') return /[?:>]\W*$/.test(line) || has(tokenize(line), 'ask');
  return !SETTINGS.some((setting) => setting === kind);
}

function placeIn({ steps, sessions }: Trial): string {
  const last = steps.findLast(({ type }) => type !== 'output');
  if (last?.type === 'answer')
    return `It gets no further after "${last.text}" is typed: a loop that checks an answer must read a new one each time round.`;
  const game = sessions.at(-1)?.games.at(-1);
  const [first, ...later] = game?.turns ?? [];
  if (!game || !first) return '';
  if (game.outcome || game.told)
    return `It gets no further after the roll of ${(later.at(-1) ?? first).total} that ends a game.`;
  const roll = later.length > 0 ? `a roll of ${later.at(-1)?.total}` : 'no other roll';
  return `It gets no further after a first roll of ${first.total} and ${roll}: the loop for the point must roll again each time round, and stop at the point or a 7.`;
}
