#include "conformance/reproduce/signature.h"

#include "reports/format/embed.h"

#include <assert.h>

EMBED(abi_functions, "api/abi/functions.tsv");

enum { RESULT_COLUMN = 7 };

c_signature_t signature_of_function(reproducer_t *reproducer, const char *function)
{
    static const char qualifier[] = "const ";
    c_signature_t signature = {0};
    const char *row = strstr(abi_functions, reproducer_format(reproducer, "\n%s\t", function));
    assert(row);
    char *rest = loader_format(&reproducer->memory, "%.*s", (int)strcspn(row + 1, "\n"), row + 1);
    for (int column = 0; column <= RESULT_COLUMN; column++)
        signature.result = strsep(&rest, "\t");
    char *types = strsep(&rest, "\t");
    for (size_t i = 0; types && strcmp(types, "void") != 0; i++) {
        assert(i < MAX_C_PARAMETERS);
        signature.is_const[i] = strncmp(types, qualifier, strlen(qualifier)) == 0;
        signature.types[i] = strsep(&types, ";") + (signature.is_const[i] ? strlen(qualifier) : 0);
    }
    return signature;
}
