// The actions that one call comes to.
import type { BetAction, TablePlayerAction } from '../actions.js';
import { repeatOf } from '../ask-about-bets.js';
import { betName } from '../bet-words.js';
import { definitionOf } from '../bets/index.js';
import { isContract } from '../check.js';
import {
  isWorking,
  betOn,
  sameSpot,
  toBet,
  spotOf,
  type Bet,
  type LayoutBet,
  type Spot,
} from '../spot.js';
import type { TableState } from '../state.js';
import { stepOf } from '../winnings.js';
import { pressOf, shareOf, WITH_WINNINGS } from './amounts.js';
import { says, signsOf, wordsOf, type Call, type Verb } from './grammar.js';
import { ask } from './question.js';
import { anyOf, betsMeant, type Hearing } from './spots.js';
import { betsToMake, chipsIn, share, withoutPoint } from './stakes.js';

/** With the point on, "off" holds for every roll, and "on" undoes that. Otherwise it is for come-outs. */
export function turned(
  table: TableState,
  bet: Bet,
  working: boolean,
): { working: boolean; always?: true } {
  if (table.point === null) return { working };
  if (!working) return { working, always: true };
  return { working: isWorking(table, bet) || isWorking({ ...table, point: null }, spotOf(bet)) };
}

function instructionFor(bet: Bet, { call, table }: Hearing) {
  const working = !says(call, 'off');
  if (says(call, 'always'))
    return says(call, 'on the come out') ? { working } : { working, always: true };
  return says(call, 'on the come out') ? { working } : turned(table, bet, working);
}

/** The bets that a call speaks of. "It" is the one that has just won. "Everything" is all that `can`. */
function betsOf(hearing: Hearing, can: (bet: LayoutBet) => boolean, bets = hearing.player.bets) {
  const { call, wins } = hearing;
  if (call.items.length === 0) {
    const winners = bets.filter((bet) => wins.some((win) => sameSpot(repeatOf(win.bet), bet)));
    return winners.length === 1
      ? winners
      : ask(winners.length > 0 ? `Is that ${anyOf(winners)}?` : 'Which bet?');
  }
  const meant = call.items.flatMap((item) =>
    betsMeant(item, item[0]?.sign === '*' ? bets.filter(can) : bets, hearing),
  );
  return withoutPoint([...new Set(meant)], hearing);
}

/** The winners that have come down, as they were first made. */
function fallenWinners({ wins, player }: Hearing): Bet[] {
  const bets = wins.filter(({ bet }) => bet.kind !== 'odds').map(({ bet }) => repeatOf(bet));
  return bets.filter((bet) => !betOn(player, bet));
}

/** The action that brings a spot to a total. */
function bringTo(spot: Spot, total: number, { player }: Hearing): BetAction[] {
  const more = total - (betOn(player, spot)?.amount ?? 0);
  if (more === 0) return [];
  return [
    { type: more > 0 ? 'bet' : 'takeDown', player: player.id, bet: toBet(spot, Math.abs(more)) },
  ];
}

function pressedTo(bet: Bet, hearing: Hearing): number {
  const { call, table, wins } = hearing;
  const grow = WITH_WINNINGS[call.tokens.find(({ sign }) => sign === 'W')?.word ?? ''];
  if (grow) {
    const win = wins.find((one) => sameSpot(repeatOf(one.bet), bet));
    if (!win)
      ask(`That takes winnings, and the ${betName(bet)} has not just won. Press it to how much?`);
    return Math.max(grow(win.bet.amount, win.winnings, stepOf(bet, table.rules)), bet.amount);
  }
  if (call.amount?.sign !== 'u') return bet.amount + pressOf(bet, table.rules);
  if (bet.kind !== 'place') ask(`How much is a unit on the ${betName(bet)}? Say it in dollars.`);
  return bet.amount + shareOf(bet.number) * chipsIn(hearing);
}

const isPressable = ({ kind }: Spot) => kind === 'place' || kind === 'buy';

