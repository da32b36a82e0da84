// What can be wrong with YAML as such, in words for somebody who has never heard of it.
import { Lexer, Parser, visit, type Document, type ErrorCode } from 'yaml';
import { quote } from '../../core/errors.js';

export interface Fault {
  readonly offset: number;
  readonly message: string;
  readonly isLimit?: boolean;
}

export const MOST_ALIASES = 100;
const DEEPEST = 20;

const RUN_ON = 'a comma or a colon is missing';
const INDENT = 'it is not lined up: indent it as far as the lines that it belongs with';
const WORDING: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: INDENT,
  BLOCK_AS_IMPLICIT_KEY:
    'two names run together: give each a line, lined up with its like, or write { 6: 12, 8: 12 }',
  BLOCK_IN_FLOW: RUN_ON,
  MISSING_CHAR: `${RUN_ON}, or the line is not lined up with its like`,
  MULTILINE_IMPLICIT_KEY: `${RUN_ON}, or the next line is indented too far; a remark starts with #`,
  MULTIPLE_DOCS: 'a second document starts here: a file holds one',
  NON_STRING_KEY: 'a name must be plain words, with no brackets around it',
};

/** Finds where a bracket or a quote opens, and stops at a limit before parsing can get slow. */
export function faultInTokens(text: string): Fault | undefined {
  const parser = new Parser();
  const unclosed: Fault[] = [];
  let aliases = 0;
  for (const token of new Lexer().lex(text)) {
    const { offset } = parser;
    const isProse = parser.stack.at(-1)?.type === 'block-scalar';
    Array.from(parser.next(token));
    if (isProse) continue;
    if (token === '{' || token === '[') {
      unclosed.push({
        offset,
        message: `its ${token} must end with a ${token === '{' ? '}' : ']'}`,
      });
    } else if (token === '}' || token === ']') {
      if (unclosed.at(-1)?.message.endsWith(token)) unclosed.pop();
      else return unclosed.at(-1) ?? { offset, message: `its ${token} closes nothing` };
    } else if (/^["']/.test(token) && !token.slice(1).endsWith(token.charAt(0))) {
      return { offset, message: 'a quote is not closed' };
    } else if (token.startsWith('*') && ++aliases > MOST_ALIASES) {
      return { offset, message: `it is over the limit of ${MOST_ALIASES} aliases`, isLimit: true };
    }
    if (parser.stack.length > DEEPEST + 2) {
      return { offset, message: `it is over the limit of ${DEEPEST} levels deep`, isLimit: true };
    }
  }
  return unclosed.at(-1);
}

export function faultInDocument(document: Document, text: string): Fault | undefined {
  const [error] = document.errors;
  if (error) {
    const message = WORDING[error.code] ?? 'it cannot be read: check its signs and its indent';
    return { offset: error.pos[0], message };
  }
  const faults: Fault[] = [];
  const add = (node: unknown, message: string) =>
    void faults.push({ offset: (node as { range?: number[] }).range?.[0] ?? 0, message });
  visit(document, {
    // The parser's own check of keys takes quadratic time.
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (seen.has(String(key)))
          add(key, `${quote(String(key))} stands twice: make the two into one`);
        seen.add(String(key));
      }
    },
    Seq(_, { range, flow, items }) {
      const list = flow && range && items.length > 1 ? text.slice(range[0], range[1]) : '';
      const [unclear] = (list.includes(', ') && /\b\d{1,3},\d{3}\b/.exec(list)) || [];
      if (unclear)
        add({ range }, `${unclear} may be one number or two: drop the comma, or add a space`);
    },
    Alias(_, node) {
      if (node.resolve(document)) return;
      add(node, `${quote(`*${node.source}`)} repeats nothing: no & above it has that name`);
    },
  });
  return faults[0];
}

/** Where tabs and spaces are mixed, lines that an editor shows lined up may not be. */
export function withWordOfTabs(fault: Fault, written: string): Fault {
  if (!/^ *\t/m.test(written) || !/^ /m.test(written)) return fault;
  return { ...fault, message: `${fault.message}. The file mixes tabs and spaces: use only spaces` };
}

/** YAML reads 1.000 as one, and much of the world as a thousand. */
export function unclearNumberIn(document: Document): Fault | undefined {
  let fault: Fault | undefined;
  visit(document, {
    Scalar(_, { value, source = '', range }) {
      if (typeof value !== 'number' || !/^[1-9]\d{0,2}\.000$/.test(source)) return;
      const message = `${source} may be ${value} or ${value * 1000}: write it without the point`;
      fault ??= { offset: range?.[0] ?? 0, message };
    },
  });
  return fault;
}
