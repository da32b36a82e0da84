import { expect, test } from 'vitest';
import { notBuilt } from '../../src/grader/checks/result.js';
import { ASSIGNMENTS, checksOf, EXERCISES } from '../../src/grader/assignment.js';
import { readRubric, score } from '../../src/grader/rubric.js';
import { fault, gradeOf, rubricOf, skip } from '../cli/grade/grades.js';

const pointsOf = (outcomes, rubric) => {
  const { points, possible, untried } = score(gradeOf('a', outcomes), rubric);
  return [points, possible, untried];
};

test.each(ASSIGNMENTS)('%s has 100 points, and some on each check', (name) => {
  const rubric = rubricOf(name);
  expect(Object.keys(readRubric(rubric, EXERCISES[name]))).toEqual(checksOf(EXERCISES[name]));
  expect(score(gradeOf('a', {}, name), rubric).points).toBe(100);
});

test('only the checks that a rubric names count, and fractions add up', () => {
  const rubric = { builds: 0.1, runs: 0.2, point: 1 };
  expect(pointsOf({ point: fault(), dice: fault() }, rubric)).toEqual([0.3, 1.3, 0]);
});

test('a skip earns nothing, unless the rubric says so and the program runs', () => {
  const rubric = { builds: 1, runs: 2, craps: 4 };
  const kind = { ...rubric, skipsEarn: true };
  expect(pointsOf({ craps: skip() }, rubric)).toEqual([3, 7, 4]);
  expect(pointsOf({ craps: skip() }, kind)).toEqual([7, 7, 0]);
  expect(pointsOf({ craps: skip(), runs: fault() }, kind)).toEqual([1, 7, 4]);
  expect(pointsOf({ craps: skip(), runs: skip() }, kind)).toEqual([1, 7, 6]);
});

test('a rubric is read as people type it', () => {
  const typed = { Builds: 1, 'come out': 2, skips_earn: 'Yes' };
  expect(readRubric(typed, EXERCISES['one-game'])).toEqual({
    builds: 1,
    comeOut: 2,
    skipsEarn: true,
  });
  for (const [dice, point] of [
    ['40', '60,'],
    ['40%', '60 %'],
    ['40 points', '60pts'],
  ]) {
    expect(readRubric({ dice, point }, EXERCISES['one-game'])).toEqual({ dice: 40, point: 60 });
  }
  expect(readRubric({ dice: 1, 'skips-earn': 'no' }, EXERCISES['one-game']).skipsEarn).toBe(false);
});

test('a program that does not build earns nothing', () => {
  const checks = notBuilt(EXERCISES.simulation, 'loaded', {
    message: 'It does not compile.',
    detail: '',
  }).checks;
  expect(score({ checks }, { ...rubricOf('simulation'), skipsEarn: true }).points).toBe(0);
});

test.each([
  [{ comout: 1 }, /may hold only builds, runs, dice, comeOut, point or skipsEarn, not "comout"/],
  [{ comeOut: 1, 'come out': 2 }, /names comeOut twice/],
  [{ betCap: 1 }, /not "betCap"/],
  [{ dice: -1 }, /rubric.dice must be a number from 0 to 1000, not -1/],
  [{ dice: '2,5' }, /rubric.dice must be a number from 0 to 1000, not "2,5"/],
  [{ dice: 1, skipsEarn: 1 }, /skipsEarn must be true or false/],
  [{ dice: '40%', point: 5 }, /dice in percent, so it must come to 100, not 45/],
  [{ dice: 0 }, /must give points to a check/],
  [['dice'], /must be an object/],
])('the rubric %j is refused', (rubric, message) => {
  expect(() => readRubric(rubric, EXERCISES['one-game'])).toThrow(message);
});
