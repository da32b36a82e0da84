import { readFileSync } from 'node:fs';
import { Window } from 'happy-dom';
import { JSDOM } from 'jsdom';
import { describe, expect, onTestFinished, test } from 'vitest';

const DOMS = {
  jsdom: () => new JSDOM('', { runScripts: 'outside-only' }).window,
  'happy-dom': () => new Window({ console }),
};

/** For each attribute: the property while it is left out, a value, and the attribute of that. */
const SHARED = {
  seed: [null, 42, '42'],
  rolls: [null, [[3, 4], 11], '[[3,4],11]'],
  speed: [1, 2.5, '2.5'],
  autoplay: [false, true, ''],
  theme: ['auto', 'dark', 'dark'],
};
const ELEMENTS = {
  'craps-game': {
    ...SHARED,
    name: [null, 'Ada', 'Ada'],
    bet: [100, 5, '5'],
    balance: [1000, 55, '55'],
    show: [null, ['dice', 'roll'], '["dice","roll"]'],
  },
  'craps-table': {
    ...SHARED,
    rail: [1000, 55, '55'],
    rules: [null, { limits: { min: 5 } }, '{"limits":{"min":5}}'],
    chips: [null, [5, 100], '[5,100]'],
    unit: ['dollars', 'cents', 'cents'],
    bets: [null, ['pass', 'odds'], '["pass","odds"]'],
    player: [null, 'ann', 'ann'],
    strategy: [null, 'iron-cross', 'iron-cross'],
  },
};
const PLAYED = {
  'craps-game': { simulation: { balance: 55, baseBet: 5, config: { name: 'Ada' } } },
  'craps-table': { table: { players: [{ id: 'ann', rail: 55 }], rules: { limits: { min: 5 } } } },
};

function pageWith(tag, dom = 'jsdom') {
  const window = DOMS[dom]();
  onTestFinished(() => window.document.body.replaceChildren());
  const define = () => window.eval(readFileSync(`dist/${tag}.global.js`, 'utf8'));
  const add = () => window.document.body.appendChild(window.document.createElement(tag));
  return { define, add };
}

describe.each(Object.entries(ELEMENTS))('<%s>', (tag, attributes) => {
  const rows = Object.entries(attributes);

  test.each(Object.keys(DOMS))('each attribute has its property, under %s', (dom) => {
    const { define, add } = pageWith(tag, dom);
    define();
    const element = add();
    expect(element.constructor.observedAttributes.toSorted()).toEqual(
      Object.keys(attributes).sort(),
    );
    for (const [name, [usual, value, text]] of rows) {
      expect(element[name], name).toBe(usual);
      element[name] = value;
      expect(element.getAttribute(name), name).toBe(text);
      expect(element[name], name).toBe(usual === null ? text : value);
      element[name] = undefined;
      expect(element.hasAttribute(name), name).toBe(false);
    }
  });

  test.each(['before', 'after'])('it plays by what is set %s it is defined', async (moment) => {
    const { define, add } = pageWith(tag);
    if (moment === 'after') define();
    const element = add();
    for (const [name, [, value]] of rows) if (name !== 'autoplay') element[name] = value;
    if (moment === 'before') define();
    await Promise.resolve();
    const [[state, expected]] = Object.entries(PLAYED[tag]);
    expect(element[state]).toMatchObject({ ...expected, dice: { kind: 'scripted' } });
    expect(element.getAttribute('speed')).toBe('2.5');
    expect(Object.keys(element)).toEqual([]);
    expect(element.shadowRoot.textContent).not.toContain('The attribute');
  });

  test('autoplay starts when it is set before the element is defined', async () => {
    const { define, add } = pageWith(tag);
    const element = Object.assign(add(), { autoplay: true, strategy: 'iron-cross', seed: 1 });
    define();
    await expect.poll(() => element.shadowRoot.textContent).toContain('Pause');
  });
});

test('a number is read as the element reads it, and a bad one is named', async () => {
  const { define, add } = pageWith('craps-game');
  define();
  const game = Object.assign(add(), { balance: '$55', speed: '2x', autoplay: 'false' });
  expect([game.balance, game.bet, game.speed, game.autoplay]).toEqual([55, 55, 2, false]);
  game.bet = 'ten';
  await Promise.resolve();
  expect(game.bet).toBeNaN();
  expect(game.shadowRoot.textContent).toContain('The attribute "bet" must be');
});
