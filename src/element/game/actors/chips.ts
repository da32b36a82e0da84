import type { Actor } from '../world/actor.js';
import { sprite } from '../world/layer.js';
import { DEPTH } from '../../drawing/die.js';
import { easeInOut, hop, mix, phase, times } from '../../drawing/motion.js';
import type { Pen } from '../../drawing/pen.js';
import { CORAL, CREAM, GOLD, INK, NAVY, SHADOW } from './palette.js';
import { afterResult } from './result.js';
import { boxOf, project, type Place } from './table.js';

const PURSE: Place = [-216, 14];
const LINE: Place = [-150, 58];
const BESIDE_LINE: Place = [-120, 58];
const BANK: Place = [206, -52];
const PUCK_OFF: Place = [-206, -58];
const CHIPS_IN_BET = 3;
const TOP_MARKS = 'M-10.5 0h1.5M9 0h1.5M-5.2-6.8l.7 1M5.2-6.8l-.7 1M-5.2 6.8l.7-1M5.2 6.8l-.7-1';
const ODD_MARKS = 'M-7 8.6l3 1.2M4 9.8l3-1.2';
const EVEN_MARKS = 'M-10.5 5.5l1.5 1.5M-1.5 10.5h3M9 7l1.5-1.5';

function between(from: Place, to: Place, share: number, lift = 0): Place {
  const eased = easeInOut(share);
  return [mix(from[0], to[0], eased), mix(from[1], to[1], eased), lift * hop(eased)];
}

/** Where a lost bet is, so many seconds after the roll. */
export function rakedChips(age: number): Place {
  const share = phase(age, 0.4, 1.15);
  // It goes up the table first, to pass behind the dice.
  return [between(LINE, BANK, share)[0], between(LINE, BANK, phase(share, 0, 0.55))[1]];
}

function drawStack(pen: Pen, [u, v, h]: Place, chips: number, color: string): void {
  if (chips < 1) return;
  const [x, y, scale] = project(u, v, h);
  pen.oval(x + 2, project(u, v)[1] + 2, 14, 10, SHADOW);
  pen.at({ x, y, scale }, () => {
    for (const chip of times(chips)) {
      pen.context.translate(chip % 2 ? 0.7 : -0.7, -3.4);
      pen.oval(0, 3.2, 12, 12 * DEPTH, color);
      pen.fill('#1a103050');
      pen.shape(chip % 2 ? ODD_MARKS : EVEN_MARKS, '#fff3d6c0', 2);
      pen.oval(0, 0, 12, 12 * DEPTH, color);
    }
    pen.shape(TOP_MARKS, CREAM, 2.4);
    pen.oval(0, 0, 5.6, 5.6 * DEPTH, '#fff3d690');
  });
}

/** The player's chips and the bank's. A bet goes out with the throw, and is paid or raked in. */
export function chips(): Actor {
  return afterResult((pen, world, result) => {
    const { balance, config, point } = world.simulation;
    const { game, age } = result;
    drawStack(pen, [BANK[0] + 16, BANK[1] - 14], 6, NAVY);
    drawStack(pen, [BANK[0] - 10, BANK[1] - 16], 4, GOLD);
    drawStack(pen, BANK, CHIPS_IN_BET, CORAL);
    // The starting balance is eight chips, however much it is.
    const held = Math.min(18, Math.ceil((8 * balance) / config.balance));
    drawStack(pen, [PURSE[0] + 24, PURSE[1] - 12], Math.floor(held / 2), GOLD);
    drawStack(pen, PURSE, Math.ceil(held / 2), CORAL);

    const progress = world.toss?.progress ?? 1;
    if (point !== null) drawStack(pen, LINE, CHIPS_IN_BET, CORAL);
    else if (progress < 1)
      drawStack(pen, between(PURSE, LINE, phase(progress, 0, 0.22), 24), CHIPS_IN_BET, CORAL);

    if (!game || world.still || age > 1.4) return;
    if (!game.won) {
      drawStack(pen, rakedChips(age), CHIPS_IN_BET, CORAL);
      return;
    }
    const home = phase(age, 0.95, 1.4);
    const paid = home
      ? between(BESIDE_LINE, PURSE, home, 24)
      : between(BANK, BESIDE_LINE, phase(age, 0.05, 0.7), 50);
    drawStack(pen, between(LINE, PURSE, home, 24), CHIPS_IN_BET, CORAL);
    drawStack(pen, paid, CHIPS_IN_BET, GOLD);
  });
}

/** Black and OFF in its corner; white and ON at the head of the point's box. */
export function puck(): Actor {
  let [from, to, share] = [PUCK_OFF, PUCK_OFF, 1];
  return sprite((pen, { simulation: { point }, dt, speed, still }) => {
    const wanted: Place = point === null ? PUCK_OFF : [boxOf(point)[0], boxOf(point)[1] - 33];
    if (wanted[0] !== to[0]) [from, to, share] = [between(from, to, share), wanted, 0];
    share = still ? 1 : Math.min(1, share + (dt * speed) / 0.6);
    const [u, v, h] = between(from, to, share, 46);
    const on = (share < 0.5 ? from : to) !== PUCK_OFF;
    const [x, y, scale] = project(u, v, h);
    pen.oval(x + 2, project(u, v)[1] + 2, 18, 13, SHADOW);
    const flip = Math.max(0.12, Math.abs(Math.cos(Math.PI * share)));
    pen.at({ x, y: y - 5, scale, scaleY: scale * flip }, () => {
      pen.oval(0, 5, 18, 14, on ? '#c9b99c' : '#15111f');
      pen.oval(0, 0, 18, 14, on ? '#fffaf0' : '#3a3252');
      pen.text(on ? 'ON' : 'OFF', 0, 0.5, on ? 14 : 12, on ? INK : CREAM);
    });
  });
}
