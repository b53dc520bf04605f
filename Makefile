# Shudu. `make run` serves the app; `make test` runs every test.

# simd gives the search its vector kernel; nojsonv2 keeps the wasm small.
export GOEXPERIMENT := simd,nojsonv2
# Without its tag, the browser tests' driver would need the JSON package just left out.
export GOFLAGS := -trimpath -buildvcs=false -tags=cdproto_jsoncompat

PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8080
# `make run BROTLI=1` builds sooner, and serves more bytes.
BROTLI ?= 11
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

WASM := GOOS=js GOARCH=wasm
# Go's wasm has room for only a small environment.
WASM_EXEC = -exec "env -i 'PATH=$$(dirname "$$(command -v node)"):/usr/bin:/bin' 'SHUDU_CORPUS=$$SHUDU_CORPUS' 'SHUDU_VARIANTS=$$SHUDU_VARIANTS' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"
IN_WASM = $$(go list ./... | grep -vE '^shudu/app($$|/(e2e|site|cmd/shudu|cmd/dist))' | sed s/^shudu/./) ./app/cmd/picture
TEST_WITH_BROWSER = chrome=$$(.ci/chrome) && CHROME="$$chrome" go test -count=1 -parallel 4 -timeout 30m
BUILD_COMMAND = CGO_ENABLED=0 go build -ldflags='-s -w -X main.version=$(VERSION)'
EMBEDDED := app/site/built
STAMP := $(EMBEDDED)/.brotli-$(BROTLI)
SOURCES := Makefile go.mod $(shell find app solver -path $(EMBEDDED) -prune -o -type f ! -name '*_test.go' ! -path '*/testdata/*' -print)

# Tools are fetched into .cache, which git ignores.
AXE := axe-core@4.14.2
BIOME := @biomejs/biome@2.6.13
TYPESCRIPT := typescript@7.1.2
ACORN := acorn@8.19.2
GOLANGCI := v2.16.0
GOLANGCI_LINT ?= .cache/golangci-lint-$(GOLANGCI)/golangci-lint

.PHONY: run build dist install release test test-go test-search test-processors test-browser test-webkit weights lint lint-web bench node clean
.DELETE_ON_ERROR:

build: $(STAMP)
	$(BUILD_COMMAND) -o bin/shudu ./app/cmd/shudu

run: build
	bin/shudu serve --addr $(ADDR)

dist: web/app.wasm web/picture.wasm
	rm -rf dist
	go run ./app/cmd/dist dist

# Inlining makes the page's own code larger and no quicker.
NOT_INLINED := shudu/app/... shudu/solver/prose github.com/maxence-charriere/...
# go-app imports these packages, and the page does not use them. The build fails if they are reachable.
OMITTED := net/http crypto/md5 crypto/sha1 database/sql/driver
web/app.wasm: $(SOURCES)
	go run ./app/site/link --output $@ $(OMITTED:%=--omit=%) -- $(NOT_INLINED:%=-gcflags=%=-l) ./app/cmd/web

web/picture.wasm: $(SOURCES)
	$(WASM) go build -ldflags='-s -w' -o $@ ./app/cmd/picture

