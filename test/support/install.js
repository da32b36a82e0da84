import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function npm(cwd, ...args) {
  return execFileSync('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    shell: process.platform === 'win32',
  });
}

export function createApp(folder) {
  const app = join(folder, 'app');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  return app;
}

/** Packs the library, installs it in a new app inside `folder`, and gives the app's path. */
export function installPacked(folder, ...otherPackages) {
  // Packing in place would rebuild dist under the other tests, so pack a copy of the build.
  const copy = join(folder, 'package');
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of manifest.files) cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename }] = JSON.parse(npm(copy, 'pack', '--json'));
  const app = createApp(folder);
  npm(app, 'install', join(copy, filename), ...otherPackages);
  return app;
}
