package main

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"net/http"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

//go:embed web
var embedded embed.FS

const maxRequest = 4 * table.MaxLine // room for JSON's escapes

func newHandler(r *room, publicName string) http.Handler {
	web, _ := fs.Sub(embedded, "web") // fails only for an invalid name
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(web))
	mux.Handle("GET /api/menu", r.admit(r.menu))
	mux.Handle("GET /api/links", r.admit(r.links))
	mux.Handle("GET /api/live", r.admit(r.live))
	mux.Handle("POST /api/command", r.admit(r.command))
	mux.Handle("POST /api/house", r.admit(r.house))
	return guard(mux, publicName)
}

// menu sends what the page builds its forms from.
func (r *room) menu(w http.ResponseWriter, _ *http.Request, role table.Role) {
	now := r.table.Snapshot(table.Players)
	rules, master := now.RuleSet, role.GameMaster
	verbs := slices.DeleteFunc(table.Verbs(rules), func(v table.Verb) bool { return !master && v.Access == table.ForGameMaster })
	answer(w, http.StatusOK, map[string]any{"master": master, "player": role.Player, "rulesID": now.RulesID, "verbs": verbs,
		"ruleNames": rules.Catalog().Names(), "chosen": rules.Chosen()})
}

func (r *room) command(w http.ResponseWriter, req *http.Request, role table.Role) {
	var o order
	body := json.NewDecoder(http.MaxBytesReader(w, req.Body, maxRequest))
	body.DisallowUnknownFields()
	if err := body.Decode(&o); err != nil {
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			refuse(w, http.StatusRequestEntityTooLarge, "that command is too long")
		} else {
			refuse(w, http.StatusBadRequest, "that is not a command: "+err.Error())
		}
		return
	}
	reply, err := r.do(req.Context(), role, o)
	report(w, role, reply, err)
}

// report answers with what came of a command.
func report(w http.ResponseWriter, role table.Role, reply table.Reply, err error) {
	if err != nil {
		fail(w, err)
		return
	}
	answer(w, http.StatusOK, map[string]any{"changed": reply.Changed, "lines": narrate(reply, role.Audience())})
}

func fail(w http.ResponseWriter, err error) {
	refusal, refused := errors.AsType[*dying.Refusal](err)
	switch {
	case errors.Is(err, table.ErrNotSaved):
		log.Print("vtt: ", err, ": ", refusal.Faults[0].Err)
		refuse(w, http.StatusInternalServerError, err.Error())
	case errors.Is(err, table.ErrNotAllowed):
		refuse(w, http.StatusForbidden, err.Error())
	case refused:
		refuse(w, http.StatusUnprocessableEntity, err.Error())
	case errors.Is(err, errBusy):
		w.Header().Set("Retry-After", "2")
		refuse(w, http.StatusTooManyRequests, err.Error())
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		refuse(w, http.StatusServiceUnavailable, "those odds take too long to work out")
	default:
		log.Print("vtt: ", err)
		refuse(w, http.StatusInternalServerError, "something went wrong; see the server's terminal")
	}
}

func refuse(w http.ResponseWriter, status int, why string) {
	answer(w, status, map[string]string{"error": why})
}

func answer(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	w.Write(encode(v))
}
