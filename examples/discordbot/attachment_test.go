package main

import (
	"strings"
	"testing"
)

const hardKnocks = `{"name": "Hard knocks", "base": "srd-2024", "saveDC": 13}`

func TestHouseRulesInMidCampaign(t *testing.T) {
	r := newRig(t, forgetful)
	r.down(gm)
	r.do(player, "answer", "faces=11").public("DC 10", "success")

	r.do(gm, "rules", "file=\ufeff"+strings.ReplaceAll(hardKnocks, ", ", ",\r\n")).public("Hard knocks")
	r.until("the room to leave", func() bool { return len(r.bot.rooms) == 0 }) // so the rules come from the disk
	r.do(gm, "start", "name=Mira").public("DC 13")
	r.do(player, "answer", "faces=11").public("failure")
	r.do(moderator.in(1), "gm", "player=gm")
	r.do(gm.in(1), "show").public("standard")

	r.do(gm, "undo", "steps=3").public()
	r.do(gm, "start", "name=Mira").public("DC 10")
}

func TestRefusedHouseRules(t *testing.T) {
	r := newRig(t)
	for file, want := range map[string]string{
		`{"name": "Typo", "savDC": 12}`:             "savDC",
		`{"name": "Typo", "base": "no-such-rules"}`: "no-such-rules",
		"\x89PNG\r\n":                           "",
		"":                                      "empty",
		hardKnocks + strings.Repeat(" ", 2<<20): "larger than the limit",
		expired:                                 "could not be downloaded",
	} {
		r.do(gm, "rules", "file="+file).private(want)
	}
	r.do(gm, "rules", "names=wounds", "file="+hardKnocks).private("not both")
	r.do(player, "rules", "file="+hardKnocks).private("only the game master")
	r.update(func() {
		if len(r.files) != 2 {
			t.Errorf("%d files were left alone, want the last 2", len(r.files))
		}
	})
	r.do(gm, "show").public("standard")
}
