// Reads the lines that are no questions. "Won: 7" is a result or a statistic by where it stands.
import type { Statement, StatisticName } from '../statement.js';
import { readPlay } from './play.js';
import { readRollList } from './roll.js';
import { isHeading, looksLikeStatistic, readStatistics } from './statistics.js';
import { has, is, type Token } from './tokens.js';

/** With no heading, fewer statistics in a row than this may be a running score. */
const STATISTICS_IN_A_ROW = 3;
const MOST_WORDINGS = 50;

export class Body {
  private phase: 'before' | 'play' | 'statistics' = 'before';
  private inARow = 0;
  private lastStatistic: StatisticName | null = null;
  /** How bets and rolls were worded, to tell a new game from "Sevens rolled: 12". */
  private readonly wordings = new Set<string>();
  private learnt = 0;
  /** Once a roll has had a line of its own, "Rolls: 3" is only a recap. */
  private rollsSingly = false;
  private hasBet = false;
  /** The last line, if it is the label of a statistic whose value is on this one. */
  private label: readonly Token[] = [];

  constructor(private readonly tokenize: (text: string) => Token[]) {}

  get inPlay(): boolean {
    return this.phase === 'play';
  }

  get hasBegun(): boolean {
    return this.phase !== 'before';
  }

  /** `named` is the text with the player's name set aside, and `tokens` are its. */
  read(text: string, named: string, tokens: readonly Token[]): Statement[] {
    const asWritten = named === text ? tokens : this.tokenize(text);
    let statements = this.readStatistics(asWritten);
    if (statements.length === 0) {
      statements = this.readPlay(tokens);
      // A player called "Rolled" must not swallow "Rolled a 7".
      if (tokens !== asWritten && !statements.some(({ type }) => type !== 'remark')) {
        statements = this.readPlay(asWritten);
      }
      if (this.phase === 'statistics') statements = this.amongStatistics(statements, named, tokens);
      else if (this.learnt < MOST_WORDINGS && statements.some(startsPlay)) {
        this.learnt++;
        this.wordings.add(wordingOf(named));
      }
    }
    for (const statement of statements) this.follow(statement);
    return statements;
  }

  /** Keeps up with a statement, wherever it was read. */
  follow(statement: Statement): void {
    if (statement.type === 'statistic') {
      this.lastStatistic = statement.name;
      if (++this.inARow >= STATISTICS_IN_A_ROW) this.phase = 'statistics';
    } else if (statement.type === 'heading') this.phase = 'statistics';
    else if (startsPlay(statement)) {
      if (statement.type === 'roll' || this.phase === 'statistics') this.phase = 'play';
      this.hasBet ||= statement.type === 'bet';
      this.inARow = 0;
      this.lastStatistic = null;
    } else if (statement.type === 'opening' || statement.type === 'question') {
      const isBetweenGames = this.phase === 'play' && statement.type === 'question';
      if (!isBetweenGames || statement.topic === 'balance') this.phase = 'before';
      this.hasBet = false;
    }
  }

  private readPlay(tokens: readonly Token[]): Statement[] {
    const listed = this.rollsSingly ? [] : readRollList(tokens);
    if (listed.length > 0) return listed;
    // "Rolling a 7 loses", before anything is at stake, explains the rules.
    const isEarly = this.phase === 'before' && !this.hasBet;
    if (isEarly && has(tokens, 'win', 'lose') && !has(tokens, 'rolled', 'bet', ':')) {
      return [{ type: 'remark' }];
    }
    const statements = readPlay(tokens);
    this.rollsSingly ||=
      this.phase !== 'statistics' && statements.some(({ type }) => type === 'roll');
    return statements;
  }

  private readStatistics(tokens: readonly Token[]): Statement[] {
    if (this.phase === 'before') return [];
    if (isHeading(tokens)) return [{ type: 'heading' }];
    const followsOne = this.inARow > 0 && !has(tokens, 'rolled', 'roll', 'dice', 'die', 'bet');
    if (this.phase === 'play' && !followsOne && !looksLikeStatistic(tokens)) return [];
    const line = is(tokens[0], 'number') ? [...this.label, ...tokens] : tokens;
    const isLabel = this.phase === 'statistics' && is(tokens.at(-1), ':') && !has(tokens, 'number');
    this.label = isLabel ? tokens : [];
    return isLabel ? [{ type: 'remark' }] : readStatistics(line, this.lastStatistic);
  }

  private amongStatistics(
    statements: Statement[],
    text: string,
    tokens: readonly Token[],
  ): Statement[] {
    if (statements.some(startsPlay)) {
      const isPlay = this.wordings.has(wordingOf(text)) || / bets \$?\d|^rolled a/i.test(text);
      return isPlay ? statements : [];
    }
    if (has(tokens, 'start', 'aside', 'max', 'win', 'lose', 'bring')) return [];
    return statements.filter(({ type }) => type !== 'result');
  }
}

function startsPlay({ type }: Statement): boolean {
  return type === 'bet' || type === 'roll';
}

function wordingOf(text: string): string {
  return text.replace(/\ban\b/g, 'a').replace(/\P{L}/gu, '');
}
