package cli

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/asm"
)

func (a *app) asmCommand() *cobra.Command {
	var archName, output string
	var keepGoing bool
	c := &cobra.Command{
		Use:   "asm --arch ARCH FILE -o OUT",
		Short: "Assemble text to raw words",
		Long: "Assemble FILE, or standard input if FILE is -, to raw words. The first lies at address 0.\n" +
			"Nothing is scheduled for you: a line with no prefix gets [B------:R-:W-:-:S01], which waits for nothing.",
		Example: "  sassatlas disasm --binary sm_90 --exact old.bin > code.sass\n  sassatlas asm --arch sm_90 code.sass -o new.bin",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			arch, err := a.openArch(archName)
			if err != nil {
				return err
			}
			source, err := readSource(c, args[0])
			if err != nil {
				return err
			}
			program := asm.Assemble(arch, source, asm.Options{})
			if len(program.Lines)+len(program.Errors) == 0 {
				program.Warnings = []asm.Problem{{Line: 1, Column: 1, Cause: "the source holds no instruction"}}
			}
			printProblems(c.ErrOrStderr(), args[0], program)
			if len(program.Errors) == 0 || keepGoing {
				if err := writeOutput(c, output, program.Bytes(), plainFile, args[0]); err != nil {
					return err
				}
			}
			if len(program.Errors) > 0 {
				return errReported
			}
			return nil
		},
	}
	archFlag(c, &archName, "arch", archUsage)
	c.Flags().StringVarP(&output, "output", "o", "", outputUsage)
	c.Flags().BoolVar(&keepGoing, "keep-going", false,
		"write OUT despite errors, and exit 1: a bad line becomes 16 zero bytes, but one that is only misaligned keeps its word")
	require(c, "arch", "output")
	return c
}

// printProblems gives errors and warnings together, in the order of the source.
func printProblems(stderr io.Writer, path string, program *asm.Program) {
	problems := slices.Clone(program.Errors)
	for _, warning := range program.Warnings {
		warning.Cause = "warning: " + warning.Cause
		problems = append(problems, warning)
	}
	slices.SortStableFunc(problems, func(p, q asm.Problem) int { return p.Line - q.Line })
	out := bufio.NewWriter(stderr)
	for _, p := range problems {
		_, _ = fmt.Fprintf(out, "%s:%v\n", path, p)
	}
	_ = out.Flush() // nowhere is left to report it
}
