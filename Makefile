PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint docs bench

demo: .venv/local
	$(BIN)/teashi demo

test: .venv/dev
	$(BIN)/pytest -q -n 2 --dist loadfile

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/docs
	$(BIN)/mkdocs build --strict
	@echo "Open site/index.html, or serve it with search: $(BIN)/mkdocs serve"

# `make bench` runs all that need no model or cluster; `make bench B=routing` runs the ones named.
B ?= overhead/run delegation scenarios tables sql documents number_check serving serving_isolation
bench: .venv/dev
	@for name in $(B); do echo "## $$name"; PATH="$(CURDIR)/$(BIN):$$PATH" python bench/$$name.py || exit; done

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "teashi needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/local: pyproject.toml constraints.txt | $(BIN)/python
	@printf "Installing teashi into .venv "
	@(while sleep 2 >/dev/null 2>&1; do printf .; done) & trap "kill $$!; echo" EXIT; trap 'exit 130' INT TERM; \
		$(PIP) -c constraints.txt -e '.[local]'
	@touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) 'pip>=25.1'
	$(PIP) -c constraints.txt -e '.[all]' --group dev
	@touch $@

# The API reference is read from the source without importing it, so teashi itself is not installed.
.venv/docs: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) 'pip>=25.1'
	$(PIP) -c constraints.txt --group docs
	@touch $@
