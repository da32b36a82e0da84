import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { bundle, gzippedSize, SIZE_LIMITS } from '../support/bundle.js';

test.each(SIZE_LIMITS)('%s take at most %i bytes, gzipped', async (names, limit) => {
  expect(await gzippedSize(names)).toBeLessThanOrEqual(limit);
});

test.each([
  ['', 'comeOut(7).type', 'natural'],
  ['/text', 'parseRolls("3-4")[0][1]', 4],
  ['/analysis', 'passLineChances().win.fraction', '244/495'],
  ['/table', 'houseEdge({ kind: "any7" }).fraction', '1/6'],
  ['/strategy', 'parseStrategy("field: 5").definition.field', 5],
  ['/testing', 'verifyRules({ comeOut: () => "craps" }).ok', false],
])('simcraps%s runs in a bundle, with nothing of Node', async (entry, call, result) => {
  const source = `import * as entry from 'simcraps${entry}'; globalThis.result = entry.${call};`;
  const page = {};
  runInNewContext(await bundle(source, { format: 'iife' }), page);
  expect(page.result).toBe(result);
});

test('an app that imports only the table bundles no strategy', async () => {
  const from = (entry) => bundle(`export * from 'simcraps/${entry}';`);
  expect(await from('strategy')).toContain('three-point-molly');
  expect(await from('table')).not.toMatch(/three-point-molly|INVALID_STRATEGY/);
});

test('only an app that reads strategy files bundles the YAML parser', async () => {
  const from = (names) => bundle(`export { ${names} } from 'simcraps/strategy';`);
  expect(await from('parseStrategy')).toContain('tag:yaml.org');
  expect(await from('strategies, defineStrategy, strategyChances')).not.toContain('tag:yaml.org');
});

test('only an app that says a strategy back bundles the sentences', async () => {
  const from = (names) => bundle(`export { ${names} } from 'simcraps/strategy';`);
  expect(await from('describeStrategy')).toContain('carries over to the next shooter');
  expect(await from('strategies, parseStrategy, compareStrategies')).not.toContain(
    'carries over to the next shooter',
  );
});

test.each([
  ['import', () => import('../../dist/strategy.js')],
  ['require', () => createRequire(import.meta.url)('../../dist/strategy.cjs')],
])('Node reads a strategy file by %s', async (_, load) => {
  expect((await load()).parseStrategy('field: 5').definition).toEqual({ field: 5 });
});

test('a bundler keeps the import that defines the element', async () => {
  expect(await bundle(`import 'simcraps/element';`)).toContain('customElements');
});
