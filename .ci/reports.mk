# Files that reports/embed.h puts into the program.
$(call objects,reports/html.c): reports/page.css reports/page.js
$(call objects,reports/sheet.c): reports/sheet.css
$(call objects,reports/story_html.c): $(wildcard reports/story/*)
