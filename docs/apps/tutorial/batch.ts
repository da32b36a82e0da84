// The sessions of "Why the house wins".
import { mergeSummaries, playSessions, summarize } from 'simcraps/analysis';

export const SESSION = { balance: 1000, bet: 100, stop: { target: 2000 } };
const MOST_AT_ONCE = 10_000;

export type Totals = Record<'sessions' | 'games' | 'wins' | 'doubled', number>;

/** Plays a batch in growing parts, and reports the totals after each, evenly on a log scale. */
export function playBatch(
  { seed, sessions }: { seed: number; sessions: number },
  report: (totals: Totals) => void,
) {
  let summary = summarize([]);
  while (summary.sessions < sessions) {
    const firstSession = summary.sessions;
    const part = Math.min(1 + Math.floor(firstSession / 12), MOST_AT_ONCE, sessions - firstSession);
    const results = playSessions({ ...SESSION, seed, firstSession, sessions: part });
    summary = mergeSummaries(summary, summarize(results));
    report({
      sessions: summary.sessions,
      games: summary.totalGames,
      wins: summary.totalWins,
      doubled: summary.reasons.target,
    });
  }
  return { sessions };
}
