export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** Where the line starts in the whole text. */
  readonly offset: number;
}

/** The lines that are not empty, one at a time, whether they end in LF, CRLF or CR. */
export function* linesOf(text: string): Generator<Line> {
  const content = /[^\r\n]+/g;
  let number = 1;
  let end = 0;
  for (let match = content.exec(text); match; match = content.exec(text)) {
    number += countLineEnds(text, end, match.index);
    end = content.lastIndex;
    yield { number, text: match[0], offset: match.index };
  }
}

/** The number of the line that holds a position, from 1. */
export function lineAt(text: string, position: number): number {
  return 1 + countLineEnds(text, 0, position);
}

const LF = 10;
const CR = 13;

export function countLineEnds(text: string, from: number, to: number): number {
  let count = 0;
  for (let index = from; index < to; index++) {
    const code = text.charCodeAt(index);
    if (code === LF || (code === CR && text.charCodeAt(index + 1) !== LF)) count++;
  }
  return count;
}
