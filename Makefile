# Works with GNU make and with BSD make.

VERSION = 3.0.0

PREFIX ?= /usr/local
CFLAGS ?= -O2
STRIP ?= strip
BIN = bin
BUILD = build

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
DIALECT = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 -Ilib \
	-DVERSION='"$(VERSION)"'
# Without errno, sqrt is one instruction, and most tools need not load libm. Nothing unwinds a stack.
COMPILE = $(CC) $(DIALECT) $(WARNINGS) -fno-math-errno -fno-asynchronous-unwind-tables \
	-ffunction-sections -fdata-sections $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $$(cat $(LINK_FLAGS)) $(LDFLAGS)
SANITIZE = -O1 -g -fasynchronous-unwind-tables -fsanitize=address,undefined -fno-sanitize-recover=all

# Each list is spelt twice: GNU make runs the first, BSD make the second.
SOURCES = sh cmd/install/sources.sh
LIST_LIB = $(SOURCES) c lib
LIST_CMD = $(SOURCES) c cmd
LIST_TOOLS = sh cmd/install/tools.sh
LIST_DRIVERS = $(SOURCES) c tests/drivers
LIST_DATA = $(SOURCES) 'txt|rules' lib/data
SUM_NAMES = $(SOURCES) 'c|txt|rules' cmd lib | cksum | tr -cd 0-9
LIB_SRC := $(shell $(LIST_LIB))$(LIST_LIB:sh)
CMD_SRC := $(shell $(LIST_CMD))$(LIST_CMD:sh)
TOOL_NAMES := $(shell $(LIST_TOOLS))$(LIST_TOOLS:sh)
DRIVER_SRC := $(shell $(LIST_DRIVERS))$(LIST_DRIVERS:sh)
DATA := $(shell $(LIST_DATA))$(LIST_DATA:sh)

# Make sees only times, so what has none is put in a file's name: the version, and which files exist.
VERSION_STAMP = $(BUILD)/version.$(VERSION)
NAMES_STAMP := $(BUILD)/names.$(shell $(SUM_NAMES))$(SUM_NAMES:sh)
LINK_FLAGS = $(BUILD)/link-flags

LIB_OBJ = $(LIB_SRC:%.c=$(BUILD)/%.o)
CMD_OBJ = $(CMD_SRC:%.c=$(BUILD)/%.o)
DRIVER_OBJ = $(DRIVER_SRC:%.c=$(BUILD)/%.o)
OBJ = $(LIB_OBJ) $(CMD_OBJ) $(DRIVER_OBJ)
DEPENDENCIES = $(OBJ:.o=.d)
LIBRARY = $(BUILD)/libvedette.a
TOOLS = $(TOOL_NAMES:%=$(BIN)/%)
SCRIPTS = $(BIN)/vedette
DRIVERS = $(DRIVER_SRC:%.c=$(BUILD)/%)

# The objects of the tool that is being linked: cmd/NAME.o, or those in cmd/NAME/.
TOOL_OBJ = $$(printf '%s\n' $(CMD_OBJ) | grep -E '/cmd/($(@F)|$(@F:vedette-%=%))(/[^/]*)?[.]o$$')

# macOS keeps iconv apart from libc. Where another system does, say: make LDLIBS=-liconv
LIST_ICONV = if [ "`uname`" = Darwin ]; then echo -liconv; fi
ICONV := $(shell $(LIST_ICONV))$(LIST_ICONV:sh)
LIBS = $(LDLIBS) $(ICONV) -lm

WITH_TOOLS = PATH="$$(cd $(BIN) && pwd):$$PATH"
INSTALLER = BIN='$(BIN)' DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' STRIP='$(STRIP)' \
	sh cmd/install/install.sh
TESTER = BIN='$(BIN)' BUILD='$(BUILD)' MAKE='$(MAKE)' sh

all: $(TOOLS) $(SCRIPTS)

$(VERSION_STAMP):
	@mkdir -p $(@D) && rm -f $(BUILD)/version.* && touch $@

# It lists the tools, so that one whose source has gone goes too.
$(NAMES_STAMP):
	@mkdir -p $(@D) && rm -f $$(cat $(BUILD)/names.* 2>/dev/null) $(BUILD)/names.*
	@echo $(TOOLS) >$@

$(LINK_FLAGS): cmd/install/linker.sh
	@mkdir -p $(@D) && sh cmd/install/linker.sh $(CC) >$@

$(OBJ): $(VERSION_STAMP)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $(@:$(BUILD)/%.o=%.c)

$(BUILD)/builtin.o: lib/data/embed.sh lib/data/builtin.h $(DATA) $(NAMES_STAMP)
	@mkdir -p $(@D)
	@sh lib/data/embed.sh $(DATA) >$(BUILD)/builtin.c
	$(COMPILE) -c -o $@ $(BUILD)/builtin.c

$(LIBRARY): $(LIB_OBJ) $(BUILD)/builtin.o
	@rm -f $@
	@$(AR) qcs $@ $(LIB_OBJ) $(BUILD)/builtin.o

$(TOOLS): $(CMD_OBJ) $(LIBRARY) $(LINK_FLAGS)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $(TOOL_OBJ) $(LIBRARY) $(LIBS)

$(DRIVERS): $(DRIVER_OBJ) $(LIBRARY) $(LINK_FLAGS)
	@$(LINK) -o $@ $@.o $(LIBRARY) $(LIBS)

$(SCRIPTS): cmd/vedette.sh $(VERSION_STAMP)
	@mkdir -p $(@D)
	sed 's/@VERSION@/$(VERSION)/' cmd/$(@F).sh >$@ && chmod +x $@

demo: all
	@$(WITH_TOOLS) sh examples/demo.sh $(SEED)

play: all
	@$(BIN)/vedette play

test: all $(DRIVERS)
	@$(TESTER) tests/run.sh $(TESTS)

test-long: all $(DRIVERS)
	@VEDETTE_LONG=yes $(TESTER) tests/run.sh -f '^long: ' tests

test-sanitized:
	@VEDETTE_SANITIZED=yes VEDETTE_LONG=yes $(MAKE) test CFLAGS='$(SANITIZE)' BUILD=$(BUILD)/sanitized \
		BIN=$(BUILD)/sanitized/bin

test-browser: all
	@VEDETTE_BIN="$$(cd $(BIN) && pwd)" sh tests/browser/run.sh

test-portable: all
	@$(TESTER) tests/portable.sh

bench: all $(DRIVERS)
	@VEDETTE_BIN="$$(cd $(BIN) && pwd)" VEDETTE_BUILD="$$(cd $(BUILD) && pwd)" \
		AGAINST='$(AGAINST)' MAKE='$(MAKE)' sh tests/bench/run.sh $(BENCHES)

fuzz: all
	@$(TESTER) tests/fuzz/run.sh

lint: $(LIB_OBJ) $(CMD_OBJ)
	@$(TESTER) tests/lint.sh $(DIALECT) $(WARNINGS)

install install-links: all
	@$(INSTALLER) $@

uninstall:
	@$(INSTALLER) $@

dist:
	@sh cmd/install/dist.sh vedette-$(VERSION)

clean:
	rm -rf $(BIN) $(BUILD) vedette-$(VERSION).tar.gz

.PHONY: all demo play test test-long test-sanitized test-browser test-portable bench fuzz \
	lint install install-links uninstall dist clean

-include $(DEPENDENCIES)
