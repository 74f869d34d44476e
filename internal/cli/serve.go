package cli

import (
	"fmt"
	"net"

	"github.com/spf13/cobra"
)

func (a *app) serveCommand() *cobra.Command {
	var addr string
	c := &cobra.Command{
		Use:   "serve [--addr HOST:PORT]",
		Short: "Serve the reference site, with its workbench",
		Args:  cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			if _, _, err := net.SplitHostPort(addr); err != nil {
				return usagef("--addr takes a host and a port, such as 127.0.0.1:8080: %w", err)
			}
			site, err := a.openSite()
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", addr)
			if err != nil {
				return fmt.Errorf("%w; --addr names another address", err)
			}
			_, _ = fmt.Fprintf(c.ErrOrStderr(), "Serving on http://%v/ until Ctrl-C.\n", listener.Addr())
			return site.Serve(c.Context(), listener)
		},
	}
	c.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "the `address` to listen on; port 0 picks a free one")
	return c
}
