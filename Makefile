# Works with GNU make and with BSD make.

VERSION = 2.0.0

PREFIX ?= /usr/local
CFLAGS ?= -O2
BIN = bin
BUILD = build

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
DIALECT = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 -Ilib \
	-DVERSION='"$(VERSION)"'
# Without errno, sqrt is one instruction, and most tools need not load libm.
COMPILE = $(CC) $(DIALECT) $(WARNINGS) -fno-math-errno $(CPPFLAGS) $(CFLAGS)
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# Each list is spelt twice: GNU make runs the first, BSD make the second.
LIST_LIB = ls lib/*/*.c
LIST_CMD = find cmd -name '*.c'
LIST_TOOLS = sh cmd/install/tools.sh
LIST_DRIVERS = ls tests/drivers/*.c
LIST_DATA = find lib/data -name '*.txt' -o -name '*.rules' | LC_ALL=C sort
LIB_SRC := $(shell $(LIST_LIB))$(LIST_LIB:sh)
CMD_SRC := $(shell $(LIST_CMD))$(LIST_CMD:sh)
TOOL_NAMES := $(shell $(LIST_TOOLS))$(LIST_TOOLS:sh)
DRIVER_SRC := $(shell $(LIST_DRIVERS))$(LIST_DRIVERS:sh)
DATA := $(shell $(LIST_DATA))$(LIST_DATA:sh)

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
TOOL_OBJ = $$(find cmd -name '*.c' | sed -n 's|^\(cmd/$(@F)[./].*\)c$$|$(BUILD)/\1o|p' | sort)

# macOS keeps iconv apart from libc. Where another system does, say: make LDLIBS=-liconv
LIST_ICONV = if [ "`uname`" = Darwin ]; then echo -liconv; fi
ICONV := $(shell $(LIST_ICONV))$(LIST_ICONV:sh)
LIBS = $(LDLIBS) $(ICONV) -lm

WITH_TOOLS = PATH="$$(cd $(BIN) && pwd):$$PATH"
INSTALLER = BIN='$(BIN)' DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' sh cmd/install/install.sh
TESTER = BIN='$(BIN)' BUILD='$(BUILD)' MAKE='$(MAKE)' sh

all: $(TOOLS) $(SCRIPTS)

$(OBJ):
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $(@:$(BUILD)/%.o=%.c)

$(BUILD)/builtin.o: lib/data/embed.sh lib/data/builtin.h $(DATA)
	@mkdir -p $(@D)
	@sh lib/data/embed.sh $(DATA) >$(BUILD)/builtin.c
	$(COMPILE) -c -o $@ $(BUILD)/builtin.c

$(LIBRARY): $(LIB_OBJ) $(BUILD)/builtin.o
	@rm -f $@
	@$(AR) qcs $@ $(LIB_OBJ) $(BUILD)/builtin.o

$(TOOLS): $(CMD_OBJ) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(TOOL_OBJ) $(LIBRARY) $(LIBS)

$(DRIVERS): $(DRIVER_OBJ) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $@.o $(LIBRARY) $(LIBS)

$(SCRIPTS): cmd/vedette.sh
	@mkdir -p $(@D)
	sed 's/@VERSION@/$(VERSION)/' cmd/$(@F).sh >$@ && chmod +x $@

demo: all
	@$(WITH_TOOLS) sh examples/demo.sh $(SEED)

play: all
	@$(BIN)/vedette play

test: all $(DRIVERS)
	@$(TESTER) tests/run.sh $(TESTS)

test-sanitized:
	@VEDETTE_SANITIZED=yes $(MAKE) test CFLAGS='$(SANITIZE)' BUILD=$(BUILD)/sanitized \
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

.PHONY: all demo play test test-sanitized test-browser test-portable bench fuzz lint \
	install install-links uninstall dist clean

-include $(DEPENDENCIES)
