/* What the command tells mimalloc, if it has been linked with that. */
#ifndef CONFORMANCE_SYSTEM_ALLOCATOR_H
#define CONFORMANCE_SYSTEM_ALLOCATOR_H

/* Further memory comes in huge pages. A small run would take longer to clear one than to fault in
 * what it needs. */
void allocator_take_huge_pages(void);

#endif
