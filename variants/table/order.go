package table

import "math/rand/v2"

// A place in the turn order goes by initiative, highest first, then by arrival.
type place struct {
	Initiative int   `json:"initiative,omitzero"`
	Arrival    int64 `json:"arrival"` // from 1, and never given out twice
}

func (p place) before(q place) bool {
	return p.Initiative > q.Initiative || p.Initiative == q.Initiative && p.Arrival < q.Arrival
}

// A turn is whose it is, and where in the order it was taken. The round goes on
// from that place even if the creature has since left it. It is zero out of a fight.
type turn struct {
	Name string `json:"name"`
	place
}

// A node is a treap of places, so that joining, leaving and finding who is next
// stay cheap at any size. Its shape never shows.
type node struct {
	place
	key            string
	rank           uint64
	earlier, later *node
}

func (n *node) with(p place, key string) *node {
	earlier, later := n.split(p)
	return earlier.join(&node{place: p, key: key, rank: rand.Uint64()}).join(later)
}

func (n *node) without(p place) *node {
	switch {
	case p == n.place:
		return n.earlier.join(n.later)
	case p.before(n.place):
		n.earlier = n.earlier.without(p)
	default:
		n.later = n.later.without(p)
	}
	return n
}

func (n *node) split(p place) (earlier, later *node) {
	switch {
	case n == nil:
		return nil, nil
	case n.before(p):
		n.later, later = n.later.split(p)
		return n, later
	}
	earlier, n.earlier = n.earlier.split(p)
	return earlier, n
}

func (n *node) join(later *node) *node {
	switch {
	case n == nil:
		return later
	case later == nil:
		return n
	case n.rank > later.rank:
		n.later = n.later.join(later)
		return n
	}
	later.earlier = n.join(later.earlier)
	return later
}

// after returns the node that follows a place, or the first for the zero place.
func (n *node) after(p place) (next *node) {
	for n != nil {
		if p.Arrival == 0 || p.before(n.place) {
			next, n = n, n.earlier
		} else {
			n = n.later
		}
	}
	return next
}

func (n *node) walk(visit func(key string)) {
	if n != nil {
		n.earlier.walk(visit)
		visit(n.key)
		n.later.walk(visit)
	}
}
