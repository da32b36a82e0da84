import { scriptedDice, seededDice } from '../core/dice.js';
import { CrapsError, invalid } from '../core/errors.js';
import { MAX_AMOUNT } from '../core/money.js';
import { isWhole } from '../core/roll.js';
import { listOf } from '../core/schema.js';
import { Simulation } from '../core/simulation.js';
import { parseAmount } from '../text/amount.js';
import { dollars } from '../text/numbers.js';
import { parseRolls } from '../text/rolls/parse-rolls.js';
import { firstMoment, type Moment } from './play/moment.js';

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

type Source = Pick<Element, 'getAttribute'>;

const [SLOWEST, FASTEST] = [0.1, 1000];

function badAttribute(name: string, allowed: string, value: string): CrapsError {
  return invalid('INVALID_CONFIG', `The attribute "${name}"`, allowed, value);
}

/** An amount as people type it, from $1 to `most`. `field` names it in the error. */
export function readAmount(field: string, text: string, most = MAX_AMOUNT): number {
  const amount = parseAmount(text);
  if (isWhole(amount, 1, most)) return amount;
  throw invalid('INVALID_CONFIG', field, `a whole amount from $1 to ${dollars(most)}`, text);
}

/** The seed that is given, or a fresh one. Spaces around it would not show, so they do not count. */
export function readSeed(source: Source): string {
  const given = source.getAttribute('seed');
  if (given === null) return String(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (given.trim() !== '') return given.trim();
  // An unset template variable would otherwise give the same dice every time.
  throw badAttribute('seed', 'some text, or left out for a fresh seed', given);
}

/** The start of the session that the attributes describe. */
export function readSession(source: Source): Moment {
  const balance = readAmount('The attribute "balance"', source.getAttribute('balance') ?? '1000');
  const usualBet = String(Math.min(100, balance));
  const bet = readAmount('The attribute "bet"', source.getAttribute('bet') ?? usualBet, balance);
  const config = { name: source.getAttribute('name') ?? '', balance, bet };
  const rolls = source.getAttribute('rolls');
  if (rolls !== null)
    return firstMoment(Simulation.create({ ...config, dice: script(rolls) }), null);
  const seed = readSeed(source);
  return firstMoment(Simulation.create({ ...config, dice: seededDice(seed) }), seed);
}

function script(text: string) {
  try {
    return scriptedDice(parseRolls(text));
  } catch (cause) {
    const message = `The attribute "rolls" cannot be read: ${(cause as Error).message}`;
    throw new CrapsError('INVALID_CONFIG', message, { cause });
  }
}

export function readSettings(source: Source): Settings {
  const autoplay = source.getAttribute('autoplay') ?? 'false';
  return {
    speed: readSpeed(source.getAttribute('speed') ?? '1'),
    autoplay:
      autoplay === '' || word('autoplay', autoplay, ['true', 'false', 'autoplay']) !== 'false',
    show: readShow(source.getAttribute('show') ?? 'all'),
    theme: word('theme', source.getAttribute('theme') ?? 'auto', ['auto', 'light', 'dark']),
  };
}

function readSpeed(text: string): number {
  const speed = Number(/^([\d.]+)\s*[x×]?$/i.exec(text.normalize('NFKC').trim())?.[1]);
  if (speed >= SLOWEST && speed <= FASTEST) return speed;
  throw badAttribute('speed', `a number from ${SLOWEST} to ${FASTEST}`, text);
}

function readShow(text: string): Set<Piece> {
  const names = text.match(/[^\s,;]+/g) ?? [''];
  return new Set(
    names.flatMap((name) => {
      const piece = word('show', name, ['all', 'controls', ...PIECES], 'a list of ');
      if (piece === 'all') return PIECES;
      return piece === 'controls' ? CONTROLS : piece;
    }),
  );
}

function word<const Word extends string>(
  name: string,
  text: string,
  words: Word[],
  lead = '',
): Word {
  const found = words.find((known) => known === text.trim().toLowerCase());
  if (found) return found;
  throw badAttribute(name, lead + listOf(words), text);
}
