package sattest

import (
	"os"
	"os/exec"
	"testing"
)

// Require skips the test unless program is installed. Where CI is "true" it fails
// the test instead, except for kissat, which Debian does not have.
func Require(t testing.TB, program string) {
	t.Helper()
	_, err := exec.LookPath(program)
	switch {
	case err == nil:
	case os.Getenv("CI") == "true" && program != "kissat":
		t.Fatal(err)
	default:
		t.Skip(err)
	}
}
