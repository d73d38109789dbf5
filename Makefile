PYTHON ?= python3
BIN := .venv/bin
# A notebook's cells must run in order, so each file stays with one worker.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
# run.py takes an option, and imports baseline.py.
BENCHMARKS := $(filter-out %/run.py %/baseline.py,$(wildcard benchmarks/*.py))

.PHONY: lab test test-slow lint notebooks bench site

lab: .venv/.lab
	$(BIN)/boggle-edu lab

test: lint
	$(PYTEST) -m "not slow"

test-slow: site .venv/.test
	$(PYTEST) -m slow
	$(PYTEST) tests/site

lint: .venv/.test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

notebooks: .venv/.test
	$(BIN)/python scripts/refresh_notebooks.py

# make bench WORDS=enable2k.txt
bench: .venv/.test
	$(BIN)/python benchmarks/run.py $(if $(WORDS),--words "$(WORDS)")
	for script in $(BENCHMARKS); do $(BIN)/python $$script || exit; done

site: .venv/.site
	$(BIN)/python scripts/build_site.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("boggle-edu needs Python 3.11 or later. Name one: make lab PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# The course needs no Numba, so it goes in first and Numba may fail.
.venv/.lab: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --prefer-binary --editable .
	@$(BIN)/pip install --quiet --only-binary :all: --editable ".[fast]" || echo "Going on without Numba, which only makes lesson 11 faster."
	@touch $@

# Each stamp stands for one set of extras, installed again when pyproject.toml changes.
.venv/.test: EXTRAS = test
.venv/.site: EXTRAS = site
.venv/.test .venv/.site: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --prefer-binary --editable ".[$(EXTRAS)]"
	@touch $@
