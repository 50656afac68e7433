# Files that reports/format/embed.h puts into the program.
$(call objects,reports/format/html/page.c): $(wildcard $(addprefix reports/format/html/*.,html css js))
$(call objects,reports/format/matrix/html.c): $(wildcard $(addprefix reports/format/matrix/*.,html css js))
$(call objects,reports/format/sheet.c): reports/format/sheet.css
$(call objects,reports/story/html.c): $(wildcard $(addprefix reports/story/*.,html css js))

# The published matrix, from the results that are kept.
.PHONY: matrix

matrix: all
	@PMIXSIM=$(PMIXSIM) reports/published/render html $(BUILD)/matrix.html
	@PMIXSIM=$(PMIXSIM) reports/published/render markdown reports/published/matrix.md
	@echo "matrix: wrote $(BUILD)/matrix.html and reports/published/matrix.md"

# The story's page and the matrix page, in Chromium.
.PHONY: test-browser

test-browser: all
	@command -v "$${CHROMIUM:-chromium}" > /dev/null || $(DEPS) browser
	@PMIXSIM=$(PMIXSIM) timeout 300 python3 -B -m unittest discover -s reports/tests
