package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
)

// A fileType says what a file with one of some extensions should hold.
type fileType struct {
	format     string // as --format names it, or "" if no command writes it
	extensions string
	picture    bool
	binary     bool
	exact      bool // whether it would be misread if it held other text
}

// fileTypes leaves out extensions that promise nothing, such as .txt and .out.
// Those get a command's first format. A puzzle adds its own in Extras.Files.
var fileTypes = [...]fileType{
	{format: "json", extensions: ".json .jsonl .ndjson"},
	{format: "csv", extensions: ".csv"},
	{format: "line", extensions: ".sdm"},
	{format: "md", extensions: ".md"},
	{format: "dimacs", extensions: ".cnf .dimacs"},
	{format: "opb", extensions: ".opb"},
	{format: "wcnf", extensions: ".wcnf"},
	{format: "svg", extensions: ".svg", picture: true},
	{format: "png", extensions: ".png", picture: true, binary: true},
	{format: "pdf", extensions: ".pdf", picture: true, binary: true},
	{extensions: ".jpg .jpeg .gif .bmp .tif .tiff .webp .ps .eps .doc .docx .xls .xlsx .ods .odt .zip .zst .7z", binary: true},
	{extensions: ".htm .html .xml .tex .rtf .tsv .yaml .yml .lp .mps .smt2 .opensudoku .nonpack"},
}

func findFileType(matches func(fileType) bool) (fileType, bool) {
	if i := slices.IndexFunc(fileTypes[:], matches); i >= 0 {
		return fileTypes[i], true
	}
	return fileType{}, false
}

func (s *invocation) fileType() fileType {
	t, _ := findFileType(func(t fileType) bool { return t.format == s.format && s.format != "" })
	return t
}

func (s *invocation) wantsPicture() bool { return s.fileType().picture }

func (s *invocation) holdsOnePuzzle() bool {
	return s.wantsPicture() && s.format != "pdf" || s.wantsOwnFormat()
}

// extensionOf returns a path's extension in lower case, less that of a compression.
func extensionOf(path string) string {
	if _, packed := compressionOf(path); packed {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	return strings.ToLower(filepath.Ext(path))
}

// ownFormats are the puzzle's own file forms, each named by its extension, for a
// command that writes puzzles.
func (s *invocation) ownFormats() (names []string) {
	if s.command.writesPuzzles {
		for _, extension := range s.kind.Abilities().Extensions {
			if !slices.Contains(s.command.formats, extension[1:]) {
				names = append(names, extension[1:])
			}
		}
	}
	return names
}

func (s *invocation) wantsOwnFormat() bool { return slices.Contains(s.ownFormats(), s.format) }

// typeOf returns what a file with that extension should hold, if that is known.
func (s *invocation) typeOf(extension string) (fileType, bool) {
	own := fileType{format: strings.TrimPrefix(extension, "."), exact: true}
	if slices.Contains(s.ownFormats(), own.format) {
		return own, true
	}
	if t, ok := findFileType(func(t fileType) bool { return slices.Contains(strings.Fields(t.extensions), extension) }); ok {
		return t, true
	}
	isOwn := func(kind cluesat.Kind) bool { return slices.Contains(kind.Abilities().Extensions, extension) }
	return fileType{}, extension != "" && slices.ContainsFunc(s.Puzzles, isOwn)
}

// chooseFormat goes by --format, or else by the extension of the output. It never
// writes one format under the name of another, unless --format asks for text in a text file.
func (s *invocation) chooseFormat() (string, error) {
	offered := slices.Concat(s.command.formats, s.ownFormats())
	extension := extensionOf(s.outputPath)
	named, known := s.typeOf(extension)
	switch {
	case s.format != "" && !slices.Contains(offered, s.format):
		return "", unknown(s.command.name+" format", s.format, offered)
	case s.format != "" && (named.exact || named.binary || named.picture) && named.format != s.format:
		return "", cluesat.Usagef("--format %s does not go in a %s file", s.format, extension)
	case s.format != "":
		return s.format, nil
	case slices.Contains(offered, named.format):
		return named.format, nil
	case known && (named.format != "csv" || s.command.name != "count"): // a number to a line is CSV already
		return "", cluesat.Usagef("%s writes no %s file; end the name in .txt%s", s.command.name, extension, listFormats(offered))
	case len(offered) == 0:
		return "", nil
	default:
		return offered[0], nil
	}
}

func listFormats(offered []string) string {
	if len(offered) == 0 {
		return ""
	}
	return ", or choose from the formats " + strings.Join(offered, ", ")
}

// vetFormat returns an error if the puzzle cannot be shown in the chosen format.
func (s *invocation) vetFormat() error {
	can := s.kind.Abilities()
	if s.format == "line" && !can.Line || s.format == "link" && !can.Play || s.wantsPicture() && !can.Draw {
		return cluesat.Usagef("%s has no %s format", s.kind.About().Name, s.format)
	}
	return s.vetTerminal()
}

func (s *invocation) vetTerminal() error {
	if s.fileType().binary && s.outputPath == "" && isTerminal(s.stdout) {
		return cluesat.Usagef("a %s cannot go to the terminal; give -o FILE", strings.ToUpper(s.format))
	}
	return nil
}
