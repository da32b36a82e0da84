// Faults for the manual's engine: the kind to blame, the fewest rolls that can show the fault, and
// the edits that plant it.
const OFF = "['place', 'buy']";
const alsoOff = (kind) => [OFF, `['place', 'buy', '${kind}']`];
const PAYMENT = 'chips(bet.amount * result)';
const paying = (kind, amount) => [PAYMENT, `(bet.kind === '${kind}' ? ${amount} : ${PAYMENT})`];
const roundedUp = (kind) => paying(kind, 'Math.ceil(bet.amount * result - 1e-9)');
const inPairs = (kind) =>
  paying(kind, '(result > 0 ? bet.amount - (bet.amount % 2) : bet.amount) * result');
const STAYS = "bet.kind === 'place' && result > 0";
const keepingMarks = (kind) => [
  'marks: new Set()',
  `marks: made.kind === '${kind}' ? (this.marks ??= new Set()) : new Set()`,
];
const COME_OUT_ODDS = 'if (comeOut) return race(number, total, TIE, TIE);';

export const SHIPPED = {
  'come odds lose on a come-out 7': ['odds', 3, ['total, TIE, TIE', 'total, TIE, LOSE']],
  'come odds win on the come-out': ['odds', 3, ['total, TIE, TIE', 'total, trueOdds(number), TIE']],
  "don't come odds are off on the come-out": [
    'odds',
    3,
    ['if (isDont(on)) return', 'if (isDont(on) && !comeOut) return'],
  ],
  'a come-out 7 takes a place bet': [
    'place',
    1,
    ['if (comeOut && OFF', "if (comeOut && !(total === 7 && bet.kind === 'place') && OFF"],
  ],
  "don't pass wins on 12": [
    'dontPass',
    1,
    ['isDont(bet.kind)) return TIE', "bet.kind === 'dontCome') return TIE"],
  ],
  "vig is on a lay's stake": ['lay', 1, ['chips(amount / trueOdds(number))', 'amount']],
  'a fire bet pays at its fourth point': ['fire', 8, ['marks.size === 6', 'marks.size >= 4']],
  'the next fire bet keeps the marks': ['fire', 12, keepingMarks('fire')],
  'small pays again': ['small', 6, [STAYS, "['place', 'small'].includes(bet.kind) && result > 0"]],
  'the next small bet keeps the marks': ['small', 6, keepingMarks('small')],
  'a win on odds leaves out their stake': [
    'odds',
    2,
    ['(staysUp ? 0', "(staysUp || (bet.kind === 'odds' && result > 0) ? 0"],
  ],
  'lost odds come back': [
    'odds',
    2,
    [
      'return race(number, total, trueOdds(number), LOSE);',
      'return race(number, total, trueOdds(number), TIE);',
    ],
  ],
};

export const PAYOUTS = {
  'pass pays double on 11': [
    'pass',
    1,
    paying('pass', 'bet.amount * (total === 11 && comeOut ? 2 : result)'),
  ],
  'come odds on 9 pay 6 to 5': [
    'odds',
    3,
    [
      COME_OUT_ODDS,
      `${COME_OUT_ODDS} if (on === 'come' && number === 9 && total === 9) return 6 / 5;`,
    ],
  ],
  'place 8 pays 6 to 5': ['place', 2, ['8: 7 / 6', '8: 6 / 5']],
  'buy pays as place': [
    'buy',
    2,
    ['=> race(number, total, trueOdds(number)', '=> race(number, total, PLACE[number]'],
  ],
  'lay pays even money': [
    'lay',
    1,
    ['=> race(number, total, LOSE, 1 / trueOdds(number)', '=> race(number, total, LOSE, 1'],
  ],
  'place to lose 10 pays 1 to 2': ['placeToLose', 1, ['10: 5 / 11', '10: 1 / 2']],
  'big 8 pays 7 to 6': ['big8', 1, ['race(8, total, WIN', 'race(8, total, 7 / 6']],
  'hard 10 pays 9': ['hardway', 1, ['10: 7 }', '10: 9 }']],
  'the field loses on 9': ['field', 1, ['9: 1, ', '']],
  'the horn forgets its losing parts': [
    'horn',
    1,
    paying('horn', 'bet.amount * (result > 0 ? result + 0.75 : result)'),
  ],
  'horn high is always high on 12': ['hornHigh', 1, ['HORN[number]', 'HORN[12]']],
  'a hop wins in one order only': ['hop', 1, ['[...dice].sort()', 'dice']],
  'fire pays 250 on five points': ['fire', 12, ['5: 249', '5: 250']],
  'fire counts a point twice': [
    'fire',
    10,
    ['point) bet.marks.add(total)', 'point) bet.marks.add({})'],
  ],
  'tall pays 34': ['tall', 5, ['TALL, 30', 'TALL, 34']],
  'all needs no 11': ['all', 9, ['[...SMALL, ...TALL]', '[...SMALL, 8, 9, 10, 12]']],
};

export const OFF_OR_ON = {
  'a come bet is off on the come-out': ['come', 3, alsoOff('come')],
  'come odds work': ['odds', 3, [COME_OUT_ODDS, '']],
  'place bets work': ['place', 1, [OFF, "['buy']"]],
  'buy bets work': ['buy', 1, [OFF, "['place']"]],
  'a winning place bet comes down': ['place', 3, [STAYS, 'false']],
  ...Object.fromEntries(
    ['lay', 'placeToLose', 'big6', 'hardway', 'field', 'hornHigh', 'hop', 'small'].map((kind) => [
      `${kind} is off`,
      [kind, 1, alsoOff(kind)],
    ]),
  ),
  'a come-out 7 takes the fire bet': ['fire', 1, ['(point && total === 7)', 'total === 7']],
};

export const ROUNDING = {
  'odds round up': ['odds', 2, roundedUp('odds')],
  'lay odds win at least a chip': [
    'odds',
    2,
    paying('odds', `(result > 0 ? Math.max(1, ${PAYMENT}) : ${PAYMENT})`),
  ],
  'place rounds up': ['place', 2, roundedUp('place')],
  'buy rounds up': ['buy', 2, roundedUp('buy')],
  'lay rounds up': ['lay', 1, roundedUp('lay')],
  'place to lose rounds up': ['placeToLose', 1, roundedUp('placeToLose')],
  'horn rounds up': ['horn', 1, roundedUp('horn')],
  'horn high rounds up': ['hornHigh', 1, roundedUp('hornHigh')],
  "a buy's vig rounds half a chip down": [
    'buy',
    1,
    ['Math.round(amount / 20)', 'Math.round(amount / 20 - 0.01)'],
  ],
  ...Object.fromEntries(
    Object.entries({ pass: 1, big6: 1, hardway: 1, field: 1, hop: 1, fire: 10, small: 5 }).map(
      ([kind, rolls]) => [`${kind} pays no odd chip`, [kind, rolls, inPairs(kind)]],
    ),
  ),
};
