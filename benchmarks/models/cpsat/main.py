"""Solves the model in model.py on data.json: main.py LIMIT show|count.

Prints each answer as a list of numbers, and then how many there were.
"""

import json
import sys
from collections.abc import Callable

from model import build
from ortools.sat.python import cp_model


class Collector(cp_model.CpSolverSolutionCallback):
    """Counts answers, and prints the values of x in each if there is an x."""

    def __init__(self, x: list[cp_model.LinearExpr], limit: int) -> None:
        super().__init__()
        self.x = x
        self.limit = limit
        self.found = 0

    def take(self, value: Callable[[cp_model.LinearExpr], int]) -> None:
        if self.x:
            print([value(number) for number in self.x])
        self.found += 1

    def on_solution_callback(self) -> None:
        self.take(self.Value)
        if self.found == self.limit:
            self.StopSearch()


def configure(solver: cp_model.CpSolver, settings: dict[str, int]) -> None:
    for name, value in settings.items():
        setattr(solver.parameters, name, value)


def main() -> None:
    limit = int(sys.argv[1])
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.enumerate_all_solutions = limit != 1
    # These cost more than they save on all puzzles but battleship, which has its own settings.
    lean = {"cp_model_presolve": False, "linearization_level": 0, "cp_model_probing_level": 0, "symmetry_level": 0}
    defaults = {name: getattr(solver.parameters, name) for name in lean}
    configure(solver, lean)
    with open("data.json", encoding="utf-8") as file:
        x = build(model, solver, **json.load(file))
    if model.HasObjective():
        configure(solver, defaults)
    collector = Collector(x if sys.argv[2] == "show" else [], limit)
    status = solver.Solve(model, collector if limit != 1 else None)
    if limit == 1 and status == cp_model.OPTIMAL:  # its pure SAT search makes no callbacks
        collector.take(solver.Value)
    stopped = limit > 0 and collector.found == limit
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE) and not stopped:
        sys.exit(solver.StatusName(status))
    print("found", collector.found)


if __name__ == "__main__":
    main()
