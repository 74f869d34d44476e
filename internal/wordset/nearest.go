package wordset

import "github.com/sassatlas/sassatlas/isa"

// Nearest returns the word of a, which must not be Empty, that follows wish as far as it can, from the highest bit down.
func (s *Space) Nearest(a Set, wish isa.Word) isa.Word {
	for a != All {
		n := s.nodes[a]
		bit := int(n.bit)
		wished, other := n.clear, n.set
		if wish.Has(bit) {
			wished, other = other, wished
		}
		if a = wished; a == Empty {
			a, wish = other, wish.Xor(isa.Bit(bit))
		}
	}
	return wish
}
