/**
 * The console's wording, narration for learners, roll files, and the checker of transcripts.
 * @module simcraps/text
 */
export type { TextInput } from './decode.js';
export { formatEvent, formatStatistics, type FormatOptions } from './format.js';
export { narrate } from './narrate.js';
export { parseRolls } from './rolls/parse-rolls.js';
export * from './transcript/index.js';
