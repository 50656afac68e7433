/* Users' text, kept as text. Input is UTF-8. Control characters, U+FFFE and U+FFFF are spelled out,
 * as \x1b or \uffff, unless the syntax has its own way to write them. */
#ifndef REPORTS_FORMAT_ESCAPE_H
#define REPORTS_FORMAT_ESCAPE_H

#include <stdio.h>

/* What to write in place of an ASCII character, or NULL. */
typedef const char *const escapes_t[128];

void escape_with(const char *text, escapes_t escapes, FILE *out);

/* One line for a terminal. */
void escape_line(const char *text, FILE *out);

/* The same, broken at spaces into lines of about 100 columns, which begin with `first` and then
 * with `rest`. It ends with a new line. */
void escape_wrapped(const char *first, const char *rest, const char *text, FILE *out);

/* A copy in which each long run of letters and digits, such as a case's bulk data, is cut short.
 * The caller frees it. */
char *abridged(const char *text);

/* XML or HTML: content, or an attribute in double quotes. */
void escape_markup(const char *text, FILE *out);

/* Writes `before` and `after` as they are, around the escaped text; nothing if `text` is empty. */
void markup_between(const char *before, const char *text, const char *after, FILE *out);

#endif