$(STAMP): web/app.wasm web/picture.wasm wasm_exec.js $(shell find web)
	rm -rf $(EMBEDDED)/* $(EMBEDDED)/.brotli-*
	go run ./app/cmd/dist --brotli $(BROTLI) $(EMBEDDED)
	touch $@

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/shudu "$(DESTDIR)$(PREFIX)/bin/shudu"

release: $(STAMP) dist
	rm -rf bin/release
	$(MAKE) $(PLATFORMS:%=archive-%)
	tar -czf bin/release/shudu-$(VERSION)-site.tar.gz -C dist .
	@ls bin/release/*

archive-%: NAME = shudu-$(VERSION)-$*
archive-%: $(STAMP)
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(BUILD_COMMAND) -o bin/release/$(NAME)/ ./app/cmd/shudu
	cp -R $(wildcard README.md CHANGELOG.md docs) bin/release/$(NAME)
	cd bin/release && tar -czf $(NAME).tar.gz $(NAME) && rm -r $(NAME)

# In one command, the other packages compile and run while the browser tests wait.
test: test-search .cache/$(AXE)
	$(TEST_WITH_BROWSER) ./...

# Both shorten the compilation, which is half of a first run. `make lint` runs vet.
test test-go test-search test-browser: export GOGC := 400
test test-go test-search test-browser: GOFLAGS += -vet=off

test-go: node
	go test $$(go list ./... | grep -v /e2e)

# The one kernel in each of its other forms: narrower lanes, plain integers, wasm.
test-search: node
	GODEBUG=simd=128 go test -count=1 ./solver/search/... ./solver/picture/internal/network
	GOEXPERIMENT=nojsonv2 go test ./solver/search/... ./solver/picture/internal/network
	$(WASM) go test $(WASM_EXEC) ./solver/search/... ./solver/picture/internal/network

# The vector code on processors that lack AVX-512, then AVX2, then AVX. Linux only.
test-processors:
	@command -v qemu-x86_64 >/dev/null || .ci/install qemu-user
	for cpu in Haswell IvyBridge Nehalem; do \
		GOARCH=amd64 CGO_ENABLED=0 go test -count=1 -run 'Known|Order|Counter' -exec "qemu-x86_64 -cpu $$cpu" ./solver/search || exit; \
		GOARCH=amd64 CGO_ENABLED=0 go test -count=1 -exec "qemu-x86_64 -cpu $$cpu" ./solver/picture/internal/network || exit; \
	done

# Trains the picture reader's network afresh. docs/pictures.md says what it needs.
PYTHON ?= python3
NETWORKS ?= cell border total
FONTS ?= /usr/share/fonts
weights:
	for network in $(NETWORKS); do \
		$(PYTHON) -B solver/picture/training/train.py --pictures "$(SHUDU_PICTURES)" --fonts "$(FONTS)" --mnist "$(MNIST)" --numbers "$(NUMBERS)" \
			$$network solver/picture/internal/network/$$network.bin || exit; \
	done

# `make test-browser RUN=Offline` runs the tests whose names match.
test-browser: .cache/$(AXE)
	$(TEST_WITH_BROWSER) -run '$(RUN)' ./app/e2e

# The main job in Safari's engine. Linux only.
test-webkit: web/app.wasm web/picture.wasm
	@command -v WebKitWebDriver >/dev/null && command -v xvfb-run >/dev/null && command -v xauth >/dev/null || \
		.ci/install webkit2gtk-driver xvfb xauth fonts-wqy-microhei
	xvfb-run --auto-servernum go test -count=1 -tags=webkit -run '$(RUN)' ./app/e2e/webkit

node:
	@[ "$$(node -p 'parseInt(process.versions.node)')" -ge "$$(cat .node-version)" ] || \
		{ echo "The tests and linters need Node.js $$(cat .node-version) or later, with npm." >&2; exit 1; }

.cache/$(AXE): | node
	npm install --prefix .cache --no-save --no-audit --no-fund --ignore-scripts $(AXE)
	touch $@

lint: lint-web $(GOLANGCI_LINT)
	cmp wasm_exec.js "$$(go env GOROOT)/lib/wasm/wasm_exec.js"
	go vet ./...
	go vet -tags=webkit ./app/e2e/webkit
	$(WASM) go vet $(IN_WASM)
	$(GOLANGCI_LINT) run
	$(WASM) $(GOLANGCI_LINT) run $(IN_WASM)

# Biome's useBaseline, tsc's library and acorn also hold web/ to what the oldest browsers have.
lint-web: node
	npx --yes $(BIOME) ci --error-on-warnings
	npx --yes --package $(TYPESCRIPT) tsc --checkJs --project .ci/types/tsconfig.json
	npx --yes --package $(TYPESCRIPT) tsc --checkJs --project .ci/types/tsconfig.workers.json
	npx --yes $(ACORN) --silent --ecma2022 web/*.js
	npx --yes $(ACORN) --silent --ecma5 web/needs.js

.cache/golangci-lint-$(GOLANGCI)/golangci-lint:
	GOEXPERIMENT= GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI)

# `make bench BENCH=Count` runs the benchmarks whose names match.
BENCH ?= .
BENCHTIME ?= 1s
bench: node
	chrome=$$(.ci/chrome) && CHROME="$$chrome" go test -p 1 -timeout 0 -run '^$$' -bench '$(BENCH)' -benchtime $(BENCHTIME) ./...
	$(WASM) go test $(WASM_EXEC) -p 1 -timeout 0 -run '^$$' -bench '$(BENCH)' -benchtime $(BENCHTIME) ./solver/...

clean:
	rm -rf bin dist web/*.wasm $(EMBEDDED)/* $(EMBEDDED)/.brotli-* .cache
