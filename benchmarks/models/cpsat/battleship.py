"""Set packing: with a margin below and to its right, a ship is a rectangle."""

from collections import defaultdict
from itertools import product

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr


def build(model: CpModel, solver: CpSolver, side: int, fleet: list[int], miss: list[list[int]]) -> list[LinearExpr]:
    if not solver.parameters.enumerate_all_solutions:
        solver.parameters.linearization_level = 2  # the relaxation is what refutes a crowded fleet
    hulls: dict[tuple[int, int], list[IntVar]] = defaultdict(list)
    margins: dict[tuple[int, int], list[IntVar]] = defaultdict(list)
    for length, count in enumerate(fleet, 1):
        ships = []
        for high, wide in {(1, length), (length, 1)} if count else ():
            for r, c in product(range(side - high + 1), range(side - wide + 1)):
                hull = list(product(range(r, r + high), range(c, c + wide)))
                if any(miss[i][j] for i, j in hull):
                    continue
                ships.append(model.NewBoolVar(""))
                for cell in hull:
                    hulls[cell].append(ships[-1])
                for cell in product(range(r, r + high + 1), range(c, c + wide + 1)):
                    margins[cell].append(ships[-1])
        model.Add(sum(ships) == count)
    for rivals in margins.values():
        model.AddAtMostOne(rivals)
    return [LinearExpr.Sum(hulls[r, c]) for r, c in product(range(side), repeat=2)]
