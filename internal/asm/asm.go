// Package asm assembles a source of many lines: instructions, labels, comments and raw words, or a listing as
// nvdisasm, cuobjdump or `sassatlas disasm` prints it. docs/assembler.md describes the language.
package asm

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// MaxSourceSize is the length in bytes of the longest source.
const MaxSourceSize = 1 << 30

// Options say where a source lies.
type Options struct {
	Base      uint64                           // the address of the first instruction
	FirstLine int                              // the number of the source's first line; 0 means 1
	Label     func(name string) (uint64, bool) // gives the names that the source does not define; may be nil
}

// A Program is an assembled source. It is sound if it has no Errors.
type Program struct {
	Lines    []Line // one for each instruction, bad ones too, so that the others keep their addresses
	Labels   map[string]uint64
	Errors   []Problem // in the order of the source
	Warnings []Problem
}

// A Line is one instruction of the source.
type Line struct {
	Number     int
	Addr       uint64
	Comment    uint64 // the address in the /*0010*/ comment before the instruction
	HasComment bool
	Word       isa.Word  // zero if the line is Bad, unless its one fault is a misaligned group of registers
	Inst       sass.Inst // zero if the line is Raw or has no Word
	Raw        bool      // it is an .inst
	Bad        bool

	shift uint64 // how many bytes the functions before its own take up, in a listing of cuobjdump's
}

// A Problem is an error or a warning, with its place. Columns count bytes from 1.
type Problem struct {
	Line, Column int
	Cause        string
}

func (p Problem) String() string { return fmt.Sprintf("%d:%d: %s", p.Line, p.Column, p.Cause) }

// Bytes returns the words as they lie in a file.
func (p *Program) Bytes() []byte {
	data := make([]byte, 0, isa.WordSize*len(p.Lines))
	for i := range p.Lines {
		data = p.Lines[i].Word.AppendBytes(data)
	}
	return data
}

type assembler struct {
	Program
	Options
	arch       *sass.Arch
	statements []string       // by index in Lines: the source line, with spaces in place of all but the instruction
	defined    map[string]int // the line of each label
	shift      uint64         // for the lines to come
	inComment  *Problem       // where an unclosed /* stands
}

// Assemble reads the whole source, whatever its errors.
func Assemble(arch *sass.Arch, source string, options Options) *Program {
	a := &assembler{Program: Program{Labels: map[string]uint64{}}, Options: options, arch: arch, defined: map[string]int{}}
	number := max(options.FirstLine, 1)
	if cause := notText(source); cause != "" {
		a.Errors = []Problem{{number, 1, cause}}
		return &a.Program
	}
	for line := range strings.Lines(strings.TrimPrefix(source, "\ufeff")) {
		a.scan(number, line)
		number++
	}
	if a.inComment != nil {
		a.Errors = append(a.Errors, *a.inComment)
	}
	a.encode()
	slices.SortStableFunc(a.Errors, func(p, q Problem) int { return p.Line - q.Line })
	return &a.Program
}

func notText(source string) string {
	switch {
	case len(source) > MaxSourceSize:
		return fmt.Sprintf("the source is larger than %d MiB", MaxSourceSize>>20)
	case strings.HasPrefix(source, "\xff\xfe") || strings.HasPrefix(source, "\xfe\xff"):
		return "the source is in UTF-16; save it as UTF-8"
	case strings.Contains(source, "\x00"):
		return "the source holds zero bytes, so it is binary or UTF-16; the assembler reads UTF-8 text"
	case strings.Contains(strings.TrimSpace(source), "\r") && !strings.Contains(source, "\n"):
		return "the source's lines end in CR alone; save it with LF or CRLF line endings"
	}
	return ""
}

func (a *assembler) fail(number, pos int, format string, args ...any) {
	a.Errors = append(a.Errors, Problem{number, pos + 1, fmt.Sprintf(format, args...)})
}

func (a *assembler) next() uint64 { return a.Base + isa.WordSize*uint64(len(a.Lines)) }

// encode is the second pass, in which every label is known.
func (a *assembler) encode() {
	var line *Line
	usedLabel := false
	parser := sass.Parser{
		Label: func(name string) (uint64, bool) {
			addr, ok := a.Labels[name]
			if !ok && a.Label != nil {
				addr, ok = a.Label(name)
			}
			usedLabel = usedLabel || ok
			return addr, ok
		},
		Warn: func(w *sass.ParseError) { a.Warnings = append(a.Warnings, Problem{line.Number, w.Column, w.Cause}) },
	}
	for i, text := range a.statements {
		if line, usedLabel = &a.Lines[i], false; line.Raw || line.Bad {
			continue
		}
		inst, err := parser.Parse(a.arch, text, line.Addr)
		if _, branches := inst.Target(); branches && !usedLabel && err == nil {
			// cuobjdump counts the addresses of each function from 0.
			inst, err = sass.Parse(a.arch, text, line.Addr-line.shift)
			if cause := doubtfulTarget(line, inst); cause != "" {
				a.Warnings = append(a.Warnings, Problem{line.Number, skipBlank(text, 0, &Line{}) + 1, cause})
			}
			if err == nil {
				inst, err = sass.Decode(a.arch, sass.Encode(inst), line.Addr)
			}
		}
		line.Inst, line.Word = inst, sass.Encode(inst)
		if bad, ok := errors.AsType[*sass.ParseError](err); ok {
			line.Bad, a.Errors = true, append(a.Errors, Problem{line.Number, bad.Column, bad.Cause})
		}
	}
}

// doubtfulTarget says why a branch to a number may not go where its writer meant.
func doubtfulTarget(line *Line, inst sass.Inst) string {
	switch target, ok := inst.Target(); {
	case ok && target%isa.WordSize != 0:
		return fmt.Sprintf("the target %#x lies inside an instruction", int64(target))
	case ok && line.HasComment && line.Comment != inst.Addr():
		return fmt.Sprintf("the line was at %#x and is now at %#x, but its target is still the address %#x; a label would move with the code",
			line.Comment, inst.Addr(), int64(target))
	}
	return ""
}
