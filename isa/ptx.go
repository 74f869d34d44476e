package isa

import "strconv"

// A Lowering is what ptxas made of one PTX instruction, in a kernel that only loads its inputs and stores its results.
type Lowering struct {
	Family string // such as "integer" or "tcgen05"
	PTX    string // such as "add.s32 %r0, %r1, %r2"
	Target string // the first of sm_N, sm_Nf and sm_Na that took it
	Code   []Placed
}

// A Placed is a word at an address.
type Placed struct {
	Addr uint64
	Word Word
}

func (w *writer) lowering(l Lowering) {
	w.printf("\nptx %s %s %s\n", l.Target, strconv.Quote(l.Family), strconv.Quote(l.PTX))
	for _, p := range l.Code {
		w.printf(" becomes %#x %#x %#x\n", p.Addr, p.Word.Hi, p.Word.Lo)
	}
}

func (r *reader) lowering(in *scanner) {
	r.spec.PTX = append(r.spec.PTX, Lowering{Target: in.word(), Family: in.quoted(), PTX: in.quoted()})
}

func (r *reader) becomes(in *scanner) {
	if len(r.spec.PTX) == 0 {
		in.fail(`"becomes" stands before the first "ptx"`)
		return
	}
	l, p := &r.spec.PTX[len(r.spec.PTX)-1], Placed{}
	p.Addr, p.Word.Hi, p.Word.Lo = in.number(in.word(), 64), in.number(in.word(), 64), in.number(in.word(), 64)
	l.Code = append(l.Code, p)
}
