import { parse, type YAMLError } from 'yaml';
import { CrapsError } from '../core/errors.js';
import { decodeText } from '../text/decode.js';

/** All the rules, indented, take about 3 kB. */
const MAX_BYTES = 2 ** 20;
const EXAMPLE = 'house rules are JSON or YAML, such as { "odds": 2 }';

/** What a file of house rules holds, not yet checked. */
export function parseRulesFile(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_BYTES) {
    throw new CrapsError('LIMIT_EXCEEDED', 'it is over the limit of 1 MiB for house rules');
  }
  const text = asYaml(decodeText(bytes));
  if (text.trim() === '') throw new CrapsError('INVALID_CONFIG', `it is empty: ${EXAMPLE}`);
  try {
    return parse(text, { stringKeys: true, logLevel: 'error' });
  } catch (error) {
    const { code, linePos, message } = error as YAMLError;
    const line = linePos ? `line ${linePos[0].line}: ` : '';
    const isRunOn = code === 'MULTILINE_IMPLICIT_KEY' || code === 'BLOCK_IN_FLOW';
    const cause = isRunOn ? 'a comma or a colon is missing' : message.split(/ at line |; /)[0];
    throw new CrapsError('INVALID_CONFIG', `${line}${cause} (${EXAMPLE})`);
  }
}

/** Respells what JavaScript, Markdown and word processors write. It harms no rule's value. */
function asYaml(text: string): string {
  return text
    .replace(/(?:\/\/|#|```).*|\/\*[^]*?(?:\*\/|$)/g, (comment) => comment.replace(/.+/g, ' '))
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]|\ufffd/g, ' ') // Windows-1252's quotes come as U+FFFD, and YAML needs none.
    .replace(/[“”„‘’']/g, '"')
    .replaceAll(':', ': ');
}
