// A save of the element is a save of its table, with the panel's figures beside it.
import * as z from 'zod/mini';
import { TOTALS } from '../../../core/roll.js';
import { saveFormat } from '../../../core/save-format.js';
import { fields, parse, stringSchema } from '../../../core/schema.js';
import { layoutBetSchema, spotWith } from '../../../table/bet-schema.js';
import { tableEventSchema } from '../../../table/event-schema.js';
import { tableSchema } from '../../../table/state-schema.js';
import { upToDate } from '../../../table/state.js';
import { Table } from '../../../table/table.js';
import type { History } from './history.js';

export interface SavedGame {
  readonly table: Table;
  readonly history?: History;
  readonly seed?: string | null;
}

const numbers = (names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, z.number()]));

const TOTALS_OF_BETS = numbers('wagered won lost vig');

const metricsSchema = z.object({
  ...numbers('rolls hands handRolls longestHand pointsMade'),
  rollsByTotal: z.object(numbers(TOTALS.join(' '))),
  handsByLength: z.record(z.string(), z.number()),
  players: z.array(
    z.object({
      id: z.string(),
      ...numbers('net peak peakBefore'),
      ...TOTALS_OF_BETS,
      byKind: z.record(z.string(), z.object(TOTALS_OF_BETS)),
    }),
  ),
});

const panelSchema = z.object({
  seed: z.nullable(z.string()),
  history: z.object({
    metrics: metricsSchema,
    rolls: z.array(z.array(tableEventSchema)),
    samples: z.array(z.array(z.object({ id: z.string(), worth: z.number() }))),
    spacing: z.number(),
    lastBettors: z.array(
      z.object({ id: z.string(), rail: z.number(), bets: z.array(layoutBetSchema) }),
    ),
    byHand: z._default(z.array(z.object({ player: z.string(), bet: spotWith({}) })), []),
  }),
});

const saves = saveFormat(
  'simcraps/table-element',
  fields({ table: stringSchema, panel: z.unknown() }),
);

/** A checked copy, with its keys in one order. */
export function checkTable(value: unknown): Table {
  return parse(tableSchema, upToDate(value), 'INVALID_SAVE', 'table');
}

export function writeSave({ table, history, seed }: SavedGame): string {
  return saves.save({ table: Table.save(table), panel: { history, seed } });
}

/** The game is what counts: without figures that can be read, it opens with new ones. */
export function readSave(text: string): SavedGame {
  const saved = saves.restore(text);
  const table = Table.restore(saved.table);
  const panel = panelSchema.safeParse(saved.panel).data as Omit<SavedGame, 'table'> | undefined;
  return { table, ...panel };
}
