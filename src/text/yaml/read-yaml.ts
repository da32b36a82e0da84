// The one reader of files that people write by hand: strategies, house rules and rubrics.
import { isMap, isNode, isSeq, parseDocument, type Document } from 'yaml';
import { CrapsError, type CrapsErrorCode } from '../../core/errors.js';
import { printable } from '../printable.js';
import { faultInTokens, faultsInDocument, MOST_ALIASES, type Fault } from './faults.js';
import { tidy } from './tidy.js';

export interface YamlFile {
  /** What the file holds, not yet checked, or undefined if it is empty. */
  readonly value: unknown;
  /** The line of the last step of a path that the file has. `respell` turns its keys into steps. */
  readonly lineOf: (path: readonly PropertyKey[], respell: (key: string) => string) => number;
}

/** Reads YAML or JSON. It throws `code` or `LIMIT_EXCEEDED`, as "line 3: …". */
export function readYaml(written: string, code: CrapsErrorCode): YamlFile {
  const text = tidy(written);
  const lineAt = (offset: number) => text.slice(0, offset).split('\n').length;
  const toError = ({ offset, message, isLimit }: Fault) => {
    // Where tabs and spaces are mixed, lines that an editor shows lined up may not be.
    const isMixed =
      /lined up|indent/.test(message) && /^ *\t/m.test(written) && /^ /m.test(written);
    const tabs = isMixed ? '. The file mixes tabs and spaces: use only spaces' : '';
    const said = printable(`line ${lineAt(offset)}: ${message}${tabs}`);
    return new CrapsError(isLimit ? 'LIMIT_EXCEEDED' : code, said);
  };

  const early = faultInTokens(text);
  if (early) throw toError(early);
  const document = parseDocument(text, {
    schema: 'core',
    resolveKnownTags: false,
    stringKeys: true,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [fault] = faultsInDocument(document, text);
  if (fault) throw toError(fault);
  try {
    return {
      value: document.contents ? document.toJS({ maxAliasCount: MOST_ALIASES + 1 }) : undefined,
      lineOf: (path, respell) => lineAt(offsetOf(document, path, respell)),
    };
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    const message = `it is over the limit of ${MOST_ALIASES} aliases, with those inside others`;
    throw toError({ offset: text.indexOf('*'), message, isLimit: true });
  }
}

function offsetOf({ contents }: Document, ...[path, respell]: Parameters<YamlFile['lineOf']>) {
  let [node, offset]: [unknown, number] = [contents, contents?.range?.[0] ?? 0];
  for (const step of path) {
    const pair = isMap(node) && node.items.findLast(({ key }) => respell(String(key)) === step);
    const named: unknown = pair ? pair.key : isSeq(node) && node.items[step as number];
    if (!isNode(named)) break;
    offset = named.range?.[0] ?? offset;
    node = pair ? pair.value : named;
  }
  return offset;
}
