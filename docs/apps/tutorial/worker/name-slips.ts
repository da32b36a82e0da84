// Names and words that are not what the reader meant.
import { comparisonOf, isCondition } from './condition-slips.ts';
import { is, lineOf, type NodeOf, rule, type Tree } from './tree.ts';

const list = (text: string) => text.split(/\s+/);

export const KEYWORDS = list(`break case class const continue do else false for function if let new
  null return switch this true var while`);
/** What the exercises return, or compare with. */
const WORDS = list('natural craps pointSet pointMade sevenOut gameEnded');
const ENDED_FIELDS = list('type won outcome rollCount gameNumber balance bet point');
const OTHER_FIELDS = list('seq roll total totalOnly name reason');

const twinOf = (text: string, known: readonly string[]) =>
  known.find((each) => each.toLowerCase() === text.toLowerCase().replace(/[ _-]/g, ''));

export function capitalsAdvice(name: string, known: readonly string[]): string | false {
  const meant = twinOf(name, known) ?? name;
  return meant !== name && `Capitals count in JavaScript: write ${meant}, not ${name}.`;
}

/** The fields that the code sets up, in an object or a class. */
const fieldsOf = (tree: Tree, type: 'Property' | 'PropertyDefinition') =>
  tree.all(type).map(({ key }) => tree.textOf(key));

/** The name on this line that the browser's message calls undefined. */
export function undefinedName(message: string, line: number | undefined) {
  const words = /ReferenceError: (.*)/.exec(message)?.[1] ?? '';
  const [name] = /[\w$]+(?= is not defined)|(?<=variable:? )[\w$]+/.exec(words) ?? [];
  return rule(
    'Identifier',
    (node, tree) => node.name === name && lineOf(node) === line && explainUndefined(node, tree),
  );
}

function explainUndefined({ name, end }: NodeOf<'Identifier'>, tree: Tree): string {
  // It is not called, changed or looked into.
  const mayBeWord = !/^\s*([(.[]|[+-]?=[^=]|\+\+|--)/.test(tree.code.slice(end));
  const word = mayBeWord && twinOf(name, WORDS);
  if (word)
    return `Without quotes, ${name} is the name of a variable. For the word, write '${word}'.`;

  const names = tree.all('Identifier').map((node) => node.name);
  const owners = {
    this: fieldsOf(tree, 'PropertyDefinition'),
    event: names.includes('event') ? ENDED_FIELDS : [],
    next: names.includes('next') ? fieldsOf(tree, 'Property') : [],
  };
  const [owner] = Object.entries(owners).find(([, fields]) => fields.includes(name)) ?? [];
  if (owner) return `${name} is a field, and needs its owner before it: ${owner}.${name}.`;

  const declared = [
    ...tree.all('VariableDeclarator').map(({ id }) => id),
    ...tree.all('FunctionDeclaration', 'FunctionExpression').flatMap(({ params }) => params),
  ];
  if (declared.map(tree.textOf).includes(name)) {
    return `${name} exists only inside the { } or the function that declares it.`;
  }
  const known = [...KEYWORDS, 'Math', 'console', 'comeOut', 'playGame', ...names].filter(
    (each) => each !== name,
  );
  const quotes = mayBeWord ? ` If you mean the word, put it in quotes: '${name}'.` : '';
  return (
    capitalsAdvice(name, known) ||
    `Nothing is called ${name} here. Check its spelling, or declare it with let.${quotes}`
  );
}

export const NAME_SLIPS = [
  // `'Natural'`, `'point set'`, `'true'`, `'7'`
  rule('Literal', ({ value }) => {
    if (typeof value !== 'string') return false;
    if (/^(true|false|\d+)$/.test(value)) return `In quotes, ${value} is only text. Take them off.`;
    const meant = twinOf(value, WORDS) ?? value;
    return (
      meant !== value && `A word must match letter for letter: write '${meant}', not '${value}'.`
    );
  }),

  // `event === 'gameEnded'`, `event.type === 'natural'`
  rule('BinaryExpression', (node, tree) => {
    const { subject = '', value = '' } = comparisonOf(node, tree) ?? {};
    const word = value.slice(1, -1);
    const right = word === 'gameEnded' ? 'event.type' : 'event.outcome';
    const isWrong = /^event\b/.test(subject) && subject !== right && word !== 'pointSet';
    return isWrong && WORDS.includes(word) && `${subject} is never ${value}. Look in ${right}.`;
  }),

  // `event.win` and `next.natural` are no errors, but only undefined.
  rule('MemberExpression', ({ object, property, computed }, tree) => {
    const [owner, name] = [tree.textOf(object), tree.textOf(property)];
    if (computed || !['event', 'next', 'stats'].includes(owner)) return false;
    const fields = owner === 'event' ? ENDED_FIELDS : fieldsOf(tree, 'Property');
    if (fields.length === 0 || [...fields, ...OTHER_FIELDS].includes(name)) return false;
    return capitalsAdvice(name, fields) || `${owner} has no ${name}. It has ${fields.join(', ')}.`;
  }),

  // `React(event) { … }`
  rule('MethodDefinition', ({ key }, { textOf }) => capitalsAdvice(textOf(key), ['act', 'react'])),

  // `total = roll;`, `if (playGame)`
  rule('Identifier', (node, tree) => {
    if (!['roll', 'comeOut', 'playGame'].includes(node.name)) return false;
    if (tree.all('VariableDeclarator').some(({ id }) => tree.textOf(id) === node.name))
      return false;
    const parent = tree.parentOf(node);
    const isValue = is(parent, 'VariableDeclarator', 'AssignmentExpression', 'BinaryExpression');
    const cause = `${node.name} is a function, and runs only with brackets after it: ${node.name}(…).`;
    return (isValue || isCondition(node, tree)) && cause;
  }),

  // `while (total !== 7) { let total = roll(); }`
  rule('VariableDeclarator', (node, { around, textOf }) => {
    const name = textOf(node.id);
    const loop = around(node).find((each) => is(each, 'WhileStatement', 'DoWhileStatement'));
    const isTested = loop && textOf(loop.test).split(/\W+/).includes(name);
    return (
      isTested &&
      `This declares a second ${name}, which the loop’s condition cannot see. Write only ${name} = …`
    );
  }),
];
