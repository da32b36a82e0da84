// The published rules against import cycles pass over imports of types.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const sourceOf = (importer, path) => resolve(dirname(importer), path.replace(/\.js$/, '.ts'));

function importsOf(file, text = existsSync(file) ? readFileSync(file, 'utf8') : '') {
  const { importedFiles } = ts.preProcessFile(text);
  return importedFiles.filter(({ fileName }) => fileName.startsWith('.'));
}

/** The files that lead from `file` to `goal`, if any do. */
function wayTo(goal, file, seen) {
  if (file === goal) return [file];
  if (seen.has(file)) return null;
  seen.add(file);
  for (const { fileName } of importsOf(file)) {
    const rest = wayTo(goal, sourceOf(file, fileName), seen);
    if (rest) return [file, ...rest];
  }
  return null;
}

/** An ESLint rule: no file imports itself, however far round. */
export const noCircles = {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const seen = new Set();
      for (const { fileName, pos } of importsOf(filename, sourceCode.text)) {
        const way = wayTo(filename, sourceOf(filename, fileName), seen);
        if (!way) continue;
        const names = way.map((file) => relative(dirname(filename), file)).join(' → ');
        report({ loc: sourceCode.getLocFromIndex(pos), message: `An import circle: ${names}` });
      }
    },
  }),
};
