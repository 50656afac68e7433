# The lessons as a folder of pages, and the README's picture of one.
LESSONS ?= $(BUILD)/lessons

.PHONY: lessons picture

lessons: all
	@$(PMIXSIM) lesson all '$(LESSONS)' --format html

$(call objects,conformance/cli/lesson_pages.c): conformance/cli/lesson_index.html

picture: all
	@.ci/deps browser
	@$(PMIXSIM) explain lesson:ranges --format html --output $(BUILD)/picture.html
	@PYTHONPATH=reports/tests python3 conformance/tests/picture.py $(BUILD)/picture.html scenarios/lessons/page.png
