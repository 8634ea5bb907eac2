package table

// A Role is who gives a command. The host must establish it, and never take it
// from a request. The zero value is an onlooker, who may only query and preview.
type Role struct {
	// GameMaster may do anything, and is told the secrets.
	GameMaster bool `json:"gameMaster,omitzero"`
	// Player acts for the creatures that have this owner.
	Player string `json:"player,omitzero"`
	// AnyOwner acts for every creature that has an owner, as when the players share
	// one link.
	AnyOwner bool `json:"anyOwner,omitzero"`
}

// An Audience is who is being told: [Players], [GameMaster], or one player, whose
// audience comes from [Role.Audience].
type Audience string

const (
	// Players is everyone at once. What is for them can be shown in public.
	Players Audience = ""
	// GameMaster is told everything.
	GameMaster Audience = "game-master"

	anyOwner Audience = "any-owner"
)

const playerPrefix = "player:"

// Audience returns what the role may see. A player sees what [Players] do, and
// also the purses and wills of their own creatures.
func (r Role) Audience() Audience {
	switch {
	case r.GameMaster:
		return GameMaster
	case r.AnyOwner:
		return anyOwner
	case r.Player != "":
		return Audience(playerPrefix + r.Player)
	}
	return Players
}

// actsFor reports whether the audience is the game master, or stands for an owner.
func (a Audience) actsFor(owner string) bool {
	return a == GameMaster || owner != "" && (a == anyOwner || string(a) == playerPrefix+owner)
}

// affairsArePublic reports whether anyone may read a creature's purse and will.
func affairsArePublic(m *member) bool { return m.Affairs.Rites.WillRead }

// permit refuses a command that the role's [Access] does not allow. If the role may
// never use the verb, that is the only fault reported.
func (x *call) permit() {
	switch {
	case x.role.GameMaster || x.preview || x.verb.Access == ForAnyone:
	case x.verb.Access == ForGameMaster:
		x.Faults = nil
		x.Refuse(ErrNotAllowed, "game-master-only", x.verb.Name, "only the game master may use %s", x.verb.Name)
	case x.who != nil && !x.Failed() && !x.onlyShows():
		permitOwner(x, x.who)
	}
}

func permitOwner(x *call, m *member) {
	if !x.role.Audience().actsFor(m.Owner) {
		x.Refuse(ErrNotAllowed, "not-owner", m.Name, "only the game master, or whoever plays %s, may do that", m.Name)
	}
}

// mayRead refuses a query or a preview that would tell of another's purse or will.
func mayRead(x *call, members ...*member) bool {
	for _, m := range members {
		if !x.Failed() && !affairsArePublic(m) && !x.role.Audience().actsFor(m.Owner) {
			x.Refuse(ErrNotAllowed, "private", m.Name, "the purse and will of %[1]s are for the game master and whoever plays %[1]s", m.Name)
		}
	}
	return !x.Failed()
}
