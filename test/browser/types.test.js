import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { typeErrors } from '../support/type-check.js';

test('TypeScript knows the tag, the events and an actor', () => {
  const usage = resolve('test/browser/usage.ts');
  expect(typeErrors(resolve('.'), [usage], { skipLibCheck: true, types: [] })).toEqual([]);
}, 300_000);
