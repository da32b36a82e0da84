import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Sandbox } from '../../../src/grader/run/confine.js';
import { openSubmission } from '../../../src/grader/run/submission.js';

/** A temporary folder with these files in it. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'submission-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export async function open(files, options = {}) {
  const path = typeof files === 'string' ? files : folderOf(files);
  const sandbox = 'wrap' in options || 'unconfined' in options ? undefined : new Sandbox(path);
  const submission = await openSubmission(path, { ...options, sandbox });
  onTestFinished(() => submission.close());
  return submission;
}

/** Gives these answers and faces, and then stops the run. */
export function operatorOf({ answers = [], faces = [] }) {
  const [answersLeft, facesLeft] = [[...answers], [...faces]];
  return {
    answer: () => answersLeft.shift() ?? null,
    draw: () => (facesLeft.length > 0 ? (facesLeft.shift() - 0.5) / 6 : null),
  };
}

const show = (step) =>
  ({ output: step.text, answer: `<${step.text}>`, draw: `[${step.bound ?? ''}]` })[step.type];

/** One run. Its `story` is the output, with each `<answer>` and each draw's `[bound]` in place. */
export async function play(submission, script = {}) {
  if (submission.failure) throw new Error(JSON.stringify(submission.failure));
  const { steps, ending } = await submission.program.run(operatorOf(script));
  return { story: steps.map(show).join(''), ending };
}

export const playFiles = async (files, script = {}, options = {}) =>
  play(await open(files, options), script);
