import { scriptedDice, seededDice } from '../../core/dice.js';
import { MAX_AMOUNT } from '../../core/money.js';
import { isWhole } from '../../core/roll.js';
import { Simulation } from '../../core/simulation.js';
import { parseAmount } from '../../text/amount.js';
import { dollars } from '../../text/numbers.js';
import { parseRolls } from '../../text/rolls/parse-rolls.js';
import { badAttribute, readAs, readSeed, readSpeed, readWord, wordsOf } from '../attributes.js';
import type { Source } from '../attributes.js';
import { asAmount, asFlag, asSpeed, asText, asTheme, type Getters } from '../properties.js';
import { BUTTONS } from './panel/controls.js';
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

/** A change to one of these starts afresh. */
export const SESSION_ATTRIBUTES = ['name', 'balance', 'bet', 'seed', 'rolls'];

const CONTROLS = [...BUTTONS, 'speed', 'bankroll', 'bet'];
const PIECES = ['scene', 'dice', 'narration', 'balance', ...CONTROLS, 'stats', 'chart', 'seed'];

/** The start of the session that the attributes describe. */
export function readSession(source: Source): Snapshot {
  const balance = readAmount(source, 'balance', USUAL_BALANCE, MAX_AMOUNT);
  const bet = readAmount(source, 'bet', Math.min(USUAL_BET, balance), balance);
  const config = { name: source.getAttribute('name') ?? '', balance, bet };
  const rolls = source.getAttribute('rolls');
  if (rolls !== null) {
    const dice = readAs('rolls', () => scriptedDice(parseRolls(rolls)));
    return firstSnapshot(Simulation.create({ ...config, dice }));
  }
  const seed = readSeed(source);
  return firstSnapshot(Simulation.create({ ...config, dice: seededDice(seed) }), seed);
}

/** An amount as people type it. */
function readAmount(source: Source, name: string, usual: number, most: number): number {
  const text = source.getAttribute(name) ?? String(usual);
  const amount = parseAmount(text);
  if (isWhole(amount, 1, most)) return amount;
  throw badAttribute(name, `a whole amount from $1 to ${dollars(most)}`, text);
}

export type Settings = ReturnType<typeof readSettings>;

/** What the attributes say of the look and the pace. */
export function readSettings(source: Source) {
  const autoplay = source.getAttribute('autoplay') ?? 'false';
  return {
    speed: readSpeed(source.getAttribute('speed') ?? '1'),
    autoplay:
      autoplay === '' || readWord('autoplay', autoplay, ['true', 'false', 'autoplay']) !== 'false',
    show: new Set(wordsOf(source.getAttribute('show') ?? 'all').flatMap(readPieces)),
    theme: readWord('theme', source.getAttribute('theme') ?? 'auto', ['auto', 'light', 'dark']),
  };
}

function readPieces(name: string): string[] {
  const piece = readWord('show', name, ['all', 'controls', ...PIECES], 'a list of ');
  return { all: PIECES, controls: CONTROLS }[piece] ?? [piece];
}
