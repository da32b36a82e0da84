import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll } from 'vitest';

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

/** Packs the library inside `folder`, and gives the file's path. */
export function pack(folder) {
  // Packing in place would rebuild dist under the other tests, so pack a copy of the build.
  const copy = join(folder, 'package');
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const part of ['dist', 'docs/examples/grade', 'docs/examples/verify'])
    cpSync(part, join(copy, part), { recursive: true });
  manifest.scripts.prepare = 'exit 0';
  writeFileSync(join(copy, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const [{ filename }] = JSON.parse(npm(copy, 'pack', '--json').stdout);
  return join(copy, filename);
}

/** Packs the library, installs it in a new app inside `folder`, and gives the app's path. */
export function installPacked(folder, ...otherPackages) {
  const app = createApp(folder);
  npm(app, 'install', pack(folder), ...otherPackages);
  return app;
}

/** Lets an app use some of this project's development tools, without installing them again. */
export function lendPackages(app, ...names) {
  for (const name of names) {
    const link = join(app, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
}

/** A folder that lasts until the last test of the file. */
export function folderForFile() {
  const folder = mkdtempSync(join(tmpdir(), 'simcraps-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
