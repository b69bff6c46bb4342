# Written for GNU make 3.81, which macOS ships: no grouped targets, .ONESHELL, != or $(file).

PYTHON ?= python3
BIN := .venv/bin
BUILD_TOOLS := .venv/.build-tools
DEV_TOOLS := .venv/.dev-tools
BROWSER_TOOLS := .venv/.browser-tools
TRAINING_TOOLS := .venv/.training-tools
FRONT := generator/talkback/web/front
JS_TOOLS := node_modules/.package-lock.json $(FRONT)/node_modules/.package-lock.json
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

OUTPUTS := $(addprefix disc_images/, \
	talkback.ssd talkback-40t.ssd talkback-tube.ssd talkback-tube-40t.ssd \
	talkback-library.ssd talkback-stories.ssd talkback.uef talkback.wav talkback.map.json talkback-tube.map.json)

# Dates alone miss a source that was removed, or added with an old date, so the stamp holds a
# checksum of them all. The shell does the looking, because make cannot take spaces in file names.
STAMP := disc_images/.built
FIND_SOURCES := find basic_src characters generator/talkback pyproject.toml \
	\( -name '.*' -o -name __pycache__ -o -name node_modules \) -prune -o -type f
CHECKSUM := $(shell $(FIND_SOURCES) -exec cksum {} + | LC_ALL=C sort | cksum)
CHANGED := $(shell test "`cat $(STAMP) 2>/dev/null`" = "$(CHECKSUM)" && $(FIND_SOURCES) -newer $(STAMP) -print || echo yes)
MISSING := $(filter-out $(wildcard $(OUTPUTS)),$(OUTPUTS))

.PHONY: all test quick test-web soak-web test-firefox web play lint bench soak care clean FORCE
.NOTPARALLEL:

all: $(STAMP)

test: $(DEV_TOOLS) all
	$(BIN)/pytest -n auto --dist worksteal -m "not soak_only"

# The compiler, the characters and the disc images on the host, then the game on each build.
QUICK := $(addprefix generator/tests/,basic character media) \
	$(addprefix emulator_tests/,pages/choice_page.talk pages/helen_and_ron.talk pages/pairs.talk \
	pages/save.talk replies/test_cases.py)

quick: $(DEV_TOOLS)
	$(BIN)/pytest -n auto -m "not soak_only" $(QUICK)

test-web: $(BROWSER_TOOLS)
	$(BIN)/pytest -n 2 --dist loadgroup emulator_tests/browser -m "not soak and not firefox"

soak-web: $(BROWSER_TOOLS)
	$(BIN)/pytest -n 2 --dist loadgroup emulator_tests/browser -m "not firefox"

# Needs firefox and geckodriver on the PATH.
test-firefox: $(BROWSER_TOOLS)
	$(BIN)/pytest emulator_tests/browser -m firefox

web: $(BUILD_TOOLS)
	$(BIN)/talkback web --out site

play: all
	$(BIN)/talkback play

lint: $(DEV_TOOLS) $(JS_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/eslint .
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project $(FRONT)
	node_modules/.bin/prettier --check --log-level warn $(FRONT)

# Trains the care check. Its weights are committed, so no other target needs this.
care: $(TRAINING_TOOLS)
	OMP_NUM_THREADS=1 $(BIN)/python generator/care_training/train.py

bench: all
	$(BIN)/python emulator_tests/bench/run.py

soak: $(DEV_TOOLS) all
	$(BIN)/pytest -n auto --soak -m soak

# Only the tools can tell an image that somebody has saved on, which they move aside.
clean: $(if $(wildcard $(OUTPUTS)),$(BIN)/talkback)
	$(if $(wildcard $(OUTPUTS) $(BIN)/talkback),$(BIN)/talkback build --out disc_images --clean)
	rm -f $(STAMP)
	rm -rf test_failures .hypothesis .mypy_cache .pytest_cache .ruff_cache

$(STAMP): $(if $(CHANGED)$(MISSING),FORCE) | $(BUILD_TOOLS)
	@rm -f $@
	$(BIN)/talkback build --out disc_images
	@echo "$(CHECKSUM)" > $@

$(BIN)/talkback:
	$(MAKE) $(BUILD_TOOLS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Talkback needs Python 3.11 or later, but $(PYTHON) is `$(PYTHON) --version 2>&1 | grep '^Python' || echo missing`."; \
		echo "Install a newer one and name it, for example: make PYTHON=python3.12"; \
		exit 1; } >&2
	$(PYTHON) -m venv .venv

$(BUILD_TOOLS): pyproject.toml $(BIN)/pip
	$(PIP_INSTALL) --editable .
	@touch $@

$(JS_TOOLS): package-lock.json $(FRONT)/package-lock.json
	cd $(@D:node_modules=). && npm ci --ignore-scripts --loglevel=error

$(TRAINING_TOOLS): $(BUILD_TOOLS)
	$(PIP_INSTALL) --editable '.[training]'
	@touch $@

$(BROWSER_TOOLS): $(DEV_TOOLS)
	$(PIP_INSTALL) --editable '.[dev,browser]'
	@touch $@

$(DEV_TOOLS): pyproject.toml $(BIN)/pip
	$(PIP_INSTALL) --editable '.[dev]'
	@touch $(BUILD_TOOLS) $@
