# Each target installs what it needs. Linters and test tools go into .tools.
export UIGEN_TOOLS ?= $(CURDIR)/.tools
export PATH := $(UIGEN_TOOLS)/python/bin:$(UIGEN_TOOLS)/js/bin:$(UIGEN_TOOLS)/linters/bin:$(PATH)
export PATH := $(UIGEN_TOOLS)/kotlin/libexec/kotlin/bin:$(PATH)
# conda-forge's tsc finds its library through this.
export CONDA_PREFIX := $(UIGEN_TOOLS)/js
export PYTHONDONTWRITEBYTECODE := 1
# SwiftUIML's own sample trees. The tests that read them are skipped without this folder.
export SWIFTUIML_TREES ?= $(CURDIR)/../shared/swiftuiml/trees
export ADAPTIVE_CARDS ?= $(CURDIR)/../shared/adaptive-cards
# Older makes search the PATH that they started with, unless a shell runs the command.
SHELL := bash

PREFIX ?= /usr/local
# One set of flags for every debug build, so that none is repeated.
SWIFT_FLAGS ?= -debug-info-format none -Xswiftc -warnings-as-errors
UIGEN := .build/debug/uigen
KTLINT := java -XX:TieredStopAtLevel=1 -jar "$(UIGEN_TOOLS)/kotlin/libexec/ktlint/ktlint-cli-all.jar" --relative
tracked = $(shell git ls-files --cached --others --exclude-standard -- $(1) ':!Generated')

.NOTPARALLEL:
.PHONY: demo browser-demo notes-demo build embed generated test test-generated test-unit test-consumer test-js test-cli lint format fuzz fuzz-schemas fuzz-parsers names bench install dist clean

build: setup-libyaml
	swift build $(SWIFT_FLAGS)

# After a change to the JavaScript or the Kotlin runtime, or to any other file that the binary holds.
embed: setup-js
	node scripts/embed.js

generated: build
	$(UIGEN) generate

demo: generated
	@Examples/Demo/run.sh $(UIGEN) $(SWIFT_FLAGS)

browser-demo: generated setup-python3
	swift build --package-path Examples/Browser $(SWIFT_FLAGS)
	python3 Examples/Browser/relay.py Examples/Browser/.build/debug/KioskApp

notes-demo: generated setup-js
	swift build --package-path Examples/Notes $(SWIFT_FLAGS)
	node Examples/Notes/page.js Examples/Notes/.build/debug/NotesApp

test: test-generated test-unit test-consumer test-js test-cli

test-generated: build
	$(UIGEN) generate --check

test-unit: setup-libyaml
	swift test $(SWIFT_FLAGS) --disable-swift-testing

# The pages whose Swift examples run as tests.
SWIFT_PAGES := docs/swift.md docs/swift-trees.md docs/rendering.md
CONVERSATION_PAGES := docs/bridges.md docs/channels.md docs/channel-envelopes.md docs/recording.md docs/swiftuiml.md

.PHONY: adapters check-apple
adapters: build
	rm -rf Tests/Consumer/Hosts/Output/Stubs Tests/Consumer/Sources/StradaApp/Output/Stubs
	for config in Tests/Consumer/Hosts/*.yaml; do $(UIGEN) generate --config $$config || exit; done

check-apple: adapters setup-python
	python3 scripts/check_apple.py

test-consumer: adapters setup-python3
	cd Tests/Consumer && ../../$(UIGEN) generate
	python3 scripts/swift_doc_tests.py Tests/Consumer/Tests/GeneratedTests/DocExampleTests.swift $(SWIFT_PAGES)
	python3 scripts/swift_doc_tests.py Tests/Consumer/Tests/ConversationTests/ConversationDocTests.swift $(CONVERSATION_PAGES)
	$(UIGEN) docs schemas --format markdown --out .build/sites/schemas
	$(UIGEN) docs --config Tests/Consumer/uigen.yaml --format markdown --out .build/sites/fixtures
	python3 scripts/site_examples.py Tests/Consumer/Tests/SiteExampleTests/Examples .build/sites/*
	swift test --package-path Tests/Consumer $(SWIFT_FLAGS) --disable-swift-testing

test-js: build setup-js
	node --test Tests/js/*.test.js

test-cli: build setup-python setup-js setup-kotlin setup-chromium setup-webkit
	pytest --quiet --durations 5

lint: build setup-python setup-js setup-kotlin setup-linters
	@echo swift format lint --strict && swift format lint --strict --parallel $(call tracked,'*.swift')
	actionlint
	shellcheck .ci/run $(call tracked,'*.sh')
	ruff format --check
	ruff check
	biome check --error-on-warnings
	tsc -p tsconfig.json
	@echo ktlint && $(KTLINT) $(call tracked,'*.kt')
	node scripts/embed.js --check
	@$(MAKE) --no-print-directory -f Tests/Fuzz/Parsers/Makefile typecheck
	@echo mypy && mypy $(call tracked,'*.py' ':!Tests/cli' ':!Tests/Kotlin' ':!Tests/WebKit' ':!Tests/support' ':!Tests/conftest.py')

format: setup-python setup-js setup-kotlin
	@swift format --in-place --parallel $(call tracked,'*.swift')
	ruff format
	biome check --write
	@$(KTLINT) --format $(call tracked,'*.kt')

fuzz: fuzz-schemas fuzz-parsers

# The checks of generated code that `make test` only samples. For other schemas: make fuzz-schemas SEEDS=300:600
SEEDS ?= 0:300
fuzz-schemas: build setup-python setup-js setup-kotlin
	UIGEN_SEEDS=$(SEEDS) UIGEN_THOROUGH=1 pytest --quiet Tests/cli/test_{random_schemas,every_name,compile_matrix}.py
	UIGEN_THOROUGH=1 pytest --quiet Tests/Kotlin/test_jvm_limits.py

# After a change of toolchain, or to the runtime's public names.
names: setup-js setup-kotlin
	python3 scripts/mine_names.py

# For example: make fuzz-parsers FUZZ_SECONDS=60 FUZZ_TARGETS='log schema'
FUZZ_SECONDS ?= 600
fuzz-parsers: setup-libyaml
	@$(MAKE) --no-print-directory -j$$(getconf _NPROCESSORS_ONLN) -f Tests/Fuzz/Parsers/Makefile
	python3 Tests/Fuzz/Parsers/fuzz_parsers.py $(FUZZ_SECONDS) $(FUZZ_TARGETS)

# For example: make bench BENCH='validate --seed 7'
bench: setup-libyaml setup-python setup-js setup-kotlin setup-peers
	python3 Benchmarks/bench.py $$(scripts/dist.sh)/bin/uigen $(BENCH)

install: setup-libyaml
	folder=$$(scripts/dist.sh) && mkdir -p "$(DESTDIR)$(PREFIX)" && cp -Rf "$$folder"/* "$(DESTDIR)$(PREFIX)"

dist: setup-libyaml
	folder=$$(scripts/dist.sh) && tar -czf "$$folder.tar.gz" -C dist "$${folder#dist/}" && echo "$$folder.tar.gz"

# The package uigen-prebuilt, with the plugins' tool for this machine.
.PHONY: bundle
bundle: setup-libyaml setup-python3
	tool=$$(scripts/build_release.sh UIGenPluginTool) && python3 scripts/bundle.py --tool "$$tool"

clean:
	rm -rf .build dist */*/.build

setup-%:
	@scripts/setup.sh $*
