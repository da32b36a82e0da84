import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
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

/** The text of a file. A byte that is not UTF-8, such as Windows' "é" or "£", becomes U+FFFD. */
export function decodeText(input: TextInput): string {
  const source = typeof input === 'string' ? input : bytesOf(input);
  if (source.length > MAX_FILE_BYTES) throw tooLarge();
  const text = typeof source === 'string' ? source : decoderFor(source).decode(source);
  if (/^(PK\p{Cc}{2}|%PDF-|\{\\rtf|\ufffd{2}\p{Cc}\u0871)/u.test(text)) {
    throw new CrapsError(
      'INVALID_TEXT',
      'it is a document or an archive: save it as plain text or CSV',
    );
  }
  if (isBinary(text)) {
    throw new CrapsError('INVALID_TEXT', 'it holds binary data, not text in UTF-8 or UTF-16');
  }
  return withoutInvisibles(text);
}

/** Reads UTF-8, and UTF-16 by its mark. The library's own decoders would need Node in a page. */
export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
}

/** Drops the marks where files were joined, the NULs of UTF-16 with no mark, and a last Ctrl-Z. */
export function withoutInvisibles(text: string): string {
  // eslint-disable-next-line no-control-regex -- they are what is dropped
  return text.replace(/[\0\ufeff]|\x1a\0?$/g, '');
}

/** Padded with zeros, or packed: then a quarter of it and more is no character. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 1000);
  const isPacked = start.split('\ufffd').length > start.length / 4 + 1;
  return text.includes(isPacked ? '\0' : '\0\0\0');
}

function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  throw invalid('INVALID_ARGUMENT', 'text', "a string or a file's bytes", input);
}
