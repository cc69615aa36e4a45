// Package pencil has the built-in genres of pencil puzzle, a file each. A genre
// is a list of rules, and package grid makes a puzzle of it.
package pencil

import "github.com/cluesat/cluesat/grid"

// Genres returns every genre, family by family.
func Genres() []*grid.Genre {
	return []*grid.Genre{
		// Shading.
		Nurikabe, Heyawake, LITS, Hitori, Tapa, Norinori, Nurimisaki, Kurodoko, Aqre,

		// Objects.
		Akari, Shakashaka, StarBattle, Tents, Binairo, Bimaru,

		// Lines.
		Slitherlink, Masyu, Yajilin, SimpleLoop, CountryRoad, Numberlink, Hashi,

		// Regions.
		Shikaku, Fillomino, Galaxies, Sashigane,

		// Digits.
		Kakuro, KenKen, Futoshiki, Skyscrapers,
	}
}
