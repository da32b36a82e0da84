/** A running sum of whole numbers from 0 that stays exact past 2⁵³. */
export class ExactSum {
  // A BigInt allocates on every addition, so it takes only what a double cannot hold.
  private small = 0;
  private large = 0n;

  add(value: number): void {
    if (this.small + value > Number.MAX_SAFE_INTEGER) {
      this.large += BigInt(this.small);
      this.small = 0;
    }
    this.small += value;
  }

  addSquare(value: number): void {
    if (value * value <= Number.MAX_SAFE_INTEGER) this.add(value * value);
    else this.large += BigInt(value) ** 2n;
  }

  /** Adds another sum, given as its digits. */
  merge(digits: string): void {
    this.large += BigInt(digits);
  }

  /** The digits of the sum: JSON has no number for it. */
  toString(): string {
    return String(this.large + BigInt(this.small));
  }
}
