"""A variable for each square, and at most one queen on each line."""

from collections import defaultdict

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr


def build(model: CpModel, solver: CpSolver, width: int, height: int, queens: int) -> list[LinearExpr]:
    columns = [[model.NewBoolVar("") for _ in range(height)] for _ in range(width)]
    diagonals: dict[tuple[int, int], list[IntVar]] = defaultdict(list)
    for c, column in enumerate(columns):
        for r, square in enumerate(column):
            diagonals[1, c + r].append(square)
            diagonals[-1, c - r].append(square)
    for line in diagonals.values():
        model.AddAtMostOne(line)
    for lines in (columns, [list(row) for row in zip(*columns)]):
        for line in lines:
            (model.AddExactlyOne if queens >= len(lines) else model.AddAtMostOne)(line)
    if queens not in (width, height):
        model.Add(LinearExpr.Sum([square for column in columns for square in column]) == queens)
    return [LinearExpr.WeightedSum(column, range(1, height + 1)) for column in columns]
