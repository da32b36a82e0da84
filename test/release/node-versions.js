import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** The path of a version of Node: the one that NODE_22 and the like name, or conda-forge's. */
export function provideNode(major, folder) {
  const setting = `NODE_${major}`;
  if (process.env[setting]) return process.env[setting];
  if (process.version.startsWith(`v${major}.`)) return process.execPath;

  const prefix = join(folder, setting);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `nodejs=${major}`];
  const { status, error, stderr } = spawnSync('micromamba', args, { encoding: 'utf8' });
  if (status === 0) return join(prefix, 'bin/node');
  throw new Error(
    `Node ${major} is needed: set ${setting} to its path, or install micromamba to have it ` +
      `fetched. micromamba gave: ${error?.message ?? stderr}`,
  );
}
