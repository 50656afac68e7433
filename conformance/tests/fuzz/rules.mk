# libFuzzer on our parsers. See README.md in this folder.
FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(patsubst $(FUZZ)/target_%.c,%,$(sort $(wildcard $(FUZZ)/target_*.c)))
FUZZ_CC ?= clang
# clang's pointer-overflow also reports NULL + 0, which both compilers define, and loops over empty arrays do.
FUZZ_CFLAGS = -O1 -g $(SANITIZERS) -fno-sanitize=pointer-overflow -fsanitize=fuzzer-no-link
FUZZ := conformance/tests/fuzz
FUZZ_HARNESSES := $(call objects,$(filter-out $(FUZZ)/driver.c $(FUZZ)/test_fuzz.c,$(wildcard $(FUZZ)/*.c)))

.PHONY: fuzz fuzzer

# conformance/tests/fuzz/test_fuzz.c feeds them their seeds, and what they have found.
$(BUILD)/tests/unit: $(call objects,$(FUZZ)/test_fuzz.c) $(FUZZ_HARNESSES)

# For scratch.c and link_seeds.c.
$(BUILD)/tests/unit $(BUILD)/fuzzer: private LINK += -Wl,--wrap=fopen,--wrap=stat,--wrap=controller_receive

$(BUILD)/fuzzer: $(call objects,$(FUZZ)/driver.c api/tests/generate.c) $(FUZZ_HARNESSES) $(EVERYTHING)
	@echo "  LINK $@"
	@$(LINK) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

fuzzer: | $(AFTER_DEPS)
	@$(DEPS) fuzz
	@$(MAKE) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)' $(BUILD)/fuzz/fuzzer

fuzz: fuzzer
	@$(FUZZ)/run $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)
