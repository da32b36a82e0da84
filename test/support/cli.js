import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export const fixture = (path) => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));

/** Starts the built command. `finished` resolves to its status and all that it printed. */
export function startCli(args, { nodeArgs = [], ...options } = {}) {
  const child = spawn(process.execPath, [...nodeArgs, CLI, ...args], options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  // The command may end before it has read all of its input.
  child.stdin.on('error', () => {});
  const finished = new Promise((resolve) => {
    child.on('close', (status) => resolve({ status, ...output }));
  });
  return { child, finished };
}

/** Runs the built command on `input`. `args` is an array, or a string to split at spaces. */
export function runCli(args, { input = '', ...options } = {}) {
  const list = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
  const { child, finished } = startCli(list, options);
  child.stdin.end(input);
  return finished;
}

/** A folder that lasts as long as the current test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'simcraps-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A temporary folder that holds these files, given by name. */
export function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
