# The JSON Schema of scenarios, for editors.
SCHEMA := $(BUILD)/share/pmixsim/scenario.schema.json

.PHONY: test-schema

all: $(SCHEMA)

$(SCHEMA): $(PMIXSIM)
	@mkdir -p $(@D)
	@$(PMIXSIM) list schema --output $@

# Debian's own Python, which has its python3-jsonschema and python3-yaml.
test-schema: all
	@/usr/bin/python3 -B conformance/tests/test_schema.py $(SCHEMA) $(PMIXSIM)

test: test-schema
