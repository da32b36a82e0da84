export { checkTranscript } from './check-transcript.js';
export type { Finding, FindingCode, TranscriptOptions, TranscriptReport } from './report.js';
