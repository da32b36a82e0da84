import { formatMoney } from '../../../../src/text/figures.ts';

const nameOf = ({ letter, name }) => `${name} (${letter})`;
const isIdle = ({ meanWagered }) => meanWagered === 0;

function outcomeOf({ result: { mean } }) {
  const amount = formatMoney(Math.abs(mean.value));
  return `${mean.value > 0 ? 'won' : 'lost'} ${amount} a session on average`;
}

/** What the scores come to, in a sentence or two that claim no more than they show. */
export function verdictOn(scores) {
  // To lose nothing by betting nothing is no way to win.
  const bettors = scores.filter((score) => !isIdle(score));
  const idle = scores
    .filter(isIdle)
    .map(
      (score) =>
        `${nameOf(score)} ${score.rejected > 0 ? 'had its bets rejected' : 'had no bet decided'}, so it is not ranked.`,
    );
  return [...(bettors.length > 0 ? ranking(bettors, scores[0]) : []), ...idle].join(' ');
}

function ranking(scores, first) {
  const [best, next] = scores.toSorted((a, b) => b.result.mean.value - a.result.mean.value);
  const said = [`${nameOf(best)} ${next ? 'did best: it ' : ''}${outcomeOf(best)}.`];
  if (next && !isClearlyAhead(best, next, first)) {
    said.push(`These sessions cannot tell it apart from ${nameOf(next)}.`);
  }
  if (best.result.mean.value > 0)
    said.push('That gain is luck: no bet here has an edge over the house.');
  return said;
}

/** Only a difference from the first strategy is measured session by session. */
function isClearlyAhead(best, next, first) {
  const [ofBest, ofNext] = [best, next].map((score) =>
    score === first ? [0, 0] : score.againstFirst.interval,
  );
  return Boolean(ofBest && ofNext) && ofBest[0] > ofNext[1];
}
