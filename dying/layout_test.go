package dying_test

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The editions' features must need nothing that an outsider's would lack.
func TestFeaturesUseOnlyExportedNames(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	fset := token.NewFileSet()
	var files []*ast.File
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(fset, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	// The package's own names resolve without its imports, so the errors about those do not matter.
	info := types.Info{Uses: map[*ast.Ident]types.Object{}}
	pkg, _ := (&types.Config{Error: func(error) {}}).Check("dying", fset, files, &info)

	inFeature := func(pos token.Pos) bool {
		path := fset.Position(pos).Filename
		return path == "features.go" || strings.HasPrefix(path, "features_")
	}
	sawMethod := false
	for use, name := range info.Uses {
		if inFeature(use.Pos()) && name.Pkg() == pkg && !inFeature(name.Pos()) {
			if sawMethod = sawMethod || name.Name() == "Regain"; !name.Exported() {
				t.Errorf("%v uses %s", fset.Position(use.Pos()), name.Name())
			}
		}
	}
	if !sawMethod {
		t.Error("the features' calls of the engine were not found")
	}
}

// floors has the floor of each package.
var floors = map[string]int{
	"dying/refusal": 0, "dice": 1, "dying/effect": 1, "injury": 2, "funeral": 2, "dying": 3,
	"dying/live": 4, "dying/odds": 4, "resurrection": 4, "wounds": 4, "exhaustion": 4, "variants": 5,
	"variants/gallery": 6, "variants/houserules": 6, "variants/table": 7, "variants/varianttest": 7,
}

func TestPackagesImportOnlyFromLowerFloors(t *testing.T) {
	const module = "github.com/deathsdoor-go/deathsdoor/"
	// reach returns the highest floor that a package imports, through any internal ones, and any outside module.
	var reach func(dir string) (highest int, outside []string)
	reach = func(dir string) (highest int, outside []string) {
		pkg, err := build.ImportDir(filepath.Join("..", dir), 0)
		if err != nil {
			t.Fatal(err)
		}
		highest = -1
		for _, path := range pkg.Imports {
			dir, ours := strings.CutPrefix(path, module)
			switch floor, listed := floors[dir]; {
			case listed && ours:
				highest = max(highest, floor)
			case ours && strings.Contains(dir, "internal/"):
				floor, more := reach(dir)
				highest, outside = max(highest, floor), append(outside, more...)
			case strings.Contains(path, "."):
				outside = append(outside, path)
			}
		}
		return highest, outside
	}
	for dir, floor := range floors {
		highest, outside := reach(dir)
		if highest >= floor {
			t.Errorf("%s is on floor %d, and imports from floor %d", dir, floor, highest)
		}
		for _, path := range outside {
			if floor <= 5 || !strings.HasPrefix(path, "golang.org/x/text/") {
				t.Errorf("%s imports %s", dir, path)
			}
		}
	}
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, d fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{"docs", "examples", "internal", "testdata", ".ci", ".git"}, d.Name()) && d.IsDir() {
			return fs.SkipDir
		}
		if dir := filepath.ToSlash(filepath.Dir(path)); strings.HasSuffix(path, ".go") && dir != "." {
			if _, listed := floors[dir]; !listed {
				t.Errorf("%s has no floor", dir)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
