package puzzlekit

import (
	"slices"
	"strings"
	"unicode/utf8"
)

var plainSigns = strings.NewReplacer(
	"\u00a0", " ", "\u2002", " ", "\u2003", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\u200b", "", "\u200e", "", "\u00ad", "", "\ufeff", "", "\x1a", "", "\f", " ",
	"−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-", "≤", "<=", "≥", ">=", "≠", "<>", "×", "x", "…", "...",
	"‘", "'", "’", "'", "“", `"`, "”", `"`,
	"０", "0", "１", "1", "２", "2", "３", "3", "４", "4", "５", "5", "６", "6", "７", "7", "８", "8", "９", "9", "．", ".", "，", ",",
)

// plain puts ASCII for what word processors substitute.
func plain(typed string) string {
	if language, fenced := strings.CutPrefix(typed, "```"); fenced && slices.Contains([]string{"", "text", "txt", "csv", "tsv", "json", "xml"}, language) {
		return "" // Markdown's frame around a pasted puzzle
	}
	for i := range len(typed) {
		if c := typed[i]; c >= utf8.RuneSelf || c < ' ' && c != '\t' {
			return plainSigns.Replace(typed)
		}
	}
	return typed
}
