package describe

import (
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/asm"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

const (
	wordDigits = 2 * isa.WordSize
	halfDigits = isa.WordSize
)

var (
	hexNumber  = regexp.MustCompile(`^(0x)?[0-9a-f]+$`)
	bothHalves = regexp.MustCompile(`(?i)/\*\s*0x([0-9a-f]{16})\s*\*/\s*/\*\s*0x([0-9a-f]{16})\s*\*/\s*$`)
	unwrap     = strings.NewReplacer("_", "", ",", " ", ";", " ", `\x`, " ", "/*", " ", "*/", " ")
)

// hexNumbers splits a line that holds nothing but hex. It returns nil for any other line, such as "FADD" or "/*0010*/".
func hexNumbers(line string) []string {
	numbers := strings.Fields(unwrap.Replace(strings.ToLower(line)))
	if len(numbers) == 0 || slices.ContainsFunc(numbers, func(n string) bool { return !hexNumber.MatchString(n) }) {
		return nil
	}
	if first := strings.TrimSpace(line)[0]; len(strings.Join(numbers, "")) < halfDigits && (first < '0' || first > '9') {
		return nil
	}
	return numbers
}

func isHalf(number string) bool { return len(strings.TrimPrefix(number, "0x")) == halfDigits }

// commentedWord returns the word that cuobjdump prints after an instruction, and the number of lines that hold it:
// two, or one where they were joined, or else none.
func commentedWord(line, next string) (w isa.Word, lines int) {
	halves, lines := bothHalves.FindStringSubmatch(line), 1
	if halves == nil && len(hexNumbers(next)) == 1 {
		halves, lines = bothHalves.FindStringSubmatch(line+next), 2
	}
	if halves == nil || hexNumbers(line) != nil {
		return isa.Word{}, 0
	}
	return wordOf(halves[2], halves[1]), lines
}

// readHex reads a line of hex, with the next one if each is half a word. It reports false if the line is not hex.
func (b *Book) readHex(number int, line, next string) (Statement, bool) {
	numbers := hexNumbers(line)
	if numbers == nil {
		return Statement{}, false
	}
	s := Statement{Line: number, LastLine: number, Hex: true, HasWord: true}
	if more := hexNumbers(next); len(numbers) == 1 && len(more) == 1 && isHalf(numbers[0]) && isHalf(more[0]) {
		numbers, s.LastLine = append(numbers, more[0]), number+1
	}
	problem := func(cause string) []asm.Problem { return []asm.Problem{{Line: number, Column: 1, Cause: cause}} }
	digits := strings.TrimPrefix(numbers[0], "0x")
	switch {
	case len(numbers) == 1 && digits != numbers[0] && len(digits) > halfDigits && len(digits) <= wordDigits:
		s.Word = wordOf(digits)
	case len(numbers) == 1 && len(digits) == wordDigits:
		if s.Word = wordOf(digits); b.oddity(swapBytes(s.Word)) < b.oddity(s.Word) {
			s.Warnings = problem("read as one number; if these are bytes in the order of a file, put spaces between them")
		}
	case len(numbers) == 2 && isHalf(numbers[0]) && isHalf(numbers[1]):
		if s.Word = wordOf(numbers[1], numbers[0]); b.oddity(wordOf(numbers...)) < b.oddity(s.Word) {
			s.Warnings = problem("the low half comes first, as cuobjdump prints it; in the other order these make a likelier instruction")
		}
	case len(numbers) == isa.WordSize && !slices.ContainsFunc(numbers, func(n string) bool { return len(strings.TrimPrefix(n, "0x")) != 2 }):
		s.Word = swapBytes(wordOf(numbers...))
	default:
		s.HasWord = false
		s.Errors = problem("a word is one number of 32 hex digits, two halves of 16 with the low one first, or 16 bytes with spaces between them")
	}
	return s, true
}

// oddity counts the ignored bits in which a word differs from compiled code. It is greatest for an invalid word.
func (b *Book) oddity(w isa.Word) int {
	inst, err := sass.Decode(b.Arch, w, 0)
	if err != nil {
		return 8 * isa.WordSize
	}
	return w.Xor(b.Arch.Spec().Fill(inst.Form())).And(inst.Form().Ignored()).Count()
}

// wordOf joins numbers, the most significant first, that have at most 32 hex digits in all.
func wordOf(numbers ...string) isa.Word {
	digits := strings.ReplaceAll(strings.Join(numbers, ""), "0x", "")
	bytes, _ := hex.DecodeString(strings.Repeat("0", wordDigits-len(digits)) + digits) // the caller has matched them
	return swapBytes(isa.LoadWord(bytes))
}

func swapBytes(w isa.Word) isa.Word {
	bytes := w.AppendBytes(nil)
	slices.Reverse(bytes)
	return isa.LoadWord(bytes)
}
