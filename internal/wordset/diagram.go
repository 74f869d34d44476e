// Package wordset holds sets of 128-bit words as binary decision diagrams, so that questions about all words
// ("is any in both forms?") get exact answers.
package wordset

// A Set is a set of words. It belongs to the Space that made it; equal sets of a space are equal values.
type Set int32

// The two sets that every space has.
const (
	Empty Set = iota
	All
)

type node struct {
	bit        int16 // higher bits lie nearer the root
	clear, set Set
}

// A Space makes and combines sets. It is not safe for concurrent use.
type Space struct {
	nodes  []node
	unique map[node]Set
	chosen map[[3]Set]Set
}

// NewSpace returns a space with no sets but Empty and All.
func NewSpace() *Space {
	return &Space{nodes: []node{{bit: -1}, {bit: -1}}, unique: map[node]Set{}, chosen: map[[3]Set]Set{}}
}

// Bit returns the words in which bit n is set.
func (s *Space) Bit(n int) Set { return s.intern(node{int16(n), Empty, All}) }

// And returns the intersection.
func (s *Space) And(a, b Set) Set { return s.Choose(a, b, Empty) }

// Or returns the union.
func (s *Space) Or(a, b Set) Set { return s.Choose(a, All, b) }

// Not returns the complement.
func (s *Space) Not(a Set) Set { return s.Choose(a, Empty, All) }

// Choose returns the words of inside that are in by, and the words of outside that are not.
func (s *Space) Choose(by, inside, outside Set) Set {
	switch {
	case by == All || inside == outside:
		return inside
	case by == Empty:
		return outside
	}
	key := [3]Set{by, inside, outside}
	if known, ok := s.chosen[key]; ok {
		return known
	}
	top := max(s.nodes[by].bit, s.nodes[inside].bit, s.nodes[outside].bit)
	var clear, set [3]Set
	for i, part := range key {
		clear[i], set[i] = part, part
		if n := s.nodes[part]; n.bit == top {
			clear[i], set[i] = n.clear, n.set
		}
	}
	result := s.intern(node{top, s.Choose(clear[0], clear[1], clear[2]), s.Choose(set[0], set[1], set[2])})
	s.chosen[key] = result
	return result
}

func (s *Space) intern(n node) Set {
	if n.clear == n.set {
		return n.clear
	}
	id, ok := s.unique[n]
	if !ok {
		id = Set(len(s.nodes))
		s.nodes, s.unique[n] = append(s.nodes, n), id
	}
	return id
}
