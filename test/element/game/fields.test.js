import { describe, expect, test, vi } from 'vitest';
import { scriptedDice, Simulation } from '../../../src/entries/index.ts';
import { window } from './page.js';

async function mount(attributes) {
  window.document.body.innerHTML = `<craps-game ${attributes}></craps-game>`;
  const game = await window.document.querySelector('craps-game');
  const piece = (name) => game.shadowRoot.querySelector(`[data-piece=${name}]`);
  const field = (name) => {
    const input = piece(name).querySelector('input');
    const type = (text) => {
      input.value = text;
      input.dispatchEvent(new window.Event('input'));
    };
    return {
      type,
      enter(text) {
        type(text);
        input.dispatchEvent(new window.Event('change'));
      },
      /** Its text, and then what is said beneath it. */
      read() {
        const message = game.shadowRoot.getElementById(input.getAttribute('aria-describedby'));
        const isWrong = message.querySelector('[role=alert]') !== null;
        expect(input.getAttribute('aria-invalid')).toBe(String(isWrong));
        return [input.value, message.textContent];
      },
    };
  };
  const press = (...names) => names.forEach((name) => piece(name).click());
  return { game, press, bet: field('bet'), balance: field('bankroll') };
}

const badBet = (most, text) => `The bet must be a whole amount from $1 to ${most}, not "${text}"`;
const cutTo = (most) => `For the next game, cut to your ${most}`;

describe('Restart keeps', () => {
  test('the last bet', async () => {
    const { game, press, bet } = await mount('seed="1"');
    bet.enter('25');
    press('game', 'restart');
    expect(game.simulation).toMatchObject({ balance: 1000, bet: 25 });
    expect(bet.read()).toEqual(['$25', '']);
  });

  test('the last balance, without going all in', async () => {
    const { game, press, bet, balance } = await mount('seed="1"');
    balance.enter('50');
    bet.enter('5');
    press('restart');
    expect(game.simulation).toMatchObject({ balance: 50, bet: 5 });
  });

  test('as much of a bet as the starting balance covers', async () => {
    const { game, press, bet } = await mount('rolls="7 7"');
    press('roll');
    bet.enter('1100');
    press('restart');
    expect([game.simulation.bet, ...bet.read()]).toEqual([1000, '$1,100', cutTo('$1,000')]);
  });

  test('a bet for the next session, which may be more than the last one left', async () => {
    const { game, press, bet } = await mount('balance="100" rolls="2 7"');
    press('roll');
    bet.enter('101');
    expect(bet.read()).toEqual(['101', badBet('$100', '101')]);
    bet.enter('20');
    expect(bet.read()).toEqual(['$20', 'For the next session']);
    press('restart');
    expect([game.simulation.bet, ...bet.read()]).toEqual([20, '$20', '']);
  });
});

describe('a bet that was cut', () => {
  test.each([[[]], [['restart']], [['roll']], [['skip']]])(
    'is whole again when the balance is corrected, after %j',
    async (buttons) => {
      const { game, press, bet, balance } = await mount('rolls="2"');
      balance.enter('5');
      expect([game.simulation.bet, ...bet.read()]).toEqual([5, '$100', cutTo('$5')]);
      press(...buttons);
      balance.enter('50');
      balance.enter('500');
      expect([game.simulation.bet, ...bet.read()]).toEqual([100, '$100', '']);
    },
  );

  test.each([[['game', 'game', 'game', 'game']], [['skip']]])(
    'grows back with the balance, by %j',
    async (buttons) => {
      const { game, press, balance } = await mount('rolls="7 7 7 7"');
      balance.enter('30');
      press(...buttons);
      await vi.waitFor(() => expect(game.simulation.balance).toBe(30 + 30 + 60 + 100 + 100));
    },
  );

  test('gives way to another that the reader chooses', async () => {
    const { game, bet, balance } = await mount('');
    balance.enter('5');
    bet.enter('5');
    balance.enter('500');
    expect([game.simulation.bet, ...bet.read()]).toEqual([5, '$5', '']);
  });
});

