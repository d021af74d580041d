package e2e

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tictactoe.example/ttt.git/internal/cli"
)

var pin = flag.Bool("pin", false, "add what is new to testdata/released, for a release")

// holdReleased fails for each released fact that is no longer among today's. More may be true
// today, so adding breaks nothing; and -pin only ever adds.
func holdReleased(t *testing.T, name string, today []string) {
	t.Helper()
	path := filepath.Join("testdata", "released", name+".txt")
	data, err := os.ReadFile(path)
	if err != nil && !*pin {
		t.Fatal(err)
	}
	released := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	for _, fact := range released {
		if !slices.Contains(today, fact) {
			t.Errorf("released, but no longer so: %s", fact)
		}
	}
	if *pin {
		all := slices.Compact(slices.Sorted(slices.Values(append(released, today...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestReleasedGoNames(t *testing.T) {
	t.Parallel()
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	var facts []string
	for _, name := range []string{"game", "engine"} {
		p, err := packages.Import(module + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				facts = append(facts, goFacts(object)...)
			}
		}
	}
	holdReleased(t, "go", facts)
}

// goFacts lists what a program can rely on in an exported name.
func goFacts(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprint("const ", name, " ", typeName(object.Type()), " = ", object.Val())}
	case *types.TypeName:
		return typeFacts(name, object.Type())
	}
	return []string{name + " " + typeName(object.Type())}
}

func typeFacts(name string, t types.Type) (facts []string) {
	if types.Comparable(t) {
		facts = append(facts, "type "+name+" is comparable")
	}
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for i := range fields.NumFields() {
			if f := fields.Field(i); f.Exported() {
				facts = append(facts, fmt.Sprintf("field %s.%s %s, embedded %v, tag %q",
					name, f.Name(), typeName(f.Type()), f.Embedded(), fields.Tag(i)))
			}
		}
	} else {
		facts = append(facts, "type "+name+" "+typeName(t.Underlying()))
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			called := method.Obj().Name()
			listedForValue := receiver != t && types.NewMethodSet(t).Lookup(nil, called) != nil
			if method.Obj().Exported() && !listedForValue {
				fact := fmt.Sprintf("method (%s).%s %s", typeName(receiver), called, typeName(method.Type()))
				facts = append(facts, fact)
			}
		}
	}
	return facts
}

// typeName leaves out the names of parameters, on which no caller depends.
func typeName(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	var lists [2][]string
	for i, tuple := range []*types.Tuple{signature.Params(), signature.Results()} {
		for v := range tuple.Variables() {
			lists[i] = append(lists[i], typeName(v.Type()))
		}
	}
	if signature.Variadic() {
		lists[0] = append(lists[0], "...")
	}
	return "func(" + strings.Join(lists[0], ", ") + ") (" + strings.Join(lists[1], ", ") + ")"
}

// TestReleasedFlags reads the help of every command that a shell is offered.
func TestReleasedFlags(t *testing.T) {
	t.Parallel()
	var facts []string
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		cmd.InitDefaultHelpFlag()
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			fact := "--" + f.Name
			if f.Shorthand != "" {
				fact = "-" + f.Shorthand + ", " + fact
			}
			if f.NoOptDefVal == "" {
				fact += " VALUE"
			}
			facts = append(facts, cmd.CommandPath()+" "+fact)
		})
		for _, alias := range cmd.Aliases {
			facts = append(facts, cmd.CommandPath()+" is also "+alias)
		}
		for _, below := range cmd.Commands() {
			if below.Name() != "help" {
				visit(below)
			}
		}
	}
	root := cli.Commands()
	root.InitDefaultVersionFlag()
	root.InitDefaultCompletionCmd()
	visit(root)
	holdReleased(t, "flags", facts)
}
