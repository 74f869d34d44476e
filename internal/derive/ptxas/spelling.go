// Package ptxas finds out what PTX instructions become. It wraps each of a list of spellings in a small kernel,
// compiles the kernels with ptxas, and returns their words. It does not decode them.
package ptxas

import (
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

//go:embed spellings.tsv
var spellingsFile string

// A Spelling is one PTX instruction with its modifiers and operands.
type Spelling struct {
	Family string // such as "integer" or "tcgen05"
	Name   string // the instruction and its modifiers: "add.s32"
	Text   string // with operands, and unique among Spellings: "add.s32 %r0, %r1, %r2"

	before, after  string // statements that the instruction needs around it
	registers      []register
	isVariant      bool // see [Spelling.Variants]
	uniformResults bool // the results are to stay in uniform registers
}

// A register is an operand that the kernel declares, and loads or stores.
type register struct {
	name          string
	kind          byte // a type letter of spellings.tsv
	read, written bool
	origin        origin
}

// Spellings returns the built-in list, grouped by family.
func Spellings() []Spelling {
	var all []Spelling
	for line := range strings.Lines(spellingsFile) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			all = append(all, parseSpelling(line))
		}
	}
	return all
}

func parseSpelling(line string) Spelling {
	var columns [4]string
	copy(columns[:], strings.Split(line, "\t"))
	s := Spelling{Family: columns[0]}
	s.Text = s.nameRegisters(columns[1])
	s.before = s.nameRegisters(columns[2])
	s.after = s.nameRegisters(columns[3])
	for word := range strings.FieldsSeq(s.Text) {
		if word[0] != '@' {
			s.Name = word
			break
		}
	}
	return s
}

// nameRegisters replaces each operand pattern with fresh registers, and adds them to s.
func (s *Spelling) nameRegisters(text string) string {
	return operandPattern().ReplaceAllStringFunc(text, func(operand string) string {
		role, kind, count := operand[0], operand[1], 1
		if n, err := strconv.Atoi(operand[2:]); err == nil {
			count = n
		}
		names := make([]string, count)
		for i := range names {
			names[i] = fmt.Sprintf("%%%c%d", kind, len(s.registers))
			r := register{name: names[i], kind: kind, read: role != '=', written: role != '$'}
			if kind == 'u' || kind == 'w' {
				r.origin = fromUniform
			}
			s.registers = append(s.registers, r)
		}
		return strings.Join(names, ", ")
	})
}

var operandPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[$=&][pbhrlqfduw]\d*`) })
