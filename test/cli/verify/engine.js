import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { folderWith, runCli } from '../../support/cli.js';

const example = (name) => readFileSync(`docs/examples/verify/${name}`, 'utf8');

function edited(text, edits) {
  for (const [from, to] of edits) {
    expect(text.split(from), from).toHaveLength(2);
    text = text.replace(from, () => to);
  }
  return text;
}

/** A folder with the manual's Python engine and its adapter, after edits of `[from, to]`. */
export const engineFolder = ({ engine = [], adapter = [], files } = {}) =>
  folderWith({
    'engine.py': edited(example('engine.py'), engine),
    'adapter.py': edited(example('adapter.py'), adapter),
    ...files,
  });

// Python would flush by itself if this were set.
export const env = { ...process.env, PYTHONUNBUFFERED: undefined };

export const verify = (cwd, ...flags) =>
  runCli(['verify', '--run', 'python3 adapter.py', ...flags], { cwd, env });

export async function verdictOf(cwd, ...flags) {
  const { status, stdout, stderr } = await verify(cwd, '--json', ...flags);
  expect(stderr).toBe('');
  const verdict = JSON.parse(stdout);
  expect(status).toBe(verdict.ok ? 0 : 1);
  return verdict;
}
