# The targets that check the programs. Only `test` is meant to run without further tools.

# These folders need peers or other compilers, and have targets of their own.
APART = tests/interop/ tests/browser/ tests/release/ tests/fuzz/ tests/bench/
TESTS ?= $(filter-out $(APART),$(sort $(dir $(wildcard tests/*/*.bats))))
# A test that runs make itself must not inherit the flags of this one.
BATS = MAKEFLAGS= BIN='$(abspath $(BIN))' tests/run-bats

# tests/FOLDER/NAME.c becomes a program that FOLDER's bats files call as NAME.
checkers = $(patsubst %.c,$(OBJ)/%,$(wildcard $(addsuffix /*.c,$(1:%/=%))))
folder_of = $(if $(filter %.bats,$(1)),$(dir $(1)),$(1))

$(call checkers,$(filter-out tests/fuzz/,$(wildcard tests/*/))): %: %.o $(LIBRARY)
	$(LINK)

test: all $(call checkers,$(foreach test,$(TESTS),$(call folder_of,$(test))))
	@$(BATS) $(TESTS)

# The programs of tests/tools serve every folder, and several folders start the server.
test test-interop test-release: $(call checkers,tests/tools tests/server)

# Their files share browsers and build folders, so they run one at a time.
test-release: $(OBJ)/tests/racesim/check-engines

test-interop test-browser test-release: test-%: all
	@JOBS=1 $(BATS) tests/$*

ASAN = -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
test-asan:
	@SANITIZED=address $(MAKE) BIN=bin/.asan CFLAGS='$(ASAN)' test

# Runs the tests that carry the tag "threads".
test-tsan:
	@SANITIZED=thread BATS_FLAGS='--filter-tags threads' \
		$(MAKE) BIN=bin/.tsan CC=clang CFLAGS='-O1 -g1 -fsanitize=thread' test

FUZZ ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_SECONDS ?= 60
FUZZERS = $(FUZZ:%=$(OBJ)/tests/fuzz/%)

$(FUZZERS): override LDFLAGS += -fsanitize=fuzzer
$(FUZZERS): %: %.o $(LIBRARY)
	$(LINK)

fuzzers: $(FUZZERS)

fuzz:
	@$(MAKE) BIN=bin/.fuzz CC=clang CFLAGS='$(ASAN) -fsanitize=fuzzer-no-link' fuzzers
	@tests/fuzz/run $(FUZZ_SECONDS) $(FUZZ)

# Runs each target on its seeds alone, which needs no build but that of test-asan.
REPLAYERS = $(FUZZERS:%=%-replay)
$(REPLAYERS): %-replay: %.o $(OBJ)/tests/fuzz/replay/main.o $(LIBRARY)
	$(LINK)

replay: $(REPLAYERS)
	@failed=0; for name in $(FUZZ); do \
		if $(OBJ)/tests/fuzz/$$name-replay tests/fuzz/seeds/$$name/* >$(OBJ)/replay.log 2>&1; \
		then echo "ok seeds of $$name"; \
		else echo "not ok seeds of $$name"; tail -n 40 $(OBJ)/replay.log; failed=1; fi; \
	done; exit $$failed

test-seeds:
	@$(MAKE) BIN=bin/.asan CFLAGS='$(ASAN)' replay

BENCH ?= $(basename $(notdir $(wildcard tests/bench/*.sh)))
bench: all
	@for name in $(BENCH); do MAKEFLAGS= BIN='$(abspath $(BIN))' tests/bench/$$name.sh || exit; done

lint:
	@LANGUAGE_FLAGS='$(LANGUAGE)' WARNING_FLAGS='$(WARNINGS)' tests/lint/run $(FILES)

.PHONY: test test-interop test-browser test-release test-asan test-tsan fuzzers fuzz replay \
	test-seeds bench lint
