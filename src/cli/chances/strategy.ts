// `simcraps chances STRATEGY`
import type { Estimate } from '../../stats/estimate.js';
import { OutlookBoard, type Answers } from '../../strategy/compare/outlook.js';
import { formatChance, formatMeanResult } from '../../text/figures.js';
import { dollars } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { planRun, type RUN_OPTIONS, type Run } from '../compare/run.js';
import { describeStakes, termLines } from '../compare/terms.js';
import { overshootLines, warnings } from '../compare/warnings.js';
import type { FlagsOf } from '../flags.js';
import { describePlayed } from '../many-sessions.js';
import { findStrategies } from '../strategies/sources.js';
import { alignColumns, paint, paragraphs, writeJson, writeLines } from '../terminal.js';

type Flags = FlagsOf<typeof RUN_OPTIONS>;

export async function answerForStrategy(name: string, flags: Flags): Promise<void> {
  const { terms, firstSession, play } = await planRun(await findStrategies([name]), flags);
  const board = new OutlookBoard(terms, firstSession);
  const run = await play(board);
  const answers = run.played > 0 ? board.toFindings() : null;
  if (flags.json) return writeJson({ name, ...run, ...answers });
  const title = `${printable(name)}: ${describePlayed(run.played, run.sessions)} of ${describeStakes(run)}`;
  const body = answers ? answerLines(name, run, answers, flags) : ['No session had ended yet.'];
  return writeLines([paint('bold', title), ...termLines(run), ...body]);
}

function answerLines(name: string, run: Run, answers: Answers, { hours }: Flags): string[] {
  const { chances, bankroll, bankrollIntervals, result } = answers;
  const { winGoal, lossLimit } = run.stop;
  const row = (label: string, { value, interval }: Estimate, format = formatChance) => [
    label,
    format(value),
    interval?.map(format).join(' to ') ?? 'too few sessions',
  ];
  const rail = (share: keyof typeof bankroll) => {
    const [label, value] = [`  ${share.slice(1)} times in 100`, bankroll[share]];
    if (value === null) return [label, 'none', 'its bets grow with the rail'];
    return row(label, { value, interval: bankrollIntervals[share] }, dollars);
  };
  const length = hours ? `${hours} ${hours === 1 ? 'hour' : 'hours'}` : 'a session';
  const rows = alignColumns([
    ['', '', '95% interval'],
    ...(winGoal ? [row(`Reaches ${dollars(winGoal)} ahead`, chances.winGoal)] : []),
    ...(lossLimit ? [row(`Stops ${dollars(lossLimit)} behind`, chances.lossLimit)] : []),
    row('Goes broke', chances.broke),
    row('Leaves ahead', chances.ahead),
    row('Mean result', result.mean, formatMeanResult),
    [],
    ...(['p50', 'p90', 'p95', 'p99'] as const).map(rail),
  ]);
  const isCutShort = (winGoal ?? lossLimit ?? run.stop.maxShooters) !== undefined;
  const heading = `The bankroll that makes every bet in full for ${isCutShort ? 'such a session' : length}:`;
  const score = { name, ...answers };
  return paragraphs(
    rows.slice(0, -5),
    [heading, ...rows.slice(-4)],
    overshootLines(score),
    warnings(score),
  );
}
