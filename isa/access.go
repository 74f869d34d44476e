package isa

import (
	"slices"
	"strconv"
	"strings"
)

// An Access says which registers a form reads and writes, as nvdisasm's life ranges show them.
// It covers the files R, UR, P and UP. The guard, which is always read, is not listed.
type Access struct {
	Registers []RegisterAccess // in the order of the text, then those that the text hides
	Gaps      *Lookup          // gives a [Gap] for each word; nil if no word has one
}

// A RegisterAccess is what a form does with the register that one field names.
type RegisterAccess struct {
	Register Slot    // of kind Register; its bits may be ones that the text ignores
	Uses     *Lookup // gives a [Use] as text, or "?" where none was measured
}

// A Use says what happens to a run of consecutive registers. The zero value touches none.
type Use struct {
	Read, Written int // how many registers
	Offset        int // how far above the named register the run starts; nearly always 0
	Align         int // compiled code always names a multiple of this; 0 if it shows no such rule
}

// A Gap says why the registers listed for an instruction may not be all that it touches.
type Gap string

// The gaps.
const (
	NoGap      Gap = ""
	Unmeasured Gap = "unmeasured" // nvdisasm gave no life ranges, or none that a table explains
	Implicit   Gap = "implicit"   // life ranges mark registers that no field names, as for a call
	WholeFile  Gap = "file"       // an operand is a whole predicate file, PR or UPR, which life ranges leave out
)

// Phrase says what the gap means, in a clause.
func (g Gap) Phrase() string {
	switch g {
	case Unmeasured:
		return "its reads and writes were not measured"
	case Implicit:
		return "it also touches registers that it does not name"
	case WholeFile:
		return "which of the predicates in PR or UPR it touches was not measured"
	}
	return ""
}

// GapAt returns the gap of a word of the form. The Access may be nil.
func (a *Access) GapAt(w Word) Gap {
	switch {
	case a == nil:
		return Unmeasured
	case a.Gaps == nil:
		return NoGap
	case a.Gaps.At(w).Status != Valid:
		return Unmeasured
	}
	return Gap(a.Gaps.At(w).Text)
}

// Of returns what is known of the register in one of the form's slots, or nil. The Access may be nil.
func (a *Access) Of(s *Slot) *RegisterAccess {
	if a == nil {
		return nil
	}
	for i := range a.Registers {
		r := &a.Registers[i].Register
		if s.Kind == Register && s.Text == r.Text && s.Bias == r.Bias && slices.Equal(s.Bits, r.Bits) ||
			s.Kind == Choice && slices.Equal(s.Lookup.Bits, r.Bits) {
			return &a.Registers[i]
		}
	}
	return nil
}

// OperandOf returns the index of the first operand that names one of the registers in f.Access, or -1 if the text hides it.
func (f *Form) OperandOf(r *RegisterAccess) int {
	for n, o := range f.Operands {
		for k := range o.Slots {
			if f.Access.Of(&o.Slots[k]) == r {
				return n
			}
		}
	}
	return -1
}

// At returns the use in a word of the form, and whether it is known. RZ, URZ, PT and UPT have no use.
func (r *RegisterAccess) At(w Word) (Use, bool) {
	if r.Register.IsZeroRegister(w) {
		return Use{}, true
	}
	return ParseUse(r.Uses.At(w).Text)
}

// Summary describes all the known uses at once, such as "writes 1, 2 or 4 registers". It is empty if none is known.
func (r *RegisterAccess) Summary() string {
	var read, written []int
	known := false
	for _, e := range r.Uses.Table {
		u, ok := ParseUse(e.Text)
		read, written, known = append(read, u.Read), append(written, u.Written), known || ok
	}
	reads, writes := spellCounts(read), spellCounts(written)
	switch {
	case !known:
		return ""
	case reads == "" && writes == "":
		return "neither reads nor writes"
	case reads == writes:
		return "reads and writes " + reads
	case writes == "":
		return "reads " + reads
	case reads == "":
		return "writes " + writes
	}
	return "reads " + reads + " and writes " + writes
}

