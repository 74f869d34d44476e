package asm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/specs"
)

// described lists nvdisasm's directives that describe code and add no bytes to it.
var described = []string{
	".elftype", ".global", ".headerflags", ".other", ".section", ".sectionflags", ".sectioninfo", ".size", ".type", ".weak",
}

const functionHeading = "Function : "

// headings start the lines that cuobjdump prints around a function.
var headings = []string{
	"code for sm_", functionHeading, "Fatbin elf code:", "Fatbin ptx code:", "====", "....", "arch = ", "code version = ",
	"host = ", "compile_size = ", "producer = ", "identifier = ", "compressed", "ptxasOptions =",
}

// headingOf returns "" if the text starts with none.
func headingOf(text string) string {
	for _, h := range headings {
		if len(text) >= len(h) && text[0]|' ' == h[0]|' ' && strings.EqualFold(text[:len(h)], h) {
			return h
		}
	}
	return ""
}

// directive takes a line whose first word, at pos, starts with a dot.
func (a *assembler) directive(line Line, text string, pos int) {
	end := skipName(text, pos)
	name := strings.ToLower(text[pos:end])
	start := skipBlank(text, end, &Line{})
	end = skipName(text, start)
	argument := strings.ToLower(text[start:end])
	switch {
	case name == ".inst":
		if end = skipBlank(text, end, &Line{}); strings.HasPrefix(text[end:], ";") {
			end = skipBlank(text, end+1, &Line{})
		}
		word, ok := parseWord(argument)
		if line.Raw, line.Bad = true, !ok || end < len(text); line.Bad {
			a.fail(line.Number, start, ".inst takes one word: 0x and 32 hex digits, bit 127 first")
		} else {
			line.Word = word
		}
		a.add(line, "")
	case name == ".target":
		if target, _ := specs.Canonical(argument); target != a.arch.Spec().Arch {
			a.fail(line.Number, start, "the source is for %q, which is not encoded as %s is", argument, a.arch.Spec().Arch)
		}
	case name == ".align":
		if step, err := strconv.ParseUint(argument, 0, 32); err != nil || step == 0 {
			a.fail(line.Number, start, ".align takes a number of bytes")
		} else if line.Addr%step != 0 {
			a.fail(line.Number, start, "the address %#x is no multiple of %d, and .align adds no padding: add NOPs", line.Addr, step)
		}
	case !slices.Contains(described, name):
		a.fail(line.Number, pos, "no such directive: %.48s. The assembler writes code only; .inst gives a raw word, and a label ends in a colon", name)
	}
}

func parseWord(text string) (isa.Word, bool) {
	digits, ok := strings.CutPrefix(text, "0x")
	if !ok || len(digits) != 2*isa.WordSize {
		return isa.Word{}, false
	}
	hi, hiErr := strconv.ParseUint(digits[:isa.WordSize], 16, 64)
	lo, loErr := strconv.ParseUint(digits[isa.WordSize:], 16, 64)
	return isa.Word{Lo: lo, Hi: hi}, hiErr == nil && loErr == nil
}
