import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { CrapsError } from '../core/errors.js';
import type { Roll, Total } from '../core/roll.js';
import { MAX_FILE_BYTES, overLimit } from '../text/decode.js';
import { parseRolls } from '../text/rolls/parse-rolls.js';
import { onInterrupt, unlessInterrupted } from './interrupt.js';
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
    const bytes = await bytesOf(path);
    return await unlessInterrupted(() => read(bytes));
  } catch (error) {
    throw fileError(path === '-' ? 'standard input' : path, error);
  }
}

export function readRollFile(path: string): Promise<(Roll | Total)[]> {
  return readInput(path, parseRolls);
}

async function bytesOf(path: string): Promise<Uint8Array> {
  const file = path === '-' ? null : statSync(path);
  if (file && file.size > MAX_FILE_BYTES) throw overLimit('64 MiB');
  // Node cannot exit while it waits for a named pipe or a device, so leave Ctrl-C to the system.
  const mayWait = file?.isFile() === false;
  if (mayWait) process.off('SIGINT', onInterrupt);
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size to ask for, so count as well.
    for await (const chunk of file ? createReadStream(path) : process.stdin) {
      size += (chunk as Buffer).length;
      if (size > MAX_FILE_BYTES) throw overLimit('64 MiB');
      chunks.push(chunk as Buffer);
    }
    return Buffer.concat(chunks);
  } finally {
    if (mayWait) process.on('SIGINT', onInterrupt);
  }
}

/** A failure with a file as one line that names it. A bug of ours stays as it is. */
export function fileError(name: string, error: unknown): unknown {
  if (error instanceof CrapsError) return new UsageError(`${name}: ${error.message}`);
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const cause =
    code === 'EISDIR' ? 'it is a folder, not a file' : getSystemErrorMap().get(errno)?.[1];
  return cause ? new UsageError(`${name}: ${cause}`) : error;
}
