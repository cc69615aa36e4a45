// Package browsertest drives the web page in Chromium. It is a module of its own,
// so that the library does not depend on the driver.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// folder is where the page is served, to show that it needs no root of its own.
const folder = "/some/folder/"

var (
	site     fs.FS
	address  string
	chromium context.Context
)

func TestMain(m *testing.M) {
	if err := withPage(m); err != nil {
		log.Fatal(err)
	}
}

func withPage(m *testing.M) error {
	files, err := os.MkdirTemp("", "page")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(files) }()
	if output, err := exec.Command("go", "run", "-C", "..", ".", "-serve=false", "-o", files).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	site = os.DirFS(files)
	server := httptest.NewServer(http.StripPrefix(folder, http.FileServerFS(site)))
	defer server.Close()
	address = server.URL + folder

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	defer release()
	chromium, release = chromedp.NewContext(allocator)
	defer release()
	if err := chromedp.Do(chromium); err != nil {
		return err
	}
	m.Run()
	return nil
}

// A tab has the page open. Its methods end the test if they fail.
type tab struct {
	*testing.T
	ctx       context.Context
	downloads string
}

func openPage(t *testing.T) tab {
	ctx, closeTab := chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	t.Cleanup(cancel)
	err := chromedp.Listen(ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && !strings.HasPrefix(sent.Request.URL, address) {
			t.Errorf("the page asked for %s", sent.Request.URL)
		}
	})
	p := tab{t, ctx, t.TempDir()}
	if err == nil {
		_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior,
			browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: p.downloads})
	}
	if err != nil {
		t.Fatal(err)
	}
	p.run(chromedp.Navigate(address))
	p.until(`!play.disabled`)
	return p
}

func (p tab) run(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

// eval returns the text of an expression, in which an element's id stands for it.
func (p tab) eval(expression string) string {
	p.Helper()
	text, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String(("+expression+"))"))
	if err != nil {
		p.Fatal(err)
	}
	return text
}

func (p tab) until(condition string) {
	p.Helper()
	for start := time.Now(); p.eval("Boolean("+condition+")") != "true"; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			p.Fatalf("%s never held; the page says %q", condition, p.eval("says.textContent"))
		}
	}
}

func (p tab) click(selector string) {
	p.Helper()
	p.run(chromedp.Click(chromedp.CSS(selector)))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always can be
	return string(quoted)
}

// changing waits for the picture that an action leads to.
func (p tab) changing(action func()) {
	p.Helper()
	p.eval(`window.before = board.firstChild`)
	action()
	p.until(`board.firstChild !== before`)
}

func (p tab) enter(puzzle string) {
	p.Helper()
	p.eval(`text.value = ` + quote(puzzle) + `, text.dispatchEvent(new Event("input"))`)
}

func (p tab) paste(puzzle string) {
	p.Helper()
	p.changing(func() { p.enter(puzzle) })
}

func (p tab) choose(genre string) {
	p.Helper()
	p.changing(func() { p.eval(`genre.value = ` + quote(genre) + `, genre.dispatchEvent(new Event("change"))`) })
}

// ask presses a button, and returns what the page then says.
func (p tab) ask(button string) string {
	p.Helper()
	p.eval(`says.textContent = ""`)
	p.click(button)
	p.until(`says.textContent`)
	return p.eval(`says.textContent`)
}

func (p tab) expect(button, words string) {
	p.Helper()
	if said := p.ask(button); !strings.Contains(said, words) {
		p.Fatalf("after %s the page says %q, not %q", button, said, words)
	}
}

func (p tab) keys(keys string) {
	p.Helper()
	p.changing(func() { p.run(chromedp.Focus(chromedp.CSS("#board")), chromedp.KeyEvent(keys)) })
}

// picture returns the board's SVG, less the cursor.
func (p tab) picture() string {
	p.Helper()
	return p.eval(`[...board.firstChild.children].slice(0, -1).map(shape => shape.outerHTML)`)
}
