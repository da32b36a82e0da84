// A solution to the assignment that runs in this process, with switches for styles and faults.

class Stopped extends Error {}
class Exit extends Error {}
class Endless extends Error {}

/** The places of the four calls that led to `random`. */
function siteOfCall() {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_, calls) => calls.slice(3, 7).map((call) => call.getPosition());
  const { stack } = new Error();
  Error.prepareStackTrace = prepareStackTrace;
  return String(stack);
}

/** A program whose `main` is given `{ print, loop, exit, ask, random }`. */
export function programOf(main, dice = 'loaded') {
  let state = 1;
  const own = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const program = {
    dice,
    runs: 0,
    async run(operator) {
      program.runs++;
      const steps = [];
      const take = (value, step) => {
        if (value === null) throw new Stopped();
        steps.push(step);
        return value;
      };
      function write(text) {
        if (repeat) repeat.text = (repeat.text.length > 9000 ? '' : repeat.text) + text;
        else if (steps.at(-1)?.type === 'output') steps.at(-1).text += text;
        else steps.push({ type: 'output', text });
      }
      const drawn = [];
      let repeat = null;
      /** As a shim does it: a repeat is told as one step, and all that it printed as another. */
      function draw(bound) {
        if (repeat && (repeat.taken === repeat.count || drawn.at(-repeat.period).bound !== bound))
          endRepeat();
        if (!repeat) {
          const site = siteOfCall();
          const reply = operator.draw(steps, { bound, site });
          if (typeof reply === 'number' || reply === null) {
            drawn.push({ bound, fraction: reply });
            return take(reply, { type: 'draw', bound, site, fraction: reply });
          }
          repeat = { ...reply, taken: 0, text: '' };
        }
        repeat.taken++;
        if (drawn.push(drawn.at(-repeat.period)) > 20_000) drawn.splice(0, 10_000);
        return drawn.at(-1).fraction;
      }
      function endRepeat() {
        if (!repeat) return;
        const { period, taken, text } = repeat;
        repeat = null;
        steps.push({ type: 'repeat', period, count: taken });
        if (text) write(text);
      }
      try {
        main({
          print: (line) => write(`${line}\n`),
          /** A loop that neither asks nor rolls, and prints `line` if there is one. */
          loop(line) {
            if (line) write(`${line}\n`.repeat(500));
            throw new Endless(line ? 'flooded' : 'hung');
          },
          exit() {
            throw new Exit();
          },
          ask(question) {
            if (question !== '') write(question);
            endRepeat();
            const text = operator.answer(steps);
            return take(text, { type: 'answer', text });
          },
          random(bound = null) {
            const fraction = dice === 'own' || main.isUnloaded ? own() : draw(bound);
            return bound === null ? fraction : Math.floor(fraction * bound);
          },
        });
        return { steps, ending: { type: 'exited' } };
      } catch (error) {
        if (error instanceof Exit) return { steps, ending: { type: 'exited' } };
        if (error instanceof Endless)
          return { steps, ending: { type: error.message, message: 'Over a limit.', detail: '' } };
        const crash = {
          type: 'crashed',
          message: `It crashes with ${error.name}.`,
          detail: error.message,
        };
        return { steps, ending: error instanceof Stopped ? { type: 'stopped' } : crash };
      } finally {
        endRepeat();
      }
    },
  };
  return program;
}

const ENGLISH = {
  name: 'Enter your user name: ',
  money: 'Enter the amount of money you will bring to the table: ',
  bet: 'Enter the bet amount: ',
  badBet: 'Invalid bet! Please enter a bet: ',
  replay: "Replay? Enter 'y' or 'n': ",
  bets: (name, bet) => `${name} bets $${bet}`,
  rolled: (total) => `Rolled a ${total}`,
  natural: 'Natural! You win!',
  craps: 'Craps! You lose.',
  made: 'Rolled the point! You win!',
  out: 'Crap out! You lose.',
  balance: (money) => `Balance: $${money}`,
  figure: (label, value) => `${label}: ${value}`,
  labels: [
    'Games played',
    'Games won',
    'Games lost',
    'Most rolls in a game',
    'Naturals',
    'Craps',
    'Longest winning streak',
    'Longest losing streak',
    'Maximum balance',
    'Reached in game',
  ],
};

const RIGHT = {
  roll: ({ random }) => random(6) + random(6) + 2,
  naturals: [7, 11],
  craps: [2, 3, 12],
  winsPoint: (total, point) => total === point,
  losesPoint: (total) => total === 7,
  takes: (bet, money) => bet >= 1 && bet <= money,
  stake: (chosen, money) => Math.min(chosen, money),
  pay: (won, bet) => (won ? bet : -bet),
  goesOn: (money) => money > 0,
  report: (statistics) => statistics,
  again({ ask }, words) {
    for (;;) {
      const answer = ask(words.replay).toLowerCase();
      if (answer === 'y' || answer === 'n') return answer === 'y';
    }
  },
};

