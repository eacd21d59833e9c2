# `make demo` builds the five programs and shows each at work; `make test` runs the suite.
# CC, AR, CFLAGS, CPPFLAGS, LDFLAGS, LDLIBS, PREFIX and DESTDIR are honoured. BIN names another
# build folder, V=1 shows the commands, and JOBS=1 builds and tests on one core instead of all.

CFLAGS ?= -O2
PREFIX ?= /usr/local
BIN ?= bin

# _POSIX_C_SOURCE would hide names that we need on macOS and the BSDs, where all are visible by
# default. No fused multiply-add, so that a seed gives the same digits on every processor.
LANGUAGE = -std=c11 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -ffp-contract=off -Isrc
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes

# $(call say,VERB,FILE) opens a recipe line. It prints those two words in place of the command.
SILENT := $(findstring s,$(filter-out --%,$(firstword $(MAKEFLAGS))))
say = $(if $(filter 1,$(V)),,@$(if $(SILENT),,echo '$(1) $(2)';))
COMPILE = $(call say,CC,$<) \
	$(CC) $(LANGUAGE) $(WARNINGS) -pthread $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(call say,LD,$@) \
	$(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY) -lm $(LDLIBS)

# Several goals, as in `make clean test`, are meant to be made in order, so they are left serial.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
ifeq ($(MAKELEVEL)$(word 2,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif

OBJ = $(BIN)/.obj
LIBRARY = $(OBJ)/libparlour.a
NAMES = $(patsubst src/cmd/%/main.c,%,$(wildcard src/cmd/*/main.c))
PROGRAMS = $(NAMES:%=$(BIN)/%)
SOURCES := $(sort $(shell find src -name '*.c'))
objects = $(patsubst %.c,$(OBJ)/%.o,$(1))

all: $(PROGRAMS)

$(OBJ)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE)

# Appended with q, since two folders may each have a file of one name.
$(LIBRARY): $(call objects,$(filter-out $(foreach name,$(NAMES),src/cmd/$(name)/%),$(SOURCES)))
	@rm -f $@
	$(call say,AR,$@) $(AR) qcs $@ $^

$(foreach name,$(NAMES),$(eval $(BIN)/$(name): $(call objects,$(filter src/cmd/$(name)/%,$(SOURCES)))))
$(PROGRAMS): $(LIBRARY)
	$(LINK)

include src/mayhem/server/assets.mk tests/tests.mk
-include $(shell find $(OBJ) -name '*.d' 2>/dev/null)

demo: all
	@BIN='$(abspath $(BIN))' data/demo.sh

# Every installed file, as SOURCE:PLACE-UNDER-PREFIX.
PAGES = $(wildcard src/cmd/*.[57] src/cmd/*/*.[15])
INSTALLED = $(foreach name,$(NAMES),$(BIN)/$(name):bin/$(name)) \
	$(foreach name,$(NAMES),src/cmd/completion.bash:share/bash-completion/completions/$(name)) \
	$(foreach page,$(PAGES),$(page):share/man/man$(subst .,,$(suffix $(page)))/$(notdir $(page))) \
	$(foreach file,$(shell find data -type f),$(file):share/parlour/$(file))

install: all
	@set -e; umask 022; for pair in $(INSTALLED); do \
		source=$${pair%%:*} target='$(DESTDIR)$(PREFIX)'/$${pair#*:}; \
		mkdir -p "$${target%/*}"; rm -f "$$target"; cp "$$source" "$$target"; \
		if [ -x "$$source" ]; then chmod 755 "$$target"; else chmod 644 "$$target"; fi; \
	done
	@echo 'installed under $(DESTDIR)$(PREFIX); start with: man parlour'

uninstall:
	@for pair in $(INSTALLED); do rm -f '$(DESTDIR)$(PREFIX)'/"$${pair#*:}"; done
	@find '$(DESTDIR)$(PREFIX)/share/parlour' -depth -type d -exec rmdir {} + 2>/dev/null || true

RELEASE = parlour-$(shell sed -n 's/.*PROGRAM_VERSION "\(.*\)"/\1/p' src/cli/program.h)
dist:
	@rm -rf bin/.dist && mkdir -p bin/.dist/$(RELEASE)/bin
	@cp -R Makefile README.md src data tests .ci .clang-* .gitattributes .gitignore bin/.dist/$(RELEASE)
	@cp bin/.gitignore bin/.dist/$(RELEASE)/bin
	tar -czf bin/$(RELEASE).tar.gz -C bin/.dist $(RELEASE)
	@rm -rf bin/.dist

clean:
	rm -rf bin/* bin/.[!.g]*

.PHONY: all demo install uninstall dist clean
.DELETE_ON_ERROR:
