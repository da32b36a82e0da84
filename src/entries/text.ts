/**
 * The console's wording, narration for learners, roll files, and the checker of transcripts.
 * @module simcraps/text
 */
export type { TextInput } from '../text/decode.js';
export { formatEvent, formatStatistics, type FormatOptions } from '../text/format.js';
export { narrate } from '../text/narrate.js';
export { parseRolls } from '../text/rolls/parse-rolls.js';
export { checkTranscript } from '../transcript/check-transcript.js';
export type {
  Finding,
  FindingCode,
  TranscriptOptions,
  TranscriptReport,
} from '../transcript/report.js';
