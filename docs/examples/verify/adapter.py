"""Lets simcraps play engine.py: simcraps verify --run "python3 adapter.py"."""

import json
import sys

from engine import Table

for line in sys.stdin:
    case = json.loads(line)
    table = Table(case["rail"])
    worths = []
    for step in case["steps"]:
        for bet in step["bets"]:
            table.bet(**bet)
        table.roll(step["roll"])
        worths.append(table.worth())
    print(json.dumps(worths), flush=True)
