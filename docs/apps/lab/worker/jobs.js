import { seededDice } from '../../../../src/entries/index.ts';
import { compareStrategies, playStrategy } from '../../../../src/entries/strategy.ts';
import { mapValues } from '../../../../src/stats/map-values.ts';
import { exactWorth } from '../../../../src/strategy/compare/exact-worth.ts';
import { readRules } from '../../../../src/table/rules-schema.ts';
import { readEntry, strategyOf } from '../model/entry.js';
import { readFields } from '../model/fields.js';
import { LETTERS } from '../model/setup.js';
import { sharedBins } from '../model/shared-bins.js';

/** Each job tells its answer, or its answers so far. */
export const JOBS = {
  worth({ entry, unit, rules }, tell) {
    tell(exactWorth(strategyOf(entry, unit), readRules(rules)));
  },

  /** Tells a report: the `setup`, the sessions `played`, and the `scores`. It is small to save. */
  compare(setup, tell) {
    const { options } = readFields(setup.fields);
    const names = setup.strategies.map((entry) => readEntry(entry).name);
    const contenders = setup.strategies.map((entry, at) => [
      LETTERS[at],
      strategyOf(entry, options.unit),
    ]);
    function onProgress({ played, strategies, terms }) {
      const bins = sharedBins(strategies, options);
      const scores = strategies.map((score, at) => {
        // Among very many results the median session is only close to the median, so ask it.
        const sessions = mapValues(score.sessions, (number) => {
          const dice = seededDice(options.seed, number);
          return { number, net: playStrategy(contenders[at][1], { ...terms, dice }).net };
        });
        return { ...score, letter: LETTERS[at], name: names[at], histogram: bins[at], sessions };
      });
      tell({ setup, played, scores });
    }
    compareStrategies(new Map(contenders), { ...options, onProgress });
  },
};
