// Unfolds a definition into sequences of stages that run side by side, and checks that it makes sense.
import { isFlat } from '../../table/bets/line.js';
import { CRAPLESS_POINTS } from '../../table/points.js';
import { spotName } from '../../table/spot.js';
import { checkSettings } from './check-settings.js';
import { mistake, type Path } from './mistake.js';
import { exitsOf, movesOf, reachedFrom, type Stage } from './moves.js';
import { oddsOn, type WrittenStage } from './stage.js';
import type { Settings, StrategyDefinition } from './types.js';
import { BET_WORDS } from './words.js';
import { betsIn } from './written-bets.js';

export type Sequence = readonly Stage[];

export function sequencesOf(definition: StrategyDefinition): Sequence[] {
  const sequences = unfold(definition, {}, []);
  checkEachBetHasOneHome(sequences);
  sequences.forEach(checkEachStageIsReached);
  return sequences;
}

/** Its fixed bets go together, each list of amounts goes its own way, and so do its stages and parts. */
function unfold(part: StrategyDefinition, outer: Settings, path: Path): Sequence[] {
  const settings = settingsOf(part, outer);
  const bets = betsIn(part, settings, path);
  const stages = sequenceOf(
    (part.stages ?? []).map((given, at) => {
      const [stage, here] = [given === 'nothing' ? {} : given, [...path, 'stages', at]];
      const own = settingsOf(stage, settings);
      return { bets: betsIn(stage, own, here), settings: own, path: here };
    }),
  );
  if (part.stages && !hasBets(stages)) {
    throw mistake([...path, 'stages'], 'make no bet: write in each stage all the bets that it has');
  }
  const sequences = [
    sequenceOf([{ bets: bets.filter(({ ladder }) => !ladder), settings, path }]),
    ...bets.map(({ ladder = [] }) =>
      sequenceOf(ladder.map((rung) => ({ bets: [rung], settings, path: rung.path }))),
    ),
    stages,
    ...(part.parts ?? []).flatMap((inner, at) => unfold(inner, settings, [...path, 'parts', at])),
  ].filter(hasBets);

  if (sequences.length === 0) throw mistake(path, 'makes no bet: name one, as in pass: 10');
  checkSettings(part, sequences.flat(), path);
  stages.forEach((stage, at) => {
    const written = part.stages?.[at];
    if (typeof written === 'object') checkSettings(written, [stage], stage.path);
  });
  return sequences;
}

const hasBets = (stages: Sequence) => stages.some(({ bets }) => bets.length > 0);

const isSetting = (key: string) => !BET_WORDS.has(key) && key !== 'stages' && key !== 'parts';

function settingsOf(part: Settings, outer: Settings): Settings {
  return {
    ...outer,
    ...Object.fromEntries(Object.entries(part).filter(([key]) => isSetting(key))),
  };
}

function sequenceOf(written: readonly WrittenStage[]): Sequence {
  const kinds = new Set(written.flatMap(({ bets }) => bets.map(({ spot }) => spot.kind)));
  const oddsSpots = [...kinds]
    .filter(isFlat)
    .flatMap((on) => CRAPLESS_POINTS.map((number) => ({ kind: 'odds', on, number }) as const))
    .filter((spot) =>
      written
        .map(({ settings }) => oddsOn(spot, settings))
        .some((odds) => odds.amount ?? odds.times),
    );
  const stages: Stage[] = [];
  for (const stage of written) {
    const odds = oddsSpots.map((spot) => oddsOn(spot, stage.settings));
    stages.push({ ...stage, stages, moves: movesOf(stage, written), odds });
  }
  return stages;
}

/** Two sequences would pull one bet to and fro. */
function checkEachBetHasOneHome(sequences: readonly Sequence[]): void {
  const homes = new Map<string, Sequence>();
  for (const sequence of sequences) {
    for (const { spot, path } of sequence.flatMap(({ bets }) => bets)) {
      if ((homes.get(spotName(spot)) ?? sequence) !== sequence) {
        throw mistake(
          path,
          `is bet elsewhere too: write ${spotName(spot)} once, or only in the stages of one part`,
        );
      }
      homes.set(spotName(spot), sequence);
    }
  }
}

function checkEachStageIsReached(stages: Sequence): void {
  const reached = reachedFrom(0, exitsOf(stages));
  const missed = stages.find((_, at) => !reached.has(at));
  if (missed)
    throw mistake(
      missed.path,
      'is never reached: say what leads to it, as in on loss: next or lasts: 3 rolls',
    );
}
