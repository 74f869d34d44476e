package cli

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/sassatlas/sassatlas/internal/viewer"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

// exportGCPercent trades memory for time: an export makes much garbage beside specs that stay.
const exportGCPercent = 300

func (a *app) siteCommand() *cobra.Command {
	var dir string
	var workbench bool
	c := &cobra.Command{
		Use:     "site -o DIR",
		Short:   "Write the reference site as static files",
		Long:    "Write the pages that serve shows to DIR. All links are relative, so the site works under any path and from a disk.",
		Example: "  sassatlas site -o site\n  go run ./cmd/sassatlas site -o site --workbench",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			if err := checkOutputFolder(dir); err != nil {
				return err
			}
			debug.SetGCPercent(exportGCPercent)
			site, err := a.openSite()
			if err != nil {
				return err
			}
			var wasm *viewer.Wasm
			if workbench {
				if wasm, err = viewer.BuildWasm(c.Context()); err != nil {
					return err
				}
			}
			files, err := site.Export(c.Context(), dir, wasm)
			if err != nil {
				return err
			}
			_, _ = fmt.Fprintf(c.ErrOrStderr(), "Wrote %d files to %s.\n", files, dir)
			return nil
		},
	}
	c.Flags().StringVarP(&dir, "output", "o", "", "the `folder` to write")
	c.Flags().BoolVar(&workbench, "workbench", false, "also build the workbench as WebAssembly; needs Go, and a clone as the working directory")
	require(c, "output")
	return c
}

// openSite honours --spec. The verified figures are of the embedded specs, so a user's own get none.
func (a *app) openSite() (*viewer.Site, error) {
	names, err := a.archNames()
	if err != nil {
		return nil, err
	}
	archs := make([]*sass.Arch, len(names))
	var loading errgroup.Group
	for i, name := range names {
		loading.Go(func() (err error) {
			archs[i], err = a.openArch(name)
			return err
		})
	}
	if err := loading.Wait(); err != nil {
		return nil, err
	}
	if a.specDir != "" {
		return viewer.New(archs, nil), nil
	}
	return viewer.New(archs, specs.Verified()), nil
}

// archNames lists the architectures that have a spec, the oldest first.
func (a *app) archNames() ([]string, error) {
	if a.specDir != "" {
		return archsIn(a.specDir)
	}
	var names []string
	for _, arch := range specs.Archs() {
		names = append(names, arch.Name)
	}
	return names, nil
}
