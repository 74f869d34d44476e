package cli_test

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/sassatlas/sassatlas/internal/cli"
)

// A cutPipe gives one line. Then it calls interrupt and ends.
type cutPipe struct {
	line      io.Reader
	interrupt func()
}

func (p cutPipe) Read(b []byte) (int, error) {
	n, err := p.line.Read(b)
	if err != nil {
		p.interrupt()
	}
	return n, err
}

func TestInterruptLeavesTheOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, interrupt := range map[string]func(cancel func()){
		"the signal comes first": func(cancel func()) { cancel() },
		"the pipe closes first":  func(cancel func()) { time.AfterFunc(time.Millisecond, cancel) },
		"the pipe stays open":    func(cancel func()) { cancel(); <-t.Context().Done() },
	} {
		if err := os.WriteFile("out", []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		stdin := cutPipe{strings.NewReader("NOP\n"), func() { interrupt(cancel) }}
		var stderr strings.Builder
		code := cli.Run(ctx, strings.Fields("asm --arch sm_90 - -o out"), stdin, io.Discard, &stderr)
		out, _ := os.ReadFile("out")
		if code != 1 || string(out) != "old" || !strings.Contains(stderr.String(), "interrupted") {
			t.Errorf("%s: exit %d, output %q, %q", name, code, out, &stderr)
		}
		cancel()
	}
}

func TestLongFilesAreRefusedFromTheirSize(t *testing.T) {
	t.Chdir(t.TempDir())
	file, err := os.Create("long")
	if err == nil {
		err = file.Truncate(1<<30 + 1) // sparse
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	for command, want := range map[string]string{
		"asm --arch sm_90 long -o out": "long: it is longer than 1 GiB",
		"asm --arch sm_90 - -o out":    "-: it is longer than 1 GiB",
		"check --arch sm_90 long":      "long: it is longer than 1 GiB",
		"explain --arch sm_90 -":       "-: it is longer than 1 GiB",
		"disasm --binary sm_90 -":      "-: it is longer than 1 GiB",
		"spec diff sm_90 long":         "long: not a spec: it is larger than 64 MiB",
	} {
		var stderr strings.Builder
		code := cli.Run(t.Context(), strings.Fields(command), file, io.Discard, &stderr)
		read, _ := file.Seek(0, io.SeekCurrent)
		if code != 1 || read != 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: exit %d after %d bytes, %q", command, code, read, &stderr)
		}
	}
}
