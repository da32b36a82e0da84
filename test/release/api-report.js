import { format } from 'prettier';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

/**
 * What an entry's declaration file promises, in order of name and without comments: its exports,
 * and the unexported types that they are made of. `others` are entries with reports of their own.
 */
export function apiReport(program, entry, others) {
  const checker = program.getTypeChecker();
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const exported = new Map(exportsOf(entry).map((symbol) => [resolve(symbol), symbol.name]));
  const seen = new Set([...exported.keys(), ...others.flatMap(exportsOf).map(resolve)]);
  const parts = [];

  function add(symbol, name) {
    const text = symbol.declarations.map((declaration) => {
      visit(declaration);
      const modifier = !name ? '' : name === symbol.name ? 'export ' : `/* exported as ${name} */ `;
      return modifier + print(statementOf(declaration));
    });
    parts.push({ order: `${name ? 0 : 1}${name ?? symbol.name}`, text: text.join('\n') });
  }

  function visit(node) {
    const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = found && resolve(found);
    if (symbol && !seen.has(symbol) && isOursAtTopLevel(symbol.declarations?.[0])) {
      seen.add(symbol);
      add(symbol);
    }
    ts.forEachChild(node, visit);
  }

  for (const [symbol, name] of exported) add(symbol, name);
  const globals = program.getSourceFile(entry).statements.filter(ts.isModuleDeclaration);
  globals.forEach(visit);
  const sorted = parts.sort((a, b) => (a.order < b.order ? -1 : 1)).map(({ text }) => text);
  const style = { parser: 'typescript', singleQuote: true, printWidth: 100 };
  return format([...sorted, ...globals.map(print)].join('\n\n'), style);
}

function print(node) {
  // The bundler tells names apart with a suffix such as $1, which is no part of the promise.
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\$\d+\b/g, '');
}

function statementOf(declaration) {
  return ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
}

function isOursAtTopLevel(declaration) {
  if (!declaration || ts.isSourceFile(declaration)) return false;
  const { parent } = statementOf(declaration);
  return ts.isSourceFile(parent) && !/node_modules/.test(parent.fileName);
}
