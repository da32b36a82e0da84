import { printable } from '../text/printable.js';

/** Text as one word of a shell's command line, which is also safe to print. */
export function shellQuote(text: string): string {
  if (/^[\w.,:/+-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  // Only $'…' can spell a control character without holding it.
  const escaped = (byte: number) => `\\${byte.toString(8).padStart(3, '0')}`;
  return `$'${text.replace(/[^\w .-]+/gu, (run) => Array.from(Buffer.from(run), escaped).join(''))}'`;
}
