package gophersat

import (
	"reflect"
	"runtime/debug"
	"testing"
	"unsafe"

	"github.com/crillab/gophersat/solver"
)

func TestOnlyTheTestedVersionIsAccepted(t *testing.T) {
	for _, c := range []struct {
		linked   debug.Module
		accepted bool
	}{
		{debug.Module{Path: module, Version: testedVersion}, true},
		{debug.Module{Path: module, Version: "v1.4.1"}, false},
		{debug.Module{Path: module, Version: testedVersion, Replace: &debug.Module{Path: "../fork"}}, false},
		{debug.Module{Path: module, Version: "v1.5.0", Replace: &debug.Module{Path: module, Version: testedVersion}}, true},
	} {
		if err := checkModules([]*debug.Module{{Path: "other"}, &c.linked}); (err == nil) != c.accepted {
			t.Errorf("%+v: got %v", c.linked, err)
		}
	}
}

func TestMirrorsMatchGophersat(t *testing.T) {
	offset := func(of reflect.Type, path ...string) (sum uintptr) {
		for _, name := range path {
			field, _ := of.FieldByName(name)
			of, sum = field.Type, sum+field.Offset
		}
		return sum
	}
	theirs, e := reflect.TypeFor[solver.Solver](), new(engine)
	for name, pair := range map[string][2]uintptr{
		"binary":    {unsafe.Offsetof(e.binary), offset(theirs, "wl", "wlistBin")},
		"long":      {unsafe.Offsetof(e.long), offset(theirs, "wl", "wlist")},
		"linear":    {unsafe.Offsetof(e.linear), offset(theirs, "wl", "wlistPb")},
		"atMostOne": {unsafe.Offsetof(e.atMostOne), offset(theirs, "wl", "wlistCardAMO")},
		"trail":     {unsafe.Offsetof(e.trail), offset(theirs, "trail")},
		"binding":   {unsafe.Offsetof(e.binding), offset(theirs, "model")},
		"reason":    {unsafe.Offsetof(e.reason), offset(theirs, "reason")},
		"glue":      {unsafe.Offsetof(clause{}.glue), offset(reflect.TypeFor[solver.Clause](), "activity")},
		"clause":    {unsafe.Sizeof(clause{}), unsafe.Sizeof(solver.Clause{})},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: %d here, and %d in gophersat", name, pair[0], pair[1])
		}
	}
}
