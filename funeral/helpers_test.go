package funeral_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

type (
	character = funeral.Character
	party     = []*funeral.Character
	purse     = funeral.Purse
	item      = funeral.Item
	gift      = funeral.Gift
	will      = funeral.Will
	plan      = funeral.Plan
)

const (
	cp = funeral.CP
	sp = funeral.SP
	gp = funeral.GP
)

var (
	printed    = funeral.Rules{}
	milestones = funeral.Rules{Milestones: true}

	ring   = item{Name: "Ring", Magic: true}
	potion = item{Name: "Potion", Magic: true}
	rope   = item{Name: "Rope"}
)

var codeName = regexp.MustCompile(`^$|[a-z][A-Z.]\w|\[\d+]|%`)

// tester is what *testing.T and *rapid.T share.
type tester interface {
	Helper()
	Fatalf(string, ...any)
}

func living(name string, coin funeral.Money, items ...item) *character {
	return &character{Name: name, Level: 5, Affairs: funeral.Affairs{Purse: purse{Coin: coin, Items: items}}}
}

func corpse(xp int, coin funeral.Money, items ...item) *character {
	c := living("Borin", coin, items...)
	c.XP, c.Dead = xp, true
	return c
}

func ok(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("refused: %v", err)
	}
}

func equal[T any](t tester, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

// refused checks every reason of a refusal, each written "key" or "key@field",
// where the key is the fault's own or else its reason. No text may hold a code name.
func refused(t tester, err error, want string) {
	t.Helper()
	r, ok := errors.AsType[*refusal.Refusal](err)
	if !ok {
		t.Fatalf("got %v, want the refusal %s", err, want)
	}
	var got []string
	for _, f := range r.Faults {
		key := f.Key
		if key == "" {
			key = string(f.Reason)
		}
		if !errors.Is(err, f.Reason) || (f.Key != "") != (f.Reason == refusal.ErrInvalid) {
			t.Fatalf("%s has the reason %s", key, f.Reason)
		}
		if !refusal.Printable(f.Text) || f.Field != "money" && codeName.MatchString(f.Text) {
			t.Fatalf("%s has the text %q", key, f.Text)
		}
		got = append(got, strings.TrimSuffix(key+"@"+f.Field, "@"))
	}
	equal(t, strings.Join(got, " "), want)
}

func encode(t tester, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	ok(t, err)
	return string(data)
}

func survivesJSON[T any](t tester, v T) {
	t.Helper()
	var back T
	ok(t, json.Unmarshal([]byte(encode(t, v)), &back))
	if !reflect.DeepEqual(back, v) {
		t.Fatalf("JSON turned %#v into %#v", v, back)
	}
}

// errOf drops the result of a call.
func errOf[T any](_ T, err error) error { return err }
