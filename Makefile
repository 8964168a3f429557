PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CATALOGS := $(wildcard autograder/nnkit/locale/*/LC_MESSAGES/*.po)

# Without bytecode, every command would compile numpy and pytest again.
unexport PYTHONDONTWRITEBYTECODE

# The arrays are small, so threads only cost.
export OPENBLAS_NUM_THREADS = 1

.PHONY: demo site test test-all fast lint bench

demo: $(VENV)/.teacher
	$(BIN)/python tools/demo.py

site: $(VENV)/.teacher
	$(BIN)/nnkit course site -o build/nnkit.html
	$(BIN)/python -c "import pathlib, webbrowser; webbrowser.open(pathlib.Path('build/nnkit.html').resolve().as_uri())"

test: lint
	$(BIN)/pytest -q -n auto --dist loadgroup -m "not slow"

test-all: lint
	$(BIN)/pytest -q -n auto --dist loadgroup

fast: $(VENV)/.teacher,dev
	$(BIN)/pytest -q -n auto tests/fast

lint: $(VENV)/.teacher,dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tools/lint_scripts.py

bench: $(VENV)/.teacher,dev $(VENV)-peers/.installed
	$(BIN)/python benchmarks/speed.py --peers $(VENV)-peers $(BENCH)

# Installing also compiles the translations.
$(VENV)/.teacher $(VENV)/.teacher,dev: pyproject.toml $(CATALOGS)
	test -d $(VENV) || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -e ".[$(subst .,,$(@F))]"
	touch $@

$(VENV)-peers/.installed:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install -q numpy pytest check50 otter-grader ipykernel
	touch $@
