# The command, and the data that it reads.
# The program finds its data in ../share/pmixsim, in the build tree as when installed.
DATA := $(addprefix $(BUILD)/share/pmixsim/,conformance scenarios)

.PHONY: conformance

all: $(PMIXSIM) $(DATA)

conformance: all
	$(PMIXSIM) check

ifeq ($(RUNS_PROGRAMS),)
COMMAND := $(PMIXSIM)
else
COMMAND := $(BUILD)/libexec/pmixsim-command
FRONT_SOURCES := $(wildcard conformance/front/*.c) sim/program/elf_file.c

# It has no C library, which the user's flags may rely on.
$(PMIXSIM): $(FRONT_SOURCES) sim/program/elf_file.h conformance/run/reexec.h $(COMMAND)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(CC) $(SOURCE_FLAGS) -O2 $(filter -g% -ffile-prefix-map=%,$(CFLAGS)) -U_FORTIFY_SOURCE -ffreestanding -fno-stack-protector -fno-pie \
		-static -nostdlib -Wl,--build-id $(FRONT_SOURCES) -o $@
endif

# Relocating its tables would be a tenth of its start. LDFLAGS=-pie overrides this.
$(COMMAND): $(MAIN) $(EVERYTHING)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK_ACROSS_FILES) $(LDFLAGS) -pthread $(if $(filter -pie,$(LDFLAGS)),,-no-pie) $^ -Wl,--no-as-needed $(ALLOCATOR) -Wl,--as-needed $(LIBRARIES) -o $@

$(BUILD)/obj/conformance/cli/lazy_libraries.o $(BUILD)/lint/conformance/cli/lazy_libraries.ok: $(BUILD)/include/lazy_functions.h

$(BUILD)/include/lazy_functions.h: conformance/cli/lazy_libraries.awk conformance/rules.mk $(EVERYTHING)
	@{ nm -u $(EVERYTHING); objdump -pT "$$(pkg-config --variable=libdir hwloc)/libhwloc.so" \
		"$$(pkg-config --variable=libdir zlib)/libz.so" "$$(pkg-config --variable=libdir yaml-0.1)/libyaml.so"; } | awk -f $< > $@

all: $(BUILD)/bin/pmixsim-mpiexec

$(BUILD)/bin/pmixsim-mpiexec: $(MPIEXEC_MAIN) $(call objects,api/base/mem.c conformance/system/exit_status.c conformance/system/paths.c)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ -o $@

$(DATA):
	@mkdir -p $(@D)
	@ln -sfnr $(@F) $@

# What the published runs gave, for reports to tell where a failing case passes.
all: $(BUILD)/share/pmixsim/published.json

$(BUILD)/share/pmixsim/published.json: reports/published/verdicts.json
	@mkdir -p $(@D)
	@cp $< $@

# Files that reports/format/embed.h puts into the program.
$(call objects,conformance/cli/help.c): conformance/cli/help_manual.roff conformance/cli/help_completion.bash
$(call objects,conformance/consumers/uses.c): conformance/consumers/openmpi.jsonl
$(call objects,conformance/teach/lesson_pages.c): conformance/teach/lesson_index.html
$(call objects,conformance/reproduce/signature.c): api/abi/functions.tsv

# The JSON Schema of scenarios, for editors.
SCHEMA := $(BUILD)/share/pmixsim/scenario.schema.json

all: $(SCHEMA)

$(SCHEMA): $(PMIXSIM)
	@mkdir -p $(@D)
	@$(PMIXSIM) list schema --output $@

include $(addprefix conformance/,targets/rules.mk reproduce/source/rules.mk peers/rules.mk package/rules.mk tests/rules.mk)
