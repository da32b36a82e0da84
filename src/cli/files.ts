import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { CrapsError } from '../core/errors.js';
import type { Roll, Total } from '../core/roll.js';
import { MAX_FILE_BYTES, tooLarge } from '../text/decode.js';
import { parseRolls } from '../text/rolls/parse-rolls.js';
import { UsageError } from './status.js';

/**
 * Hands the bytes of a file, or of standard input for "-", to a reader.
 * @throws UsageError that names the file, if it is unreadable, too large or refused by the reader.
 */
export async function readInput<Result>(
  path: string,
  read: (bytes: Uint8Array) => Result,
): Promise<Result> {
  try {
    return read(await bytesOf(path));
  } catch (error) {
    throw fileError(path === '-' ? 'standard input' : path, error);
  }
}

export function readRollFile(path: string): Promise<(Roll | Total)[]> {
  return readInput(path, parseRolls);
}

async function bytesOf(path: string): Promise<Uint8Array> {
  if (path !== '-' && statSync(path).size > MAX_FILE_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // A pipe has no size to ask for, so count as well.
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += (chunk as Buffer).length;
    if (size > MAX_FILE_BYTES) throw tooLarge();
    chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks);
}

/** A failure with a file as one line that names it. A bug of ours stays as it is. */
export function fileError(name: string, error: unknown): unknown {
  if (error instanceof CrapsError) return new UsageError(`${name}: ${error.message}`);
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const cause =
    code === 'EISDIR' ? 'it is a folder, not a file' : getSystemErrorMap().get(errno)?.[1];
  return cause ? new UsageError(`${name}: ${cause}`) : error;
}
