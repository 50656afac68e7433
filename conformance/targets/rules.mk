# The helper program. It has neither our client nor our server, so it cannot judge them by mistake.
HELPER := $(BUILD)/libexec/pmixsim/pmixsim-helper
HELPER_PARTS := $(HELPER_MAIN) $(call objects,$(BUILD)/name_tables.c conformance/system/paths.c \
	$(call sources,api/base api/data sim/cluster sim/scenario sim/host conformance/script conformance/cases) \
	$(call sources,conformance/targets/link))

all: $(HELPER)

$(HELPER): $(HELPER_PARTS)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) -static-libgcc $^ $(LIBRARIES) -o $@

# The object that is preloaded into real programs. It exports only its stand-in for connect.
WITNESS := $(BUILD)/libexec/pmixsim/libpmixsim-witness.so
WITNESS_SOURCES := conformance/targets/preload/witness.c conformance/targets/link/address.c api/base/mem.c

all: $(WITNESS)

$(BUILD)/witness.map: conformance/targets/rules.mk
	@mkdir -p $(@D)
	@echo '{ global: connect; local: *; };' > $@

# A program that has no sanitizer could not load it with one.
# Its objects are not linked: they are here since they know which headers the sources include.
$(WITNESS): $(call objects,$(WITNESS_SOURCES)) $(BUILD)/witness.map
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) -O2 -fPIC -shared -Wl,-z,defs,--version-script=$(BUILD)/witness.map \
		$(WITNESS_SOURCES) -o $@
