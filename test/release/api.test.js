import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ENTRIES } from '../support/entries.js';
import { apiReport } from './api-report.js';

const paths = ENTRIES.map(({ types }) => types);
const program = ts.createProgram(paths, { module: ts.ModuleKind.Node16, types: [] });

// After a change that is meant, `npm run api` writes the reports anew.
test.each(ENTRIES)('$name is as its committed report says', async ({ name, types }) => {
  const report = await apiReport(
    program,
    types,
    paths.filter((path) => path !== types),
  );
  await expect(report).toMatchFileSnapshot(`../api/${posix.basename(name)}.txt`);
});
