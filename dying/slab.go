package dying

// A slab hands out runs of values cut from a larger allocation, which is
// several times faster than allocating for each call. A run is open while
// values are added to it, and nothing that was cut is written again unless the
// slab is rewound.
type slab[T any] struct {
	buf   []T
	start int // of the open run
	// rewound says that the buffer is reused, and so should grow to fit a whole call.
	rewound bool
}

func (s *slab[T]) open() { s.start = len(s.buf) }

func (s *slab[T]) rewind() { s.buf, s.start, s.rewound = s.buf[:0], 0, true }

// add lengthens the open run. The caller overwrites the whole of the new value.
func (s *slab[T]) add() *T {
	n := len(s.buf)
	if n == cap(s.buf) {
		n = s.grow()
	}
	s.buf = s.buf[:n+1]
	return &s.buf[n]
}

// grow moves the open run to a new buffer and returns its length. Buffers start
// small, for a game that makes one call, and stay modest, since keeping one
// event keeps its whole buffer.
func (s *slab[T]) grow() int {
	const first, largest = 4, 128
	run := s.buf[s.start:]
	size := 2 * cap(s.buf)
	if !s.rewound {
		size = min(size, largest)
	}
	s.buf, s.start = append(make([]T, 0, max(size, first, 2*len(run))), run...), 0
	return len(run)
}

// run returns the open run, clipped so that appending to it is safe.
func (s *slab[T]) run() []T {
	if s.start == len(s.buf) {
		return nil
	}
	return s.buf[s.start:len(s.buf):len(s.buf)]
}

// one returns a value outside any run.
func (s *slab[T]) one() *T {
	s.open()
	return s.add()
}
