/* Reads an ELF object that the loader has mapped. Nothing here allocates, so it works before the C
 * library is ready. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_ELF_H
#define SIM_PROGRAM_PRELOAD_IMAGE_ELF_H

#include "sim/program/preload/image/range.h"

#include <link.h>

enum { ELF_PAGE_SIZE = 4096 };

typedef struct {
    char *base;
    const Elf64_Phdr *segments;
    size_t segment_count, tls_module;
    Elf64_Dyn *dynamic;
    Elf64_Sym *symbols;
    const char *strings;
    const uint32_t *gnu_hash, *hash;
    const Elf64_Versym *versions;
    /* The first leaves out the relative ones that lead its table. The second is the PLT's. */
    const Elf64_Rela *data_relocations, *call_relocations;
    size_t data_relocation_count, relocation_count;
} elf_t;

void elf_read(elf_t *elf, const struct dl_phdr_info *info);

/* An entry of the dynamic section. Each gives NULL or 0 if there is none. */
Elf64_Dyn *elf_entry(const elf_t *elf, long tag);
size_t elf_number(const elf_t *elf, long tag);
void *elf_address(const elf_t *elf, long tag);
const char *elf_string(const elf_t *elf, long tag);

/* The first of that type, or NULL. */
const Elf64_Phdr *elf_segment(const elf_t *elf, unsigned type);
memory_range_t elf_range(const elf_t *elf, const Elf64_Phdr *segment);
/* From the first to the last of the loaded segments that have any of these flags. */
memory_range_t elf_extent(const elf_t *elf, unsigned flags);
/* Lets us write there from now on. */
void elf_unprotect(const elf_t *elf, void *address, size_t size);

/* Counted through both tables. */
const Elf64_Rela *elf_relocation(const elf_t *elf, size_t index);
Elf64_Sym *elf_symbol_of(const elf_t *elf, const Elf64_Rela *relocation);
/* NULL if it has none. */
const char *elf_version_of(const elf_t *elf, const Elf64_Sym *symbol);
bool elf_has_version(const elf_t *elf, const Elf64_Sym *symbol);

typedef struct {
    const char *name, *version; /* the second may be NULL */
    uint32_t hash;
    bool newest; /* without a version, dlsym takes the newest, and a relocation the oldest */
    bool
        for_call; /* an executable's PLT entry stands for a function's address, but not for calls */
} symbol_query_t;

symbol_query_t elf_query(const char *name, const char *version);
/* The object's definition, or NULL. */
Elf64_Sym *elf_find(const elf_t *elf, const symbol_query_t *query);
/* Of a symbol that is not thread-local. */
void *elf_symbol_address(const elf_t *elf, const Elf64_Sym *symbol);

/* The C library's own function, whoever stands in for it. */
void *elf_libc_function(const char *name);
#define LIBC(name)                                                                                 \
    ({                                                                                             \
        static void *own;                                                                          \
        (__typeof__(name) *)(own ? own : (own = elf_libc_function(#name)));                        \
    })

#endif
