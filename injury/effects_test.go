package injury

import "testing"

func TestPenalties(t *testing.T) {
	loss := func(p Part, list ...Penalty) []Penalty {
		for i := range list {
			list[i].Part = p
		}
		return list
	}
	trait := func(p Part, list ...Penalty) []Penalty {
		for i := range list {
			list[i].Adapted = true
		}
		return loss(p, list...)
	}
	type P = Penalty
	for body, want := range map[string][]Penalty{
		`{}`: nil,
		`{"eyes":{"count":1},"legs":{"count":0},"arms":{"count":1},"heads":{"lost":[1]}}`: nil,
		`{"legs":{"count":4,"lost":[1,2]},"eyes":{"count":3,"lost":[1]}}`:                 nil,
		`{"tongues":{"count":2,"lost":[1]},"heads":{"count":2,"lost":[1]}}`:               nil,
		`{"arms":{"prostheses":[1,2]}}`:                                                   nil,

		`{"tongues":{"lost":[1]}}`:           loss(Tongue, P{Kind: Mute}),
		`{"noses":{"lost":[1]}}`:             loss(Nose, P{Kind: Anosmic}),
		`{"noses":{"count":2,"lost":[1]}}`:   loss(Nose, P{Kind: SenseImpaired}),
		`{"eyes":{"lost":[1],"trained":29}}`: loss(Eye, P{Kind: SenseImpaired}),
		`{"eyes":{"count":1,"lost":[1]}}`:    loss(Eye, P{Kind: Blinded}),
		`{"ears":{"lost":[2]}}`:              loss(Ear, P{Kind: SenseImpaired}),
		`{"ears":{"lost":[1,2]}}`:            loss(Ear, P{Kind: Deafened}),
		`{"arms":{"count":3,"lost":[1]}}`:    loss(Arm, P{Kind: Hands, Amount: 2}),
		`{"arms":{"lost":[1]}}`:              loss(Arm, P{Kind: Hands, Amount: 1}, P{Kind: NoTwoHanded}),
		`{"arms":{"lost":[1,2]}}`:            loss(Arm, P{Kind: Hands}, P{Kind: NoTwoHanded}),
		`{"legs":{"lost":[1]}}`:              loss(Leg, P{Kind: SpeedHalved}, P{Kind: Unsteady}),
		`{"legs":{"lost":[1,2]}}`:            loss(Leg, P{Kind: SpeedCapped}),
		`{"legs":{"lost":[1,2],"crawl":true},"ears":{"lost":[1,2]}}`: append(
			loss(Ear, P{Kind: Deafened}), loss(Leg, P{Kind: SpeedCapped, Amount: 5}, P{Kind: Prone})...),

		`{"noses":{"lost":[1],"trained":30}}`:              trait(Nose, P{Kind: SenseImpairedBeyond, Amount: 5}, P{Kind: RangeHalved}),
		`{"eyes":{"lost":[1],"trained":30}}`:               trait(Eye, P{Kind: SenseImpairedWithin, Amount: 30}),
		`{"eyes":{"lost":[1],"trained":30,"far":true}}`:    trait(Eye, P{Kind: SenseImpairedFrom, Amount: 30}),
		`{"ears":{"lost":[1],"trained":30}}`:               trait(Ear, P{Kind: SenseImpairedOnSide, Side: Left}, P{Kind: RangeHalved}),
		`{"ears":{"lost":[2],"trained":30}}`:               trait(Ear, P{Kind: SenseImpairedOnSide, Side: Right}, P{Kind: RangeHalved}),
		`{"ears":{"count":4,"lost":[1,2,4],"trained":30}}`: trait(Ear, P{Kind: SenseImpairedOnSide, Side: Right}, P{Kind: RangeHalved}),
		`{"arms":{"lost":[1],"trained":30}}`:               trait(Arm, P{Kind: Hands, Amount: 1}),
		`{"legs":{"lost":[1],"trained":30}}`:               trait(Leg, P{Kind: SpeedReduced, Amount: 5}, P{Kind: Unsteady}, P{Kind: RangeHalved}),

		`{"contusion":{"sides":6,"seconds":1},"concussion":{"sides":12,"seconds":1}}`: {
			{Kind: BaneDie, Bane: Contusion, Amount: 6}, {Kind: BaneDie, Bane: Concussion, Amount: 12},
		},
	} {
		t.Run(body, func(t *testing.T) {
			b := load(t, body)
			same(t, b.Penalties([]P{{Kind: "earlier"}}), append([]P{{Kind: "earlier"}}, want...))
		})
	}
}

func BenchmarkPenalties(b *testing.B) {
	body := load(b, `{"legs":{"lost":[1]},"contusion":{"sides":6,"seconds":1}}`)
	buf := make([]Penalty, 0, 8)
	b.ReportAllocs()
	for b.Loop() {
		buf = body.Penalties(buf[:0])
	}
}
