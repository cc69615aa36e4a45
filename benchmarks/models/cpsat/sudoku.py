"""Exact cover, over just the candidates that the givens leave."""

from collections import defaultdict

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr


def build(
    model: CpModel, solver: CpSolver, side: int, boxheight: int, boxwidth: int, given: list[list[int]]
) -> list[LinearExpr]:
    cells = [
        (given[r][c], (r, side + c, 2 * side + r // boxheight * boxheight + c // boxwidth))
        for r in range(side)
        for c in range(side)
    ]
    taken = {(house, digit) for digit, houses in cells for house in houses}
    places: dict[tuple[int, int], list[IntVar]] = defaultdict(list)
    x: list[LinearExpr] = []
    for known, houses in cells:
        digits = [known] if known else [d for d in range(1, side + 1) if all((h, d) not in taken for h in houses)]
        chosen = [model.NewBoolVar("") for _ in digits]
        model.AddExactlyOne(chosen)
        for digit, literal in zip(digits, chosen):
            for house in houses:
                places[house, digit].append(literal)
        x.append(LinearExpr.WeightedSum(chosen, digits))
    for house in range(3 * side):
        for digit in range(1, side + 1):
            model.AddExactlyOne(places[house, digit])
    return x
