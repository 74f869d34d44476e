package cli

import (
	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/specs"
)

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.disasmCommand(),
		a.asmCommand(),
		a.buildCommand(),
		a.patchCommand(),
		a.checkCommand(),
		a.diffCommand(),
		a.statsCommand(),
		a.runCommand(),
		a.serveCommand(),
		a.siteCommand(),
		a.showCommand(),
		a.explainCommand(),
		a.ptxCommand(),
		a.solveCommand(),
		a.learnCommand(),
		a.specCommand(),
		a.verifyCommand(),
		versionCommand(),
	}
}

// archFlag adds a flag that names an architecture, with shell completion.
func archFlag(c *cobra.Command, value *string, name, usage string) {
	c.Flags().StringVar(value, name, "", usage)
	cobra.CheckErr(c.RegisterFlagCompletionFunc(name, completeArch))
}

func completeArch(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	for _, arch := range specs.Archs() {
		names = append(names, arch.Name+"\t"+arch.Family)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// require marks flags that the command has just declared.
func require(c *cobra.Command, names ...string) {
	for _, name := range names {
		cobra.CheckErr(c.MarkFlagRequired(name))
	}
}

const (
	archUsage     = "the `architecture`, spelled like sm_90, sm_90a, SM90 or 90"
	nvdisasmUsage = "the nvdisasm `program` (default: the first on PATH or under CUDA_HOME that knows the architecture)"
)
