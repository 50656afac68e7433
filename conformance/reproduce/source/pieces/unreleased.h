/* What OpenPMIx's manual has, and no release up to 6.1.0. A program that names one of these still
 * builds with a release's headers. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_PIECES_UNRELEASED_H
#define CONFORMANCE_REPRODUCE_SOURCE_PIECES_UNRELEASED_H

#include <pmix.h>

/* No release up to 6.1.0 has these. */
#ifndef PMIX_REGEX2
#define PMIX_REGEX2 74

typedef struct {
    char *type;
    uint8_t *bytes;
    size_t len;
} pmix_regex2_t;

typedef uint8_t pmix_alloc_inheritance_t;

__attribute__((weak)) void PMIx_Regex2_construct(pmix_regex2_t *);
__attribute__((weak)) void PMIx_Regex2_destruct(pmix_regex2_t *);
__attribute__((weak)) pmix_regex2_t *PMIx_Regex2_create(size_t);
__attribute__((weak)) void PMIx_Regex2_free(pmix_regex2_t *, size_t);
__attribute__((weak)) pmix_status_t PMIx_generate_regex2(const char *, pmix_info_t *, size_t,
                                                         pmix_regex2_t *);
__attribute__((weak)) pmix_status_t PMIx_parse_regex2(const pmix_regex2_t *, pmix_info_t *, size_t,
                                                      char **);
__attribute__((weak)) const char *PMIx_Alloc_inheritance_string(uint8_t);
__attribute__((weak)) pmix_status_t PMIx_server_IOF_flow_control(const pmix_proc_t *,
                                                                 pmix_iof_channel_t, bool,
                                                                 const pmix_info_t *, size_t,
                                                                 pmix_op_cbfunc_t, void *);
#endif

#endif
