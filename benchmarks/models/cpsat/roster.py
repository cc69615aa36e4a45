"""A variable for each nurse, day and shift."""

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExpr

OFF, EARLY, LATE, NIGHT = SHIFTS = range(4)


def fair(model: CpModel, days: list[list[IntVar]]) -> list[LinearExpr]:
    """Posts the rules for one nurse, and returns the costs."""
    works = [1 - day[OFF] for day in days]
    model.AddLinearConstraint(sum(works), 4 * len(days) // 7, 5 * len(days) // 7)
    model.Add(sum(day[NIGHT] for day in days) <= 3 * len(days) // 14)
    costs = []
    for d, (today, tomorrow) in enumerate(zip(days, days[1:])):
        for first, second in (NIGHT, EARLY), (NIGHT, LATE), (LATE, EARLY):
            model.AddImplication(today[first], tomorrow[second].Not())
        if d + 6 <= len(days):
            model.Add(sum(works[d : d + 6]) <= 5)
        if d % 7 == 5:
            split = model.NewBoolVar("")
            model.Add(today[OFF] == tomorrow[OFF]).OnlyEnforceIf(split.Not())
            costs.append(5 * split)
        if d > 0:
            lone = model.NewBoolVar("")
            model.AddBoolOr([days[d - 1][OFF].Not(), today[OFF], tomorrow[OFF].Not(), lone])
            costs.append(3 * lone)
    return costs


def build(
    model: CpModel, solver: CpSolver, nurses: int, days: int, cover: list[int], wishes: list[list[int]]
) -> list[LinearExpr]:
    on = [[[model.NewBoolVar("") for _ in SHIFTS] for _ in range(days)] for _ in range(nurses)]
    for day in range(days):
        for nurse in on:
            model.AddExactlyOne(nurse[day])
        for shift, fewest in enumerate(cover):
            model.Add(sum(nurse[day][shift] for nurse in on) >= fewest)
    costs = [cost for nurse in on for cost in fair(model, nurse)]
    model.Minimize(sum(costs) + sum(weight * (1 - on[n][d][s]) for n, d, s, weight in wishes))
    return [LinearExpr.WeightedSum(day, SHIFTS) for nurse in on for day in nurse]
