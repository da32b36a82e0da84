import { mergeSummaries, passLineChances, playSessions } from 'simcraps/analysis';
import { sessionChances, summarize } from 'simcraps/analysis';

const CONFIG = { balance: 1000, bet: 100, stop: { target: 2000 } };
const MOST_AT_ONCE = 10_000;

export function exactChances() {
  return { game: passLineChances(), session: sessionChances(CONFIG) };
}

/** Plays a batch in growing parts, and reports the totals after each, evenly on a log scale. */
export function playBatch({ seed, sessions }, pulse) {
  let summary = summarize([]);
  while (summary.sessions < sessions) {
    const firstSession = summary.sessions;
    const part = Math.min(1 + Math.floor(firstSession / 12), MOST_AT_ONCE, sessions - firstSession);
    const results = playSessions({ ...CONFIG, seed, firstSession, sessions: part });
    summary = mergeSummaries(summary, summarize(results));
    pulse({
      sessions: summary.sessions,
      games: summary.totalGames,
      wins: summary.totalWins,
      doubled: summary.reasons.target,
    });
  }
  return { sessions };
}
