// Says where a program is stuck, since a limit that it went over tells its author little.
import type { Ending, Run, Step } from '../program.js';
import { shapeOf } from './read/text.js';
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
