//go:build !wasm

package docs

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

const (
	module  = "github.com/deathsdoor-go/deathsdoor/"
	anyName = "NAME"
)

var load = sync.OnceValues(func() ([]*packages.Package, error) {
	all, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, module+"...")
	return slices.DeleteFunc(all, func(p *packages.Package) bool {
		return strings.Contains(p.PkgPath, "/examples/") && p.PkgPath != module+"examples/bridge" || p.Name == "varianttest"
	}), err
})

// library returns the source of the packages whose values reach players.
func library(t *testing.T) []*packages.Package {
	all, err := load()
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal("the library cannot be loaded:", err)
	}
	return all
}

// A value is a constant string, with the package that has it, or else a function.
type value struct {
	text, pkg string
	function  *types.Signature
}

// A flow knows which values may reach each variable, field, parameter and result.
// It takes no account of order, and treats a list or a map as any of its entries.
type flow struct {
	reach   map[*types.Var]map[value]bool
	methods map[string][]value // by name, for calls through an interface
	grew    bool
	pkg     *packages.Package // the one being read
	// returning leaves out parameters, or a function that hands one back would
	// give each caller the arguments of all the others.
	returning bool
}

func trace(all []*packages.Package) *flow {
	f := &flow{reach: map[*types.Var]map[value]bool{}, methods: map[string][]value{}, grew: true}
	for _, p := range all {
		for _, object := range p.TypesInfo.Defs {
			if method, ok := object.(*types.Func); ok && method.Signature().Recv() != nil {
				f.methods[method.Name()] = append(f.methods[method.Name()], value{function: method.Signature()})
			}
		}
	}
	for f.grew {
		f.grew = false
		for _, f.pkg = range all {
			for _, file := range f.pkg.Syntax {
				f.read(file, nil)
			}
		}
	}
	return f
}

func (f *flow) add(to *types.Var, values []value) {
	if to == nil {
		return
	}
	to = to.Origin()
	for _, v := range values {
		if f.reach[to] == nil {
			f.reach[to] = map[value]bool{}
		}
		f.grew = f.grew || !f.reach[to][v]
		f.reach[to][v] = true
	}
}

func (f *flow) at(v *types.Var) (values []value) {
	if v != nil {
		for value := range f.reach[v.Origin()] {
			values = append(values, value)
		}
	}
	return values
}

// read follows every assignment, literal, call and return in a function, or in a file.
func (f *flow) read(root ast.Node, in *types.Signature) {
	info := f.pkg.TypesInfo
	ast.Inspect(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if n.Body != nil {
				f.read(n.Body, info.Defs[n.Name].(*types.Func).Signature())
			}
			return false
		case *ast.FuncLit:
			f.read(n.Body, info.TypeOf(n).(*types.Signature))
			return false
		case *ast.AssignStmt:
			for i, to := range n.Lhs {
				f.add(f.variable(to), f.nth(n.Rhs, i))
			}
		case *ast.ValueSpec:
			for i, to := range n.Names {
				f.add(f.variable(to), f.nth(n.Values, i))
			}
		case *ast.RangeStmt:
			f.add(f.variable(n.Value), f.values(n.X))
		case *ast.ReturnStmt:
			f.returning = true
			for i := range in.Results().Len() {
				f.add(in.Results().At(i), f.nth(n.Results, i))
			}
			f.returning = false
		case *ast.CompositeLit:
			f.readFields(n)
		case *ast.CallExpr:
			for _, callee := range f.callees(n) {
				for i := 0; i < len(n.Args) && callee.Params().Len() > 0; i++ {
					f.add(callee.Params().At(min(i, callee.Params().Len()-1)), f.values(n.Args[i]))
				}
			}
		}
		return true
	})
}

func (f *flow) readFields(literal *ast.CompositeLit) {
	t := f.pkg.TypesInfo.TypeOf(literal).Underlying()
	if p, ok := t.(*types.Pointer); ok {
		t = p.Elem().Underlying()
	}
	if fields, ok := t.(*types.Struct); ok {
		for i, e := range literal.Elts {
			if keyed, ok := e.(*ast.KeyValueExpr); ok {
				f.add(f.variable(keyed.Key), f.values(keyed.Value))
			} else {
				f.add(fields.Field(i), f.values(e))
			}
		}
	}
}

