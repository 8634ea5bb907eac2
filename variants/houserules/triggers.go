package houserules

import "github.com/deathsdoor-go/deathsdoor/dying"

// triggers are the settings that react to events.
type triggers struct {
	onDrop, onStable, onRecovery int // levels of exhaustion

	traumaOnShare    int
	traumaOnCritical bool
}

func (t triggers) check(f *faults) {
	const mostLevels, mostPercent = 100, 1000
	f.within("exhaustionOnDrop", t.onDrop, 0, mostLevels)
	f.within("exhaustionOnStable", t.onStable, 0, mostLevels)
	f.within("exhaustionOnRecovery", t.onRecovery, 0, mostLevels)
	f.within("traumaOnShare", t.traumaOnShare, 0, mostPercent)
}

func (t triggers) react(x *dying.Call, e *dying.Event) {
	levels := 0
	switch e.Kind {
	case dying.EventDropped:
		levels = t.onDrop
	case dying.EventStabilized:
		levels = t.onStable
	case dying.EventRecovered:
		levels = t.onRecovery
	case dying.EventDamaged:
		if e.Value > 0 && (e.Critical && t.traumaOnCritical || t.heavy(x, e.Value)) {
			x.Trauma()
		}
	}
	if levels > 0 {
		x.Add(dying.Exhaustion, levels)
	}
}

func (t triggers) heavy(x *dying.Call, damage int) bool {
	return t.traumaOnShare > 0 && int64(damage) >= int64(x.MaxHP())*int64(t.traumaOnShare)/100
}
