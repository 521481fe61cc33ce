# Every target does its own set-up, inside .venv and web/node_modules.

PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11 python3.14 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NPM := $(BIN)/python tools/build_hook.py
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal --ignore tests/builds --ignore tests/other_browsers
WEB := $(shell find web -name node_modules -prune -o -name generated -prune -o -type f -print)
APP := src/gamenight/server/static/index.html
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes \
	--custom-compile-command "make lock"

# The tests start many servers, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run app test test-long test-builds lint format messages screenshots lock

run: $(APP) .venv/meanings $(if $(findstring postgres,$(ARGS) $(GAMENIGHT_DATABASE)),.venv/postgresql)  ## Start the server. Pass flags as ARGS="--port 9000".
	@exec $(BIN)/gamenight serve $(ARGS)

app: $(BIN)/pip  ## Build dist/app/gamenight, which needs no Python, and its archive.
	@$(BIN)/python -m tools.app $(ARGS)

test: $(APP) .venv/dev  ## Run the tests. Pass pytest's flags as ARGS="-k lobby".
	@$(BIN)/python tools/programs.py
	$(PYTEST) -m "not long" $(ARGS)

test-long: $(APP) .venv/dev  ## Run the tests that take longest: large groups, full tables, bad lines and kills.
	@$(BIN)/python tools/programs.py chromium postgresql
	$(PYTEST) -m long $(ARGS)

test-builds: $(APP) .venv/dev  ## Build and install it in each way, and play: also under Wine, and in other browsers.
	@$(BIN)/python tools/programs.py chromium postgresql
	$(BIN)/pytest --numprocesses 2 --dist loadgroup tests/builds tests/other_browsers $(ARGS)

lint: $(APP) .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tools/web_types.py
	$(BIN)/python tools/server_phrases.py
	$(NPM) run --silent types
	$(NPM) run --silent check

format: .venv/dev
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	$(NPM) run --silent format

messages: $(APP) .venv/dev  ## Bring the catalogues in line with the text in the code.
	$(BIN)/python tools/server_phrases.py
	$(NPM) run --silent messages
	$(BIN)/python tools/paper_catalogues.py

screenshots: $(APP) .venv/dev  ## Remake docs/images. With ARGS=--all, every screen goes in screenshots/.
	@$(BIN)/python tools/programs.py chromium
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

lock: .venv/run
	$(PIP) uv
	$(LOCK) $(ARGS) pyproject.toml --extra push --output-file requirements/run.txt
	$(LOCK) $(ARGS) pyproject.toml --extra push --extra meanings --constraint requirements/run.txt --output-file requirements/meanings.txt
	$(LOCK) $(ARGS) pyproject.toml --all-extras --group dev --constraint requirements/meanings.txt --output-file requirements/dev.txt
	$(LOCK) $(ARGS) --group app --constraint requirements/dev.txt --output-file requirements/app.txt

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "gamenight needs Python 3.11 or later. Install it, or name it: make PYTHON=..." >&2; exit 1; }
	@$(PYTHON) -m venv .venv || { echo "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 1; }

.venv/run: requirements/run.txt | $(BIN)/pip
	@echo "Installing what gamenight needs..."
	@$(PIP) --requirement $<
	@touch $@

# Its libraries have wheels for fewer systems than the rest. It is tried once, so that later starts are quick.
.venv/meanings: requirements/meanings.txt | .venv/run
	@echo "Installing the bots' word model's libraries..."
	@$(PIP) --only-binary :all: --requirement $< 2>$@ || echo "They could not be installed here, so bots will be \
	weaker on your own topics. $@ says why. Delete it to try again."
	@touch $@

.venv/dev: requirements/dev.txt | .venv/run
	@echo "Installing the development tools..."
	@$(PIP) --requirement $<
	@touch $@

.venv/postgresql: pyproject.toml | $(APP)
	@echo "Installing the PostgreSQL driver..."
	@$(PIP) --editable ".[postgresql]"
	@touch $@

# Installing the project builds the web app: see tools/build_hook.py.
$(APP): .venv/run pyproject.toml $(WEB)
	@echo "Building the web app..."
	@$(PIP) --no-deps --editable .
	@touch $@
