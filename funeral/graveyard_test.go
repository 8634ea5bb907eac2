package funeral_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/funeral"
)

func filled(t tester, graves int) (yard funeral.Graveyard) {
	for i := range graves {
		ok(t, errOf(yard.Add(&character{Name: fmt.Sprint(i + 1), Dead: true}, 0, "", "")))
	}
	return yard
}

func TestGraveyardRecordsEachDeathOnce(t *testing.T) {
	var yard funeral.Graveyard
	equal(t, encode(t, yard), "[]")
	c := corpse(0, 0)
	ok(t, errOf(yard.Add(c, 60, "a fall", "")))
	before := yard
	refused(t, errOf(yard.Add(c, 60, "\x1b", "\x1b")), "recorded text@cause text@epitaph")
	refused(t, errOf(yard.Inscribe(2, "\x1b")), "unknown@plot text@epitaph")
	refused(t, c.Revive(&yard, 59), "conflict@grave.revivedAt")
	refused(t, c.Revive(nil, 60), "unknown@grave")
	refused(t, filled(t, 1).Validate(nil, c), "unknown@grave")
	ok(t, yard.Validate(c, living("Ann", 0)))

	stale := *c
	ok(t, c.Revive(&yard, 60))
	refused(t, stale.Revive(&yard, 70), "unknown@grave")
	refused(t, errOf(yard.Add(c, 70, "", "")), "not-dead")
	g, err := yard.Inscribe(1, "Oops")
	ok(t, err)
	equal(t, g.String(), `Borin, level 5, died of a fall, since revived: "Oops"`)
	equal(t, yard.Equal(before), false)
	c.Dead, c.Level = true, 0
	g, err = yard.Add(c, 90, "", "")
	ok(t, err)
	equal(t, g.String(), "Borin")

	first := `{"plot":1,"name":"Borin","level":5,"cause":"a fall","diedAt":60`
	equal(t, encode(t, before), "["+first+"}]")
	equal(t, encode(t, yard), "["+first+`,"epitaph":"Oops","revived":true,"revivedAt":60},{"plot":2,"name":"Borin","diedAt":90}]`)
	survivesJSON(t, yard)
}

func TestLargeGraveyard(t *testing.T) {
	yard, n := filled(t, 70_000), 0
	for g := range yard.All() {
		if n++; g.Plot != n || g.Name != fmt.Sprint(n) {
			t.Fatalf("plot %d holds %+v", n, g)
		}
	}
	equal(t, []int{n, yard.Len(), funeral.MaxGraves}, []int{70_000, 70_000, 1_048_576})
	for g := range yard.All() {
		equal(t, g.Plot, 1)
		break
	}
}

func TestLoadingAGraveyard(t *testing.T) {
	yard := filled(t, 2)
	refused(t, json.Unmarshal([]byte(`[{"plot":2,"level":-1,"cause":"\u0000","epitaph":"\u0000","revivedAt":1}]`), &yard),
		"missing@graveyard[0].name negative@graveyard[0].level text@graveyard[0].cause text@graveyard[0].epitaph "+
			"conflict@graveyard[0].revivedAt conflict@graveyard[0].plot")
	equal(t, json.Unmarshal([]byte(`{}`), &yard) != nil, true)
	equal(t, yard, filled(t, 2))
	ok(t, json.Unmarshal([]byte(`[{"plot":1,"name":"1"}]`), &yard))
	equal(t, yard, filled(t, 1))
	refused(t, funeral.Grave{Plot: -1, Name: "Ann"}.Validate(), "negative@plot")
	ok(t, funeral.Grave{Name: "Ann"}.Validate())
}

func BenchmarkGraveyardAdd(b *testing.B) {
	for _, graves := range []int{0, 10_000} {
		b.Run(fmt.Sprint(graves), func(b *testing.B) {
			full := filled(b, graves)
			for b.Loop() {
				yard := full
				ok(b, errOf(yard.Add(corpse(0, 0), 0, "", "")))
			}
		})
	}
}

func TestOneFaultIsEnoughToRefuseAGrave(t *testing.T) {
	yard := filled(t, 1)
	refused(t, errOf(yard.Inscribe(2, "Oops")), "unknown@plot")
	refused(t, json.Unmarshal([]byte(`[{"plot":2,"name":"Ann"}]`), &yard), "conflict@graveyard[0].plot")
	equal(t, yard, filled(t, 1))
}

func TestAGraveGivesLevel1(t *testing.T) {
	equal(t, funeral.Grave{Name: "Ann", Level: 1}.String(), "Ann, level 1")
}
