import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { PACKED } from '../support/build.js';

test.each([
  ['attw', [PACKED]],
  ['publint', ['run', PACKED, '--strict']],
])('%s finds nothing wrong with the packed file', { timeout: 300_000 }, (tool, args) => {
  const { status, stdout, stderr } = spawnSync(`test/node_modules/.bin/${tool}`, args);
  expect(status, `${stdout}${stderr}`).toBe(0);
});
