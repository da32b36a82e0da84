// No more than two decimals: "1.000" is a thousand in much of the world.
const AMOUNT = /^\+?\$?\s*(\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:_\d{3})+)(?:\.0{0,2})?$/;

/** A whole number as people type it (` 1000 `, `$1,000`, `1000.00`), or null for anything else. */
export function parseAmount(text: string): number | null {
  const digits = AMOUNT.exec(text.normalize('NFKC').trim())?.[1];
  const amount = Number(digits?.replace(/\D/g, ''));
  return Number.isSafeInteger(amount) ? amount : null;
}
