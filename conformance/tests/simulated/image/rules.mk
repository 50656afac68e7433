IMAGE_TESTS := $(BUILD)/tests/simulated/image
IMAGE_SOURCES := $(SIMULATED)/image
IMAGE_CC = mkdir -p $(@D) && $(CC) -O0 -D_GNU_SOURCE -I. -L$(IMAGE_TESTS) -Wl,--no-as-needed,-rpath,'$$ORIGIN'
IMAGE_LIBRARY = $(IMAGE_CC) -shared -fPIC -Wl,-soname,$(@F)
IMAGE_COPIES := $(addprefix $(IMAGE_TESTS)/,liblinked.so libfirst.so libsecond.so libneeder.so libopener.so \
	libstatic.so libstripped.so plugins/libhidden.so other/liblinked.so)
IMAGE_LINKS := $(addprefix $(IMAGE_TESTS)/,links-stripped links-fixed other/links)
IMAGE_INTERNALS := $(addprefix $(IMAGE_TESTS)/,libinternals.so libinternals-now.so libinternals-old.so \
	internals internals-now internals-linked)

$(IMAGE_COPIES): $(IMAGE_SOURCES)/libraries/library.c $(IMAGE_SOURCES)/libraries/library.h $(BUILD)/lib/libpmix.so
	@$(IMAGE_LIBRARY) -g -DNAME='"$(subst lib,,$(basename $(@:$(IMAGE_TESTS)/%=%)))"' $< $(AS_A_USER) $(IMAGE_FLAGS) -o $@
$(IMAGE_TESTS)/libfirst.so: private IMAGE_FLAGS := -Wl,-rpath,'$$ORIGIN/plugins'
$(IMAGE_TESTS)/libneeder.so: private IMAGE_FLAGS := -lsecond
$(IMAGE_TESTS)/libneeder.so: $(IMAGE_TESTS)/libsecond.so
$(IMAGE_TESTS)/libstatic.so: private IMAGE_FLAGS := -ftls-model=initial-exec -Wl,-z,now,--hash-style=sysv
$(IMAGE_TESTS)/libstripped.so: private IMAGE_FLAGS := -s

$(IMAGE_TESTS)/liblate.so: $(IMAGE_SOURCES)/libraries/late.c
	@$(IMAGE_LIBRARY) -g $< -Wl,-z,lazy -o $@

$(IMAGE_TESTS)/pmix/libpmix.so.2 $(IMAGE_TESTS)/libpmix.so.0: $(IMAGE_SOURCES)/libraries/other_pmix.c
	@$(IMAGE_LIBRARY) $< -o $@

$(IMAGE_INTERNALS): $(IMAGE_SOURCES)/libraries/internals.c $(IMAGE_TESTS)/pmix/libpmix.so.2 $(IMAGE_TESTS)/libpmix.so.0
	@$(if $(filter %.so,$@),$(IMAGE_LIBRARY),$(IMAGE_CC)) -g $(filter-out $(IMAGE_WITHOUT),$<) $(IMAGE_FLAGS) \
		$(IMAGE_TESTS)/$(if $(filter %-old.so,$@),libpmix.so.0,pmix/libpmix.so.2) -o $@
$(IMAGE_TESTS)/libinternals-now.so $(IMAGE_TESTS)/internals-now: private IMAGE_FLAGS := -Wl,-z,now -DWITHOUT_VARIABLE
$(IMAGE_TESTS)/internals-linked: private IMAGE_FLAGS := -linternals
$(IMAGE_TESTS)/internals-linked: private IMAGE_WITHOUT := %.c
$(IMAGE_TESTS)/internals-linked: $(IMAGE_TESTS)/libinternals.so

$(IMAGE_TESTS)/opens: private USER_FLAGS += -Wl,-rpath,'$$ORIGIN'
$(IMAGE_TESTS)/links: private USER_FLAGS += -L$(IMAGE_TESTS) -llinked -lm -Wl,-rpath,'$$ORIGIN'
$(IMAGE_TESTS)/links: $(IMAGE_TESTS)/liblinked.so

$(IMAGE_LINKS): $(IMAGE_SOURCES)/programs/links.c $(IMAGE_TESTS)/links
	@$(IMAGE_CC) $< $(AS_A_USER) -llinked -lm $(IMAGE_FLAGS) -o $@
$(IMAGE_TESTS)/links-stripped: private IMAGE_FLAGS := -s -fPIE -pie -Wl,-z,now -DTHREAD_VALUES=5000
$(IMAGE_TESTS)/links-fixed: private IMAGE_FLAGS := -fno-pie -no-pie

$(IMAGE_TESTS)/streams: $(IMAGE_SOURCES)/programs/streams.cpp $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CXX) -O0 $< $(AS_A_USER) -o $@

test-simulated: $(IMAGE_COPIES) $(IMAGE_LINKS) $(IMAGE_INTERNALS) $(IMAGE_TESTS)/liblate.so $(IMAGE_TESTS)/streams
