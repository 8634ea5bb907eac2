package injury

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

const day = 86400

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func refused(t testing.TB, err, kind error, causes ...string) {
	t.Helper()
	if !errors.Is(err, kind) {
		t.Fatalf("got error %v, want %v", err, kind)
	}
	for _, cause := range causes {
		if !strings.Contains(err.Error(), cause) {
			t.Errorf("error %q does not say %q", err, cause)
		}
	}
}

func load(t testing.TB, text string) (b Body) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &b))
	return b
}

// injure rolls on the standard table, which must use exactly these faces.
func injure(t testing.TB, b *Body, faces ...int) Result {
	t.Helper()
	script := dice.Script(faces...)
	res, err := Standard().Roll(b, script)
	must(t, err)
	same(t, script.Left(), 0)
	return res
}
