package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func (g game) purse(name string) string { return g.card(name).Affairs.Purse.String() }

func TestFuneralSharesXP(t *testing.T) {
	g := scripted(t, "")
	g.run(`add Mira max=9 xp=500 coin=50gp; add Oren max=9; add Old Tom max=9; add "Pia, Jr" max=9; add Wolf max=9 monster`)
	g.refuses("funeral Mira 46 gp", "not-dead")
	g.run("kill Mira")
	says(t, g.run("show Mira").String(), "a full funeral costs 50 gp", "revivify")
	for line, want := range map[string]string{
		"funeral Mira 1,25 gp": "invalid/ambiguous", "funeral Mira 46": "invalid/ambiguous", "funeral Mira 46 gp no-body": "no-body",
		"funeral Mira 46 gp unburied": "unburied", "funeral Mira 51 gp by=mira": "short", "funeral Mira 1 gp with=Oren,oren": "invalid/duplicate",
		"funeral Mira 1 gp with=": "invalid/missing", "funeral Mira 1 gp with=Oren with=Oren": "ambiguous/repeated",
	} {
		g.refuses(line, want)
	}
	g.run("remains Mira none")
	g.refuses("funeral Mira 46 gp", "no-body")
	for _, line := range []string{"undo; funeral Mira 46 GP by=mira", `undo; funeral Mira 46 gp with=oren, old tom, "Pia, Jr" by=Mira`} {
		same(t, "entries", kinds(g.run(line).Players), "funeral")
		for name, xp := range map[string]int{"Mira": 41, "Oren": 153, "Old Tom": 153, "Pia, Jr": 153, "Wolf": 0} {
			same(t, name, g.card(name).Creature.XP, xp)
		}
		same(t, "the purse", g.purse("Mira"), "4 gp")
	}
	g.refuses("funeral Mira 1 gp", "funeral-held")
	g.run("revive Mira revivify; kill Mira; set Oren xp 1000000000")
	g.refuses("funeral Mira 1 gp", "invalid/out-of-range")
	g.run("funeral Mira 1 gp with=Old Tom")
}

func TestMilestoneFavors(t *testing.T) {
	g := scripted(t, "milestones")
	g.run("add Mira max=9 level=5; add Oren max=9; kill Mira; funeral Mira 249 gp")
	g.refuses("favor Oren", "no-favor")
	says(t, g.run("undo; funeral Mira 250 gp; show Oren").String(), "a favor from Mira")
	g.run("favor Oren from=mira")
	g.refuses("favor Oren", "no-favor")
	g.refuses("new Pia after=Mira level=accelerated wealth=inheritance max=1", "milestones")
}

func TestWillAndSuccessor(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 level=5 owner=u1; add Oren max=9 xp=150; give Mira 10 gp item=Wand of Magic Missiles magic; give Mira item=rope; " +
		"give Mira item=hat; take Mira 5 sp item=HAT; take Mira 5 sp; will Mira heir=Nobody; will Mira clear; will Mira to=oren item=rope; " +
		"will Mira to=STRASSE coin=2 gp; will Mira to=Temple coin=1 gp heir=pia words=Be good; add Straße max=9 xp=500")
	g.refuses("will Mira to=Mira item=rope", "self")
	g.refuses("take Mira 10 gp", "short")
	g.refuses("give Mira", "invalid/missing")
	says(t, g.refuses("give Mira rope", "invalid/syntax").Text, "item=")
	g.refuses("will Mira words="+strings.Repeat("a", 1001), "invalid/too-large")
	same(t, "showing a will", g.run("will Mira").Changed, false)
	says(t, g.run("purse Mira").String(), "9 gp, Wand of Magic Missiles, rope")
	g.run("kill Mira")
	g.refuses("new Pia after=Mira level=same wealth=inheritance max=8", "will-unread")
	says(t, g.run("read Mira").String(), "Be good")
	g.run("add temple max=1 monster; claim Temple from=Mira; new Pia after=mira level=accelerated wealth=inheritance max=8")
	g.refuses("claim Temple from=Mira", "no-legacy")
	g.refuses("claim Oren from=Oren", "no-legacy")
	for name, want := range map[string]string{"Mira": "nothing", "Oren": "rope", "Straße": "2 gp", "Temple": "1 gp", "Pia": "6 gp, Wand of Magic Missiles"} {
		same(t, name, g.purse(name), want)
	}
	pia := g.card("Pia")
	same(t, "Pia", []any{pia.Level, pia.Owner, pia.Affairs.Purse.MagicItems()}, []any{1, "u1", 1})
	g.run("xp 100")
	same(t, "doubled XP", g.card("Pia").Creature.XP, 200)
	g.run("xp Pia 40 with=Straße")
	same(t, "XP doubled until the level is reached", g.card("Pia").Creature.XP, 280)

	g.run("give Oren 3 gp; new Quin after=Mira level=one behind wealth=fresh-start max=8 owner=u2")
	quin := g.card("Quin")
	same(t, "Quin", []any{quin.Level, quin.Owner, g.purse("Quin")}, []any{4, "u2", "2 gp"})
}

