package table

import (
	"reflect"
	"slices"
)

// A teller builds a reply for its audiences.
type teller struct {
	reply Reply
	apart bool // the two audiences' entries differ; until they do, only the game master's list is filled

	asker Audience
	// askerOnly marks a player's query or preview. The game master's entries are then not
	// worked out at all, so the time that the reply takes cannot give away a secret.
	askerOnly bool
}

// tell adds an entry for everyone.
func (t *teller) tell(e Entry) {
	if t.reply.GameMaster == nil {
		const usual = 4
		t.reply.GameMaster = make([]Entry, 0, usual)
	}
	t.reply.GameMaster = append(t.reply.GameMaster, e)
	if t.apart {
		t.reply.Players = append(t.reply.Players, e)
	}
}

func (t *teller) separate() {
	if !t.apart {
		t.apart, t.reply.Players = true, slices.Concat(t.reply.GameMaster)
	}
}

// tellOnly adds an entry for the game master, or for the players.
func (t *teller) tellOnly(a Audience, e Entry) {
	if t.separate(); a == GameMaster {
		t.reply.GameMaster = append(t.reply.GameMaster, e)
	} else {
		t.reply.Players = append(t.reply.Players, e)
	}
}

// tellEach adds one entry for the players and another for the game master if something
// is hidden, and otherwise the players' entry for both.
func (t *teller) tellEach(hidden bool, entry func(Audience) Entry) {
	if !hidden || t.askerOnly {
		t.tell(entry(Players))
		return
	}
	t.tellOnly(Players, entry(Players))
	t.tellOnly(GameMaster, entry(GameMaster))
}

// tellOwner gives a creature's owner another entry in place of the players' last.
func (t *teller) tellOwner(owner string, e Entry) {
	if t.separate(); owner != "" {
		e.Private = true
		t.reply.Owned = append(t.reply.Owned, OwnedEntry{owner, len(t.reply.Players) - 1, e})
	}
}

// tellPrivately adds an entry about a creature's purse or will. The other players
// learn only which of those it was about.
func (t *teller) tellPrivately(m *member, about string, e Entry) {
	if affairsArePublic(m) {
		t.tell(e)
		return
	}
	e.Private = true
	t.tellOnly(GameMaster, e)
	t.tellOnly(Players, Entry{Kind: KindPrivate, Who: m.Name, Name: about})
	t.tellOwner(m.Owner, e)
}

// finish completes the reply.
func (t *teller) finish() {
	r := &t.reply
	switch {
	case !t.apart:
		r.GameMaster = slices.Clip(r.GameMaster)
		r.Players = r.GameMaster
	case t.askerOnly:
		r.GameMaster = r.For(t.asker)
	default:
		markSecrets(r.GameMaster, r.Players)
	}
}

// markSecrets marks the game master's entries that the players lack.
func markSecrets(gameMaster, players []Entry) {
	public := map[string][]Entry{}
	for _, e := range players {
		public[e.Who] = append(public[e.Who], e)
	}
	for i, e := range gameMaster {
		told := public[e.Who]
		if at := slices.IndexFunc(told, func(p Entry) bool { return sameNews(p, e) }); at < 0 {
			gameMaster[i].Secret = true
		} else {
			public[e.Who] = told[at+1:]
		}
	}
}

// sameNews compares events by their English, since the players' may lack a detail that it leaves out.
func sameNews(a, b Entry) bool {
	if a.Event != nil && b.Event != nil {
		return *a.Event == *b.Event || a.Event.String() == b.Event.String()
	}
	return reflect.DeepEqual(a, b)
}
