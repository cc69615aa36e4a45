package date

import "fmt"

// String writes the date as D M Y.
func (d Date) String() string { return fmt.Sprintf("%d %d %d", d.Day, d.Month, d.Year) }

func spell(d Date) string { return d.String() + "\n" }

func format(_, d Date) string { return d.String() }
