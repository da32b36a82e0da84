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
import { firstSnapshot, type Snapshot } from './playback/snapshot.js';

/** A change to one of these starts afresh. */
export const SESSION_ATTRIBUTES = ['name', 'balance', 'bet', 'seed', 'rolls'];
export const OTHER_ATTRIBUTES = ['speed', 'autoplay', 'show', 'theme'];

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
  const balance = readAmount('The attribute "balance"', source.getAttribute('balance') ?? '1000');
  const usualBet = String(Math.min(100, balance));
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
  const names = text.match(/[^\s,;]+/g) ?? [''];
  return new Set(
    names.flatMap((name) => {
      const piece = readWord('show', name, ['all', 'controls', ...PIECES], 'a list of ');
      if (piece === 'all') return PIECES;
      return piece === 'controls' ? CONTROLS : piece;
    }),
  );
}
