# The lessons as a folder of pages, and the README's picture of one.
LESSONS ?= $(BUILD)/lessons
CHROMIUM ?= chromium

.PHONY: lessons picture

lessons: all
	@$(PMIXSIM) lesson all '$(LESSONS)' --format html

$(call objects,conformance/cli/lesson_pages.c): conformance/cli/lesson_index.html
