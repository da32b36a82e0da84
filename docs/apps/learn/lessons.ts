import type { Roll } from 'simcraps';
import { houseEdge, type Spot, type TableEventOf } from 'simcraps/table';
import { dollars } from '../shared/numbers.ts';
import { edge, pays, wins } from './figures.ts';

const PASS: Spot = { kind: 'pass' };
const COME: Spot = { kind: 'come' };
const DONT_PASS: Spot = { kind: 'dontPass' };
const ANY_7: Spot = { kind: 'any7' };
const odds = (number: number): Spot => ({ kind: 'odds', on: 'pass', number });
const place = (number: number): Spot => ({ kind: 'place', number });
const hard = (number: number): Spot => ({ kind: 'hardway', number });

const timesDearer = Math.floor(houseEdge(ANY_7).value / houseEdge(PASS).value);

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly heading: string;
  readonly text: readonly string[];
  readonly prices: readonly Spot[];
  /** The kinds of bet that its table offers. */
  readonly bets: string;
  readonly chip: number;
  /** A pass line bet, and a come-out roll, that are made before the reader sits down. */
  readonly line?: number;
  readonly comeOut?: Roll;
  /** The reader bets here, and the last of the `rolls` wins that bet. */
  readonly spot: Spot;
  readonly rolls: readonly Roll[];
  readonly task: string;
  /** The words before each roll. */
  readonly wait: readonly string[];
  readonly moral: (win: TableEventOf<'betWon'>) => string;
}

export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  {
    id: 'odds',
    title: 'Odds',
    heading: 'Odds: the fair bet',
    text: [
      'Once your pass line bet has a point, you may put more chips behind it. These are the odds, and they win and lose with it.',
      `The dice have three ways to make a 4 and six to make a 7, so a fair price is ${pays(odds(4))}. The odds pay exactly that. The house has no edge on them, which is why it limits how much you may take.`,
    ],
    prices: [PASS, odds(4), odds(5), odds(6)],
    bets: 'pass odds',
    chip: 10,
    line: 10,
    comeOut: [2, 2],
    spot: odds(4),
    rolls: [
      [4, 5],
      [1, 3],
    ],
    task: 'The point is 4. Take odds behind your pass line bet.',
    wait: ['Your odds are up. Now roll for a 4.', 'A 9 decides nothing. Roll again.'],
    moral: ({ bet, winnings }) =>
      `Your ${dollars(bet.amount)} in odds won ${dollars(winnings)}. On the line, the same chips win ${wins(PASS, bet.amount)}.`,
  },
  {
    id: 'come',
    title: 'Come',
    heading: 'Come: a game of your own',
    text: [
      'A come bet is a pass line bet that starts in the middle of a hand. The next roll is its come-out: 7 or 11 wins, and 2, 3 or 12 loses.',
      `Any other total becomes its own point, and the dealer moves your chips to that number. It wins if the number comes again before a 7. The rules are the pass line’s, and so is the edge: ${edge(COME)}.`,
    ],
    prices: [PASS, COME, { kind: 'odds', on: 'come', number: 9 }],
    bets: 'pass come',
    chip: 10,
    line: 10,
    comeOut: [2, 4],
    spot: COME,
    rolls: [
      [4, 5],
      [2, 3],
      [3, 6],
    ],
    task: 'The point is 6. Start a second game: put a chip on Come.',
    wait: [
      'Now roll, and watch where the chip goes.',
      'Your bet has travelled to the 9, its own point. Roll again.',
      'A 5 is neither bet’s number. Roll again.',
    ],
    moral: ({ winnings }) =>
      `The 9 came before a 7, so your come bet won ${dollars(winnings)}. Your line bet still waits for its 6.`,
  },
  {
    id: 'place',
    title: 'Place',
    heading: 'Place: pick your number',
    text: [
      'A place bet goes straight to the number that you choose. It wins each time that number rolls, and stays up until a 7 takes it or you take it down. It rests on come-out rolls.',
      `You pay for the choice. A fair price for the 6 is ${pays(odds(6))}, and a place bet pays ${pays(place(6))}. Bet it in sixes, as the house rounds down: $6 wins ${wins(place(6), 6)}, but $5 wins only ${wins(place(6), 5)}.`,
    ],
    prices: [place(6), place(5), place(4)],
    bets: 'place',
    chip: 6,
    comeOut: [4, 6],
    spot: place(6),
    rolls: [
      [5, 6],
      [2, 4],
    ],
    task: 'The point is 10, but you like the 6. Place it.',
    wait: ['The 6 is placed. Now roll.', 'Only a 6 or a 7 matters to this bet. Roll again.'],
    moral: ({ bet, winnings }) =>
      `Your ${dollars(bet.amount)} won ${dollars(winnings)}, and it stays on the 6 to win again.`,
  },
  {
    id: 'dont',
    title: 'The don’t side',
    heading: 'Don’t pass: betting on the 7',
    text: [
      'Don’t pass is the pass line turned round. On the come-out, 7 or 11 loses and 2 or 3 wins. Once there is a point, you win if a 7 comes first, and it usually does.',
      `A true mirror would give you the house’s edge. So the house bars the 12, which only ties, and that leaves it ${edge(DONT_PASS)}.`,
    ],
    prices: [PASS, DONT_PASS, { kind: 'odds', on: 'dontPass', number: 10 }],
    bets: 'dontPass',
    chip: 10,
    spot: DONT_PASS,
    rolls: [
      [4, 6],
      [3, 5],
      [3, 4],
    ],
    task: 'A new shooter is coming out. Put a chip on Don’t pass.',
    wait: [
      'Now roll. The come-out is this bet’s dangerous moment.',
      'The point is 10, and you are the favourite. Roll for a 7.',
      'An 8 decides nothing. Roll again.',
    ],
    moral: ({ winnings }) => `Seven out: the pass line loses, and you win ${dollars(winnings)}.`,
  },
  {
    id: 'middle',
    title: 'The middle',
    heading: 'Why the middle is dear',
    text: [
      'The bets in the middle of the table pay the most and cost the most. The house takes its share when you win, by paying less than the risk was worth.',
      `One roll in six is a 7, so a fair price for Any 7 is 5 to 1. It pays ${pays(ANY_7)}. That is an edge of ${edge(ANY_7)}, over ${timesDearer} times the pass line’s, and you pay it on every roll.`,
    ],
    prices: [PASS, hard(6), hard(4), { kind: 'anyCraps' }, { kind: 'twelve' }, ANY_7],
    bets: 'any7 anyCraps hardway two three eleven twelve',
    chip: 5,
    spot: ANY_7,
    rolls: [[2, 5]],
    task: 'See what a win costs. Put a chip on Any 7.',
    wait: ['One roll decides it. Roll.'],
    moral: ({ bet, winnings }) =>
      `You won ${dollars(winnings)}, where a fair bet pays ${dollars(5 * bet.amount)}. The house kept the other ${dollars(5 * bet.amount - winnings)}.`,
  },
];