const ACTIONS: Record<Verb, (hearing: Hearing) => TablePlayerAction[]> = {
  bet(hearing) {
    const { call, player } = hearing;
    const isTurned = /[w@]e*$/.test(signsOf(call.tokens));
    return betsToMake(hearing).map((bet) => ({
      type: 'bet',
      player: player.id,
      bet: isTurned ? toBet(bet, bet.amount, instructionFor(bet, hearing)) : bet,
    }));
  },
  takeDown(hearing) {
    const { call, table, player } = hearing;
    const held = betsOf(hearing, (bet) => !isContract(bet, table));
    // Odds come down before their flat bet, which would take them along.
    held.sort((a, b) => Number(b.kind === 'odds') - Number(a.kind === 'odds'));
    const bets = call.amount ? share(held, hearing) : held.map(spotOf);
    return bets.map((bet) => ({ type: 'takeDown', player: player.id, bet }));
  },
  press(hearing) {
    const { call, player } = hearing;
    const bets = betsOf(hearing, isPressable, [...player.bets, ...fallenWinners(hearing)]);
    const added = call.amount && call.amount.sign !== 'u' ? share(bets, hearing) : [];
    return bets.flatMap((bet, at) =>
      bringTo(bet, added[at] ? bet.amount + added[at].amount : pressedTo(bet, hearing), hearing),
    );
  },
  make(hearing) {
    const { call, player, money } = hearing;
    const bets = betsOf(hearing, isPressable, [...player.bets, ...fallenWinners(hearing)]);
    return share(bets, hearing).flatMap((bet) => {
      const held = betOn(player, bet)?.amount ?? 0;
      if (signsOf(call.tokens).includes(bet.amount > held ? 'd' : 'P') && bet.amount !== held) {
        ask(`The ${betName(bet)} is ${money.exact(held)} now. Should it go up or down?`);
      }
      return bringTo(bet, bet.amount, hearing);
    });
  },
  turn: (hearing) =>
    betsOf(hearing, (bet) => 'worksOnComeOut' in definitionOf(bet)).map((bet) => ({
      type: 'setWorking',
      player: hearing.player.id,
      bet: spotOf(bet),
      ...instructionFor(bet, hearing),
    })),
  repeat(hearing) {
    if (hearing.wins.length === 0) ask('No bet of yours has just won. Which bet, and how much?');
    return fallenWinners(hearing).map((bet) => ({ type: 'bet', player: hearing.player.id, bet }));
  },
  end: ({ call, player }) => [
    says(call, 'roll') ? { type: 'roll' } : { type: 'leave', player: player.id },
  ],
  unfinished: ({ call }) =>
    ask(`How much on ${wordsOf(call.items.flat())}? Put a $ before the amount.`),
};

/** A word that a call's form lets through must still have a meaning in it. */
function checkWords(call: Call): void {
  const signs = signsOf(call.tokens);
  if ((says(call, 'always') || says(call, 'on the come out')) && !/[w@]e*$|^e*[w@]/.test(signs)) {
    ask('Is that bet to be working, or off?');
  }
  if (says(call, 'with the point') && !signs.includes('g')) ask('Which numbers go with the point?');
  if (says(call, 'dash') && !call.tokens.some(({ kind }) => kind === 'hop'))
    ask('Is that a hop? Say "hop", or "and" between two numbers.');
  if (call.items.length > 1 && call.tokens.some(({ said }) => said === 'no'))
    ask('Is "no" a lay bet? Make it a call of its own.');
  if (says(call, 'more') && call.verb === 'make') ask('Is that so much more, or so much in all?');
  if ((says(call, 'raise') || says(call, 'reduce')) && !call.amount)
    ask('By how much, or to how much?');
}

export function actionsOf(hearing: Hearing): TablePlayerAction[] {
  checkWords(hearing.call);
  return ACTIONS[hearing.call.verb](hearing);
}
