# The one program, built with each of gcc's sanitizers.
SANITIZED := $(BUILD)/tests/simulated/sanitizers/errors

$(SANITIZED)-static: private USER_FLAGS += -fsanitize=address -static-libasan
$(SANITIZED)-address: private USER_FLAGS += -fsanitize=address
$(SANITIZED)-leak: private USER_FLAGS += -fsanitize=leak
$(SANITIZED)-undefined: private USER_FLAGS += -fsanitize=undefined

$(addprefix $(SANITIZED)-,static address leak undefined): $(SIMULATED)/sanitizers/programs/errors.c $(SANITIZED)
	@gcc -O0 -g -D_GNU_SOURCE -I. $< $(AS_A_USER) $(USER_FLAGS) -o $@

test-simulated: $(addprefix $(SANITIZED)-,static address leak undefined)
