import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seededDice } from 'simcraps';
import { defineStrategy, playStrategy, strategies } from 'simcraps/strategy';
import { report } from './measure.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function liveMegabytes() {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** What a strategy holds on to after each of two counts of sessions. */
function reportMemory(name, strategy, rail, counts) {
  const before = liveMegabytes();
  let session = 0;
  const [few, many] = counts.map((count) => {
    for (; session < count; session++) {
      playStrategy(strategy, { rail, dice: seededDice('bench', session), stop: { maxRolls: 200 } });
    }
    return liveMegabytes() - before;
  });
  const [first, second] = counts.map((count) => count.toLocaleString('en-US'));
  report({
    name,
    result: `${few.toFixed(1)} MB after ${first} sessions, and ${many.toFixed(1)} MB after ${second}`,
    target: 'at most 2 MB more, and under 64 MB',
    // Readings of one heap differ by up to 1 MB.
    met: many <= few + 2 && many < 64,
  });
}

const molly = strategies['three-point-molly'].create(10);
// Rare positions go on turning up, ever more slowly, until no more are kept.
reportMemory('Three Point Molly, on a short rail', molly, 200, [1_000_000, 3_000_000]);

const countless = defineStrategy({ all: 1, come: 5, odds: 'full', place: { across: [10, 20] } });
reportMemory('A strategy with more positions than are kept', countless, 1e6, [500, 5000]);

const grind = strategies['oscars-grind'].create(10);
reportMemory("Oscar's Grind, whose positions do not end", grind, 1e4, [200_000, 600_000]);
