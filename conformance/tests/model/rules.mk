# Random scenarios, with the expectations of naive models of the documents.
MODEL_SEEDS ?= 500
MODEL_FIRST ?= 0

.PHONY: test-model

test-model: all
	@python3 -B conformance/tests/model/compare.py $(PMIXSIM) --first $(MODEL_FIRST) --seeds $(MODEL_SEEDS) \
		$(if $(MODEL_COUNTS),--counts)

test: test-model
