// Embed is a web host with its own characters, turn tracker, clock and storage.
// Each request loads the campaign, acts and stores it. Mira's player rolls her
// own saves, and Oren's are secret. All that joins it to the rules is in glue.go.
//
//	curl localhost:8080/act/mira -d '{"verb": "damage", "hit": {"amount": 27}}'
//	curl localhost:8080/next -d ''       # starts a turn, or ends it
//	curl localhost:8080/answer/mira -d '{"id": 1, "faces": [12]}'
//	curl localhost:8080/wait -d '{"seconds": 3600}'
//	curl localhost:8080/
//
// It has no accounts, so it listens only on this machine.
package main

import (
	"encoding/json"
	"flag"
	"io"
	"log"
	"net"
	"net/http"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

func main() {
	names := flag.String("rules", "standard", "the rules, such as wounds+exhaustion")
	port := flag.String("port", "8080", "the port to listen on")
	flag.Parse()
	rules, err := gallery.Catalog().Parse(*names)
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("localhost", *port))
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("serving %v at http://%v", rules, listener.Addr())
	log.Fatal(http.Serve(listener, newHandler(rules.With(dice.Crypto()), new(store))))
}

// A store stands in for the host's database.
type store struct {
	sync.Mutex
	row []byte
}

// update is a transaction: it stores the changed campaign only if change succeeds.
func (db *store) update(c *campaign, change func() error) (err error) {
	db.Lock()
	defer db.Unlock()
	if db.row == nil {
		*c = newCampaign()
	} else if err := json.Unmarshal(db.row, c); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	row, err := json.Marshal(c)
	if err == nil {
		db.row = row
	}
	return err
}

// A page is the reply to every request that succeeds.
type page struct {
	Log   []string      `json:"log,omitzero"`
	Party []card        `json:"party"`
	Time  dying.Seconds `json:"time"`
}

func newHandler(game *dying.Game, db *store) http.Handler {
	type answer struct {
		ID    int64
		Faces []int
		Yes   bool
	}
	type wait struct{ Seconds dying.Seconds }
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", route(game, db, func(*scene, *hero, struct{}) error { return nil }))
	mux.Handle("POST /act/{hero}", route(game, db, (*scene).act))
	mux.Handle("POST /answer/{hero}", route(game, db, func(s *scene, h *hero, a answer) error { return s.answer(h, a.ID, a.Faces, a.Yes) }))
	mux.Handle("POST /next", route(game, db, func(s *scene, _ *hero, _ struct{}) error { return s.next() }))
	mux.Handle("POST /wait", route(game, db, func(s *scene, _ *hero, w wait) error { return s.wait(w.Seconds) }))
	return http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(mux, 1<<16))
}

// route returns a handler that loads the campaign, calls do with the request's body, and stores the result.
func route[Body any](game *dying.Game, db *store, do func(*scene, *hero, Body) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body Body
		d := json.NewDecoder(r.Body)
		d.DisallowUnknownFields()
		if err := d.Decode(&body); err != nil && err != io.EOF {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		s := &scene{game: game}
		err := db.update(&s.campaign, func() (err error) {
			var h *hero
			if name := r.PathValue("hero"); name != "" {
				if h, err = s.hero(name); err != nil {
					return err
				}
			}
			return do(s, h, body)
		})
		if err != nil { // players may see any refusal
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		p := page{Log: s.log, Time: s.Time}
		for _, h := range s.Party {
			p.Party = append(p.Party, s.show(h))
		}
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(p)
	}
}
