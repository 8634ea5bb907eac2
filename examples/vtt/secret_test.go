package main

import (
	"fmt"
	"strings"
	"testing"
)

// overhear plays a scene with every die on one face. It returns all that the
// players are sent, with each message on its own line, and what really happened.
func overhear(t *testing.T, rules, script string, face int) (heard, truth string) {
	h := serve(t, stuckOn(face))
	h.run("rules "+rules, "add Mira max=20 level=3 owner=players secret", "add Oren max=20 level=3")
	tab := h.watch(allPlayers)
	all := []string{tab.next()}
	for _, line := range strings.Split(script, "; ") {
		h.run(line)
		all = append(all, tab.next())
		for _, question := range []string{"show", "show Mira", "odds Mira", "spells Mira", "graveyard", "history",
			"preview heal Mira 1", "preview next", "preview reveal", "preview undo", "epitaph Mira Gone"} {
			all = append(all, fmt.Sprint(h.post(allPlayers, order{Line: question})))
		}
	}
	truth = h.run("show Mira")
	h.stop()
	all = append(all, serveFile(t, h.path, stuckOn(face)).watch(allPlayers).next())
	return strings.Join(all, "\n"), truth
}

func TestSecretOutcomesSendPlayersTheSameBytes(t *testing.T) {
	const tableDice = "damage Mira 20; start Mira; next; next; next; undo; redo; start Mira; wait 6 seconds"
	ownDice := "dice Mira saves; damage Mira 20" + strings.Repeat("; start Mira; roll Mira", 4)
	for rules, script := range map[string]string{"standard": tableDice, "srd-2024+exhaustion": tableDice, "srd-2024": ownDice, "pf2e": tableDice} {
		died, truth := overhear(t, rules, script, 2)
		contains(t, truth, "Mira: dead")
		lived, truth := overhear(t, rules, script, 15)
		contains(t, truth, "Mira: stable")
		contains(t, died, "rolled in secret", `"status":"unknown"`)
		if died != lived {
			a, b := strings.Split(died, "\n"), strings.Split(lived, "\n")
			i := 0
			for i < min(len(a), len(b))-1 && a[i] == b[i] {
				i++
			}
			t.Errorf("%s: message %d tells the secret:\n%s\n%s", rules, i, a[i], b[i])
		}
	}
}
