// A setting with nothing to act on is a mistake: its writer expects something that would not happen.
import { isFlat } from '../../table/bets/line.js';
import type { Spot } from '../../table/spot.js';
import { mistake, type Path } from './mistake.js';
import type { Stage } from './stage.js';
import type { Settings } from './types.js';
import { BET_WORDS } from './words.js';

/** A stage that a setting holds for, among those of its sequence. */
export interface Place {
  readonly stage: Stage;
  readonly stages: readonly Stage[];
}

type Complaint = string | false;
type Check = (places: readonly Place[], settings: Settings) => Complaint;

const ADD_STAGES = 'list the amounts, as in pass: [10, 20, 40], or write stages';

/** From here on, a bare number after `odds` is as likely to be dollars. */
const LEAST_UNCLEAR_ODDS = 10;

function hasBet(places: readonly Place[], fits: (spot: Spot) => boolean): boolean {
  return [...new Set(places.map(({ stages }) => stages))].some((stages) =>
    stages.some(({ bets }) => bets.some(({ spot }) => fits(spot))),
  );
}

function checkOdds(places: readonly Place[], { odds }: Settings): Complaint {
  const isByBet = typeof odds === 'object';
  const lost = Object.keys(isByBet ? odds : {}).find(
    (word) => !hasBet(places, ({ kind }) => kind === BET_WORDS.get(word)?.kind),
  );
  if (lost !== undefined || !hasBet(places, ({ kind }) => isFlat(kind))) {
    const flat = lost ?? "pass, don't pass, come, don't come or put";
    return `have nothing to stand behind: write them beside a ${flat} bet`;
  }
  const unclear = (isByBet ? Object.values(odds) : [odds]).find(
    (times) => typeof times === 'number' && times >= LEAST_UNCLEAR_ODDS,
  );
  return (
    unclear !== undefined &&
    `may be $${unclear} or ${unclear} times the flat bet: write the times, as in 2x or ${unclear}x`
  );
}

function checkWhen(places: readonly Place[], { when }: Settings): Complaint {
  const isMadeOtherwise = ({ kind }: Spot) =>
    isFlat(kind) && when === (kind === 'pass' || kind === 'dontPass' ? 'point on' : 'point off');
  return (
    !places.some(({ stage }) => stage.settings.lasts !== undefined) &&
    !hasBet(places, (spot) => !isMadeOtherwise(spot)) &&
    'has no bet to hold back: line bets go up before a come-out, and come and put bets after it'
  );
}

function checkMove(places: readonly Place[], move = ''): Complaint {
  const lengths = places.map(({ stages }) => stages.length).filter((length) => length > 1);
  if (lengths.length === 0) {
    return /^(next|forward|back|stage)/.test(move) && `has no other stage to go to: ${ADD_STAGES}`;
  }
  const fewest = lengths.reduce((least, length) => Math.min(least, length));
  const isPastTheEnd = Number(/^stage (\d+)/.exec(move)?.[1]) > fewest;
  return isPastTheEnd && `goes to ${move}, but there are only ${fewest}`;
}

const CHECKS: Partial<Record<keyof Settings, Check>> = {
  odds: checkOdds,
  when: checkWhen,
  'max come bets': (places) =>
    !hasBet(places, ({ kind }) => kind === 'come' || kind === 'dontCome') &&
    'has no bet to count: write one beside it, as in come: 10',
  'not on the point': (places, settings) =>
    settings['not on the point'] === true &&
    !hasBet(places, ({ number }) => number !== undefined) &&
    'has no bet on a number to leave out: for no bet while the point is on, write when: point off',
  'on win': (places, settings) => checkMove(places, settings['on win']),
  'on loss': (places, settings) => checkMove(places, settings['on loss']),
  'on point made': (places, settings) => checkMove(places, settings['on point made']),
  'on seven-out': (places, settings) => checkMove(places, settings['on seven-out']),
  lasts: (places) =>
    !places.some(({ stage, stages }) => stages[1] ?? stage.settings['after that'] === 'stop') &&
    'leads to nothing: add after that: stop, or write stages',
  'after that': (places, settings) =>
    places.some(({ stage }) => stage.settings.lasts !== undefined)
      ? checkMove(places, settings['after that'])
      : 'follows a count of rolls: add one, as in lasts: 3 rolls, or write on win or after the last',
  'after the last': (places, settings) => {
    if (!places.some(({ stages }) => stages[1])) return `needs two stages or more: ${ADD_STAGES}`;
    return places.some(({ stage, stages }) => stage === stages.at(-1))
      ? checkMove(places, settings['after the last'])
      : 'is in a stage that is not the last: write it beside the word stages';
  },
};

/** Checks the settings that are written at a path against the places that they hold for. */
export function checkSettings(written: Settings, places: readonly Place[], path: Path): void {
  for (const [key, check] of Object.entries(CHECKS)) {
    const complaint = key in written && check(places, written);
    if (complaint) throw mistake([...path, key], complaint);
  }
}
