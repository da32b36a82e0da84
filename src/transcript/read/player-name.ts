// A player may be called anything, "Rolled a 7" included, so the name is learnt and set aside.
import type { Statement } from '../statement.js';
import { isOwnQuestion } from './clean.js';
import { is, type Token } from './tokens.js';

const OWN_LINE_END = /(?:( bets \$)|'s balance: \$?)(\d{1,16})(?:\. Playing a new game\.\.\.)?$/;
const NAME_QUESTION =
  /^([^:?]{0,120}?)\b(?:user ?)?name\b(?:[^:?>]{0,30}[:?>]{1,3} ?|[ a-z]{0,12}[.!]?$)/i;
const GREETING = /^(?:hello|hi|hey|greetings|welcome(?! to\b)(?: back)?)\b,? ?([^!.,:]*)[!.,]?/i;
const LONGEST_SOUGHT_NAME = 100;

export class PlayerName {
  private name: string | null = null;
  private wasTyped = false;
  private searched = false;

  constructor(
    private readonly transcript: string,
    private readonly tokenize: (text: string) => Token[],
  ) {}

  /**
   * A bet or a balance in the assignment's words, whatever the name, with any questions that stand
   * before it on the line.
   */
  readOwnLine(text: string): { before: string; statement: Statement } | null {
    const match = OWN_LINE_END.exec(text);
    if (!match) return null;
    const head = text.slice(0, match.index);
    if (this.name === null && !this.searched) {
      // A run without a greeting names the player only here.
      this.searched = true;
      if (this.transcript.includes(`\n${head}'s balance: `)) this.name = head;
    }
    const { name } = this;
    if (name === null || (head !== name && !head.endsWith(`: ${name}`))) return null;
    return {
      before: head.slice(0, head.length - name.length),
      statement: { type: match[1] ? 'bet' : 'balance', amount: Number(match[2]) },
    };
  }

  /** What follows a question for the name, or null if the text does not start with one. */
  afterQuestion(text: string): string | null {
    const match = NAME_QUESTION.exec(text);
    if (!match) return null;
    const asks = /\b(?:enter|what|your|type|input|player)\b|^\W*$/i.test(match[1] as string);
    if (asks) this.wasTyped = false;
    return asks ? text.slice(match[0].length) : null;
  }

  /** Takes the text as the name, unless it is what the program says next: then returns false. */
  takeAnswer(text: string, nextLine: string): boolean {
    const name = text.trim();
    const goesOn = GREETING.test(name) || /[:?]|\benter\b/i.test(name);
    if (goesOn && !nextLine.endsWith(` ${name}!`)) return false;
    this.name = name;
    this.wasTyped = true;
    return true;
  }

  /** What follows a greeting, or null if the text does not start with one. */
  afterGreeting(text: string): string | null {
    if (text.startsWith('Hello ') && text.endsWith('!')) {
      const name = text.slice('Hello '.length, -1);
      if (!this.wasTyped || !name.startsWith(`${this.name}! `)) this.name = name;
      return '';
    }
    const match = GREETING.exec(this.wasTyped ? this.setAside(text) : text);
    if (!match) return null;
    if (!this.wasTyped) this.name = (match[1] as string).trim();
    return match.input.slice(match[0].length);
  }

  /** The text with "Player" for the first mention of the name, unless that is all there is. */
  setAside(text: string): string {
    const { name } = this;
    if (!name || name.length > LONGEST_SOUGHT_NAME || name === text) return text;
    if (isOwnQuestion(text)) return text;
    const at = text.indexOf(name);
    const end = at + name.length;
    const isInWord = (index: number) => /[\p{L}\d$]/u.test(text[index] ?? '');
    if (at < 0 || isInWord(at - 1)) return text;
    if (isInWord(end)) {
      // "Adabets $100" lacks only a space.
      const [joined, parted] = [at, end].map((from) => this.tokenize(text.slice(from))[0]);
      const lacksSpace = is(joined, 'unknown') && is(parted, 'bet', 'balance', 'have', 'rolled');
      return lacksSpace ? `${text.slice(0, at)}Player ${text.slice(end)}` : text;
    }
    // A name that is a number is one only where a subject can stand.
    if (/^\W?\d+$/.test(name) && at > 0) return text;
    return `${text.slice(0, at)}Player${text.slice(end)}`;
  }
}
