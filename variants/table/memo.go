package table

import "sync/atomic"

// A memo keeps what has been worked out from a member. It is never stale, since
// a member is replaced whenever it or the rules change.
type memo struct {
	cards [len(audiences)]kept[Card]
	saved kept[[]byte]
}

// remembered returns members with a memo each. The caller holds the lock.
func remembered(members []*member) []*member {
	for _, m := range members {
		if m.memo == nil {
			m.memo = new(memo)
		}
	}
	return members
}

// kept is a result that is worked out when it is first wanted, without the lock.
type kept[T any] struct{ value atomic.Pointer[T] }

func (k *kept[T]) get(work func() (T, error)) (*T, error) {
	if k.value.Load() == nil {
		v, err := work()
		if err != nil {
			return nil, err
		}
		k.value.CompareAndSwap(nil, &v)
	}
	return k.value.Load(), nil
}
