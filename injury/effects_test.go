package injury

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func TestEffects(t *testing.T) {
	const (
		impaired = "disadvantage on attacks, checks and saves "
		deaf     = impaired + "that rely on hearing from the %s (adapted ear); range of echolocation halved (adapted ear)"
	)
	for body, want := range map[string]string{
		`{}`: "",
		`{"eyes":{"count":1},"legs":{"count":0},"arms":{"count":1},"heads":{"lost":[1]}}`: "",
		`{"legs":{"count":4,"lost":[1,2]},"eyes":{"count":3,"lost":[1]}}`:                 "",
		`{"tongues":{"count":2,"lost":[1]},"heads":{"count":2,"lost":[1]}}`:               "",
		`{"arms":{"prostheses":[1,2]}}`:                                                   "",

		`{"tongues":{"lost":[1]}}`:           "mute (lost tongue)",
		`{"noses":{"lost":[1]}}`:             "anosmic (lost nose)",
		`{"noses":{"count":2,"lost":[1]}}`:   impaired + "that rely on smell (lost nose)",
		`{"eyes":{"lost":[1],"trained":29}}`: impaired + "that rely on sight (lost eye)",
		`{"eyes":{"count":1,"lost":[1]}}`:    "blinded (lost eye)",
		`{"ears":{"lost":[2]}}`:              impaired + "that rely on hearing (lost ear)",
		`{"ears":{"lost":[1,2]}}`:            "deafened (lost ear)",
		`{"arms":{"count":3,"lost":[1]}}`:    "arms that can hold things: 2 (lost arm)",
		`{"arms":{"lost":[1]}}`:              "arms that can hold things: 1 (lost arm); cannot use what needs two hands (lost arm)",
		`{"arms":{"lost":[1,2]}}`:            "cannot hold things (lost arm); cannot use what needs two hands (lost arm)",
		`{"legs":{"lost":[1]}}`:              "walking speed halved (lost leg); " + impaired + "to keep its footing (lost leg)",
		`{"legs":{"lost":[1,2]}}`:            "walking speed 0 (lost leg)",

		`{"legs":{"lost":[1,2],"crawl":true},"ears":{"lost":[1,2]}}`: "deafened (lost ear); walking speed at most 5 feet (lost leg); prone (lost leg)",

		`{"noses":{"lost":[1],"trained":30}}`:              impaired + "that rely on smell at 6 feet or more (adapted nose); range of aromasight halved (adapted nose)",
		`{"eyes":{"lost":[1],"trained":30}}`:               impaired + "that rely on sight within 30 feet (adapted eye)",
		`{"eyes":{"lost":[1],"trained":30,"far":true}}`:    impaired + "that rely on sight at 30 feet or more (adapted eye)",
		`{"ears":{"lost":[1],"trained":30}}`:               fmt.Sprintf(deaf, "left"),
		`{"ears":{"lost":[2],"trained":30}}`:               fmt.Sprintf(deaf, "right"),
		`{"ears":{"count":4,"lost":[1,2,4],"trained":30}}`: fmt.Sprintf(deaf, "right"),
		`{"arms":{"lost":[1],"trained":30}}`:               "arms that can hold things: 1 (adapted arm)",
		`{"legs":{"lost":[1],"trained":30}}`: "walking speed reduced by 5 feet (adapted leg); " + impaired +
			"to keep its footing (adapted leg); range of tremorsense halved (adapted leg)",

		`{"contusion":{"sides":6,"seconds":1},"concussion":{"sides":12,"seconds":1}}`: "-1d6 on physical d20 tests (contusion); -1d12 on mental d20 tests (concussion)",
	} {
		t.Run(body, func(t *testing.T) {
			b, earlier := load(t, body), effect.Of("earlier")
			fx := b.AppendEffects(effect.Effects{earlier})
			same(t, fx[0], earlier)
			var got []string
			for _, e := range fx[1:] {
				got = append(got, e.String())
			}
			same(t, strings.Join(got, "; "), want)
		})
	}
}

func BenchmarkAppendEffects(b *testing.B) {
	body := load(b, `{"legs":{"lost":[1]},"contusion":{"sides":6,"seconds":1}}`)
	buf := make(effect.Effects, 0, 8)
	b.ReportAllocs()
	for b.Loop() {
		buf = body.AppendEffects(buf[:0])
	}
}
