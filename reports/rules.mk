# Files that reports/format/embed.h puts into the program.
$(call objects,reports/format/html.c): reports/format/page.css reports/format/page.js
$(call objects,reports/format/sheet.c): reports/format/sheet.css
$(call objects,reports/story/html.c): $(wildcard $(addprefix reports/story/*.,html css js))

# The story's page, in Chromium.
.PHONY: test-browser

test-browser: all
	@command -v "$${CHROMIUM:-chromium}" > /dev/null || $(DEPS) browser
	@PMIXSIM=$(PMIXSIM) timeout 300 python3 -B reports/tests/test_story_page.py
