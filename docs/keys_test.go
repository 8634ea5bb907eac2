//go:build !wasm

// Package docs has no code. Its tests keep keys.md complete, and the library's JSON usable.
package docs

import (
	"cmp"
	"flag"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/packages"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

var update = flag.Bool("update", false, "write the lists in keys.md anew")

// Each list in keys.md follows a comment that says how to find its keys, such as
// <!-- table dying.Event.Kind -->, and ends at a blank line.
var listInPage = regexp.MustCompile(`<!-- (table|list|others|by-package) (.+) -->\n(?:.+\n)*`)

func readKeys(t *testing.T) string {
	page, err := os.ReadFile("keys.md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

func TestKeysAreThoseOfTheSource(t *testing.T) {
	all := library(t)
	s := source{t, all, trace(all), map[string]bool{}}
	page := readKeys(t)
	want := listInPage.ReplaceAllStringFunc(page, func(old string) string {
		m := listInPage.FindStringSubmatch(old)
		return fmt.Sprintf("<!-- %s %s -->\n%s", m[1], m[2], s.render(m[1], strings.Fields(m[2])))
	})
	if *update {
		if err := os.WriteFile("keys.md", []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if diff := gocmp.Diff(strings.Split(page, "\n"), strings.Split(want, "\n")); diff != "" {
		t.Errorf("keys.md is out of date; run go test ./docs -update (-page +source):\n%s", diff)
	}
}

// A source finds keys in the library's code.
type source struct {
	t      *testing.T
	all    []*packages.Package
	flow   *flow
	listed map[string]bool // so far on the page
}

func (s source) render(form string, places []string) string {
	notes, byPackage := map[string]string{}, map[string][]string{}
	for _, place := range places {
		for _, v := range s.find(place) {
			if v.text != "" && (form != "others" || !s.listed[v.text]) {
				notes[v.text] = cmp.Or(notes[v.text], s.comment(place, v.text))
				byPackage[v.pkg] = append(byPackage[v.pkg], v.text)
			}
		}
	}
	keys := slices.Sorted(maps.Keys(notes))
	for _, key := range keys {
		s.listed[key] = true
	}
	var b strings.Builder
	switch form {
	case "table":
		b.WriteString("| Key | Notes |\n|---|---|\n")
		for _, key := range keys {
			fmt.Fprintf(&b, "| `%s` | %s |\n", key, notes[key])
		}
	case "by-package":
		b.WriteString("| Package | Keys |\n|---|---|\n")
		for _, pkg := range slices.Sorted(maps.Keys(byPackage)) {
			fmt.Fprintf(&b, "| %s | %s |\n", pkg, quoted(byPackage[pkg]))
		}
	default:
		b.WriteString(regexp.MustCompile(`(.{1,119})( |$)`).ReplaceAllString(quoted(keys), "$1\n"))
	}
	return b.String()
}

func quoted(keys []string) string {
	return "`" + strings.Join(slices.Compact(slices.Sorted(slices.Values(keys))), "`, `") + "`"
}

// find returns the keys that can reach a field, such as dying.Event.Kind, or that a type has.
func (s source) find(place string) (keys []value) {
	if texts, ok := computed[place]; ok {
		for _, text := range texts {
			keys = append(keys, value{text: text})
		}
		return keys
	}
	if field, ok := s.lookUp(place).(*types.Var); ok {
		return s.flow.at(field)
	}
	for text := range s.constants(s.lookUp(place).Type()) {
		keys = append(keys, value{text: text})
	}
	return keys
}

func (s source) lookUp(place string) types.Object {
	names := strings.Split(place, ".")
	for _, p := range s.all {
		if object := p.Types.Scope().Lookup(names[1]); p.Name == names[0] && object != nil {
			if len(names) > 2 {
				object, _, _ = types.LookupFieldOrMethod(object.Type(), true, p.Types, names[2])
			}
			if object != nil {
				return object
			}
		}
	}
	s.t.Fatalf("keys.md names %s, which does not exist", place)
	return nil
}

// comment returns what the source says of the constant that has a key.
func (s source) comment(place, key string) string {
	if _, ok := computed[place]; ok {
		return ""
	}
	return s.constants(s.lookUp(place).Type())[key]
}

// constants returns the comments of a named string type's constants, by their values.
func (s source) constants(of types.Type) map[string]string {
	comments := map[string]string{}
	for _, p := range s.all {
		for _, file := range p.Syntax {
			for _, decl := range file.Decls {
				general, ok := decl.(*ast.GenDecl)
				for i := 0; ok && i < len(general.Specs); i++ {
					spec, isValue := general.Specs[i].(*ast.ValueSpec)
					if !isValue {
						continue
					}
					c, ok := p.TypesInfo.Defs[spec.Names[0]].(*types.Const)
					if ok && c.Val().Kind() == constant.String && types.TypeString(types.Unalias(c.Type()), nil) == types.TypeString(types.Unalias(of), nil) {
						doc := cmp.Or(spec.Comment, spec.Doc)
						if !general.Lparen.IsValid() {
							doc = cmp.Or(doc, general.Doc)
						}
						text := strings.Join(strings.Fields(doc.Text()), " ")
						key := constant.StringVal(c.Val())
						comments[key] = cmp.Or(comments[key], strings.NewReplacer("[", "", "]", "", "|", `\|`).Replace(text))
					}
				}
			}
		}
	}
	return comments
}

// computed has the keys that are best found by running the library.
var computed = map[string][]string{
	"rules": ruleNames(), "added-verbs": addedVerbs(),
	"dying.Status": keysOf[dying.Status](), "dying.Type": keysOf[dying.Type](), "dying.Remains": keysOf[dying.Remains](),
	"dying.Moment": keysOf[dying.Moment](), "live.OwnDice": keysOf[live.OwnDice](),
	"effect.Ability": keysOf[effect.Ability](), "effect.TestKind": keysOf[effect.TestKind](),
	"effect.Damage": keysOf[effect.Damage](), "effect.Side": keysOf[effect.Side](),
	"injury.Part": keysOf[injury.Part](), "injury.Bane": keysOf[injury.Bane](),
}

func ruleNames() (names []string) {
	for _, n := range gallery.Catalog().Names() {
		names = append(names, n.Name)
	}
	return names
}

func addedVerbs() (verbs []string) {
	for _, name := range ruleNames() {
		if rules, err := gallery.Catalog().Parse(name); err == nil {
			for _, added := range rules.Actions() {
				verbs = append(verbs, added.Name)
			}
		}
	}
	return verbs
}

// keysOf returns the keys of a type that numbers its constants, or gives each a bit.
func keysOf[T interface {
	~uint8 | ~uint16
	fmt.Stringer
}]() (keys []string) {
	for i := range 16 {
		keys = append(keys, T(i).String(), (T(1) << i).String())
	}
	return slices.DeleteFunc(keys, func(key string) bool { return strings.ContainsAny(key, ",0123456789") })
}

func TestEveryTypeOfKeyIsListed(t *testing.T) {
	page := readKeys(t)
	// The page finds these through a field that holds them, or they are not keys.
	elsewhere := []string{"dying.EventKind", "refusal.Reason", "dying.Edition", "funeral.Money", "houserules.Duration"}
	for name, typ := range exportedTypes(t) {
		basic, ok := typ.Underlying().(*types.Basic)
		marshal, _, _ := types.LookupFieldOrMethod(typ, false, nil, "MarshalText")
		if ok && (basic.Kind() == types.String || marshal != nil) && !slices.Contains(elsewhere, name) && !strings.Contains(page, " "+name+" ") {
			t.Errorf("keys.md has no list for %s", name)
		}
	}
}
