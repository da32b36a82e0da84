import { parse, type YAMLError } from 'yaml';
import { CrapsError } from '../core/errors.js';
import { decodeText } from '../text/decode.js';

/** All the house rules, indented, take about 3 kB. */
const MAX_BYTES = 2 ** 20;

/** What a small file of JSON or YAML holds, not yet checked. Errors name its `kind` and a `sample`. */
export function parseSettingsFile(bytes: Uint8Array, kind: string, sample: string): unknown {
  const example = `${kind} are JSON or YAML, such as ${sample}`;
  if (bytes.length > MAX_BYTES) {
    throw new CrapsError('LIMIT_EXCEEDED', `it is over the limit of 1 MiB for ${kind}`);
  }
  const text = asYaml(decodeText(bytes));
  if (text.trim() === '') throw new CrapsError('INVALID_CONFIG', `it is empty: ${example}`);
  try {
    return parse(text, { stringKeys: true, logLevel: 'error' });
  } catch (error) {
    const { code, linePos, message } = error as YAMLError;
    const line = linePos ? `line ${linePos[0].line}: ` : '';
    const isRunOn = code === 'MULTILINE_IMPLICIT_KEY' || code === 'BLOCK_IN_FLOW';
    const cause = isRunOn ? 'a comma or a colon is missing' : message.split(/ at line |; /)[0];
    throw new CrapsError('INVALID_CONFIG', `${line}${cause} (${example})`);
  }
}

/** Respells what JavaScript, Markdown and word processors write. It harms no setting's value. */
function asYaml(text: string): string {
  return text
    .replace(/(?:\/\/|#|```).*|\/\*[^]*?(?:\*\/|$)/g, (comment) => comment.replace(/.+/g, ' '))
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]|\ufffd/g, ' ') // Windows-1252's quotes come as U+FFFD, and YAML needs none.
    .replace(/[“”„‘’']/g, '"')
    .replaceAll(':', ': ');
}
