/* The short form of a list of values, such as a node map or a process map.
 *
 * Values end at a comma or a semicolon. The method "raw" is the list itself. In the method "range",
 * values that follow one another with commas, and differ only in that their last number counts up,
 * are written once: "n[008-011].x,login". A number has at least the digits of the first. */
#ifndef API_JOBINFO_REGEX_H
#define API_JOBINFO_REGEX_H

#include <pmixsim/types.h>

/* The longest list that a short form may stand for. */
enum { REGEX_MAX_BYTES = 64 << 20 };

/* The shorter of the two forms, which the caller frees. */
char *regex_shorten(const char *list, const char **method);
/* `method` may end in a colon. The caller frees the list. PMIX_ERR_NOT_SUPPORTED for an unknown
 * method, and PMIX_ERR_BAD_PARAM for a malformed or over-long list. */
pmix_status_t regex_expand(const char *method, const char *bytes, size_t size, char **list);
/* The list in a pmix_regex2_t; or in a string or bytes that are "METHOD:" and the form, with or
 * without a NUL between, or just the list. NULL if there is none. The caller frees it. */
char *regex_expand_value(const pmix_value_t *value);

#endif
