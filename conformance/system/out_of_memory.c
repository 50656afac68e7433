/* Makes the code that does not know our allocator end as the rest does when memory runs out. */
#include "reports/format/memory.h"

#include <jansson.h>
#include <pmixsim/mem.h>

/* Left to itself, jansson drops what it has no memory for, which could be a failed case. */
__attribute__((constructor)) static void share_our_exit(void)
{
    json_set_alloc_funcs(mem_block, free);
    reports_set_out_of_memory(mem_exhausted);
}
