import { isWhole, type Total } from '../../core/roll.js';
import { decide, isWin, POINTS, type Outcome } from '../../core/rules.js';
import type { FindingCode } from '../report.js';
import type { StatementOf } from '../statement.js';
import { LISTED, type Findings } from './findings.js';

/** A game as one of its two tellings has it: by the rules, or as printed. */
export interface Ending {
  readonly outcome: Outcome;
  readonly rollCount: number;
}

type Form = 'faces' | 'sum' | 'words';

const OUTCOME_NAMES = {
  natural: 'a win by a natural',
  craps: 'a loss by craps',
  pointMade: 'a win by the point',
  sevenOut: 'a loss by a 7 before the point',
} as const;

/** Follows one game by the rules. After its first fault, the game is taken as it is printed. */
export class Game {
  rollCount = 0;
  /** The result line may be one that could not be read. */
  hasUnreadLine = false;
  private point: Total | null = null;
  private last: StatementOf<'roll'> | null = null;
  /** The latest roll, even after the deciding one, and the forms in which it has been told. */
  private latest = { total: NaN, forms: [] as Form[] };
  private possibleRolls = 0;
  private ruled: Ending | null = null;
  private told: Outcome | null = null;
  private isSpoilt = false;

  constructor(
    readonly number: number,
    private readonly findings: Findings,
  ) {}

  get isDecided(): boolean {
    return this.ruled !== null;
  }

  get hasResult(): boolean {
    return this.told !== null;
  }

  /** Whether this only tells the last roll again: beside its result, or in another form. */
  repeats(roll: StatementOf<'roll'>): boolean {
    const { total, forms } = this.latest;
    if (roll.total !== total) return false;
    if (roll.may === 'explain') return this.isDecided;
    if (this.hasResult || forms.includes(formOf(roll))) return false;
    forms.push(formOf(roll));
    return true;
  }

  /** Returns whether two dice can show the roll. */
  roll(roll: StatementOf<'roll'>, line: number): boolean {
    const isPossible = this.checkPossible(roll, line);
    if (this.ruled) {
      const { outcome } = this.ruled;
      const message = `${this.rule()}, but the game goes on.`;
      this.fault('ENDED_LATE', line, OUTCOME_NAMES[outcome], 'another roll', message);
    }
    this.rollCount++;
    this.latest = { total: roll.total, forms: [formOf(roll)] };
    this.hasUnreadLine = false;
    if (this.ruled) return isPossible;
    this.last = roll;
    if (!isPossible) return false;
    this.possibleRolls++;
    const decision = decide(POINTS, this.point, roll.total as Total);
    if (decision === 'pointSet') this.point = roll.total as Total;
    else if (decision !== 'noDecision') {
      this.ruled = { outcome: decision, rollCount: this.possibleRolls };
    }
    return true;
  }

  /** A result may take several lines, as "Natural!" and "You win!" do. */
  result({ won, outcome }: StatementOf<'result'>, line: number): void {
    const named = outcome !== null && isWin(outcome) === won ? outcome : null;
    const actual = named ? OUTCOME_NAMES[named] : won ? 'a win' : 'a loss';
    if (!this.ruled) {
      const message = `${this.rule()}, but the game ends in ${actual}.`;
      this.fault('ENDED_EARLY', line, 'another roll', actual, message);
    } else {
      const right = this.ruled.outcome;
      if (won !== isWin(right) || (outcome ?? right) !== right) {
        const said = won === isWin(right) && outcome ? OUTCOME_NAMES[outcome] : actual;
        const message = `${this.rule()}, but it is called ${said}.`;
        this.fault('WRONG_RESULT', line, OUTCOME_NAMES[right], said, message);
      }
    }
    const isAsBefore = this.told !== null && isWin(this.told) === won;
    this.told = named ?? (isAsBefore ? this.told : plainOutcome(won, this.rollCount));
  }

  /** The game by the rules and as printed, or null if neither decides it. */
  end(line: number): readonly [ruled: Ending, printed: Ending] | null {
    const { rollCount, told, ruled } = this;
    if (told !== null) {
      const printed = { outcome: told, rollCount };
      return [ruled ?? printed, printed];
    }
    if (!ruled) return null;
    if (this.hasUnreadLine) {
      const message = 'The result of this game could not be read, so it was not checked.';
      this.findings.note(
        {
          line,
          code: 'NOT_CHECKED',
          gameNumber: this.number,
          message,
          about: ['comeOut', 'point'],
        },
        'result',
      );
    } else {
      const message = `${this.rule()}, but no result is shown.`;
      this.fault('MISSING_RESULT', line, OUTCOME_NAMES[ruled.outcome], 'no result', message);
    }
    return [ruled, { outcome: ruled.outcome, rollCount }];
  }

  /** Another game begins before this one is decided. */
  abandon(line: number): void {
    const message = `${this.rule()}, but another game begins.`;
    this.fault('ENDED_EARLY', line, 'another roll', 'another game', message);
  }

  private checkPossible({ total, faces }: StatementOf<'roll'>, line: number): boolean {
    const face = faces?.find((value): boolean => !isWhole(value, 1, 6));
    const sum = faces ? faces[0] + faces[1] : total;
    if (face === undefined && sum === total && isWhole(total, 2, 12)) return true;
    const [expected, actual, message] =
      face !== undefined
        ? ['1 to 6', face, `A die cannot show ${face}.`]
        : sum !== total
          ? [sum, total, `The dice add up to ${sum}, not ${total}.`]
          : ['2 to 12', total, `Two dice cannot show ${total}.`];
    const code = 'IMPOSSIBLE_ROLL';
    const details = { line, code, gameNumber: this.number, expected, actual, message } as const;
    this.findings.fault(
      details,
      face === undefined && sum !== total ? 'sum' : 'dice',
      LISTED.habit,
    );
    this.isSpoilt = true;
    return false;
  }

  private fault(
    code: FindingCode,
    line: number,
    expected: string,
    actual: string,
    message: string,
  ) {
    if (this.isSpoilt) return;
    this.isSpoilt = true;
    const details = { line, code, gameNumber: this.number, expected, actual, message };
    const about = [(this.ruled?.rollCount ?? this.rollCount) > 1 ? 'point' : 'comeOut'] as const;
    this.findings.fault(
      { ...details, about },
      code === 'MISSING_RESULT' ? '' : `${expected} ${actual}`,
    );
  }

  /** What the rules say of the deciding roll, or else of the last. */
  private rule(): string {
    const { point, last } = this;
    if (!last) return 'Nothing has been rolled';
    switch (this.ruled?.outcome) {
      case 'natural':
        return `A first roll of ${last.total} is a natural and wins`;
      case 'craps':
        return `A first roll of ${last.total} is craps and loses`;
      case 'pointMade':
        return `Rolling the point, ${point}, wins`;
      case 'sevenOut':
        return `A 7 before the point, ${point}, loses`;
      case undefined:
        return this.rollCount === 1
          ? `A first roll of ${last.total} only sets the point`
          : `With a point of ${point}, a roll of ${last.total} decides nothing`;
    }
  }
}

function formOf({ faces, may }: StatementOf<'roll'>): Form {
  if (faces) return 'faces';
  return may === 'sumUp' ? 'sum' : 'words';
}

function plainOutcome(won: boolean, rollCount: number): Outcome {
  if (rollCount === 1) return won ? 'natural' : 'craps';
  return won ? 'pointMade' : 'sevenOut';
}
