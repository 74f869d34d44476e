package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/internal/derive/verify"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

const maxVerifyWords = 5000

type verifyJob struct {
	nvdisasm string
	seed     uint64
	words    int
}

func (a *app) verifyCommand() *cobra.Command {
	var job verifyJob
	var archName string
	c := &cobra.Command{
		Use:   "verify --arch ARCH [FILE...]",
		Short: "Check a spec against your nvdisasm",
		Long: "Check a spec against your nvdisasm, on random words and on the distinct instructions of the given binaries.\n" +
			"A word is equal (the same text), refused (neither prints a valid instruction) or different. Exit 1 on any difference.",
		RunE: func(c *cobra.Command, files []string) error {
			if job.words < 0 || job.words > maxVerifyWords || job.words == 0 && len(files) == 0 {
				return usagef("--words must be 1 to %d, or 0 with a FILE", maxVerifyWords)
			}
			arch, err := a.openArch(archName)
			if err != nil {
				return err
			}
			return job.run(c.Context(), arch, files, c.OutOrStdout(), c.ErrOrStderr())
		},
	}
	archFlag(c, &archName, "arch", archUsage)
	c.Flags().Uint64Var(&job.seed, "seed", 1, "the `number` that the random words come from")
	c.Flags().IntVar(&job.words, "words", 100, "how many random words each form and each opcode gets")
	c.Flags().StringVar(&job.nvdisasm, "nvdisasm", "", nvdisasmUsage)
	require(c, "arch")
	return c
}

func (j verifyJob) run(ctx context.Context, arch *sass.Arch, files []string, stdout, stderr io.Writer) error {
	spec := arch.Spec()
	nvdisasm, err := oracle.Find(ctx, j.nvdisasm, spec.Arch)
	if err != nil {
		return err
	}
	if nvdisasm.Version != spec.Nvdisasm {
		_, _ = fmt.Fprintf(stderr, "note: the spec is from nvdisasm %s, and versions differ on a few words\n", spec.Nvdisasm)
	}
	var words []isa.Word
	for _, path := range files {
		compiled, err := compiledWords(path, spec.Arch)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		_, _ = fmt.Fprintf(stderr, "%s: %d distinct words for %s\n", path, len(compiled), spec.Arch)
		words = append(words, compiled...)
	}
	if len(files) > 0 && len(words) == 0 {
		return fmt.Errorf("no file holds code for %s; `sassatlas disasm --list FILE` shows what one holds", spec.Arch)
	}
	if j.words > 0 {
		words = append(words, verify.RandomWords(spec, j.seed, j.words)...)
	}
	_, _ = fmt.Fprintf(stderr, "asking %s about %d words\n", nvdisasm.Path, len(words))
	report, err := verify.Compare(ctx, arch, nvdisasm, words)
	if err != nil {
		return err
	}
	var out strings.Builder
	for _, m := range report.Mismatches {
		out.WriteString(m.String() + "\n")
	}
	summary := specs.Verification{
		Arch: spec.Arch, Nvdisasm: nvdisasm.Version, Seed: j.seed,
		Equal: report.Equal, Refused: report.Refused, Different: report.Different,
	}
	if _, err = fmt.Fprintf(stdout, "%s%v\n", &out, summary); err == nil && report.Different > 0 {
		return errReported
	}
	return err
}

func compiledWords(path, encoding string) ([]isa.Word, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return verify.CompiledWords(file, info.Size(), encoding)
}
