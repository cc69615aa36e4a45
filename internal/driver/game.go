package driver

import (
	"context"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// Game finds up to two answers on the job's engine, and readies the model for a
// player's questions, which are gophersat's to answer.
func (j *Job) Game(ctx context.Context) (*play.Game, error) {
	switch {
	case j.Play == nil:
		return nil, Usagef("%s is not played on a grid", j.Name)
	case !j.Share.Whole():
		return nil, Usagef("a share of the answers cannot be played")
	}
	g := &play.Game{
		Board:   j.Play(),
		Backend: encode.Backend(gophersat.Backend{}, j.encodings()),
		Accept:  func(values decode.Values) error { return j.on(Gophersat).verify(j.Read(values)) },
		Build: func(ctx context.Context, s encode.Settings, finish func(*encode.Builder)) (encode.Built, error) {
			longer := *j
			longer.Problem = new(*j.Problem)
			longer.Model = func(b *encode.Builder) { j.Model(b); finish(b) }
			return longer.build(ctx, s, Share{})
		},
	}
	answers, err := j.upToTwo(ctx)
	for _, a := range answers {
		g.Answers = append(g.Answers, g.Solved(a))
	}
	if answers != nil {
		g.Solution = j.Format(answers[0])
	}
	return g, err
}
