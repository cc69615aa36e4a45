VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
SOAK ?= 2400
SEED ?= 0
FUZZTIME ?= 5m

# Linking the C library would add half a millisecond to every start.
BUILD = CGO_ENABLED=0 go build -trimpath

.PHONY: build test race browser web lint soak fuzz bench generate dist $(PLATFORMS) clean

build:
	$(BUILD) ./cmd/cluesat

test:
	go test ./...

# The packages that start goroutines, and the puzzles as those run them.
race:
	go test -race -short . ./cli ./cmd/... ./internal/... ./sat/... ./puzzles/queens/...
	go test -race -short ./puzzles -run Conformance

# Drives the web page in Chromium.
browser:
	go test -C web/browsertest -count=1 ./...

web:
	go run ./web -serve=false

# The Go tools are quicker when they collect less garbage.
lint: export GOGC = 400
lint:
	npm --prefix tools ci --silent && npm --prefix tools run --silent lint
	go build -C tools -ldflags=-s -o ../bin/ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
	for module in . puzzles/internal/avo web/browsertest; do \
		(cd $$module && go vet ./... && "$(CURDIR)/bin/golangci-lint" run) || exit; \
	done
	GOOS=js GOARCH=wasm go vet ./web/wasm
	GOOS=js GOARCH=wasm bin/golangci-lint run ./web/wasm

# SOAK instances of each puzzle, and of formulas with and without an objective, on the native solver, gophersat and cadical.
soak:
	go test ./puzzles ./formula -run Conformance -v -timeout 0 -samples $(SOAK) -seed $(SEED) -outside cadical

fuzz:
	@for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test $$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) || exit; \
		done; \
	done

bench: build
	./cluesat bench $(BENCH)

# The vector kernels, and the pages of the manual that come from the program.
generate:
	go generate ./...

dist: $(PLATFORMS)

$(PLATFORMS): NAME = cluesat-$(VERSION)-$@
$(PLATFORMS): build web
	rm -rf dist/$(NAME) && mkdir -p dist/$(NAME)/completions
	GOOS=$(word 1,$(subst -, ,$@)) GOARCH=$(word 2,$(subst -, ,$@)) $(BUILD) -o dist/$(NAME)/ \
		-ldflags '-s -w -X github.com/cluesat/cluesat/cli.release=$(VERSION)' ./cmd/cluesat
	cp -R README.md CHANGELOG.md LICENSE docs testdata dist/web dist/$(NAME)
	rm -r dist/$(NAME)/testdata/scripts dist/$(NAME)/testdata/version1
	./cluesat man > dist/$(NAME)/cluesat.1
	for shell in bash zsh fish; do ./cluesat completion $$shell > dist/$(NAME)/completions/cluesat.$$shell; done
	$(if $(findstring windows,$@),go run ./internal/zipdir dist/$(NAME) > dist/$(NAME).zip,tar -C dist -czf dist/$(NAME).tar.gz $(NAME))
	rm -r dist/$(NAME)

clean:
	rm -rf bin cluesat dist
