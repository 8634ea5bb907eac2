package main

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestAPlayersOwnLink(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run(`add Mira max=20 owner="Zoé B." coin=46 gp`, "add Oren max=20 owner=kim coin=77 gp", "add Lich max=20 coin=999 gp",
		"will Mira words=Mind the door", "will Oren words=Burn my letters")
	zoe, kim := table.Role{Player: "Zoé B."}, table.Role{Player: "kim"}
	var links struct{ Own map[string]string }
	_, body := h.request("GET", "/api/links", "", "Authorization", "Bearer "+h.keyFor(gameMaster))
	if must(t, json.Unmarshal([]byte(body), &links)); len(links.Own) != 2 || links.Own[zoe.Player] != h.keyFor(zoe) {
		t.Errorf("the game master is given %s", body)
	}

	private := []string{"46 gp", "Mind the door", "77 gp", "Burn my letters", "999 gp"}
	for role, want := range map[table.Role]string{zoe: "yy---", kim: "--yy-", allPlayers: "yyyy-", gameMaster: "yyyyy"} {
		sent := h.watch(role).next()
		for i, text := range private {
			if strings.Contains(sent, text) != (want[i] == 'y') {
				t.Errorf("%+v and %q: want %c", role, text, want[i])
			}
		}
		if res, _ := h.request("GET", "/api/links", "", "Authorization", "Bearer "+h.keyFor(role)); (res.StatusCode == http.StatusOK) != role.GameMaster {
			t.Errorf("%+v asks for the links, and gets %s", role, res.Status)
		}
	}

	_, body = h.post(zoe, order{Line: "will Mira heir=Pia"})
	contains(t, body, "Mind the door", "Pia")
	if status, body := h.post(zoe, order{Line: "will Oren heir=Mira"}); status != http.StatusForbidden {
		t.Errorf("another's will: %d %s", status, body)
	}

	name, _, _ := strings.Cut(h.keyFor(kim), ".")
	_, signature, _ := strings.Cut(h.keyFor(zoe), ".")
	for _, key := range []string{name + "." + signature, name, name + ".", "." + signature, serve(t, stuckOn(7)).keyFor(kim)} {
		if role, ok := h.roleFor(key); ok {
			t.Errorf("%q opens %+v", key, role)
		}
	}
}
