package solve

import (
	"fmt"
	"iter"
	"runtime/debug"

	"github.com/sassatlas/sassatlas/isa"
)

// A waiter suspends the calling task until the words have verdicts.
type waiter func(words []isa.Word)

// A coroutine is a task that stops whenever it needs verdicts. resume gives the words, or false at the task's end.
type coroutine struct {
	resume func() ([]isa.Word, bool)
	stop   func()
}

// abandoned unwinds a task that was stopped while it waited.
type abandoned struct{}

func start(task func(waiter)) *coroutine {
	c := &coroutine{}
	c.resume, c.stop = iter.Pull(func(yield func([]isa.Word) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				panic(fmt.Sprintf("%v\n\n%s", cause, debug.Stack())) // the resumer's stack says nothing
			}
		}()
		task(func(words []isa.Word) {
			if !yield(words) {
				panic(abandoned{})
			}
		})
	})
	return c
}

// together runs task on every item, one at a time, but pools their questions so that they share rounds.
func together[T any](wait waiter, items []T, task func(waiter, T)) {
	tasks := make([]*coroutine, len(items))
	for i, item := range items {
		tasks[i] = start(func(wait waiter) { task(wait, item) })
		defer tasks[i].stop()
	}
	for {
		var pooled []isa.Word
		for _, t := range tasks {
			words, _ := t.resume()
			pooled = append(pooled, words...)
		}
		if len(pooled) == 0 {
			return
		}
		wait(pooled)
	}
}
