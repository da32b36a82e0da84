// A save of the element is a save of its simulation, with the rest of the snapshot beside it.
import * as z from 'zod/mini';
import { invalid } from '../../../core/errors.js';
import { rollSchema } from '../../../core/event-schema.js';
import { saveFormat } from '../../../core/save-format.js';
import { arrayOf, fields, stringSchema, wholeNumber } from '../../../core/schema.js';
import { Simulation } from '../../../core/simulation.js';
import { gamesToNextSample, type Snapshot } from './snapshot.js';

const count = wholeNumber(0);
const saves = saveFormat(
  'simcraps/element',
  fields({
    simulation: stringSchema,
    roll: z.nullable(rollSchema),
    history: fields({ from: count, step: wholeNumber(1), balances: arrayOf(count) }),
    seed: z.nullable(stringSchema),
    waitingBet: z.nullable(wholeNumber(1)),
  }),
);

export function writeSave(snapshot: Snapshot): string {
  return saves.save({ ...snapshot, simulation: Simulation.save(snapshot.simulation) });
}

export function readSave(text: string): Snapshot {
  const saved = saves.restore(text);
  const snapshot = { ...saved, simulation: Simulation.restore(saved.simulation) };
  const games = gamesToNextSample(snapshot);
  if (games > 0 && games <= saved.history.step) return snapshot;
  throw invalid('INVALID_SAVE', 'save.state.history', 'that of the games played', saved.history);
}
