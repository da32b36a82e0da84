// The books of a table, kept from its events alone. They share no code with the reducer's sums.
import { quote } from '../../core/errors.js';
import type { TableEvent } from '../../table/events.js';
import { spotName, toBet } from '../../table/spot.js';
import type { Player } from '../../table/state.js';
import { firstOf, mustBe, type Breach } from '../invariants/invariant.js';

interface Account {
  rail: number;
  /** By the name of the spot. */
  readonly stakes: Map<string, number>;
}

function accountOf({ rail, bets }: Player): Account {
  return { rail, stakes: new Map(bets.map((bet) => [spotName(bet), bet.amount])) };
}

/** The seated players' accounts, in seating order. */
export class Books {
  private readonly accounts: Map<string, Account>;

  constructor(players: readonly Player[]) {
    this.accounts = new Map(players.map((player) => [player.id, accountOf(player)]));
  }

  /** Enters an event, and says if it does not add up. */
  enter(event: TableEvent): Breach {
    if (event.type === 'rejected' || !('player' in event)) return null;
    const account = this.accounts.get(event.player);
    if (event.type === 'joined') {
      this.accounts.set(event.player, { rail: event.rail, stakes: new Map() });
      return account ? `${quote(event.player)} is seated already` : null;
    }
    if (!account) return `${quote(event.player)} is not seated`;
    if (event.type === 'left') {
      this.accounts.delete(event.player);
      const [spot] = account.stakes.keys();
      return spot ? `${spot} is left behind` : mustBe('amount', account.rail, event.amount);
    }
    account.rail += railChange(event);
    const breach = moveStakes(account, event);
    return breach ?? ('rail' in event ? mustBe('rail', account.rail, event.rail) : null);
  }

  /** Holds the players of a table against the books. */
  audit(players: readonly Player[]): Breach {
    const miscount = mustBe('the count of players', this.accounts.size, players.length);
    return (
      miscount ??
      firstOf([...this.accounts].entries(), ([seat, [id, { rail, stakes }]]) => {
        const player = players[seat] as Player;
        const held = accountOf(player).stakes;
        return (
          mustBe(`players[${seat}].id`, id, player.id) ??
          mustBe(`the rail of ${quote(id)}`, rail, player.rail) ??
          firstOf([...stakes.keys(), ...held.keys()], (spot) =>
            mustBe(`${spot} of ${quote(id)}`, stakes.get(spot) ?? 0, held.get(spot) ?? 0),
          )
        );
      })
    );
  }
}

function railChange(event: TableEvent): number {
  switch (event.type) {
    case 'boughtIn':
      return event.amount;
    case 'betPlaced':
      return -(event.bet.amount + event.vig);
    case 'betTakenDown':
      return event.bet.amount + event.vig;
    case 'betWon':
      return event.winnings - event.vig + (event.staysUp ? 0 : event.bet.amount);
    case 'betLost':
      return event.returned;
    case 'betPushed':
    case 'betReturned':
      return event.bet.amount;
    default:
      return 0;
  }
}

function moveStakes({ stakes }: Account, event: TableEvent): Breach {
  if (!('bet' in event) || event.type === 'workingSet') return null;
  const { amount } = event.bet;
  const spot = spotName(toBet(event.bet, amount));
  const held = stakes.get(spot) ?? 0;
  const add = (name: string, change: number) => {
    const total = (stakes.get(name) ?? 0) + change;
    if (total === 0) stakes.delete(name);
    else stakes.set(name, total);
  };
  if (event.type === 'betPlaced') {
    add(spot, amount);
    return held + amount > 0 ? null : `it changes ${spot}, which holds nothing`;
  }
  // A roll takes the whole of a bet, and a take-down any part.
  if (event.type === 'betTakenDown' ? amount > held : amount !== held) {
    return `it names ${amount} on ${spot}, which holds ${held}`;
  }
  const stays = event.type === 'betMarked' || (event.type === 'betWon' && event.staysUp);
  if (!stays) add(spot, -amount);
  if (event.type === 'betMoved') {
    add(spotName({ ...event.bet, number: event.number } as typeof event.bet), amount);
  }
  return null;
}
