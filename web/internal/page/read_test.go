package page

import (
	"errors"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

func TestTextThatNoGenreReadsIsOfferedOnceToEach(t *testing.T) {
	tries := make(map[string]int)
	refusing := func(name string) cluesat.Kind {
		return &cluesat.Dispatcher{
			Info: cluesat.Info{Name: name}, Can: cluesat.Abilities{Play: true},
			Parse: func(*puzzlekit.Scanner) (cluesat.Instance, error) {
				tries[name]++
				return cluesat.Instance{}, errors.New("refused")
			},
		}
	}
	desk := NewDesk([]cluesat.Kind{refusing("chosen"), refusing("other")})
	if err := desk.open("chosen", "text"); err == nil || tries["chosen"] != 1 || tries["other"] != 1 {
		t.Errorf("got %v after the tries %v", err, tries)
	}
}
