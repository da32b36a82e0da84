import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Each entry of the package: the name that it is imported by, its code and its types. */
export const ENTRIES = Object.entries(exports)
  .filter(([, targets]) => targets.import)
  .map(([path, targets]) => ({
    name: posix.join('simcraps', path),
    code: targets.import.default,
    types: targets.import.types,
  }));
