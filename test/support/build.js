import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Tests of the command, the workers and the element run dist, which must not be behind src. */
export default function buildIfStale(setup) {
  const sources = readdirSync('src', { recursive: true }).map((path) => `src/${path}`);
  const lastChange = Math.max(...[...sources, 'package.json', 'tsup.config.ts'].map(changedAt));
  // Declarations take most of the build's time.
  const needsTypes = setup?.vitest.projects.some(
    ({ name }) => name === 'docs' || name === 'release',
  );
  if (changedAt(needsTypes ? 'dist/index.d.ts' : 'dist/cli.js') > lastChange) return;
  execSync(`npx tsup --silent ${needsTypes ? '' : '--no-dts'}`, { stdio: 'inherit' });
}
