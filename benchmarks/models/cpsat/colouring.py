"""A variable for each node and colour. As in cluesat's model, a clique takes the first colours."""

from ortools.sat.python.cp_model import CpModel, CpSolver, LinearExpr


def build(
    model: CpModel, solver: CpSolver, nodes: int, edges: list[list[int]], colours: int, clique: list[int]
) -> list[LinearExpr]:
    has = [[model.NewBoolVar("") for _ in range(colours)] for _ in range(nodes)]
    used = [model.NewBoolVar("") for _ in range(colours)]
    for node in has:
        model.AddExactlyOne(node)
        for colour, is_used in zip(node, used):
            model.AddImplication(colour, is_used)
    for lower, higher in zip(used, used[1:]):
        model.AddImplication(higher, lower)
    for u, v in edges:
        for mine, yours in zip(has[u - 1], has[v - 1]):
            model.AddImplication(mine, yours.Not())
    for colour, member in enumerate(clique):
        model.AddBoolOr([has[member][colour]])
    model.Minimize(sum(used))
    return [LinearExpr.WeightedSum(node, range(1, colours + 1)) for node in has]
