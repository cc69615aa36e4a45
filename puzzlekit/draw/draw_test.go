package draw_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"log"
	"testing"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

func TestTextStaysTextInSVG(t *testing.T) {
	const hostile = `</text><script a="1">&`
	p := &draw.Picture{Width: 1, Height: 1, Title: hostile + "\x00"}
	p.Text(draw.Center(0, 0), hostile, draw.Style{Size: 0.5})
	var file bytes.Buffer
	if err := p.WriteSVG(&file); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Title string `xml:"title"`
		Text  string `xml:"text"`
	}
	if err := xml.Unmarshal(file.Bytes(), &svg); err != nil || svg.Text != hostile || svg.Title != hostile+" " {
		t.Errorf("got %+v, %v", svg, err)
	}
}

func TestEachShapeIsPaintedInItsPlace(t *testing.T) {
	p := &draw.Picture{Width: 5, Height: 1}
	p.Rect(0, 0, 1, 1, draw.Ink)
	p.Disc(draw.Center(1, 0), 0.4, draw.Accent)
	p.Line(0.3, draw.Alert, draw.Point{X: 2.3, Y: 0.2}, draw.Point{X: 2.7, Y: 0.8})
	p.Polygon(draw.Dark, draw.Point{X: 3}, draw.Point{X: 4}, draw.Point{X: 3.5, Y: 1})
	var file bytes.Buffer
	if err := p.WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	middle := img.Bounds().Max.Div(2)
	for cell, want := range []draw.Color{draw.Ink, draw.Accent, draw.Alert, draw.Dark, draw.Paper} {
		if got := img.At(middle.X+64*(cell-2), middle.Y); got != color.RGBAModel.Convert(want) {
			t.Errorf("cell %d is %v, want %06x", cell, got, want)
		}
	}
}

func TestAHugeBoardIsRefused(t *testing.T) {
	board := draw.Chessboard(1_000_000, 1_000_000)
	if board.WritePNG(io.Discard) == nil || board.WriteSVG(io.Discard) == nil {
		t.Error("got no error")
	}
}

func ExampleChessboard() {
	board := draw.Chessboard(3, 3)
	board.Disc(board.At(puzzlekit.Square{Column: 1, Row: 1}), 0.35, draw.Ink)

	var svg bytes.Buffer
	if err := board.WriteSVG(&svg); err != nil {
		log.Fatal(err)
	}
	fmt.Println(bytes.Count(svg.Bytes(), []byte("<circle")))
	// Output: 1
}
