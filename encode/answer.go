package encode

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Answer adds integers to the list called name in the model's answer. Two
// models are the same answer when all the named values agree.
func (b *Builder) Answer(name string, values ...Int) {
	output := b.output(name)
	for _, x := range values {
		b.named = append(b.named, namedInt{name, len(output.Values), x})
		b.show(output, x.Sum())
	}
}

// AnswerBools is Answer for literals, which read back as 1 and 0.
func (b *Builder) AnswerBools(name string, lits ...sat.Lit) {
	output := b.output(name)
	terms := sat.Tally(lits...).Terms
	for i := range terms {
		b.show(output, sat.Sum{Terms: terms[i : i+1 : i+1]})
	}
}

// Witness is AnswerBools for literals that go with an answer, but do not tell one
// answer from another.
func (b *Builder) Witness(name string, lits ...sat.Lit) {
	shown := len(b.f.Show)
	b.AnswerBools(name, lits...)
	b.f.Show = b.f.Show[:shown]
}

// Minimize adds an objective, which ranks below those added before it.
func (b *Builder) Minimize(cost sat.Sum) {
	b.f.Objectives = append(b.f.Objectives, cost)
}

type namedInt struct {
	name  string
	index int
	Int
}

// Named returns an integer of the list called name in the answer.
func (b *Builder) Named(name string, index int) Int {
	for _, x := range b.named {
		if x.name == name && x.index == index {
			return x.Int
		}
	}
	values := b.output(name).Values
	if index < 0 || index >= len(values) {
		b.Failf("the answer has no %s[%d]", name, index)
	}
	return Bit(values[index].Terms[0].Lit)
}

func (b *Builder) output(name string) *sat.Output {
	i := slices.IndexFunc(b.f.Outputs, func(o sat.Output) bool { return o.Name == name })
	if i >= 0 {
		return &b.f.Outputs[i]
	}
	if name == "" || slices.ContainsFunc([]rune(name), func(r rune) bool { return r <= ' ' || r > '~' }) {
		b.Failf("the name %q is not one word of ASCII", name)
	}
	if b.f.Show == nil {
		b.f.Show = []sat.Lit{}
	}
	b.f.Outputs = append(b.f.Outputs, sat.Output{Name: name})
	return &b.f.Outputs[len(b.f.Outputs)-1]
}

func (b *Builder) show(output *sat.Output, value sat.Sum) {
	output.Values = append(output.Values, value)
	for _, t := range value.Terms {
		if !t.Lit.IsConst() {
			b.f.Show = append(b.f.Show, sat.Lit(t.Lit.Var()))
		}
	}
}
