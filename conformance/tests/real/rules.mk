# Tests of --library and --launcher, on Debian's OpenPMIx and Open MPI. Only that of mpirun's nodes
# needs namespaces.
REAL := conformance/tests/real
REAL_TESTS := $(BUILD)/tests/unit-real
REAL_PROGRAMS := $(addprefix $(BUILD)/tests/real/,allreduce libfaulty.so)
DEBIAN_PMIX = $$(pkg-config --variable=libdir pmix)/libpmix.so.2
MPI_CFLAGS = $$(pkg-config --cflags-only-I ompi-c | sed 's/\(^\| \)-I/ -isystem /g')

.PHONY: test-real deps-real

deps-real: | $(AFTER_DEPS)
	@$(DEPS) real

$(REAL_TESTS): $(call objects,$(wildcard $(REAL)/*.c) $(COMMAND_TEST_SUPPORT)) $(EVERYTHING)
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) $^ $(LIBRARIES) $$(pkg-config --libs cmocka) -o $@

$(BUILD)/tests/real/allreduce: $(REAL)/programs/allreduce.c | deps-real
	@mkdir -p $(@D)
	@$(LINK) $(MPI_CFLAGS) $< $$(pkg-config --libs ompi-c) -o $@

$(BUILD)/tests/real/libfaulty.so: $(REAL)/programs/faulty_library.c | deps-real $(GENERATED)
	@mkdir -p $(@D)
	@$(LINK) $(SOURCE_FLAGS) -g -shared -fPIC $< -Wl,--no-as-needed $(DEBIAN_PMIX) -o $@

$(BUILD)/lint/$(REAL)/programs/allreduce.ok: SOURCE_FLAGS += $(MPI_CFLAGS)
$(BUILD)/lint/$(REAL)/programs/allreduce.ok: | deps-real

test-real: all $(REAL_TESTS) $(REAL_PROGRAMS)
	@LIBRARY=$(DEBIAN_PMIX) $(REAL_TESTS) $(ONLY)

# One client, linked with Debian's library and with ours.
test-real: $(addprefix $(BUILD)/tests/real/,client client-of-ours)

$(BUILD)/tests/real/client: $(REAL)/programs/client.c | deps-real
	@mkdir -p $(@D)
	@$(LINK) -Iapi/include -I$(BUILD)/include $< $(DEBIAN_PMIX) -o $@

$(BUILD)/tests/real/client-of-ours: $(REAL)/programs/client.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) $< $(AS_A_USER) -o $@

test-real: $(BUILD)/tests/real/launched

$(BUILD)/tests/real/launched: conformance/tests/simulated/mpiexec/programs/launched.c | deps-real $(GENERATED)
	@mkdir -p $(@D)
	@$(LINK) -D_GNU_SOURCE -I. -Iapi/include -I$(BUILD)/include $< $(DEBIAN_PMIX) -o $@
