package table

// A Role is who gives a command. The host must establish it, and never take it
// from a request. The zero value is an onlooker, who may only query and preview.
type Role struct {
	// GameMaster may do anything, and is told the secrets.
	GameMaster bool
	// Player acts for the creatures that have this owner.
	Player string
	// AnyOwner acts for every creature that has an owner, as when the players share
	// one link.
	AnyOwner bool
}

// Audience returns the side of a reply that the role may see.
func (r Role) Audience() Audience {
	if r.GameMaster {
		return GameMaster
	}
	return Players
}

// permit holds a command to its verb's [Access]. Whoever may not use the verb at
// all is told so, and not what else is wrong with their command.
func (x *call) permit() {
	switch {
	case x.role.GameMaster || x.preview || x.verb.Access == ForAnyone:
	case x.verb.Access == ForGameMaster:
		x.faults = nil
		x.refuse(ErrNotAllowed, "game-master-only", x.verb.Name, "only the game master may use %s", x.verb.Name)
	case x.who != nil && !x.failed():
		x.permitOwner(x.who)
	}
}

func (x *call) permitOwner(m *member) {
	if owns := m.Owner != "" && (x.role.AnyOwner || x.role.Player == m.Owner); !owns && !x.role.GameMaster {
		x.refuse(ErrNotAllowed, "not-owner", m.Name, "only the game master, or whoever plays %s, may do that", m.Name)
	}
}

// playersOnly reports whether the command is a player's question. Nothing of the
// game master's side is then worked out, so not even its time can tell a secret.
func (x *call) playersOnly() bool { return !x.role.GameMaster && (x.preview || x.verb.Query) }
