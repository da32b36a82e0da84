import { CrapsError, isObject } from '../../core/errors.js';
import { decodeText, type TextInput } from '../../text/decode.js';
import { readYaml } from '../../text/yaml/read-yaml.js';
import { lineFinders } from './check-house.js';
import { defineStrategy, type DefinedStrategy, type DefinitionOptions } from './define-strategy.js';
import type { Path } from './mistake.js';
import { respellKey } from './respell.js';

const LONGEST_FILE = 65_536;

/**
 * A strategy from the text or the bytes of a strategy file, in YAML or JSON.
 * @param options `{ unit }`: what one unit is, 10 by default.
 * @throws `CrapsError` `INVALID_STRATEGY`, as "line 3: …", `INVALID_TEXT` or `LIMIT_EXCEEDED`.
 */
export function parseStrategy(text: TextInput, options?: DefinitionOptions): DefinedStrategy {
  const source = decodeText(text);
  if (source.length > LONGEST_FILE) {
    const limit = `${LONGEST_FILE.toLocaleString('en-US')} characters`;
    throw new CrapsError('LIMIT_EXCEEDED', `it is over the limit of ${limit} for a strategy`);
  }
  const { value, lineOf } = readYaml(source, 'INVALID_STRATEGY');
  try {
    const strategy = defineStrategy(value ?? {}, options);
    lineFinders.set(strategy.definition, (path) => lineOf(path, respellKey));
    return strategy;
  } catch (error) {
    if (!(error instanceof CrapsError) || !isObject(error.cause)) throw error;
    const line = lineOf(error.cause.path as Path, respellKey);
    throw new CrapsError(error.code, `line ${line}: ${error.message}`);
  }
}
