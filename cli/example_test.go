package cli_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/cli"
	"github.com/cluesat/cluesat/puzzles/queens"
)

func ExampleApp_Run() {
	app := cli.App{Name: "chess", Puzzles: []cluesat.Kind{queens.Puzzle}}
	code := app.Run(context.Background(), []string{"count", "queens"}, strings.NewReader("8 9"), os.Stdout, os.Stderr)
	fmt.Println("exit code", code)
	// Output:
	// 1066
	// exit code 0
}
