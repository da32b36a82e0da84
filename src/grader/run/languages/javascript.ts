import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { LIMITS } from '../limits.js';
import channel from '../shims/channel.cjs?raw';
import clock from '../shims/clock.cjs?raw';
import prompts from '../shims/prompts.cjs?raw';
import shim from '../shims/shim.cjs?raw';
import stdin from '../shims/stdin.cjs?raw';
import { follow, type Outline, type Source } from '../sources.js';
import { findTool, runTool, type Tool } from '../tools.js';
import { OWN_FOLDER } from '../workspace.js';
import { doesNotCompile, type Language } from './language.js';

const SHIMS = Object.entries({ channel, clock, prompts, shim, stdin }).map(
  ([name, text]) => [`${OWN_FOLDER}/${name}.cjs`, text] as const,
);
/** These packages open the terminal for themselves, so prompts.cjs stands in for them. */
const STAND_INS = ['prompt-sync', 'readline-sync'];

const NODE: Tool = {
  title: 'Node',
  probe: ['node', '--version'],
  locate: () => Promise.resolve(process.execPath),
};

function specifiersOf({ text, code }: Source): string[] {
  return [...text.matchAll(/\b(?:require|import|from)[\s(]*['"]([^'"\n]+)['"]/g)]
    .filter(({ index }) => code[index] !== ' ')
    .map(([, specifier = '']) => specifier);
}

function importsOf(user: Source, sources: readonly Source[]): Source[] {
  const paths = specifiersOf(user)
    .filter((specifier) => specifier.startsWith('.'))
    .map((specifier) => posix.join(posix.dirname(user.path), specifier))
    .flatMap((path) => [path, `${path}.js`, posix.join(path, 'index.js')]);
  return sources.filter(({ path }) => paths.includes(path));
}

/** Whether the student's node_modules has to be copied too. */
export const needsPackages = ({ sources }: Outline): boolean =>
  sources
    .flatMap(specifiersOf)
    .some((name) => !name.startsWith('.') && !isBuiltin(name) && !STAND_INS.includes(name));

const isModule = ({ code }: Source) => /^[ \t]*(import\b(?!\s*\()|export\b)/m.test(code);

/** A package.json beside each file says what kind it is, as the student's own is often left out. */
function manifestsFor(sources: readonly Source[]) {
  const plain = sources.filter(({ path }) => path.endsWith('.js'));
  const typed = (type: string) => (source: Source) =>
    [posix.join(posix.dirname(source.path), 'package.json'), JSON.stringify({ type })] as const;
  const isCommon = ({ code }: Source) => /\brequire\s*\(|\bmodule\.exports\b/.test(code);
  return [
    ...plain.filter(isCommon).map(typed('commonjs')),
    ...plain.filter(isModule).map(typed('module')),
  ];
}

function standInsFor(sources: readonly Source[]) {
  const folders = new Set(sources.map(({ path }) => posix.dirname(path)));
  return [...folders].flatMap((folder) =>
    STAND_INS.flatMap((name) => {
      const home = posix.join(folder, 'node_modules', name);
      const target = posix.relative(`/${home}`, `/${OWN_FOLDER}/prompts.cjs`);
      // An ES module can import only the names that it sees spelled out.
      const index = `module.exports = require('${target}')['${name}'];
        0 && (module.exports = { question, questionInt, questionFloat, keyIn, keyInYN, keyInYNStrict });`;
      return [[`${home}/package.json`, '{}'] as const, [`${home}/index.js`, index] as const];
    }),
  );
}

export const javascript: Language = {
  name: 'javascript',
  file: /\.[cm]?js$/,
  commentOrString:
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|`(?:\\[^]|[^`\\])*`?|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g,
  input: /\b(stdin|prompt|question\w*|read(File)?Sync)\b/,
  canStart: () => true,
  reach: (start, sources) => follow(start, (user) => importsOf(user, sources)),

  async build({ start, sources }, workspace, place) {
    const node = await findTool(NODE, place);
    await workspace.write([...SHIMS, ...manifestsFor(sources), ...standInsFor(sources)]);
    for (const { path } of sources) {
      const { ok, output } = await runTool([node, '--check', `./${path}`], place);
      if (ok) continue;
      const [, line = '', excerpt = '', error = output] =
        /:(\d+)\n([^]*?)^(\w*Error.*)/m.exec(output) ?? [];
      throw doesNotCompile(`${path}:${line}: ${error}`, `${path}:${line}\n${excerpt}${error}`);
    }
    const flags = [`--max-old-space-size=${LIMITS.heapMegabytes}`, '--no-warnings'];
    return {
      command: [node, ...flags, '--require', `./${OWN_FOLDER}/shim.cjs`, `./${start.path}`],
      dice: 'loaded',
    };
  },
};
