package injury

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const everything = `{"arms":{"count":4,"lost":[3],"prostheses":[1]},"contusion":{"sides":6,"seconds":86400},` +
	`"ears":{"count":0},"eyes":{"lost":[1],"trained":30,"far":true},"legs":{"lost":[1,2],"crawl":true}}`

func TestJSONForms(t *testing.T) {
	for want, value := range map[string]any{
		`{}`:       load(t, `{"Eyes":{"COUNT":2,"lost":[]},"legs":null,"arms":{"count":null},"contusion":null}`),
		everything: load(t, everything),
		`{"name":"eye","part":"eye","lost":[2,64],"left":62,"of":64,"sides":0,"days":0}`: Result{Name: "eye", Part: Eye, Lost: 2 | 1<<63, Left: 62, Of: 64},
		`{"from":31,"to":65,"name":"contusion","bane":"contusion","dice":2,"sides":10}`:  Standard()[11],
	} {
		got, err := json.Marshal(value)
		must(t, err)
		same(t, string(got), want)
	}

	b := load(t, everything)
	must(t, json.Unmarshal([]byte(`null`), &b))
	same(t, b, load(t, everything))
	must(t, json.Unmarshal([]byte(`{}`), &b))
	same(t, b, Body{})
}

func TestEachPartIsReadFromItsOwnKey(t *testing.T) {
	for p := Head; p <= Leg; p++ {
		want, err := Shape(map[Part]int{p: 5})
		must(t, err)
		same(t, load(t, `{"`+p.String()+`s":{"count":5}}`), want)
	}
}

func TestImpossibleBodies(t *testing.T) {
	for text, causes := range map[string][]string{
		`[]`: {"JSON object"},
		`{"tails":{},"eyes":{"colour":1},"ears":2}`:                                                {`"tails"`, `body.eyes: unknown field "colour"`, "body.ears: must be"},
		`{"eyes":{},"EYES":{}}`:                                                                    {`"eyes" is given twice`},
		`{"eyes":{"count":65},"legs":{"count":-1},"ears":{"count":"two"}}`:                         {"eyes.count: a body has", "legs.count", "ears.count"},
		`{"eyes":{"lost":[3],"prostheses":[4]}}`:                                                   {"lost: [3] is beyond the body's 2 eyes", "prostheses: [4]"},
		`{"eyes":{"lost":[0]},"ears":{"lost":[65]},"arms":{"lost":[1,1]},"legs":{"lost":1}}`:       {"position 0", "position 65", "twice", "list of whole"},
		`{"eyes":{"lost":[1],"prostheses":[1]},"heads":{"prostheses":[1]}}`:                        {"also lost", "a head cannot"},
		`{"eyes":{"lost":[1],"trained":31},"ears":{"lost":[1],"trained":-1},"arms":{"trained":1}}`: {"31 is not", "-1 is not", "none is lost"},
		`{"eyes":{"lost":[1],"far":true},"ears":{"lost":[1],"trained":1,"far":true}}`:              {"eyes.far", "ears.far"},
		`{"legs":{"lost":[1],"crawl":true}}`:                                                       {"legs.crawl"},
		`{"legs":{"lost":[1,2]},"tongues":{"crawl":true}}`:                                         {"tongues.crawl"},
		`{"contusion":{"sides":2,"seconds":0},"concussion":{"sides":14,"seconds":1}}`:              {"sides: 2", "seconds: 0", "sides: 14"},
		`{"contusion":{"sides":5,"seconds":1}}`:                                                    {"sides: 5"},
	} {
		t.Run(text, func(t *testing.T) {
			b := load(t, everything)
			refused(t, json.Unmarshal([]byte(text), &b), refusal.ErrInvalid, causes...)
			same(t, b, load(t, everything))
		})
	}
}

func TestNames(t *testing.T) {
	var got struct {
		Parts []Part
		Banes []Bane
		Sides []effect.Side
	}
	must(t, json.Unmarshal([]byte(`{"parts":["HEAD"," Legs ","","none"],"banes":["Concussions"],"sides":["Right"]}`), &got))
	data, err := json.Marshal(got)
	must(t, err)
	same(t, string(data), `{"Parts":["head","leg","none","none"],"Banes":["concussion"],"Sides":["right"]}`)

	p := Eye
	refused(t, p.UnmarshalText([]byte("tail")), refusal.ErrInvalid, `"tail" is not a part: choose from head, tongue`)
	same(t, p, Eye)
}

func FuzzBodyJSON(f *testing.F) {
	f.Add([]byte(everything))
	f.Add([]byte(`{"noses":{"count":64,"lost":[64],"trained":1},"concussion":{"sides":5}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var b Body
		if err := b.UnmarshalJSON(data); err != nil {
			if !errors.Is(err, refusal.ErrInvalid) || b != (Body{}) {
				t.Fatalf("%v, leaving %v", err, b)
			}
			return
		}
		again, err := json.Marshal(b)
		must(t, err)
		same(t, load(t, string(again)), b)
		for _, e := range b.AppendEffects(nil) {
			must(t, e.Validate())
		}
	})
}
