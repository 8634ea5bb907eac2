package houserules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// revival returns the base's rules with the house's changes.
func (h *House) revival(f *faults, base resurrection.Rules) resurrection.Rules {
	r := base
	set(&r.ReposeLasts, (*dying.Seconds)(h.ReposeLasts))
	set(&r.KnowledgeLasts, (*dying.Seconds)(h.KnowledgeLasts))
	if h.Ancestries != nil {
		r.Ancestries = h.Ancestries
	}
	var rows map[string]int
	r.Spells, rows = h.spells(f, &base)

	// The table's order is not the document's, so a spell's faults move to its row.
	paths := map[string]string{}
	for i, s := range r.Spells {
		paths[spellPath(i)] = spellPath(rows[s.Name])
	}
	for _, fault := range faultsOf(r.Validate()) {
		path := fault.Field
		if row, field, ok := strings.Cut(path, "."); ok && paths[row] != "" {
			path = paths[row] + "." + field
		}
		f.adopt(path, fault)
	}

	const forbidden = "the base rules have no-resurrection"
	f.idle(r.NoResurrection && !slices.Equal(r.Spells, base.Spells), "spells", forbidden)
	f.idle(r.NoResurrection && r.ReposeLasts != base.ReposeLasts, "reposeLasts", forbidden)
	f.idle((r.NoResurrection || !r.LostKnowledge) && r.KnowledgeLasts != base.KnowledgeLasts, "knowledgeLasts",
		"it needs lost-knowledge in the base, and a way back from the dead")
	reincarnation := !r.NoResurrection && slices.ContainsFunc(r.Spells, func(s resurrection.Spell) bool { return s.Reincarnates })
	f.idle(!reincarnation && !slices.Equal(r.Ancestries, base.Ancestries), "ancestries", "no spell reincarnates")
	return r
}

func spellPath(i int) string { return fmt.Sprintf("spells[%d]", i) }

// spells returns the changed table, and the document's row for each name in it.
func (h *House) spells(f *faults, base *resurrection.Rules) (table []resurrection.Spell, rows map[string]int) {
	table, rows = slices.Clone(base.Spells), map[string]int{}
	removed := map[string]bool{}
	for i, change := range h.Spells {
		path := spellPath(i)
		if earlier, taken := rows[change.Name]; taken && change.Name != "" {
			f.add(path+".name", "duplicate", spellPath(earlier)+" has the same name").Name = change.Name
			continue
		}
		rows[change.Name] = i
		at := change.origin(f, path, base.Spells)
		if at < 0 {
			continue
		}
		was := base.Spells[at]
		now := change.apply(was)
		f.idle(!base.RareComponents && now.Rare != was.Rare, path+".rare", "the base rules lack rare-components")
		f.idle(base.RareComponents && now.Rare != resurrection.Component{} && now.Price != was.Price, path+".price",
			"under rare-components gold cannot pay for this spell")
		switch {
		case change.Remove:
			f.idle(change != Spell{Name: change.Name, Remove: true}, path, "a spell that is removed takes no other keys")
			removed[change.Name] = true
		case change.Like != "":
			table = append(table, now)
		default:
			table[at] = now
		}
	}
	return slices.DeleteFunc(table, func(s resurrection.Spell) bool { return removed[s.Name] }), rows
}

// origin returns the index of the base's spell that s starts from, or -1.
func (s *Spell) origin(f *faults, path string, base []resurrection.Spell) int {
	names := make([]string, len(base))
	for i := range base {
		names[i] = base[i].Name
	}
	from := cmp.Or(s.Like, s.Name)
	switch at := slices.Index(names, from); {
	case s.Name == "":
		f.add(path+".name", "missing", "say which spell this is")
	case s.Like != "" && slices.Contains(names, s.Name):
		f.add(path+".like", "taken", fmt.Sprintf("is only for a new spell, and the base already has %s", s.Name)).Name = s.Name
	case at >= 0:
		return at
	default:
		field, hint := ".like", ""
		if s.Like == "" {
			field, hint = ".name", ` (a new spell needs "like")`
		}
		f.add(path+field, "unknown", fmt.Sprintf("the base has no spell %.60q%s%s", from, hint, nearest.Advice(from, names))).Name = from
	}
	return -1
}

func (s *Spell) apply(to resurrection.Spell) resurrection.Spell {
	to.Name = s.Name
	set(&to.Level, s.Level)
	set(&to.Limit, (*dying.Seconds)(s.Limit))
	set(&to.Price, s.Price)
	set(&to.Rare, s.Rare)
	set(&to.Needs, s.Needs)
	set(&to.HumanoidOnly, s.HumanoidOnly)
	set(&to.BarsOldAge, s.BarsOldAge)
	set(&to.BarsUndead, s.BarsUndead)
	set(&to.FullHP, s.FullHP)
	set(&to.Penalty, s.Penalty)
	set(&to.Regrow, s.Regrow)
	set(&to.NewBody, s.NewBody)
	set(&to.Reincarnates, s.Reincarnates)
	set(&to.EndsUndeath, s.EndsUndeath)
	set(&to.TollAfter, (*dying.Seconds)(s.TollAfter))
	return to
}
