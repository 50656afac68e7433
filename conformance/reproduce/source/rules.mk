# The C files that `pmixsim reproduce` copies definitions from, and that the command carries.
CARRIED := $(sort $(shell find conformance/reproduce -path '*/pieces/*.[ch]'))
CARRYING := $(BUILD)/obj/conformance/reproduce/source/carried.o $(BUILD)/lint/conformance/reproduce/source/carried.ok

$(CARRYING): $(BUILD)/carried_files
$(CARRYING): private SOURCE_FLAGS += -DCARRIED_FILES='"$(BUILD)/carried_files"'

# The folders are there for the sake of a file that is removed.
$(BUILD)/carried_files: $(CARRIED) $(sort $(dir $(CARRIED))) conformance/reproduce/source/rules.mk
	@mkdir -p $(@D)
	@for file in $(CARRIED); do printf '%s\0' $$file; cat $$file; printf '\0'; done > $@
