// Uses each entry once, by import and by require, and prints what came.
async function useEveryEntry(load) {
  const { comeOut, seededDice, Simulation } = await load('simcraps');
  const { parseRolls } = await load('simcraps/text');
  const { passLineChances } = await load('simcraps/analysis');
  const { summarizeInParallel } = await load('simcraps/parallel');
  const { houseEdge } = await load('simcraps/table');
  const { verifyRules } = await load('simcraps/testing');
  const { parseStrategy, strategyChances } = await load('simcraps/strategy');
  const { gradeProgram } = await load('simcraps/grader');
  await load('simcraps/element');
  await load('simcraps/table-element');

  (await load('node:fs')).writeFileSync('crash.js', 'throw new Error();');
  const config = { balance: 1000, bet: 100 };
  return {
    metrics: Simulation.run(Simulation.create({ ...config, dice: seededDice(42) })).metrics,
    rolls: parseRolls('7 3-4'),
    win: passLineChances().win.fraction,
    summary: await summarizeInParallel({ ...config, seed: 42, sessions: 100, threads: 2 }),
    edge: houseEdge({ kind: 'field' }).fraction,
    worth: strategyChances(parseStrategy('field: 18')).edge.toFixed(6),
    crash: (await gradeProgram('crash.js')).checks.slice(0, 2).map(({ status }) => status),
    isVerified: verifyRules({ comeOut }).ok,
  };
}

Promise.all([(name) => import(name), require].map(useEveryEntry)).then((results) => {
  console.log(JSON.stringify({ version: process.version, results }));
});
