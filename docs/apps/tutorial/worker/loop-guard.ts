// The page can end a worker that hangs, but cannot say where it hung, and a loop that fills an
// array may take the whole tab down first. So each loop of the reader's counts its turns.
import { lineOf, LOOPS, type Tree } from './tree.ts';

export const MOST_TURNS = 200_000;

export class EndlessLoop extends Error {
  constructor(readonly line: number) {
    super(`The loop on line ${line} does not end`);
  }
}

let turns: number[] = [];

/** Each call of the reader's code starts the count again. */
export function resetTurns(): void {
  turns = [];
}

export function $turn(line: number): void {
  turns[line] = (turns[line] ?? 0) + 1;
  if (turns[line] > MOST_TURNS) throw new EndlessLoop(line);
}

/** The same code on the same lines, with `$turn(line)` at the head of each loop's body. */
export function guardLoops({ code, all }: Tree): string {
  return all(...LOOPS)
    .flatMap((loop) => [
      { at: loop.body.start, text: `{$turn(${lineOf(loop)});` },
      { at: loop.body.end, text: '}' },
    ])
    .sort((a, b) => b.at - a.at)
    .reduce((guarded, { at, text }) => guarded.slice(0, at) + text + guarded.slice(at), code);
}
