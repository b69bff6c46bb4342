# Written for GNU make 3.81, which macOS ships: no grouped targets, .ONESHELL, != or $(file).

PYTHON ?= python3
BIN := .venv/bin
BUILD_TOOLS := .venv/.build-tools
DEV_TOOLS := .venv/.dev-tools
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

OUTPUTS := $(addprefix disc_images/, \
	talkback.ssd talkback-40t.ssd talkback-tube.ssd talkback-tube-40t.ssd \
	talkback.uef talkback.wav talkback.map.json talkback-tube.map.json)

# Dates alone miss a source that was removed, or added with an old date, so the stamp holds a
# checksum of them all. The shell does the looking, because make cannot take spaces in file names.
STAMP := disc_images/.built
FIND_SOURCES := find basic_src characters generator/talkback pyproject.toml \
	\( -name '.*' -o -name __pycache__ -o -name node_modules \) -prune -o -type f
CHECKSUM := $(shell $(FIND_SOURCES) -exec cksum {} + | LC_ALL=C sort | cksum)
CHANGED := $(shell test "`cat $(STAMP) 2>/dev/null`" = "$(CHECKSUM)" && $(FIND_SOURCES) -newer $(STAMP) -print || echo yes)
MISSING := $(filter-out $(wildcard $(OUTPUTS)),$(OUTPUTS))

.PHONY: all test play lint bench soak clean FORCE
.NOTPARALLEL:

all: $(STAMP)

test: $(DEV_TOOLS) all
	$(BIN)/pytest -n auto

play: all
	$(BIN)/talkback play

lint: $(DEV_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

bench: all
	$(BIN)/python emulator_tests/bench/run.py

soak: $(DEV_TOOLS) all
	$(BIN)/pytest -n auto --soak -m soak

# Each output is named, because players keep discs of their own in disc_images/.
clean:
	rm -f $(OUTPUTS) $(STAMP)
	rm -rf test_failures .hypothesis .mypy_cache .pytest_cache .ruff_cache

$(STAMP): $(if $(CHANGED)$(MISSING),FORCE) | $(BUILD_TOOLS)
	@rm -f $@
	$(BIN)/talkback build --out disc_images
	@echo "$(CHECKSUM)" > $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Talkback needs Python 3.11 or later, but $(PYTHON) is `$(PYTHON) --version 2>&1 | grep '^Python' || echo missing`."; \
		echo "Install a newer one and name it, for example: make PYTHON=python3.12"; \
		exit 1; } >&2
	$(PYTHON) -m venv .venv

$(BUILD_TOOLS): pyproject.toml $(BIN)/pip
	$(PIP_INSTALL) --editable .
	@touch $@

$(DEV_TOOLS): pyproject.toml $(BIN)/pip
	$(PIP_INSTALL) --editable '.[dev]'
	@touch $(BUILD_TOOLS) $@
