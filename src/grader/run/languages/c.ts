import { posix } from 'node:path';
import { CrapsError } from '../../../core/errors.js';
import { fault } from '../fault.js';
import dice from '../shims/dice.c?raw';
import prelude from '../shims/prelude.h?raw';
import random from '../shims/random.h?raw';
import terminal from '../shims/terminal.c?raw';
import type { Source } from '../sources.js';
import { askTool, findTool, runTool, type Tool } from '../tools.js';
import { OWN_FOLDER as OWN } from '../workspace.js';
import { includesOf, isUnit, MAIN, reach } from './c-structure.js';
import { doesNotCompile, type Language } from './language.js';

const ENGINES =
  'mt19937 mt19937_64 minstd_rand minstd_rand0 default_random_engine knuth_b ranlux24 ranlux48';
const ENGINE = `\\b(?:${ENGINES.replaceAll(' ', '|')})\\b`;
const USES_RANDOM = new RegExp(`${ENGINE}|random_device|uniform_int_distribution`);
const SEEDING = new RegExp(`(?:\\b(?:srand\\w*|seed)|${ENGINE}[ \\w]*)[ ]*\\([^;{}]*;`, 'g');
const WINDOWS_ONLY =
  /error: '?((?:conio|windows|dos|io|process|direct|tchar)\.h)\b|(?:error:|undefined).*\b((?:scanf|printf|gets|strcpy)_s)\b/i;
/** The shim's stdin gives bytes alone, and cannot be opened again. */
const OTHER_INPUT = /\b(wcin|wscanf|getwchar|fgetws|freopen(?=[^;]*stdin))\b/;
const PROGRAM = `${OWN}/program`;
/** What the compilers of most courses only warn of, and the newest refuse. */
const LENIENT_C = '-fcommon -fpermissive -Wno-implicit -Wno-int-conversion -Wno-return-type';

function randomFor(code: string): string {
  const devices = [...code.matchAll(/random_device\s+(\w+)/g)].map(([, name]) => name).join('|');
  const isDie = new RegExp(`\\b(${devices || 'random_device\\W*'})\\s*\\(\\s*\\)\\s*%`).test(code);
  const isSeed = !isDie && new RegExp(`${ENGINE}|\\bsrand`).test(code);
  const engines = ENGINES.split(' ').map(
    (name) => `namespace std {
      struct simcraps_${name} : simcraps_engine<${name}> { using simcraps_engine::simcraps_engine; };
      SIMCRAPS_LOAD(simcraps_${name}) }\n#define ${name} simcraps_${name}\n`,
  );
  return [`#define SIMCRAPS_DEVICE_ROLLS ${!isSeed}\n`, random, ...engines].join('');
}

/** What is drawn for a seed is no die. */
const withSeedsApart = ({ text }: Source) =>
  text.replace(SEEDING, (call) => call.replace(/\b(std::)?rand(om)?\(\)/g, 'simcraps_entropy()'));

const compiler = (title: string, names: readonly [string, ...string[]]): Tool => ({
  title,
  probe: [names[0], '--version'],
  async locate() {
    const script = 'for name; do command -v "$name" && exit; done';
    return (await askTool('/bin/sh', '-c', script, 'sh', ...names)).stdout.trim();
  },
});

const family = (name: string, file: RegExp, tool: Tool, dialects: string[]): Language => ({
  name,
  file,
  commentOrString: /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.\w*|[^'\\\n])'/g,
  input: /\b(scanf|getchar|gets|stdin|cin)\b/,
  canStart: (source) => isUnit(source) && MAIN.test(source.code),
  reach,

  async build({ sources }, workspace, place) {
    const cc = await findTool(tool, place);
    const run = (flags: string, ...files: string[]) =>
      runTool([cc, '-w', '-pipe', ...flags.split(' '), ...files], place);
    const code = sources.map((source) => source.code).join('\n');
    const [otherInput] = OTHER_INPUT.exec(code) ?? [];
    if (otherInput) throw lacking(`--run, as the grader cannot follow ${otherInput}.`);
    const includes = sources.flatMap((source) => includesOf(source, sources));
    const units = sources.filter((one) => isUnit(one) && !includes.some(([, is]) => is === one));
    const usesRandom = name === 'cpp' && USES_RANDOM.test(code);
    // A header is found in whatever folder, and whatever case, the student's computer found it.
    const signposts = includes
      .filter(([spelling]) => !/^\/|\.\./.test(spelling))
      .map(([spelling, { path }]) => {
        const signpost = `${OWN}/include/${spelling}`;
        return [signpost, `#include "${posix.relative(posix.dirname(signpost), path)}"`] as const;
      });

    async function compile(isLoaded: boolean) {
      await workspace.write([
        ...sources.map((one) => [one.path, isLoaded ? withSeedsApart(one) : one.text] as const),
        ...signposts,
        [`${OWN}/shim.c`, terminal + (isLoaded ? dice : '')],
        [`${OWN}/prelude.h`, prelude + (isLoaded && usesRandom ? randomFor(code) : '')],
      ]);
      let result = await run(`-x c -fPIC -c ${OWN}/shim.c -o ${OWN}/shim.o`);
      if (!result.ok) throw lacking(`a compiler for glibc or macOS. ${firstError(result.output)}`);
      for (const dialect of dialects) {
        const flags = `-include ${OWN}/prelude.h -iquote ${OWN}/include -rdynamic -pthread`;
        const files = [...units.map(({ path }) => `./${path}`), '-lm', '-ldl'];
        result = await run(`${OWN}/shim.o -o ${PROGRAM} ${flags} ${dialect}`, ...files);
        if (result.ok) break;
      }
      return result;
    }

    const loaded = await compile(true);
    // The compiler must quote the student's own code. If that does compile, it keeps its dice.
    const isAltered = usesRandom || sources.some((one) => withSeedsApart(one) !== one.text);
    const { ok, output } = loaded.ok || !isAltered ? loaded : await compile(false);
    if (ok) return { command: [`./${PROGRAM}`], dice: loaded.ok ? 'loaded' : 'own' };
    const own = output.replace(/\.simcraps\/include\/(\.\.\/)+|(?<!\S)\.\//g, '');
    const [, header, missing = header] = WINDOWS_ONLY.exec(own) ?? [];
    if (missing) throw lacking(`${missing}, which only compilers for Windows have.`);
    throw doesNotCompile(firstError(own), own);
  },
});

const lacking = (what: string) =>
  new CrapsError('MISSING_TOOL', fault(`Grading this needs ${what}`).message);

const firstError = (output: string) =>
  /(undefined reference|multiple definition) [^;\n]*|^.*error: .*/m
    .exec(output)?.[0]
    .replace(/( fatal)? error:/, '') ?? '';

export const c = family('c', /\.[ch]$/i, compiler('a C compiler', ['cc', 'gcc', 'clang']), [
  `-x c -std=gnu17 ${LENIENT_C}`,
]);

export const cpp = family(
  'cpp',
  /\.(cpp|cc|cxx|h|hpp|hh)$/i,
  compiler('a C++ compiler', ['c++', 'g++', 'clang++']),
  ['-x c++ -std=gnu++17', '-x c++ -std=gnu++2a'],
);
