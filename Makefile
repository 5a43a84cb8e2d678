# Shortcuts over CMake and pip. Each installs the packages that it needs; see docs/development.md.

BUILD_PACKAGES = cmake g++ libcli11-dev libjpeg-dev libpng-dev libyaml-cpp-dev nlohmann-json3-dev
TEST_PACKAGES = git libgmock-dev libgtest-dev python3-dev python3-venv time
CLANG_PACKAGES = clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev

VENV = build/venv
CPP_FILES = $(shell git ls-files '*.cpp' '*.hpp')
PACKAGE_FILES = $(shell find include src python -type f ! -name '*.pyc') CMakeLists.txt pyproject.toml
FUZZ_SECONDS = 600

# Python itself is not instrumented, so the runtime must be loaded first. It also leaks by design.
SANITIZED_PACKAGE = $(CURDIR)/build/sanitize/package
SANITIZED_PYTHON = PYTHONPATH=$(SANITIZED_PACKAGE) PYTHONMALLOC=malloc LSAN_OPTIONS=detect_leaks=0 \
  LD_PRELOAD="$$(clang++-19 -print-file-name=libclang_rt.asan-$$(uname -m).so) libstdc++.so.6" \
  $(VENV)/bin/python

MAKEFLAGS += --no-print-directory
.PHONY: demo test bench lint format sanitize fuzz deb clang-tools

demo: build-release
	build/release/clew route examples/maps/maze.txt --show

test: build-dev $(VENV)/installed
	ctest --preset dev
	$(VENV)/bin/pytest

bench: build-bench $(VENV)/installed
	$(VENV)/bin/pip install --quiet --group bench
	build/bench/bench/clew_bench usual $(MAPS)
	$(VENV)/bin/python bench/whole_process.py build/bench
	$(VENV)/bin/python bench/python_peers.py

lint: clang-tools $(VENV)/installed
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy
	scripts/check-layers
	@clang-format-19 --dry-run --Werror $(CPP_FILES)
	cmake --preset lint
	run-clang-tidy-19 -quiet -p build/lint '^(?!.*nanobind-static)'

format: clang-tools $(VENV)/installed
	$(VENV)/bin/ruff check --fix
	$(VENV)/bin/ruff format
	@clang-format-19 -i $(CPP_FILES)

sanitize: clang-tools build-sanitize build-threads $(VENV)/installed
	ctest --preset sanitize
	CLEW_BUILD=build/sanitize $(VENV)/bin/pytest -m 'not unsanitized' tests/command
	rm -rf $(SANITIZED_PACKAGE)
	cmake --install build/sanitize --prefix $(SANITIZED_PACKAGE)
	cp python/clew/*.py $(SANITIZED_PACKAGE)/clew
	CLEW_BUILD=build/sanitize $(SANITIZED_PYTHON) -m pytest --capture=sys -m 'not unsanitized' \
	  tests/python tests/formats
	ctest --preset threads
	CLEW_BUILD=build/threads $(VENV)/bin/pytest -m 'not unsanitized' tests/command/test_batch.py

fuzz: clang-tools build-fuzz
	fuzz/run build/fuzz $(FUZZ_SECONDS)

deb: build-release
	@scripts/install-packages dpkg-dev file
	cpack --config build/release/CPackConfig.cmake

clang-tools:
	@scripts/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES) $(CLANG_PACKAGES)

build-sanitize: $(VENV)/installed

build-%:
	@scripts/install-packages $(BUILD_PACKAGES) $(if $(filter release,$*),,$(TEST_PACKAGES))
	cmake --preset $*
	cmake --build --preset $*

$(VENV)/installed: $(PACKAGE_FILES)
	@scripts/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet 'pip>=25.1'
	$(VENV)/bin/pip install --quiet --group test --group lint
	$(VENV)/bin/pip install --quiet --no-build-isolation -C build-dir=build/python .
	touch $@
