// The balance and the bet: the numbers that it prints, and how long the money lasts.
import { isWon, type GameRolls } from '../../../cases/games.js';
import { playToRuin } from '../../../cases/session.js';
import { dollars } from '../../../text/numbers.js';
import { scriptOf, type Setup } from '../setup.js';
import { isCut, type Play, type Session, type Turn } from '../play.js';
import type { Rules } from '../rules/rules.js';
import { figuresIn, numbersIn, placesIn, valueAt, type Figure } from '../screen.js';
import { gamesOf, type Script } from '../script.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';

/** One game, as the rules have it and as it was printed. */
interface Entry {
  readonly rolls: number;
  readonly before: number;
  readonly stake: number;
  readonly after: number;
  /** What was printed after its last roll. */
  readonly figures: readonly Figure[];
  /** Every number since the game before it ended. */
  readonly numbers: readonly number[];
}

const EVERY_END = '2, 7, 4 4, 5 7, 11, 3, 6 6, 12, 8 8, 9 7, 5 5, 10 7, 9 9, 4 7, 10 10, 6 7, 8 7';
const BET_RULE = 'Each bet should be the chosen one, or all the money if that is less. ';
const NOT_FOLLOWED = skip('No session could be followed to its end.');

/** The games of a script that were played. A `bet` that is kept is lowered to all that is left. */
function ledgerOf({ turns, lead, plan }: Session, money: number): Entry[] {
  const entries: Entry[] = [];
  for (let [rolls, before] = [0, money]; ;) {
    const game = plan.games[entries.length] ?? plan.then?.[0];
    if (!game || rolls + game.length > turns.length || (plan.then && before <= 0)) return entries;
    const stake = plan.firstBets?.[entries.length] ?? Math.min(plan.bet ?? 0, before);
    const texts = [
      turns[rolls - 1]?.text ?? lead,
      ...turns.slice(rolls, (rolls += game.length)).map(({ text }) => text),
    ];
    const after = before + (isWon(game) ? stake : -stake);
    const figures = figuresIn(texts.at(-1) ?? '');
    entries.push({ rolls, before, stake, after, figures, numbers: texts.flatMap(numbersIn) });
    before = after;
  }
}

const isPrinted = ({ numbers, after }: Entry) => numbers.includes(after);

export class Money {
  private constructor(
    private readonly setup: Setup,
    private readonly rules: Rules,
    /** The money of a program that does not ask for it, where what it prints tells. */
    readonly fixed: number | undefined,
    /** Where a number stands that moves with the money. */
    private readonly places: readonly string[],
  ) {}

  /** Plays the same games on other money, or else on other bets, and sees which numbers move. */
  static async of(setup: Setup, rules: Rules): Promise<Money> {
    const { solution, bet } = setup;
    const isAsked = solution.dialogue.asks('money');
    const script = new Money(setup, rules, undefined, []).planned(EVERY_END);
    const play = await solution.try(script);
    const change = isAsked
      ? { money: (script.money ?? 0) + 3 * bet }
      : { bet: bet + 3, firstBets: script.firstBets?.map((each) => each + 3) ?? [] };
    const ledger = ledgerOf(play, script.money ?? 0);
    const isPlain = isAsked && ledger.slice(0, -1).every(isPrinted) && ledger.length > 1;
    const twins = isPlain
      ? []
      : ledgerOf(await solution.try({ ...script, ...change }), script.money ?? 0);
    const moving = ledger.slice(0, script.games.length).flatMap(({ figures, stake, after }, at) =>
      figures.filter(({ place, value }) => {
        const twin = valueAt(place, twins[at]?.figures ?? []) ?? value;
        return isPlain
          ? value === after && value !== stake
          : twin !== value && Math.abs(value) !== stake;
      }),
    );
    // The money that it started with moves too, but not from game to game.
    const moves = new Set(moving.map(({ value }) => value)).size > 1 || ledger.length === 1;
    const starts = [
      ...numbersIn(play.lead),
      ...moving.slice(0, 3).flatMap(({ value }) => [value + bet, value]),
    ];
    const explains = (start: number) =>
      [...ledgerOf(play, start).map(isPrinted), false].indexOf(false);
    const [fixed] = starts
      .filter((start) => start > bet && moving.length > 0)
      .sort((a, b) => explains(b) - explains(a));
    return new Money(setup, rules, isAsked ? undefined : fixed, moves ? placesIn([moving]) : []);
  }

  async balance(): Promise<Verdict> {
    const { solution, isBatch, bet, exercise } = this.setup;
    if (!solution.dialogue.asks('bet') || !(this.fixed ?? solution.dialogue.asks('money')))
      return skip('Its money and its bet could not both be followed.');
    const script = this.planned(EVERY_END);
    const play = await solution.try(script);
    const ends = new Set(this.ledgerOf(play).map(({ rolls }) => rolls - 1));
    const mayBetMore = ({ asked }: Turn, at: number) =>
      !ends.has(at) && asked.length > 1 && asked.some(({ answer }) => Number(answer) > 1);
    if (play.turns.slice(0, Math.max(0, ...ends)).some(mayBetMore))
      return skip('It takes more bets in the middle of a game, which the grader cannot follow.');
    const fault = this.wrongIn(play);
    const played = this.ledgerOf(play).length;
    // A fault is shown in one game if it can be. A program that plays one game is run for each.
    for (const game of fault || played === 1 ? script.games : []) {
      const alone = this.wrongIn(await solution.try(this.planned([game], isBatch ? 2 : undefined)));
      if (alone) return alone;
    }
    if (fault) return fault;
    // With all its money lost, a program that offers no other way out must end.
    if (!isBatch)
      await solution.try({ games: [solution.craps], money: bet, bet: this.fixed ?? bet });
    if (exercise.bet === 'each game' || !isBatch)
      return this.places.length > 0 && played > 0
        ? PASS
        : skip('It prints no balance that could be followed.');
    const short = await solution.try({ ...this.planned('2', 2), money: bet + 1 });
    const isEarly = short.rolls < 2 * solution.craps.length;
    return (isEarly ? this.wrongIn(short) : null) ?? (play.isOver ? PASS : NOT_FOLLOWED);
  }

