import { CrapsError } from '../core/errors.js';
import type { HouseRulesInput } from '../table/house-rules.js';
import { readRules } from '../table/rules-schema.js';
import { decodeText } from '../text/decode.js';
import { lineAt } from '../text/lines.js';

/** All the rules, indented, take about 3 kB. */
const MAX_BYTES = 2 ** 20;

// No rule holds a quote, a slash or a hash, so these need not look out for strings.
const COMMENT = /(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)/g;
const CURLY_OR_SINGLE_QUOTE = /[“”„‘’']/g;
const BARE_KEY = /(?<![\w"])(\w+)(?=\s*:)/g;
const LAST_COMMA = /,(?=\s*[}\]])/g;

/**
 * The house rules in a JSON file, checked but not filled in. It may be written as an editor's
 * settings or a JavaScript object are: with comments, bare keys, any quotes and last commas.
 */
export function parseRulesFile(bytes: Uint8Array): HouseRulesInput {
  if (bytes.length > MAX_BYTES) {
    throw new CrapsError('LIMIT_EXCEEDED', 'it is over the limit of 1 MiB for house rules');
  }
  const json = decodeText(bytes)
    .replace(COMMENT, (comment) => comment.replace(/.+/g, ' '))
    .replace(/[^\S\r\n]/g, ' ')
    .replace(CURLY_OR_SINGLE_QUOTE, '"')
    .replace(BARE_KEY, '"$1"')
    .replace(LAST_COMMA, ' ');
  const rules = parseJson(json);
  refuseRepeatedKeys(json);
  readRules(rules);
  return rules as HouseRulesInput;
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const example = 'house rules are JSON, such as { "odds": 2 }';
    if (json.trim() === '') throw new CrapsError('INVALID_CONFIG', `it is empty: ${example}`);
    const { message } = error as Error;
    const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
    const fault = position ? `line ${lineAt(json, Number(position))}: ${String(cause)}` : message;
    throw new CrapsError('INVALID_CONFIG', `${fault.replace(/\s+/g, ' ')} (${example})`);
  }
}

/** `JSON.parse` would keep the last of them, and drop the others' rules without a word. */
function refuseRepeatedKeys(json: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key, index } of json.matchAll(/[{}]|"(\w+)"\s*:/g)) {
    if (token === '{') open.push(new Set());
    else if (key === undefined) open.pop();
    else if (!open.at(-1)?.has(key)) open.at(-1)?.add(key);
    else
      throw new CrapsError(
        'INVALID_CONFIG',
        `line ${lineAt(json, index)}: "${key}" is given twice`,
      );
  }
}
