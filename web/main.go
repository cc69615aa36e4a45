// Command web builds cluesat's page, which is static files, and serves it on this
// machine. Run it in a checkout, as go run ./web.
package main

import (
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed static
var static embed.FS

func main() {
	folder := flag.String("o", filepath.Join("dist", "web"), "build the page in this `folder`")
	port := flag.Int("port", 8080, "serve it on this `port` of localhost, or on any free one for 0")
	serve := flag.Bool("serve", true, "serve it once it is built")
	flag.Parse()
	log.SetFlags(0)
	if err := build(*folder); err != nil {
		log.Fatal(err)
	}
	if !*serve {
		return
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", *port))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The page is at http://%s/\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(*folder))))
}

func build(folder string) error {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	// Inlining is a tenth of the download, so only the searches have it.
	const module = "github.com/cluesat/cluesat"
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-gcflags="+module+"/...=-l",
		"-gcflags="+module+"/encode/...=", "-gcflags="+module+"/sat/...=", "-gcflags="+module+"/internal/...=", "-gcflags="+module+"/puzzles/.../internal/...=",
		"-o", filepath.Join(folder, "cluesat.wasm"), module+"/web/wasm")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	return errors.Join(
		compile.Run(),
		copyFiles(folder, static, "static/*"),
		copyFiles(folder, os.DirFS(strings.TrimSpace(string(root))), "lib/wasm/wasm_exec.js"),
	)
}

func copyFiles(folder string, from fs.FS, pattern string) error {
	names, err := fs.Glob(from, pattern)
	if len(names) == 0 {
		return errors.Join(err, fmt.Errorf("there is no %s", pattern))
	}
	for _, name := range names {
		data, err := fs.ReadFile(from, name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, filepath.Base(name)), data, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
