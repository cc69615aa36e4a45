"""A variable for "this run starts here or later". No clause has over three literals."""

from ortools.sat.python.cp_model import CpModel, CpSolver, LinearExpr

TRUE, FALSE = 0, ~0  # literals are the numbers that CP-SAT stores, which is far quicker in Python


def add_line(model: CpModel, cells: range, clue: list[int]) -> None:
    proto = model.Proto()

    def clause(*literals: int) -> None:
        if TRUE not in literals:
            proto.constraints.add().bool_or.literals.extend(literals)

    runs = [length for length in clue if length]
    slack = len(cells) + 1 - sum(runs) - len(runs)
    if slack < 0:
        clause(FALSE)
        return
    earliest = 0
    ended = [TRUE] * len(cells)  # whether the run before is over by each cell
    for length in runs:
        first = len(proto.variables)
        for _ in range(slack):
            proto.variables.add().domain.extend((0, 1))
        # later[p] says that the run starts at p or later.
        later = [TRUE] * (earliest + 1) + list(range(first, first + slack)) + [FALSE] * (len(cells) + 1)
        over = [~later[max(p - length + 1, 0)] for p in range(len(cells))]
        for p in range(max(earliest - 1, 0), earliest + slack + length):
            clause(~later[p + 1], later[p])
            clause(ended[p], later[p + 2])
            clause(~ended[p], ~later[p + 1], ~cells[p])
            clause(over[p], later[p + 1], cells[p])
        earliest, ended = earliest + length + 1, over
    for is_over, cell in zip(ended, cells):
        clause(~is_over, ~cell)


def build(
    model: CpModel, solver: CpSolver, height: int, width: int, rows: list[list[int]], columns: list[list[int]]
) -> list[LinearExpr]:
    model.NewConstant(1)  # TRUE
    x: list[LinearExpr] = [model.NewBoolVar("") for _ in range(height * width)]
    cells = range(1, len(x) + 1)
    for r, clue in enumerate(rows):
        add_line(model, cells[r * width : (r + 1) * width], clue)
    for c, clue in enumerate(columns):
        add_line(model, cells[c::width], clue)
    return x
