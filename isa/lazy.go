package isa

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Lazy is a spec file that is parsed only as far as it is asked about, so that a program which meets a few
// instructions starts at once. It is safe for concurrent use.
type Lazy struct {
	mutex  sync.Mutex
	reader reader
	forms  []lazyForm
	tail   string // what follows the forms
	spec   func() *Spec
}

type lazyForm struct {
	text      string // its lines
	lowOpcode uint16 // bits 0-11
	parsed    *Form
}

const (
	lowOpcodeBits = 1<<12 - 1
	formKeyword   = "form "
)

// NewLazy takes a file exactly as [Spec.Marshal] wrote it, and checks nothing: the methods panic on any other text.
// Use [Parse] for a file that may have been damaged.
func NewLazy(text string) *Lazy {
	// Blank lines part the header, the tables, each form and the rest.
	_, text, _ = strings.Cut(text, "\n")
	header, text := cutParagraph(text)
	tables, text := cutParagraph(text)
	l := &Lazy{reader: newReader(), forms: make([]lazyForm, 0, 1024)}
	l.reader.unreadTables = strings.Split(tables, "\n")
	l.read(header)
	for strings.HasPrefix(text, formKeyword) {
		var form string
		form, text = cutParagraph(text)
		l.forms = append(l.forms, lazyForm{text: form, lowOpcode: lowOpcodeOf(form)})
	}
	l.tail, l.spec = text, sync.OnceValue(l.parseAll)
	return l
}

func cutParagraph(text string) (first, rest string) {
	first, rest, _ = strings.Cut(text, "\n\n")
	return first, rest
}

// lowOpcodeOf reads the first value of a form's first line, as in "form LDG 0-11=0x381 91=0x0".
func lowOpcodeOf(form string) uint16 {
	_, value, _ := strings.Cut(form, "=0x")
	value, _, _ = strings.Cut(value, " ")
	n, err := strconv.ParseUint(value, 16, 64)
	if err != nil {
		panic(fmt.Errorf("damaged spec: %w", err))
	}
	return uint16(n & lowOpcodeBits)
}

func (f *lazyForm) mnemonic() string {
	name, _, _ := strings.Cut(f.text[len(formKeyword):], " ")
	return name
}

func (l *Lazy) read(lines string) {
	if err := l.reader.lines(lines); err != nil {
		panic(err)
	}
}

// Arch returns [Spec.Arch].
func (l *Lazy) Arch() string { return l.reader.spec.Arch }

// Mnemonics returns those of the forms, sorted.
func (l *Lazy) Mnemonics() []string {
	var names []string
	for i := range l.forms {
		if name := l.forms[i].mnemonic(); len(names) == 0 || name != names[len(names)-1] {
			names = append(names, name)
		}
	}
	return names
}

// FormsOf returns the forms of an opcode. Here and in [Lazy.Spec], a form is always the same pointer.
func (l *Lazy) FormsOf(opcode Opcode) []*Form {
	forms := l.parse(func(f *lazyForm) bool { return f.lowOpcode == uint16(opcode&lowOpcodeBits) })
	return slices.DeleteFunc(forms, func(f *Form) bool { return f.Opcode() != opcode })
}

// FormsNamed returns the forms of a mnemonic.
func (l *Lazy) FormsNamed(mnemonic string) []*Form {
	return l.parse(func(f *lazyForm) bool { return f.mnemonic() == mnemonic })
}

func (l *Lazy) parse(wanted func(*lazyForm) bool) (forms []*Form) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for i := range l.forms {
		f := &l.forms[i]
		if !wanted(f) {
			continue
		}
		if f.parsed == nil {
			l.read(f.text)
			f.parsed = l.reader.form
		}
		forms = append(forms, f.parsed)
	}
	return forms
}

// Spec returns the whole spec, as [Parse] would.
func (l *Lazy) Spec() *Spec { return l.spec() }

func (l *Lazy) parseAll() *Spec {
	forms := l.parse(func(*lazyForm) bool { return true })
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.read(l.tail[:strings.LastIndex(l.tail, "end ")])
	l.reader.spec.Forms = forms
	return l.reader.spec
}

// readTable finds a table among the lines that a [Lazy] has put off.
func (r *reader) readTable(name string) {
	start := "entries " + name + " "
	if n, _ := slices.BinarySearch(r.unreadTables, start); n < len(r.unreadTables) {
		_ = r.line(r.unreadTables[n]) // if this gives no such table, the lookup fails
	}
}
