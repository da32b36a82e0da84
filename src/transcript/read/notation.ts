// How amounts are written: "$1,500.00", "1.500,00 €", "1 500,00" or "CHF 1’500.00".

// U+FFFD is a character that was not UTF-8: a mark between thousands, or "£" or "€".
const SPACE = String.raw`[ \u00a0\u202f]`;
const CURRENCY = String.raw`(?:[$€£]|CHF|EUR|USD|Fr\.)`;
const MINUS = '[-−]';

/** What shows that "100.000" has three decimals, and is not a hundred thousand. */
const THREE_DECIMALS = /\.000(?!\d)(?<=(?:[^\d.,:]0|\d{4})\.000)/;
/** What shows that thousands are parted by a plain space, or by the "?" of a console that lacks a narrow one. */
const LOOSE_MARK =
  /\d([ ?])\d{3}(?:,\d\d(?!\d)|(?!\d)(?<=(?:[Bb]alance|[Bb]ankroll|have)\D{1,8}\d\d?.\d{3}))/;

/** The start of an amount such as "CHF 5", which is not to be taken for a word. */
export const NAMED_AMOUNT = String.raw`${CURRENCY}${SPACE}?${MINUS}?\d`;

/**
 * The pattern of a number in this transcript. Its groups are the sign and currency before it, its
 * whole part, its decimals, and the unit after it.
 */
export function numberPattern(transcript: string): string {
  const before = String.raw`(?<![\p{L}\d-])${MINUS}(?:(?:${CURRENCY}|\ufffd)${SPACE}?)?|${CURRENCY}${SPACE}?${MINUS}?|(?<![^ (])\ufffd${MINUS}?`;
  const marks = String.raw`,'’\u00a0\u2009\u202f\ufffd${LOOSE_MARK.exec(transcript)?.[1] ?? ''}`;
  const dotted = THREE_DECIMALS.test(transcript) ? '' : String.raw`|[1-9]\d{0,2}(?:\.\d{3}){1,6}`;
  const whole = String.raw`(?:\d{1,3}(?:[${marks}]\d{3}){1,6}${dotted})(?!\d)|\d+`;
  // "3,4" and "6,10" are dice or rolls, unless they are money.
  const notRolls = String.raw`(?<!(?<![\d$€£])(?:[1-9]|1[0-2]),(?:\d|1[0-2]))`;
  const decimals = String.raw`\.\d+(?:[eE]\+?\d\d?)?|,\d\d?(?!,?\d)${notRolls}`;
  const unit = String.raw`${SPACE}?%|[$€£](?!\d)|${SPACE}${CURRENCY}(?!\p{L}|${SPACE}?${MINUS}?\d)`;
  return `(${before})?(${whole})(${decimals})?(${unit})?`;
}
