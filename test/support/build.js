import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function runIfStale(command, output, sources) {
  const files = globSync(sources, { dot: true, ignore: ['**/node_modules', '**/cache'] });
  if (changedAt(output) < Math.max(...files.map(changedAt)))
    execSync(command, { stdio: 'inherit' });
}

/** Many tests run dist or the written site, which must not be behind their sources. */
export default function buildIfStale(setup) {
  const runs = (...names) => setup?.vitest.projects.some(({ name }) => names.includes(name));
  const sources = ['src', 'package.json', 'tsup.config.ts'];
  // Declarations take most of the build's time.
  if (runs('docs', 'release')) runIfStale('npx tsup --silent', 'dist/index.d.ts', sources);
  else runIfStale('npx tsup --silent --no-dts', 'dist/cli.js', sources);
  if (runs('chromium', 'firefox'))
    runIfStale('npm run --silent build --prefix docs', 'site/lab/index.html', [...sources, 'docs']);
}
