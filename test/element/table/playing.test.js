import { describe, expect, test } from 'vitest';
import { legalBets, spotName } from '../../../src/entries/table.ts';
import { mount } from './mount.js';

describe('the spots', () => {
  test.each([
    ['standard', {}],
    ['crapless', { variant: 'crapless' }],
    ['a choosy house', { notOffered: ['place', 'hop', 'dontPass'], odds: 0 }],
  ])('are open exactly where legalBets says, in %s', async (_, rules) => {
    const ui = await mount(`rolls="2-2 4-5 1-4" rules='${JSON.stringify(rules)}'`);
    for (const names of [[], ['Pass', 'Roll'], ['Come', 'Put on 8', 'Roll']]) {
      ui.press(...names);
      const legal = legalBets(ui.element.table, 'player').map(spotName);
      expect(ui.openSpots().sort()).toEqual(legal.sort());
    }
  });

  test('`bets` offers only its kinds, and a bet of another kind still shows', async () => {
    const ui = await mount('bets="pass, odds dont-pass" rolls="4"');
    expect(ui.openSpots()).toEqual(["Don't pass", 'Pass']);
    await ui.element.dispatch({ type: 'bet', player: 'player', bet: { kind: 'field', amount: 7 } });
    expect(ui.control('Field').getAttribute('aria-description')).toBe('You: $7.');
    ui.press('Field');
    expect(ui.text('call')).toContain('Field is not offered here.');
  });

  test.each([
    ['Place 6', 'Pays 7 to 6. House edge 1.52%. $5 wins $5. Multiples of $6 pay in full.'],
    ['Field', 'Pays 1 to 1 or more. House edge 5.56%. $5 wins $5.'],
    ['Buy 4', 'Pays 2 to 1, for 5% vig. House edge 4.76%. $5 wins $10.'],
    ['Come', 'Pays 1 to 1. House edge 1.41%. Come bets are made only while the point is on.'],
  ])('%s explains itself to the focus, and to Explain', async (name, words) => {
    const ui = await mount();
    ui.control(name).focus();
    expect(ui.text('hint')).toBe(`${name}: ${words}`);
    ui.control(name).blur();
    expect(ui.text('hint')).toBe('');
    ui.press('Explain', name);
    expect([ui.text('hint'), ui.heard.action]).toEqual([`${name}: ${words}`, []]);
  });

  test('a fire bet tells what it wins with the points that it has', async () => {
    const ui = await mount('rolls="4 4 5 5 6 6 8 8 9 9 10"');
    ui.press('Fire', ...Array(10).fill('Roll'));
    ui.control('Fire').focus();
    expect(ui.text('hint')).toContain('Your $5 wins $1,245.');
  });

  test("a refusal is in the engine's words, and sends no action", async () => {
    const ui = await mount('rail="3"');
    ui.press('Field');
    expect(ui.text('call')).toContain('That bet costs $5, and you have $3.');
    expect(ui.heard.action).toEqual([]);
  });

  test('a chip is made up to the minimum, and cut to full odds', async () => {
    const ui = await mount(`rolls="4" rules='{"limits":{"min":10}}'`);
    ui.press('Pass', 'Roll', '$500', 'Pass odds on 4');
    expect(ui.bets().map(({ amount }) => amount)).toEqual([10, 30]);
  });

  test('a come bet travels, takes odds, and is paid', async () => {
    const ui = await mount('rolls="2-2 4-5 3-6"');
    ui.press('Roll', 'Come');
    expect(ui.control('Come odds on 9')).toBeUndefined();
    ui.press('Roll', 'Come odds on 9', 'Come odds on 9');
    expect(ui.control('Come on 9').getAttribute('aria-description')).toBe('You: $5.');
    expect(ui.control('Come').querySelector('.stack')).toBeNull();
    ui.press('Roll');
    expect(ui.text('call')).toMatch(/^Nine \(3-6\)\. The point is still 4\..*wins \$15/);
    expect([ui.text('net'), ui.text('rail'), ui.text('puck')]).toEqual(['+$20', '$1,020', 'ON']);
    expect(ui.all('.rolls li').map((roll) => roll.textContent)).toEqual(['9', '9', '4']);
    expect(ui.text('stats')).toContain('Wagered$15');
  });

  test('they are one tab stop, whose arrows reach all and whose Delete takes down', async () => {
    const ui = await mount('bets="pass field hop"');
    const focused = () => ui.element.shadowRoot.activeElement;
    const key = (key) =>
      focused().dispatchEvent(new ui.window.KeyboardEvent('keydown', { key, bubbles: true }));
    ui.press('Field');
    ui.control('Pass').focus();
    key('ArrowRight');
    expect(focused().textContent).toBe('More bets: hop');
    key('ArrowRight');
    expect(ui.all('.felt [tabindex="0"]')).toEqual([ui.control('Field')]);
    key('Delete');
    expect(ui.bets()).toEqual([]);
  });
});

