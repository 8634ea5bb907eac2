package main

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// The roles of the two links that the program prints.
var (
	gameMaster = table.Role{GameMaster: true}
	allPlayers = table.Role{AnyOwner: true}
)

// keyFor returns the key in a role's link. One player's key is their name, signed
// with the game master's key, so there is nothing more to store.
func (r *room) keyFor(role table.Role) string {
	if role.GameMaster {
		return r.masterKey
	} else if role.Player == "" {
		return r.playersKey
	}
	signature := hmac.New(sha256.New, []byte(r.masterKey))
	signature.Write([]byte(role.Player))
	encode := base64.RawURLEncoding.EncodeToString
	return encode([]byte(role.Player)) + "." + encode(signature.Sum(nil)[:18])
}

// roleFor returns the role that a key opens, if any.
func (r *room) roleFor(key string) (table.Role, bool) {
	encoded, _, _ := strings.Cut(key, ".")
	player, _ := base64.RawURLEncoding.DecodeString(encoded) // a bad name matches no key
	for _, role := range []table.Role{gameMaster, allPlayers, {Player: string(player)}} {
		if hmac.Equal([]byte(key), []byte(r.keyFor(role))) {
			return role, true
		}
	}
	return table.Role{}, false
}

// admit tells a handler whose link the request came by. A link's key is its
// fragment, which browsers keep out of requests and Referer. The page sends it
// as a bearer token or, as a WebSocket can set no other header, a subprotocol.
func (r *room) admit(next func(http.ResponseWriter, *http.Request, table.Role)) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		key, bearer := strings.CutPrefix(req.Header.Get("Authorization"), "Bearer ")
		if !bearer {
			_, key, _ = strings.Cut(req.Header.Get("Sec-WebSocket-Protocol"), ",")
		}
		if role, ok := r.roleFor(strings.TrimSpace(key)); ok {
			next(w, req, role)
		} else {
			refuse(w, http.StatusUnauthorized, "this link does not open this table")
		}
	}
}

// links sends the game master the players' keys: the shared one, and each owner's.
func (r *room) links(w http.ResponseWriter, _ *http.Request, role table.Role) {
	if !role.GameMaster {
		refuse(w, http.StatusForbidden, "only the game master may list the links")
		return
	}
	own := map[string]string{}
	for _, c := range r.table.Snapshot(table.GameMaster).Cards {
		if c.Owner != "" {
			own[c.Owner] = r.keyFor(table.Role{Player: c.Owner})
		}
	}
	answer(w, http.StatusOK, map[string]any{"shared": r.keyFor(allPlayers), "own": own})
}
