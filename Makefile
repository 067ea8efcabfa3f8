PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: demo test lint bench translations pins

demo: .venv/requirements.done translations
	$(BIN)/python manage.py serve --demo $(if $(PORT),--port $(PORT))

test: .venv/requirements-test.done
	$(BIN)/python -m pytest -q -n auto --ignore tests/browser --ignore tests/services

lint: .venv/requirements-dev.done node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	npx eslint static
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python -m tools.translations check

bench: .venv/requirements-dev.done translations
	$(BIN)/python -m tests.benchmarks $(ONLY)

translations: .venv/requirements.done
	@$(BIN)/python -m tools.translations compile

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/%.done: %.txt | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

# The pins, after a change to pyproject.toml. It needs uv.
UV ?= uv
PIN := $(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
pins:
	$(PIN) --extra dev -o requirements-dev.txt
	$(PIN) --extra test -c requirements-dev.txt -o requirements-test.txt
	$(PIN) -c requirements-dev.txt -o requirements.txt
