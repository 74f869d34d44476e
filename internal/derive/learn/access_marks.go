package learn

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

// Answers other than the text of a use or a gap.
const (
	unknownUse = "?"
	noAnswer   = "zero" // the register is RZ or its like, which shows nothing
)

// read turns a probe's marks into an answer for each register and one for the gap. It also lists the registers whose
// answers are in doubt because their marks may have run together.
func (s *study) read(w isa.Word, marks []oracle.Mark) (answers []string, crowded []int) {
	gap := s.plainGap()
	if guard, ok := s.guardMark(w); marks == nil || ok && !slices.ContainsFunc(marks, func(m oracle.Mark) bool {
		return m.File == guard.File && m.Number == guard.Number
	}) {
		gap = isa.Unmeasured
	} else {
		marks = slices.DeleteFunc(marks, func(m oracle.Mark) bool { return m == guard })
	}
	runs := make([][]oracle.Mark, len(s.registers))
	for _, m := range marks {
		if owner := s.owner(w, m); owner >= 0 {
			runs[owner] = append(runs[owner], m)
		} else {
			gap = isa.Implicit
		}
	}
	crowdedFiles := map[string]bool{}
	for i := range s.registers {
		r := &s.registers[i]
		use, ok := useOf(r, w, runs[i])
		if answers = append(answers, use.String()); !ok {
			gap = isa.Implicit
		}
		next := s.owner(w, oracle.Mark{File: r.Text, Number: int(r.Value(w, 0)) + use.Span()})
		if len(runs[i]) > 1 && s.registers[max(next, 0)].Mask() != r.Mask() {
			crowdedFiles[r.Text] = true
		}
	}
	for i := range s.registers {
		switch r := &s.registers[i]; {
		case r.IsZeroRegister(w):
			answers[i] = noAnswer
		case gap == isa.Unmeasured || gap == isa.Implicit || !s.standsApart(w, i):
			answers[i] = unknownUse
		case crowdedFiles[r.Text]:
			crowded = append(crowded, i)
		}
	}
	return append(answers, string(gap)), crowded
}

// plainGap is the gap that no marks can show.
func (s *study) plainGap() isa.Gap {
	for i := range s.form.Operands {
		if shape := s.form.Operands[i].Shape(); shape == "PR" || shape == "UPR" {
			return isa.WholeFile
		}
	}
	return isa.NoGap
}

func (s *study) guardMark(w isa.Word) (oracle.Mark, bool) {
	if s.form.Guard == nil {
		return oracle.Mark{}, false
	}
	file, ok := strings.CutSuffix(strings.TrimLeft(s.form.Guard.At(w).Text, "@!"), string(rune('0'+guardNumber)))
	return oracle.Mark{File: file, Number: guardNumber, Read: true}, ok
}

// owner returns the index of the nearest register at or below a mark, or -1.
func (s *study) owner(w isa.Word, m oracle.Mark) int {
	owner, nearest := -1, int64(-1)
	for i := range s.registers {
		r := &s.registers[i]
		if n := r.Value(w, 0); r.Text == m.File && !r.IsZeroRegister(w) && nearest < n && n <= int64(m.Number) {
			owner, nearest = i, n
		}
	}
	return owner
}

// standsApart reports whether life ranges track a register, and no other slot names it.
func (s *study) standsApart(w isa.Word, register int) bool {
	r := &s.registers[register]
	low, high, _ := oracle.Tracked(r.Text)
	n := r.Value(w, 0)
	for i := range s.registers {
		if other := &s.registers[i]; i != register && other.Text == r.Text && other.Value(w, 0) == n {
			return false
		}
	}
	return int64(low) <= n && n <= int64(high) && (!isPredicate(r.Text) || n != guardNumber)
}

// useOf reports false unless the reads and the writes are each one run, from the same register near the named one.
func useOf(r *isa.Slot, w isa.Word, run []oracle.Mark) (use isa.Use, ok bool) {
	const maxOffset = 3
	if len(run) == 0 {
		return use, true
	}
	use.Offset, ok = run[0].Number-int(r.Value(w, 0)), true
	for k, m := range run {
		ok = ok && m.Number == run[0].Number+k && (!m.Read || use.Read == k) && (!m.Written || use.Written == k)
		if m.Read {
			use.Read++
		}
		if m.Written {
			use.Written++
		}
	}
	return use, ok && use.Offset <= maxOffset && (!isPredicate(r.Text) || use.Span() == 1)
}

// alone moves one register to the bottom of its file, and the file's others to the top.
func (s *study) alone(w isa.Word, register int) isa.Word {
	chosen := &s.registers[register]
	low, high, _ := oracle.Tracked(chosen.Text)
	moved := w
	for i := range s.registers {
		if r := &s.registers[i]; r.Text == chosen.Text && !r.IsZeroRegister(w) {
			moved = withNumber(r, moved, int64(high&^7))
		}
	}
	if moved = withNumber(chosen, moved, int64(low)); !s.isLegal(moved) {
		return w
	}
	return moved
}

// readAlone answers for the register that [study.alone] moved.
func (s *study) readAlone(w isa.Word, register int, marks []oracle.Mark) string {
	r := &s.registers[register]
	low, high, _ := oracle.Tracked(r.Text)
	run := slices.DeleteFunc(marks, func(m oracle.Mark) bool { return s.owner(w, m) != register })
	use, ok := useOf(r, w, run)
	if marks == nil || !ok || r.Value(w, 0) != int64(low) || low+use.Span() >= high&^7 {
		return unknownUse
	}
	return use.String()
}
