package main

import "slices"

// An instruction computes a value from its inputs. These are the value's
// arguments, unless bitwise steps that lead to it were fused into it.
type instruction struct {
	*value
	inputs []*value
}

// instructions lists the program's steps. With ternary logic, a tree of
// bitwise steps over three inputs becomes a single instruction.
func (p *program) instructions(ternary bool) []instruction {
	uses := map[*value]int{}
	for _, v := range p.steps {
		for _, arg := range v.args {
			uses[arg]++
		}
	}
	inputs := map[*value][]*value{}
	fused := map[*value]bool{}
	for _, v := range p.steps {
		inputs[v] = v.args
		if !ternary || !v.isBitwise() {
			continue
		}
		for _, arg := range v.args {
			if !arg.isBitwise() || uses[arg] > 1 {
				continue
			}
			if wider := substitute(inputs[v], arg, inputs[arg]); len(wider) <= 3 {
				inputs[v], fused[arg] = wider, true
			}
		}
	}
	var list []instruction
	for _, v := range p.steps {
		if !fused[v] {
			list = append(list, instruction{v, inputs[v]})
		}
	}
	return list
}

// substitute returns the set of inputs with one of them replaced by its parts.
func substitute(inputs []*value, whole *value, parts []*value) []*value {
	var set []*value
	for _, v := range slices.Concat(inputs, parts) {
		if v != whole && !slices.Contains(set, v) {
			set = append(set, v)
		}
	}
	return set
}

// truthTable is VPTERNLOG's immediate for v as a function of three inputs.
func truthTable(v *value, inputs []*value) uint8 {
	if i := slices.Index(inputs, v); i >= 0 {
		return [3]uint8{0xf0, 0xcc, 0xaa}[i]
	}
	a, b := truthTable(v.args[0], inputs), truthTable(v.args[1], inputs)
	return map[operation]uint8{opAnd: a & b, opAndNot: a &^ b, opOr: a | b, opXor: a ^ b}[v.op]
}
