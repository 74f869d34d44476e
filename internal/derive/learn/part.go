package learn

import (
	"fmt"
	"slices"
	"strings"
)

// A Part is a portion of a spec that can be learned again while the rest is kept.
type Part string

// The parts. Each may rest on those before it.
const (
	Fill   Part = "fill"   // each form's [isa.Compiled]: the compiler's open bits, an example, and counts of uses
	Access Part = "access" // each form's reads and writes
	PTX    Part = "ptx"    // what PTX instructions become
	Timing Part = "timing" // latencies and scoreboards
)

// Parts lists every part, in the order in which they are learned.
func Parts() []Part { return []Part{Fill, Access, PTX, Timing} }

// PartNames returns the names of all parts, with commas between them.
func PartNames() string {
	var names []string
	for _, part := range Parts() {
		names = append(names, string(part))
	}
	return strings.Join(names, ", ")
}

// ParsePart reads a part's name, in any letter case.
func ParsePart(name string) (Part, error) {
	part := Part(strings.ToLower(strings.TrimSpace(name)))
	if !slices.Contains(Parts(), part) {
		return "", fmt.Errorf("there is no part %q; the parts are %s", name, PartNames())
	}
	return part, nil
}

// wants reports whether any of the parts is to be learned.
func (s Sources) wants(parts ...Part) bool {
	return len(s.Only) == 0 || slices.ContainsFunc(parts, func(p Part) bool { return slices.Contains(s.Only, p) })
}
