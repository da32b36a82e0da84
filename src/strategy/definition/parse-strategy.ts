import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import { CrapsError, isObject } from '../../core/errors.js';
import { decodeText, type TextInput } from '../../text/decode.js';
import { defineStrategy, type DefinedStrategy, type DefinitionOptions } from './define-strategy.js';
import type { Path } from './mistake.js';
import { respellKey } from './respell.js';
import type { StrategyDefinition } from './types.js';

const LONGEST_FILE = 65_536;
const MOST_ALIASES = 100;

/**
 * A strategy from the text or the bytes of a strategy file, in YAML or JSON.
 * @throws `CrapsError` `INVALID_STRATEGY`, as "line 3: …", `INVALID_TEXT` or `LIMIT_EXCEEDED`.
 */
export function parseStrategy(text: TextInput, options?: DefinitionOptions): DefinedStrategy {
  const source = decodeText(text);
  if (source.length > LONGEST_FILE) {
    throw new CrapsError(
      'LIMIT_EXCEEDED',
      'it is over the limit of 65,536 characters for a strategy',
    );
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, stringKeys: true, prettyErrors: false });
  const at = (offset: number, message: string) =>
    new CrapsError('INVALID_STRATEGY', `line ${lineCounter.linePos(offset).line}: ${message}`);
  const [syntax] = document.errors;
  if (syntax) throw at(syntax.pos[0], syntax.message);
  try {
    return defineStrategy(
      document.toJS({ maxAliasCount: MOST_ALIASES }) as StrategyDefinition,
      options,
    );
  } catch (error) {
    const { cause, message } = error as Error;
    if (error instanceof CrapsError && !isObject(cause)) throw error;
    throw at(offsetOf(document, isObject(cause) ? (cause.path as Path) : []), message);
  }
}

/** Where the last step of a path that the document spells out begins. */
function offsetOf({ contents }: Document, path: Path): number {
  let [node, offset]: [unknown, number] = [contents, contents?.range?.[0] ?? 0];
  for (const step of path) {
    const pair = isMap(node) && node.items.findLast(({ key }) => respellKey(String(key)) === step);
    const named: unknown = pair ? pair.key : isSeq(node) && node.items[step as number];
    if (!isScalar(named) && !isMap(named) && !isSeq(named)) break;
    offset = named.range?.[0] ?? offset;
    node = pair ? pair.value : named;
  }
  return offset;
}
