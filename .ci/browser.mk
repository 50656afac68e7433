# The story's page, in Chromium.
.PHONY: test-browser

test-browser: all
	@command -v "$${CHROMIUM:-chromium}" > /dev/null || .ci/deps browser
	@PMIXSIM=$(PMIXSIM) timeout 300 python3 -B reports/tests/test_story_page.py
