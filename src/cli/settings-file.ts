import { CrapsError } from '../core/errors.js';
import { decodeText, overLimit } from '../text/decode.js';
import { readYaml } from '../text/yaml/read-yaml.js';

/** All the house rules, indented, take about 3 kB. */
const MAX_BYTES = 2 ** 20;

/** What a small file of JSON or YAML holds, not yet checked. Errors name its `kind` and a `sample`. */
export function parseSettingsFile(bytes: Uint8Array, kind: string, sample: string): unknown {
  if (bytes.length > MAX_BYTES) throw overLimit(`1 MiB for ${kind}`);
  try {
    const { value } = readYaml(decodeText(bytes), 'INVALID_CONFIG');
    if (value === undefined) throw new CrapsError('INVALID_CONFIG', 'it is empty');
    if (typeof value !== 'string') return value;
    throw new CrapsError('INVALID_CONFIG', 'a colon must follow each name');
  } catch (error) {
    if (!(error instanceof CrapsError) || error.code !== 'INVALID_CONFIG') throw error;
    throw new CrapsError(
      error.code,
      `${error.message} (${kind} are JSON or YAML, such as ${sample})`,
    );
  }
}
