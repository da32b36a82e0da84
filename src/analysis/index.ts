/**
 * What to expect of the pass line: exact chances, and batches of sessions that check them.
 * @module simcraps/analysis
 */
export type { Estimate } from '../stats/estimate.js';
export type { Bucket, Histogram } from '../stats/histogram.js';
export type { Statistics } from '../stats/sample.js';
export type { Exact } from './exact.js';
export type { SessionResult } from './kernel/play.js';
export { gameLengthAtLeast, handLengthAtLeast, passLineChances } from './pass-line.js';
export type { PassLineChances } from './pass-line.js';
export { playSessions, type BatchOptions } from './play-sessions.js';
export { sessionChances, type SessionChances } from './session-chances.js';
export { mergeSummaries, summarize, type Summary } from './summary.js';
