package main

import (
	"encoding/json"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A view is the table as one role knows it, in parts that are sent only when
// they change. It is made from that role's snapshot and log, and nothing else.
type view struct {
	parts map[string]json.RawMessage
	log   []passage
	stale <-chan struct{}
}

// A viewer makes a role's views, once for all of its tabs.
type viewer struct {
	mu     sync.Mutex
	latest view
	cards  map[string]drawing
}

type scene struct {
	Rules   string `json:"rules"`
	RulesID string `json:"rulesID"`
	House   bool   `json:"house"`
	Clock   string `json:"clock"`
	Round   int64  `json:"round"`
	Turn    string `json:"turn"`
	Undo    string `json:"undo,omitzero"`
	Redo    string `json:"redo,omitzero"`
}

type grave struct {
	Plot    int    `json:"plot"`
	Name    string `json:"name"`
	Level   int    `json:"level"`
	Cause   string `json:"cause"`
	Day     int64  `json:"day"` // of the campaign, from 1
	Epitaph string `json:"epitaph"`
	Revived bool   `json:"revived"`
}

// view returns the present view. Commands do not wait while it is worked out.
func (r *room) view(role table.Role) view {
	v, a := r.viewerFor(role), role.Audience()
	v.mu.Lock()
	defer v.mu.Unlock()
	r.mu.Lock()
	log, changed := r.logs[publicLog], r.changed
	if role.GameMaster {
		log = r.logs[masterLog]
	}
	r.mu.Unlock()
	if v.latest.stale != changed {
		v.latest = view{v.draw(r.table.Snapshot(a), a), log, changed}
	}
	return v.latest
}

func (r *room) viewerFor(role table.Role) *viewer {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.viewers[role] == nil {
		r.viewers[role] = new(viewer)
	}
	return r.viewers[role]
}

func (v *viewer) draw(s table.Snapshot, a table.Audience) map[string]json.RawMessage {
	parts := make(map[string]json.RawMessage, len(s.Cards)+3)
	order := make([]string, len(s.Cards))
	cards := make(map[string]drawing, len(s.Cards))
	for i, c := range s.Cards {
		d := v.cards[c.Name].redraw(s.RuleSet.Dying(), c, a)
		order[i], cards[c.Name], parts["card:"+c.Name] = c.Name, d, d.json
	}
	v.cards = cards
	graves := make([]grave, len(s.Graveyard))
	for i, g := range s.Graveyard {
		graves[i] = grave{g.Plot, g.Name, g.Level, table.CauseOfDeath(g.Cause), g.DiedAt/int64(dying.Day) + 1, g.Epitaph, g.Revived}
	}
	now := scene{Rules: s.Rules, RulesID: s.RulesID, House: s.House, Clock: s.Clock.String(), Round: s.Round, Turn: s.Turn}
	if a == table.GameMaster {
		now.Undo, now.Redo = lastLine(s.History.Undo), lastLine(s.History.Redo)
	}
	parts["scene"], parts["order"], parts["graves"] = encode(now), encode(order), encode(graves)
	return parts
}

func lastLine(steps []table.Step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].Line
}

// encode is for this program's own types, which always have a JSON form.
func encode(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
