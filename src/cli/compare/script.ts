import type { DiceSource } from '../../strategy/compare/same-dice.js';
import { readRollFile } from '../files.js';
import { UsageError } from '../status.js';

interface ScriptFlags {
  readonly rolls?: string;
  readonly rules?: string;
  readonly sessions?: number;
}

/** The rolls of `--rolls`, in a part for each of the `--sessions`. Null where the dice are seeded. */
export async function readScript(
  flags: ScriptFlags,
): Promise<Extract<DiceSource, { parts: number }> | null> {
  const { rolls: path, rules, sessions: parts = 1 } = flags;
  if (path === undefined) return null;
  if (path === '-' && rules === '-') {
    throw new UsageError('--rolls and --rules cannot both be standard input');
  }
  const rolls = await readRollFile(path);
  if (parts <= rolls.length) return { rolls, parts };
  throw new UsageError(`--rolls has ${rolls.length} rolls, too few for --sessions ${parts}`);
}
