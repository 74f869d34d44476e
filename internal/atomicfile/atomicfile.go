// Package atomicfile writes files so that a reader sees the old content or the new, never a part.
package atomicfile

import (
	"io/fs"

	"github.com/moby/sys/atomicwriter"
)

// Write replaces the regular file at path with data, or creates it. The umask does not apply to perm.
func Write(path string, data []byte, perm fs.FileMode) error {
	return atomicwriter.WriteFile(path, data, perm)
}
