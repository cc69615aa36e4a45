package encode

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Answer adds integers to the list called name in the model's answer. Two
// models are the same answer when all the named values agree.
func (b *Builder) Answer(name string, values ...Int) {
	output := b.output(name)
	b.named, output.Values = slices.Grow(b.named, len(values)), slices.Grow(output.Values, len(values))
	for _, x := range values {
		b.named = append(b.named, namedInt{name, len(output.Values), x})
		output.Values = append(output.Values, sat.Sum{})
	}
}

// showNamed waits for the end of the model, so that naming an integer has no say
// in its representation.
func (b *Builder) showNamed() {
	for _, x := range b.named {
		value := x.Sum()
		b.output(x.name).Values[x.index] = value
		b.show(value)
	}
}

// AnswerBools is Answer for literals, which read back as 1 and 0.
func (b *Builder) AnswerBools(name string, lits ...sat.Lit) {
	output := b.output(name)
	if most := b.settings.MaxValues; most > 0 && len(output.Values)+len(lits) > most {
		b.Failf("%w: the answer has more than %d values", sat.ErrMemory, most)
	}
	output.Values = slices.Grow(output.Values, len(lits))
	terms := sat.Tally(lits...).Terms
	for i := range terms {
		output.Values = append(output.Values, sat.Sum{Terms: terms[i : i+1 : i+1]})
	}
	b.show(sat.Sum{Terms: terms})
}

// Witness is AnswerBools for literals that go with an answer, but do not tell one
// answer from another.
func (b *Builder) Witness(name string, lits ...sat.Lit) {
	shown := len(b.f.Show)
	b.AnswerBools(name, lits...)
	b.f.Show = b.f.Show[:shown]
}

type namedInt struct {
	name  string
	index int
	Int
}

// Named returns an integer of the list called name in the answer.
func (b *Builder) Named(name string, index int) Int {
	likeliest := min(max(index, 0), len(b.named)) // where it is in a model with one list
	for _, part := range [][]namedInt{b.named[likeliest:], b.named[:likeliest]} {
		if i := slices.IndexFunc(part, func(x namedInt) bool { return x.name == name && x.index == index }); i >= 0 {
			return part[i].Int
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

func (b *Builder) show(value sat.Sum) {
	for _, t := range value.Terms {
		if !t.Lit.IsConst() {
			b.f.Show = append(b.f.Show, sat.Lit(t.Lit.Var()))
		}
	}
}
