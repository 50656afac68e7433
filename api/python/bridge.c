/* What the `pmix` module needs of the library beside the PMIx API: the table of types, by which it
 * converts any value. pmix/_library.py declares the same. */
#include <pmixsim/types.h>

const type_t *pmixsim_python_type(pmix_data_type_t id)
{
    return type_of(id);
}

void pmixsim_python_release(pmix_data_type_t id, void *item)
{
    item_release(id, item);
}
