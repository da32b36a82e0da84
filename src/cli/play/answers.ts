import { decoderFor, textOf } from '../../text/decode.js';
import { printable } from '../../text/printable.js';
import { fileError } from '../files.js';
import { UsageError } from '../status.js';
import { write } from '../terminal.js';

const LONGEST_ANSWER = 10_000;
const MOST_BAD_ANSWERS = 1000;

export interface Answers {
  /** Shows a prompt, and gives the line typed after it, or null at the end of the input. */
  ask(prompt: string): Promise<string | null>;
  close(): void;
}

/** Piped answers are echoed if asked, so that the output reads as it would on a terminal. */
export function openAnswers(echo: boolean): Answers {
  const lines = linesFrom(process.stdin);
  let asked = { prompt: '', times: 0 };
  return {
    async ask(prompt) {
      // Only a bad answer brings the same prompt again, and a program such as `yes` never learns.
      asked = { prompt, times: prompt === asked.prompt ? asked.times + 1 : 1 };
      if (asked.times > MOST_BAD_ANSWERS)
        throw new UsageError('gave up after 1,000 bad answers in a row');
      await write(prompt);
      const { done, value } = await lines.next().catch((error: unknown) => {
        throw fileError('standard input', error);
      });
      if (done) await write('\n');
      else if (echo && !process.stdin.isTTY) await write(`${printable(value)}\n`);
      return done ? null : value;
    },
    close: () => process.stdin.destroy(),
  };
}

// Node's readline knows neither UTF-16, which PowerShell writes, nor a limit on a line.
async function* linesFrom(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, undefined> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  let endedInReturn = false;
  for await (const chunk of input) {
    decoder ??= decoderFor(chunk);
    const text = textOf(decoder.decode(chunk, { stream: true }));
    const lines = (rest + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    rest = lines.pop() ?? '';
    for (const line of lines) yield withinLimit(line);
    withinLimit(rest);
  }
  if (rest !== '') yield rest;
}

function withinLimit(line: string): string {
  if (line.length <= LONGEST_ANSWER) return line;
  throw new UsageError('an answer is over the limit of 10,000 characters');
}
