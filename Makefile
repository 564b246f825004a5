PYTHON ?= python3
BIN := .venv/bin

.PHONY: run setup doctor test lint bench screenshots catalogues

run: .venv/.installed
	@$(BIN)/tricade

setup doctor: .venv/.installed
	@$(BIN)/tricade $@

# The tests start hundreds of processes, and without cached bytecode each compiles the whole bot.
test: .venv/.installed-test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto

lint: .venv/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-bench
	$(BIN)/python -m benchmarks

screenshots: .venv/.installed-screenshots
	$(BIN)/python -m scripts.screenshots

catalogues: .venv/.installed
	$(BIN)/python -m scripts.catalogues

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tricade needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --no-compile --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
