# pmixsim. conformance/tests/README.md lists the targets.
VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell nproc)
endif

# Asked for on first use, so that `make deps` can install them earlier in the same run.
LIBRARY_CFLAGS = $(eval LIBRARY_CFLAGS := $$(shell pkg-config --cflags hwloc yaml-0.1 jansson zlib))$(LIBRARY_CFLAGS)
LIBRARIES = $(eval LIBRARIES := $$(shell pkg-config --libs hwloc yaml-0.1 jansson zlib))$(LIBRARIES)
# The command is faster on large runs with mimalloc, and works without it.
ALLOCATOR ?= $(if $(findstring -fsanitize,$(CFLAGS)),,$(filter /%,$(shell $(CC) -print-file-name=libmimalloc.so)))
WARNINGS := -Wall -Wextra -Wno-unused-parameter -Wshadow -Wstrict-prototypes
SOURCE_FLAGS = -std=gnu11 -D_GNU_SOURCE -DPMIXSIM_VERSION='"$(VERSION)"' -I. -Iapi/include \
	-I$(BUILD)/include $(LIBRARY_CFLAGS) $(WARNINGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) -fPIC -fno-semantic-interposition -MMD -MP
LINK = $(CC) $(if $(ACROSS_FILES),-fno-lto) $(CFLAGS) $(LDFLAGS) -pthread

sources = $(sort $(shell find $(1) -name '*.c' -not -path '*/tests/*' -not -path '*/bench/*' -not -path '*/preload/*' -not -path '*/pieces/*' -not -path '*/front/*'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

# Each layer's objects, and what several folders' rules need.
API := $(call objects,$(call sources,api) $(BUILD)/name_tables.c)
SIM := $(call objects,$(call sources,sim))
REPORTS := $(call objects,$(call sources,reports))
MAIN := $(call objects,conformance/cli/main.c conformance/cli/lazy_libraries.c)
HELPER_MAIN := $(call objects,$(call sources,conformance/targets/helper))
MPIEXEC_MAIN := $(call objects,conformance/mpiexec/main.c)
HARNESS := $(filter-out $(MAIN) $(HELPER_MAIN) $(MPIEXEC_MAIN),$(call objects,$(call sources,conformance)))
EVERYTHING := $(API) $(SIM) $(REPORTS) $(HARNESS)

# A rank's call passes through many small functions of these files, so gcc optimises them as one in
# the command and in the preloaded object. `make ACROSS_FILES=` does without. The first two flags keep
# it from copying a pair of registers through memory, and from turning malloc into the slower calloc.
IS_GCC := $(findstring Free Software,$(shell $(CC) --version))
ACROSS_FILES ?= $(if $(IS_GCC),$(if $(filter -O2 -O3,$(CFLAGS)),$(if $(filter -fsanitize% --coverage,$(CFLAGS)),, \
	-fno-tree-slp-vectorize -fno-optimize-strlen --param max-inline-insns-auto=60 --param inline-unit-growth=200 -flto=auto -ffat-lto-objects)))
# Inlining on this scale finds paths that cannot be taken, and warns of them.
LINK_ACROSS_FILES = $(CC) $(CFLAGS) $(if $(ACROSS_FILES),$(ACROSS_FILES) -w)
CALL_PATH := $(addsuffix /*.c,$(addprefix api/,base core data keyval collective) sim/engine sim/world sim/scenario/values \
	conformance/script conformance/targets/simulator) api/group/groups.c api/jobinfo/setup_fork.c sim/cluster/cluster.c \
	sim/scenario/statuses.c sim/scenario/step_argument.c $(addprefix conformance/script/verbs/,core.c keyval.c collective.c)
$(call objects,$(wildcard $(CALL_PATH))): private COMPILE += $(ACROSS_FILES)

GENERATED := $(addprefix $(BUILD)/include/pmixsim/,constant_groups.h function_list.h)
PMIXSIM := $(BUILD)/bin/pmixsim
PEERS ?= build/peers
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
# The flags of a test program that is built as a user would build it.
AS_A_USER = -Iapi/include -Isim/include -I$(BUILD)/include -L$(BUILD)/lib -Wl,-rpath,$(abspath $(BUILD)/lib) -lpmix
DEPS := conformance/package/deps
# In `make deps GOAL`, nothing is compiled until the packages are there.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

.PHONY: all deps clean
.DELETE_ON_ERROR:
.SECONDARY:

# Each rules.mk adds what its folder builds.
all:

deps:
	@$(DEPS) build

$(BUILD)/obj/%.o: %.c Makefile | $(GENERATED) $(AFTER_DEPS)
	@mkdir -p $(@D)
	@echo "  CC   $<"
	@$(COMPILE) -c $< -o $@

clean:
	rm -rf $(BUILD)

# In the order of the layers: a later one may use the variables of an earlier one.
include api/rules.mk sim/rules.mk reports/rules.mk scenarios/rules.mk conformance/rules.mk .ci/checks.mk
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
