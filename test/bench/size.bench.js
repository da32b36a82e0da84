import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { gzippedSize, SIZE_LIMITS } from '../support/bundle.js';
import { report } from './measure.js';

function reportSize(name, bytes, limit) {
  const result = `${(bytes / 1000).toFixed(1)} kB gzipped`;
  report({ name, result, target: `at most ${limit / 1000}`, met: bytes <= limit });
}

for (const [names, limit] of SIZE_LIMITS) reportSize(names, await gzippedSize(names), limit);
for (const [file, limit] of [
  ['craps-game.global.js', 50_000],
  ['craps-table.global.js', 75_000],
]) {
  reportSize(file, gzipSync(readFileSync(`dist/${file}`)).length, limit);
}
