import type { Findings } from './findings.js';
import type { Limits } from './limits.js';

/**
 * Where the answers are not shown, the starting money and the bet are taken from the first lines
 * that tell them, and such a line may itself be the slip. So until a later game bears them out, all
 * that contradicts them is one fault.
 */
export class Inference {
  /** Whether it was contradicted, so that the start is not known for certain. */
  wasDoubted = false;
  private isOpen = false;
  private gameAgrees = false;

  constructor(
    private readonly findings: Findings,
    private readonly limits: Limits,
  ) {}

  get isInDoubt(): boolean {
    return this.isOpen && this.wasDoubted;
  }

  open(): void {
    this.isOpen = true;
  }

  /** `repeatsBet` says that the game which begins has the full bet of an earlier one. */
  beginGame(repeatsBet: boolean): void {
    if (this.gameAgrees) this.isOpen = false;
    this.gameAgrees = repeatsBet;
  }

  /** Reports a fault in the money, unless it may be the last one over again. */
  fault(...report: Parameters<Findings['fault']>): void {
    this.limits.doubt();
    if (!this.isInDoubt) this.findings.fault(...report);
    this.wasDoubted ||= this.isOpen;
    this.gameAgrees = false;
  }
}
