"""An interval for each operation, and no overlap on a machine."""

from collections import defaultdict

from ortools.sat.python.cp_model import CpModel, CpSolver, IntervalVar, IntVar


def build(model: CpModel, solver: CpSolver, machines: list[list[int]], lengths: list[list[int]]) -> list[IntVar]:
    horizon = sum(map(sum, lengths))
    makespan = model.NewIntVar(0, horizon, "")
    runs: dict[int, list[IntervalVar]] = defaultdict(list)
    starts = []
    for job in zip(machines, lengths):
        ready = 0
        for machine, length in zip(*job):
            starts.append(model.NewIntVar(0, horizon - length, ""))
            runs[machine].append(model.NewFixedSizeIntervalVar(starts[-1], length, ""))
            model.Add(ready <= starts[-1])
            ready = starts[-1] + length
        model.Add(ready <= makespan)
    for intervals in runs.values():
        model.AddNoOverlap(intervals)
    model.Minimize(makespan)
    return starts
