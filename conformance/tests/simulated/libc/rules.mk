LIBC_TESTS := $(BUILD)/tests/simulated/libc

$(LIBC_TESTS)/process_state: USER_FLAGS += -lm
$(LIBC_TESTS)/process_state $(LIBC_TESTS)/threads: $(SIMULATED)/libc/programs/require.h

$(LIBC_TESTS)/threads-hardened: $(SIMULATED)/libc/programs/threads.c $(LIBC_TESTS)/threads
	@$(CC) -O2 -g -D_GNU_SOURCE -D_FORTIFY_SOURCE=2 -fexceptions -I. $< $(AS_A_USER) -o $@

test-simulated: $(LIBC_TESTS)/threads-hardened
