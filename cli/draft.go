package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// A draft is a file that takes another's place only once it is complete.
type draft struct {
	*os.File
	target   string
	replaces bool
}

// newDraft opens a draft beside path, where old is what is there now, if anything.
func newDraft(path string, old fs.FileInfo) (d *draft, err error) {
	d = &draft{target: path, replaces: old != nil}
	mode := fs.FileMode(0o666)
	if d.replaces {
		mode = old.Mode().Perm()
		if d.target, err = filepath.EvalSymlinks(path); err != nil {
			return nil, err
		}
		if err := mayWrite(d.target); err != nil {
			return nil, err
		}
	}
	name := filepath.Join(filepath.Dir(d.target), fmt.Sprintf(".draft-%x", rand.Uint64()))
	if d.File, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return nil, err
	}
	if d.replaces {
		_ = d.Chmod(mode) // undoes the umask, on a file system that has modes
	}
	return d, nil
}

// mayWrite refuses a read-only file, which a rename would replace all the same.
func mayWrite(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// finish puts the draft in its place, or else removes it.
func (d *draft) finish(keep bool) error {
	err := d.Close()
	if keep && err == nil {
		if err = os.Rename(d.Name(), d.target); err == nil {
			return nil
		}
	}
	return errors.Join(err, os.Remove(d.Name()))
}
