import { execSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';

const { version, files } = JSON.parse(readFileSync('package.json', 'utf8'));

export const PACKED = resolve(`simcraps-${version}.tgz`);

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function runIfStale(command, output, sources) {
  const paths = globSync(sources, { dot: true, ignore: ['**/node_modules', '**/cache'] });
  if (changedAt(output) < Math.max(...paths.map(changedAt)))
    execSync(command, { stdio: 'inherit' });
}

/** Many tests run dist, the packed file or the written site, which must not be behind their sources. */
export default function buildIfStale(setup) {
  const runs = (...names) => setup?.vitest.projects.some(({ name }) => names.includes(name));
  const sources = ['src', 'package.json', 'tsup.config.ts'];
  // Declarations take most of the build's time.
  if (runs('docs', 'release')) runIfStale('npx tsup --silent', 'dist/index.d.ts', sources);
  else runIfStale('npx tsup --silent --no-dts', 'dist/cli.js', sources);
  if (runs('built', 'docs', 'release'))
    runIfStale('npm pack --ignore-scripts --silent', PACKED, files);
  if (runs('chromium', 'firefox'))
    runIfStale('npm run --silent build --prefix docs', 'site/lab/index.html', [...sources, 'docs']);
}
