// Somebody's program, and all that has been learnt of it.
import type { GameRolls } from '../../cases/games.js';
import { CRAPS } from '../../cases/games.js';
import type { Draw, Program } from '../program.js';
import { Dialogue } from './dialogue.js';
import { FAIR_TO_THE_EDGE, type Dice } from './dice.js';
import { isDieSite, mayBeDie } from './learn/sites.js';
import { ScriptOperator, type Knowledge, type Override, type Play } from './play.js';
import { movesOf } from './rerun.js';
import type { Script } from './script.js';

export class Solution implements Knowledge {
  readonly dialogue = new Dialogue();
  dice: Dice = FAIR_TO_THE_EDGE;
  /** A game that it is known to lose at once. */
  craps: GameRolls = CRAPS;
  /** Every run of a script, in order. */
  readonly plays: Play[] = [];
  private readonly sites = new Map<string, boolean>();
  private readonly tried = new Map<Dice, Map<string, Promise<Play>>>();

  constructor(readonly program: Program) {}

  isDie(draw: Draw): boolean {
    return this.sites.get(draw.site) ?? mayBeDie(draw);
  }

  canRoll(game: GameRolls): boolean {
    return game.every((roll) => this.dice.fractionsFor(roll, 0));
  }

  /** A script whose draws turn out to be no dice is played again without them. */
  async play(script: Script, override?: Override): Promise<Play> {
    for (;;) {
      const operator = new ScriptOperator(script, this, override);
      const play = operator.finish(await this.program.run(operator));
      if (await this.findsOtherDraws(play)) continue;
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

  private async findsOtherDraws(play: Play): Promise<boolean> {
    if (this.program.dice === 'own') return false;
    const draws = movesOf(play).filter((move) => move.type === 'draw');
    let hasFound = false;
    for (const { site } of draws.filter(mayBeDie)) {
      if (this.sites.has(site)) continue;
      this.sites.set(site, await isDieSite(this.program, play, site));
      hasFound ||= this.sites.get(site) === false;
    }
    return hasFound;
  }
}
