import fc from 'fast-check';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Configs of at most `bets` bets, mostly with an odd remainder, under any mix of stop rules. */
export function configs({ bet: anyBet, bets, maxGames }) {
  return anyBet.chain((bet) =>
    fc.integer({ min: bet, max: bets * bet }).chain((balance) =>
      fc.record({
        balance: fc.constant(balance),
        bet: fc.constant(bet),
        stop: fc.record({
          target: maybe(fc.integer({ min: balance + 1, max: balance + bets * bet })),
          floor: maybe(fc.integer({ min: 0, max: balance - 1 })),
          maxGames: maybe(fc.integer({ min: 1, max: maxGames })),
        }),
      }),
    ),
  );
}
