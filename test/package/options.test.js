import { expect, test } from 'vitest';
import { ENTRIES } from '../support/entries.js';

const api = Object.assign({}, ...(await Promise.all(ENTRIES.map(({ name }) => import(name)))));

/** Every exported function by its name, those of `Table` and its like too. */
const FUNCTIONS = Object.fromEntries(
  Object.entries(api)
    .filter(([name]) => !/Schema$|Invariants$|^CrapsError$/.test(name))
    .flatMap(([name, value]) =>
      typeof value === 'function'
        ? [[name, value]]
        : Object.entries(value).map(([key, member]) => [`${name}.${key}`, member]),
    )
    .filter(([, value]) => typeof value === 'function'),
);

const config = { balance: 10, bet: 5 };
const dice = api.seededDice(1);
const simulation = api.Simulation.create({ ...config, dice });
const seats = { players: [{ id: 'ann', rail: 100 }] };
const table = api.Table.create(seats);
const bet = { kind: 'pass', amount: 5 };
const strategy = api.keepBets([bet]);
const session = { rail: 100, dice };
const batch = { ...config, seed: 1, sessions: 2 };
const many = { rail: 100, seed: 1, sessions: 2 };
const nothing = () => {};

/** Good arguments. The last holds the options. */
const WITH_OPTIONS = {
  betArbitrary: [{}],
  houseRulesArbitrary: [{}],
  parseCall: ['5 on the field', table, 'ann', {}],
  verifyTable: [nothing, {}],
  'Simulation.create': [config],
  'Simulation.run': [simulation, {}],
  'Table.create': [seats],
  narrate: [simulation.events[0], {}],
  narrateTable: [table.events, {}],
  formatEvent: [simulation.events[0], {}],
  formatStatistics: [simulation.metrics, {}],
  checkTranscript: ['Rolled a 7', {}],
  sessionChances: [config],
  playSessions: [batch],
  summarizeInParallel: [batch],
  gradeProgram: ['craps.py', {}],
  houseEdge: [bet, {}],
  payout: [bet, {}],
  defineStrategy: [{ pass: 5 }, {}],
  parseStrategy: ['pass: 5', {}],
  playStrategy: [strategy, session],
  traceStrategy: [strategy, session],
  strategyChances: [strategy, {}],
  strategyOutlook: [strategy, many],
  compareStrategies: [{ strategy }, many],
  checkDice: [nothing, {}],
  verifyGame: [nothing, {}],
  verifyImplementation: [nothing, {}],
  tableActionArbitrary: [{}],
  tableArbitrary: [{}],
  tableScenarioArbitrary: [{}],
};

/** All the arguments that each takes. */
const WITHOUT_OPTIONS = {
  comeOut: [7],
  pointRoll: [4, 7],
  playGame: [dice],
  seededDice: [1, 0],
  scriptedDice: [[7]],
  'Simulation.create': [config],
  'Simulation.stream': [simulation],
  'Simulation.save': [simulation],
  'Simulation.restore': [api.Simulation.save(simulation)],
  'EventLog.create': [simulation],
  parseRolls: ['3-4'],
  passLineChances: [],
  gameLengthAtLeast: [3],
  handLengthAtLeast: [3],
  sessionChances: [config],
  playSessions: [batch],
  summarize: [api.playSessions(batch)],
  'Table.create': [seats],
  'Table.save': [table],
  'Table.restore': [api.Table.save(table)],
  legalBets: [table, 'ann'],
  spotName: [bet],
  houseEdge: [bet, {}],
  payout: [bet, {}],
  keepBets: [[bet]],
  takeOdds: [2],
  comeBets: [5, 2, 'come'],
  progression: [bet, () => 5],
  when: [() => true, strategy],
  describeStrategy: [{ pass: 5 }],
  formatStrategy: [{ pass: 5 }],
  verifyRules: [{ comeOut: api.comeOut }],
  playScenario: [{ options: config, actions: [] }],
  playTableScenario: [{ options: seats, actions: [] }],
  actionArbitrary: [],
  configArbitrary: [],
  diceArbitrary: [],
  gameArbitrary: [],
  rollArbitrary: [],
  ruinSessionArbitrary: [],
  scenarioArbitrary: [],
  simulationArbitrary: [],
};

/** Good arguments, after which options would stand for something else, and are refused as that. */
const IN_ANOTHER_PLACE = {
  'EventLog.reducer': [api.Table.reduce],
  'Metrics.create': [],
  'Metrics.fold': [simulation.events],
  'TableMetrics.fold': [table.events],
  combine: [strategy],
  seededDice: [1],
  takeOdds: [],
  comeBets: [5, 2],
  assertTableLog: [table.events],
  assertTableMatchesLog: [table, table.events],
};

/** Reducers, assertions and small questions: their arguments leave nothing to choose. */
const UNCHECKED = `
  Simulation.reduce Table.reduce Table.check askStrategy rollDice mergeSummaries
  Metrics.reduce TableMetrics.create TableMetrics.reduce
  assertLog assertState assertStateMatchesLog assertTable
  totalOf isPoint isWorking repeatOf sameSpot spotOf`.match(/\S+/g);

const UNKNOWN = { locale: 'fr' };

/** Some functions give a promise, and a generator does nothing until it is asked. */
async function call(name, ...args) {
  const result = await FUNCTIONS[name](...args);
  if (typeof result?.next === 'function') result.next();
}

test('every exported function is listed here', () => {
  const listed = Object.keys({ ...WITH_OPTIONS, ...WITHOUT_OPTIONS, ...IN_ANOTHER_PLACE });
  expect([...listed, ...UNCHECKED].sort()).toEqual(Object.keys(FUNCTIONS).sort());
});

test.each(Object.entries(WITH_OPTIONS))('%s names an unknown option', async (name, args) => {
  await expect(call(name, ...args.with(-1, { ...args.at(-1), ...UNKNOWN }))).rejects.toMatchObject({
    name: 'CrapsError',
    message: expect.stringContaining('"locale"'),
  });
});

test.each(Object.entries(WITHOUT_OPTIONS))('%s takes no more than it says', async (name, args) => {
  await expect(call(name, ...args, UNKNOWN)).rejects.toMatchObject({
    code: 'INVALID_ARGUMENT',
    message: `${name} takes no options, but was given "locale"`,
  });
  // As `map` calls it, and as the `forEach` of a set does.
  await call(name, ...args, 0, [args[0]]);
  await call(name, ...args, UNKNOWN, new Set([UNKNOWN]));
});

test.each(Object.entries(IN_ANOTHER_PLACE))('%s mistakes no options', async (name, args) => {
  await expect(call(name, ...args, UNKNOWN)).rejects.toBeInstanceOf(api.CrapsError);
});

test.each(['narrate', 'narrateTable', 'formatEvent', 'formatStatistics'])(
  '%s may be passed to map, but takes no word for its options',
  (name) => {
    const [subject] = WITH_OPTIONS[name];
    expect([subject, subject].map(api[name])[1]).toEqual(api[name](subject));
    expect(() => api[name](subject, 'fr')).toThrow('options must be an object, not "fr"');
  },
);
