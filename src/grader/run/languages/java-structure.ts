// What a Java source declares and needs, read without a compiler.
import { posix } from 'node:path';
import { follow, isBackup, prefer, type Source } from '../sources.js';

export interface Structure {
  /** Empty for none. */
  readonly packageName: string;
  /** What the file must be called, without `.java`, whatever a course site has renamed it to. */
  readonly name: string;
  readonly topTypes: readonly string[];
  /** The full name of the class with `main`. */
  readonly mainClass: string | undefined;
  readonly words: ReadonlySet<string>;
}

const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;
const LANDMARK = new RegExp(
  String.raw`[{};]|\bpublic\b|\b(?:class|interface|enum|record(?=\s+\S+\s*[(<]))\s+(${WORD.source})|\bvoid\s+main\s*\(`,
  'gu',
);

const structures = new WeakMap<Source, Structure>();

export function structureOf(source: Source): Structure {
  const structure = structures.get(source) ?? readStructure(source);
  structures.set(source, structure);
  return structure;
}

function readStructure({ path, code }: Source): Structure {
  const types: { name: string; isPublic: boolean }[] = [];
  const mains: string[] = [];
  /** For each open brace, the type that it opens, or nothing. */
  const open: string[] = [];
  let header = { name: '', isPublic: false };
  for (const [landmark, name] of code.matchAll(LANDMARK)) {
    if (name) header.name = name;
    else if (landmark === 'public') header.isPublic = true;
    else if (landmark.startsWith('void')) mains.push(open.filter(Boolean).join('$'));
    else {
      if (landmark === '{' && header.name && open.length === 0) types.push(header);
      if (landmark === '{') open.push(header.name);
      if (landmark === '}') open.pop();
      header = { name: '', isPublic: false };
    }
  }
  const packageName = /^\s*package\s+([\p{L}\d_$.]+)\s*;/u.exec(code)?.[1] ?? '';
  const fileName = posix.parse(path).name;
  const [chief] = prefer(
    types,
    (type) => type.isPublic,
    (type) => type.name === fileName,
  );
  const name = chief?.name ?? 'Main';
  const isFileOwner = (owner: string) =>
    owner === name && (chief?.isPublic === true || name === fileName);
  // Helpers, which may have a `main` to try them out, tend to come first.
  const main = prefer(mains, isFileOwner).at(-1);
  return {
    packageName,
    name,
    topTypes: types.map((type) => type.name),
    // A `main` outside any class is in one that is named for the file.
    mainClass: main === undefined ? main : [packageName, main || name].filter(Boolean).join('.'),
    words: new Set(code.match(WORD)),
  };
}

/** Only these are compiled, so that tests, copies and other exercises cannot break the build. */
export function reach(start: Source, sources: readonly Source[]): Source[] {
  return follow(start, (user, found) => {
    const { packageName, words } = structureOf(user);
    const visible = sources.filter((source) => {
      const other = structureOf(source).packageName;
      return other === packageName || (other !== '' && user.code.includes(`${other}.`));
    });
    const names = new Set(visible.flatMap((source) => structureOf(source).topTypes));
    const isInner = (name: string) => user.code.includes(`class ${name} `);
    const named = [...names]
      .filter((name) => words.has(name) && !isInner(name))
      .flatMap((name) =>
        prefer(
          visible.filter((source) => structureOf(source).topTypes.includes(name)),
          (source) => user.code.includes(`import ${structureOf(source).packageName}.${name};`),
          (source) => structureOf(source).packageName === packageName,
          (source) => found.has(source),
          ({ path }) => posix.dirname(path) === posix.dirname(user.path),
          ({ path }) => posix.parse(path).name === name,
          (source) => !isBackup(source),
        ).slice(0, 1),
      );
    // A package that is imported whole must exist, even if nothing of it is used.
    const unused = [...user.code.matchAll(/\bimport\s+([\w.]+)\.\*/g)].flatMap(([, imported]) => {
      const isIn = (source: Source) => structureOf(source).packageName === imported;
      return named.some(isIn) ? [] : visible.filter(isIn).slice(0, 1);
    });
    return [...named, ...unused];
  });
}
