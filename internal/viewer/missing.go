package viewer

import (
	"net/http"
	"path"
	"strings"

	"github.com/sassatlas/sassatlas/internal/suggest"
	"github.com/sassatlas/sassatlas/internal/viewer/widget"
)

type missingPage struct {
	Path      string
	Arch      *arch // the one that the path names, if any
	Mnemonic  string
	Elsewhere []*arch  // those that have the mnemonic
	Nearest   []string // paths
}

const (
	nearestShown  = 5
	maxPathLength = 256
)

// serveMissing redirects another spelling of a page's address, and otherwise says what there is instead.
func (s *Site) serveMissing(w http.ResponseWriter, r *http.Request, name string) {
	if len(name) > maxPathLength {
		http.Error(w, "The address is too long to be a page's.", http.StatusRequestURITooLong)
		return
	}
	folder, leaf, _ := strings.Cut(name, "/")
	body := missingPage{Path: "/" + name, Arch: s.arch(folder)}
	wanted := strings.TrimSuffix(path.Base(name), ".html")
	candidates := []string{name + ".html", name + "/index.html"}
	if a := body.Arch; a != nil {
		mnemonic, _ := a.Find(wanted) // no page has an empty mnemonic
		candidates = append(candidates, a.Name()+"/"+leaf, path.Join(a.Name(), leaf, "index.html"), widget.Page(a.Name(), mnemonic))
	}
	if newer, older, ok := strings.Cut(wanted, "-"); ok {
		candidates = append(candidates, folder+"/"+older+"-"+newer+".html")
	}
	for _, candidate := range candidates {
		if s.files[candidate] != nil {
			http.Redirect(w, r, "/"+candidate, http.StatusFound)
			return
		}
	}

	for _, a := range s.archs {
		if mnemonic, err := a.Find(wanted); err == nil {
			body.Mnemonic, body.Elsewhere = mnemonic, append(body.Elsewhere, a)
		}
	}
	if a := body.Arch; a != nil {
		for _, mnemonic := range suggest.Nearest(wanted, a.Mnemonics, nearestShown) {
			body.Nearest = append(body.Nearest, widget.Page(a.Name(), mnemonic))
		}
	} else {
		body.Nearest = suggest.Nearest(name, s.Paths(), nearestShown)
	}
	content, err := s.render(name, "missing", page{Title: "No such page", Body: body}, serverBackend)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(content) // only a client that has gone can fail it
}
