import { CrapsError, invalid } from '../core/errors.js';

/** Text, or the bytes of a file in UTF-8 or UTF-16. */
export type TextInput = string | Uint8Array | ArrayBuffer;

export const MAX_FILE_BYTES = 64 * 2 ** 20;

export function tooLarge(): CrapsError {
  return new CrapsError(
    'LIMIT_EXCEEDED',
    `it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`,
  );
}

/** The text of a file, however it was saved, without a byte order mark. */
export function decodeText(input: TextInput): string {
  const source = typeof input === 'string' ? input : bytesOf(input);
  if (source.length > MAX_FILE_BYTES) throw tooLarge();
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (/^(PK\p{Cc}{2}|%PDF-|\{\\rtf|ÐÏ\p{Cc}à)/u.test(text)) {
    throw new CrapsError(
      'INVALID_TEXT',
      'it is a document or an archive: save it as plain text or CSV',
    );
  }
  if (text.includes('\0')) {
    throw new CrapsError('INVALID_TEXT', 'it holds binary data, not text in UTF-8 or UTF-16');
  }
  // Files that were joined have a mark at each seam, and old tools end a file with Ctrl-Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replaceAll('\ufeff', '');
}

function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw invalid('INVALID_ARGUMENT', 'text', "a string or a file's bytes", input);
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Tells UTF-16 by its mark, or else by the zero byte beside each Latin letter and digit. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 512);
  const mostlyZero = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : 'utf-8';
}
