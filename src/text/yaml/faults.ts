// What can be wrong with YAML as such, in words for somebody who has never heard of it.
import { Lexer, Parser, visit, type Document, type ErrorCode, type YAMLError } from 'yaml';
import { quote } from '../../core/errors.js';

export interface Fault {
  readonly offset: number;
  readonly message: string;
  readonly isLimit?: boolean;
}

export const MOST_ALIASES = 100;
const DEEPEST = 20;

const RUN_ON = 'a comma or a colon is missing';
const TOO_FAR = 'it is indented too far: line it up with the lines that it belongs with';
const WORDING: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: 'it is not lined up: indent it as far as the lines that it belongs with',
  BLOCK_AS_IMPLICIT_KEY:
    'two names run together: give each a line, lined up with its like, or write { 6: 12, 8: 12 }',
  BLOCK_IN_FLOW: RUN_ON,
  MISSING_CHAR: `${RUN_ON}, or the line is not lined up with its like`,
  MULTILINE_IMPLICIT_KEY: `${RUN_ON}; a remark starts with #`,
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
      const end = token === '{' ? '}' : ']';
      unclosed.push({ offset, message: `its ${token} must end with a ${end}` });
    } else if (token === '}' || token === ']') {
      if (unclosed.at(-1)?.message.endsWith(token)) unclosed.pop();
      else return unclosed.at(-1) ?? { offset, message: `its ${token} closes nothing` };
    } else if (/^["']/.test(token) && !token.slice(1).endsWith(token.charAt(0))) {
      return { offset, message: 'a quote is not closed' };
    } else if (token.startsWith('*') && ++aliases > MOST_ALIASES) {
      return { offset, message: `it is over the limit of ${MOST_ALIASES} aliases`, isLimit: true };
    } else if (unclosed.length === 0 && /[:-] +[^"']$/.test(text.slice(0, offset + 1).slice(-40))) {
      // YAML joins a line that is indented too far to the value above it, and blames that.
      const joined = `${token}${text.charAt(offset + token.length)}`.search(/\n *(- |\S.*:$)/);
      if (joined > 0) return { offset: offset + joined + 1, message: TOO_FAR };
    }
    if (parser.stack.length > DEEPEST + 2) {
      return { offset, message: `it is over the limit of ${DEEPEST} levels deep`, isLimit: true };
    }
  }
  return unclosed.at(-1);
}

function inPlainWords({ code, pos: [offset] }: YAMLError, text: string): Fault {
  const start = text.search(/\S/);
  if (code === 'UNEXPECTED_TOKEN' && text[start - 1] === ' ' && text[offset - 1] === '\n')
    return { offset: start, message: TOO_FAR };
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /^ *- /.test(text.slice(offset)))
    return { offset, message: TOO_FAR };
  return { offset, message: WORDING[code] ?? 'it cannot be read: check its signs and its indent' };
}

export function faultsInDocument(document: Document, text: string): Fault[] {
  if (document.errors[0]) return [inPlainWords(document.errors[0], text)];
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
    // YAML reads 1.000 as one, and much of the world as a thousand.
    Scalar(_, { value, source = '', range }) {
      if (typeof value !== 'number' || !/^[1-9]\d{0,2}\.000$/.test(source)) return;
      const message = `${source} may be ${value} or ${value * 1000}: write it without the point`;
      add({ range }, message);
    },
  });
  return faults;
}
