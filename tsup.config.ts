import { readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsup';

// tsup runs the three builds side by side, so its own `clean` would have one erase another.
rmSync('dist', { recursive: true, force: true });

const entries = Object.fromEntries(
  readdirSync('src/entries').map((file) => [basename(file, '.ts'), `src/entries/${file}`]),
);

// Shared chunks give every entry the same copy of the core.
const shared = { target: 'es2022', splitting: true, treeshake: true, removeNodeProtocol: false };

export default defineConfig([
  {
    ...shared,
    // `game` is not exported. It puts the rules in a chunk of their own, away from zod.
    entry: { ...entries, game: 'src/core/game.ts' },
    format: ['esm', 'cjs'],
    // `npm run check:types` checks the types. Doing it here too would slow every install from git.
    dts: { entry: entries, compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
  },
  {
    ...shared,
    entry: { cli: 'src/cli/main.ts', worker: 'src/parallel/worker.ts' },
    format: 'esm',
  },
  {
    entry: { 'craps-game': entries.element },
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    noExternal: [/./],
    minify: true,
  },
]);
