package cluesat_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzles"
)

const module = "github.com/cluesat/cluesat"

// sources returns the module's Go files, less its tests, by slash-separated path.
func sources(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := make(map[string]*ast.File)
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			files[filepath.ToSlash(name)], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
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
	if parts[0] == "puzzles" && len(parts) > 1 || folder == "puzzlekit/conformance" {
		return parts[0] + "/" + parts[1]
	}
	return parts[0]
}

func TestImportsGoDownward(t *testing.T) {
	core := []string{"sat", "encode", "decode", "puzzlekit", "."}
	allowed := map[string][]string{
		"sat": {}, "encode": {"sat"}, "decode": {"sat"}, "puzzlekit": {},
		"cli": append([]string{"formula", "bench"}, core...),
	}
	for name, file := range sources(t) {
		from := layer(path.Dir(name))
		may, listed := allowed[from]
		switch {
		case from == "puzzles" || from == "benchmarks" || from == "cmd":
			continue
		case strings.HasPrefix(from, "puzzles/"):
			may = append([]string{"puzzles/internal"}, core...)
		case !listed:
			may = core
		}
		for _, folder := range ownImports(file) {
			if to := layer(folder); to != from && !slices.Contains(may, to) {
				t.Errorf("%s imports %s", name, folder)
			}
		}
	}
}

func TestOnlyItsFolderNamesAPuzzle(t *testing.T) {
	for name, file := range sources(t) {
		for _, kind := range puzzles.All() {
			puzzle := kind.About().Name
			if from := layer(path.Dir(name)); from == "puzzles/"+puzzle || from == "benchmarks" {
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

// A side is the files of a puzzle's model, or of its native solver.
type side struct{ declares, uses, imports map[string]bool }

func readSide(files map[string]*ast.File, prefix string) side {
	s := side{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for name, file := range files {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		for _, folder := range ownImports(file) {
			s.imports[folder] = true
		}
		locals := make(map[string]bool)
		for _, id := range declared(file) {
			s.declares[id.Name] = true
		}
		var visit func(ast.Node) bool
		visit = func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.SelectorExpr:
				ast.Inspect(n.X, visit)
				return false
			case *ast.FuncDecl:
				locals[n.Name.Name] = locals[n.Name.Name] || n.Recv != nil
			case *ast.Field:
				for _, id := range n.Names {
					locals[id.Name] = true
				}
			case *ast.ValueSpec:
				for _, id := range n.Names {
					locals[id.Name] = true
				}
			case *ast.AssignStmt:
				markLocal(locals, n.Tok, n.Lhs...)
			case *ast.RangeStmt:
				markLocal(locals, n.Tok, n.Key, n.Value)
			case *ast.Ident:
				s.uses[n.Name] = s.uses[n.Name] || !locals[n.Name]
			}
			return true
		}
		ast.Inspect(file, visit)
	}
	return s
}

func markLocal(locals map[string]bool, assignment token.Token, targets ...ast.Expr) {
	for _, target := range targets {
		if id, ok := target.(*ast.Ident); ok && assignment == token.DEFINE {
			locals[id.Name] = true
		}
	}
}

// declared returns the names that a file adds to its package.
func declared(file *ast.File) (names []*ast.Ident) {
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Recv == nil {
				names = append(names, n.Name)
			}
		case *ast.TypeSpec:
			names = append(names, n.Name)
		case *ast.ValueSpec:
			names = append(names, n.Names...)
		default:
			return true
		}
		return false
	})
	return names
}

// If the two shared logic, neither would be a check on the other.
func TestModelAndNativeSolverShareNothing(t *testing.T) {
	files := sources(t)
	for _, kind := range puzzles.All() {
		folder := "puzzles/" + kind.About().Name
		model, native := readSide(files, folder+"/model"), readSide(files, folder+"/native")
		if len(model.declares) == 0 || len(native.declares) == 0 {
			t.Errorf("%s lacks a model or a native solver", folder)
		}
		for _, pair := range [][2]side{{model, native}, {native, model}} {
			for name := range pair[0].declares {
				if pair[1].uses[name] {
					t.Errorf("%s: both sides use %s", folder, name)
				}
			}
		}
		for _, imported := range slices.Sorted(maps.Keys(model.imports)) {
			if strings.HasPrefix(imported, "puzzles/") && native.imports[imported] {
				t.Errorf("%s: both sides import %s", folder, imported)
			}
		}
		if native.imports["encode"] || native.imports["sat/gophersat"] {
			t.Errorf("%s: the native solver uses the SAT route", folder)
		}
	}
}
