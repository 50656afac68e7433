# The object that is preloaded into real programs. It exports only its stand-in for connect.
WITNESS := $(BUILD)/libexec/pmixsim/libpmixsim-witness.so
WITNESS_SOURCES := conformance/targets/preload/witness.c conformance/targets/real/address.c api/base/mem.c

all: $(WITNESS)
$(HELPER): $(call objects,conformance/targets/real/witness.c)

$(BUILD)/witness.map:
	@mkdir -p $(@D)
	@echo '{ global: connect; local: *; };' > $@

# A program that has no sanitizer could not load it with one.
$(WITNESS): $(WITNESS_SOURCES) $(wildcard conformance/targets/real/*.h) $(BUILD)/witness.map | $(GENERATED) $(AFTER_DEPS)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) -O2 -fPIC -shared -Wl,-z,defs,--version-script=$(BUILD)/witness.map \
		$(WITNESS_SOURCES) -o $@

# For the tests of real targets: one client, linked with Debian's library and with ours.
test-real: $(addprefix $(BUILD)/tests/real/,client client-of-ours)

$(BUILD)/tests/real/client: $(REAL)/programs/client.c | deps-real
	@mkdir -p $(@D)
	@$(LINK) -Iapi/include -I$(BUILD)/include $< $(DEBIAN_PMIX) -o $@

$(BUILD)/tests/real/client-of-ours: $(REAL)/programs/client.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) $< $(AS_A_USER) -o $@
