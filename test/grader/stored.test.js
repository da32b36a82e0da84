import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readExercise } from '../../src/grader/assignment.js';
import { fixture } from '../support/cli.js';

test('a stored exercise file reads whole', () => {
  const written = parse(readFileSync(fixture('stored/v1/exercise.yaml'), 'utf8'));
  const { like, ...settings } = written;
  expect(like).toBe('simulation');
  expect(readExercise(written, 'exercise')).toMatchObject(settings);
});
