package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/sat/sattest"
)

const root = "../.."

// blocks returns the code blocks in one language on a page.
func blocks(t *testing.T, path, language string) (found []string) {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllSubmatch(page, -1) {
		found = append(found, string(match[1]))
	}
	return found
}

var outsideProgram = regexp.MustCompile(`\b(cadical|minisat|clasp|parallel|bc)\b`)

// replay runs each "$ command" of a console block, and compares what it prints
// with the lines that follow, where "..." stands for anything.
func replay(t *testing.T, dir, block string) {
	t.Helper()
	for _, exchange := range strings.Split("\n"+block, "\n$ ")[1:] {
		line, want, _ := strings.Cut(exchange, "\n")
		for _, program := range append(outsideProgram.FindAllString(line, -1), "bash") {
			sattest.Require(t, program)
		}
		shell := exec.CommandContext(t.Context(), "bash", "-c", line)
		shell.Dir, shell.Env = dir, append(os.Environ(), quickRaceExit)
		output, err := shell.CombinedOutput()
		pattern := strings.ReplaceAll(regexp.QuoteMeta(trimLines(want)), `\.\.\.`, ".*")
		matches := regexp.MustCompile("(?s)^" + pattern + "$").MatchString(trimLines(string(output)))
		if !matches || err != nil && strings.TrimSpace(want) == "..." {
			t.Errorf("$ %s\nprints (%v)\n%s\nand not\n%s", line, err, output, want)
		}
	}
}

func trimLines(text string) string {
	return strings.TrimRight(regexp.MustCompile(`(?m) +$`).ReplaceAllString(text, ""), "\n")
}

func TestManualExamples(t *testing.T) {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	for _, page := range append(pages, root+"/README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if err := os.CopyFS(dir+"/testdata", os.DirFS(root+"/testdata")); err != nil {
				t.Fatal(err)
			}
			if files := goFiles(t, page); len(files) > 0 {
				buildModule(t, dir, moduleName(t, page), files)
			}
			for _, block := range blocks(t, page, "console") {
				t.Run("", func(t *testing.T) { replay(t, dir, block) })
			}
		})
	}
}

// goFiles returns the Go blocks of a page that open with a comment naming their file.
func goFiles(t *testing.T, page string) map[string]string {
	t.Helper()
	files := make(map[string]string)
	for _, block := range blocks(t, page, "go") {
		if name, _, _ := strings.Cut(strings.TrimPrefix(block, "// "), "\n"); strings.HasSuffix(name, ".go") {
			files[name] = block
		}
	}
	return files
}

// moduleName returns the name that a page gives to go mod init, or else a stand-in.
func moduleName(t *testing.T, page string) string {
	t.Helper()
	for _, block := range blocks(t, page, "sh") {
		if rest, found := strings.CutPrefix(block, "go mod init "); found {
			return strings.Fields(rest)[0]
		}
	}
	return "example.com/example"
}

// buildModule tests and builds the files as a module of their own.
func buildModule(t *testing.T, dir, name string, files map[string]string) {
	t.Helper()
	if testing.Short() {
		t.Skip("builds a program")
	}
	for file, code := range files {
		if err := os.WriteFile(filepath.Join(dir, file), []byte(code), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	module, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"mod", "init", name}, {"work", "init", ".", module}, {"test"}, {"build"}} {
		tool := exec.CommandContext(t.Context(), "go", args...)
		tool.Dir = dir
		if output, err := tool.CombinedOutput(); err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, output)
		}
	}
}
