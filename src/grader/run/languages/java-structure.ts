// What a Java source declares and needs, read without a compiler.
import { posix } from 'node:path';
import type { Files } from '../files.js';
import { follow, isBackup, prefer, type Source } from '../sources.js';

export interface Structure {
  /** Empty for none. */
  readonly packageName: string;
  /** What the file must be called, without `.java`, whatever a course site has renamed it to. */
  readonly name: string;
  readonly topTypes: readonly string[];
  /** The full names of the classes with a `main`. */
  readonly mainClasses: readonly string[];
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
  const mains = new Set<string>();
  /** For each open brace, the type that it opens, or nothing. */
  const open: string[] = [];
  let header = { name: '', isPublic: false };
  for (const [landmark, name] of code.matchAll(LANDMARK)) {
    if (name) header.name = name;
    else if (landmark === 'public') header.isPublic = true;
    else if (landmark.startsWith('void')) mains.add(open.filter(Boolean).join('$'));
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
  return {
    packageName,
    name,
    topTypes: types.map((type) => type.name),
    // A `main` outside any class is in one that is named for the file.
    mainClasses: [...mains].map((main) => [packageName, main || name].filter(Boolean).join('.')),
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

/** The compiled classes that the sources need and do not declare, each by its path in its package. */
export function suppliedClasses(sources: readonly Source[], files: Files) {
  const code = sources.map((source) => source.code).join('\n');
  const declared = new Set([...code.matchAll(LANDMARK)].map(([, name]) => name));
  const classes = [...files]
    .filter(
      ([path]) => path.endsWith('.class') && !declared.has(posix.basename(path).split(/[$.]/)[0]),
    )
    .map(([path, bytes]) => {
      const text = Buffer.from(bytes).toString();
      const folders = path.replace(/\.class$/, '').split('/');
      // A class holds its own name, with its package's folders.
      const name = folders
        .map((_, index) => folders.slice(index).join('/'))
        .find((tail) => text.includes(tail));
      return { name: name ?? '', bytes, text };
    });
  const program: (typeof classes)[number] = { name: '', bytes: new Uint8Array(), text: code };
  return follow(program, ({ text }) => {
    const words = new Set(text.match(WORD));
    return classes.filter(({ name }) => words.has(posix.basename(name)));
  }).slice(1);
}
