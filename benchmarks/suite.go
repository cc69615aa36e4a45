// Package benchmarks holds what "cluesat bench" compares on and with: tasks of
// every built-in puzzle, made from seeds, models of those puzzles for general
// toolkits, and the command lines of specialist solvers.
package benchmarks

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/measure"
	"github.com/cluesat/cluesat/puzzles/battleship"
	"github.com/cluesat/cluesat/puzzles/checkers"
	"github.com/cluesat/cluesat/puzzles/date"
	"github.com/cluesat/cluesat/puzzles/hotkeys"
	"github.com/cluesat/cluesat/puzzles/ip"
	"github.com/cluesat/cluesat/puzzles/knight"
	"github.com/cluesat/cluesat/puzzles/matchsticks"
	"github.com/cluesat/cluesat/puzzles/names"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/phone"
	"github.com/cluesat/cluesat/puzzles/queens"
	"github.com/cluesat/cluesat/puzzles/quiz"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

// Suite returns the built-in tasks and peers.
func Suite() measure.Suite {
	boards := boardTasks()
	for i := range boards {
		boards[i].Group = "board puzzles"
	}
	return measure.Suite{
		Tasks: slices.Concat(boards, contestTasks(), problemTasks(), hugeTasks(), generatorTasks()),
		Peers: []measure.Peer{
			clingo().peer(), miniZinc().peer(), cpSAT().peer(),
			specialist("tdoku", sudoku.Puzzle.Name, tdoku),
			qqwing(), tatham(),
			specialist("pbnsolve", nonogram.Puzzle.Name, pbnsolve),
			specialist("lalafrogkk", nonogram.Puzzle.Name, lalaFrogKK),
			iss(), kluevQueens(), cspuz(), noqx(), clasp("bb"), clasp("usc"),
			satSolver("minisat", "-verb=0"), satSolver("cadical", "-q", "-n"), satSolver("gini", "-timeout=24h"),
		},
	}
}

// A row is a task of some puzzle.
type row struct {
	size     measure.Size
	name     string
	question measure.Question
	make     maker
}

const (
	small, usual, large, bulk, huge = measure.Small, measure.Usual, measure.Large, measure.Bulk, measure.Huge
	one, unique, all, count, export = measure.One, measure.Unique, measure.All, measure.Count, measure.Export
)

func tasksOf(kind cluesat.Kind, rows []row) []measure.Task {
	return each(rows, func(r row) measure.Task {
		return measure.Task{Kind: kind, Name: r.name, Size: r.size, Question: r.question, Make: r.make.of(kind)}
	})
}

const fleetShots = "A1 B2 C3 A10 B9 C10 J1 I2 H3 I9 J10 A5 C5 E5 F6 G7"

func boardTasks() []measure.Task {
	return slices.Concat(tasksOf(sudoku.Puzzle, []row{
		{small, "6x6", unique, generated(6)},
		{usual, "9x9 hard", unique, hardSudoku},
		{usual, "9x9 impossible", unique, spoiledSudoku(hardSudoku)},
		{large, "16x16", unique, generated(16)},
		{large, "25x25, 45% given", one, thinnedSudoku(25, 45)},
		{large, "25x25, 42% given", one, thinnedSudoku(25, 42)},
		{large, "25x25", unique, generated(25)},
		{bulk, "9x9, 20000 puzzles", unique, many(20000, 9)},
		{bulk, "9x9, 20000 first solutions", one, many(20000, 9)},
	}), tasksOf(nonogram.Puzzle, []row{
		{small, "10x10", unique, generated(10)},
		{usual, "30x30", unique, generated(30)},
		{usual, "30x30 noise", unique, noise(30, 50, 1)},
		{usual, "30x30 impossible", unique, spoiledNonogram(generated(30))},
		{usual, "25x25 sparse noise", one, noise(25, 42, 1)},
		{large, "30x30 sparse noise", unique, noise(30, 45, 1)},
		{large, "40x40 noise", unique, noise(40, 52, 1)},
		{large, "95x95", unique, generated(95)},
		{bulk, "25x25, 20 of sparse noise", one, noise(25, 42, 1).times(20)},
		{bulk, "30x30, 100 in three colours, half filled", unique, noise(30, 50, 3).times(100)},
		{bulk, "30x30, 100 in three colours, three quarters filled", unique, noise(30, 75, 3).times(100)},
	}), tasksOf(battleship.Puzzle, []row{
		{small, "5x5", count, typed("5/2 1 1")},
		{usual, "10x10", one, generated(10)},
		{usual, "10x10 crowded", one, typed("10/5 4 3 2 1/" + fleetShots)},
		{usual, "10x10 impossible", one, typed("10/6 5 4 3 2 1/" + fleetShots)},
		{large, "26x26", one, generated(26, "fill", "70")},
		{large, "7x7", count, typed("7/0 1 1 1")},
		{large, "20x20 crowded", one, generated(20, "fill", "88")},
		{bulk, "8x8 classic fleet", count, typed("8/4 3 2 1")},
	}), tasksOf(queens.Puzzle, []row{
		{small, "8 on 7x8, impossible", all, typed("7 8")},
		{usual, "8", all, typed("8")},
		{usual, "10", all, typed("10")},
		{large, "12", all, typed("12")},
		{large, "100", one, typed("100")},
		{large, "300", one, typed("300")},
		{bulk, "16", count, typed("16")},
	}), tasksOf(knight.Puzzle, []row{
		{small, "5x5 from a1", count, typed("5 5 a1")},
		{small, "4x6 closed, impossible", one, typed("4 6 closed")},
		{usual, "8x8", one, generated(8)},
		{large, "6x6 closed", count, typed("6 6 closed")},
		{large, "20x20 closed", one, typed("20 20 closed")},
		{large, "50x50 closed", one, typed("50 50 closed")},
	}))
}

