package dying

import "slices"

// A slab hands out runs of values cut from a larger allocation, which is
// several times faster than allocating for each call. A run is open while
// values are added to it, and nothing that was cut is written again unless the
// slab is reused.
type slab[T any] struct {
	buf        []T
	start, end int // of the open run
	// reused says that values are not zero when handed out, and that the buffer
	// should grow to fit a whole call.
	reused bool
}

func (s *slab[T]) open() { s.start = s.end }

func (s *slab[T]) rewind() { s.start, s.end = 0, 0 }

// add lengthens the open run. Unlike add, its two halves can be inlined.
func (s *slab[T]) add() *T {
	s.reserve(1)
	return s.take()
}

// reserve makes room for n calls of take.
func (s *slab[T]) reserve(n int) {
	if s.end+n > len(s.buf) {
		s.grow(n)
	}
}

func (s *slab[T]) take() *T {
	s.end++
	return &s.buf[s.end-1]
}

// grow moves the open run to a new buffer. Buffers start small, for a game that
// makes one call, and stay modest, since keeping one event keeps its whole buffer.
func (s *slab[T]) grow(room int) {
	const first, largest = 4, 128
	run := s.buf[s.start:s.end]
	size := 2 * len(s.buf)
	if !s.reused {
		size = min(size, largest)
	}
	buf := slices.Grow([]T(nil), max(size, first, 2*len(run)+room))
	s.buf = buf[:cap(buf)]
	s.start, s.end = 0, copy(s.buf, run)
}

// run returns the open run, clipped so that appending to it is safe.
func (s *slab[T]) run() []T {
	if s.start == s.end {
		return nil
	}
	return s.buf[s.start:s.end:s.end]
}
