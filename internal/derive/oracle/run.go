package oracle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/sassatlas/sassatlas/isa"
)

// A result is what one process said. With neither printed, rejected nor fatal, it crashed or hung.
type result struct {
	printed   []Verdict    // one for each word, if the process succeeded
	rejected  map[int]bool // by position
	fatal     bool
	complaint string
}

func (n *Nvdisasm) run(ctx context.Context, words []isa.Word) (result, error) {
	data := make([]byte, 0, len(words)*isa.WordSize)
	for _, w := range words {
		data = w.AppendBytes(data)
	}
	limited, cancel := context.WithTimeout(ctx, n.patience+time.Duration(len(words))*2*time.Millisecond)
	defer cancel()
	stdout, stderr, err := n.RunOn(limited, data, "-ndf", "-b", n.target)
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return result{}, ctx.Err()
	case err == nil:
		return result{printed: parseListing(stdout, len(words))}, nil
	case errors.As(err, &exit):
		r := parseErrors(stderr, len(words))
		r.complaint = fmt.Sprintf("%v: %.200s", err, stderr)
		return r, nil
	}
	return result{}, err
}

// RunOn runs nvdisasm with the given flags on a file that holds data.
func (n *Nvdisasm) RunOn(ctx context.Context, data []byte, flags ...string) (stdout, stderr string, err error) {
	dir, err := os.MkdirTemp("", "sassatlas-")
	if err != nil {
		return "", "", err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	input := filepath.Join(dir, "input.bin")
	if err := os.WriteFile(input, data, 0o600); err != nil {
		return "", "", err
	}
	// nvdisasm writes each complaint by itself, and a pipe would wake this process every time.
	complaints, err := os.Create(filepath.Join(dir, "complaints"))
	if err != nil {
		return "", "", err
	}
	defer func() { _ = complaints.Close() }()
	var out strings.Builder
	command := exec.CommandContext(ctx, n.Path, append(flags, input)...)
	command.Stdout, command.Stderr, command.WaitDelay = &out, complaints, time.Second
	command.Env = append([]string{hugePages}, os.Environ()...)
	err = command.Run()
	said, readErr := os.ReadFile(complaints.Name())
	return out.String(), string(said), cmp.Or(readErr, err)
}

// hugePages saves a fifth of nvdisasm's start under glibc. The user's own setting comes later, and so overrides it.
const hugePages = "GLIBC_TUNABLES=glibc.malloc.hugetlb=1"

// parseListing matches lines to words by address, since some words get no line.
func parseListing(listing string, count int) []Verdict {
	verdicts := make([]Verdict, count)
	for i := range verdicts {
		verdicts[i] = Verdict{Addr: uint32(i * isa.WordSize), Outcome: Unprinted}
	}
	for line := range strings.Lines(listing) {
		_, line, _ = strings.Cut(line, "/*")
		address, text, _ := strings.Cut(line, "*/")
		text, _, closed := strings.Cut(text, ";")
		position, ok := positionAt(address, count)
		if text = Tidy(text); !ok || !closed || text == "" {
			continue
		}
		verdicts[position].Text, verdicts[position].Outcome = text, Valid
		if IsReserved(text) {
			verdicts[position].Outcome = Reserved
		}
	}
	return verdicts
}

func parseErrors(stderr string, count int) result {
	r := result{rejected: map[int]bool{}}
	for line := range strings.Lines(stderr) {
		_, address, _ := strings.Cut(line, "at address 0x")
		if strings.Contains(line, "More than one pattern matched") {
			r.fatal = true
		} else if position, ok := positionAt(strings.TrimSpace(address), count); ok {
			r.rejected[position] = true
		}
	}
	return r
}

func positionAt(hexAddress string, count int) (int, bool) {
	address, err := strconv.ParseUint(hexAddress, 16, 31)
	position := int(address / isa.WordSize)
	return position, err == nil && position < count
}
