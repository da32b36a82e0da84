// The reader's code as acorn reads it.
import { type AnyNode, type Node, type Options, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';

export const SYNTAX: Options = { ecmaVersion: 'latest', strict: true, locations: true };

type Type = AnyNode['type'];
export type NodeOf<Kind extends Type> = Extract<AnyNode, { type: Kind }>;
export type Tree = ReturnType<typeof readTree>;

/** @throws acorn's `SyntaxError` */
export function readTree(code: string) {
  const parents = new Map<AnyNode, AnyNode | undefined>();
  fullAncestor(parse(code, SYNTAX), (node, _, ancestors) => parents.set(node, ancestors.at(-2)));
  const nodes = [...parents.keys()];

  /** The nodes that hold this one, the nearest first. */
  function around(node: AnyNode): AnyNode[] {
    const parent = parents.get(node);
    return parent ? [parent, ...around(parent)] : [];
  }

  return {
    code,
    around,
    /** Each comes after those inside it. */
    all: <Kind extends Type>(...types: Kind[]) => nodes.filter((node) => is(node, ...types)),
    parentOf: (node: AnyNode) => parents.get(node),
    textOf: ({ start, end }: Node) => code.slice(start, end),
  };
}

export const lineOf = ({ loc }: Pick<Node, 'loc'>) => loc?.start.line ?? 1;

export const is = <Kind extends Type>(
  node: AnyNode | null | undefined,
  ...types: Kind[]
): node is NodeOf<Kind> => types.some((type) => type === node?.type);

export const LOOPS = [
  'WhileStatement',
  'DoWhileStatement',
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
] as const;

/** A rule for one kind of slip: `causeIn` looks at each node of a type, and tells what is wrong. */
export const rule =
  <Kind extends Type>(
    type: Kind,
    causeIn: (node: NodeOf<Kind>, tree: Tree) => string | false | undefined,
  ) =>
  (tree: Tree) =>
    tree.all(type).flatMap((node) => {
      const cause = causeIn(node, tree);
      return cause ? [{ line: lineOf(node), cause }] : [];
    });
