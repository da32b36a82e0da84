import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openMemory } from '../../../docs/apps/shared/memory.ts';
import { openSetAside } from '../../../docs/apps/tutorial/page/set-aside.ts';

let stored;
let window;
const fire = (type, fields) => window.dispatchEvent(Object.assign(new Event(type), fields));

beforeEach(() => {
  [stored, window] = [new Map(), new EventTarget()];
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('each page has its own names, and damaged JSON reads as nothing', () => {
  expect(openMemory('play').rememberJson('game', { rail: 5 })).toBe(true);
  expect(openMemory('play').recallJson('game')).toEqual({ rail: 5 });
  expect(openMemory('lab').recall('game')).toBe(null);
  stored.set('simcraps-play:game', '{"rail"');
  expect(openMemory('play').recallJson('game')).toBe(null);
});

test('what a full storage refuses lasts as long as the page', () => {
  const memory = openMemory('lab');
  memory.remember('file', 'old');
  localStorage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  expect([memory.remember('file', 'new'), memory.recall('file')]).toEqual([false, 'new']);
  expect(openMemory('lab').recall('file')).toBe('old');
});

test("another tab's change is followed, even one made while the page was away", () => {
  const [shown, key] = [[], 'simcraps-lab:file'];
  stored.set(key, 'first');
  openMemory('lab').follow('file', (text) => shown.push(text));
  stored.set(key, 'second');
  fire('storage', { key: 'simcraps-lab:other' });
  fire('storage', { key });
  stored.set(key, 'third');
  fire('pageshow', { persisted: true });
  expect(shown).toEqual(['first', 'second', 'third']);
});

test('every version that was set aside comes back in turn, and none is lost by it', () => {
  const setAside = openSetAside('game', 'outline');
  for (const code of ['solution', 'outline', ' ', 'attempt']) setAside.add(code);
  let code = 'newest';
  const turns = Array.from({ length: 4 }, () => (code = setAside.swap(code)));
  expect(turns).toEqual(['attempt', 'solution', 'newest', 'attempt']);
});
