import * as z from 'zod/mini';
import { stopSchema } from '../core/config.js';
import { CrapsError, quote } from '../core/errors.js';
import { amountSchema, booleanSchema, fields, parse } from '../core/schema.js';
import { decodeText, type TextInput } from '../text/decode.js';
import { formatNumber } from '../text/numbers.js';
import { printable } from '../text/printable.js';
import type { Filed, Subject } from './judge/findings.js';
import { Judge } from './judge/judge.js';
import { readTranscript } from './read/reader.js';
import type { Finding, FindingCode, TranscriptOptions, TranscriptReport } from './report.js';

export interface FiledReport extends TranscriptReport {
  readonly findings: readonly Filed[];
  readonly shown: ReadonlySet<Subject>;
}

const BALANCE_FAULTS: readonly FindingCode[] = ['WRONG_BALANCE', 'STOPPED_EARLY', 'PLAYED_ON'];

/**
 * Checks the console output of somebody's craps program: replays its rolls by the rules, and
 * compares each result, bet, balance and statistic. The wording is free.
 * @throws `CrapsError` `INVALID_TRANSCRIPT` if the text holds no game and no crash, `INVALID_TEXT` if it
 * is not text, `LIMIT_EXCEEDED` over 64 MiB, or `INVALID_ARGUMENT` for a bad option.
 */
export function checkTranscript(
  text: TextInput,
  options: TranscriptOptions = {},
): TranscriptReport {
  const settings = readOptions(options);
  const report = judgeTranscript(decodeText(text), settings);
  const { ok, findings, sessions, games, rolls, unreadLines } = report;
  return { ok, findings: findings.map(unfiled), sessions, games, rolls, unreadLines };
}

function unfiled(filed: Filed): Finding {
  const finding = { ...filed };
  delete finding.about;
  return finding;
}

/** As {@link checkTranscript}, but each finding keeps what it is about. */
export function judgeTranscript(transcript: string, settings: TranscriptOptions): FiledReport {
  const trusting = new Judge(settings, true);
  const report = reportOn(transcript, trusting);
  if (!trusting.limits.wereDoubted) return report;
  // The starting money was taken from a question's limit, which may be what is wrong.
  const wary = new Judge(settings, false);
  const other = reportOn(transcript, wary);
  return wary.limits.wereWrong && explainsBetter(other, report) ? other : report;
}

/** A start that is worked back from later balances is only as good as they are. */
function explainsBetter(wary: TranscriptReport, trusting: TranscriptReport): boolean {
  const faults = ({ findings }: TranscriptReport) =>
    findings.filter(({ severity }) => severity === 'fault');
  const addsUp = !faults(wary).some(({ code }) => BALANCE_FAULTS.includes(code));
  return addsUp || faults(wary).length < faults(trusting).length;
}

function reportOn(transcript: string, judge: Judge): FiledReport {
  const unread = readTranscript(transcript, (statement, line) => {
    judge.hear(statement, line);
  });
  if (!judge.sawRun) {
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
  return { ok, findings, ...counts, unreadLines: unread.count, shown: judge.shown };
}

// The schema is built here, not at the top, to keep zod out of bundles that never call this.
function readOptions(options: unknown): TranscriptOptions {
  const flag = z.optional(booleanSchema);
  const distance = z.optional(amountSchema);
  const stop = fields({ ...stopSchema.shape, winGoal: distance, lossLimit: distance });
  const schema = fields({ strict: flag, scripted: flag, stop: z.optional(stop) });
  return parse(schema, options, 'INVALID_ARGUMENT', 'options');
}