func TestGraveyard(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 level=2; add Wolf max=9 monster; kill Wolf")
	says(t, g.run("graveyard").String(), "empty")
	g.refuses("epitaph Mira Gone", "not-eligible/no-grave")
	g.run(`wait 5s; kill Mira; epitaph Mira She said "no" = yes; wait 5s; revive Mira revivify; damage Mira 99; remove Mira; inscribe 2 words=Again`)
	same(t, "graves", g.Snapshot(table.Players).Graveyard, []funeral.Grave{
		{Plot: 1, Name: "Mira", Level: 2, Cause: "spell", DiedAt: 5, Epitaph: `She said "no" = yes`, Revived: true, RevivedAt: 10},
		{Plot: 2, Name: "Mira", Level: 2, Cause: "massive-damage", DiedAt: 10, Epitaph: "Again"},
	})
	g.run("inscribe 1")
	g.refuses("inscribe 3", "not-eligible/no-grave")
	g.refuses("inscribe 0", "not-eligible/no-grave")
}

func TestAHostCannotChangeTheTableThroughWhatItIsGiven(t *testing.T) {
	g := scripted(t, "")
	r := g.run("add Mira max=9; give Mira item=rope")
	before := g.saved()
	r.GameMaster[0].Data.(funeral.Purse).Items[0].Name = "x"
	g.card("Mira").Affairs.Purse.Items[0].Name = "y"
	same(t, "the table", g.saved(), before)
}

func TestRemovalLosesNothingUnreported(t *testing.T) {
	g := scripted(t, "standard")
	g.run("add Ada max=5 coin=100gp; give Ada item=rope; will Ada to=Temple coin=60gp; kill Ada; read Ada")
	g.refuses("remove Ada", "not-eligible/in-trust")
	same(t, "reply", g.run("remove Ada forfeit").String(), "Ada leaves the table\n"+
		"What belonged to Temple leaves the game: 60 gp\nWhat belonged to Ada leaves the game: 40 gp, rope")
	same(t, "with nothing", g.run("add Bo max=5; remove Bo").String(), "Bo leaves the table")
}

func TestAGiftToOneWhoIsBuriedLapses(t *testing.T) {
	g := scripted(t, "standard")
	g.run("add Ada max=5 coin=9gp; add Bo max=5; add Cy max=5; kill Bo; kill Cy; revive Cy wish; remove Bo; remove Cy")
	g.run("will Ada to=bo coin=2gp; will Ada to=Cy coin=3gp; kill Ada; read Ada")
	same(t, "trust", g.card("Ada").Affairs.Trust, []funeral.Legacy{{Heir: "Cy", Purse: funeral.Purse{Coin: 3 * funeral.GP}}})
}

func TestNewcomersChaseTheRestOfTheParty(t *testing.T) {
	g := scripted(t, "standard")
	g.run("add Ada max=5 level=3; add Cy max=5 xp=900; kill Ada")
	g.run("new Di after=Ada level=accelerated wealth=fresh-start max=5; new Ed after=Ada level=accelerated wealth=fresh-start max=5")
	g.run("new Flo after=Ada level=same wealth=fresh-start max=5 xp=900; xp 100")
	for name, want := range map[string]int{"Cy": 1000, "Di": 200, "Ed": 200, "Flo": 1000} {
		same(t, name, g.card(name).Creature.XP, want)
	}
}

func TestCatchingUpGoesByLevel(t *testing.T) {
	g := scripted(t, "")
	g.run("add Ada max=5 level=9; add Cy max=5 level=9; kill Ada; new Pia after=Ada level=accelerated wealth=fresh-start max=5; xp 100; level Pia 8; xp 100")
	same(t, "doubled", g.card("Pia").Creature.XP, 400)
	says(t, g.run("level Pia +1").String(), "Pia has caught up")
	g.run("level Cy 12; xp 100")
	same(t, "for good", g.card("Pia").Creature.XP, 500)
}

