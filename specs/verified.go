package specs

import (
	_ "embed"
	"fmt"
	"strings"
)

// A Verification is the outcome of one run of `sassatlas verify`.
type Verification struct {
	Arch, Nvdisasm string
	Seed           uint64
	Equal          int // words that the spec and nvdisasm print alike
	Refused        int // words of which neither prints a valid instruction
	Different      int
}

const verificationLine = "%s nvdisasm %s seed %d: %d equal, %d refused, %d different"

// String gives the line that `sassatlas verify` ends with.
func (v Verification) String() string {
	return fmt.Sprintf(verificationLine, v.Arch, v.Nvdisasm, v.Seed, v.Equal, v.Refused, v.Different)
}

//go:embed verified.txt
var verified string

// Verified returns what verifying the embedded specs gave when they were generated.
func Verified() []Verification {
	var all []Verification
	for line := range strings.Lines(verified) {
		var v Verification
		if _, err := fmt.Sscanf(line, verificationLine, &v.Arch, &v.Nvdisasm, &v.Seed, &v.Equal, &v.Refused, &v.Different); err == nil {
			all = append(all, v)
		}
	}
	return all
}
