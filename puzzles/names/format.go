package names

import "fmt"

func spell(r Range) string { return fmt.Sprintf("%d\n%s\n%s\n", r.Length, r.After, r.Before) }

func format(_ Range, name string) string { return name }

func fact(_ Range, _ string, position, letter int) string {
	if letter == 0 {
		return fmt.Sprintf("there is no letter %d", position+1)
	}
	return fmt.Sprintf("letter %d is %c", position+1, 'a'+letter-1)
}
