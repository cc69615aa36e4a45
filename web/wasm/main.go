//go:build js && wasm

// Command wasm is the library inside the page's worker.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/cluesat/cluesat/puzzles/grids"
	"github.com/cluesat/cluesat/web/internal/page"
)

// memoryLimit lets most large jobs stop with a message, before a browser ends them.
const memoryLimit = 1 << 30

func main() {
	debug.SetMemoryLimit(memoryLimit)
	debug.SetGCPercent(400)
	desk := page.NewDesk(grids.All())
	js.Global().Set("cluesat", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, file, reply := args[0].String(), make([]byte, args[1].Length()), args[2]
		js.CopyBytesToGo(file, args[1])
		go func() {
			response, download := desk.Handle(context.Background(), request, file)
			bytes := js.Global().Get("Uint8Array").New(len(download))
			js.CopyBytesToJS(bytes, download)
			reply.Invoke(response, bytes)
		}()
		return nil
	}))
	select {}
}
