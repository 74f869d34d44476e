package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

// A Variance is a known way in which two versions of nvdisasm say different things of a word, and neither is wrong.
type Variance string

// The variances. A word that shows one of the first three still counts as equal, since all else in its text must be.
const (
	markedBits  Variance = "one version prints bits 102-103 as ?PM1 to ?PM3"
	quietNaN    Variance = "one version prints SNAN as QNAN"
	placeholder Variance = "one version has a placeholder, such as __HIR0X1E0, for a name"
	withheld    Variance = "one version prints no line for what the other prints, so they are not compared"
)

// variancesBetween returns the variances that turn one text of a word into the other, or nil if none do.
func variancesBetween(a, b string, w isa.Word) []Variance {
	var found []Variance
	drop := func(v Variance, change func(string) string) {
		if changedA, changedB := change(a), change(b); (changedA == a) != (changedB == b) {
			a, b, found = changedA, changedB, append(found, v)
		}
	}
	drop(markedBits, func(text string) string { return strings.TrimSuffix(text, fmt.Sprintf(" ?PM%d", isa.PM.Get(w))) })
	drop(quietNaN, func(text string) string { return strings.ReplaceAll(text, "SNAN", "QNAN") })
	if a == b {
		return found
	}
	if slices.EqualFunc(strings.Fields(a), strings.Fields(b), equalOrPlaceholder) {
		return append(found, placeholder)
	}
	return nil
}

func equalOrPlaceholder(a, b string) bool {
	return a == b || strings.HasPrefix(a, "__HIR") != strings.HasPrefix(b, "__HIR")
}

// isWithheld reports whether one side prints an instruction, and the other is known to accept the word in silence.
func isWithheld(spec *isa.Spec, w isa.Word, decoded bool, v oracle.Verdict) bool {
	if decoded {
		return v.Outcome == oracle.Unprinted
	}
	return v.Outcome == oracle.Valid && slices.Contains(spec.Unprinted, w.Opcode())
}
