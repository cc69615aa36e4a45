package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
)

// A draft is a file that takes another's place only once it is complete.
type draft struct {
	io.Writer
	file     *os.File
	packer   io.WriteCloser // if the name calls for a compression
	target   string
	replaces bool
}

// newDraft opens a draft beside path, where old is what is there now, if anything.
func newDraft(path string, old fs.FileInfo) (d *draft, err error) {
	d = &draft{replaces: old != nil}
	if d.target, err = followLinks(path); err != nil {
		return nil, err
	}
	mode := fs.FileMode(0o666)
	if d.replaces {
		mode = old.Mode().Perm()
		if err := mayWrite(d.target); err != nil {
			return nil, err
		}
	}
	name := filepath.Join(filepath.Dir(d.target), fmt.Sprintf("%s%x", draftPrefix(os.Getpid()), rand.Uint64()))
	if d.file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return nil, err
	}
	if d.replaces {
		_ = d.file.Chmod(mode) // undoes the umask, on a file system that has modes
	}
	d.Writer = d.file
	if c, packed := compressionOf(path); packed {
		packer, err := c.pack(d.file)
		if err != nil {
			return nil, errors.Join(err, d.finish(false))
		}
		d.Writer, d.packer = packer, packer
	}
	return d, nil
}

func draftPrefix(pid int) string { return fmt.Sprintf(".draft-%d-", pid) }

// followLinks returns the whole path of the file that a write to path would
// reach, which need not exist yet.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		next, err := os.Readlink(path)
		if err != nil {
			return filepath.Abs(path)
		}
		path = next
		if !filepath.IsAbs(next) {
			path = folder + string(filepath.Separator) + next
		}
	}
	return "", syscall.ELOOP
}

// samePlace reports whether writes to two paths would reach one file.
func samePlace(a, b string) bool {
	first, errA := followLinks(a)
	second, errB := followLinks(b)
	return a == b || errA == nil && errB == nil && first == second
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
	var err error
	if keep && d.packer != nil {
		err = d.packer.Close()
	}
	err = errors.Join(err, d.file.Close())
	if keep && err == nil {
		if err = os.Rename(d.file.Name(), d.target); err == nil {
			return nil
		}
	}
	return errors.Join(err, os.Remove(d.file.Name()))
}
