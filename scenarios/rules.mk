# The example programs, built as users would build them: against our headers, and against Debian's.
EXAMPLE_SOURCES := $(wildcard scenarios/programs/*.c scenarios/programs/*.cpp)
EXAMPLE_NAMES := $(basename $(notdir $(EXAMPLE_SOURCES)))
EXAMPLE_BUGS := $(patsubst scenarios/%.c,$(BUILD)/tests/%,$(wildcard scenarios/bugs/*.c))
EXAMPLE_CXX := $(filter %.cpp,$(EXAMPLE_SOURCES))
EXAMPLE_WARNINGS := -Wall -Wextra -Wno-unused-parameter -Wshadow
EXAMPLE_FLAGS = $(CFLAGS) $(LDFLAGS) $(EXAMPLE_WARNINGS) -pthread
EXAMPLE_HEADERS := $(wildcard api/include/*.h api/include/pmix/*.h)
ON_OUR_PMIX = -Iapi/include -L$(BUILD)/lib -Wl,-rpath,$(abspath $(BUILD)/lib) -lpmix
ON_DEBIAN_PMIX = $$(pkg-config --cflags --libs pmix | sed 's/\(^\| \)-I/ -isystem /g')

.PHONY: example-programs

example-programs: $(addprefix $(BUILD)/tests/programs/,$(EXAMPLE_NAMES)) $(EXAMPLE_BUGS)

test-real: $(addprefix $(BUILD)/tests/real/programs/,$(EXAMPLE_NAMES))

$(BUILD)/tests/programs/%: scenarios/programs/%.c $(EXAMPLE_HEADERS) | $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CC) $(EXAMPLE_FLAGS) $< $(ON_OUR_PMIX) -o $@

$(BUILD)/tests/programs/%: scenarios/programs/%.cpp $(EXAMPLE_HEADERS) | $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CXX) $(EXAMPLE_FLAGS) $< $(ON_OUR_PMIX) -o $@

$(BUILD)/tests/bugs/%: scenarios/bugs/%.c $(EXAMPLE_HEADERS) | $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(CC) $(EXAMPLE_FLAGS) $< $(ON_OUR_PMIX) -o $@

$(BUILD)/tests/real/programs/%: scenarios/programs/%.c | deps-real
	@mkdir -p $(@D)
	@$(CC) $(EXAMPLE_FLAGS) $< $(ON_DEBIAN_PMIX) -o $@

$(BUILD)/tests/real/programs/%: scenarios/programs/%.cpp | deps-real
	@mkdir -p $(@D)
	@$(CXX) $(EXAMPLE_FLAGS) $< $(ON_DEBIAN_PMIX) -o $@

$(BUILD)/tests/host_test: scenarios/examples/host_test.c $(BUILD)/lib/libpmix.so
	@mkdir -p $(@D)
	@$(LINK) $< $(AS_A_USER) $$(pkg-config --libs cmocka) -o $@

$(BUILD)/lint/scenarios/examples/host_test.ok: SOURCE_FLAGS += -Isim/include

# The lessons as a folder of pages, and the guide's picture of one.
LESSONS ?= $(BUILD)/lessons

.PHONY: lessons picture

lessons: all
	@$(PMIXSIM) lesson all '$(LESSONS)' --format html

picture: all
	@$(DEPS) browser
	@$(PMIXSIM) explain lesson:ranges --format html --output $(BUILD)/picture.html
	@PYTHONPATH=reports/tests python3 conformance/tests/teach/picture.py $(BUILD)/picture.html scenarios/lessons/page.png
