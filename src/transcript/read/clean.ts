// Takes off what terminals and loggers put around a program's words. Every repetition is bounded
// or cannot be entered twice, so the time is linear.

// eslint-disable-next-line no-control-regex -- colours, cursor moves and window titles
const ESCAPES = /[\x1b←]\[[0-?]{0,40}[@-~]|\x1b\][^\x07\x1b]{0,300}(?:\x07|\x1b\\)|\x1b\(B/g;
const ESCAPES_AS_TEXT = /(?:\^\[|\\e|\\033|\\x1b|\\u001b)\[[\d;]{0,40}m/gi;

export function withoutColour(text: string): string {
  return text.includes('[') || text.includes('\x1b')
    ? text.replace(ESCAPES, '').replace(ESCAPES_AS_TEXT, '')
    : text;
}

const TIME =
  /(?<!\d)\d{1,2}:\d\d(?::\d\d(?:[.,:]\d{1,9})?)?(?!\d)(?:Z|[+-]\d\d:?\d\d)?(?:\s?[AP]M\b)?(?: (?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?(?: (?:19|20)\d\d\b(?![-/.]))?/g;
const DATE =
  /(?<![\d$])(?:\d{4}([-/.])\d\d?\1\d\d?T?|\d\d?([-/.])\d\d?\2(?:\d{4}|\d\d))(?!\d)|\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?(?:\d\d? (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6} \d{4}|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6} {1,2}\d\d?(?:, \d{4})?)\b/g;
/** Seconds or milliseconds since 1970. */
const EPOCH = /^1[5-9]\d{8}(?:\d{3}|\.\d{1,9})?\s|\bat 1[5-9]\d{11}\b/;
const DURATION = /(?<![\d.])\d{1,13}(?:\.\d{1,9})? ?(?:ms|ns|s)\b/g;
/** Up to a log level and the logger's name: "[main] INFO game.Craps - ", "INFO:root:". */
const LOG_LEVEL =
  /^(?:(?![a-z)]: )[^!?]){0,60}?\b(?:TRACE|DEBUG|FINE|INFO|WARN|WARNING)\b(?::[\w.]{1,60}:(?=\S)|\]?[\s\d-]{0,16}(?:\[[^\]]{0,40}\]\s{0,4})?[\w.$]{1,80}\s{1,40}[-:] (?=[^\d$-])|[\]:]?)/;
/** "[java] ", "app-1 | " or a line number, before words. */
const TAGS =
  /^(?:\s{0,16}(?:\[(?![^\]]{0,60}(?:w[io]n|los[est]|bal|bet))[^\]]{0,60}\]|[\w.-]{1,40}\d {1,8}\||\d{1,13}[\t:|])){1,4}(?=[^\p{L}]{0,40}\p{L}|\D{0,200}$)/iu;
/** The later forms are what jGRASP puts before each line, as copied and as saved in Windows-1252. */
const MARGIN =
  /^[\s|:>-]{1,80}(?![\d$])|^[Ï¼M]{2}[«§©][ÏM]|^[\ufffdM](?:[ϫϧϩ]|[\ufffdM]\ufffd)[\ufffdM]/;

/** A line without time stamps and log prefixes. */
export function withoutStamps(text: string): string {
  // java.util.logging gives the time, the class and the method a line of their own.
  if (/^\w{3} \d\d, \d{4} [\d:]{7,8}\s[AP]M [\w.$]+ [\w<>$]+$/.test(text)) return '';
  const untimed = text.replace(TIME, ' ');
  const undated = untimed === text && !/\d[-/.]\d/.test(text) ? text : untimed.replace(DATE, ' ');
  return undated
    .replace(EPOCH, '')
    .replace(DURATION, ' ')
    .replace(LOG_LEVEL, '')
    .replace(TAGS, '')
    .replace(MARGIN, '')
    .trim();
}

/** A line for the programmer, which may tell a roll that the player is told too. */
export function isDebugging(text: string): boolean {
  return /\b(?:debug|dbg|trace)\b/i.test(text);
}

/** The assignment's own questions hold no name, and their answers may be any text. */
export function isOwnQuestion(text: string): boolean {
  return /^(?:Enter the (?:bet )?amount|Invalid \w+! Please enter|Replay\? Enter) /.test(text);
}

/** Source code, JSON, a path or a shell's prompt, whose words are not the program's. */
export function isMachineText(text: string): boolean {
  if (isOwnQuestion(text)) return false;
  return /^[$%] \D|^\{"|[{;]$|\D\}$|\("|\w\.(?:java|py|class|jar|exe|cpp|js)\b|[\w~]@\w|[:~.][\\/]\w|\w[\\/]\w{1,40}[\\/]\w/.test(
    text,
  );
}
