#include "sim/program/preload/image/elf.h"

#include <gnu/lib-names.h>
#include <limits.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>

enum { VERSION_HIDDEN = 0x8000, OLDEST_VERSION = VER_NDX_GLOBAL + 1 };

Elf64_Dyn *elf_entry(const elf_t *elf, long tag)
{
    for (Elf64_Dyn *entry = elf->dynamic; entry && entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag)
            return entry;
    return NULL;
}

size_t elf_number(const elf_t *elf, long tag)
{
    const Elf64_Dyn *entry = elf_entry(elf, tag);
    return entry ? entry->d_un.d_val : 0;
}

/* The loader has added the base to some of these, and not to others. */
void *elf_address(const elf_t *elf, long tag)
{
    size_t value = elf_number(elf, tag), base = (size_t)elf->base;
    if (!value)
        return NULL;
    return elf->base + (value >= base ? value - base : value);
}

const char *elf_string(const elf_t *elf, long tag)
{
    return elf_entry(elf, tag) ? elf->strings + elf_number(elf, tag) : NULL;
}

const Elf64_Phdr *elf_segment(const elf_t *elf, unsigned type)
{
    for (size_t i = 0; i < elf->segment_count; i++)
        if (elf->segments[i].p_type == type)
            return &elf->segments[i];
    return NULL;
}

memory_range_t elf_range(const elf_t *elf, const Elf64_Phdr *segment)
{
    char *start = elf->base + segment->p_vaddr;
    return (memory_range_t){start, start + segment->p_memsz};
}

memory_range_t elf_extent(const elf_t *elf, unsigned flags)
{
    memory_range_t extent = {0};
    for (size_t i = 0; i < elf->segment_count; i++) {
        if (elf->segments[i].p_type != PT_LOAD || !(elf->segments[i].p_flags & flags))
            continue;
        memory_range_t range = elf_range(elf, &elf->segments[i]);
        extent = (memory_range_t){extent.end ? extent.start : range.start, range.end};
    }
    return extent;
}

void elf_read(elf_t *elf, const struct dl_phdr_info *info)
{
    elf->base = (char *)info->dlpi_addr; /* NOLINT(performance-no-int-to-ptr) */
    elf->segments = info->dlpi_phdr;
    elf->segment_count = info->dlpi_phnum;
    elf->tls_module = info->dlpi_tls_modid;
    const Elf64_Phdr *dynamic = elf_segment(elf, PT_DYNAMIC);
    elf->dynamic = dynamic ? (void *)elf_range(elf, dynamic).start : NULL;
    elf->symbols = elf_address(elf, DT_SYMTAB);
    elf->strings = elf_address(elf, DT_STRTAB);
    elf->gnu_hash = elf_address(elf, DT_GNU_HASH);
    elf->hash = elf_address(elf, DT_HASH);
    elf->versions = elf_address(elf, DT_VERSYM);
    size_t relative = elf_number(elf, DT_RELACOUNT);
    elf->data_relocations = (Elf64_Rela *)elf_address(elf, DT_RELA) + relative;
    elf->call_relocations = elf_address(elf, DT_JMPREL);
    elf->data_relocation_count = elf_number(elf, DT_RELASZ) / sizeof(Elf64_Rela) - relative;
    elf->relocation_count =
        elf->data_relocation_count + elf_number(elf, DT_PLTRELSZ) / sizeof(Elf64_Rela);
}

/* mprotect, past our own stand-in and a sanitizer's, which may not be ready. */
static void protect(void *start, size_t size, int access)
{
#ifdef __x86_64__
    long result = SYS_mprotect;
    __asm__ volatile("syscall"
                     : "+a"(result)
                     : "D"(start), "S"(size), "d"(access)
                     : "rcx", "r11", "memory");
#else
    LIBC(mprotect)(start, size, access);
#endif
}

void elf_unprotect(const elf_t *elf, void *address, size_t size)
{
    size_t before = (size_t)address % ELF_PAGE_SIZE;
    int access = PROT_READ | PROT_WRITE;
    if (range_has(elf_extent(elf, PF_X), address))
        access |= PROT_EXEC;
    protect((char *)address - before, before + size, access);
}

const Elf64_Rela *elf_relocation(const elf_t *elf, size_t index)
{
    if (index < elf->data_relocation_count)
        return &elf->data_relocations[index];
    return &elf->call_relocations[index - elf->data_relocation_count];
}

Elf64_Sym *elf_symbol_of(const elf_t *elf, const Elf64_Rela *relocation)
{
    return &elf->symbols[ELF64_R_SYM(relocation->r_info)];
}

/* The tables of versions are lists, linked by offsets of which 0 is the end. */
static const void *follow(const void *entry, size_t offset)
{
    return offset ? (const char *)entry + offset : NULL;
}

static unsigned version_index(const elf_t *elf, const Elf64_Sym *symbol)
{
    return elf->versions ? elf->versions[symbol - elf->symbols] & ~VERSION_HIDDEN : 0;
}

bool elf_has_version(const elf_t *elf, const Elf64_Sym *symbol)
{
    return version_index(elf, symbol) >= OLDEST_VERSION;
}