func TestTrustsCanBePaidOut(t *testing.T) {
	g := scripted(t, "")
	g.run("add Ada max=5 level=2 coin=9gp; will Ada to=the church coin=2gp heir=my brother Gundren; kill Ada; read Ada")
	says(t, g.run("new Gundren after=Ada level=same wealth=inheritance max=5").String(), "the church", "my brother Gundren")
	says(t, g.refuses("claim Gundren from=Ada", "no-legacy").Text, "my brother Gundren", "for=")
	says(t, g.run("claim Gundren from=Ada for=My Brother Gundren; release Ada for=the church").String(), "2 gp", "out of the game")
	same(t, "the purse", g.purse("Gundren"), "7 gp")
	g.run("remove Ada")
}

func TestOneGiftCanBeRevoked(t *testing.T) {
	g := scripted(t, "")
	g.run("add Ada max=5; will Ada to=Bo coin=1gp item=Zoé’s ring; will Ada to=Cy coin=2gp; will Ada to=Di coin=3gp")
	g.refuses("will Ada revoke=Bo", "invalid/ambiguous")
	g.refuses("will Ada revoke=5", "no-gift")
	same(t, "the will", g.run("will Ada revoke=zoé's ring; will Ada revoke=cy; will Ada revoke=1").String(), "The will of Ada:\n  1. 3 gp to Di")
}

func TestPursesAndWillsArePrivate(t *testing.T) {
	g := scripted(t, "")
	sam := table.Role{Player: "sam"}
	public := g.forPlayers(g.Run(ctx, "add Mira max=9 level=1 owner=alex coin=777 gp"))
	for line := range strings.SplitSeq("add Lich max=9 level=1 owner=sam; owner Lich; give Lich item=soul jar magic; will Mira heir=Xanthe words=Xyzzy; take Mira 111 gp; "+
		"show Mira; show; purse Mira; will Mira; history; undo; redo; preview remove Lich; kill Mira", "; ") {
		public += g.forPlayers(g.Run(ctx, line))
	}
	for _, line := range []string{"purse Mira", "will Mira", "show Mira", "preview will Mira words=Xyzzy!"} {
		r := g.as(alex, line)
		public += g.forPlayers(r, nil) + asJSON(t, r.For(sam.Audience()))
		if own := fmt.Sprint(r.Lines(alex.Audience())); !strings.Contains(own, "666 gp") && !strings.Contains(own, "Xyzzy") {
			t.Errorf("%s tells the owner %s", line, own)
		}
	}
	public += asJSON(t, g.as(sam, "show Mira").GameMaster, g.Snapshot(sam.Audience()))
	for _, secret := range []string{"777", "666", "111", "soul jar", "Xanthe", "Xyzzy"} {
		same(t, secret, strings.Contains(public, secret), false)
	}
	for line := range strings.SplitSeq("purse Mira; purse Lich; will Mira; preview will Mira; preview read Mira; preview take Mira 999 gp; preview give Lich 1 gp; "+
		"preview funeral Mira 999 gp by=Lich; preview new Pia after=Mira level=same wealth=fresh-start max=1", "; ") {
		_, err := g.RunAs(ctx, sam, line)
		wantFault(t, err, "not-allowed/private")
	}
	says(t, asJSON(t, g.Snapshot(table.Role{AnyOwner: true}.Audience())), "Xyzzy")
	same(t, "private", []bool{g.IsPrivate(table.Command{Verb: "will", Name: "Mira"}), g.IsPrivate(table.Command{Verb: "heal", Name: "Lich", Value: "1"})}, []bool{true, false})
	g.run("read Mira")
	g.as(sam, "will Mira")
	says(t, g.as(sam, "show Mira").String(), "in trust for Xanthe: 666 gp")
}

func TestACardOffersTheNextSteps(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 level=2 xp=100 coin=3gp owner=alex; add Oren max=9; will Mira heir=Pia; kill Mira")
	offers := func(a table.Audience) (verbs []string) {
		c, _ := g.Card("Mira", a)
		for _, o := range c.Next {
			verbs = append(verbs, o.Command.Verb)
		}
		return verbs
	}
	same(t, "for each", [][]string{offers(table.GameMaster), offers(alex.Audience()), offers(table.Players)}, [][]string{{"epitaph", "funeral", "read", "new"}, {"epitaph"}, nil})
	g.do(gameMaster, g.card("Mira").Next[1].Command)
	g.do(gameMaster, g.card("Mira").Next[1].Command)
	same(t, "afterwards", []any{offers(table.GameMaster), g.card("Mira").Heirs, g.card("Oren").Creature.XP}, []any{[]string{"epitaph", "claim", "release", "new"}, []string{"Pia"}, 100})
}
