package grid

import "github.com/cluesat/cluesat/puzzlekit/link"

// Margin returns the places for clues beside the board, in the order that links have
// them: above, below, left and right.
func (b *Board) Margin() (places []Place) {
	for _, side := range [][]Place{
		Window(-1, 0, b.Width, 1), Window(b.Height, 0, b.Width, 1), Window(0, -1, 1, b.Height), Window(0, b.Width, 1, b.Height),
	} {
		if b.Genre.sites()&b.site(side[0]) != 0 {
			places = append(places, side...)
		}
	}
	return places
}

// MarginNumbers is puzz.link's list of a number or none for each place of the [Board.Margin].
func MarginNumbers(b *Board, body *link.Body) {
	Listing{Code: link.Base16, Places: (*Board).Margin}.Part(b, body)
}
