package conformance

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// someEncodings picks two encodings at random, or one if those two conflict.
func (c *testCase) someEncodings() encode.Encodings {
	choices := encode.Choices()
	pick := func() encode.Encodings {
		e, err := encode.ParseEncodings(choices[c.rand.IntN(len(choices))].Name)
		c.must("naming an encoding", err)
		return e
	}
	return pick().Or(pick())
}

func (c *testCase) checkEngines() {
	for _, o := range []cluesat.Options{
		{Engine: cluesat.Gophersat},
		{Engine: cluesat.Gophersat, Encodings: c.someEncodings()},
	} {
		c.expectList(describe(o), c.list(o), c.want)
	}
	c.expectCount(cluesat.Options{Engine: cluesat.Gophersat}, len(c.want))
	c.expectCount(cluesat.Options{Engine: c.reference, Jobs: 1 + c.rand.IntN(3)}, len(c.want))
	c.expectSome(cluesat.Options{Engine: cluesat.Auto, Limit: 1 + c.rand.IntN(3)})
	c.expectSome(cluesat.Options{Engine: c.reference, Limit: 1 + c.rand.IntN(3)})
	if cause := c.Cause(); cause != "" && len(c.want) > 0 {
		c.failf("there are answers, although %s", cause)
	}
}

// expectSome checks a list that its limit may cut short.
func (c *testCase) expectSome(o cluesat.Options) {
	got := c.list(o)
	if len(slices.Compact(got)) != min(o.Limit, len(c.want)) {
		c.failf("%s lists %d of %d answers under the limit %d", describe(o), len(got), len(c.want), o.Limit)
	}
	for _, text := range got {
		if _, found := slices.BinarySearch(c.want, text); !found {
			c.failf("%s lists an answer that %s does not:\n%s", describe(o), c.reference, text)
		}
	}
}

func (c *testCase) checkOutside(solver cluesat.Engine) {
	const shortList = 3 // each answer costs a process
	if solver == "" || c.kind.About().Layout.Sorted && len(c.want) > 10*shortList {
		return
	}
	o := cluesat.Options{Engine: solver, Encodings: c.someEncodings(), Limit: 1}
	if len(c.want) <= shortList {
		o.Limit = shortList + 1
	}
	c.expectSome(o)
}

// checkShares lists each share on one route, and counts it on both.
func (c *testCase) checkShares() {
	var all []string
	engines := []cluesat.Engine{c.reference, cluesat.Gophersat}
	parts := 2 + c.rand.IntN(2)
	for part := 1; part <= parts; part++ {
		share := cluesat.Share{Part: part, Parts: parts}
		got := c.list(cluesat.Options{Engine: engines[part%2], Share: share})
		for _, engine := range engines {
			c.expectCount(cluesat.Options{Engine: engine, Share: share}, len(got))
		}
		all = append(all, got...)
	}
	slices.Sort(all)
	c.expectList("the shares together", all, c.want)
}

// checkExport lists the models of an exported file, using only what the file says.
func (c *testCase) checkExport() {
	format := []decode.Format{decode.DIMACS, decode.OPB, decode.WCNF}[c.seed%3]
	export, err := c.Export(c.Context(), cluesat.Options{}, format)
	c.must("exporting", err)
	var file bytes.Buffer
	c.must("writing the export", export.Write(&file, format))
	export, err = decode.ReadExport(&file)
	c.must("reading the export", err)
	in, err := c.kind.Instance(export.Instance)
	c.must("reading the exported instance", err)

	f, backend := export.Formula, encode.Backend(gophersat.Backend{}, encode.Encodings{})
	if len(f.Objectives) > 0 {
		best, err := sat.Minimize(c.Context(), backend, f)
		c.must("minimising the export", err)
		if best != nil {
			f.FixObjectives(best)
		}
	}
	var got []string
	for m, err := range sat.Models(c.Context(), backend, f) {
		c.must("solving the export", err)
		a, err := in.Decode(decode.Model(f.Outputs, m))
		c.must("decoding", err)
		got = append(got, a.Text)
		if len(got) > len(c.want) {
			break
		}
	}
	slices.Sort(got)
	c.expectList("the exported formula", got, c.want)
}

func (c *testCase) checkSpelling() {
	for _, text := range []string{c.String(), "\ufeff# a title\r\n\r\n" + strings.ReplaceAll(c.String(), "\n", " \r\n") + "\r\n\r\n"} {
		again, err := c.kind.Instance(text)
		c.must("parsing the instance as spelled", err)
		if again.String() != c.String() {
			c.failf("%q is read as %q", text, again)
		}
	}
}
