// An entry is one strategy in the lab: `{ builtIn: name }`, or `{ text }` of a strategy file.
import { CrapsError } from '../../../../src/entries/index.ts';
import { parseStrategy, strategies } from '../../../../src/entries/strategy.ts';
import { asYaml } from '../../../../src/strategy/definition/as-yaml.ts';
import { checkHouse } from '../../../../src/strategy/house-check.ts';
import { readRules } from '../../../../src/table/rules-schema.ts';

const LONGEST_NAME = 60;
const TITLES = {
  pass: 'Pass line',
  'pass-odds': 'Pass with odds',
  'dont-pass': "Don't pass",
  'dont-pass-odds': "Don't pass with odds",
  'place-6-8': 'Place 6 and 8',
  'three-point-molly': 'Three-point Molly',
  'three-point-dolly': 'Three-point Dolly',
  dalembert: "D'Alembert",
};

export const BUILT_IN = Object.keys(strategies);

export const STARTER = `name: My strategy
when: point on
stages: # each win moves on a stage
  - place: $44 inside
  - place: $66 inside
  - place: $22 inside
`;

export const titleOf = (name) =>
  TITLES[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** The file to edit, or null for a built-in that no file can say. */
export function textOf({ builtIn, text }) {
  if (!builtIn) return text;
  const { definition } = strategies[builtIn];
  // Its description would not be true of it for long.
  return definition
    ? asYaml({ name: titleOf(builtIn), ...definition, description: undefined })
    : null;
}

export const strategyOf = ({ builtIn, text }, unit) =>
  builtIn ? strategies[builtIn].create(unit) : parseStrategy(text, { unit });

/** An entry's `name` and `description`, and its `mistake`, `{ line, message }`, if it has one, at any `table`. */
export function readEntry({ builtIn, text }, table) {
  if (builtIn) return { name: titleOf(builtIn), description: strategies[builtIn].description };
  try {
    const strategy = parseStrategy(text);
    if (table) checkHouse(strategy, readRules(table.rules));
    const { name, description } = strategy.definition;
    return { name: ownName(name), description };
  } catch (error) {
    if (!(error instanceof CrapsError)) throw error;
    const [, line, message] = /^(?:line (\d+): )?(.*)$/s.exec(error.message);
    const name = ownName(/^name:(.*)/im.exec(text)?.[1]);
    return { name, mistake: { line: line && Number(line), message } };
  }
}

function ownName(written = '') {
  const name = written.trim() || 'My strategy';
  if (BUILT_IN.some((each) => titleOf(each) === name)) return `${name}, edited`;
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join('')}…` : name;
}
