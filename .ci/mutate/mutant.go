package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
)

// A mutant is a source file with one small change.
type mutant struct {
	source   []byte
	at       token.Position
	old, new string
}

func (m mutant) String() string { return fmt.Sprintf("%v: %.70q to %q", m.at, m.old, m.new) }

func (m mutant) text() []byte {
	return slices.Concat(m.source[:m.at.Offset], []byte(m.new), m.source[m.at.Offset+len(m.old):])
}

var swaps = map[token.Token]token.Token{
	token.LSS: token.LEQ, token.LEQ: token.LSS, token.GTR: token.GEQ, token.GEQ: token.GTR,
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LAND: token.LOR, token.LOR: token.LAND,
	token.ADD: token.SUB, token.SUB: token.ADD, token.MUL: token.QUO, token.QUO: token.MUL,
}

var opposites = map[string]string{"true": "false", "false": "true", "min": "max", "max": "min"}

// mutants returns every mutant of a file: an operator or a word swapped, a
// negation or a statement left out, or a whole number made one larger.
func mutants(path string, source []byte) ([]mutant, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, path, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var all []mutant
	replace := func(from token.Pos, length int, with string) {
		at := fset.Position(from)
		all = append(all, mutant{source, at, string(source[at.Offset : at.Offset+length]), with})
	}
	remove := func(n ast.Node) { replace(n.Pos(), int(n.End()-n.Pos()), "") }
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			if other, ok := swaps[n.Op]; ok {
				replace(n.OpPos, len(n.Op.String()), other.String())
			}
		case *ast.UnaryExpr:
			if n.Op == token.NOT || n.Op == token.SUB {
				replace(n.OpPos, 1, "")
			}
		case *ast.Ident:
			if other, ok := opposites[n.Name]; ok {
				replace(n.Pos(), len(n.Name), other)
			}
		case *ast.BasicLit:
			if value, err := strconv.ParseInt(n.Value, 0, 64); err == nil {
				replace(n.Pos(), len(n.Value), strconv.FormatInt(value+1, 10))
			}
		case *ast.ExprStmt, *ast.IncDecStmt:
			remove(n)
		case *ast.AssignStmt:
			if n.Tok != token.DEFINE {
				remove(n)
			}
		}
	}
	return all, nil
}
