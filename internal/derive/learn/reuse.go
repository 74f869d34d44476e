package learn

import (
	"cmp"

	"github.com/sassatlas/sassatlas/isa"
)

// reuseBits returns the bits that can make an operand print .reuse. On sm_70 nvdisasm takes either of two for many.
func reuseBits(o *isa.Operand) isa.Word {
	var bits isa.Word
	for i := range o.Slots {
		bits = bits.Or(o.Slots[i].Mask())
	}
	return bits.And(isa.Reuse.Mask())
}

// chooseReuse sets [isa.Compiled.Reuse] for the corpus's forms. Where an operand has a choice of bits, it takes the one
// that compiled words have most often. With no such word, it takes the operand's only bit on the nearest architecture.
func (c *corpus) chooseReuse(all []*isa.Spec) {
	spec := c.arch.Spec()
	nearest := nearestFirst(spec, all)
	for _, f := range spec.Forms {
		for n := range f.Operands {
			if choices := reuseBits(&f.Operands[n]); choices.Count() > 1 {
				chosen := cmp.Or(c.forms[f].commonestReuse(choices), reuseElsewhere(f, n, nearest))
				f.Compiled.Reuse = f.Compiled.Reuse.Or(chosen.And(choices))
			}
		}
	}
}

// commonestReuse returns the one of some reuse bits that the most words have, or zero if none has any.
func (t *tally) commonestReuse(choices isa.Word) (best isa.Word) {
	var most uint64
	for n := range choices.Ones() {
		if count := t.reuses[n-int(isa.Reuse.Start)]; count > most {
			best, most = isa.Bit(n), count
		}
	}
	return best
}

// lowOpcodeBits leave out bit 91, which sm_70 ignores.
const lowOpcodeBits = 1<<12 - 1

// reuseElsewhere returns the bit of an operand in the first like form that leaves no choice, or zero.
func reuseElsewhere(f *isa.Form, operand int, others []*isa.Spec) isa.Word {
	for _, spec := range others {
		for _, g := range spec.Forms {
			if g.Mnemonic != f.Mnemonic || (g.Opcode()^f.Opcode())&lowOpcodeBits != 0 || g.Signature() != f.Signature() {
				continue
			}
			if bits := reuseBits(&g.Operands[operand]); bits.Count() == 1 {
				return bits
			}
		}
	}
	return isa.Word{}
}
