# The console assignment, with one fault for `simcraps grade` to find.
from random import randint


def roll():
    total = randint(1, 6) + randint(1, 6)
    print("Rolled a", total)
    return total


def play_game():
    """Gives the rolls of one game, and whether it was won."""
    rolls = [roll()]
    if rolls[0] in (2, 3, 7, 11, 12):
        return rolls, rolls[0] in (7, 11)
    rolls.append(roll())
    while rolls[-1] not in (rolls[0], 7):
        rolls.append(roll())
    return rolls, rolls[-1] != 7


def play_session():
    name = input("Name: ")
    balance = int(input("Money: "))
    bet = 0
    while not 1 <= bet <= balance:
        bet = int(input("Bet: "))

    games, results, balances = [], "", [balance]
    while balance > 0:
        bet = min(bet, balance)
        print(f"{name} bets ${bet}")
        rolls, won = play_game()
        balance += bet if won else -bet
        print("You win!" if won else "You lose.", f"Balance: ${balance}")
        games.append(rolls)
        results += "W" if won else "L"
        balances.append(balance)

    print("Games played:", len(games))
    print("Games won:", results.count("W"))
    print("Games lost:", results.count("L"))
    print("Most rolls in a game:", max(map(len, games)))
    print("Naturals:", sum(rolls[0] in (7, 11) for rolls in games))
    print("Craps:", sum(rolls[0] in (2, 3, 12) for rolls in games))
    print("Longest winning streak:", max(map(len, results.split("L"))))
    print("Longest losing streak:", max(map(len, results.split("W"))))
    print("Highest balance:", max(balances), "in game", balances.index(max(balances)))


answer = "y"
while answer == "y":
    play_session()
    answer = ""
    while answer not in ("y", "n"):
        answer = input("Replay (y/n)? ").lower()
