package emulate

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// Blocks run on several cores on the bet that they do not meet in memory. Each word of global memory records which
// worker has used it. If one worker writes a word that another uses, the bet is off: memory is put back, and the
// launch starts again on one core. So the result is always that of running the blocks in order.

var errConflict = errors.New("blocks depend on each other")

// owners records the use of each 32-bit word of a region while blocks run in parallel.
type owners struct {
	watching bool
	words    []atomic.Uint32 // nil for an input, which no one is expected to write
}

// A word's record is 0 until it is used. Then it is a worker's number, with a flag once the worker has written it.
const (
	written     = 1 << 31
	manyReaders = written - 1
)

// watch reports whether an access must be claimed.
func (o *owners) watch(write bool) bool { return o.watching && (write || o.words != nil) }

// claim records an access by a worker, and reports whether it is independent of all other workers.
func (r *region) claim(offset uint64, size int, worker uint32, write bool) bool {
	if r.owners.words == nil {
		return false
	}
	for i := offset / 4; i*4 < offset+uint64(size); i++ {
		if !claimWord(&r.owners.words[i], worker, write) {
			return false
		}
	}
	return true
}

func claimWord(word *atomic.Uint32, worker uint32, write bool) bool {
	for {
		old, next := word.Load(), worker
		switch mine := old == 0 || old&^written == worker; {
		case !mine && (write || old&written != 0):
			return false
		case !mine:
			next = manyReaders
		case write || old&written != 0:
			next |= written
		}
		if next == old || word.CompareAndSwap(old, next) {
			return true
		}
	}
}

// watchMemory starts the records, and returns a function that ends them and may put memory back.
func (g *grid) watchMemory() func(restore bool) {
	saved := map[*region][]byte{}
	for _, r := range g.regions {
		if r == nil || r.constant {
			continue
		}
		r.owners, saved[r] = owners{watching: true}, nil
		if !r.input {
			r.owners.words, saved[r] = make([]atomic.Uint32, (len(r.data)+3)/4), slices.Clone(r.data)
		}
	}
	return func(restore bool) {
		for r, data := range saved {
			r.owners = owners{}
			if restore {
				copy(r.data, data)
			}
		}
	}
}

// A race is the state that the workers of a parallel run share.
type race struct {
	next     atomic.Int64 // the first cluster that no one has taken
	limit    atomic.Int64 // clusters from here on need not run, since an earlier one failed
	mutex    sync.Mutex
	conflict bool
	err      error // of the cluster before limit
}

// runInParallel returns errConflict, with memory as it was, if the blocks must run in order.
func (g *grid) runInParallel(ctx context.Context, workers []*worker) error {
	finish := g.watchMemory()
	var r race
	r.limit.Store(math.MaxInt64)
	var all sync.WaitGroup
	for _, w := range workers {
		all.Go(func() { w.compete(ctx, &r) })
	}
	all.Wait()
	finish(r.conflict)
	if r.conflict {
		return errConflict
	}
	return r.err
}

func (w *worker) compete(ctx context.Context, r *race) {
	c := w.newCluster()
	for {
		n := r.next.Add(1) - 1
		if n >= min(int64(w.grid.clusters.count()), r.limit.Load()) {
			return
		}
		c.start(int(n))
		w.sinceEnd = 0
		for !c.ended() && n < r.limit.Load() {
			err := c.round(ctx)
			if c.polls >= maxPolls {
				err = errConflict
			}
			if err != nil {
				r.fail(n, err)
				return
			}
		}
	}
}

func (r *race) fail(cluster int64, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if errors.Is(err, errConflict) {
		r.conflict = true
		r.limit.Store(0)
	} else if cluster < r.limit.Load() {
		r.err = err
		r.limit.Store(cluster + 1)
	}
}
