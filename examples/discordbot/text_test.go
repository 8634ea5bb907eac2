package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestHostileNames(t *testing.T) {
	r := newRig(t)
	live := regexp.MustCompile("(?i)``|@(everyone|here|[&!]?\\d)|://|discord.gg/\\w")
	for _, name := range []string{"@everyone", "<@900000000000000003>", "<@&5> <#7>", "<t:0:R>", "**bold** ||spoiler||",
		"```\u200b``` # big `", "[a](https://example.invalid)", "Discord.GG/abc", `a" max=1 crit, "b`,
		"'); DROP TABLE tables; --", strings.Repeat("`", 200), strings.Repeat("🐉", 200)} {
		for _, h := range []heard{
			r.do(gm, "add", "name="+name, "max=5", "owner=player").public(strings.ReplaceAll(name, "\u200b", "")),
			r.do(gm, "drop", "name="+name).public(),
			r.do(gm, "start", "name="+name).public(),
			r.do(player, "show", "name=no "+name),
			r.do(player, "show"),
		} {
			for _, p := range h.posts {
				inside, opens := strings.CutPrefix(p.Content, "```\n")
				inside, closes := strings.CutSuffix(inside, "\n```")
				if !opens || !closes || live.MatchString(inside) {
					t.Errorf("%q is not inert in %q", name, p.Content)
				}
			}
		}
		r.finish(r.click(player, r.do(player, "show", "name="+name).button())).public("death save")
	}
	r.do(gm, "add", "name=two\nlines", "max=5").private("control character")
}

func TestAutocomplete(t *testing.T) {
	r := newRig(t)
	long := strings.Repeat("é", 199)
	for _, name := range []string{"Old Tom", "Tomas", "Ash, the Grey", long + "1", long + "2"} {
		r.do(gm, "add", "name="+name, "max=9", "level=1").public()
	}
	for _, c := range []struct {
		verb, typed string
		want        []string
	}{
		{"damage", "name= TOM", []string{"Tomas", "Old Tom"}},
		{"damage", "name=nobody", nil},
		{"damage", "flags=adv cr", []string{"adv crit"}},
		{"add", "flags=luck", []string{"lucky"}},
		{"rules", "names=srd-2024+dark", []string{"srd-2024+darker"}},
		{"revive", "spell=rais", []string{"raise-dead"}},
		{"funeral", "with=Tomas, ash", []string{`Tomas,"Ash, the Grey"`}},
	} {
		if got := r.do(player, c.verb, "?"+c.typed).offered(); !slices.Equal(got, c.want) {
			t.Errorf("/%s %s: got %q, want %q", c.verb, c.typed, got, c.want)
		}
	}
	offered := r.do(player, "kill", "?name=É").offered()
	if len(offered) != 2 {
		t.Fatalf("got %q, want both long names", offered)
	}
	r.do(gm, "kill", "name="+offered[1]).public(long + "2")
	r.do(gm, "funeral", "name="+offered[1], "cost=10 gp", "with=,").private(",")
	r.do(gm, "funeral", "name="+offered[1], "cost=10 gp", `with=tomas , "Ash, the Grey",`+offered[0]).public("Tomas", "Ash, the Grey", long+"1")
	r.do(gm, "rules", "names=srd-2024+darker").public("darker")
}

func TestLongReplies(t *testing.T) {
	r := newRig(t)
	var names []string
	for _, c := range []struct {
		creatures int
		file      bool
	}{{10, false}, {40, true}} {
		for len(names) < c.creatures {
			name := fmt.Sprint(strings.Repeat("é", 100), len(names), "!")
			names = append(names, name)
			r.send(gm, "add", "name="+name, "max=5", "owner=player")
			r.send(gm, "drop", "name="+name)
			r.do(gm, "start", "name="+name)
		}
		h := r.do(player, "show").public(names...)
		if file := h.posts[0].file != ""; file != c.file || !file && len(h.posts) < 2 || len(h.buttons) != min(c.creatures, 25) {
			t.Errorf("%d creatures: %d messages, %d buttons, a file: %v", c.creatures, len(h.posts), len(h.buttons), file)
		}
	}
	r.do(gm, "add", "name=é", "max=1")
	for n := range 25 {
		r.do(gm, "add", fmt.Sprint("name=Goblin ", n), "max=7")
	}
	if got := r.do(player, "show", "?name=").offered(); len(got) != 25 {
		t.Errorf("got %d choices, want 25", len(got))
	}
	help := r.do(player, "help")
	for _, v := range table.Verbs(nil) {
		help.private(v.Name)
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("one\ntwo\n\nthree", uint8(3))
	f.Add("\n🐉🐉é🐉\n", uint8(1))
	f.Fuzz(func(t *testing.T, text string, extra uint8) {
		text, limit := strings.ToValidUTF8(text, "?"), utf8.UTFMax+int(extra)
		rest := text
		for _, part := range split(text, limit) {
			if part == "" || len(part) > limit || !utf8.ValidString(part) || !strings.HasPrefix(rest, part) {
				t.Fatalf("bad part %q of %q", part, text)
			}
			rest = strings.TrimPrefix(rest[len(part):], "\n")
		}
		if rest != "" {
			t.Errorf("lost %q of %q", rest, text)
		}
	})
}

func TestSharedOptions(t *testing.T) {
	r := newRig(t)
	r.do(gm, "add", "name=Argus", "max=9", "body=wings=2").private("wings")
	r.do(gm, "add", "name=Argus", "max=9", "body=eyes=12, Arms=4", "flags=Lucky, undead", "owner=player", "dice=none").public()
	g, err := r.bot.load(gm.channel)
	if err != nil {
		t.Fatal(err)
	}
	card, err := g.Card("Argus", table.GameMaster)
	if err != nil {
		t.Fatal(err)
	}
	saved, _ := json.Marshal(card)
	contains(t, string(saved), `"eyes":{"count":12}`, `"arms":{"count":4}`, "lucky", "undead", `"ownDice":"none"`, player.id)
}
