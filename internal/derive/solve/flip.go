package solve

import (
	"slices"
	"strconv"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

const maxFitAttempts = 4

// fitVariant flips each bit to see which move the numbers, fits the numbers on random values of those bits, and
// moves to a word in which no number is special. It repeats this until the flips there show no further bits.
func (o *opcode) fitVariant(wait waiter, s *seed) {
	at := s.sample
	moving := make([]isa.Word, len(s.line.numbers()))
	var fitted *layout
	for attempt := range maxFitAttempts {
		questions := flips(at.word, operandBits.AndNot(union(moving)))
		if fitted != nil {
			o.ask(wait, append(firstQuestions(fitted, at.word), questions...))
		}
		neighbours := o.ask(wait, questions)
		if s.larger = attempt == 0 && o.hasLargerSeed(s.line, neighbours); s.larger {
			return
		}
		before := union(moving)
		inert := survey(at, neighbours, moving)
		o.surveyPastZero(wait, at, moving)
		if fitted != nil && union(moving) == before {
			s.found = o.newVariant(fitted, at.word)
			return
		}
		if at, fitted = o.fitLayout(at, o.ask(wait, o.fitQuestions(at.word, moving, inert)), moving); at == nil {
			return
		}
	}
}

// surveyPastZero finds the second bit of a number that is left out when it is zero, as QGMMA.SP's selector is. From
// 1 or 2 only one flip seems to move it, since the other takes it out of the text. From 3 both do.
func (o *opcode) surveyPastZero(wait waiter, at *sample, moving []isa.Word) {
	for i, number := range parseLine(at.Text).numbers() {
		if moving[i].Count() != 1 || number.text != "0x1" && number.text != "0x2" || !at.word.And(moving[i]).IsZero() {
			continue
		}
		three := o.ask(wait, []isa.Word{at.word.Or(moving[i])})[0]
		if three.Outcome == oracle.Valid && parseLine(three.Text).shape() == parseLine(at.Text).shape() {
			survey(three, o.ask(wait, flips(three.word, operandBits.AndNot(union(moving)))), moving)
		}
	}
}

// operandBits are all but the opcode, the guard and the scheduling.
var operandBits = isa.Word{Lo: ^uint64(0xffff), Hi: 1<<(isa.Scheduling.Start-64) - 1}.AndNot(isa.Opcode(0).Pattern().Mask)

func flips(w, mask isa.Word) []isa.Word {
	var words []isa.Word
	for n := range mask.Ones() {
		words = append(words, w.Xor(isa.Bit(n)))
	}
	return words
}

func union(masks []isa.Word) isa.Word {
	var all isa.Word
	for _, mask := range masks {
		all = all.Or(mask)
	}
	return all
}

// hasLargerSeed reports whether a neighbouring word shows more numbers than l. Then l may be that word's form with a
// default left out, as MOV R1, R2 is MOV R1, R2, 0xf.
func (o *opcode) hasLargerSeed(l *line, neighbours []*sample) bool {
	return slices.ContainsFunc(neighbours, func(n *sample) bool {
		other := o.asSeed(n)
		return other != nil && len(other.numbers()) > len(l.numbers())
	})
}

// survey adds to moving the bits whose flips change each number, and returns those that change nothing. A flip that
// also changes other text is more likely a modifier, so it counts only for a number that nothing else moves.
func survey(at *sample, neighbours []*sample, moving []isa.Word) (inert isa.Word) {
	l := parseLine(at.Text)
	shape, frame, numbers := l.shape(), l.frame(), l.numbers()
	loud := make([]isa.Word, len(moving)) // bits that change a number and other text too
	for _, n := range neighbours {
		other := parseLine(n.Text)
		if n.Outcome != oracle.Valid || other.shape() != shape {
			continue
		}
		bit, into, unchanged := n.word.Xor(at.word), moving, true
		if other.frame() != frame {
			into, unchanged = loud, false
		}
		for i, a := range other.numbers() {
			if !sameNumber(observation{at, numbers[i].text}, observation{n, a.text}) {
				into[i], unchanged = into[i].Or(bit), false
			}
		}
		if unchanged {
			inert = inert.Or(bit)
		}
	}
	for i := range moving {
		if moving[i].IsZero() {
			moving[i] = loud[i]
		}
	}
	return inert
}

// sameNumber allows for a branch target, which moves with the word's address. A flip that happens to move a number
// as far as the address moved is missed here, and found when inert bits are made random.
func sameNumber(a, b observation) bool {
	if a.text == b.text {
		return true
	}
	x, errX := strconv.ParseInt(a.text, 0, 64)
	y, errY := strconv.ParseInt(b.text, 0, 64)
	return errX == nil && errY == nil && x-int64(a.Addr) == y-int64(b.Addr)
}

const randomFitWords = 30

// irregular has no three equal bits in a row and no byte twice, so that no field of a form or of its siblings is all
// ones, all zeros, or equal to another.
var irregular = isa.Word{Lo: 0xb4ca_96a6_9a53_2d4b, Hi: 0x5ab2_ad36_d2aa_6569}

// fitQuestions returns the words on which numbers are fitted: mostly w with random values in the moving bits.
// The first four are candidates for the variant's base word, best first. In those each number has its top bit set,
// which tells signed from unsigned and wide from narrow.
func (o *opcode) fitQuestions(w isa.Word, moving []isa.Word, inert isa.Word) []isa.Word {
	generic := w
	for _, mask := range moving {
		if bits := isa.BitsOf(mask); bits != nil && bits.Width() <= 64 {
			value := bits.Get(irregular) | 1<<(bits.Width()-1)
			if value == allOnes(bits.Width()) {
				value--
			}
			generic = bits.Set(generic, value)
		}
	}
	plain := isa.Scheduling.Set(generic, isa.PlainScheduling).AndNot(isa.Range{Start: 126, Width: 2}.Mask())
	words := []isa.Word{plain.With(inert, irregular), plain.With(inert, irregular.Not()), plain, generic}
	numbers := union(moving)
	for range randomFitWords {
		words = append(words, w.With(numbers, noise(o.random)), w.With(numbers.Or(inert), noise(o.random)))
	}
	for _, mask := range moving {
		words = append(words, generic.Or(mask), generic.AndNot(mask))
	}
	return words
}

// minFitSamples keeps the odds of tracing a value's bit to the wrong source near one in ten thousand.
const minFitSamples = 20

// fitLayout fits the numbers on the samples whose text differs from at's only in numbers. If those are too few, it
// takes the commonest text of the same shape. It returns the sample to go on from, and a layout unless some number
// did not fit.
func (o *opcode) fitLayout(at *sample, samples []*sample, moving []isa.Word) (*sample, *layout) {
	l := parseLine(at.Text)
	shape, frame := l.shape(), l.frame()
	byFrame := map[string][]*sample{}
	lines := map[*sample]*line{}
	commonest := frame
	for _, s := range samples {
		if lines[s] = parseLine(s.Text); s.Outcome == oracle.Valid && lines[s].shape() == shape {
			own := lines[s].frame()
			if byFrame[own] = append(byFrame[own], s); len(byFrame[own]) > len(byFrame[commonest]) {
				commonest = own
			}
		}
	}
	if len(byFrame[frame]) < minFitSamples {
		frame = commonest
	}
	alike := byFrame[frame]
	if len(alike) == 0 {
		return nil, nil
	}
	slots := make([]isa.Slot, len(moving))
	for i, a := range l.numbers() {
		seen := make([]observation, len(alike))
		for k, s := range alike {
			seen[k] = observation{s, lines[s].numbers()[i].text}
		}
		var ok bool
		if slots[i], ok = fitNumber(a.class, seen, moving[i]); !ok || len(alike) < minFitSamples {
			return alike[0], nil
		}
		moving[i] = moving[i].Or(slots[i].Bits.Mask())
	}
	fitted := newLayout(l, slots)
	for _, s := range samples {
		if s.Outcome == oracle.Valid && lines[s].shape() == shape && fitted.read(s, lines[s]) != nil && !o.reads(s) {
			return s, fitted
		}
	}
	return nil, nil
}
