# The C files that `pmixsim reproduce` copies definitions from, and that the command carries.
PIECES := $(sort $(shell find conformance/reproduce -path '*/pieces/*.[ch]'))
# The C cases and the verbs, and what they use of the rest.
ADAPTED := $(sort $(shell find conformance/cases conformance/script/verbs -name '*.[ch]')) \
	$(addprefix conformance/,script/probe.h script/probe.c script/pending.c script/verb.h script/console.h \
		script/step_executor.c system/paths.c targets/helper/console.c targets/helper/executor.c) \
	$(addprefix api/include/pmixsim/,events.h hardware.h infos.h mem.h names.h profile.h second.h types.h) \
	$(addprefix api/,base/mem.c base/profile.c data/infos.c data/value.c data/locality.c data/host/events.c) \
	$(BUILD)/name_tables.c
CARRYING := $(BUILD)/obj/conformance/reproduce/source/carried.o $(BUILD)/lint/conformance/reproduce/source/carried.ok

$(CARRYING): $(BUILD)/carried_files
$(CARRYING): private SOURCE_FLAGS += -DCARRIED_FILES='"$(BUILD)/carried_files"'

# The folders are there for the sake of a file that is removed.
$(BUILD)/carried_files: $(PIECES) $(ADAPTED) $(sort $(dir $(PIECES))) api/abi/constants.tsv \
		$(addprefix conformance/reproduce/source/,rules.mk adapt.awk unreleased.awk)
	@mkdir -p $(@D)
	@{ for file in $(PIECES); do printf '%s\0' $$file; cat $$file; printf '\0'; done; \
	   for file in $(ADAPTED); do \
	       printf '%s\0' $${file#$(BUILD)/}; awk -f conformance/reproduce/source/adapt.awk $$file || exit; printf '\0'; \
	   done; \
	   printf 'constants.h\0'; awk -f conformance/reproduce/source/unreleased.awk api/abi/constants.tsv; printf '\0'; } > $@
