// Package toolkit finds NVIDIA's programs.
package toolkit

import (
	"os"
	"os/exec"
	"path/filepath"
)

// Find returns just the given path or, if that is empty, every copy of the program on PATH and under CUDA_HOME.
// CUDA 13 dropped sm_70 and sm_72, so several may be installed.
func Find(program, given string) []string {
	if given != "" {
		return []string{given}
	}
	folders := filepath.SplitList(os.Getenv("PATH"))
	if home := os.Getenv("CUDA_HOME"); home != "" {
		folders = append(folders, filepath.Join(home, "bin"))
	}
	var found []string
	for _, folder := range folders {
		if path, err := exec.LookPath(filepath.Join(folder, program)); err == nil {
			found = append(found, path)
		}
	}
	return found
}
