import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../../docs/apps/lab/model/link.ts';
import released from '../../fixtures/stored/site/lab.json';
import stored from '../../fixtures/stored/v1/lab-link.json';
import { comparisonOf, setupOf } from './setups.js';

const linkTo = (data) => `#v1.${gzipSync(JSON.stringify(data)).toString('base64url')}`;
const problemOf = async (fragment) => (await readLink(fragment)).problem;
const PASS = { builtIn: 'pass' };

test('a stored link opens, and gives the results that it gave', async () => {
  const { setup } = await readLink(stored.fragment);
  expect(setup).toEqual(stored.setup);
  expect(comparisonOf(setup).scores.map(({ sessions }) => sessions)).toEqual(stored.sessions);
});

test.each(released.links)('a link of the released site opens whole (%#)', async (link) => {
  expect(await readLink(link.fragment)).toEqual({ setup: link.setup });
});

test('a link carries unfinished work, and any letters, even with a full stop after it', async () => {
  const setup = setupOf([{ text: 'name: “Würfel” 🎲\npass: [' }, PASS], { rail: 'abc' });
  const { fragment } = await writeLink(setup);
  expect(fragment).toMatch(/^#v1\.[\w-]+$/);
  expect(await readLink(fragment)).toEqual({ setup });
  expect(await readLink(`${fragment}.`)).toEqual({ setup });
});

test('a link that is cut short or mistyped is called damaged', async () => {
  const { fragment } = stored;
  for (let at = 20; at < fragment.length - 1; at += 13) {
    const mistyped =
      fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A') + fragment.slice(at + 1);
    expect(await problemOf(fragment.slice(0, at))).toMatch(/damaged/);
    expect(await problemOf(mistyped)).toMatch(/damaged/);
  }
});

test.each([
  ['nothing', null],
  ['no strategy', setupOf([])],
  ['five strategies', setupOf(Array(5).fill(PASS))],
  ['an unknown built-in', setupOf([{ builtIn: 'constructor' }])],
  ['a choice that is not offered', setupOf([PASS], { odds: '7' })],
  ['a field that is not text', setupOf([PASS], { rail: 5 })],
])('a link with %s is called damaged', async (_, data) => {
  expect(await problemOf(linkTo(data))).toMatch(/damaged/);
});

test('a link of another version says so', async () => {
  expect(await problemOf(stored.fragment.replace('v1', 'v2'))).toMatch(/another version/);
});

test('too much is refused, both in making a link and in opening one', async () => {
  const noise = createHash('shake256', { outputLength: 20_000 }).digest('hex');
  for (const text of [noise, ' '.repeat(400_000)]) {
    const setup = setupOf([{ text }]);
    expect((await writeLink(setup)).problem).toMatch(/too long for a link/);
    expect(await problemOf(linkTo(setup))).toMatch(/holds more than/);
  }
});
