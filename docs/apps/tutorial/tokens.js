// Enough of JavaScript's grammar to colour code and to find its loops and brackets. It does not
// know regular expressions, and takes a template for one string.
const KINDS = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
  string: /'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"|`(?:\\[^]|[^\\`])*`/,
  number: /\d[\d._]*/,
  keyword:
    /(?:break|case|class|const|continue|do|else|false|for|function|if|let|new|null|of|return|switch|this|true|var|while)\b(?!\$)/,
  name: /[\w$]+/,
  space: /\s+/,
  mark: /[=!]==?|=>|[-+*/%<>]=|(?:&&|\|\||\?\?)=?|\+\+|--|[^]/,
};

const NAMES = Object.keys(KINDS);
const TOKEN = new RegExp(NAMES.map((name) => `(${KINDS[name].source})`).join('|'), 'g');

/** Cuts code into `{ kind, text, line }`. The texts join up to the code again. */
export function tokensOf(code) {
  let nextLine = 1;
  return Array.from(code.matchAll(TOKEN), ([text, ...groups]) => {
    const line = nextLine;
    nextLine += text.split('\n').length - 1;
    return { kind: NAMES[groups.findIndex(Boolean)], text, line };
  });
}
