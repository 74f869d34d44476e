package solve

import (
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// A field is the bits of a number. Most of its values leave the rest of the text alone. Those that do not, such as RZ
// or zero, are kept in classes of values with the same effect, and each class becomes an [isa.Test].
type field struct {
	bits    isa.Bits
	classes [][]uint64 // each sorted
}

// edgeValues returns all values of a narrow field, and the ends of a wider one. The last but one matters where
// an operand names the register after another.
func edgeValues(width int) []uint64 {
	if width > 4 {
		return []uint64{0, allOnes(width) - 1, allOnes(width)}
	}
	return allValues(width)
}

func allValues(width int) []uint64 {
	values := make([]uint64, 1<<width)
	for i := range values {
		values[i] = uint64(i)
	}
	return values
}

func (f *field) classOf(value uint64) []uint64 {
	for _, class := range f.classes {
		if slices.Contains(class, value) {
			return class
		}
	}
	return nil
}

// split refines the classes so that values that behave differently are apart. behaviour is asked about the given
// values and those in classes; it also says whether a value differs from an ordinary one.
func (f *field) split(values []uint64, behaviour func(value uint64) (kind string, special bool)) {
	type key struct {
		oldClass int
		kind     string
	}
	position := map[key]int{}
	var classes [][]uint64
	values = slices.Concat(values, slices.Concat(f.classes...))
	slices.Sort(values)
	for _, value := range slices.Compact(values) {
		kind, special := behaviour(value)
		k := key{slices.IndexFunc(f.classes, func(class []uint64) bool { return slices.Contains(class, value) }), kind}
		if k.oldClass < 0 && !special {
			continue
		}
		if _, ok := position[k]; !ok {
			position[k], classes = len(classes), append(classes, nil)
		}
		classes[position[k]] = append(classes[position[k]], value)
	}
	f.classes = classes
}

func (f *field) tests() []isa.Test {
	tests := make([]isa.Test, len(f.classes))
	for i, class := range f.classes {
		tests[i].Bits = f.bits
		for _, value := range class {
			if last := len(tests[i].Values) - 1; last >= 0 && tests[i].Values[last].Max+1 == value {
				tests[i].Values[last].Max = value
			} else {
				tests[i].Values = append(tests[i].Values, isa.Interval{Min: value, Max: value})
			}
		}
	}
	return tests
}
