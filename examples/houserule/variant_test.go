package main

import (
	"errors"
	"os"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

func TestContract(t *testing.T) {
	if err := errors.Join(
		varianttest.CheckRuleset(Bleeding{}),
		varianttest.CheckAmendment(Shaken),
		varianttest.CheckAmendment(Bargain),
		varianttest.CheckAmendment(Defiance),
		varianttest.CheckAmendment(Charm),
		varianttest.CheckAmendment(ThinBlood),
	); err != nil {
		t.Error(err)
	}
}

func TestCases(t *testing.T) {
	varianttest.Runner{Rules: catalog.Parse}.Run(t, os.DirFS("testdata"))
}
