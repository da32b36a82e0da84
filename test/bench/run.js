// Runs each *.bench.js, or those named in the arguments, in a process of its own: what the
// compiler learns from one would change the speed of the next.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import buildIfStale from '../support/build.js';

buildIfStale();
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);

const names = readdirSync(new URL('.', import.meta.url)).flatMap(
  (file) => /^(.+)\.bench\.js$/.exec(file)?.[1] ?? [],
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : names) {
  const path = fileURLToPath(new URL(`${name}.bench.js`, import.meta.url));
  if (spawnSync(process.execPath, [path], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
