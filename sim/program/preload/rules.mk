# The object that is preloaded into a program: the whole command, and what stands in for the C
# library and for libpmix. With libpmix's soname, it keeps the loader from looking for another.
# In lib/, ldconfig would take it for libpmix.
PRELOAD := $(BUILD)/libexec/libpmixsim-preload.so
STAND_INS := $(call objects,$(sort $(wildcard sim/program/preload/*.c sim/program/preload/*/*.c conformance/cli/preload/*.c)))
WRAPPERS := $(call objects,$(BUILD)/call_wrappers.c)
SYSTEM_CALL_NAMES := $(call objects,$(BUILD)/system_call_names.c)

# It is written for x86-64. A sanitizer has to come first in its process, so such a build runs no
# programs either.
ON_X86_64 := $(filter x86_64,$(shell uname -m))
RUNS_PROGRAMS := $(if $(findstring -fsanitize,$(CFLAGS)),,$(ON_X86_64))
all: $(if $(RUNS_PROGRAMS),$(PRELOAD))

# C++ exceptions pass through some of them. Without `private`, the library's objects would be hidden
# too when they are first made for late_libraries.o.
$(STAND_INS) $(WRAPPERS): private COMPILE += -fvisibility=hidden -fexceptions -U_FORTIFY_SOURCE
$(STAND_INS) $(WRAPPERS): sim/program/preload/rules.mk

# Its loops are run at each switch between ranks, and are many times slower if not optimised.
$(BUILD)/obj/sim/program/preload/image/changes.o: COMPILE += -O2

$(BUILD)/obj/sim/program/preload/python/start.o: sim/program/preload/python/start.py

LATE_LIBRARIES := sim/program/preload/image/late_libraries
$(BUILD)/obj/$(LATE_LIBRARIES).o $(BUILD)/lint/$(LATE_LIBRARIES).ok: $(BUILD)/include/late_functions.h

$(BUILD)/include/late_functions.h: conformance/cli/lazy_libraries.awk $(EVERYTHING) $(filter-out %/late_libraries.o,$(STAND_INS))
	@{ nm -g $(filter %.o,$^); objdump -pT "$$(pkg-config --variable=libdir hwloc)/libhwloc.so" \
		"$$(pkg-config --variable=libdir zlib)/libz.so"; } | awk -f $< > $@

$(BUILD)/call_wrappers.c: sim/program/preload/calls.awk api/abi/functions.tsv
	@mkdir -p $(@D)
	@awk -f $^ > $@

$(BUILD)/system_call_names.c: sim/program/preload/libc/system_call_names.awk
	@mkdir -p $(@D)
	@$(CC) -E -dM -include sys/syscall.h -xc /dev/null | awk -f $< > $@

$(BUILD)/preload.names: sim/program/preload/calls.awk api/abi/functions.tsv
	@mkdir -p $(@D)
	@awk -v part=names -f $^ > $@

$(BUILD)/preload.map: $(STAND_INS)
	@{ echo '{ global: PMIx_*; pmixsim_*; pmix_framework_names;'; \
	   nm -g --defined-only $^ | awk '$$2 == "T" { print $$3 ";" }'; echo 'local: *; };'; } > $@

$(BUILD)/obj/preload.o: $(EVERYTHING) $(STAND_INS) $(SYSTEM_CALL_NAMES) $(BUILD)/preload.names
	@$(LINK_ACROSS_FILES) $(if $(ACROSS_FILES),-fPIC -fno-semantic-interposition -flinker-output=nolto-rel) \
		-r -nostdlib $(filter %.o,$^) -o $@
	@objcopy --redefine-syms=$(BUILD)/preload.names $@

$(PRELOAD): $(BUILD)/obj/preload.o $(WRAPPERS) $(BUILD)/preload.map
	@mkdir -p $(@D)
	@echo "  LINK $@"
	@$(LINK) -shared -static-libgcc -Wl,-soname,libpmix.so.2,-z,initfirst,-Bsymbolic,--version-script=$(BUILD)/preload.map \
		$(filter %.o,$^) -Wl,--as-needed $(LIBRARIES) -o $@
