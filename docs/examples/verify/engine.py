"""A small craps engine for one player. It shares no code with simcraps, and trusts its bets."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import floor

TRUE_ODDS = {4: Fraction(2), 5: Fraction(3, 2), 6: Fraction(6, 5)}
PLACE = {4: Fraction(9, 5), 5: Fraction(7, 5), 6: Fraction(7, 6)}
PLACE_TO_LOSE = {4: Fraction(5, 11), 5: Fraction(5, 8), 6: Fraction(4, 5)}
HARDWAY = {4: 7, 6: 9}
FIRE = {4: 24, 5: 249, 6: 999}
BARRED = 12
VIG = Fraction(5, 100)
OFF_ON_COME_OUT = {"place", "buy", "come odds", "put odds"}

# What each total pays, to 1. Any other total loses.
ONE_ROLL = {
    "field": {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2},
    "any7": {7: 4},
    "anyCraps": {2: 7, 3: 7, 12: 7},
    "two": {2: 30},
    "three": {3: 15},
    "eleven": {11: 15},
    "twelve": {12: 30},
}
HORN = {2: "two", 3: "three", 11: "eleven", 12: "twelve"}
PARTS = {
    "cAndE": ["anyCraps", "eleven"],
    "horn": [*HORN.values()],
    "world": [*HORN.values(), "any7"],
}
# The totals to collect before a 7, and what that pays.
COLLECT = {
    "small": ({2, 3, 4, 5, 6}, 30),
    "tall": ({8, 9, 10, 11, 12}, 30),
    "all": ({2, 3, 4, 5, 6, 8, 9, 10, 11, 12}, 150),
}

# A roll decides a bet by a multiple of its stake, or leaves it standing.
LOSE, PUSH, STAND = -1, 0, None


@dataclass
class Bet:
    kind: str
    amount: int
    number: int = None
    on: str = None
    faces: list = None
    hits: set = field(default_factory=set)

    def spot(self):
        return self.kind, self.number, self.on, sorted(self.faces or [])


def by_number(pays, number):
    """8, 9 and 10 pay as 6, 5 and 4 do."""
    return pays[min(number, 14 - number)]


def vig(bet):
    if bet.kind not in ("buy", "lay"):
        return 0
    base = bet.amount if bet.kind == "buy" else floor(bet.amount / by_number(TRUE_ODDS, bet.number))
    return floor(base * VIG + Fraction(1, 2))


def race(total, winner, loser, pays):
    return pays if total == winner else LOSE if total == loser else STAND


class Table:
    def __init__(self, rail):
        self.rail = rail
        self.point = None
        self.bets = []

    def worth(self):
        return self.rail + sum(bet.amount for bet in self.bets)

    def bet(self, **fields):
        new = Bet(**fields)
        held = next((bet for bet in self.bets if bet.spot() == new.spot()), None)
        if held:
            self.rail += held.amount + vig(held)
            held.amount += new.amount
        else:
            self.bets.append(held := new)
        self.rail -= held.amount + vig(held)

    def roll(self, dice):
        total = sum(dice)
        standing = []
        for bet in self.bets:
            result = self.decide(bet, dice, total)
            if result is not STAND and self.is_off(bet):
                # Odds cannot outlast their flat bet.
                result = PUSH if bet.kind == "odds" else STAND
            if result is not STAND:
                self.rail += floor(bet.amount * result)
            if result is STAND or (bet.kind == "place" and result > 0):
                standing.append(bet)
            else:
                self.rail += bet.amount
        self.bets = standing
        if self.point is None and total in (4, 5, 6, 8, 9, 10):
            self.point = total
        elif total in (7, self.point):
            self.point = None

    def is_off(self, bet):
        name = f"{bet.on} odds" if bet.on else bet.kind
        return self.point is None and name in OFF_ON_COME_OUT

    def decide(self, bet, dice, total):
        kind, number = bet.kind, bet.number
        if kind in ("pass", "come", "put"):
            if number:
                return race(total, number, 7, 1)
            if total in (7, 11, 2, 3, 12):
                return 1 if total in (7, 11) else LOSE
            bet.number = total
            return STAND
        if kind in ("dontPass", "dontCome"):
            if number:
                return race(total, 7, number, 1)
            if total == BARRED:
                return PUSH
            if total in (7, 11, 2, 3, 12):
                return LOSE if total in (7, 11) else 1
            bet.number = total
            return STAND
        if kind == "lay" or bet.on in ("dontPass", "dontCome"):
            return race(total, 7, number, 1 / by_number(TRUE_ODDS, number))
        if kind in ("buy", "odds"):
            return race(total, number, 7, by_number(TRUE_ODDS, number))
        if kind == "place":
            return race(total, number, 7, by_number(PLACE, number))
        if kind == "placeToLose":
            return race(total, 7, number, by_number(PLACE_TO_LOSE, number))
        if kind in ("big6", "big8"):
            return race(total, int(kind[-1]), 7, 1)
        if kind == "hardway":
            return race(total, number, 7, by_number(HARDWAY, number) if dice[0] == dice[1] else LOSE)
        if kind == "hop":
            if sorted(dice) != sorted(bet.faces):
                return LOSE
            return 30 if dice[0] == dice[1] else 15
        if kind == "fire":
            if total == self.point:
                bet.hits.add(total)
            is_over = len(bet.hits) == 6 or (total == 7 and self.point)
            return FIRE.get(len(bet.hits), LOSE) if is_over else STAND
        if kind in COLLECT:
            totals, pays = COLLECT[kind]
            bet.hits.add(total)
            return LOSE if total == 7 else pays if totals <= bet.hits else STAND
        parts = [*HORN.values(), HORN[number]] if kind == "hornHigh" else PARTS.get(kind, [kind])
        return Fraction(sum(ONE_ROLL[part].get(total, LOSE) for part in parts), len(parts))
