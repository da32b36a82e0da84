import { CrapsError } from 'simcraps';
import {
  askStrategy,
  describeStrategy,
  formatStrategy,
  parseStrategy,
  strategies,
  type StrategyName,
} from 'simcraps/strategy';
import { Table, type HouseRulesInput } from 'simcraps/table';

/** One strategy in the lab: a built-in, or the text of a strategy file. */
export type Entry = { builtIn: StrategyName } | { text: string };

export interface Reading {
  name: string;
  description?: string;
  /** The file to edit. A built-in that no file can say has none. */
  text?: string;
  /** What it does, in a paragraph for each of its parts. */
  sentences?: string[];
  mistake?: { line?: number; message: string };
}

const LONGEST_NAME = 60;
const TITLES: Partial<Record<StrategyName, string>> = {
  pass: 'Pass line',
  'pass-odds': 'Pass with odds',
  'dont-pass': "Don't pass",
  'dont-pass-odds': "Don't pass with odds",
  'place-6-8': 'Place 6 and 8',
  'three-point-molly': 'Three-point Molly',
  'three-point-dolly': 'Three-point Dolly',
  dalembert: "D'Alembert",
};

export const BUILT_IN = Object.keys(strategies) as StrategyName[];

export const STARTER = `name: My strategy
when: point on
stages: # each win moves on a stage
  - place: $44 inside
  - place: $66 inside
  - place: $22 inside
`;

export const titleOf = (name: StrategyName) =>
  TITLES[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** Whether somebody has written anything in it that could be lost. */
export const isWork = (entry: Entry): entry is { text: string } =>
  'text' in entry && entry.text.trim() !== '' && entry.text !== STARTER;

export const strategyOf = (entry: Entry, unit: number) =>
  'text' in entry ? parseStrategy(entry.text, { unit }) : strategies[entry.builtIn].create(unit);

/** With `rules`, a bet that this house can never take is a mistake too. */
export function readEntry(entry: Entry, rules?: HouseRulesInput): Reading {
  if ('text' in entry) return readFile(entry.text, rules);
  const name = titleOf(entry.builtIn);
  const { description, definition } = strategies[entry.builtIn];
  // The description would not be true of an edited file for long.
  const file = definition && formatStrategy({ name, ...definition, description: undefined });
  return { ...(file && readFile(file)), name, description };
}

function readFile(text: string, rules?: HouseRulesInput): Reading {
  try {
    const strategy = parseStrategy(text);
    if (rules) askStrategy(strategy, Table.create({ rules, players: [{ id: 'a', rail: 1 }] }), 'a');
    const { name, description } = strategy.definition;
    const sentences = describeStrategy(strategy.definition).map((part) => part.join(' '));
    return { name: ownName(name), description, text, sentences };
  } catch (error) {
    if (!(error instanceof CrapsError)) throw error;
    const [, line, message = ''] = /^(?:line (\d+): )?(.*)$/s.exec(error.message) ?? [];
    const name = ownName(/^name:(.*)/im.exec(text)?.[1]);
    return { name, text, mistake: { line: line ? Number(line) : undefined, message } };
  }
}

function ownName(written = ''): string {
  const name = written.trim() || 'My strategy';
  if (BUILT_IN.some((each) => titleOf(each) === name)) return `${name}, edited`;
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join('')}…` : name;
}
