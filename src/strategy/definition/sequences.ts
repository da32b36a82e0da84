// Unfolds a definition into sequences of stages that run side by side, and checks that it makes sense.
import { isFlat } from '../../table/bets/line.js';
import { nameOf, toSpot, type Spot } from '../../table/spot.js';
import { mistake, type Path } from './mistake.js';
import { movesOf, stageAfter } from './moves.js';
import { SETTINGS } from './schema.js';
import type { Stage, StageBet } from './stage.js';
import { spotsOf } from './staged-part.js';
import type { Amount, Settings, StageMove, StrategyDefinition } from './types.js';
import { BET_WORDS } from './words.js';

export type Sequence = readonly Stage[];

interface Written {
  readonly spot: Spot;
  readonly value: Amount | readonly Amount[];
  readonly path: Path;
}

export function sequencesOf(definition: StrategyDefinition): Sequence[] {
  const sequences = unfold(definition, {}, []);
  checkEachBetHasOneHome(sequences);
  sequences.forEach(checkEachStageIsReached);
  return sequences;
}

/** Its steady bets go together, each list of amounts goes its own way, and so do its stages and parts. */
function unfold(part: StrategyDefinition, outer: Settings, path: Path): Sequence[] {
  const settings = settingsOf(part, outer);
  const bets = writtenIn(part, path);
  const steady = bets.filter(({ value }) => !Array.isArray(value));
  const sequences = [
    [toStage(steady, settings, path)],
    ...bets.map(({ spot, value, path }) =>
      (Array.isArray(value) ? (value as Amount[]) : []).map((step, at) =>
        toStage([{ spot, value: step, path: [...path, at] }], settings, [...path, at]),
      ),
    ),
    (part.stages ?? []).map((given, at) => {
      const [stage, here] = [given === 'nothing' ? {} : given, [...path, 'stages', at]];
      return toStage(writtenIn(stage, here), settingsOf(stage, settings), here);
    }),
    ...(part.parts ?? []).flatMap((inner, at) => unfold(inner, settings, [...path, 'parts', at])),
  ].filter((stages) => stages.some((stage) => stage.bets.length > 0));

  if (sequences.length === 0) throw mistake(path, 'makes no bet: name one, as in pass: 10');
  const spots = sequences.flatMap(spotsOf);
  checkOdds(part, spots, path);
  part.stages?.forEach((stage, at) => {
    const own = sequences.find(([first]) => String(first?.path) === String([...path, 'stages', 0]));
    if (stage !== 'nothing') checkOdds(stage, spotsOf(own ?? []), [...path, 'stages', at]);
  });
  return sequences;
}

function settingsOf(part: Settings, outer: Settings): Settings {
  return {
    ...outer,
    ...Object.fromEntries(Object.entries(part).filter(([key]) => key in SETTINGS)),
  };
}

/** A number's own amount outranks that of a group, such as `inside`. */
function writtenIn(part: object, path: Path): Written[] {
  return Object.entries(part).flatMap(([word, given]: [string, Written['value']]) => {
    const { kind, spotsByKey } = BET_WORDS.get(word) ?? {};
    if (!kind) return [];
    if (!spotsByKey) return { spot: { kind } as Spot, value: given, path: [...path, word] };
    const byName = new Map<string, Written>();
    for (const [key, spots] of spotsByKey) {
      const value = (given as unknown as Partial<Record<string, Written['value']>>)[key];
      if (value === undefined) continue;
      for (const spot of spots)
        byName.set(nameOf(spot), { spot: toSpot(spot), value, path: [...path, word, key] });
    }
    return [...byName.values()].sort((a, b) => (a.spot.number ?? 0) - (b.spot.number ?? 0));
  });
}

function toStage(written: readonly Written[], settings: Settings, path: Path): Stage {
  const bets = written.map(({ spot, value, path }): StageBet => {
    const text = String(value);
    const isInUnits =
      text.includes('unit') || (settings.amounts === 'units' && !text.includes('$'));
    const count = parseFloat(text.replace(/[$,]/g, ''));
    if (isInUnits || Number.isInteger(count)) return { spot, count, isInUnits, path };
    throw mistake(path, `must be whole dollars, not ${count}: did you mean "${count} units"?`);
  });
  return { bets, settings, path };
}

function checkOdds({ odds }: Settings, spots: readonly Spot[], path: Path): void {
  if (odds === undefined) return;
  const kinds = spots.map(({ kind }) => kind);
  const named = typeof odds === 'object' ? Object.keys(odds) : [];
  const lost = named.find((word) => !kinds.some((kind) => kind === BET_WORDS.get(word)?.kind));
  if (lost === undefined && kinds.some(isFlat)) return;
  const flat = lost ?? "pass, don't pass, come, don't come or put";
  throw mistake([...path, 'odds'], `have nothing to stand behind: write them beside a ${flat} bet`);
}

/** Two sequences would pull one bet to and fro. */
function checkEachBetHasOneHome(sequences: readonly Sequence[]): void {
  const homes = new Map<string, Sequence>();
  for (const sequence of sequences) {
    for (const { spot, path } of sequence.flatMap(({ bets }) => bets)) {
      if ((homes.get(nameOf(spot)) ?? sequence) !== sequence) {
        throw mistake(
          path,
          `is bet elsewhere too: give ${nameOf(spot)} one amount, or stages in one part`,
        );
      }
      homes.set(nameOf(spot), sequence);
    }
  }
}

function checkEachStageIsReached(stages: Sequence): void {
  const reached = new Set([0]);
  for (const at of reached) {
    const stage = stages[at];
    if (!stage) continue;
    const { win, loss, ...others } = movesOf(stage.settings);
    const moves = [...(stage.bets.length > 0 ? [win, loss] : []), ...Object.values(others)];
    for (const move of moves.filter((each): each is StageMove => each !== undefined)) {
      if (stages.length > 1 && Number(/^stage (\d+)/.exec(move)?.[1]) > stages.length) {
        throw mistake(stage.path, `goes to ${move}, but there are only ${stages.length}`);
      }
      reached.add(stageAfter(at, move, stages.length));
    }
  }
  const missed = stages.find((_, at) => !reached.has(at));
  if (missed)
    throw mistake(
      missed.path,
      'is never reached: say what leads to it, as in on loss: next or lasts: 3 rolls',
    );
}