describe('words to the dealer', () => {
  test.each([
    ['Place 6', 5, 12],
    ['Place 6', 10, 18],
    ['Place 8', 8, 18],
    ['Place 6', 1, 2],
    ['Place 5', 4, 10],
    ['Field', 5, 10],
  ])('a press takes %s from $%i to $%i', async (name, chip, total) => {
    const ui = await mount(`chips="${chip}"`);
    ui.press(name, 'Press', name);
    expect(ui.bets()[0].amount).toBe(total);
  });

  test('a move of several bets is told whole', async () => {
    const ui = await mount('rolls="3-4" chips="20"');
    const after = (...names) => {
      ui.press(...names);
      return ui.all('.headline')[0].textContent;
    };
    expect(after('Field', 'Any craps', 'Lay 4', 'Clear')).toBe(
      'You take $60 down from 3 bets, with $1 vig.',
    );
    expect(after('Undo')).toBe('You put $60 on 3 bets, with $1 vig.');
    expect(after('Take down', 'Lay 4', 'Roll', 'Repeat')).toBe('You put $40 on 2 bets.');
  });

  test("undo brings back what it can, and says why not a don't bet's number", async () => {
    const ui = await mount('rolls="4 9"');
    ui.press("Don't pass", 'Roll', "Don't come", 'Roll', "Don't pass odds on 4", 'Field');
    ui.press('Clear', 'Undo');
    expect(ui.text('call')).toContain(
      "You bet $5 in the field. A don't bet cannot go back to its number: Don't pass on 4, Don't come on 9.",
    );
    expect(ui.heard.event.filter(({ type }) => type === 'rejected')).toEqual([]);
  });

  test('a bet is called off, and comes back on as the house has it', async () => {
    const ui = await mount('rolls="4 6 4"');
    const marker = () => ui.control('Place 6').querySelector('.off')?.dataset.text;
    ui.press('Place 6', 'Roll', 'On/off', 'Place 6', 'Roll');
    expect([marker(), ui.text('rail')]).toEqual(['OFF', '$995']);
    ui.press('Place 6');
    expect(marker()).toBeUndefined();
    expect(ui.text('call')).toContain('the place bet on 6 to work, except on come-out rolls.');
    ui.press('Roll');
    expect(marker()).toBe('OFF');
  });

  test('a line bet is taken down from its line, unless it is a contract', async () => {
    const ui = await mount('rolls="4"');
    ui.press('Pass', "Don't pass", 'Roll', 'Take down', "Don't pass", 'Pass');
    expect(ui.bets()).toEqual([{ kind: 'pass', number: 4, amount: 5 }]);
    expect(ui.text('call')).toContain('Pass on 4 has to stay until it is decided.');
  });

  test('undo goes back move by move, with the vig, and never past a roll', async () => {
    const ui = await mount('rolls="2-2"');
    ui.press('Pass', 'Roll', '$100');
    const moves = [['Buy 10'], ['Buy 10'], ['Hard 8'], ['On/off', 'Hard 8'], ['Clear']];
    const rails = moves.map((names) => {
      const seen = [ui.text('rail'), ui.all('.stack .off').length, ui.bets().length];
      ui.press(...names);
      return seen;
    });
    expect(ui.bets()).toHaveLength(1);
    for (const seen of rails.reverse()) {
      ui.press('Undo');
      expect([ui.text('rail'), ui.all('.stack .off').length, ui.bets().length]).toEqual(seen);
    }
    expect(ui.control('Undo').getAttribute('aria-disabled')).toBe('true');
  });

  test('repeat makes the bets that were decided, once, where they can be made', async () => {
    const ui = await mount('rolls="2-2 3-4"');
    ui.press('Pass', 'Roll', 'Pass odds on 4', 'Come', 'Place 8', 'Roll', 'Repeat', 'Repeat');
    expect(ui.bets().map(spotName)).toEqual(['Pass', 'Place 8']);
  });
});

describe('a player who goes broke', () => {
  test.each([
    ['rail="5"', 'Start again'],
    [`rail="12" rules='{"limits":{"min":10}}'`, 'Start again'],
    [`rail="12" rules='{"limits":{"min":10},"propLimits":{"min":1}}'`, 'Roll'],
  ])('with %s is offered %s', async (attributes, offer) => {
    const ui = await mount(`rolls="2 2" ${attributes}`);
    ui.press('Pass', 'Roll');
    expect(ui.text('roll')).toBe(offer);
    expect(ui.text('call').includes('You are out of money.')).toBe(offer !== 'Roll');
  });

  test('can start again from a save too', async () => {
    const ui = await mount('rail="5" rolls="2 2"');
    ui.press('Pass', 'Roll');
    ui.element.restore(ui.element.save());
    expect(ui.text('call')).toContain('You are out of money.');
    ui.press('Start again');
    expect([ui.text('rail'), ui.text('roll')]).toEqual(['$5', 'Roll']);
  });
});

test('players have colours, the shooter is marked, and names stay text', async () => {
  const ui = await mount('rolls="4 7"');
  const player = '<img src=x>';
  await ui.element.dispatch({ type: 'join', player, rail: 50 });
  await ui.element.dispatch({ type: 'bet', player, bet: { kind: 'pass', amount: 10 } });
  ui.press('Pass');
  const colorsOf = (selector) =>
    ui.all(selector).map((one) => one.style.getPropertyValue('--seat'));
  expect(new Set(colorsOf('.seats li')).size).toBe(2);
  expect(colorsOf('[data-kind=pass] .stack')).toEqual(colorsOf('.seats li'));
  ui.press('Roll', 'Roll');
  expect(ui.text('players')).toBe('You $995<img src=x> $40 Shooter');
  expect(ui.all('img')).toEqual([]);
});

test('cents are shown as money', async () => {
  const ui = await mount('unit="cents" rail="2000"');
  ui.press('Field');
  expect([ui.bets()[0].amount, ui.text('rail')]).toEqual([25, '$19.75']);
});
