/**
 * What to expect of the pass line: exact chances, and batches of sessions that check them.
 * @module simcraps/analysis
 */
export type { Estimate } from '../stats/estimate.js';
export type { Bucket, Histogram } from '../stats/histogram.js';
export type { Statistics } from '../stats/sample.js';
export type { Exact } from '../analysis/exact.js';
export type { SessionResult } from '../analysis/kernel/play.js';
export { gameLengthAtLeast, handLengthAtLeast, passLineChances } from '../analysis/pass-line.js';
export type { PassLineChances } from '../analysis/pass-line.js';
export { playSessions, type BatchOptions } from '../analysis/play-sessions.js';
export { sessionChances, type SessionChances } from '../analysis/session-chances.js';
export { mergeSummaries, summarize, type Summary } from '../analysis/summary.js';
