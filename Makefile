# pmixsim. README.md lists the targets.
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
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread

sources = $(sort $(shell find $(1) -name '*.c' -not -path '*/tests/*' -not -path '*/bench/*' -not -path '*/preload/*'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

API := $(call objects,$(call sources,api) $(BUILD)/name_tables.c)
SIM := $(call objects,$(call sources,sim))
REPORTS := $(call objects,$(call sources,reports))
MAIN := $(call objects,conformance/cli/main.c)
HELPER_MAIN := $(call objects,$(call sources,conformance/targets/helper))
HARNESS := $(filter-out $(MAIN) $(HELPER_MAIN),$(call objects,$(call sources,conformance)))
EVERYTHING := $(API) $(SIM) $(REPORTS) $(HARNESS)
GENERATED := $(addprefix $(BUILD)/include/pmixsim/,constant_groups.h function_list.h)
PMIXSIM := $(BUILD)/bin/pmixsim
# The helper has neither our client nor our server, so it cannot judge them by mistake.
HELPER := $(BUILD)/libexec/pmixsim/pmixsim-helper
HELPER_PARTS := $(HELPER_MAIN) $(call objects,$(BUILD)/name_tables.c \
	$(call sources,api/base api/data sim/cluster sim/scenario sim/host conformance/script conformance/cases) \
	$(addprefix conformance/targets/real/,address.c frame.c loop.c))
# The program finds its data in ../share/pmixsim, in the build tree as when installed.
DATA := $(addprefix $(BUILD)/share/pmixsim/,conformance scenarios)

.PHONY: all deps conformance clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PMIXSIM) $(HELPER) $(BUILD)/lib/libpmix.so.2 $(BUILD)/lib/libpmix.so $(DATA)

conformance: all
	$(PMIXSIM) check

deps:
	@.ci/deps build

# In `make deps GOAL`, nothing is compiled until the packages are there.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

$(BUILD)/obj/%.o: %.c Makefile | $(GENERATED) $(AFTER_DEPS)
	@mkdir -p $(@D)
	@echo "  CC   $<"
	@$(COMPILE) -c $< -o $@

$(BUILD)/name_tables.c: api/abi/names.awk api/abi/constants.tsv
	@mkdir -p $(@D)
	@awk -f $^ > $@

$(BUILD)/include/pmixsim/constant_groups.h: api/abi/names.awk api/abi/constants.tsv
	@mkdir -p $(@D)
	@awk -v part=header -f $^ > $@

$(BUILD)/include/pmixsim/function_list.h: $(filter-out %/macros.h,$(wildcard api/include/pmix/*.h))
	@mkdir -p $(@D)
	@{ printf '#define PMIX_FUNCTIONS(X)'; \
	   sed -n 's/^[a-z].*\b\(PMIx_[A-Za-z0-9_]*\)(.*/ X(\1)/p' $^ | LC_ALL=C sort | tr -d '\n'; echo; } > $@

$(PMIXSIM): $(MAIN) $(EVERYTHING)
$(PMIXSIM): private LINKED_FIRST = $(ALLOCATOR)
$(HELPER): $(HELPER_PARTS)
$(PMIXSIM) $(HELPER):
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ $(LINKED_FIRST) $(LIBRARIES) -o $@

$(BUILD)/lib/libpmix.so.2: $(API) $(SIM) api/exports.map
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) -shared -Wl,-soname,libpmix.so.2,-Bsymbolic,--version-script=api/exports.map \
		$(filter %.o,$^) $(LIBRARIES) -o $@

$(BUILD)/lib/libpmix.so: $(BUILD)/lib/libpmix.so.2
	@ln -sf $(<F) $@

$(DATA):
	@mkdir -p $(@D)
	@ln -sfnr $(@F) $@

clean:
	rm -rf $(BUILD)

include $(wildcard .ci/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
