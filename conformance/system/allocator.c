#include "conformance/system/allocator.h"

#if __has_include(<mimalloc.h>)
#include <mimalloc.h>
#pragma weak mi_option_enable
#endif

void allocator_take_huge_pages(void)
{
#if __has_include(<mimalloc.h>)
    if (mi_option_enable)
        mi_option_enable(mi_option_large_os_pages);
#endif
}
