package viewer_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A folder is one that a test exports to.
type folder struct {
	*testing.T
	dir string
}

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) write(names ...string) {
	for _, name := range names {
		f.must(os.MkdirAll(filepath.Dir(filepath.Join(f.dir, name)), 0o777))
		f.must(os.WriteFile(filepath.Join(f.dir, name), []byte("mine"), 0o666))
	}
}

// read returns "" for a file that is not there.
func (f folder) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(f.dir, name))
	return string(content)
}

func (f folder) export(ctx context.Context, mnemonic string) error {
	_, err := smallSite(f, mnemonic).Export(ctx, f.dir, nil)
	return err
}

func TestExportKeepsTheUsersFiles(t *testing.T) {
	mine := []string{"CNAME", "404.html", "assets/logo.png", "downloads/a.zip", "guide/own.html", "sm_90/notes/a.txt"}
	for _, listed := range []bool{true, false} { // the first release wrote no manifest
		f := folder{t, t.TempDir()}
		f.write("404.html")
		f.must(f.export(t.Context(), "POPC"))
		if !listed {
			for _, name := range []string{".sassatlas-files", "assets"} {
				f.must(os.RemoveAll(filepath.Join(f.dir, name)))
			}
			f.write("assets/search-index.js", "assets/site.css")
		}
		f.write(mine...)
		f.must(f.export(t.Context(), "MOV"))
		for _, name := range mine {
			if f.read(name) != "mine" {
				t.Errorf("a second export lost %s", name)
			}
		}
		if f.read("sm_90/MOV.html") == "" || f.read("assets/site.css") == "mine" || listed && f.read("sm_90/POPC.html") != "" {
			t.Error("a second export did not replace the first")
		}
	}
}

func TestExportReplacesOnlyItsOwn(t *testing.T) {
	refused := func(f folder, name string) {
		t.Helper()
		if err := f.export(t.Context(), "MOV"); err == nil || !strings.Contains(err.Error(), "would replace its "+name) {
			t.Errorf("over the user's %s: %v", name, err)
		}
	}
	for _, name := range []string{"index.html", "assets/site.css", "guide"} {
		f := folder{t, t.TempDir()}
		f.write(name)
		refused(f, name)
	}

	f := folder{t, t.TempDir()}
	f.must(f.export(t.Context(), "POPC"))
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := f.export(stopped, "MOV"); err == nil || f.read("sm_90/POPC.html") == "" || f.read("sm_90/MOV.html") != "" {
		t.Errorf("an interrupted export did not leave the earlier site whole: %v", err)
	}
	f.write("sm_90/MOV.html", "sm_90/POPC.html")
	refused(f, "sm_90/MOV.html")
	f.must(f.export(t.Context(), "NOP"))
	if f.read("sm_90/POPC.html") != "mine" {
		t.Error("a page that the user had changed was removed")
	}
}