describe('a bet typed while a point is on', () => {
  async function typeOnPoint(rolls, text) {
    const ui = await mount(`rolls="${rolls}"`);
    const heard = [];
    ui.press('roll');
    ui.game.addEventListener('craps-event', ({ detail }) => heard.push(detail.type));
    ui.game.addEventListener('craps-change', () => heard.push('change'));
    ui.bet.enter(text);
    return { ...ui, heard };
  }

  test('waits in silence, and is set as the next game starts', async () => {
    const { game, press, bet, heard } = await typeOnPoint('4 9 4 7 7', '25');
    expect(heard).toEqual([]);
    press('roll', 'roll');
    expect([game.simulation.balance, ...bet.read()]).toEqual([1100, '$25', 'For the next game']);
    heard.length = 0;
    press('roll');
    expect(heard).toEqual(['betChanged', 'change', 'betPlaced', 'rolled', 'gameEnded', 'change']);
    expect([game.simulation.balance, ...bet.read()]).toEqual([1125, '$25', '']);
  });

  test.each([
    [['game', 'game'], 1125],
    [['skip'], 1150],
    [['restart', 'game'], 1025],
    [['back', 'game', 'game'], 1200],
  ])('and then %j leaves $%i', async (buttons, balance) => {
    const { game, press } = await typeOnPoint('4 4 7 7', '25');
    press(...buttons);
    await vi.waitFor(() => expect(game.simulation.balance).toBe(balance));
  });

  test('is cut to what a loss has left, with notice', async () => {
    const { game, press, bet } = await typeOnPoint('4 7 7 7', '950');
    press('roll');
    expect(bet.read()).toEqual(['$950', 'For the next game, cut to your $900']);
    press('roll');
    expect([game.simulation.balance, ...bet.read()]).toEqual([1800, '$950', 'For the next game']);
    press('roll');
    expect([game.simulation.balance, ...bet.read()]).toEqual([2750, '$950', '']);
  });

  test("gives way to the page's own bet", async () => {
    const { game, press } = await typeOnPoint('4 4 7 7', '25');
    press('roll');
    await game.dispatch({ type: 'setBet', bet: 10 });
    press('roll');
    expect(game.simulation.balance).toBe(1110);
  });
});

describe('an error', () => {
  test.each(['0', '401', '5000', 'abc', '1.5', ''])('for %j names the true limit', async (text) => {
    const { game, bet } = await mount('balance="400"');
    bet.enter(text);
    expect([game.simulation.bet, ...bet.read()]).toEqual([100, text, badBet('$400', text)]);
  });

  test('outlasts a roll, and follows the balance', async () => {
    const { press, bet } = await mount('rolls="7 7 7"');
    bet.enter('1200');
    press('roll');
    expect(bet.read()).toEqual(['1200', badBet('$1,100', '1200')]);
    press('roll');
    expect(bet.read()).toEqual(['$100', '']);
  });

  test('goes with the key that mends the field, and does not come before Enter', async () => {
    const { bet } = await mount('');
    bet.type('5x');
    expect(bet.read()).toEqual(['5x', '']);
    bet.enter('5x');
    bet.type('5');
    expect(bet.read()).toEqual(['5', '']);
    bet.type('5x');
    expect(bet.read()).toEqual(['5x', badBet('$1,000', '5x')]);
  });

  test('goes with its text at a Restart', async () => {
    const { press, bet, balance } = await mount('');
    bet.enter('abc');
    balance.enter('abc');
    press('restart');
    expect([...bet.read(), ...balance.read()]).toEqual(['$100', '', '$1,000', '']);
  });

  test('stays when the other field is mended', async () => {
    const { bet, balance } = await mount('');
    bet.enter('abc');
    balance.enter('abc');
    balance.enter('50');
    expect([...bet.read(), ...balance.read()]).toEqual(['abc', badBet('$50', 'abc'), '$50', '']);
    balance.enter('0');
    bet.enter('5');
    expect(balance.read()[1]).toMatch(/^The starting balance .* \$1,000,000,000,000, not "0"$/);
  });

  test('for too large a bet is mended by a larger balance', async () => {
    const { game, bet, balance } = await mount('');
    bet.enter('5000');
    balance.enter('20000');
    expect([game.simulation.bet, ...bet.read()]).toEqual([5000, '$5,000', '']);
  });

  test("for a balance knows the session's stop rules", async () => {
    const { game, balance } = await mount('');
    const stop = { floor: 100, target: 400 };
    game.simulation = Simulation.create({ balance: 200, bet: 20, stop, dice: scriptedDice([7]) });
    balance.enter('400');
    expect(balance.read()[1]).toContain('from $101 to $399, not "400"');
  });
});
