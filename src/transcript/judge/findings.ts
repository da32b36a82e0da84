import type { Finding } from '../report.js';
import type { StatisticName } from '../statement.js';

/** A part of the assignment. */
export type Subject = StatisticName | 'comeOut' | 'point' | 'balance' | 'betCap';

/** A finding, with the parts that it is about where its code does not tell. */
export interface Filed extends Finding {
  readonly about?: readonly Subject[];
}

type Details = Omit<Filed, 'severity' | 'repeats'>;
type Fault = Details & Required<Pick<Finding, 'expected' | 'actual'>>;

/** How many faults of one cause are listed singly. One more, and they become one finding. */
export const LISTED = { habit: 1, pattern: 2, slip: 10 } as const;

const MOST_LINES = 10;

interface Group {
  readonly findings: Filed[];
  readonly listed: number;
  count: number;
}

/** The findings of a transcript. Causes are few, so their memory is bounded however many come. */
export class Findings {
  private readonly groups = new Map<string, Group>();

  /** `cause` tells apart faults of one code. It must come from a small set. */
  fault(details: Fault, cause: string | number = '', listed: number = LISTED.pattern): void {
    this.add(details, 'fault', `${details.code} ${cause}`, listed);
  }

  note(details: Details, cause = ''): void {
    this.add(details, 'note', `${details.code} note ${cause}`, LISTED.habit);
  }

  /** Takes back the faults of one cause, for another that explains them, and returns them as one. */
  withdraw(code: Finding['code'], cause: string): Filed | undefined {
    const key = `${code} ${cause}`;
    const group = this.groups.get(key);
    this.groups.delete(key);
    return group && fold(group)[0];
  }

  list(): Filed[] {
    return [...this.groups.values()].flatMap(fold).sort((a, b) => a.line - b.line);
  }

  private add(details: Details, severity: Finding['severity'], key: string, listed: number): void {
    let group = this.groups.get(key);
    if (!group) this.groups.set(key, (group = { findings: [], listed, count: 0 }));
    if (group.count++ > MOST_LINES) return;
    const { line, ...rest } = details;
    group.findings.push({ line, severity, ...rest });
  }
}

function fold({ findings, listed, count }: Group): Filed[] {
  if (count <= listed) return findings;
  const [first, ...others] = findings as [Filed, ...Filed[]];
  return [{ ...first, repeats: { count: count - 1, lines: others.map(({ line }) => line) } }];
}

/** "$1,000" or "-$50". `toLocaleString` is too slow for a file that is wrong on every line. */
export function money(amount: number): string {
  const digits = String(Math.abs(amount)).replace(/\B(?=(?:\d{3})+$)(?<!\.\d*)/g, ',');
  return `${amount < 0 ? '-' : ''}$${digits}`;
}