function playGame(io, how, words) {
  const roll = () => {
    how.beforeRoll?.(io);
    const total = how.roll(io);
    if (words.rolled) io.print(words.rolled(total));
    return how.rerolls ? how.roll(io) : total;
  };
  const point = roll();
  if (how.naturals.includes(point)) return ['natural', 1];
  if (how.craps.includes(point)) return ['craps', 1];
  how.onPoint?.(io, point);
  for (let rolls = 2; ; rolls++) {
    const total = roll();
    const compared = () => (how.rollsToCompare ? how.roll(io) : total);
    if (how.winsPoint(compared(), point)) return ['made', rolls];
    if (how.losesPoint(compared())) return ['out', rolls];
    how.onNoDecision?.(io, total);
  }
}

const fresh = () => ({
  played: 0,
  won: 0,
  lost: 0,
  rolls: 0,
  naturals: 0,
  craps: 0,
  wins: 0,
  losses: 0,
});

export function simulator({ words: other, dice, isUnloaded, ...changes } = {}) {
  const [how, words] = [
    { ...RIGHT, ...changes },
    { ...ENGLISH, ...other },
  ];
  function session(io, counts) {
    how.atStart?.(io);
    const name = io.ask(words.name);
    let money = Number(io.ask(words.money));
    let chosen = Number(io.ask(words.bet));
    if (!how.takes(chosen, money)) how.onBadBet?.(io);
    const isTaken = how.takesFirst?.(chosen, money);
    while (!isTaken && !how.takes(chosen, money)) chosen = Number(io.ask(words.badBet));
    let [peak, peakGame, streak, bet] = [money, 0, 0, chosen];
    for (let game = 1; how.goesOn(money, chosen); game++) {
      how.beforeGame?.(io);
      if (how.asksEachGame && game > 1) chosen = Number(io.ask(words.bet));
      bet = how.stake(chosen, money, bet);
      if (words.bets) io.print(words.bets(name, bet));
      const [outcome, rolls] = playGame(io, how, words);
      const won = outcome === 'natural' || outcome === 'made';
      io.print(words[outcome]);
      const before = money;
      money += how.pay(won, bet);
      streak = won ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
      counts.played++;
      counts[won ? 'won' : 'lost']++;
      if (rolls === 1) counts[won ? 'naturals' : 'craps']++;
      counts.rolls = Math.max(counts.rolls, rolls);
      counts.wins = Math.max(counts.wins, streak);
      counts.losses = Math.max(counts.losses, -streak);
      if (money > peak || (how.namesLastTie && money === peak)) [peak, peakGame] = [money, game];
      if (words.balance) io.print(words.balance(money, before));
      if (how.afterGame?.(io, { ...counts, money, isWon: won }) === 'stop') break;
    }
    const values = Object.values(how.report({ ...counts, peak, peakGame }));
    for (const [at, label] of words.labels.entries())
      if (label) io.print(words.figure(label, values[at]));
  }
  function main(io) {
    const kept = fresh();
    do session(io, how.keepsCounts ? kept : fresh());
    while (how.again(io, words));
  }
  return programOf(Object.assign(main, { isUnloaded }), dice);
}

export function oneGame({ words: other, dice, ...changes } = {}) {
  const [how, words] = [
    { ...RIGHT, again: () => false, ...changes },
    { ...ENGLISH, ...other },
  ];
  return programOf((io) => {
    do io.print(words[playGame(io, how, words)[0]]);
    while (how.again(io, words));
  }, dice);
}

/** `report` is given the number of games that ended in each way. */
export function manyGames({ count, report, demonstrates, words: other, ...changes } = {}) {
  const [how, words] = [
    { ...RIGHT, again: () => false, ...changes },
    { ...ENGLISH, rolled: null, ...other },
  ];
  return programOf((io) => {
    if (demonstrates) io.print(words[playGame(io, how, { rolled: ENGLISH.rolled })[0]]);
    do {
      const games = count ?? Number(io.ask('How many games? '));
      const ends = { natural: 0, craps: 0, made: 0, out: 0 };
      for (let game = 0; game < games; game++) {
        const [outcome] = playGame(io, how, words);
        if (words.rolled) io.print(words[outcome]);
        ends[outcome]++;
      }
      const [won, lost] = [ends.natural + ends.made, ends.craps + ends.out];
      io.print(report?.({ ...ends, won, lost, games }) ?? `Won: ${won}\nLost: ${lost}`);
    } while (how.again(io, words));
  });
}

export function bankroll({ money: fixed, words: other, ...changes } = {}) {
  const [how, words] = [
    { ...RIGHT, ...changes },
    { ...ENGLISH, replay: 'Go on? (y/n) ', ...other },
  ];
  return programOf((io) => {
    let money = fixed ?? Number(io.ask(words.money));
    const start = money;
    do {
      let bet = Number(io.ask(words.bet));
      while (!how.takes(bet, money, start)) bet = Number(io.ask(words.badBet));
      const [outcome] = playGame(io, how, words);
      money += how.pay(outcome === 'natural' || outcome === 'made', bet, outcome);
      io.print(`${words[outcome]}\n${words.balance(money)}`);
    } while (money > 0 && how.again(io, words));
  });
}
