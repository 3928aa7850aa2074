# Shortcuts. The build itself is CMakeLists.txt.
PREFIX ?= /usr/local
JOBS := $(shell getconf _NPROCESSORS_ONLN)
BUILD = cmake --build build -j $(JOBS) --target
CONFIGURE = cmake -S . -B build -DCMAKE_INSTALL_PREFIX="$(PREFIX)" $(CMAKE_FLAGS) >/dev/null
WITH_TOOLCHAINS = PATH="$(CURDIR)/build/toolchains/bin:$$PATH"
MAKEFLAGS += --no-print-directory

# Homebrew keeps libarchive, LLVM and Java out of the usual paths.
BREW := $(shell [ "$$(uname)" = Darwin ] && brew --prefix 2>/dev/null)
ifneq ($(BREW),)
export PKG_CONFIG_PATH := $(BREW)/opt/libarchive/lib/pkgconfig:$(PKG_CONFIG_PATH)
export PATH := $(BREW)/opt/llvm/bin:$(BREW)/opt/openjdk/bin:$(PATH)
endif

.PHONY: all play play-python bench bench-peers bench-waiting test test-all sanitize lint fuzz mutants install package clean
.NOTPARALLEL:

all:
	@scripts/setup.sh build
	@$(CONFIGURE)
	@$(BUILD) ladder

play:
	@scripts/setup.sh play
	@$(CONFIGURE)
	@$(BUILD) describe
	@scripts/make-play.sh

play-python: play
	@scripts/add-python.sh

# The shell reads WITH, so that a file's name may hold spaces and quotes.
bench: all
	@scripts/setup.sh bench
	@build/ladder bench --out build/results $${WITH:+--with "$$WITH"} $(ARGS)

bench-peers:
	@scripts/setup.sh peers
	@scripts/networkit.sh build/networkit
	@$(CONFIGURE) -DWORDLADDER_PEERS=ON
	@$(BUILD) ladder peers
	@build/peers build/ladder /usr/share/dict/american-english-insane $(ROUNDS)

# RELEASE is a commit, so this needs the project's git history.
RELEASE ?= 256cfed
bench-waiting: all
	@scripts/setup.sh test-all
	@mkdir -p build/$(RELEASE) && git archive $(RELEASE) | tar -x -C build/$(RELEASE)
	@$(MAKE) -C build/$(RELEASE) CMAKE_FLAGS=
	@$(WITH_TOOLCHAINS) python3 scripts/waiting.py build/$(RELEASE)/build/ladder build/ladder $(ARGS)

test:
	@scripts/setup.sh test
	@$(CONFIGURE)
	@$(BUILD) tests
	@cd build && ctest --verbose -j $(JOBS)

test-all:
	@scripts/setup.sh test test-all
	@scripts/toolchains.sh build/toolchains
	@$(MAKE) play-python
	@$(BUILD) tests
	@cd build && $(WITH_TOOLCHAINS) WORDLADDER_TEST_ALL=1 ctest --verbose

sanitize:
	@scripts/setup.sh test
	@scripts/sanitize.sh $(CMAKE_FLAGS)

lint:
	@scripts/setup.sh lint
	@scripts/toolchains.sh build/toolchains
	@$(WITH_TOOLCHAINS) scripts/lint.sh

fuzz:
	@scripts/setup.sh fuzz
	@scripts/fuzz.sh $(FUZZ_SECONDS)

mutants: all
	@scripts/setup.sh test-all
	@python3 scripts/mutate.py build/ladder $(EVERY)

install: all
	@$(BUILD) wordladder_shared
	@DESTDIR="$(DESTDIR)" cmake --install build

package: all
	@scripts/setup.sh package
	@$(BUILD) package package_source

clean:
	rm -rf build
