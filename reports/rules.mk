# Files that reports/embed.h puts into the program.
$(call objects,reports/html.c): reports/page.css reports/page.js
$(call objects,reports/sheet.c): reports/sheet.css
$(call objects,reports/story_html.c): $(wildcard reports/story/*)

# The story's page, in Chromium.
.PHONY: test-browser

test-browser: all
	@command -v "$${CHROMIUM:-chromium}" > /dev/null || $(DEPS) browser
	@PMIXSIM=$(PMIXSIM) timeout 300 python3 -B reports/tests/test_story_page.py
