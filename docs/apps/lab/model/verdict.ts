import type { Comparison, StrategyScore } from 'simcraps/strategy';
import { money } from './figures.ts';

/** What a comparison comes to, in sentences that claim no more than it shows. */
export function verdictOn({ ranking, strategies }: Comparison): string {
  const ranked = ranking.filter(({ rank }) => rank !== null);
  const said = ranking.flatMap(({ name, index, rank, tooCloseTo }, place) => {
    const { result, rejected } = strategies[index] as StrategyScore;
    const whyUnranked = rejected > 0 ? 'had its bets rejected' : 'had no bet decided';
    if (rank === null) return `${name} ${whyUnranked}, so it is not ranked.`;
    if (place > 0) return [];
    const mean = result.mean.value;
    const outcome = `${mean > 0 ? 'won' : 'lost'} ${money(Math.abs(mean))} a session on average`;
    const rivals = new Intl.ListFormat('en-US', { type: 'disjunction' }).format(tooCloseTo);
    return [
      `${name} ${ranked.length > 1 ? 'did best: it ' : ''}${outcome}.`,
      rivals && `These sessions cannot tell it apart from ${rivals}.`,
      mean > 0 && 'That gain is luck: no bet here has an edge over the house.',
    ];
  });
  return said.filter(Boolean).join(' ');
}
