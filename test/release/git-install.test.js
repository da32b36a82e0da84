import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createApp, folderForFile, npm } from '../support/install.js';

const root = folderForFile();

test('the last commit installs from a git URL, and runs', { timeout: 600_000 }, () => {
  const app = createApp(root);
  npm(app, 'install', `git+${pathToFileURL('.').href}`);
  const args = ['--balance', '5', '--bet', '5', '--seed', '1', '--max-games', '1', '--quiet'];
  const output = execFileSync(join(app, 'node_modules/.bin/simcraps'), args, { encoding: 'utf8' });
  expect(output).toContain('Games played: 1');
  expect(existsSync(join(app, 'node_modules/simcraps/dist/index.d.ts'))).toBe(true);
});
