// Package oracle asks nvdisasm about words. It is the only code that runs nvdisasm or knows its quirks.
package oracle

import (
	"context"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// An Oracle gives one verdict for each word, in order.
type Oracle interface {
	Ask(ctx context.Context, words []isa.Word) ([]Verdict, error)
}

// An Outcome is what nvdisasm did with a word.
type Outcome uint8

// The outcomes.
const (
	Rejected  Outcome = iota // it reported an error
	Fatal                    // it gave up, crashed or hung; each such word costs a process
	Unprinted                // it accepted the word and printed no line
	Reserved                 // it printed a line that holds INVALID or ???
	Valid
)

// String gives the outcome's name in lower case.
func (o Outcome) String() string {
	return [...]string{"rejected", "fatal", "unprinted", "reserved", "valid"}[o]
}

// A Verdict is the answer for one word.
type Verdict struct {
	Text    string // as [Tidy] leaves it
	Addr    uint32 // where the word lay, on which the text of a branch depends
	Outcome Outcome
}

// IsReserved reports whether a text, or a part of one, holds nvdisasm's mark for a value without a name.
func IsReserved(text string) bool {
	return strings.Contains(text, "INVALID") || strings.Contains(text, "???")
}

// Tidy drops what carries no meaning from an instruction's text: the padding and the closing semicolon.
func Tidy(text string) string {
	text = strings.Trim(text, " \t\r\n;")
	tidy := make([]byte, 0, len(text))
	for i := range len(text) {
		if text[i] != ' ' || strings.IndexByte(" ,[", text[i+1]) < 0 || text[i+1] == '[' && opensOperand(tidy) {
			tidy = append(tidy, text[i])
		}
	}
	return string(tidy)
}

// opensOperand tells "LDS R1, [R2]", whose space stays, from "c[0x0] [0x4]", whose space is padding.
func opensOperand(before []byte) bool { return before[len(before)-1] != ']' }
