package main

import (
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"testing"
)

// Every command pays for every package's variables, and fresh memory is most of that cost.
func TestPackagesPrepareLittleAtStart(t *testing.T) {
	const maxBytes = 24 << 10
	command := exec.Command(os.Args[0], "-test.run=^$")
	command.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := command.CombinedOutput()
	ours := regexp.MustCompile(`init (\S+/sassatlas/\S+) .* (\d+) bytes`).FindAllStringSubmatch(string(trace), -1)
	if err != nil || len(ours) == 0 {
		t.Fatalf("no trace of initialisation (%v):\n%s", err, trace)
	}
	for _, m := range ours {
		if size, _ := strconv.Atoi(m[2]); size > maxBytes {
			t.Errorf("%s allocates %d bytes before main; use lazyregexp or sync.OnceValue", m[1], size)
		}
	}
}
