package houserules

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// Rules returns the house's rules. The catalog has the host's own names for Base
// to use; the zero one has just the built-in names. Later changes to h do not
// affect the rules.
//
// Their String is the house's name. Their Document is the house in one fixed
// form, which [Read] takes back to the same rules.
//
// A [*dying.Refusal] has every fault with its path, such as "out-of-range",
// "bad-row" for a gap or an overlap among the injuries, or "not-applicable" for
// a change that would do nothing, as a Wounds table does without Wounds.
func (h House) Rules(catalog variants.Catalog) (*variants.Rules, error) {
	if err := h.checkNewer(); err != nil {
		return nil, err
	}
	rules, f := h.build(catalog)
	return rules, f.err()
}

func (h House) build(catalog variants.Catalog) (*variants.Rules, faults) {
	var f faults
	f.within("format", h.Format, 0, format)
	h.tidy()
	(*refusal.Faults)(&f).Name("name", h.Name)

	base, err := catalog.Parse(h.Base)
	for _, fault := range faultsOf(err) {
		f.adopt("base", fault)
	}
	if err != nil {
		base, _ = variants.Parse("") // the defaults stand in, so that the other faults show too
	}
	changes := variants.House{
		Name:       h.Name,
		Amendments: []dying.Amendment{h.amendment(&f, base.Dying())},
		Revival:    h.revival(&f, base.Revival()),
		Funeral:    h.funeral(&f, base.Funeral()),
	}
	if err != nil {
		f = slices.DeleteFunc(f, func(fault dying.Fault) bool { return fault.Key == idle })
	}
	if f != nil {
		return nil, f
	}

	h.Base = base.String()
	if changes.Document, err = json.Marshal(h); err != nil {
		return nil, faultsOf(err)
	}
	if len(changes.Document) > MaxSize {
		return nil, faults{{Reason: dying.ErrInvalid, Key: "too-large", Max: MaxSize,
			Text: fmt.Sprintf("as JSON, the house rules are larger than the limit of %d bytes", MaxSize)}}
	}
	rules, err := base.WithHouse(changes)
	return rules, faultsOf(err)
}

// funeral refuses a rate of 0, which package funeral would take for the printed one.
func (h *House) funeral(f *faults, r funeral.Rules) funeral.Rules {
	set(&r.XPPerGP, h.XPPerGP)
	set(&r.FavorCostPerLevel, h.FavorCostPerLevel)
	if h.XPPerGP != nil {
		f.within("xpPerGP", r.XPPerGP, 1, dying.MaxAmount)
		f.idle(r.Milestones, "xpPerGP", "a funeral earns no XP under milestones")
	}
	if h.FavorCostPerLevel != nil {
		if r.FavorCostPerLevel < funeral.CP {
			f.add("favorCostPerLevel", "out-of-range", "must be at least 1 cp")
		}
		f.idle(!r.Milestones, "favorCostPerLevel", "only milestones have favors: add +milestones to the base")
	}
	return r
}