  async betCap(balance: Verdict): Promise<Verdict> {
    const { solution, bet } = this.setup;
    if (balance.status !== 'pass')
      return skip('It can be tried only once the balance can be followed.');
    const whole = this.ledgerOf(await solution.try(this.planned(EVERY_END)));
    const isBet = (place: string) => {
      const values = whole.flatMap(({ figures }) => valueAt(place, figures) ?? []);
      return values.length > 2 && values.every((value) => value === bet);
    };
    const bets = placesIn(whole.map(({ figures }) => figures)).filter(isBet);
    const half = Math.floor(bet / 2);
    for (const [games, money] of [
      ['2, 7, 7, 3, 12', bet + half],
      ['2, 5 7, 4 4, 7, 11, 3, 12, 6 7', 2 * bet + Math.ceil(bet / 3)],
    ] as const) {
      const play = await solution.try({ ...this.planned(games, 3), money });
      const ledger = this.ledgerOf(play);
      // A place may show the bet of the game that has ended, or that of the next.
      const slips = bets.flatMap((place) =>
        [1, 0].map((ahead) => {
          const shown = ledger.map((entry, at) => ({
            entry,
            value: valueAt(place, ledger[at - ahead]?.figures ?? []),
          }));
          return shown.find(({ entry, value = entry.stake }) => value !== entry.stake);
        }),
      );
      const [slip] = slips.every(Boolean) ? slips : [];
      if (slip?.value !== undefined) {
        const { before, stake, rolls } = slip.entry;
        const message = `With ${dollars(before)} left and a chosen bet of ${dollars(bet)}, the bet should be ${dollars(stake)}, but the bet is ${dollars(slip.value)}.`;
        return fail(message, play, { expected: stake, actual: slip.value, rolls });
      }
      const fault = this.wrongIn(play, BET_RULE);
      if (fault) return fault;
      if (!play.isOver) return NOT_FOLLOWED;
    }
    return PASS;
  }

  /** Only games that it decides rightly. A bet before each game differs from the one before. */
  planned(planned: string | GameRolls[], bets?: number): Script {
    const { setup, rules } = this;
    const games = (typeof planned === 'string' ? gamesOf(planned) : planned)
      .map((game) => rules.safe(game))
      .filter((game) => game !== undefined);
    const firstBets = games.map((_, at) => setup.bet + (at % 2) * (setup.bet % 5 === 0 ? 5 : 1));
    return {
      ...scriptOf(setup, games, bets ?? (setup.isBatch ? 5 : 10)),
      ...(!setup.isBatch && { firstBets }),
    };
  }

  /** The first game after which a wrong balance is printed, or else play that ends at the wrong time. */
  wrongIn(play: Play, preface = '', session: Session = play): Verdict | null {
    const { plan, rolls, isOver } = session;
    const money = this.fixed ?? plan.money ?? 0;
    const ledger = ledgerOf(session, money);
    for (const entry of ledger) {
      const { before, stake, after, figures } = entry;
      const actual = figures.find(({ place }) => this.places.includes(place))?.value;
      if (actual === undefined || isPrinted(entry) || (plan.then && after <= 0 && actual > 0))
        continue;
      const rule = `${after > before ? 'Winning' : 'Losing'} a bet of ${dollars(stake)} should take the balance from ${dollars(before)} to ${dollars(after)}`;
      const message = `${preface}${rule}, but it shows ${dollars(actual)}.`;
      return fail(message, play, { expected: after, actual, rolls: entry.rolls });
    }
    if (!plan.then) return null;
    const games = [...plan.games, ...Array<GameRolls>(99).fill(this.setup.solution.craps)];
    const right = playToRuin({ balance: money, bet: plan.bet ?? 1 }, games);
    const due = right.rolls.length;
    if (rolls > due || (rolls === due && isCut(play))) {
      const message = `${preface}Play should end when the money is gone, after game ${right.games.length}, but it goes on.`;
      return fail(message, play, {
        expected: 'the end of play',
        actual: 'another game',
        rolls: due + 1,
      });
    }
    const left = ledger.at(-1)?.after ?? money;
    if (rolls === due || !isOver) return null;
    const message = `${preface}Play should go on until the balance is $0, but it ends after game ${ledger.length}, when ${dollars(left)} should be left.`;
    return fail(message, play, { expected: 0, actual: left });
  }

  private ledgerOf(play: Play): Entry[] {
    return ledgerOf(play, this.fixed ?? play.script.money ?? 0);
  }
}
