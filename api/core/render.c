/* The functions that render a structure as text, which the caller frees. */
#include "api/core/port.h"
#include "api/data/support/released_text.h"

static bool as_released(void)
{
    return profile_has(port_profile(), SWITCH_RELEASED_TEXT_FORMS);
}

char *PMIx_Info_directives_string(pmix_info_directives_t directives)
{
    bytes_t text = {0};
    if (as_released()) {
        released_text_directives(directives, &text);
        return bytes_take(&text);
    }
    if (!(directives & (PMIX_INFO_QUALIFIER | PMIX_INFO_REQD | PMIX_INFO_REQD_PROCESSED |
                        PMIX_INFO_ARRAY_END | PMIX_INFO_PERSISTENT)))
        return mem_strdup("UNSPECIFIED");
    if (directives & PMIX_INFO_QUALIFIER)
        bytes_join(&text, ":", "QUALIFIER");
    bytes_join(&text, ":", directives & PMIX_INFO_REQD ? "REQUIRED" : "OPTIONAL");
    if (directives & PMIX_INFO_REQD_PROCESSED)
        bytes_join(&text, ":", "PROCESSED");
    if (directives & PMIX_INFO_PERSISTENT)
        bytes_join(&text, ":", "PERSISTENT");
    if (directives & PMIX_INFO_ARRAY_END)
        bytes_join(&text, ":", "END");
    return bytes_take(&text);
}

static bool is_printable(const pmix_value_t *value)
{
    return value->type == PMIX_UNDEF || public_type(value->type);
}

static char *released_string(pmix_data_type_t id, const void *item)
{
    bytes_t text = {0};
    released_text_item(id, item, NULL, &text);
    return bytes_take(&text);
}

char *PMIx_Value_string(const pmix_value_t *value)
{
    bytes_t text = {0};
    if (!value || !is_printable(value))
        return NULL;
    if (as_released())
        return released_string(PMIX_VALUE, value);
    bytes_print(&text, "%s ", PMIx_Data_type_string(value->type));
    item_print(value->type, value_item(value), &text);
    return bytes_take(&text);
}

char *PMIx_Info_string(const pmix_info_t *info)
{
    if (!info || !is_printable(&info->value))
        return NULL;
    if (as_released())
        return released_string(PMIX_INFO, info);
    char *value = PMIx_Value_string(&info->value),
         *flags = PMIx_Info_directives_string(info->flags);
    char *text = mem_format("%.*s: %s (%s)\n", PMIX_MAX_KEYLEN, info->key, value, flags);
    free(value);
    free(flags);
    return text;
}

char *PMIx_Proc_string(const pmix_proc_t *proc)
{
    bytes_t text = {0};
    if (as_released())
        released_text_proc(proc, &text);
    else if (proc)
        item_print(PMIX_PROC, proc, &text);
    return text.data;
}

char *PMIx_Resource_unit_string(const pmix_resource_unit_t *unit)
{
    return unit
               ? mem_format("TYPE: %s COUNT: %zu", PMIx_Device_type_string(unit->type), unit->count)
               : NULL;
}

static void add_line(bytes_t *text, const char *label, pmix_data_type_t id, const void *item)
{
    bytes_print(text, "%s: ", label);
    item_print(id, item, text);
    bytes_print(text, "\n");
}

char *PMIx_App_string(const pmix_app_t *app)
{
    bytes_t text = {0};
    if (!app)
        return NULL;
    for (size_t i = 0; app->info && i < app->ninfo; i++)
        if (!is_printable(&app->info[i].value))
            return NULL;
    if (as_released()) {
        released_text_app(app, &text);
        return bytes_take(&text);
    }
    add_line(&text, "CMD", PMIX_STRING, &app->cmd);
    add_line(&text, "ARGV", TYPE_ARGV, &app->argv);
    add_line(&text, "ENV", TYPE_ARGV, &app->env);
    add_line(&text, "CWD", PMIX_STRING, &app->cwd);
    add_line(&text, "MAXPROCS", PMIX_INT, &app->maxprocs);
    for (size_t i = 0; app->info && i < app->ninfo; i++) {
        char *info = PMIx_Info_string(&app->info[i]);
        bytes_print(&text, "INFO: %s", info);
        free(info);
    }
    return bytes_take(&text);
}
