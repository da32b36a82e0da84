// Puts cases to an engine, and keeps each distinct difference at its shortest.
import type { Fault } from '../../cases/fault.js';
import { shrink } from '../../cases/shrink.js';
import type { HouseRules } from '../../table/house-rules.js';
import type { BetKind } from '../../table/spot.js';
import { betsIn, rightAnswer, type Steps } from './case.js';
import { mishapOf, type TableDifference } from './difference.js';
import { ask, isAnswered, isWrong, rollsRight, type Answered, type OwnTable } from './engine.js';
import { stepsShrinker } from './random-cases.js';
import type { Scope } from './scope.js';
import { symptomOf } from './symptom.js';

/** Shrinking needs a fault, of which only the answer is used here. */
const asFault = (actual: unknown): Fault => ({ expected: null, actual, lesson: [] });

export class Search {
  /** How many cases were put, apart from those for shrinking. */
  runs = 0;
  /** The engine hangs, or fails even at what it could do before, so more cases would show nothing. */
  isDown = false;
  readonly mishaps: TableDifference[] = [];
  #lastAnswered: Steps | undefined;

  constructor(
    private readonly play: OwnTable,
    private readonly timeoutMs: number,
  ) {}

  /** The answers that the engine gives. The first mishap with a kind of bet ends that kind. */
  async answersTo(cases: Iterable<Steps>, scope: Scope): Promise<Answered[]> {
    const answers: Answered[] = [];
    for (const steps of cases) {
      if (this.isDown) break;
      if (this.mishaps.length > 0 && betsIn(steps).some(({ kind }) => this.cannotPlay(kind)))
        continue;
      this.runs++;
      const reply = await this.#ask(steps);
      if (isAnswered(reply)) answers.push(reply);
      else await this.#note(steps, reply, scope);
    }
    return answers;
  }

  cannotPlay(kind: BetKind): boolean {
    return this.mishaps.some((found) => found.kind === kind);
  }

  async #ask(steps: Steps): Promise<Answered | Fault> {
    const reply = await ask(this.play, steps, this.timeoutMs);
    if (isAnswered(reply)) this.#lastAnswered = steps;
    else if (reply.kind === 'timedOut') this.isDown = true;
    return reply;
  }

  /** For a case that only helps to tell another. If it brings the engine down, that is told too. */
  async #askAside(steps: Steps, rules: HouseRules): Promise<Answered | Fault> {
    const reply = await this.#ask(steps);
    if (!isAnswered(reply) && reply.kind === 'timedOut')
      this.mishaps.push(mishapOf(steps, rules, reply));
    return reply;
  }

  async #note(steps: Steps, fault: Fault, scope: Scope): Promise<void> {
    if (!this.isDown && this.#lastAnswered) {
      this.isDown = !isAnswered(await this.#askAside(this.#lastAnswered, scope.rules));
    }
    const [headline] = fault.lesson;
    const least = await this.#shrink({ input: steps, fault }, scope, (reply) =>
      !isAnswered(reply) && reply.lesson[0] === headline ? reply : null,
    );
    const found = mishapOf(least.input, scope.rules, least.fault);
    // An engine that has never answered, and fails alike at another kind, has one trouble.
    const [first] = this.mishaps;
    const isAlike = first && (fault.kind !== 'threw' || found.actual === first.actual);
    if (isAlike && !this.#lastAnswered) this.isDown = true;
    else this.mishaps.push(found);
  }

  #shrink(
    found: { input: Steps; fault: Fault },
    scope: Scope,
    judge: (reply: Answered | Fault) => Fault | null,
  ) {
    return shrink(found, stepsShrinker(scope), async (steps) => {
      if (this.isDown || betsIn(steps).length === 0 || !rightAnswer(steps, scope.rules))
        return null;
      return judge(await this.#askAside(steps, scope.rules));
    });
  }

  /** The simplest answer of which `shows` still holds, up to its first wrong roll. */
  async shortest(
    answer: Answered,
    scope: Scope,
    shows: (answer: Answered) => boolean = () => true,
  ): Promise<Answered> {
    const start = { input: answer.steps, fault: asFault(answer.actual) };
    const { input, fault } = await this.#shrink(start, scope, (reply) =>
      isAnswered(reply) && isWrong(reply, scope.rules) && shows(reply)
        ? asFault(reply.actual)
        : null,
    );
    // An engine that is down lets nothing be shrunk, so the case may still go on past that roll.
    const actual = fault.actual as number[];
    const rolls = (rollsRight({ steps: input, actual }, scope.rules) ?? Infinity) + 1;
    return { steps: input.slice(0, rolls), actual: actual.slice(0, rolls) };
  }

  /** One of the wrong answers for each distinct difference, shrunk. */
  async distinct(wrong: readonly Answered[], scope: Scope): Promise<Answered[]> {
    const { rules } = scope;
    const seen = new Set<string>();
    const isNew = (answer: Answered) => {
      const { event, error, oversight } = symptomOf(answer, rules);
      const isKnown = seen.has(event) || seen.has(error) || seen.has(oversight);
      seen.add(event).add(error).add(oversight);
      return !isKnown;
    };
    const inOrder = wrong
      .map((answer) => ({ answer, right: rollsRight(answer, rules) as number }))
      .sort((a, b) => a.right - b.right);
    const found: Answered[] = [];
    for (const { answer } of inOrder) {
      if ((await this.#isFlatBetWrong(answer, rules)) || !isNew(answer)) continue;
      const least = await this.shortest(answer, scope);
      const isSame = symptomOf(least, rules).event === symptomOf(answer, rules).event;
      if (isSame || isNew(least)) found.push(least);
    }
    return found;
  }

  /** Odds are not to blame for a difference that their flat bet shows alone. */
  async #isFlatBetWrong({ steps }: Answered, rules: HouseRules): Promise<boolean> {
    if (this.isDown || !betsIn(steps).some(({ on }) => on)) return false;
    const flat = steps.map(({ bets, roll }) => ({ bets: bets.filter(({ on }) => !on), roll }));
    const reply = await this.#askAside(flat, rules);
    return isAnswered(reply) && isWrong(reply, rules);
  }
}
