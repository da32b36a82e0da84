import { dirname, join, posix } from 'node:path';
import { LIMITS } from '../limits.js';
import dice from '../shims/Dice.java?raw';
import launcher from '../shims/Launcher.java?raw';
import site from '../shims/Site.java?raw';
import terminal from '../shims/Terminal.java?raw';
import { rollsDice, type Source } from '../sources.js';
import { askTool, findTool, runTool, type Tool } from '../tools.js';
import { OWN_FOLDER } from '../workspace.js';
import { loadDice, SHIM_PACKAGE } from './java-loading.js';
import { reach, structureOf, suppliedClasses } from './java-structure.js';
import { doesNotCompile, type Language } from './language.js';

const SHIMS = Object.entries({
  Dice: dice,
  Launcher: launcher,
  Site: site,
  Terminal: terminal,
}).map(([name, text]) => [`${OWN_FOLDER}/${name}.java`, text] as const);
const CLASSES = `${OWN_FOLDER}/classes`;

/** For a short run that prints alike everywhere, and leaves no file in the system's folders. */
const JVM_FLAGS = [
  ...['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'],
  ...['-Duser.language=en', '-Duser.country=US', '-Dfile.encoding=UTF-8'],
];
const RUN_FLAGS = [
  // Only G1 starts from the JDK's ready-made heap, and a short run gains little from compiling.
  ...['-XX:+UseG1GC', '-XX:ParallelGCThreads=1'],
  ...['-XX:+IgnoreUnrecognizedVMOptions', '-XX:CompileThresholdScaling=10'],
  '-Dsun.reflect.inflationThreshold=99999',
  ...[`-Xmx${LIMITS.heapMegabytes}m`, '-Djava.awt.headless=true'],
  ...['-Djava.io.tmpdir=.', '-Duser.home=.', '-cp', CLASSES],
];
const COMPILE_FLAGS = [
  ...[...JVM_FLAGS, '-XX:+UseSerialGC'].map((flag) => `-J${flag}`),
  ...['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-cp', CLASSES, '-d', CLASSES],
  // Otherwise each run spends a tenth of a second on making the code that joins strings.
  '-XDstringConcat=inline',
];

/** Negative for half of all numbers, unless the program sees to it. */
const BARE_REMAINDER = /\bnextInt\s*\(\s*\)\s*%\s*6\b/;

/** What outlasts a program's own classes: threads, files, and the settings of the JDK. */
const LASTING =
  /\b(Thread(?!\s*\.\s*(sleep|currentThread))|Runtime|Timer|Logger|javax|awt)\b|concurrent\.(?!ThreadLocalRandom|TimeUnit)|[pP]arallel|Process|File|Path|set(Propert|Default)/;

const JAVAC: Tool = {
  title: 'a JDK',
  probe: ['javac', '-J-version'],
  async locate() {
    const { stderr } = await askTool('javac', '-J-XshowSettings:properties', '-J-version');
    const home = /java\.home = (.*?)([\\/]jre)?\r?\n/.exec(stderr)?.[1];
    if (!home) throw new Error(stderr);
    return join(home, 'bin', 'javac');
  },
};

export const java: Language = {
  name: 'java',
  file: /\.java$/i,
  commentOrString:
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g,
  input: /\bSystem\s*\.\s*(in|console)\b|\bIO\.readln\b/,
  canStart: (source) => structureOf(source).mainClasses.length > 0,
  mainsOf: (source) => structureOf(source).mainClasses,
  reach,

  async build({ mainClass, sources }, workspace, place, handedIn) {
    const javac = await findTool(JAVAC, place);
    const supplied = suppliedClasses(sources, handedIn);
    await workspace.write(supplied.map(({ name, bytes }) => [`${CLASSES}/${name}.class`, bytes]));
    const pathOf = (source: Source) =>
      `${OWN_FOLDER}/${sources.indexOf(source)}/${structureOf(source).name}.java`;
    async function compile(textOf: (source: Source) => string) {
      const files = [
        ...sources.map((source) => [pathOf(source), textOf(source)] as const),
        ...SHIMS,
      ];
      await workspace.write([...files, [`${CLASSES}/.keep`, '']]);
      return runTool([javac, ...COMPILE_FLAGS, ...files.map(([path]) => path)], place);
    }

    const isOwn = (type: string) =>
      sources.some(({ code }) => new RegExp(`\\b(class|interface|enum)\\s+${type}\\b`).test(code));
    // Dice that are already compiled cannot be loaded.
    const loaded = supplied.some(rollsDice)
      ? undefined
      : await compile((source) => loadDice(source, isOwn));
    // The compiler must quote the student's own lines. If those do compile, they keep their dice.
    const { ok, output } = loaded?.ok ? loaded : await compile(({ text }) => text);
    if (!ok) {
      const own = output.replace(
        /\.simcraps[\\/](\d+)[\\/]\S+\.java/g,
        (path, index: string) => sources[Number(index)]?.path ?? path,
      );
      throw doesNotCompile(/^.*: error: .*/m.exec(own)?.[0].replace(' error:', ''), own);
    }

    const restarts = supplied.length === 0 && !sources.some(({ code }) => LASTING.test(code));
    const signed = sources.some(({ code }) => BARE_REMAINDER.test(code));
    const settings = Object.entries({ restarts, signed }).map(
      ([name, value]) => `-Dsimcraps.${name}=${value}`,
    );
    const main = [`${SHIM_PACKAGE}.Launcher`, mainClass];
    return {
      command: [join(dirname(javac), 'java'), ...JVM_FLAGS, ...RUN_FLAGS, ...settings, ...main],
      restarts,
      dice: loaded?.ok ? 'loaded' : 'own',
      restoreNames: (trace) =>
        trace.replace(/[\p{L}\d_$]+(?=\.java:)/gu, (name) => {
          const source = sources.find((each) => structureOf(each).name === name);
          return source ? posix.parse(source.path).name : name;
        }),
    };
  },
};
