PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: play test proofs lint check bench stress windows terminals screenshots animation words clean

play: $(VENV)/.play
	@$(BIN)/wordle $(ARGS)

# Many tests start the game, and Python may have been told to keep no bytecode.
test: $(VENV)/.test
	@$(BIN)/python -m compileall -q wordle_tui
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" $(ARGS)

proofs: $(VENV)/.test
	$(BIN)/pytest -n auto -m slow $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check: test lint

bench: $(VENV)/.test
	$(BIN)/python -m benchmarks.app
	$(BIN)/python -m benchmarks.repaint
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.solver
	$(BIN)/python -m benchmarks.optimal
	$(BIN)/python -m benchmarks.league
	$(BIN)/python -m benchmarks.times
	$(BIN)/python -m benchmarks.coach
	$(BIN)/python -m benchmarks.variants
	$(BIN)/python -m benchmarks.boards
	$(BIN)/python -m benchmarks.packs

stress: $(VENV)/.test
	$(BIN)/python -m scripts.stress

windows: | $(BIN)/pip
	$(BIN)/python -m scripts.windows $(ARGS)

terminals: $(VENV)/.play
	$(BIN)/python -m scripts.terminals $(ARGS)

screenshots: $(VENV)/.test
	$(BIN)/python -m scripts.screenshots

animation: screenshots
	$(BIN)/python -m scripts.animation

words:
	$(PYTHON) -m venv .venv-words
	.venv-words/bin/pip install --quiet -r words/recipe/requirements.txt
	.venv-words/bin/python -m words.recipe
	.venv-words/bin/python -m words.recipe.languages

clean:
	rm -rf $(VENV) .venv-words .venv-windows build dist *.egg-info

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[test]'
	@touch $@

$(VENV)/.lint: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	@touch $@
