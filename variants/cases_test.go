package variants_test

import (
	"cmp"
	"os"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

// TestCases plays the project's case files, or those of the folder that
// DEATHSDOOR_CASES names.
func TestCases(t *testing.T) {
	varianttest.Runner{}.Run(t, os.DirFS(cmp.Or(os.Getenv("DEATHSDOOR_CASES"), "testdata")))
}
