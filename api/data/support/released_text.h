/* Items as OpenPMIx 5.0.8 prints them. No document gives these forms, but tests compare them. */
#ifndef API_DATA_SUPPORT_RELEASED_TEXT_H
#define API_DATA_SUPPORT_RELEASED_TEXT_H

#include <pmixsim/types.h>

/* As PMIx_Data_print. A NULL prefix is one space. An item is as in <pmixsim/types.h>. */
void released_text_item(pmix_data_type_t id, const void *item, const char *prefix, bytes_t *out);
/* As PMIx_Proc_string and PMIx_App_string. The first accepts NULL. */
void released_text_proc(const pmix_proc_t *proc, bytes_t *out);
void released_text_app(const pmix_app_t *app, bytes_t *out);
/* As PMIx_Info_directives_string. */
void released_text_directives(pmix_info_directives_t directives, bytes_t *out);

#endif
