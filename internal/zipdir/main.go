// Zipdir writes the folder that it is given to standard output as a zip archive,
// so that making a release needs nothing but Go.
package main

import (
	"archive/zip"
	"errors"
	"log"
	"os"
)

func main() {
	archive := zip.NewWriter(os.Stdout)
	if err := errors.Join(archive.AddFS(os.DirFS(os.Args[1])), archive.Close()); err != nil {
		log.Fatal(err)
	}
}
