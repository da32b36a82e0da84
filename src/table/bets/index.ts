import type { AnySpot, Definition } from './definition.js';
import { fireBets, type FireSpot } from './fire.js';
import { hardwayBets, type HardwaySpot } from './hardway.js';
import { lineBets, type LineSpot } from './line.js';
import { bigBets, numberBets, type BigSpot, type NumberSpot } from './numbers.js';
import { oddsBets, type OddsSpot } from './odds.js';
import { hopBets, hornHighBets, oneRollBets } from './one-roll.js';
import type { HopSpot, HornHighSpot, OneRollSpot } from './one-roll.js';
import { collectionBets, type CollectionSpot } from './small-tall-all.js';

export type FamilySpot =
  | LineSpot
  | OddsSpot
  | NumberSpot
  | HardwaySpot
  | BigSpot
  | OneRollSpot
  | HornHighSpot
  | HopSpot
  | FireSpot
  | CollectionSpot;

const byKind: Record<FamilySpot['kind'], Definition<FamilySpot>> = {
  ...lineBets,
  ...oddsBets,
  ...numberBets,
  ...hardwayBets,
  ...bigBets,
  ...oneRollBets,
  ...hornHighBets,
  ...hopBets,
  ...fireBets,
  ...collectionBets,
};

/** Every kind of bet, in the order of a layout. */
export const DEFINITIONS: ReadonlyMap<unknown, Definition> = new Map(Object.entries(byKind));

export const KINDS = Object.keys(byKind) as readonly FamilySpot['kind'][];

/** The number that a bet waits on, if any. No total but it and the 7 can touch such a bet. */
export function awaitedNumber({ kind, number }: AnySpot): number | undefined {
  return kind === 'hornHigh' ? undefined : number;
}

export function definitionOf(spot: AnySpot): Definition {
  return DEFINITIONS.get(spot.kind) as Definition;
}
