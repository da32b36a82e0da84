import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import { PACKED } from './build.js';

export function npm(cwd, ...args) {
  const ran = spawnSync('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], {
    cwd,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  if (ran.status !== 0) throw ran.error ?? new Error(`npm ${args.join(' ')}: ${ran.stderr}`);
  return ran;
}

export function createApp(folder) {
  const app = join(folder, 'app');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  return app;
}

/** Installs the packed library in a new app inside `folder`, and gives the app's path. */
export function installPacked(folder, ...otherPackages) {
  const app = createApp(folder);
  npm(app, 'install', PACKED, ...otherPackages);
  return app;
}

/** The folder of a package that the tools have, or else the library. */
export const folderOfPackage = (name) =>
  ['test', '.'].map((owner) => resolve(owner, 'node_modules', name)).find(existsSync);

/** Lets an app use some of this project's development tools, without installing them again. */
export function lendPackages(app, ...names) {
  for (const name of names) {
    const link = join(app, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folderOfPackage(name), link, 'junction');
  }
}

/** A folder that lasts until the last test of the file. */
export function folderForFile() {
  const folder = mkdtempSync(join(tmpdir(), 'simcraps-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
