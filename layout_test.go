package cluesat_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles"
)

const module = "github.com/cluesat/cluesat"

var positions = token.NewFileSet()

// sources returns the module's Go files, less its tests, by slash-separated path.
func sources(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := make(map[string]*ast.File)
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Base(name) == "node_modules" {
			return fs.SkipDir
		}
		if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			files[filepath.ToSlash(name)], err = parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// ownImports returns the folders of this module that a file imports. The root is ".".
func ownImports(file *ast.File) (folders []string) {
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if folder, ours := strings.CutPrefix(imported, module); ours {
			folders = append(folders, path.Clean("."+folder))
		}
	}
	return folders
}

// layer returns the unit of the design that a folder belongs to.
func layer(folder string) string {
	parts := strings.Split(folder, "/")
	if (parts[0] == "puzzles" || parts[0] == "internal") && len(parts) > 1 || folder == "puzzlekit/conformance" {
		return parts[0] + "/" + parts[1]
	}
	return parts[0]
}

func TestImportsGoDownward(t *testing.T) {
	leaves := []string{"internal/budget", "internal/cdcl", "internal/clique"} // which any package may import
	below := []string{"sat", "encode", "decode", "puzzlekit", "play"}
	core := slices.Concat(below, []string{"."})
	allowed := map[string][]string{
		"internal/budget": {}, "internal/cdcl": {}, "internal/clique": {},
		"internal/longline": {"sat"},
		"sat":               {"internal/longline"}, "encode": {"sat"}, "decode": {"sat", "internal/longline"}, "puzzlekit": {},
		"play":            {"sat", "encode", "decode", "puzzlekit"},
		"internal/driver": below,
		"internal/judge":  {"internal/driver", "puzzlekit"},
		".":               append([]string{"internal/driver", "internal/judge"}, below...),
		"web":             append([]string{"internal/publish"}, core...),
		"internal/batch":  append([]string{"internal/driver"}, core...),
		"cli":             append([]string{"formula", "internal/batch", "internal/driver", "internal/measure", "internal/publish"}, core...),
	}
	for name, file := range sources(t) {
		from := layer(path.Dir(name))
		may, listed := allowed[from]
		switch {
		case from == "puzzles" || from == "puzzles/grids" || from == "benchmarks" || from == "cmd" || path.Dir(name) == "web/wasm":
			continue
		case strings.HasPrefix(from, "puzzles/"):
			may = append([]string{"puzzles/internal", "internal/batch", "grid"}, core...)
		case !listed:
			may = core
		}
		for _, folder := range ownImports(file) {
			if to := layer(folder); to != from && !slices.Contains(may, to) && !slices.Contains(leaves, to) {
				t.Errorf("%s imports %s", name, folder)
			}
		}
	}
}

func TestTheRootStaysSmall(t *testing.T) {
	files := slices.DeleteFunc(slices.Sorted(maps.Keys(sources(t))), func(name string) bool { return path.Dir(name) != "." })
	if len(files) > 8 {
		t.Errorf("a newcomer reads the root first, and it has grown to %v", files)
	}
}

const genres = "puzzles/pencil"

func folderOf(kind cluesat.Kind) string {
	if kind.About().Family != "" {
		return genres
	}
	return "puzzles/" + kind.About().Name
}

func TestOnlyItsFolderNamesAPuzzle(t *testing.T) {
	for name, file := range sources(t) {
		for _, kind := range puzzles.All() {
			puzzle := kind.About().Name
			// The genres spell puzz.link's names, one of which is battleship.
			if from := layer(path.Dir(name)); from == folderOf(kind) || from == genres || from == "benchmarks" {
				continue
			}
			if puzzle == "knight" && strings.HasPrefix(name, "puzzles/sudoku/") { // it is a variant's rule too
				continue
			}
			ast.Inspect(file, func(n ast.Node) bool {
				if literal, ok := n.(*ast.BasicLit); ok && literal.Value == strconv.Quote(puzzle) {
					t.Errorf("%s names %s", name, puzzle)
				}
				return true
			})
		}
	}
}

// sideOf says whether a place is in a puzzle's "model" files, its "native" ones, or neither.
func sideOf(pos token.Pos) string {
	for _, side := range []string{"model", "native"} {
		if strings.HasPrefix(filepath.Base(positions.Position(pos).Filename), side) {
			return side
		}
	}
	return ""
}

// If the two shared logic, neither would be a check on the other.
func TestModelAndNativeSolverShareNothing(t *testing.T) {
	files := sources(t)
	for _, kind := range puzzles.All() {
		folder := folderOf(kind)
		if folder == genres {
			continue // there each constraint holds both sides
		}
		var own []*ast.File
		imports := make(map[string][]string)
		for name, file := range files {
			if path.Dir(name) == folder {
				own = append(own, file)
				imports[sideOf(file.Pos())] = append(imports[sideOf(file.Pos())], ownImports(file)...)
			}
		}
		for _, imported := range imports["native"] {
			if imported == "encode" || strings.HasPrefix(imported, "puzzles/") && slices.Contains(imports["model"], imported) {
				t.Errorf("%s: the native solver imports %s", folder, imported)
			}
		}

		// Imports stay unresolved, which does not hinder finding the package's own names.
		info := types.Info{Uses: make(map[*ast.Ident]types.Object)}
		_, _ = (&types.Config{Error: func(error) {}}).Check(folder, positions, own, &info)
		sides := make(map[string]bool)
		for use, object := range info.Uses {
			user, owner := sideOf(use.Pos()), sideOf(object.Pos())
			if sides[owner] = true; user != "" && owner != "" && user != owner {
				t.Errorf("%v uses %s from the %s files", positions.Position(use.Pos()), use.Name, owner)
			}
		}
		if !sides["model"] || !sides["native"] {
			t.Errorf("%s lacks a model or a native solver", folder)
		}
	}
}
