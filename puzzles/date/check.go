package date

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"time"
)

func check(from, d Date) error {
	switch err := exists(d); {
	case err != nil:
		return err
	case slices.Compare(cost(from, d), cost(from, from)) < 0:
		return fmt.Errorf("%v comes before %v", d, from)
	case !beautiful(d):
		return fmt.Errorf("no spelling of %v is a palindrome or a repeat", d)
	}
	return nil
}

func cost(_, d Date) []int { return []int{d.Year, d.Month, d.Day} }

func exists(d Date) error {
	if d.Month < 1 || d.Month > 12 {
		return fmt.Errorf("the month is %d, but must be from 1 to 12, and come second", d.Month)
	}
	if last := (Date{0, d.Month + 1, d.Year}).plus(0).Day; d.Day < 1 || d.Day > last {
		return fmt.Errorf("%v %d has %d days, and so no day %d", time.Month(d.Month), d.Year, last, d.Day)
	}
	return nil
}

// plus returns the date that is some days later. Day 0 is the last of the month before.
func (d Date) plus(days int) Date {
	year, month, day := time.Date(d.Year, time.Month(d.Month), d.Day+days, 0, 0, 0, 0, time.UTC).Date()
	return Date{day, int(month), year}
}

func beautiful(d Date) bool {
	var room [16]byte
	for _, dayWidth := range []int{1, 2} {
		for _, monthWidth := range []int{1, 2} {
			for _, year := range []int{d.Year, d.Year % 100} {
				text := appendNumber(room[:0], d.Day, dayWidth)
				text = appendNumber(text, d.Month, monthWidth)
				text = appendNumber(text, year, 2)
				if isPalindrome(text) || isRepeat(text) {
					return true
				}
			}
		}
	}
	return false
}

func appendNumber(text []byte, n, width int) []byte {
	if n < 10 && width == 2 {
		text = append(text, '0')
	}
	return strconv.AppendInt(text, int64(n), 10)
}

func isPalindrome(text []byte) bool {
	for i, c := range text {
		if c != text[len(text)-1-i] {
			return false
		}
	}
	return true
}

func isRepeat(text []byte) bool {
	for period := 1; 2*period <= len(text); period++ {
		if len(text)%period == 0 && bytes.HasPrefix(text, text[period:]) {
			return true
		}
	}
	return false
}
