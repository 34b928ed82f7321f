# Works with GNU make and with BSD make.

VERSION = 1.0.0

CFLAGS ?= -O2
BIN = bin
BUILD = build

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
DIALECT = -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -Ilib -DVERSION='"$(VERSION)"'
COMPILE = $(CC) $(DIALECT) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

# Each list is spelt twice: GNU make runs the first, BSD make the second.
LIST_LIB = ls lib/*/*.c
LIST_CMD = ls cmd/*.c
LIST_DRIVERS = find tests -path 'tests/drivers/*.c'
LIST_TABLES = find lib/tables -name '*.txt' | LC_ALL=C sort
LIB_SRC := $(shell $(LIST_LIB))$(LIST_LIB:sh)
CMD_SRC := $(shell $(LIST_CMD))$(LIST_CMD:sh)
DRIVER_SRC := $(shell $(LIST_DRIVERS))$(LIST_DRIVERS:sh)
TABLES := $(shell $(LIST_TABLES))$(LIST_TABLES:sh)

LIB_OBJ = $(LIB_SRC:%.c=$(BUILD)/%.o)
OBJ = $(LIB_OBJ) $(CMD_SRC:%.c=$(BUILD)/%.o) $(DRIVER_SRC:%.c=$(BUILD)/%.o)
LIBRARY = $(BUILD)/libvedette.a
TOOLS = $(CMD_SRC:cmd/%.c=$(BIN)/%)
DRIVERS = $(DRIVER_SRC:%.c=$(BUILD)/%)

all: $(TOOLS)

$(OBJ):
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $(@:$(BUILD)/%.o=%.c)

$(BUILD)/builtin.o: lib/tables/embed.sh lib/tables/builtin.h $(TABLES)
	@mkdir -p $(@D)
	sh lib/tables/embed.sh $(TABLES) >$(BUILD)/builtin.c
	$(COMPILE) -c -o $@ $(BUILD)/builtin.c

$(LIBRARY): $(LIB_OBJ) $(BUILD)/builtin.o
	@rm -f $@
	$(AR) qcs $@ $(LIB_OBJ) $(BUILD)/builtin.o

$(TOOLS): $(CMD_SRC:%.c=$(BUILD)/%.o) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(BUILD)/cmd/$(@F).o $(LIBRARY)

$(DRIVERS): $(DRIVER_SRC:%.c=$(BUILD)/%.o) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $@.o $(LIBRARY)

test: all $(DRIVERS)
	@BIN='$(BIN)' BUILD='$(BUILD)' sh tests/run.sh $(TESTS)

lint:
	@sh tests/lint.sh $(DIALECT) $(WARNINGS)

clean:
	rm -rf $(BIN) $(BUILD)

.PHONY: all test lint clean

-include $(OBJ:.o=.d)
