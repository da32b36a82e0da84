// Knows what runtimes and shells print when a program fails. A trace quotes source code, whose
// words must not be read as the program's.
import { withoutColour } from './clean.js';

/** A line of a trace. `before` is the program's own text ahead of it, such as a question. */
export interface TraceLine {
  readonly before: string;
  readonly error: string | null;
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

/** Every first line has one of these. Most lines have none, which keeps them quick. */
const HINT = /[Ee]rror|xception|Traceback|anic|fault|bort|terminat|dumped|\sat [^\d$]|:\d+$/;
const LONGEST_TAIL = 500;

/** What a first line starts with, where the error is told later. */
const HEADING = anyOf(
  /Traceback \(most recent call last\):$/,
  /Unhandled [Ee]xception:$/,
  /(?:file:\/\/|[A-Z]:\\|\/)[^:]{1,200}\.[cm]?[jt]s:\d+$|node:[\w/]{1,80}:\d+$/,
);
/** What a first line starts with, where it tells the error. */
const FAILURE = anyOf(
  /Exception in thread "|Unhandled [Ee]xception[.:] \S|(?:PHP )?Fatal error: {1,2}\S/,
  /panic: \S|fatal error: (?:all goroutines|stack overflow)|thread '[^']{1,40}'.{0,16} panicked at /,
  /terminate called |libc\+\+abi\S{0,8} terminating|\*\*\* stack smashing detected/,
  /\S{1,200}\.rb:\d+:in .{1,300}\(\w{1,40}Error\)$/,
  /(?:Segmentation fault|Bus error|Floating point exception|Abort trap)(?:: \d+)?$/,
  /(?:\d{1,8} )?(?:[A-Z][a-z ]{4,30}\(core dumped\)|Segmentation fault(?:: 11)? {2})/,
  /zsh: (?:segmentation fault|abort|bus error|floating point exception) /,
);
const ERROR = /(?:[\w$]{1,40}\.){0,8}(?:\w{0,60}(?:Error|Exception)|KeyboardInterrupt)(?=$|:| \[)/;
const FRAME = anyOf(
  /\bat [\w$./<>@`]{1,200}\((?:[\w$]{1,80}\.\w{1,6}:\d+|Native Method|Unknown Source)\)/,
  /(?:^|\s\s)at \S.{0,300}(?::\d+:\d+\)?(?: \{)?|:line \d+)$|^\s{2,8}at [\w.`<>]{1,200}\(.{0,200}\)$/,
);
const PYTHON_FRAME = /\bFile ".{1,300}", line \d+/;
const GO_FRAME = /^\s{1,8}\S.{0,300}\.go:\d+/;
const CARETS = /^\s*[~^]+$/;
/** The other lines that a trace may go on with. */
const REST = anyOf(
  /^\s*(?:$|at \S.*\)$|\.\.\. \d+ more|Caused by: |\[Previous line repeated|from \S+\.rb:|what\(\):)/,
  /^(?:During handling of|The above exception|Node\.js v|goroutine \d|\[signal |exit status \d|note: run with|\}$)/,
  /^ {2}(?:code|errno|syscall|path): /,
);

/** A program's last output need not end its line, so a trace may start after a question. */
const starting = ({ source }: RegExp) => new RegExp(String.raw`(?<=^|[\s:?>$.\]])(?:${source})`);
const [AT_HEADING, AT_FAILURE, AT_ERROR] = [starting(HEADING), starting(FAILURE), starting(ERROR)];

export class StackTrace {
  private last: string | null = null;

  /** Null if the line is no part of a trace. */
  read(line: string, nextLine: string): TraceLine | null {
    if (this.last === null && !HINT.test(line)) return null;
    const text = line.trimEnd();
    const next = withoutColour(nextLine.slice(0, LONGEST_TAIL)).trimEnd();
    const found = this.goesOn(text.slice(0, LONGEST_TAIL), next) ?? begins(text, next);
    this.last = found && text.slice(0, LONGEST_TAIL);
    return found;
  }

  private goesOn(text: string, next: string): TraceLine | null {
    if (this.last === null) return null;
    const isSource = CARETS.test(next) || (PYTHON_FRAME.test(this.last) && text.startsWith('    '));
    const isPart = [FRAME, PYTHON_FRAME, GO_FRAME, CARETS, REST].some((part) => part.test(text));
    if (isSource || isPart || GO_FRAME.test(next)) return { before: '', error: null };
    const at = text.search(AT_ERROR);
    return at < 0 ? null : { before: '', error: text.slice(at) };
  }
}

function begins(text: string, next: string): TraceLine | null {
  // A name or a refused answer may be any text at all.
  const tail = text.slice(-LONGEST_TAIL);
  if (/^(?:Hello |Invalid |Replay\? )/.test(next) || /(?:^|: )Hello .*!$/.test(tail)) return null;
  const from = (at: number, tellsError: boolean) => ({
    before: text.slice(0, text.length - tail.length + at),
    error: tellsError ? tail.slice(at) : null,
  });
  const failure = tail.search(AT_FAILURE);
  if (failure >= 0) return from(failure, true);
  const heading = tail.search(AT_HEADING);
  if (heading >= 0) return from(heading, false);
  // A caught exception has no heading, and only its frames tell it from "Error: bad bet".
  const error = FRAME.test(next) ? tail.search(AT_ERROR) : -1;
  if (error >= 0) return from(error, true);
  return FRAME.test(tail) ? { before: '', error: null } : null;
}
