// Threads start from dist/worker.js, so these tests use the build.
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { summarizeInParallel } from '../../dist/parallel.js';
import { playSessions, summarize } from '../../src/entries/analysis.js';
import { crapsError } from '../support/values.js';

const batch = {
  balance: 350,
  bet: 100,
  stop: { target: 900 },
  seed: 'threads',
  sessions: 1500,
  firstSession: 7,
};
const endless = { balance: 1e12, bet: 1, seed: 1, sessions: 2, threads: 1 };

/** The threads that start during this test. */
function watchThreads(onStart = () => {}) {
  const threads = [];
  const listener = (worker) => {
    threads.push(worker);
    onStart(worker);
  };
  process.on('worker', listener);
  onTestFinished(() => process.off('worker', listener));
  return threads;
}

test.each([1, 3])(
  'on %d threads, results and progress come in order, to one summary',
  async (threads) => {
    const results = [];
    const progress = [];
    const summary = await summarizeInParallel({
      ...batch,
      threads,
      onSessions: (more) => results.push(...more),
      onProgress: (soFar) => progress.push([soFar, results.length]),
    });
    expect(results).toEqual([...playSessions(batch)]);
    expect(summary).toStrictEqual(summarize(results));
    expect(progress.length).toBeGreaterThan(1);
    expect(progress.at(-1)[0]).toEqual(summary);
    for (const [soFar, count] of progress)
      expect(soFar).toEqual(summarize(results.slice(0, count)));
  },
);

test('no sessions need no thread', async () => {
  const threads = watchThreads();
  expect(await summarizeInParallel({ ...batch, sessions: 0 })).toEqual(summarize([]));
  expect(threads).toEqual([]);
});

test('no more threads start than there are cores', async () => {
  const threads = watchThreads();
  await summarizeInParallel({ ...batch, threads: 256 });
  expect(threads).toHaveLength(Math.min(availableParallelism(), 256));
});

test('a signal stops one very long session, and its thread', async () => {
  const stop = new AbortController();
  const reason = new Error('enough');
  const threads = watchThreads((worker) =>
    worker.on('online', () => sleep(200).then(() => stop.abort(reason))),
  );
  await expect(summarizeInParallel({ ...endless, signal: stop.signal })).rejects.toBe(reason);
  expect(threads.map(({ threadId }) => threadId)).toEqual([-1]);
});

test('a signal that is already aborted starts nothing', async () => {
  await expect(summarizeInParallel({ ...endless, signal: AbortSignal.abort('no') })).rejects.toBe(
    'no',
  );
});

test('a reader that stalls holds the threads back, and a signal still gets through', async () => {
  const stop = new AbortController();
  let chunks = 0;
  let calls = 0;
  watchThreads((worker) => worker.on('message', () => chunks++));
  const onSessions = async () => {
    calls++;
    await sleep(400);
    stop.abort('stalled');
    await new Promise(() => {});
  };
  const options = { ...batch, sessions: 1e12, threads: 1, signal: stop.signal, onSessions };
  await expect(summarizeInParallel(options)).rejects.toBe('stalled');
  expect(calls).toBe(1);
  expect(chunks).toBeLessThanOrEqual(6);
});

test('a thread that dies is an error, though others go on', async () => {
  const threads = watchThreads();
  const onProgress = () => threads.at(-1).terminate();
  await expect(
    summarizeInParallel({ ...batch, sessions: 1e12, threads: 2, onProgress }),
  ).rejects.toThrow(crapsError('WORKER_FAILED', /ended early/));
});

test('what a callback throws ends the batch', async () => {
  const onSessions = () => Promise.reject(new Error('disk full'));
  await expect(summarizeInParallel({ ...batch, threads: 1, onSessions })).rejects.toThrow(
    'disk full',
  );
});

test.each([
  [{ threads: 0 }, 'INVALID_ARGUMENT', /^options.threads must be a whole number from 1 to 256/],
  [{ signal: new AbortController() }, 'INVALID_ARGUMENT', /^options.signal must be an AbortSignal/],
  [{ onProgress: true }, 'INVALID_ARGUMENT', /^options.onProgress must be a function/],
  [{ bet: 0 }, 'INVALID_CONFIG', /^config.bet/],
])('%o is refused', async (change, code, message) => {
  await expect(summarizeInParallel({ ...batch, ...change })).rejects.toThrow(
    crapsError(code, message),
  );
});

// Node before 20.17 has no such flag, and cannot require an ES module anyway.
const NO_ESM = ['--no-experimental-require-module'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

test.each([
  ['CommonJS', [...NO_ESM, '--input-type=commonjs'], "require('simcraps/parallel')"],
  ['an ES module', ['--input-type=module'], "(await import('simcraps/parallel'))"],
])('it runs from %s given to node -e', async (_, flags, load) => {
  const options = JSON.stringify({ ...batch, threads: 1 });
  const script = `${load}.summarizeInParallel(${options}).then((s) => console.log(JSON.stringify(s)))`;
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, '-e', script]);
  expect(JSON.parse(stdout)).toEqual(summarize(playSessions(batch)));
});
