import { posix } from 'node:path';
import type { Place } from '../launch.js';
import shim from '../shims/shim.py?raw';
import libraries from '../shims/simcraps_libraries.py?raw';
import { follow, type Source } from '../sources.js';
import { askTool, findTool, runTool, type Tool } from '../tools.js';
import { OWN_FOLDER } from '../workspace.js';
import { doesNotCompile, type Language } from './language.js';

const SHIM = `${OWN_FOLDER}/shim.py`;
/** Isolated from the user's settings, with no cache files or warnings, and in UTF-8. */
const FLAGS = ['-I', '-B', '-W', 'ignore', '-X', 'utf8'];
/** The copies are UTF-8, whatever the student's files said that they were. */
const ENCODING_LINE = /^((?:.*\n)?[ \t]*#).*coding[:=].*/;

/** What the shim imports before the program's time starts, if a source has one of these words. */
const LIBRARIES = Object.entries({
  numpy: /\b(numpy|pylab)\b/,
  matplotlib: /\b(matplotlib|pylab|seaborn)\b/,
  pandas: /\bpandas\b/,
  tkinter: /\b(tkinter|turtle|graphics)\b/,
  multiprocessing: /\b(multiprocessing|ProcessPoolExecutor)\b/,
});

/** What outlasts a program's own process: files, and other processes. */
const LASTING = /\b(open|subprocess|multiprocessing|concurrent|fork|popen|system|spawn\w*)\b/;

const PYTHON: Tool = {
  title: 'Python 3',
  probe: ['python3', '--version'],
  async locate() {
    const script = 'import sys; assert sys.version_info >= (3, 7); print(sys.executable)';
    const ask = (name: string) => askTool(name, '-I', '-c', script);
    const { stdout } = await ask('python3').catch(() => ask('python'));
    return stdout.trim();
  },
};

/** Where `pip install --user` puts packages. A program has a home of its own, and would miss them. */
async function userSiteOf(python: string, { wrap, sandbox }: Place): Promise<string> {
  if (wrap) return '';
  const { stdout } = await askTool(
    python,
    '-I',
    '-c',
    'import site; print(site.getusersitepackages())',
  );
  sandbox?.show(stdout.trim());
  return stdout.trim();
}

function importsOf(user: Source, sources: readonly Source[]): Source[] {
  const lines = user.code.match(/^[ \t]*(import|from)[ \t].*/gm) ?? [];
  const names = new Set(lines.join(' ').match(/[\p{L}\d_]+/gu));
  const home = posix.dirname(user.path);
  return sources.filter(({ path }) => {
    const folder = posix.dirname(path);
    const isNamedFolder = names.has(posix.basename(folder));
    if (posix.basename(path) === '__init__.py') return isNamedFolder;
    const isNear = folder === '.' || `${home}/`.startsWith(`${folder}/`);
    return names.has(posix.parse(path).name) && (isNear || isNamedFolder);
  });
}

export const python: Language = {
  name: 'python',
  file: /\.py$/i,
  commentOrString: /#.*|("""|''')[^]*?(?:\1|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/g,
  input: /\b(input|stdin)\b/,
  // A module of nothing but imports, definitions and constants does nothing when it is run.
  canStart: ({ code }) =>
    /^(?!(async|def|class|import|from)\b)(\w.*\(|(if|while|for|try|with|print)\b)/m.test(
      code.replace(/^((import|from)\b.*?; *)+/gm, ''),
    ),
  reach: (start, sources) => follow(start, (user) => importsOf(user, sources)),

  async build({ start, sources }, workspace, place) {
    const tool = await findTool(PYTHON, place);
    const command = [tool, ...FLAGS, SHIM];
    const copies = sources.map(
      ({ path, text }) => [path, text.replace(ENCODING_LINE, '$1')] as const,
    );
    await workspace.write([
      ...copies,
      [SHIM, shim],
      [`${OWN_FOLDER}/simcraps_libraries.py`, libraries],
    ]);
    const { ok, output } = await runTool(
      [...command, 'check', ...sources.map(({ path }) => path)],
      place,
    );
    if (!ok) {
      const [firstError, ...trace] = output.split('\n');
      throw doesNotCompile(firstError, trace.join('\n'));
    }
    const used = LIBRARIES.filter(([, word]) => sources.some(({ code }) => word.test(code)));
    const args = [start.path, await userSiteOf(tool, place), ...used.map(([name]) => name)];
    const restarts =
      process.platform === 'linux' && !sources.some(({ code }) => LASTING.test(code));
    return { command: [...command, restarts ? 'serve' : 'run', ...args], dice: 'loaded', restarts };
  },
};
