// Somebody's program, and all that has been learnt of it.
import pLimit from 'p-limit';
import { CRAPS, type GameRolls } from '../../cases/games.js';
import type { Draw, Program, Run } from '../program.js';
import { crashed } from '../run/fault.js';
import { Dialogue } from './dialogue.js';
import { FAIR_TO_THE_EDGE, type Dice } from './dice.js';
import { isDieSite, mayBeDie } from './learn/sites.js';
import { hasBroken, ScriptOperator, type Knowledge, type Override, type Play } from './play.js';
import { movesOf } from './rerun.js';
import { printed } from './screen.js';
import { gamesOf, type Script } from './script.js';

/** No animation draws this often with no roll between. */
const ENDLESS = 80;

export class Solution implements Knowledge {
  readonly dialogue = new Dialogue();
  dice: Dice = FAIR_TO_THE_EDGE;
  /** A game that it is known to lose at once. */
  craps: GameRolls = CRAPS;
  /** Whether any draw was seen to decide something. */
  heedsDice = false;
  /** Every run of a script. */
  readonly plays: Play[] = [];
  private readonly siteTests = new Map<string, Promise<boolean>>();
  private readonly otherSites = new Set<string>();
  private readonly twoAtATime = pLimit(2);
  private readonly oneAtATime = pLimit(1);
  private hasOverrun = false;
  private readonly tried = new Map<Dice, Map<string, Promise<Play>>>();

  constructor(
    readonly program: Program,
    /** A program that has not ended after this many is taken never to end. */
    readonly mostRolls: number,
    /** Whether a draw must be seen to decide something before it counts as a die. */
    private readonly testsDraws = true,
  ) {}

  isDie(draw: Draw): boolean {
    return mayBeDie(draw) && !this.otherSites.has(draw.site);
  }

  /** The first of these games that its dice can roll. */
  rollable(games: string): GameRolls {
    return gamesOf(games).find((game) => this.canRoll(game)) ?? this.craps;
  }

  get win(): GameRolls {
    return this.rollable('7, 11, 4 4');
  }

  canRoll(game: GameRolls): boolean {
    return game.every((roll) => this.dice.fractionsFor(roll, 0));
  }

  /** A script whose draws turn out to be no dice is played again without them. */
  async play(script: Script, override?: Override): Promise<Play> {
    for (;;) {
      const operator = new ScriptOperator(script, this, override);
      const others = new Set(this.otherSites);
      const play = operator.finish(await this.run(operator));
      const isTested = this.program.dice === 'loaded' && this.testsDraws;
      if (isTested && (await this.hasMistaken(play, others))) continue;
      this.plays.push(play);
      return play;
    }
  }

  /** The same, once the dialogue is known: no script is played twice. */
  try(script: Script): Promise<Play> {
    const tried = this.tried.get(this.dice) ?? new Map<string, Promise<Play>>();
    const key = JSON.stringify(script);
    const play = tried.get(key) ?? this.play(script);
    this.tried.set(this.dice, tried.set(key, play));
    return play;
  }

  /** Two at a time, until one goes over a limit: two that take all the memory would be too many. */
  readonly run: Program['run'] = (operator) =>
    this.twoAtATime(async () => {
      const start = () => this.program.run(operator);
      const run = withTrueEnding(await (this.hasOverrun ? this.oneAtATime(start) : start()));
      this.hasOverrun ||= hasBroken(run);
      return run;
    });

  private async testSite(play: Play, site: string): Promise<boolean> {
    const isDie = await isDieSite(this.run, play, site);
    this.heedsDice ||= isDie;
    return isDie;
  }

  /** Whether a draw of this run was taken for a die, and is none. */
  private async hasMistaken(play: Play, known: ReadonlySet<string>): Promise<boolean> {
    const sites = movesOf(play).flatMap((move) =>
      move.type === 'draw' && mayBeDie(move) ? move.site : [],
    );
    for (const site of sites) {
      if (!this.siteTests.has(site)) this.siteTests.set(site, this.testSite(play, site));
    }
    const areDice = await Promise.all(sites.map(async (site) => this.siteTests.get(site)));
    // A game that takes no notice of its dice rolls them for ever.
    const idle = sites.slice(areDice.lastIndexOf(true) + 1);
    const ignored = new Set(idle.length >= ENDLESS ? idle : []);
    for (const site of ignored) this.siteTests.set(site, Promise.resolve(true));
    const others = sites.filter(
      (site, at) => !areDice[at] && !ignored.has(site) && !known.has(site),
    );
    for (const site of others) this.otherSites.add(site);
    return others.length > 0;
  }
}

/** A program that catches an error, prints its trace and ends has crashed all the same. */
function withTrueEnding(run: Run): Run {
  const last = run.ending.type === 'exited' ? printed(run.steps.slice(-1)).slice(-3000) : '';
  const [, error] =
    /([\w.]+(?:Exception|Error)\b.*)\n\s+at .*:\d+\)?\n/.exec(last) ??
    /^Traceback .*\n(?:\s.*\n)+(.*)/m.exec(last) ??
    [];
  return error ? { ...run, ending: crashed(`The program caught ${error}, and ended.`) } : run;
}
