// Package houserules makes rules from a JSON file, so that a group can change
// them without writing Go.
//
//	rules, err := houserules.Load("gritty.json", variants.Catalog{})
//	game := rules.With(dice.Seeded(7))
//
// A file names the rules that it starts from, and states only what differs:
//
//	{
//	  "format": 1,
//	  "name": "Hard knocks",
//	  "base": "srd-2024",
//	  "saveDC": 12,
//	  "exhaustionOnDrop": 1,
//	  "spells": [{"name": "revivify", "price": "1,000 gp"}]
//	}
//
// [House] lists every key. The package's directory has three samples, and a JSON
// Schema for editors in schema.json.
//
// A bad file is a [*dying.Refusal] with every fault, up to 100, each with a path
// such as "injuries[2].from" in its Field. Lists count from 0.
package houserules
