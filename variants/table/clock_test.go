package table_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func (g game) moment() string {
	s := g.Snapshot(table.Players)
	return fmt.Sprint(s.Round, " ", s.Turn, " ", int64(s.Clock))
}

func TestTurnOrder(t *testing.T) {
	g := scripted(t, "")
	g.refuses("next", "not-eligible/nobody")
	g.run("add A max=9; add B max=9 init=15; add C max=9")
	for _, c := range [][2]string{
		{"next", "1 B 0"},
		{"next", "1 A 0"},
		{"next", "1 C 0"},
		{"next", "2 B 6"},
		{"kill A; next", "2 C 6"},
		{"remove C; add C max=9 init=20", "2  6"},
		{"next", "3 C 12"},
		{"initiative C 1; next", "3 B 12"},
		{"next", "4 B 18"},
		{"turn C; wait 1m", "4 C 78"},
		{"peace", "0  78"},
		{"peace; turn C", "1 C 78"},
		{"rest short 10 minutes anyway", "0  678"},
		{"next; kill B; kill C; next", "0  684"},
	} {
		g.run(c[0])
		same(t, c[0], g.moment(), c[1])
	}
}

func TestTheLastToDieEndsTheFight(t *testing.T) {
	g := scripted(t, "wounds", 15, 2)
	g.run("add Mira max=9; drop Mira; set Mira wounds 3; next")
	says(t, kinds(g.run("next").GameMaster), "died peace")
}

func TestOrderIsByInitiativeThenArrival(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		type entry struct {
			name             string
			initiative, came int
		}
		g := open(t, rulesNamed(t, ""), table.Options{Undo: -1})
		var model []entry
		for came := range 40 {
			name, initiative := fmt.Sprint("G", rapid.IntRange(0, 15).Draw(t, "who")), rapid.IntRange(-2, 2).Draw(t, "initiative")
			switch i := slices.IndexFunc(model, func(e entry) bool { return e.name == name }); {
			case i < 0:
				g.run(fmt.Sprintf("add %s max=1 init=%d", name, initiative))
				model = append(model, entry{name, initiative, came})
			case rapid.Bool().Draw(t, "leaves"):
				g.run("remove " + name)
				model = slices.Delete(model, i, i+1)
			default:
				g.run(fmt.Sprintf("initiative %s %d", name, initiative))
				model[i].initiative = initiative
			}
		}
		slices.SortFunc(model, func(a, b entry) int { return cmp.Or(b.initiative-a.initiative, a.came-b.came) })
		for i, e := range model {
			g.run("next")
			same(t, "the order", []string{g.Names()[i], g.Snapshot(table.Players).Turn}, []string{e.name, e.name})
		}
	})
}

func TestTimePassesForAllOrNone(t *testing.T) {
	g := scripted(t, "", 4)
	g.run("add Oren max=9 hp=3; add Mira max=9; add Pia max=9 hp=3; drop Mira; wait 6s")
	same(t, "who is in the way", g.refuses("wait 7s", "turn-due").Name, "Mira")
	g.refuses("rest Oren long", "turn-due")
	g.run("kit Mira")
	g.refuses("rest Mira long", "not-up")
	g.run("rest Pia short")
	r := g.run("rest long")
	says(t, r.String(), "Mira: no long rest")
	for name, hp := range map[string]int{"Oren": 9, "Mira": 1, "Pia": 9} {
		c := g.card(name).Creature
		same(t, name, []any{c.HP, c.Clock}, []any{hp, 9*dying.Hour + 6})
	}
}

func TestOneWhoDiesOfWakingDoesNotStopTheRest(t *testing.T) {
	g := scripted(t, "exhaustion", 1)
	g.run("add Mira max=9 exhaustion=6; drop Mira; kit Mira; rest short")
	says(t, facts(g.card("Mira")), "status=dead")
}

func TestOneTurnARoundWhateverInitiativeDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := scripted(t, "")
		g.run("add A max=9 init=4; add B max=9 init=3; add C max=9 init=2; add D max=9 init=1")
		for round := range int64(3) {
			var acted []string
			for range 4 {
				g.run("next")
				s := g.Snapshot(table.Players)
				same(t, "the round", s.Round, round+1)
				acted = append(acted, s.Turn)
				for range rapid.IntRange(0, 2).Draw(t, "changes") {
					g.run(fmt.Sprintf("initiative %c %d", 'A'+rapid.IntRange(0, 3).Draw(t, "who"), rapid.IntRange(0, 5).Draw(t, "to")))
				}
			}
			g = load(t, g.saved(), table.Options{})
			same(t, "who acted", slices.Sorted(slices.Values(acted)), []string{"A", "B", "C", "D"})
		}
	})
}

func TestInitiativeForEveryone(t *testing.T) {
	g := scripted(t, "", 10, 10, 7, 8)
	g.run("add A max=9; add B max=9 dex=3; add C max=9; kill C; initiative")
	same(t, "with Dexterity", []float64{g.card("A").Initiative, g.card("B").Initiative}, []float64{10, 13})
	g.run("initiative all 1d10; initiative C 7.5")
	same(t, "the order", g.Names(), []string{"A", "C", "B"})
}

func TestALongRestWaitsSixteenHoursAfterTheLast(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9; add Oren max=9; rest Mira long; rest Oren long")
	same(t, "one after the other", g.Snapshot(table.Players).Clock, 16*dying.Hour)
	g = load(t, g.saved(), table.Options{})
	says(t, g.run("rest short; rest long").String(), "Oren must wait 15 hours")
	same(t, "the clock", g.Snapshot(table.Players).Clock, 40*dying.Hour)
	same(t, "after a day", kinds(g.run("wait 16h; rest Mira long").Players), "waited long-rest")
	same(t, "a newcomer", kinds(g.run("add Pia max=9; rest Pia long").Players), "waited long-rest")
}
