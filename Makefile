# The newest that works, among those that CI covers: Z-code stories need 3.12.
PYTHON ?= $(firstword $(foreach name,python3.14 python3.13 python3.12,$(shell $(name) -c 'import ensurepip' 2> /dev/null && echo $(name))) python3)
BIN := .venv/bin

.PHONY: run setup doctor test lint bench screenshots catalogues stories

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

# Compiles the bundled story and those of the tests. It needs npx, and inform6 with its library.
stories:
	for story in engines/ink/worlds/*.ink tests/engines/ink/stories/*.ink; do \
		npx --yes --package inkjs@2.4.0 inkjs-compiler $$story -o $$story.json || exit; \
	done
	cd tests/engines/zcode/stories && inform6 -v5 boathouse.inf boathouse.z5 && \
		for version in 3 4 5 8; do inform6 -v$$version bench.inf bench.z$$version || exit; done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tricade needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --no-compile --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
