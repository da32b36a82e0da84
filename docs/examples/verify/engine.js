// A small craps engine for one player, under standard rules. It shares no code with simcraps.
// A result is what a bet gains on a roll: its stake times `WIN`, `LOSE`, `TIE` or a payout.
const [WIN, LOSE, TIE] = [1, -1, 0];

const POINTS = [4, 5, 6, 8, 9, 10];
const ways = (total) => 6 - Math.abs(total - 7);
const trueOdds = (number) => 6 / ways(number);

const PLACE = { 4: 9 / 5, 5: 7 / 5, 6: 7 / 6, 8: 7 / 6, 9: 7 / 5, 10: 9 / 5 };
const PLACE_TO_LOSE = { 4: 5 / 11, 5: 5 / 8, 6: 4 / 5, 8: 4 / 5, 9: 5 / 8, 10: 5 / 11 };
const HARDWAY = { 4: 7, 6: 9, 8: 9, 10: 7 };
const FIELD = { 2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2 };
const FIRE = { 4: 24, 5: 249, 6: 999 };
const [SMALL, TALL] = [
  [2, 3, 4, 5, 6],
  [8, 9, 10, 11, 12],
];
const PROPS = {
  any7: { 7: 4 },
  anyCraps: { 2: 7, 3: 7, 12: 7 },
  two: { 2: 30 },
  three: { 3: 15 },
  eleven: { 11: 15 },
  twelve: { 12: 30 },
};
const HORN = { 2: 'two', 3: 'three', 11: 'eleven', 12: 'twelve' };

const isDont = (kind) => kind === 'dontPass' || kind === 'dontCome';

function race(number, total, ifNumber, ifSeven) {
  if (total === number) return ifNumber;
  if (total === 7) return ifSeven;
}

function line(bet, { total }) {
  const sign = isDont(bet.kind) ? LOSE : WIN;
  if (bet.number) return race(bet.number, total, sign, -sign);
  if (total === 7 || total === 11) return sign;
  if (total === 12 && isDont(bet.kind)) return TIE;
  if (!POINTS.includes(total)) return -sign;
  bet.number = total;
}

function odds({ on, number }, { total, comeOut }) {
  if (isDont(on)) return race(number, total, LOSE, 1 / trueOdds(number));
  if (comeOut) return race(number, total, TIE, TIE);
  return race(number, total, trueOdds(number), LOSE);
}

function hardway({ number }, { total, dice }) {
  return race(number, total, dice[0] === dice[1] ? HARDWAY[number] : LOSE, LOSE);
}

function hop({ faces }, { dice }) {
  if (String([...faces].sort()) !== String([...dice].sort())) return LOSE;
  return faces[0] === faces[1] ? 30 : 15;
}

/** A stake in equal parts. */
function split(parts, total) {
  return parts.reduce((sum, part) => sum + (PROPS[part][total] ?? LOSE), 0) / parts.length;
}

function fire(bet, { total, point }) {
  if (total === point) bet.marks.add(total);
  if (bet.marks.size === 6 || (point && total === 7)) return FIRE[bet.marks.size] ?? LOSE;
}

function collect(bet, total, totals, pays) {
  if (total === 7) return LOSE;
  bet.marks.add(total);
  if (totals.every((each) => bet.marks.has(each))) return pays;
}

const RESULT = {
  pass: line,
  dontPass: line,
  come: line,
  dontCome: line,
  put: line,
  odds,
  place: ({ number }, { total }) => race(number, total, PLACE[number], LOSE),
  buy: ({ number }, { total }) => race(number, total, trueOdds(number), LOSE),
  lay: ({ number }, { total }) => race(number, total, LOSE, 1 / trueOdds(number)),
  placeToLose: ({ number }, { total }) => race(number, total, LOSE, PLACE_TO_LOSE[number]),
  big6: (_, { total }) => race(6, total, WIN, LOSE),
  big8: (_, { total }) => race(8, total, WIN, LOSE),
  hardway,
  hop,
  field: (_, { total }) => FIELD[total] ?? LOSE,
  cAndE: (_, { total }) => split(['anyCraps', 'eleven'], total),
  horn: (_, { total }) => split(Object.values(HORN), total),
  hornHigh: ({ number }, { total }) => split([...Object.values(HORN), HORN[number]], total),
  world: (_, { total }) => split([...Object.values(HORN), 'any7'], total),
  fire,
  small: (bet, { total }) => collect(bet, total, SMALL, 30),
  tall: (bet, { total }) => collect(bet, total, TALL, 30),
  all: (bet, { total }) => collect(bet, total, [...SMALL, ...TALL], 150),
};
for (const kind in PROPS) RESULT[kind] = (_, { total }) => split([kind], total);

const OFF_ON_COME_OUT = ['place', 'buy'];

/** Rounds down to a whole chip, where 6 × 7/6 may be a hair under 7. */
const chips = (amount) => Math.floor(amount + 1e-9);

function vigOn({ kind, number }, amount) {
  if (kind === 'buy') return Math.round(amount / 20);
  if (kind === 'lay') return Math.round(chips(amount / trueOdds(number)) / 20);
  return 0;
}

const spotOf = ({ kind, on, number, faces }) => String([kind, on, number, faces]);

export class Game {
  point = null;
  bets = [];

  constructor(rail) {
    this.rail = rail;
  }

  bet(made) {
    let bet = this.bets.find((held) => spotOf(held) === spotOf(made));
    if (!bet) this.bets.push((bet = { ...made, amount: 0, marks: new Set() }));
    const vig = vigOn(bet, bet.amount + made.amount) - vigOn(bet, bet.amount);
    bet.amount += made.amount;
    this.rail -= made.amount + vig;
  }

  roll(dice) {
    const { point } = this;
    const total = dice[0] + dice[1];
    const comeOut = point === null;
    this.bets = this.bets.filter((bet) => {
      if (comeOut && OFF_ON_COME_OUT.includes(bet.kind)) return true;
      const result = RESULT[bet.kind](bet, { dice, total, point, comeOut });
      if (result === undefined) return true;
      const staysUp = bet.kind === 'place' && result > 0;
      this.rail += chips(bet.amount * result) + (staysUp ? 0 : bet.amount);
      return staysUp;
    });
    if (comeOut && POINTS.includes(total)) this.point = total;
    else if (total === point || total === 7) this.point = null;
  }
}
