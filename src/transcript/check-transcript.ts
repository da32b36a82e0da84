import * as z from 'zod/mini';
import { stopSchema } from '../core/config.js';
import { CrapsError, quote } from '../core/errors.js';
import { booleanSchema, fields, parse } from '../core/schema.js';
import { decodeText, type TextInput } from '../text/decode.js';
import { formatNumber } from '../text/numbers.js';
import { printable } from '../text/printable.js';
import { Judge } from './judge/judge.js';
import { readTranscript } from './read/reader.js';
import type { TranscriptOptions, TranscriptReport } from './report.js';

/**
 * Checks the console output of somebody's craps program: replays its rolls by the rules, and
 * compares each result, bet, balance and statistic. The wording is free.
 * @throws `CrapsError` `INVALID_TRANSCRIPT` if the text holds no game, `INVALID_TEXT` if it
 * is not text, `LIMIT_EXCEEDED` over 64 MiB, or `INVALID_ARGUMENT` for a bad option.
 */
export function checkTranscript(
  text: TextInput,
  options: TranscriptOptions = {},
): TranscriptReport {
  const judge = new Judge(readOptions(options));
  const unread = readTranscript(decodeText(text), (statement, line) => {
    judge.hear(statement, line);
  });
  if (!judge.sawGame) {
    throw new CrapsError(
      'INVALID_TRANSCRIPT',
      'it holds no game: a transcript has lines such as "Ada bets $100" and "Rolled a 7"',
    );
  }
  if (unread.count > 0) {
    const example = printable(quote(unread.firstText));
    judge.findings.note({
      line: unread.firstLine,
      code: 'UNREAD_LINES',
      message:
        unread.count === 1
          ? `This line could not be read: ${example}`
          : `${formatNumber(unread.count)} lines could not be read. The first is ${example}`,
    });
  }
  const counts = judge.finish();
  const findings = judge.findings.list();
  const ok = findings.every(({ severity }) => severity !== 'fault');
  return { ok, findings, ...counts, unreadLines: unread.count };
}

// The schema is built here, not at the top, to keep zod out of bundles that never call this.
function readOptions(options: unknown): TranscriptOptions {
  const flag = z.optional(booleanSchema);
  const schema = fields({ strict: flag, scripted: flag, stop: z.optional(stopSchema) });
  return parse(schema, options, 'INVALID_ARGUMENT', 'options');
}
