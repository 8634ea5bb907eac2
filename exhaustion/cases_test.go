package exhaustion_test

import (
	"os"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

// The case files state this package's rules, so its own tests play them too.
func TestCases(t *testing.T) {
	varianttest.Runner{}.Run(t, os.DirFS("../variants/testdata"))
}
