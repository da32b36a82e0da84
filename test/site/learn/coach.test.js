import { Table } from 'simcraps/table';
import { expect, test } from 'vitest';
import { advise, openingOf, whyNoRoll } from '../../../docs/apps/learn/coach.ts';
import { LESSONS } from '../../../docs/apps/learn/lessons.ts';

const ROLL = { type: 'roll' };
const bet = (spot, amount = 5) => ({ type: 'bet', player: 'player', bet: { ...spot, amount } });
const takeDown = (spot) => ({ type: 'takeDown', player: 'player', bet: spot });
const named = (id) => LESSONS.find((lesson) => lesson.id === id);
const after = (lesson, ...actions) =>
  advise(lesson, actions.reduce(Table.reduce, openingOf(lesson)));

test.each([
  ['odds', 'Your $10 in odds won $20. On the line, the same chips win $10.'],
  ['come', 'your come bet won $10'],
  ['place', 'Your $6 won $7'],
  ['dont', 'you win $10'],
  ['middle', 'You won $20, where a fair bet pays $25. The house kept the other $5.'],
])('the lesson "%s" has words for each roll, and ends in a win', (id, moral) => {
  const lesson = named(id);
  const actions = [bet(lesson.spot, lesson.chip)];
  expect(after(lesson)).toEqual({ stage: 'bet', words: lesson.task });
  for (const words of lesson.wait) {
    expect(after(lesson, ...actions)).toEqual({ stage: 'roll', words });
    actions.push(ROLL);
  }
  expect(after(lesson, ...actions)).toEqual({
    stage: 'won',
    words: expect.stringContaining(moral),
  });
});

test.each(['odds', 'place'])('in "%s", the dice wait for a bet that is called off', (id) => {
  const lesson = named(id);
  const off = {
    type: 'setWorking',
    player: 'player',
    bet: lesson.spot,
    working: false,
    always: true,
  };
  const advice = after(lesson, bet(lesson.spot), off);
  expect(advice.stage).toBe('off');
  expect(whyNoRoll(lesson, advice).words).toMatch(
    /^The dice can wait\. .* is off: .* Pick On\/off/,
  );
});

test('another bet that rests on the come-out is explained too', () => {
  const lesson = named('middle');
  const hard6 = { kind: 'hardway', number: 6, working: false };
  expect(after(lesson, bet(hard6), bet(lesson.spot))).toEqual({
    stage: 'roll',
    words: expect.stringContaining('Hard 6 is off: no roll can win or lose it. It rests until'),
  });
});

test('a lesson that cannot go on says so', () => {
  const [dont, middle] = [named('dont'), named('middle')];
  expect(after(dont, bet(dont.spot), ROLL, takeDown({ ...dont.spot, number: 10 })).stage).toBe(
    'stuck',
  );
  expect(after(middle, bet(middle.spot), ROLL, bet(middle.spot)).stage).toBe('over');
});
