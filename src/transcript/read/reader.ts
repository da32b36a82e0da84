// Turns the lines of a transcript into statements. It keeps only what the reading of a line
// depends on: the player's name, the open question, and whether the statistics have begun.
import { parseAmount } from '../../text/amount.js';
import { linesOf, type Line } from '../../text/lines.js';
import type { Statement, Topic } from '../statement.js';
import { Body } from './body.js';
import { isDebugging, isMachineText, withoutColour, withoutStamps } from './clean.js';
import { readPlay } from './play.js';
import { PlayerName } from './player-name.js';
import { findQuestion } from './questions.js';
import { StackTrace } from './stack-trace.js';
import { createTokenizer, has, is, numbersIn, type Token } from './tokens.js';

/** The lines that meant nothing. */
export interface Unread {
  count: number;
  firstLine: number;
  firstText: string;
}

const LONGEST_LINE = 1_000_000;

/** Hands each statement to `hear`, in order, with the number of its line. */
export function readTranscript(
  text: string,
  hear: (statement: Statement, line: number) => void,
): Unread {
  const unread = { count: 0, firstLine: 0, firstText: '' };
  const reader = new Reader(text);
  let last: Line | undefined;
  const read = (line: Line, next: string) => {
    for (const statement of reader.read(line.text, next)) {
      if (statement.type === 'unread' && unread.count++ === 0) {
        unread.firstLine = line.number;
        unread.firstText = line.text.trim();
      }
      hear(statement, line.number);
    }
  };
  for (const line of linesOf(text)) {
    if (last) read(last, line.text);
    last = line;
  }
  if (last) read(last, '');
  return unread;
}

class Reader {
  private readonly tokenize: (text: string) => Token[];
  private readonly body: Body;
  private readonly trace = new StackTrace();
  private readonly name: PlayerName;
  private open: Topic | null = null;
  /** The last line ended in a question, so this one may be its answer. */
  private awaits: 'name' | 'answer' | null = null;
  /** Once on a line, a new session may start after the question for a replay. */
  private mayRestart = true;
  private next = '';
  private said: Statement[] = [];

  constructor(transcript: string) {
    this.tokenize = createTokenizer(transcript);
    this.body = new Body(this.tokenize);
    this.name = new PlayerName(transcript, this.tokenize);
  }

  read(line: string, next: string): Statement[] {
    if (line.length > LONGEST_LINE) return [{ type: 'unread', hasNumber: true }];
    const text = withoutColour(line);
    const own = this.name.readOwnLine(text);
    this.said = [];
    this.mayRestart = true;
    this.next = next;
    const trace = own ? null : this.trace.read(text, next);
    if (trace) {
      this.readLine(trace.before);
      // What a shell puts before its complaint is part of the complaint.
      this.said = this.said.filter(({ type }) => type !== 'unread');
      this.said.push({ type: 'crash', error: trace.error });
      this.awaits = null;
    } else if (!own) this.readLine(text);
    else {
      if (own.before !== '') this.readLine(own.before);
      this.said.push(own.statement);
      this.body.follow(own.statement);
      this.awaits = null;
    }
    if (!this.said.some(({ type }) => type === 'roll')) return this.said;
    this.open = null;
    if (!isDebugging(text)) return this.said;
    return this.said.map((said) => (said.type === 'roll' ? { may: 'sumUp', ...said } : said));
  }

  private readLine(raw: string): void {
    const { awaits } = this;
    // Stamps are left on the assignment's own greeting, where they can only be part of a name.
    const isOwn = raw.startsWith('Hello ') || raw.startsWith('Welcome to SimCraps! Enter');
    const text = isOwn ? raw.trimEnd() : withoutStamps(raw);
    if (!/[\p{L}\d]/u.test(text)) return;
    this.awaits = null;
    if (awaits === 'name' && this.name.takeAnswer(text, withoutColour(this.next))) return;
    const isRead = this.readWords(text);
    if (!isRead && awaits !== 'answer')
      this.said.push({ type: 'unread', hasNumber: /\d/.test(text) });
  }

