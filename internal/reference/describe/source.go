package describe

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/asm"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A Statement is one instruction of a pasted text, or a faulty line that is none.
type Statement struct {
	Line, LastLine int // counted from 1; cuobjdump gives the second half of a word a line of its own
	Addr           uint64
	Addressed      bool // the line gives its address in a comment
	Word           isa.Word
	HasWord        bool // true despite an error if the one fault is a misaligned group of registers
	Hex            bool // it is a word in hex, not assembly
	Errors         []asm.Problem
	Warnings       []asm.Problem
}

// Read takes what the assembler takes, and also lines that are a word in hex. Unlike the assembler, it starts at the
// first address that a comment gives, and it believes cuobjdump's hex comments where they agree with the text, since
// they hold the scheduling fields.
func (b *Book) Read(text string) []Statement {
	lines := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	source, inHex := slices.Clone(lines), map[int]Statement{}
	commented := map[int]Statement{}
	for i := 0; i < len(lines); i++ {
		next := ""
		if i+1 < len(lines) {
			next = lines[i+1]
		}
		if w, length := commentedWord(lines[i], next); length > 0 {
			commented[i+1] = Statement{Word: w, LastLine: i + length}
			i += length - 1
		} else if s, ok := b.readHex(i+1, lines[i], next); ok {
			clear(source[i:s.LastLine])
			inHex[s.Line], source[i], i = s, ".inst "+s.Word.String(), s.LastLine-1
		}
	}

	program := b.assemble(strings.Join(source, "\n"))
	byLine := map[int]*Statement{}
	for _, l := range program.Lines {
		s, ok := inHex[l.Number]
		if !ok {
			s = Statement{Line: l.Number, LastLine: l.Number, Addressed: l.HasComment, Word: l.Word, HasWord: !l.Bad || l.Inst.Form() != nil}
		}
		s.Addr, byLine[s.Line] = l.Addr, &s
	}
	at := func(line int) *Statement {
		if byLine[line] == nil {
			byLine[line] = &Statement{Line: line, LastLine: line}
		}
		return byLine[line]
	}
	for _, p := range program.Errors {
		at(p.Line).Errors = append(at(p.Line).Errors, p)
	}
	for _, p := range program.Warnings {
		at(p.Line).Warnings = append(at(p.Line).Warnings, p)
	}
	for _, l := range program.Lines {
		if c, ok := commented[l.Number]; ok {
			at(l.Number).LastLine = c.LastLine
			b.heedComment(at(l.Number), l, lines[l.Number-1], c.Word)
		}
	}

	var statements []Statement
	for _, s := range byLine {
		statements = append(statements, *s)
	}
	slices.SortFunc(statements, func(a, b Statement) int { return a.Line - b.Line })
	return statements
}

func (b *Book) assemble(source string) *asm.Program {
	program := asm.Assemble(b.Arch, source, asm.Options{})
	first := slices.IndexFunc(program.Lines, func(l asm.Line) bool { return l.HasComment })
	if first >= 0 && program.Lines[first].Comment > program.Lines[first].Addr {
		return asm.Assemble(b.Arch, source, asm.Options{Base: program.Lines[first].Comment - program.Lines[first].Addr})
	}
	return program
}

// heedComment takes the word of a line's hex comments in place of the assembled one if both print alike.
func (b *Book) heedComment(s *Statement, l asm.Line, text string, w isa.Word) {
	if strings.Contains(strings.ToUpper(text), ":W") { // a scheduling prefix overrules the comments
		return
	}
	addr := l.Addr
	if l.HasComment {
		addr = l.Comment
	}
	// The texts are compared too, since one that hides a value does not assemble.
	inst, err := sass.Decode(b.Arch, w, addr)
	if printed := sass.Format(inst); err == nil && (printed == sass.Format(l.Inst) || squeeze(printed) == squeeze(text)) {
		s.Word, s.HasWord, s.Addr, s.Errors, s.Warnings = w, true, addr, nil, nil
	} else if s.HasWord && s.Word != w {
		s.Warnings = append(s.Warnings, asm.Problem{Line: s.Line, Column: strings.LastIndex(text, "/*") + 1,
			Cause: "on " + b.Name() + " the hex comments are not this instruction, so the text alone was assembled"})
	}
}

var padding = regexp.MustCompile(`/\*.*?\*/|\(\*.*?\*\)|[\s;]+`)

func squeeze(line string) string { return strings.ToUpper(padding.ReplaceAllString(line, "")) }

// Source writes a line that [Book.Read] turns into the same word. It has a scheduling prefix only if it needs one.
func (b *Book) Source(w isa.Word, addr uint64, addressed bool) string {
	line := ".inst " + w.String()
	if inst, err := sass.Decode(b.Arch, w, addr); err == nil {
		line = sass.FormatExact(inst) + " ;"
		_, plain, _ := strings.Cut(line, " ")
		if again, _ := sass.Parse(b.Arch, plain, addr); sass.Encode(again) == w {
			line = plain
		}
	}
	if addressed {
		return fmt.Sprintf("/*%04x*/ %s", addr, line)
	}
	return line
}
