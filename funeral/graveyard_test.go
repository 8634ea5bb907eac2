package funeral_test

import (
	"fmt"
	"slices"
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
	c := corpse(0, 0)
	ok(t, errOf(yard.Add(c, 60, "a fall", "")))
	before := slices.Clone(yard)
	refused(t, errOf(yard.Add(c, 60, "\x1b", "\x1b")), "recorded bad-text@cause bad-text@epitaph")
	refused(t, errOf(yard.Inscribe(2, "\x1b")), "unknown@plot bad-text@epitaph")
	refused(t, c.Revive(yard, 59), "conflict@grave.revivedAt")
	refused(t, c.Revive(nil, 60), "unknown@grave")
	refused(t, filled(t, 1).Validate(nil, c), "unknown@grave")
	ok(t, yard.Validate(c, living("Ann", 0)))

	stale := *c
	ok(t, c.Revive(yard, 60))
	refused(t, stale.Revive(yard, 70), "unknown@grave")
	refused(t, errOf(yard.Add(c, 70, "", "")), "not-dead")
	g, err := yard.Inscribe(1, "Oops")
	ok(t, err)
	equal(t, g.String(), `Borin, level 5, died of a fall, since revived: "Oops"`)
	c.Dead, c.Level = true, 0
	g, err = yard.Add(c, 90, "", "")
	ok(t, err)
	equal(t, g.String(), "Borin")

	first := `{"plot":1,"name":"Borin","level":5,"cause":"a fall","diedAt":60`
	equal(t, encode(t, before), "["+first+"}]")
	equal(t, encode(t, yard), "["+first+`,"epitaph":"Oops","revived":true,"revivedAt":60},{"plot":2,"name":"Borin","diedAt":90}]`)
	survivesJSON(t, yard)
}

func TestValidatingAGraveyard(t *testing.T) {
	refused(t, funeral.Graveyard{{Plot: 2, Level: -1, Cause: "\x00", Epitaph: "\x00", RevivedAt: 1}}.Validate(),
		"missing@graveyard[0].name negative@graveyard[0].level bad-text@graveyard[0].cause bad-text@graveyard[0].epitaph "+
			"conflict@graveyard[0].revivedAt conflict@graveyard[0].plot")
	refused(t, funeral.Graveyard{{Plot: 2, Name: "Ann"}}.Validate(), "conflict@graveyard[0].plot")
	ok(t, filled(t, 2).Validate())
	refused(t, funeral.Grave{Plot: -1, Name: "Ann"}.Validate(), "negative@plot")
	ok(t, funeral.Grave{Name: "Ann"}.Validate())
}

func TestOneFaultIsEnoughToRefuseAnEpitaph(t *testing.T) {
	yard := filled(t, 1)
	refused(t, errOf(yard.Inscribe(0, "Oops")), "unknown@plot")
	refused(t, errOf(yard.Inscribe(2, "Oops")), "unknown@plot")
	equal(t, yard, filled(t, 1))
}

func TestAGraveGivesLevel1(t *testing.T) {
	equal(t, funeral.Grave{Name: "Ann", Level: 1}.String(), "Ann, level 1")
}
