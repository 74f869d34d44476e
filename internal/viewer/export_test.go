package viewer_test

import (
	"bytes"
	"compress/gzip"
	"html"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// references returns the ids in a page, and the addresses that it links to or loads.
func references(page string) (ids, links []string) {
	values := func(attribute string) []string {
		parts := strings.Split(page, " "+attribute+`="`)[1:]
		for i, part := range parts {
			parts[i], _, _ = strings.Cut(part, `"`)
			parts[i] = html.UnescapeString(parts[i])
		}
		return parts
	}
	return values("id"), append(values("href"), values("src")...)
}

func TestWholeSite(t *testing.T) {
	t.Parallel()
	site, dir := newSite(t), t.TempDir()
	if _, err := site.Export(t.Context(), dir, nil); err != nil {
		t.Fatal(err)
	}
	read := func(name string) string {
		content, err := fs.ReadFile(os.DirFS(dir), name)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}

	t.Run("every link and anchor resolves", func(t *testing.T) {
		targets, sources := map[string]bool{}, map[string]string{}
		for _, name := range site.Paths() {
			if targets[name] = true; path.Ext(name) != ".html" {
				continue
			}
			ids, links := references(read(name))
			for _, id := range ids {
				if targets[name+"#"+id] {
					t.Errorf("%s has the id %q twice", name, id)
				}
				targets[name+"#"+id] = true
			}
			for _, link := range links {
				u, err := url.Parse(link)
				if err != nil || u.IsAbs() || strings.HasPrefix(link, "/") {
					t.Fatalf("%s: %q is not a relative link", name, link)
				}
				target := name
				if u.Path != "" {
					target = path.Join(path.Dir(name), u.Path)
				}
				if u.Fragment != "" && !strings.HasPrefix(u.Fragment, "arch=") { // that is the workbench's state
					target += "#" + u.Fragment
				}
				sources[target] = name
			}
		}
		for target, source := range sources {
			if !targets[target] {
				t.Errorf("%s links to %s, which is not there", source, target)
			}
		}
		for _, name := range site.Paths() {
			if path.Ext(name) == ".html" && sources[name] == "" && name != "404.html" && name != "missing.html" {
				t.Errorf("nothing links to %s", name)
			}
		}
	})

	t.Run("assets ask for nothing outside", func(t *testing.T) {
		outside := regexp.MustCompile(`https?://|@import`)
		for _, name := range site.Paths() {
			if ext := path.Ext(name); (ext == ".js" || ext == ".css") && outside.MatchString(read(name)) {
				t.Errorf("%s has %q", name, outside.FindString(read(name)))
			}
		}
	})

	t.Run("pages are under 100 KB compressed with their assets", func(t *testing.T) {
		for _, name := range []string{"sm_75/POPC.html", "sm_90/IMAD.html", "sm_100/F2FP.html", "sm_120/index.html", "compare/sm_70-sm_120.html"} {
			_, links := references(read(name))
			total := compressedSize(read(name))
			for _, link := range slices.DeleteFunc(links, func(link string) bool { return !strings.Contains(link, "assets/") }) {
				total += compressedSize(read(path.Join(path.Dir(name), link)))
			}
			if t.Logf("%s: %d bytes", name, total); total >= 100_000 {
				t.Errorf("%s is too large", name)
			}
		}
	})
}

func compressedSize(text string) int {
	var out bytes.Buffer
	z := gzip.NewWriter(&out)
	_, _ = z.Write([]byte(text)) // a buffer takes everything
	_ = z.Close()
	return out.Len()
}

func BenchmarkExport(b *testing.B) {
	for b.Loop() {
		if _, err := newSite(b).Export(b.Context(), b.TempDir(), nil); err != nil {
			b.Fatal(err)
		}
	}
}
