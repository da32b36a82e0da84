import { formatMoney } from '../../../src/text/figures.ts';

const nameOf = ({ letter, name }) => `${name} (${letter})`;

function outcomeOf({ result: { mean } }) {
  const amount = formatMoney(Math.abs(mean.value));
  return `${mean.value > 0 ? 'won' : 'lost'} ${amount} a session on average`;
}

/** What the scores come to, in a sentence or two that claim no more than they show. */
export function verdictOn(scores) {
  const [best, next] = scores.toSorted((a, b) => b.result.mean.value - a.result.mean.value);
  const said = [`${nameOf(best)} ${next ? 'did best: it ' : ''}${outcomeOf(best)}.`];
  if (next && !isClearlyAhead(best, next, scores[0])) {
    said.push(`These sessions cannot tell it apart from ${nameOf(next)}.`);
  }
  if (best.result.mean.value > 0)
    said.push('That gain is luck: no bet here has an edge over the house.');
  return said.join(' ');
}

/** Only a difference from the first strategy is measured session by session. */
function isClearlyAhead(best, next, first) {
  const [ofBest, ofNext] = [best, next].map((score) =>
    score === first ? [0, 0] : score.againstFirst.interval,
  );
  return Boolean(ofBest && ofNext) && ofBest[0] > ofNext[1];
}
