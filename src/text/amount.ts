// No more than two decimals: "1.000" is a thousand in much of the world.
const AMOUNT = /^\+?\$?\s*(\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:_\d{3})+)(?:\.0{0,2})?$/;

/** A whole number as people type it (` 1000 `, `$1,000`, `1000.00`), or null for anything else. */
export function parseAmount(text: string): number | null {
  const digits = AMOUNT.exec(text.normalize('NFKC').trim())?.[1];
  const amount = Number(digits?.replace(/\D/g, ''));
  return Number.isSafeInteger(amount) ? amount : null;
}

/** 100,200 may be a list of two. Nobody means one by 1,200 or 10,000. */
export const NUMBER_OR_LIST =
  /\$?(?:[1-9]\d{1,2}|[1-9](?=,\d{3},\d))(?:,[1-9]\d\d)+(?: units?| dollars)?/;

/** Where a list could stand as well as an amount. */
export function doubtAboutCommas(text: string): string | undefined {
  if (NUMBER_OR_LIST.exec(text)?.[0] !== text) return undefined;
  const [one, list] = [text.replaceAll(',', ''), text.replace(/[^\d,]/g, '').replaceAll(',', ', ')];
  return `may be one amount or a list: write ${one}, or [${list}]`;
}
