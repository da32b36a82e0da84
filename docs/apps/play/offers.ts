// The strategies that a visitor can watch.
import type { Strategy } from 'simcraps/strategy';
import { openDesk } from '../lab/model/desk.ts';
import { BUILT_IN, isWork, readEntry, strategyOf, type Entry } from '../lab/model/entry.ts';
import { openMemory } from '../shared/memory.ts';

export interface Offer {
  readonly name: string;
  readonly description: string;
  readonly create: (unit: number) => Strategy;
}

/** None, for a file with a mistake in it. */
function offersOf(entry: Entry): Offer[] {
  const { name, description, sentences = [], mistake } = readEntry(entry);
  const create = (unit: number) => strategyOf(entry, unit);
  return mistake ? [] : [{ name, description: description ?? sentences.join(' '), create }];
}

export const builtInOffers = () => BUILT_IN.flatMap((builtIn) => offersOf({ builtIn }));

/** Those in the lab's lineup, and those that are set aside there. */
export function keptInLab(): Offer[] {
  const desk = openDesk(openMemory('lab'));
  const lineup = desk
    .setup()
    .strategies.filter(isWork)
    .map(({ text }) => text);
  return [...new Set([...lineup, ...desk.files()])].flatMap((text) => offersOf({ text }));
}
