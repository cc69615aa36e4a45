package draw

import (
	"image"
	imagedraw "image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// WritePNG writes the picture as a PNG image.
func (p *Picture) WritePNG(w io.Writer) error {
	if err := p.Validate(); err != nil {
		return err
	}
	c := &canvas{scale: p.scale(), faces: make(map[Style]font.Face)}
	c.RGBA = image.NewRGBA(image.Rectangle{Max: c.pixel(Point{p.Width + margin, p.Height + margin})})
	c.fillRect(c.Rect, Paper)
	for _, s := range p.shapes {
		s.paint(c)
	}
	if c.err != nil {
		return c.err
	}
	return png.Encode(w, c.RGBA)
}

type canvas struct {
	*image.RGBA
	scale  float64
	raster vector.Rasterizer
	faces  map[Style]font.Face
	err    error
}

func (c *canvas) exact(p Point) Point {
	return Point{(p.X + margin) * c.scale, (p.Y + margin) * c.scale}
}

func (c *canvas) pixel(p Point) image.Point {
	p = c.exact(p)
	return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))
}

func (c *canvas) fillRect(r image.Rectangle, fill Color) {
	imagedraw.Draw(c.RGBA, r, image.NewUniform(fill), image.Point{}, imagedraw.Src)
}

// Rectangles snap to whole pixels, which keeps grids crisp and free of seams.
func (r rect) paint(c *canvas) {
	area := image.Rectangle{Min: c.pixel(Point{r.x, r.y}), Max: c.pixel(Point{r.x + r.width, r.y + r.height})}
	area.Max.X, area.Max.Y = max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1)
	c.fillRect(area, r.fill)
}

func (p polygon) paint(c *canvas) {
	var bounds image.Rectangle
	for _, corner := range p.corners {
		at := c.pixel(corner)
		bounds = bounds.Union(image.Rectangle{Min: at, Max: at}.Inset(-1))
	}
	bounds = bounds.Intersect(c.Rect)
	if bounds.Empty() {
		return
	}
	c.raster.Reset(bounds.Dx(), bounds.Dy())
	move := c.raster.MoveTo
	for _, corner := range p.corners {
		at := c.exact(corner)
		move(float32(at.X-float64(bounds.Min.X)), float32(at.Y-float64(bounds.Min.Y)))
		move = c.raster.LineTo
	}
	c.raster.ClosePath()
	c.raster.Draw(c.RGBA, bounds, image.NewUniform(p.fill), image.Point{})
}

// halfCircle appends the points of a half turn, clockwise from the given angle.
func (c *canvas) halfCircle(points []Point, center Point, radius, from float64) []Point {
	steps := 2 + int(radius*c.scale)
	for i := range steps + 1 {
		sin, cos := math.Sincos(from + math.Pi*float64(i)/float64(steps))
		points = append(points, Point{center.X + radius*cos, center.Y + radius*sin})
	}
	return points
}

func (d disc) paint(c *canvas) {
	polyline{[]Point{d.center, d.center}, 2 * d.radius, d.fill}.paint(c)
}

func (p polyline) paint(c *canvas) {
	var outline []Point
	for i := 1; i < len(p.points); i++ {
		from, to := p.points[i-1], p.points[i]
		heading := math.Atan2(to.Y-from.Y, to.X-from.X)
		outline = c.halfCircle(outline[:0], to, p.width/2, heading-math.Pi/2)
		outline = c.halfCircle(outline, from, p.width/2, heading+math.Pi/2)
		polygon{outline, p.color}.paint(c)
	}
}

func (l label) paint(c *canvas) {
	face, err := c.face(Style{Size: l.Size, Bold: l.Bold})
	if err != nil {
		c.err = err
		return
	}
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(l.Color), Face: face}
	baseline := c.pixel(Point{l.center.X, l.center.Y + l.Size*baselineDrop})
	pen.Dot = fixed.P(baseline.X, baseline.Y)
	pen.Dot.X -= pen.MeasureString(l.text) / 2
	pen.DrawString(l.text)
}

func (c *canvas) face(style Style) (font.Face, error) {
	if face, ok := c.faces[style]; ok {
		return face, nil
	}
	ttf := goregular.TTF
	if style.Bold {
		ttf = gobold.TTF
	}
	typeface, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	const pointsPerInch = 72
	c.faces[style], err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: style.Size * c.scale, DPI: pointsPerInch})
	return c.faces[style], err
}
