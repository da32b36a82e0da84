import { strategies } from '../../strategy/built-in.js';
import { writeJson, writeLines } from '../terminal.js';
import { BUILT_IN } from './sources.js';

export function listStrategies({ json }: { readonly json?: true }): Promise<void> {
  const all = BUILT_IN.map((name) => ({ name, description: strategies[name].description }));
  if (json) return writeJson(all);
  const width = Math.max(...BUILT_IN.map((name) => name.length));
  return writeLines(all.map(({ name, description }) => `${name.padEnd(width)}  ${description}`));
}
