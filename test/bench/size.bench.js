import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { gzippedSize, SIZE_LIMITS } from '../support/bundle.js';
import { report } from './measure.js';

function reportSize(name, bytes, limit) {
  const result = `${(bytes / 1000).toFixed(1)} kB gzipped`;
  report({ name, result, target: `at most ${limit / 1000}`, met: bytes <= limit });
}

for (const [names, limit] of SIZE_LIMITS) reportSize(names, await gzippedSize(names), limit);
reportSize(
  'craps-game.global.js',
  gzipSync(readFileSync('dist/craps-game.global.js')).length,
  45_000,
);
