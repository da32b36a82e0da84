# One game of craps, with a fault for `simcraps grade` to find.
from random import randint

def roll():
    total = randint(1, 6) + randint(1, 6)
    print("You rolled", total)
    return total

point = roll()
won = point == 7
if point not in (2, 3, 7, 11, 12):
    while (total := roll()) not in (point, 7):
        pass
    won = total == point
print("You win!" if won else "You lose.")