func (f *flow) variable(e ast.Expr) *types.Var {
	switch e := e.(type) {
	case *ast.Ident:
		v, _ := f.pkg.TypesInfo.ObjectOf(e).(*types.Var)
		return v
	case *ast.SelectorExpr:
		return f.variable(e.Sel)
	case *ast.IndexExpr:
		return f.variable(e.X)
	case *ast.SliceExpr:
		return f.variable(e.X)
	}
	return nil
}

// nth returns the values at one place in a list of expressions, which may be one call with several results.
func (f *flow) nth(list []ast.Expr, i int) []value {
	if len(list) == 1 {
		if call, ok := list[0].(*ast.CallExpr); ok {
			return f.results(call, i)
		}
	}
	if i < len(list) {
		return f.values(list[i])
	}
	return nil
}

func (f *flow) values(e ast.Expr) (values []value) {
	info := f.pkg.TypesInfo
	if c := info.Types[e].Value; c != nil && c.Kind() == constant.String {
		return []value{{text: constant.StringVal(c), pkg: strings.TrimPrefix(f.pkg.PkgPath, module)}}
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if function, ok := info.Uses[e].(*types.Func); ok {
			return []value{{function: function.Origin().Signature()}}
		}
	case *ast.SelectorExpr:
		return f.values(e.Sel)
	case *ast.FuncLit:
		return []value{{function: info.TypeOf(e).(*types.Signature)}}
	case *ast.KeyValueExpr:
		return f.values(e.Value)
	case *ast.IndexExpr:
		return f.values(e.X)
	case *ast.BinaryExpr: // a constant before a name, as in "spend-" + feature
		if c := info.Types[e.X].Value; c != nil && strings.HasSuffix(c.ExactString(), `-"`) {
			return []value{{text: constant.StringVal(c) + anyName, pkg: strings.TrimPrefix(f.pkg.PkgPath, module)}}
		}
	case *ast.CallExpr:
		return f.results(e, 0)
	case *ast.CompositeLit:
		if _, isStruct := info.TypeOf(e).Underlying().(*types.Struct); !isStruct {
			for _, entry := range e.Elts {
				values = append(values, f.values(entry)...)
			}
		}
		return values
	}
	// Names, verbs and the entries of generic lists are of all sorts, and each sort has its own list.
	v := f.variable(e)
	if v == nil || v.IsField() && (v.Name() == "Name" || v.Name() == "Verb" || v.Origin() != v) || f.returning && v.Kind() == types.ParamVar {
		return nil
	}
	return f.at(v)
}

func (f *flow) callees(call *ast.CallExpr) (callees []*types.Signature) {
	values := f.values(call.Fun)
	if method, ok := typeutil.Callee(f.pkg.TypesInfo, call).(*types.Func); ok && typeutil.StaticCallee(f.pkg.TypesInfo, call) == nil {
		values = f.methods[method.Name()]
	}
	for _, v := range values {
		if v.function != nil {
			callees = append(callees, v.function)
		}
	}
	return callees
}

func (f *flow) results(call *ast.CallExpr, i int) (values []value) {
	passesOn := []string{"append", "cmp.Or", "slices.Clone", "slices.Concat", "strings.Clone", "strings.ToLower"}
	if f.pkg.TypesInfo.Types[call.Fun].IsType() || slices.Contains(passesOn, types.ExprString(call.Fun)) {
		for _, arg := range call.Args {
			values = append(values, f.values(arg)...)
		}
		return values
	}
	if strings.HasSuffix(types.ExprString(call.Fun), ".String") { // so have the keys of numbered constants
		return nil
	}
	for _, callee := range f.callees(call) {
		if i < callee.Results().Len() {
			values = append(values, f.at(callee.Results().At(i))...)
		}
	}
	return values
}
