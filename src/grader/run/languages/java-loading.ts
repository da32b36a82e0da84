// Java's random numbers cannot be replaced as it runs, so the copy of a source is made to name the shim.
import type { Source } from '../sources.js';

/** No student's package, class or variable is likely to hide this one. */
export const SHIM_PACKAGE = 'simcraps_shim';
const DICE = `${SHIM_PACKAGE}.Dice`;
const TERMINAL = `${SHIM_PACKAGE}.Terminal`;

type Swap = readonly [pattern: string, replacement: string];

function swapsFor(isOwn: (type: string) => boolean): Swap[] {
  /** A class of the JDK, by its full name, or by its short one unless the student's hides it. */
  const jdk = (home: string, type: string) =>
    String.raw`(?<![\w$.])(?:java\.${home}\.)${isOwn(type) ? '' : '?'}${type}\b`;
  const random = jdk('util', 'Random');
  const math = `(?:${jdk('lang', 'Math')}|${jdk('lang', 'StrictMath')})`;
  const outsideImports = (pattern: string) => String.raw`${pattern}(?<!\bimport\s+[\w.]+)`;
  const call = String.raw`\s*\([^()]*\)\s*`;
  const member = (name: string) => String.raw`(?=\s*(?:\.|::)\s*(?:${name})\b)`;
  return [
    [String.raw`${random}(?<=\bnew\s+[\w.]+|\bclass\s+\w+\s+extends\s+[\w.]+)(?!\s*\[)`, DICE],
    [random + member('new'), DICE],
    [outsideImports(jdk('util.concurrent', 'ThreadLocalRandom')), DICE],
    [outsideImports(jdk('security', 'SecureRandom')), DICE],
    [outsideImports(jdk('util', 'SplittableRandom')), DICE],
    [jdk('util.random', 'RandomGenerator') + member('getDefault|of'), DICE],
    [
      String.raw`${jdk('util.random', 'RandomGeneratorFactory')}\.\w+${call}\.create\b`,
      `new ${DICE}`,
    ],
    [math + member('random'), DICE],
    [String.raw`(?<=\bimport\s+static\s+java\.lang\.Math\.\*;)`, ` import static ${DICE}.random;`],
    [String.raw`${jdk('lang', 'Thread')}(?:\.currentThread${call})?${member('sleep')}`, TERMINAL],
    [String.raw`${jdk('util.concurrent', 'TimeUnit')}\.[A-Z]+${member('sleep')}`, TERMINAL],
    [jdk('lang', 'System') + member('console'), TERMINAL],
    [outsideImports(jdk('io', 'Console')), TERMINAL],
  ];
}

/** Comments and strings stay as they are, and every line keeps its number. */
export function loadDice({ text, code }: Source, isOwn: (type: string) => boolean): string {
  const edits = swapsFor(isOwn).flatMap(([pattern, replacement]) =>
    [...code.matchAll(new RegExp(pattern, 'g'))].map(({ index, 0: found }) => ({
      from: index,
      to: index + found.length,
      replacement: replacement + found.replace(/[^\n]/g, ''),
    })),
  );
  return edits
    .sort((a, b) => b.from - a.from)
    .reduce(
      (loaded, { from, to, replacement }) => loaded.slice(0, from) + replacement + loaded.slice(to),
      text,
    );
}