func contestTasks() []measure.Task {
	return slices.Concat(tasksOf(phone.Puzzle, []row{
		{small, "8 relations", count, generated(8)},
		{usual, "30 relations", count, generated(30)},
		{usual, "a cycle, impossible", count, typed("1<2/2<=3/3=4/4<5/5<=6/6<1")},
		{large, "300 relations", count, generated(300)},
	}), tasksOf(quiz.Puzzle, []row{
		{small, "20 pupils", one, oblong(1, 20, 15)},
		{usual, "1000 pupils", one, generated(1000)},
		{usual, "1000 pupils, impossible", one, spoiledQuiz(generated(1000))},
		{large, "20 pupils, 40 questions", one, oblong(1, 20, 40)},
		{large, "10000 pupils", one, generated(10000)},
	}), tasksOf(hotkeys.Puzzle, []row{
		{small, "4 captions", one, oblong(1, 4, 10)},
		{usual, "10 captions", one, generated(10)},
		{usual, "10 captions for 9 keys", one, typed("10" + strings.Repeat("/abcdefghi", 10))},
		{large, "100 captions", one, oblong(1, 100, 10)},
	}), tasksOf(matchsticks.Puzzle, []row{
		{small, "9, impossible", all, typed("9")},
		{usual, "50", all, typed("50")},
		{large, "100", all, typed("100")},
		{bulk, "500", count, typed("500")},
	}), tasksOf(checkers.Puzzle, []row{
		{small, "4x4 impossible", one, typed("4/X.../..../..../...O")},
		{small, "7x7", one, generated(7)},
		{usual, "12x12", one, generated(12)},
		{large, "20x20", one, generated(20)},
		{large, "26x26", one, generated(26)},
	}), tasksOf(date.Puzzle, []row{
		{small, "beautiful already", one, typed("10 10 2010")},
		{usual, "at random", one, generated(0)},
		{large, "the last day", one, typed("31 12 9999")},
	}), tasksOf(ip.Puzzle, []row{
		{small, "impossible", all, typed("25/6.1/.300/.7")},
		{usual, "4 pieces", all, generated(4)},
		{large, "9 pieces", all, generated(9)},
	}), tasksOf(names.Puzzle, []row{
		{small, "2 letters", count, generated(2)},
		{small, "neighbours, impossible", count, typed("3/az/aza")},
		{usual, "10 letters, close", count, closeNames(10)},
		{large, "100 letters, close", count, closeNames(100)},
		{bulk, "100 letters", count, generated(100)},
	}))
}

func hugeTasks() []measure.Task {
	return slices.Concat(tasksOf(sudoku.Puzzle, []row{
		{huge, "36x36, empty", export, thinnedSudoku(36, 0)},
	}), tasksOf(nonogram.Puzzle, []row{
		{huge, "500x500", unique, generated(500)},
	}), tasksOf(battleship.Puzzle, []row{
		{huge, "10x10 classic fleet", count, typed("10/4 3 2 1")},
		{huge, "10x10 five ships that may touch", count, typed("10/0 1 2 1 1/touching")},
	}), tasksOf(queens.Puzzle, []row{
		{huge, "15", count, typed("15")},
		{huge, "17", count, typed("17")},
		{huge, "18", count, typed("18")},
		{huge, "1000000", one, typed("1000000")},
		{huge, "1000", export, typed("1000")},
	}), tasksOf(knight.Puzzle, []row{
		{huge, "1000x1000", one, typed("1000 1000")},
		{huge, "6x6", count, typed("6 6")},
		{huge, "6x7 closed", count, typed("6 7 closed")},
		{huge, "150x150", export, typed("150 150")},
	}))
}
