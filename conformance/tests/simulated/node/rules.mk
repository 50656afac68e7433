$(BUILD)/tests/simulated/node/machine: USER_FLAGS += $$(pkg-config --cflags --libs hwloc)
$(BUILD)/tests/simulated/node/containment: $(BUILD)/tests/simulated/node/libinline.so
$(BUILD)/tests/simulated/node/containment: USER_FLAGS += -L$(@D) -Wl,-rpath,$(abspath $(@D)) -linline

$(BUILD)/tests/simulated/node/libinline.so: $(SIMULATED)/node/programs/library/inline.c $(SIMULATED)/node/programs/inline.h
	@mkdir -p $(@D)
	@$(CC) -O0 -I. -shared -fPIC $< -o $@
