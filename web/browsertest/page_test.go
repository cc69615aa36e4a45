package browsertest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The first empty cell holds 2.
const smallSudoku = "1..4\n..1.\n2..3\n4.2.\n"

func TestThePageIsSmall(t *testing.T) {
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	if err := errors.Join(tar.NewWriter(compressor).AddFS(site), compressor.Close()); err != nil || archive.Len() > 4e6 {
		t.Errorf("it is %d bytes compressed (%v)", archive.Len(), err)
	}
}

func TestPasteALinkAndSolveIt(t *testing.T) {
	p := openPage(t)
	p.paste("https://puzz.link/p?slither/2/1/33")
	if genre := p.eval("genre.value"); genre != "slitherlink" {
		t.Errorf("the genre is %s", genre)
	}
	p.expect("#solve", "unique")
}

func TestVerdictsAreShown(t *testing.T) {
	p := openPage(t)
	p.paste("1...\n....\n....\n....\n")
	p.expect("#solve", "several")
	if tabs := p.eval("views.textContent"); !strings.Contains(tabs, "Forced") || !strings.Contains(tabs, "Another") {
		t.Errorf("the views are %q", tabs)
	}
	p.paste("1..1\n....\n..2.\n....\n")
	p.expect("#solve", "clash")
	if lit := p.eval(`board.querySelectorAll("g[opacity]").length`); lit != "2" {
		t.Errorf("%s clues are lit up", lit)
	}
}

func TestAMistakeIsFoundUndoneAndKeptOverAReload(t *testing.T) {
	p := openPage(t)
	p.paste(smallSudoku)
	blank := p.picture()
	p.keys(kb.ArrowRight + "3")
	marked := p.picture()
	p.expect("#hint", "r1c2 is a mistake")
	p.changing(func() { p.click("#undo") })
	if p.picture() != blank {
		t.Error("the mark was not undone")
	}
	p.changing(func() { p.click("#redo") })
	p.run(chromedp.Reload())
	p.until(`!play.disabled && text.value === ` + quote(smallSudoku))
	for p.picture() == blank {
		time.Sleep(10 * time.Millisecond)
	}
	if p.picture() != marked {
		t.Error("the reload changed the marks")
	}
}

func TestAFadedBoardTakesNoMarks(t *testing.T) {
	p := openPage(t)
	p.paste(smallSudoku)
	p.enter("no puzzle")
	p.until(`play.disabled`)
	if p.eval(`board.focus(), document.activeElement === board`) != "false" {
		t.Error("it takes the keyboard")
	}
}

func TestHintsFinishAPuzzle(t *testing.T) {
	p := openPage(t)
	p.paste(smallSudoku)
	for range strings.Count(smallSudoku, ".") {
		p.expect("#hint", "r")
	}
	p.expect("#hint", "The puzzle is solved.")
}

func TestGenerateAndDownload(t *testing.T) {
	p := openPage(t)
	p.choose("nurikabe")
	p.changing(func() { p.click("#generate") })
	p.expect("#solve", "unique")
	for format, start := range map[string]string{"png": "\x89PNG", "svg": "<svg", "pdf": "%PDF", "cnf": "c "} {
		p.click("#downloads [value=" + format + "]")
		var file []byte
		for len(file) == 0 && p.ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
			file, _ = os.ReadFile(filepath.Join(p.downloads, "nurikabe."+format))
		}
		if !strings.HasPrefix(string(file), start) {
			t.Errorf("the %s file starts with %.20q", format, file)
		}
	}
}

func TestStopAHardSearchAndSolveAgain(t *testing.T) {
	p := openPage(t)
	p.paste(strings.Repeat(strings.Repeat(". ", 36)+"\n", 36)) // there is much to try before anything is forced
	p.click("#solve")
	p.until(`!working.hidden`)
	p.keys(kb.ArrowRight + "1")
	p.expect("#stop", "unknown")
	p.paste(smallSudoku)
	p.expect("#solve", "unique")
}

func TestEveryExampleLoadsTakesAMarkAndSolves(t *testing.T) {
	p := openPage(t)
	genres := strings.Split(p.eval(`[...genre.options].map(option => option.value)`), ",")
	if len(genres) < 32 {
		t.Errorf("the genres are %v", genres)
	}
	for _, genre := range genres {
		p.choose(genre)
		blank := p.picture()
		if p.keys(kb.ArrowRight + " "); p.picture() == blank {
			t.Errorf("%s shows no mark", genre)
		}
		if said := p.ask("#solve"); said != "The solution is unique." {
			t.Errorf("%s: %s", genre, said)
		}
	}
}

func TestBadInputStaysInTheBoxAndTitlesStayText(t *testing.T) {
	p := openPage(t)
	const title, bad = `<img src=x onerror=alert(1)></svg>`, "https://puzz.link/p?nurikabe/3/3/!"
	p.paste("# " + title + "\n" + smallSudoku)
	if shown := p.eval(`title.textContent + document.images.length`); shown != title+"1" {
		t.Errorf("the title and the number of images are %q", shown)
	}
	p.enter(bad)
	p.until(`says.textContent.includes("input:1:") && says.textContent.includes("^") && text.value === ` + quote(bad))
}

func TestAPictureBecomesAPuzzle(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 5, 5))
	copy(picture.Pix[6:], []byte{255, 255, 255})
	file, err := os.Create(filepath.Join(t.TempDir(), "slot.png"))
	if err == nil {
		err = errors.Join(png.Encode(file, picture), file.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	p := openPage(t)
	p.changing(func() { p.run(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file.Name()})) })
	if genre := p.eval("genre.value"); genre != "nonogram" {
		t.Errorf("the genre is %s", genre)
	}
	p.expect("#solve", "unique")
}