const char *elf_version_of(const elf_t *elf, const Elf64_Sym *symbol)
{
    if (!elf_has_version(elf, symbol))
        return NULL;
    unsigned index = version_index(elf, symbol);
    for (const Elf64_Verdef *own = elf_address(elf, DT_VERDEF); own;
         own = follow(own, own->vd_next))
        if (own->vd_ndx == index)
            return elf->strings + ((const Elf64_Verdaux *)follow(own, own->vd_aux))->vda_name;
    for (const Elf64_Verneed *file = elf_address(elf, DT_VERNEED); file;
         file = follow(file, file->vn_next))
        for (const Elf64_Vernaux *needed = follow(file, file->vn_aux); needed;
             needed = follow(needed, needed->vna_next))
            if ((needed->vna_other & ~VERSION_HIDDEN) == index)
                return elf->strings + needed->vna_name;
    return NULL;
}

/* Not strcmp, since a sanitizer looks symbols up before its own is ready. */
static bool is_same(const char *name, const char *other)
{
    while (*name && *name == *other) {
        name++;
        other++;
    }
    return *name == *other;
}

symbol_query_t elf_query(const char *name, const char *version)
{
    enum { GNU_HASH_SEED = 5381, GNU_HASH_FACTOR = 33 };

    uint32_t hash = GNU_HASH_SEED;
    for (const char *at = name; *at; at++)
        hash = hash * GNU_HASH_FACTOR + (unsigned char)*at;
    return (symbol_query_t){.name = name, .version = version, .hash = hash};
}

/* True if no other symbol could answer better. One that would do is left in `found`. */
static bool answers(const elf_t *elf, size_t index, const symbol_query_t *query, Elf64_Sym **found)
{
    Elf64_Sym *symbol = &elf->symbols[index];
    bool undefined = symbol->st_shndx == SHN_UNDEF;
    if ((undefined && (query->for_call || !symbol->st_value)) ||
        ELF64_ST_BIND(symbol->st_info) == STB_LOCAL ||
        !is_same(elf->strings + symbol->st_name, query->name))
        return false;
    unsigned version = elf->versions ? elf->versions[index] : VER_NDX_GLOBAL,
             number = version & ~VERSION_HIDDEN;
    bool exact = number < OLDEST_VERSION;
    if (!exact && query->version)
        exact = is_same(elf_version_of(elf, symbol), query->version);
    else if (!exact)
        exact = number == OLDEST_VERSION && !query->newest;
    if (exact || (!query->version && !(version & VERSION_HIDDEN)))
        *found = symbol;
    return exact;
}

static Elf64_Sym *find_by_gnu_hash(const elf_t *elf, const symbol_query_t *query)
{
    enum { WORD_BITS = sizeof(uint64_t) * CHAR_BIT };

    const struct {
        uint32_t bucket_count, first_symbol, filter_size, shift;
        uint64_t filter[];
    } *table = (const void *)elf->gnu_hash;

    uint32_t hash = query->hash;
    if (!table->bucket_count ||
        !(table->filter[hash / WORD_BITS & (table->filter_size - 1)] >> hash % WORD_BITS & 1))
        return NULL;
    const uint32_t *buckets = (const void *)(table->filter + table->filter_size),
                   *hashes = buckets + table->bucket_count;
    Elf64_Sym *found = NULL;
    for (uint32_t index = buckets[hash % table->bucket_count]; index; index++) {
        /* The lowest bit marks the end of the bucket. */
        uint32_t other = hashes[index - table->first_symbol];
        if (((other | 1) == (hash | 1) && answers(elf, index, query, &found)) || other & 1)
            break;
    }
    return found;
}

Elf64_Sym *elf_find(const elf_t *elf, const symbol_query_t *query)
{
    if (elf->gnu_hash)
        return find_by_gnu_hash(elf, query);
    /* Few objects have only the old table. Its second word counts the symbols. */
    Elf64_Sym *found = NULL;
    for (size_t index = 1; elf->hash && index < elf->hash[1]; index++)
        if (answers(elf, index, query, &found))
            break;
    return found;
}

void *elf_symbol_address(const elf_t *elf, const Elf64_Sym *symbol)
{
    if (symbol->st_shndx == SHN_ABS)
        return (void *)symbol->st_value; /* NOLINT(performance-no-int-to-ptr) */
    char *address = elf->base + symbol->st_value;
    if (ELF64_ST_TYPE(symbol->st_info) == STT_GNU_IFUNC && symbol->st_shndx != SHN_UNDEF)
        return ((void *(*)(void))address)();
    return address;
}

static int read_if_libc(struct dl_phdr_info *info, size_t size, void *elf)
{
    elf_read(elf, info);
    const char *name = elf_string(elf, DT_SONAME);
    return name && is_same(name, LIBC_SO);
}

void *elf_libc_function(const char *name)
{
    static elf_t libc;
    if (!libc.symbols)
        dl_iterate_phdr(read_if_libc, &libc);
    symbol_query_t query = elf_query(name, NULL);
    query.newest = true;
    return elf_symbol_address(&libc, elf_find(&libc, &query));
}
