// Unfolds a definition into sequences of stages that run side by side, and checks that it makes sense.
import { spotName } from '../../table/spot.js';
import { doubtAboutCommas } from '../../text/amount.js';
import { checkSettings } from './check-settings.js';
import { mistake, type Path } from './mistake.js';
import { exitsOf, reachedFrom } from './moves.js';
import { chipsIn, type Stage, type StageBet } from './stage.js';
import type { Amount, Settings, StrategyDefinition } from './types.js';
import { BET_WORDS } from './words.js';
import { writtenIn, type Written } from './written-bets.js';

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
  const bets = writtenIn(part, path);
  const fixed = bets.filter(({ value }) => !Array.isArray(value));
  const stages = (part.stages ?? []).map((given, at) => {
    const [stage, here] = [given === 'nothing' ? {} : given, [...path, 'stages', at]];
    return toStage(writtenIn(stage, here), settingsOf(stage, settings), here);
  });
  if (part.stages && !hasBets(stages)) {
    throw mistake([...path, 'stages'], 'make no bet: write in each stage all the bets that it has');
  }
  const sequences = [
    [toStage(fixed, settings, path)],
    ...bets.map(({ value, path, ...bet }) =>
      (Array.isArray(value) ? (value as Amount[]) : []).map((step, at) =>
        toStage([{ ...bet, value: step, path: [...path, at] }], settings, [...path, at]),
      ),
    ),
    stages,
    ...(part.parts ?? []).flatMap((inner, at) => unfold(inner, settings, [...path, 'parts', at])),
  ].filter(hasBets);

  if (sequences.length === 0) throw mistake(path, 'makes no bet: name one, as in pass: 10');
  const places = sequences.flatMap((stages) => stages.map((stage) => ({ stage, stages })));
  checkSettings(part, places, path);
  stages.forEach((stage, at) => {
    const written = part.stages?.[at];
    if (typeof written === 'object') checkSettings(written, [{ stage, stages }], stage.path);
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

function toStage(written: readonly Written[], settings: Settings, path: Path): Stage {
  const toBet = ({ value, ...bet }: Written): StageBet => {
    if (typeof value === 'object') {
      const ladder = value.map((rung, at) =>
        toBet({ ...bet, value: rung, path: [...bet.path, at] }),
      );
      return { ...(ladder[0] as StageBet), ladder };
    }
    const doubt = doubtAboutCommas(String(value));
    if (doubt) throw mistake(bet.path, doubt);
    const { count, isInUnits } = chipsIn(value, settings);
    if (isInUnits || Number.isInteger(count)) return { ...bet, count, isInUnits };
    throw mistake(bet.path, `must be whole dollars, not ${count}: round it, or count in units`);
  };
  return { bets: written.map(toBet), settings, path };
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
