package refusal_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func TestARefusalIsEachOfItsReasonsAndErrors(t *testing.T) {
	var f refusal.Faults
	if f.Join(nil); f != nil || f.Err() != nil {
		t.Fatalf("no faults gave %v", f.Err())
	}
	f.Join(fmt.Errorf("wrapped: %w", refusal.Refuse(refusal.Fault{Reason: refusal.ErrDead, Text: "it is dead"})))
	f.Join(io.EOF)
	f.Join(fmt.Errorf("too tired: %w", refusal.ErrNotEligible))
	f.Add(refusal.DiceFailed("luck", io.ErrClosedPipe))
	err := f.Err()

	var reasons []refusal.Reason
	for _, fault := range f {
		reasons = append(reasons, fault.Reason)
	}
	if want := []refusal.Reason{refusal.ErrDead, refusal.ErrInvalid, refusal.ErrNotEligible, refusal.ErrDice}; !slices.Equal(reasons, want) {
		t.Errorf("got %v, want %v", reasons, want)
	}
	for target, want := range map[error]bool{refusal.ErrDead: true, refusal.ErrDice: true, io.EOF: true, io.ErrClosedPipe: true, refusal.ErrNotDead: false} {
		if errors.Is(err, target) != want {
			t.Errorf("errors.Is(err, %v) is not %t", target, want)
		}
	}
	if want := "it is dead; EOF; too tired: not-eligible; rolling for luck: io: read/write on closed pipe"; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}

func TestChecksAndTheirStoredForm(t *testing.T) {
	var f refusal.Faults
	for _, n := range []int{0, 1, 3, 4} {
		f.Within("n", n, 1, 3)
	}
	f.Within("m", 1, 0, 0)
	f.OneOf("pet", "cat", []string{"cat", "dog"})
	f.OneOf("pet", "r\nt", []string{"cat", "dog"})
	got, _ := json.Marshal(f.Err())
	const want = `{"faults":[` +
		`{"reason":"invalid","key":"out-of-range","field":"n","min":1,"max":3,"text":"n is 0, and must be from 1 to 3"},` +
		`{"reason":"invalid","key":"out-of-range","field":"n","value":4,"min":1,"max":3,"text":"n is 4, and must be from 1 to 3"},` +
		`{"reason":"invalid","key":"out-of-range","field":"m","value":1,"text":"m is 1, and can only be 0 here"},` +
		`{"reason":"invalid","key":"unknown","field":"pet","name":"r\nt","text":"pet: \"r\\nt\" is not one of cat, dog"}]}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestText(t *testing.T) {
	for _, k := range []struct {
		text, clean   string
		fresh, stored bool
	}{
		{" ~", " ~", true, true},
		{"éé🐉", "éé🐉", true, true},
		{"\u2027\u202f\u200d", "\u2027\u202f\u200d", true, true},
		{"four", "four", false, false},
		{"a\u2028", "a\ufffd", false, true},
		{"\u202eb", "\ufffdb", false, true},
		{"\u2066\u2069", "\ufffd\ufffd", false, true},
		{"a\x1f", "a\ufffd", false, false},
		{"\x7f", "\ufffd", false, false},
		{"é\u0085", "é\ufffd", false, false},
		{"a\xff", "a\ufffd", false, false},
	} {
		var fresh, stored refusal.Faults
		fresh.Text("name", k.text, 3)
		stored.Stored("name", k.text, 3)
		if clean := refusal.Clean(k.text); clean != k.clean || !refusal.Printable(clean) || (fresh == nil) != k.fresh || (stored == nil) != k.stored {
			t.Errorf("%q: cleaned to %q; as new text %v; as stored text %v", k.text, clean, fresh, stored)
		}
	}
	for name, key := range map[string]string{"": "missing", strings.Repeat("é", refusal.MaxName+1): "bad-text"} {
		var f refusal.Faults
		f.Name("name", strings.Repeat("é", refusal.MaxName))
		if f.Name("name", name); len(f) != 1 || f[0].Key != key {
			t.Errorf("got %v, want %s", f, key)
		}
	}
}
