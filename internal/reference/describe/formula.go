package describe

import (
	"strings"
	"sync"
)

// sourceTables holds the truth tables of the sources a, b and c themselves.
var sourceTables = [3]uint8{0xf0, 0xcc, 0xaa}

// A formula is an expression in a, b and c.
type formula struct {
	text     string
	operator string // the outermost, if that is binary
	cost     int
}

// What each part of a formula costs a reader.
const (
	sourceCost    = 10
	xorCost       = 2
	inversionCost = 1
	bracketCost   = 1
)

func (f formula) within(operator string) formula {
	if f.operator != "" && f.operator != operator {
		f.text, f.cost = "("+f.text+")", f.cost+bracketCost
	}
	return f
}

func (f formula) inverted() formula {
	f = f.within("~")
	return formula{"~" + f.text, "", f.cost + inversionCost}
}

func combine(x formula, operator string, y formula) formula {
	x, y = x.within(operator), y.within(operator)
	cost := x.cost + y.cost
	if operator == "^" {
		cost += xorCost
	}
	return formula{x.text + " " + operator + " " + y.text, operator, cost}
}

// plainer reports whether f is to replace another formula for its table. Of equal ones, the sources' order decides.
func (f formula) plainer(other formula) bool {
	if other.text == "" || f.cost != other.cost {
		return other.text == "" || f.cost < other.cost
	}
	sources := func(f formula) string {
		return strings.Join(strings.FieldsFunc(f.text, func(r rune) bool { return r < 'a' || r > 'c' }), "")
	}
	return sources(f) < sources(other)
}

// formulas holds the plainest formula for each truth table. It combines those that it has until none improves.
var formulas = sync.OnceValue(func() (best [256]formula) {
	var fresh []uint8
	offer := func(table uint8, f formula) {
		if f.plainer(best[table]) {
			best[table], fresh = f, append(fresh, table)
		}
	}
	best[0], best[0xff] = formula{text: "0"}, formula{text: "~0"}
	for i, table := range sourceTables {
		offer(table, formula{text: string(rune('a' + i)), cost: sourceCost})
	}
	for ; len(fresh) > 0; fresh = fresh[1:] {
		x := fresh[0]
		offer(^x, best[x].inverted())
		for y := uint8(1); y < 0xff; y++ {
			for i, table := range [...]uint8{x & y, x | y, x ^ y} {
				if best[y].text != "" && (best[table].text == "" || best[x].cost+best[y].cost <= best[table].cost) {
					operator := "&|^"[i : i+1]
					offer(table, combine(best[x], operator, best[y]))
					offer(table, combine(best[y], operator, best[x]))
				}
			}
		}
	}
	return best
})

// substitute returns the table of a function whose sources are replaced by functions with the given tables.
func substitute(table uint8, sources [3]uint8) (result uint8) {
	for i := range 8 {
		row := sources[0]>>i&1<<2 | sources[1]>>i&1<<1 | sources[2]>>i&1
		result |= table >> row & 1 << i
	}
	return result
}
