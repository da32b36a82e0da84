import { money, type Findings } from './findings.js';
import type { Session } from './session.js';
import { LABELS, missingFrom, PEAK, type Block, type StatisticsJudge } from './statistics.js';

const MONEY_LABELS = { ...LABELS, betCap: 'the bets', balance: 'the balances' };

interface Ending {
  readonly session: Session;
  readonly block: Block | null;
  readonly findings: Findings;
  readonly statistics: StatisticsJudge;
  /** The last line that was read. */
  readonly line: number;
  /** Whether the text ends with this session, and not even a question follows it. */
  readonly isLast: boolean;
  /** Whether a crash, which has its own fault, ends the session. */
  readonly isDown: boolean;
}

/** Judges the end of a session: that it comes when it should, and with the right statistics. */
export function judgeEnding(ending: Ending): void {
  const { session, block, findings, line } = ending;
  if (ending.isDown && !block) {
    if (!session.awaitsResult) session.close(line);
    return;
  }
  if (!block) {
    const inGame = session.awaitsResult ? session.games : session.close(line);
    cutOff(findings, line, inGame, 'it ends without the statistics');
    return;
  }
  const inGame = session.close(block.line);
  if (inGame !== null) cutOff(findings, block.line, inGame, '');
  else if (!session.mayStop) {
    const { balance } = session.ledger.balances;
    session.ledger.inference.fault({
      line: block.line,
      code: 'STOPPED_EARLY',
      expected: 'another game',
      actual: 'the statistics',
      message: `The statistics come while ${money(balance)} is left, and no stop rule explains it.`,
    });
  }
  const truth = session.truth();
  ending.statistics.judge(block, truth);
  const about = [...session.ledger.unseen, ...(truth.peaks.length === 0 ? PEAK : [])];
  if (about.length > 0) {
    const unseen = about
      .filter((part) => part !== 'maxBalanceGame')
      .map((part) => MONEY_LABELS[part]);
    const message = `Too little of the money could be read to check: ${unseen.join(', ')}.`;
    findings.note({ line: block.line, code: 'NOT_CHECKED', message, about }, 'money');
  }
  if (!ending.isDown) judgeMissing(ending, block);
}

/** The one-game exercise may end after any result. It owes no statistics, but may keep a score. */
export function judgeOneGameEnding(ending: Ending): void {
  const { session, block, findings, line } = ending;
  if (!session.awaitsResult) {
    session.close(line);
    if (block) ending.statistics.judge(block, session.truth());
  } else if (!ending.isDown) cutOff(findings, line, session.games, '');
}

function judgeMissing({ findings, line, isLast }: Ending, block: Block): void {
  const lacking = missingFrom(block);
  const missing = lacking.map((name) => LABELS[name]).join(', ');
  if (missing === '') return;
  if (block.hasUnreadLine && block.values.size > 0) {
    const message = `Not found among the statistics that could be read: ${missing}.`;
    const about = lacking.includes('maxBalance') ? [...lacking, ...PEAK] : lacking;
    findings.note({ line: block.line, code: 'NOT_CHECKED', message, about }, 'statistics');
  } else if (isLast && !block.values.has('maxBalanceGame')) {
    cutOff(findings, line, null, `the statistics end without ${missing}`);
  } else {
    findings.fault({
      line: block.line,
      code: 'MISSING_STATISTIC',
      about: lacking,
      expected: missing,
      actual: 'nothing',
      message: `The statistics lack ${missing}.`,
    });
  }
}

/** `otherwise` says what is amiss where no game was in progress. */
function cutOff(findings: Findings, line: number, gameNumber: number | null, otherwise: string) {
  const details =
    gameNumber === null
      ? { expected: 'the statistics', message: `The run is cut off: ${otherwise}.` }
      : {
          gameNumber,
          expected: 'a result',
          message: 'The run is cut off in the middle of a game.',
        };
  findings.fault({ line, code: 'CUT_OFF', actual: 'the end', ...details });
}
