package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/check"
	"github.com/sassatlas/sassatlas/internal/module"
	"github.com/sassatlas/sassatlas/internal/flow"
	"github.com/sassatlas/sassatlas/internal/schedule"
	"github.com/sassatlas/sassatlas/internal/source"
)

func (a *app) asmCommand() *cobra.Command {
	var archName, output string
	var keepGoing bool
	c := &cobra.Command{
		Use:   "asm --arch ARCH FILE -o OUT",
		Short: "Assemble text to raw words",
		Long: "Assemble FILE, or standard input if FILE is -, to raw words. The first lies at address 0.\n" +
			"For a cubin that a GPU can load, use build.\n" +
			"Nothing is scheduled for you: a line with no prefix gets [B------:R-:W-:-:S01], which waits for nothing.",
		Example: "  sassatlas disasm --binary sm_90 --exact old.bin > code.sass\n  sassatlas asm --arch sm_90 code.sass -o new.bin",
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			arch, err := a.openArch(archName)
			if err != nil {
				return err
			}
			collectLazily()
			text, err := readSource(c, args[0])
			if err != nil {
				return err
			}
			statements := source.Read(text)
			if module.Is(statements) {
				return fmt.Errorf("%s is a module, with .kernel or .func; make a cubin of it with sassatlas build", args[0])
			}
			if strings.EqualFold(filepath.Ext(output), ".cubin") {
				warnTo(c)(output + " will hold raw words, not a cubin; to make one, use sassatlas build")
			}
			assembly := source.Assemble(arch, statements, source.Options{Excuse: isListed})
			assembly.WarnUnscheduled()
			failed := assembly.Problems.Errors() != nil
			if len(assembly.Lines) == 0 && !failed {
				assembly.Problems = append(assembly.Problems, source.Problem{Line: 1, Column: 1, Cause: "the source holds no instruction", Warning: true})
			}
			if !failed {
				warnOfHazards(assembly)
			}
			printProblems(c.ErrOrStderr(), args[0], assembly.Problems)
			if !failed || keepGoing {
				if err := writeOutput(c, output, assembly.Bytes(), plainFile, args[0]); err != nil {
					return err
				}
			}
			if failed {
				return errReported
			}
			return nil
		},
	}
	archFlag(c, &archName, "arch", archUsage)
	c.Flags().StringVarP(&output, "output", "o", "", outputUsage)
	c.Flags().BoolVar(&keepGoing, "keep-going", false,
		"write OUT despite errors, and exit 1: a bad line becomes 16 zero bytes, but one that only breaks a rule of compiled code keeps its word")
	require(c, "arch", "output")
	return c
}

// collectLazily is for a command that keeps nearly all that it allocates. The user's own setting comes first.
func collectLazily() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(800)
	}
}

// warnOfHazards takes each function as a fragment, since raw words need not be a whole kernel.
func warnOfHazards(assembly *source.Assembly) {
	for _, body := range assembly.Functions {
		assembly.Problems = append(assembly.Problems, check.Warnings(flow.Reachable(body.Function), schedule.Options{Fragment: true})...)
	}
	assembly.Problems.Sort()
}

// isListed reports whether a line is laid out as disasm --exact prints it.
func isListed(line *source.Line) bool { return line.Prefixed && line.HasAddr }

// printProblems gives errors and warnings together.
func printProblems(stderr io.Writer, path string, problems source.Problems) {
	out := bufio.NewWriter(stderr)
	for _, p := range problems {
		_, _ = fmt.Fprintf(out, "%s:%v\n", path, p)
	}
	_ = out.Flush() // nowhere is left to report it
}
