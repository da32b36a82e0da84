// The one reader of multiples of odds, for flags, files of house rules and strategy files.

const NAMED = new Map(Object.entries({ no: 0, none: 0, single: 1, double: 2, triple: 3 }));

/** One multiple, or three as on a casino's sign: "2", "2.5x", "double", "3x/4x/5x", "345x". */
export function readMultiples(written: string): number[] | null {
  const text = written.toLowerCase().replaceAll('×', 'x').trim();
  const named = NAMED.get(text);
  if (named !== undefined) return [named];
  if (text === '345x') return [3, 4, 5];
  const parts = text.replace(/ ?(x|times)$/, '').split(/x? ?[-/] ?|x ?/);
  const isRead = parts.length !== 2 && parts.every((part) => /^\d+(\.\d\d?)?$/.test(part));
  return isRead && parts.length <= 3 ? parts.map(Number) : null;
}

/** A sign's three multiples, run together, look like one. Only "345x" is known to be three. */
export function doubtAboutMultiple(written: string): string | undefined {
  const [digits] = /^(?:(?:123|234|456)(?= ?[x×]?$)|345(?=$| [x×]$))/i.exec(written.trim()) ?? [];
  const three = digits?.replace(/\B/g, '-');
  return digits && `may be one multiple or three: write ${three}, or ${digits} times`;
}