func spellCounts(counts []int) string {
	slices.Sort(counts)
	var words []string
	for _, n := range slices.Compact(counts) {
		if n > 0 {
			words = append(words, strconv.Itoa(n))
		}
	}
	switch last := len(words) - 1; {
	case last < 0:
		return ""
	case last > 0:
		return strings.Join(words[:last], ", ") + " or " + words[last] + " registers"
	case words[0] == "1":
		return "1 register"
	}
	return words[0] + " registers"
}

// Span returns how many registers, from the named one up, the use needs to exist.
func (u Use) Span() int { return u.Offset + max(u.Read, u.Written) }

// useLetters stand before the parts of a use's text, in the order of [Use.parts].
const useLetters = "rw+/"

func (u *Use) parts() [len(useLetters)]*int {
	return [...]*int{&u.Read, &u.Written, &u.Offset, &u.Align}
}

// String gives the text in a table: "r2", "w4/4" with an alignment, "r1w1", "r2+2" with an offset, or "-" for none.
func (u Use) String() string {
	text := ""
	for i, part := range u.parts() {
		if *part != 0 {
			text += useLetters[i:i+1] + strconv.Itoa(*part)
		}
	}
	if text == "" {
		return "-"
	}
	return text
}

// ParseUse reads what [Use.String] gives. It reports false for any other text, such as "?".
func ParseUse(text string) (Use, bool) {
	var u Use
	rest := text
	for i, part := range u.parts() {
		if rest == "" || rest[0] != useLetters[i] {
			continue
		}
		for rest = rest[1:]; rest != "" && '0' <= rest[0] && rest[0] <= '9' && *part < 100; rest = rest[1:] {
			*part = 10**part + int(rest[0]-'0')
		}
		if *part == 0 {
			return Use{}, false
		}
	}
	if text == "" || rest != "" && text != "-" {
		return Use{}, false
	}
	return u, true
}

func (w *writer) access(a *Access) {
	if a == nil {
		return
	}
	w.printf(" access")
	if a.Gaps != nil {
		w.printf(" gaps %s", w.lookup(a.Gaps))
	}
	w.printf("\n")
	for i := range a.Registers {
		r := &a.Registers[i]
		w.printf("  touches %s by %s\n", strings.TrimPrefix(w.slot(&r.Register), "register "), w.lookup(r.Uses))
	}
}

func (r *reader) access(in *scanner) {
	r.form.Access = &Access{}
	if !in.skip("gaps") {
		return
	}
	r.form.Access.Gaps = r.lookup(in)
	for _, e := range r.form.Access.Gaps.Table {
		if gap := Gap(e.Text); gap != NoGap && gap.Phrase() == "" {
			in.fail("%q is not a gap", e.Text)
		}
	}
}

// touches reads each distinct line only once.
func (r *reader) touches(line string, in *scanner) {
	slot, uses, ok := strings.Cut(in.rest, " by ")
	if !ok || r.form.Access == nil {
		in.fail(`"touches" needs an "access" line before it, and a table after "by"`)
		return
	}
	touched, known := r.touched[line]
	if !known {
		if touched = r.registerAccess(slot, uses, in); in.err != nil {
			return
		}
		r.touched[line] = touched
	}
	r.form.Access.Registers, in.rest = r.touchSlab.append(r.form.Access.Registers, touched), ""
}

func (r *reader) registerAccess(slot, uses string, in *scanner) (touched RegisterAccess) {
	in.rest = slot
	if touched.Register = r.slot("register", in); in.err != nil {
		return touched
	}
	in.rest = uses
	touched.Uses = r.lookup(in)
	for _, e := range touched.Uses.Table {
		if _, ok := ParseUse(e.Text); !ok && e.Status == Valid && e.Text != "?" {
			in.fail("%q is not a use of registers", e.Text)
		}
	}
	return touched
}
