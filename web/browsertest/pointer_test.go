package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	blankNurikabe = "https://puzz.link/p?nurikabe/4/4/1u"
	blankLoop     = "https://puzz.link/p?slither/3/3/3n"
)

func openOnPhone(t *testing.T, puzzle string) tab {
	p := openPage(t)
	p.run(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.paste(puzzle)
	return p
}

// at returns the point of the window that shows a point of the board, which is given in cells.
func (p tab) at(x, y float64) *input.TouchPoint {
	p.Helper()
	point := new(input.TouchPoint)
	text := p.eval(fmt.Sprintf(`window.at = new DOMPoint(%g, %g).matrixTransform(board.firstChild.getScreenCTM()), at.x + " " + at.y`, 100*x, 100*y))
	if _, err := fmt.Sscan(text, &point.X, &point.Y); err != nil {
		p.Fatal(err)
	}
	return point
}

// touch puts down or moves fingers or, given none, lifts them all. It waits for the page to be drawn again.
func (p tab) touch(what input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
	p.Helper()
	for i, finger := range fingers {
		finger.ID = new(float64(i))
	}
	event := input.DispatchTouchEventParams{Type: what, TouchPoints: append([]*input.TouchPoint{}, fingers...)}
	if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event); err != nil {
		p.Fatal(err)
	}
	p.eval(`window.drawn = false, requestAnimationFrame(() => requestAnimationFrame(() => drawn = true))`)
	p.until(`drawn`)
}

// swipe takes one finger along a path. A tap is a path of one point.
func (p tab) swipe(path ...*input.TouchPoint) {
	p.Helper()
	p.touch(input.DispatchTouchEventTypeTouchStart, path[0])
	for _, point := range path[1:] {
		p.touch(input.DispatchTouchEventTypeTouchMove, point)
	}
	p.touch(input.DispatchTouchEventTypeTouchEnd)
}

// expectMarks takes the decided marks, each as its spot's index and its value.
func (p tab) expectMarks(after, want string) {
	p.Helper()
	got := p.eval(`JSON.parse(sessionStorage.marks).values.flatMap((value, i) => value < 0 ? [] : i + "=" + value).join(" ")`)
	if got != want {
		p.Errorf("after %s the marks are %q, not %q", after, got, want)
	}
}

func TestTheMouseMarks(t *testing.T) {
	p := openPage(t)
	p.paste("https://puzz.link/p?nurikabe/3/3/1n")
	p.changing(func() { p.click("#board") })
	if pressed := p.eval(`palette.firstChild.data + " " + palette.querySelector("[aria-pressed=true]").textContent`); pressed != "r2c2 shaded" {
		t.Errorf("the click gave %q", pressed)
	}
}

func TestAMouseThatWasPressedElsewherePaintsNothing(t *testing.T) {
	p := openPage(t)
	p.paste(blankNurikabe)
	first, second := p.at(1.5, 0.5), p.at(2.5, 2.5)
	p.changing(func() { p.run(chromedp.MouseClickXY(first.X, first.Y)) })
	held := func(event *input.DispatchMouseEventParams) { event.Buttons = 1 }
	p.run(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, 1, 1, chromedp.ButtonLeft, held),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, second.X, second.Y, chromedp.ButtonLeft, held),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, second.X, second.Y, chromedp.ButtonLeft))
	p.expectMarks("a drag from outside", "0=1")
}

func TestAFingerMarksCells(t *testing.T) {
	p := openOnPhone(t, blankNurikabe)
	p.swipe(p.at(1.95, 0.5), p.at(2.15, 0.5))
	p.expectMarks("a tap that slips", "0=1")
	p.swipe(p.at(1.5, 0.5))
	p.expectMarks("a second tap", "0=0")
	p.swipe(p.at(0.5, 1.5), p.at(3.5, 1.5))
	p.expectMarks("a quick drag", "0=0 3=1 4=1 5=1 6=1")
	p.click("#undo")
	p.expectMarks("undoing it", "0=0")
}

func TestAFingerEntersDigits(t *testing.T) {
	p := openOnPhone(t, smallSudoku)
	p.swipe(p.at(2.5, 0.5), p.at(1.5, 0.5), p.at(1.5, 1.5))
	p.swipe(p.at(1.5, 0.5))
	p.expectMarks("selecting", "")
	p.click("#palette :nth-child(2)")
	p.expectMarks("choosing a digit", "0=2")
}

func TestAFingerDrawsJustTheLinesThatItFollows(t *testing.T) {
	p := openOnPhone(t, blankLoop)
	var path []*input.TouchPoint
	for tenths := range 31 {
		path = append(path, p.at(float64(tenths)/10, 1.15))
	}
	p.swipe(path...)
	p.expectMarks("a drag from a corner, a little off the line", "7=1 8=1 9=1")
	p.swipe(p.at(1.5, 1.3))
	p.expectMarks("a tap beside a line", "7=1 8=0 9=1")
}

func TestAPinchZoomsAndMarksNothing(t *testing.T) {
	p := openOnPhone(t, blankNurikabe)
	wide := []*input.TouchPoint{p.at(0.5, 0.5), p.at(3.5, 3.5)}
	p.touch(input.DispatchTouchEventTypeTouchStart, p.at(1.5, 1.5))
	p.touch(input.DispatchTouchEventTypeTouchStart, p.at(1.5, 1.5), p.at(2.5, 2.5))
	p.touch(input.DispatchTouchEventTypeTouchMove, p.at(1.2, 1.2), p.at(2.8, 2.8))
	p.touch(input.DispatchTouchEventTypeTouchMove, wide...)
	p.touch(input.DispatchTouchEventTypeTouchEnd)
	p.until(`visualViewport.scale > 1`)
	p.expectMarks("a pinch", "")
}
