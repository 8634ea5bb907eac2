package varianttest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// A trial plays many creatures under one set of rules, and checks each call.
type trial struct {
	rules   *dying.Rules
	spells  []resurrection.Spell
	feature string // one that every creature starts with
	// The same rules, with the variant's hooks run before the exhaustion rules' and after them.
	runsFirst, runsLast *dying.Rules

	name    string
	menu    menu
	dice    keyedDice
	watcher watcher
	tried   map[any]bool // what has been through JSON, which is too slow to try each time
	scene   atomic.Pointer[scene]
}

// A scene is what a trial is doing. It is never changed, since another goroutine reads it.
type scene struct {
	rules    string
	creature dying.Creature
	actions  []dying.Action
	inSecret bool
}

func (t *trial) begin(s scene) { t.scene.Store(&s) }

// A call is an action done to a creature, and what came of it.
type call struct {
	action        dying.Action
	seed          uint64
	before, after dying.Creature
	events        []dying.Event
	err           error
	throws        int
}

// run runs the trial, and says where any violation, panic or hang happened.
func (t *trial) run(play func() *Violation) error {
	t.begin(scene{})
	done := make(chan *Violation, 1)
	go func() {
		v := broke(NoPanic, "a hook ended its goroutine")
		defer func() {
			if p := recover(); p != nil {
				v = broke(NoPanic, "%v", p)
			}
			if v != nil {
				v.Faces = t.dice.faces
			}
			done <- v
		}()
		v = play()
	}()
	v := t.await(done)
	if v == nil {
		return nil
	}
	s := t.scene.Load()
	var calls []string
	for _, a := range s.actions {
		calls = append(calls, show(a))
	}
	v.Rules, v.Creature, v.Call = s.rules, s.creature, strings.Join(calls, ", then ")
	if s.inSecret {
		v.Detail = "under secret saves: " + v.Detail + secretAdvice
	}
	return v
}

// await waits for the trial, and reports a hang if it stays in one scene too long. The
// engine can end a hook's loop only if the loop uses the Call.
func (t *trial) await(done <-chan *Violation) *Violation {
	const patience = 20 // seconds, counted one by one so that a suspended machine uses up only one
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	var last *scene
	for still := 0; still < patience; still++ {
		select {
		case v := <-done:
			return v
		case <-tick.C:
		}
		if now := t.scene.Load(); now != last {
			last, still = now, 0
		}
	}
	return broke(Ends, "a hook has not returned after %d seconds", patience)
}

const callsEach = 16

func (t *trial) play(name string, creatures int) *Violation {
	t.name, t.tried = name, map[any]bool{}
	t.begin(scene{rules: name})
	t.menu = menuOf(t.rules)
	random := rand.New(rand.NewPCG(hash(name), 0))
	calls := make([]call, 0, creatures*callsEach)
	for range creatures {
		c := t.newCreature(random)
		for range callsEach {
			k := t.perform(t.rules, call{action: t.newAction(random, &c), seed: random.Uint64(), before: c}, 0)
			if v := t.judge(&k); v != nil {
				return v
			}
			calls, c = append(calls, k), k.after
		}
		if v := storable(c); v != nil {
			return v
		}
	}
	t.watcher.resting = true
	// The calls are repeated in reverse order. Each then follows a different call than it
	// did the first time, which exposes any state that a hook keeps outside the creature.
	for _, check := range []func(*call) *Violation{t.repeat, t.order, t.playOut, t.ownDice} {
		for i := range slices.Backward(calls) {
			if v := check(&calls[i]); v != nil {
				return v
			}
		}
	}
	for range creatures / 5 {
		if v := t.playInSecret(random); v != nil {
			return v
		}
	}
	return nil
}

// prepare makes ready to do a call, from its first throw.
func (t *trial) prepare(k *call) {
	t.begin(scene{rules: t.name, creature: k.before, actions: []dying.Action{k.action}})
	t.dice.start(k.seed)
	t.watcher.accepted = false
}

// perform does a call with its own dice, which fail at the given throw unless that is 0.
func (t *trial) perform(rules *dying.Rules, k call, failAt int) call {
	t.prepare(&k)
	t.dice.failAt = failAt
	done := dying.Preview{Creature: k.before}
	err := rules.Try(&done, k.action, t.dice.answer)
	k.after, k.events, k.err, k.throws = done.Creature, done.Events, err, t.dice.throws
	return k
}