  /** Whether the text meant anything. */
  private readWords(text: string): boolean {
    const afterGreeting = this.body.inPlay ? null : this.name.afterGreeting(text);
    if (afterGreeting !== null) {
      this.readQuestions(afterGreeting);
      return true;
    }
    const afterName = this.name.afterQuestion(text);
    if (afterName !== null || /^\W{0,80}welcome to\b/i.test(text)) {
      this.begin({ type: 'opening' });
      this.open = null;
      if (afterName === null) this.readQuestions(text.replace(/^[^!.]*/, ''));
      else this.readName(afterName);
      return true;
    }
    return this.readQuestions(text);
  }

  private readName(text: string): void {
    if (text.trim() === '') this.awaits = 'name';
    else if (!this.name.takeAnswer(text, withoutColour(this.next))) {
      this.readQuestions(this.name.afterGreeting(text) ?? text);
    }
  }

  private readQuestions(text: string): boolean {
    if (this.readAnswer(text)) return true;
    const named = this.name.setAside(text);
    const tokens = this.tokenize(named);
    let from = 0;
    for (;;) {
      const question = findQuestion(tokens, from, this.open, this.body.hasBegun);
      if (
        !question ||
        (from === 0 && isMachineText(named.slice(0, tokens[question.end - 1]?.end)))
      ) {
        break;
      }
      const { topic, limit, refuses, start, end } = question;
      this.said.push(...readPlay(tokens.slice(from, start)));
      if (refuses && topic === 'bet') this.said.push({ type: 'betRefused' });
      this.begin({ type: 'question', topic, limit });
      this.open = topic;
      from = end;
      if (this.isRefusedNext(tokens, from)) {
        this.readAnswer(named.slice(tokens[from - 1]?.end));
        return true;
      }
    }
    if (from === 0) return !isMachineText(named) && this.readBody(text, named, tokens);

    const rest = named.slice(tokens[from - 1]?.end).trim();
    if (rest === '') this.awaits = 'answer';
    else if (this.open === 'replay' && this.mayRestart) this.readAfterReplay(rest);
    else if (!this.readAnswer(rest)) this.readBody(rest, rest, tokens.slice(from));
    return true;
  }

  private readAfterReplay(text: string): void {
    if (this.readAnswer(text)) return;
    this.open = null;
    this.mayRestart = false;
    this.readWords(text);
  }

  /** An answer that the next line turns down may be any text at all, so it is not read. */
  private isRefusedNext(tokens: readonly Token[], from: number): boolean {
    if (from === tokens.length || tokens.length - from > 20) return false;
    if (has(tokens.slice(from), ':', '?')) return false;
    const next = this.tokenize(withoutColour(this.next.slice(0, 200)));
    return is(next[0], this.open === 'replay' ? 'replay' : 'invalid');
  }

  /** Takes a bare amount, "y" or "n" as the answer to the open question. */
  private readAnswer(text: string): boolean {
    const { open: topic } = this;
    if (topic === null) return false;
    if (topic === 'replay') {
      const match = /^\W{0,4}(?:(y|yes)|n|no)\W{0,4}$/i.exec(text);
      if (match?.[1]) this.said.push({ type: 'playAgain' });
      return match !== null;
    }
    const tokens = this.tokenize(text);
    const isBare = tokens.length === (is(tokens[1], 'dollars') ? 2 : 1);
    const amount = parseAmount(text) ?? (isBare ? numbersIn(tokens)[0] : undefined);
    if (amount === undefined) return false;
    this.said.push({ type: 'answer', topic, amount, plain: /^[1-9]\d*$/.test(text.trim()) });
    return true;
  }

  private readBody(text: string, named: string, tokens: readonly Token[]): boolean {
    const statements = this.body.read(text, named, tokens);
    for (const statement of statements) this.said.push(statement);
    return statements.length > 0;
  }

  private begin(statement: Statement): void {
    this.said.push(statement);
    this.body.follow(statement);
  }
}
