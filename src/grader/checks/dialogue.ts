// What is known of a program's questions. A question is known by its shape, not by what it says.
import { linesIn, shapeOf } from './screen.js';

/** `games` is how many to play. `closing` comes after a session, and one of those is the `replay`. */
export type Role = 'name' | 'money' | 'bet' | 'games' | 'closing' | 'replay';

/** One read of a line. */
export interface Asked {
  readonly key: string;
  /** All that was printed since the last answer or die. A silent read keeps the one before. */
  readonly prompt: string;
  readonly step: number;
  readonly role: Role | undefined;
  /** Null if the run was stopped here. */
  readonly answer: string | null;
}

export interface Question {
  /** What leads to dice. If it is asked several times before the first roll, each in turn. */
  answers: string[];
  role?: Role;
}

const MOST_SILENT = '+++';

/** The same for a question and for the silent reads that follow it. */
export const stemOf = ({ key }: Pick<Asked, 'key'>) => key.replace(/\++$/, '');

/** The shape of the last line that has a word. Reads with no such line count on from the one before. */
export function keyOf(prompt: string, before: Asked | undefined, name: string): string {
  const lines = linesIn(prompt.replace(new RegExp(`\\b${name}\\b`, 'gi'), ''));
  const shape = lines.map(shapeOf).findLast(Boolean);
  // A reader of words passes over an empty line, and waits at the same question.
  const isSame = before && (before.answer === '' || before.key.endsWith(MOST_SILENT));
  return shape ?? (isSame ? before.key : `${before?.key ?? ''}+`);
}

export class Dialogue extends Map<string, Question> {
  asks(role: Role): boolean {
    return [...this.values()].some((question) => question.role === role);
  }

  answerFor(role: Role): string | undefined {
    return [...this.values()].findLast((question) => question.role === role)?.answers.at(-1);
  }

  /** Keeps the answers that led from one roll, or from the start, to the next roll. */
  learn(gap: readonly Asked[]): void {
    for (const { key } of gap) {
      // A question that comes straight back has refused its answer.
      const kept = gap.filter((asked, at) => asked.key === key && gap[at + 1]?.key !== key);
      const answers = kept.flatMap(({ answer }) => answer ?? []);
      if (!this.has(key)) this.set(key, { answers });
    }
  }
}
