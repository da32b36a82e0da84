import { seededDice } from '../../core/dice.js';
import { Simulation } from '../../core/simulation.js';
import {
  readAmount,
  readRolls,
  readSeed,
  readSpeed,
  readWord,
  type Source,
} from '../attributes.js';
import { asAmount, asFlag, asSpeed, asText, asTheme, type Getters } from '../properties.js';
import { firstSnapshot, type Snapshot } from './playback/snapshot.js';
import type { CrapsGameAttributes } from './types.js';

const [USUAL_BALANCE, USUAL_BET] = [1000, 100];

export const ATTRIBUTES: Getters<CrapsGameAttributes> = {
  name: asText,
  balance: (text) => asAmount(text, USUAL_BALANCE),
  bet: (text, { balance }) => asAmount(text, Math.min(USUAL_BET, balance)),
  seed: asText,
  rolls: asText,
  speed: asSpeed,
  autoplay: asFlag,
  show: asText,
  theme: asTheme,
};

/** A change to any other starts afresh. */
export const OTHER_ATTRIBUTES = ['speed', 'autoplay', 'show', 'theme'];
export const SESSION_ATTRIBUTES = Object.keys(ATTRIBUTES).filter(
  (name) => !OTHER_ATTRIBUTES.includes(name),
);

const CONTROLS = [
  'roll',
  'game',
  'auto',
  'back',
  'skip',
  'restart',
  'speed',
  'bankroll',
  'bet',
] as const;
const PIECES = [
  'scene',
  'dice',
  'narration',
  'balance',
  ...CONTROLS,
  'stats',
  'chart',
  'seed',
] as const;

/** A control or a panel, as `show` names it. */
export type Piece = (typeof PIECES)[number];

/** What the attributes say of the look and the pace. */
export interface Settings {
  readonly speed: number;
  readonly autoplay: boolean;
  readonly show: ReadonlySet<Piece>;
  readonly theme: 'auto' | 'light' | 'dark';
}

/** The start of the session that the attributes describe. */
export function readSession(source: Source): Snapshot {
  const money = source.getAttribute('balance') ?? String(USUAL_BALANCE);
  const balance = readAmount('The attribute "balance"', money);
  const usualBet = String(Math.min(USUAL_BET, balance));
  const bet = readAmount('The attribute "bet"', source.getAttribute('bet') ?? usualBet, balance);
  const config = { name: source.getAttribute('name') ?? '', balance, bet };
  const rolls = source.getAttribute('rolls');
  if (rolls !== null)
    return firstSnapshot(Simulation.create({ ...config, dice: readRolls(rolls) }), null);
  const seed = readSeed(source);
  return firstSnapshot(Simulation.create({ ...config, dice: seededDice(seed) }), seed);
}

export function readSettings(source: Source): Settings {
  const autoplay = source.getAttribute('autoplay') ?? 'false';
  return {
    speed: readSpeed(source.getAttribute('speed') ?? '1'),
    autoplay:
      autoplay === '' || readWord('autoplay', autoplay, ['true', 'false', 'autoplay']) !== 'false',
    show: readShow(source.getAttribute('show') ?? 'all'),
    theme: readWord('theme', source.getAttribute('theme') ?? 'auto', ['auto', 'light', 'dark']),
  };
}

function readShow(text: string): Set<Piece> {
  const names = text.match(/[^\s,;"[\]]+/g) ?? [''];
  return new Set(
    names.flatMap((name) => {
      const piece = readWord('show', name, ['all', 'controls', ...PIECES], 'a list of ');
      if (piece === 'all') return PIECES;
      return piece === 'controls' ? CONTROLS : piece;
    }),
  );
}
