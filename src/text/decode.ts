// The one place where bytes become text: UTF-16 where its mark says so, and otherwise UTF-8.
// No other encoding is guessed, so a character such as Windows-1252's "é" is lost, and becomes
// U+FFFD. That does no harm in a comment or a name. Anywhere else, its reader refuses the file.
import { CrapsError, invalid } from '../core/errors.js';
import { lineAt } from './lines.js';

/** Text, or the bytes of a file in UTF-8, or in UTF-16 with a byte order mark. */
export type TextInput = string | Uint8Array | ArrayBuffer;

export const MAX_FILE_BYTES = 64 * 2 ** 20;

export const overLimit = (limit: string) =>
  new CrapsError('LIMIT_EXCEEDED', `it is over the limit of ${limit}`);

const MARKED: Partial<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(MARKED[start.subarray(0, 2).join()]);
}

/** Without the marks where files were joined, and the Ctrl-Z that `copy` puts after them. */
export function textOf(source: string | Uint8Array): string {
  const text = typeof source === 'string' ? source : decoderFor(source).decode(source);
  // eslint-disable-next-line no-control-regex -- it is what is dropped
  return text.replace(/\ufeff|\x1a$/g, '');
}

/** The text of a user's file, which must be within the limit, and plain text. */
export function decodeText(input: TextInput): string {
  const source = typeof input === 'string' ? input : bytesOf(input);
  if (source.length > MAX_FILE_BYTES) throw overLimit('64 MiB');
  const text = textOf(source);
  // A workbook, an archive and UTF-16 without its mark all hold zeros.
  if (text.includes('\0')) throw unreadable(lineAt(text, text.indexOf('\0')));
  return text;
}

/** Refuses a text that has lost a character. The caller blanks out the parts where that is harmless. */
export function refuseUnreadable(text: string, place?: string): void {
  const at = text.search(/[\0\ufffd]/);
  if (at >= 0) throw unreadable(lineAt(text, at), place);
}

export function unreadable(line: number, place = 'line'): CrapsError {
  const advice = 'save it as UTF-8, in plain text';
  return new CrapsError('INVALID_TEXT', `${place} ${line}: a character cannot be read: ${advice}`);
}

function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw invalid('INVALID_ARGUMENT', 'text', "a string or a file's bytes", input);
}
