// Who won, by the lines that differ between a first 7 and a first 2. No word of them is read.
import { sumOf, type Roll } from '../../../core/roll.js';
import { linesIn, numbersIn } from '../screen.js';

/** What was printed after one roll. */
interface Said {
  readonly text: string;
}

/** Every part of a line, without its numbers. */
function partsOf({ text }: Said): string[] {
  const parts = linesIn(text).flatMap((line) => line.split(/(?<=\p{L}\S*)[.,!?:;！，。]+/u));
  return parts.map((part) => part.toLowerCase().replace(/[\d\s$.,-]+/g, '')).filter(Boolean);
}

/** Without pictures of dice, which differ from roll to roll. */
const sentencesOf = (said: Said) =>
  partsOf(said)
    .map((part) => part.replace(/[^\p{L}\p{Emoji_Presentation}]/gu, ''))
    .filter((part) => new Set(part).size > 1 || /[^a-z]/.test(part));

export class Results {
  private readonly wins: Said[] = [];
  private readonly losses: Said[] = [];

  /** `neutral` are rolls that decided nothing. */
  constructor(private readonly neutral: Said[]) {}

  /** `won` is null for another roll that decided nothing. */
  learn(said: Said, won: boolean | null): void {
    (won === null ? this.neutral : won ? this.wins : this.losses).push(said);
  }

  /** Whether a win prints anything that a loss does not, or the reverse. */
  get differ(): boolean {
    return this.marksOf(true).length + this.marksOf(false).length > 0;
  }

  /** Whether it prints what only such a result does. */
  tells(said: Said, won: boolean): boolean {
    const marks = this.marksOf(won);
    return sentencesOf(said).some((sentence) => marks.includes(sentence));
  }

  /** Whether it prints what the other result does, and nothing of its own. */
  contradicts(said: Said, won: boolean): boolean {
    const known = [...(won ? this.losses : this.wins), ...this.neutral].flatMap(sentencesOf);
    return (
      this.tells(said, !won) && sentencesOf(said).every((sentence) => known.includes(sentence))
    );
  }

  /** Whether it prints anything that a roll that decides nothing does not. */
  saysMore(said: Said): boolean {
    const usual = this.neutral.flatMap(sentencesOf);
    return sentencesOf(said).some((sentence) => !usual.includes(sentence));
  }

  /** Whether a game's last roll prints nothing, not even a number, that tells a win from a loss. */
  isMute(said: Said, game: readonly Roll[]): boolean {
    const [wins, losses] = [this.wins.flatMap(partsOf), this.losses.flatMap(partsOf)];
    const usual = [
      ...this.neutral.flatMap(partsOf),
      ...wins.filter((part) => losses.includes(part)),
    ];
    const [won, lost] = [this.wins, this.losses].map((all) => numbersIn(all[0]?.text ?? ''));
    const fixed = won?.filter((number) => lost?.includes(number)) ?? [];
    const expected = [...game.flat(), ...game.map(sumOf), game.length, ...fixed];
    return (
      partsOf(said).every((part) => usual.includes(part)) &&
      numbersIn(said.text).every((number) => expected.includes(number))
    );
  }

  /** A line that only such a result prints, for the marker to read. */
  example(won: boolean): string {
    const lines = linesIn((won ? this.wins : this.losses)[0]?.text ?? '');
    return lines.filter((text) => this.tells({ text }, won)).join(' ');
  }

  private marksOf(won: boolean): string[] {
    const [own, others] = won ? [this.wins, this.losses] : [this.losses, this.wins];
    const common = [...others, ...this.neutral].flatMap(sentencesOf);
    return own.flatMap(sentencesOf).filter((sentence) => !common.includes(sentence));
  }
}
