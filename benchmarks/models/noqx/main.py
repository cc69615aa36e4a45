"""Gives noqx the boards on standard input, a line of JSON each, and prints how many
answers each has, up to two. A place counts half cells, as in package grid."""

import json
import sys
from typing import Any, Callable

from noqx import manager
from noqx.clingo import ClingoSolver, Config
from noqx.puzzle import Point, Puzzle

Board = dict[str, Any]
Clue = dict[str, Any]

SOLVERS = {"bimaru": "battleship", "countryroad": "country", "galaxies": "tentaisho", "numberlink": "numlin_bit"}
ARROWS = {"^": "top", ">": "right", "v": "bottom", "<": "left"}
SEGMENTS = {"o": 1, "m": 2, "<": 3, "^": 4, ">": 5, "v": 6, "~": 7, "?": 0}
BLACK = 2


def point(y: int, x: int, label: str = "normal") -> Point:
    side = [["top_left", "top"], ["left", "center"]][y % 2][x % 2]
    return Point(y // 2, x // 2, side, label)


def at(clue: Clue, label: str = "normal") -> Point:
    return point(clue["y"], clue["x"], label)


def numbers(clue: Clue) -> list[int | str]:
    return ["?" if n < 0 else n for n in clue["numbers"]]


def plain(puzzle: Puzzle, clue: Clue) -> None:
    puzzle.text[at(clue)] = numbers(clue)[0]


def block(puzzle: Puzzle, clue: Clue) -> None:
    puzzle.surface[at(clue)] = BLACK
    if numbers(clue) not in ([], ["?"]):
        plain(puzzle, clue)


def symbol(name: Callable[[Clue], str]) -> Callable[[Puzzle, Clue], None]:
    def put(puzzle: Puzzle, clue: Clue) -> None:
        if min(clue["y"], clue["x"]) < 0:
            plain(puzzle, clue)
        else:
            puzzle.symbol[at(clue)] = name(clue)

    return put


def arrow(puzzle: Puzzle, clue: Clue) -> None:
    if numbers(clue) in ([], ["?"]):
        puzzle.text[at(clue)] = "?"
    else:
        puzzle.text[at(clue, "arrow_" + ARROWS[clue["sign"]])] = numbers(clue)[0]


def runs(puzzle: Puzzle, clue: Clue) -> None:
    for i, length in enumerate(numbers(clue)):
        puzzle.text[at(clue, f"tapa_{i}")] = length


def sums(puzzle: Puzzle, clue: Clue) -> None:
    puzzle.symbol[at(clue)] = "kakuro__1"
    for total, corner in zip(numbers(clue), ("bottom_left", "top_right")):
        if total != "?":
            puzzle.text[at(clue, "corner_" + corner)] = total


def cage(puzzle: Puzzle, clue: Clue) -> None:
    sign = {"x": "*", ":": "/"}.get(clue["sign"], clue["sign"])
    puzzle.text[at(clue, "corner_top_left")] = f"{numbers(clue)[0]}{sign}" if sign else numbers(clue)[0]


PUT: dict[str, Callable[[Puzzle, Clue], None]] = {
    "akari": block,
    "bimaru": symbol(lambda clue: f"battleship_B__{SEGMENTS[clue['sign']]}"),
    "binairo": symbol(lambda clue: f"circle_M__{clue['numbers'][0] + 1}"),
    "galaxies": symbol(lambda _: "circle_SS__1"),
    "kakuro": sums,
    "kenken": cage,
    "masyu": symbol(lambda clue: "circle_L__" + {"w": "1", "b": "2"}[clue["sign"]]),
    "shakashaka": block,
    "simpleloop": block,
    "tapa": runs,
    "tents": symbol(lambda _: "tents__1"),
    "yajilin": arrow,
}


def translate(board: Board) -> Puzzle:
    name = SOLVERS.get(board["genre"], board["genre"])
    if name not in manager.modules:
        manager.load_solver("solver", name)
    options = board["options"]
    parameters = {key: value["default"] for key, value in manager.modules[name].parameters.items()}
    parameters.update(
        stars=str(options.get("stars", [1])[0]),
        shapeset=[{"shape": "1" * length, "count": 1} for length in options.get("fleet", [])],
        visit_all=False,
        no_2x2=False,
    )
    puzzle = Puzzle(name, "", parameters)
    puzzle.row, puzzle.col = board["height"], board["width"]
    for wall in board["walls"]:
        puzzle.edge[point(wall["Y"], wall["X"])] = True
    for clue in board["clues"]:
        PUT.get(board["genre"], plain)(puzzle, clue)
    return puzzle


Config.max_solutions_to_find, Config.time_limit = 2, 24 * 3600
for line in sys.stdin:
    solver = ClingoSolver()
    solver.solve(manager.generate_program(translate(json.loads(line))))
    print(len(solver.solution()))
