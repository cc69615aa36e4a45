"""One circuit over the graph of moves. The answer is the node after each."""

from ortools.sat.python.cp_model import CpModel, CpSolver, LinearExpr


def build(model: CpModel, solver: CpSolver, nodes: int, moves: list[list[int]], starts: list[int]) -> list[LinearExpr]:
    arcs = []
    x: list[LinearExpr] = []
    moves = [*moves, [b * may for b, may in enumerate(starts, 1)]]
    for a in range(nodes):
        targets = [b for b in moves[a] if b]
        if not targets:
            model.AddBoolOr([])  # a circuit would just leave this node out
        taken = [model.NewBoolVar("") for _ in targets]
        arcs += [(a, b - 1, literal) for b, literal in zip(targets, taken)]
        x.append(LinearExpr.WeightedSum(taken, targets))
    if arcs:
        model.AddCircuit(arcs)
    return x
