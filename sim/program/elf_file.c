#include "sim/program/elf_file.h"

#include <gnu/lib-names.h>
#include <pmixsim/mem.h>

/* The linker's name for our own header. */
extern const ElfW(Ehdr) __ehdr_start __attribute__((visibility("hidden")));

bool elf_file_is_native(file_span_t file)
{
    return file.size >= sizeof(ElfW(Ehdr)) &&
           memcmp(file.data, __ehdr_start.e_ident, EI_VERSION) == 0;
}

/* Empty if the file is too short for it. */
static file_span_t part_of(file_span_t file, size_t offset, size_t size)
{
    return offset <= file.size && size <= file.size - offset
               ? (file_span_t){file.data + offset, size}
               : (file_span_t){0};
}

ElfW(Phdr) elf_file_segment(file_span_t file, unsigned type, ElfW(Addr) address)
{
    const ElfW(Ehdr) *header = (const void *)file.data;
    file_span_t table = part_of(file, header->e_phoff, header->e_phnum * sizeof(ElfW(Phdr)));
    for (size_t at = 0; at < table.size; at += sizeof(ElfW(Phdr))) {
        ElfW(Phdr) segment;
        memcpy(&segment, table.data + at, sizeof(segment));
        if (segment.p_type == type &&
            (type != PT_LOAD || address - segment.p_vaddr < segment.p_filesz))
            return segment;
    }
    return (ElfW(Phdr)){0};
}

static file_span_t dynamic_section(file_span_t file)
{
    ElfW(Phdr) segment = elf_file_segment(file, PT_DYNAMIC, 0);
    return part_of(file, segment.p_offset, segment.p_filesz);
}

/* Takes the first from the section. False at its end. */
static bool next_entry(file_span_t *section, ElfW(Dyn) * entry)
{
    if (section->size < sizeof(*entry))
        return false;
    memcpy(entry, section->data, sizeof(*entry));
    *section = part_of(*section, sizeof(*entry), section->size - sizeof(*entry));
    return entry->d_tag != DT_NULL;
}

/* The names of the libraries and symbols that it is dynamically linked with. */
static file_span_t linked_names(file_span_t file)
{
    size_t address = 0, size = 0;
    ElfW(Dyn) entry;
    for (file_span_t section = dynamic_section(file); next_entry(&section, &entry);) {
        address = entry.d_tag == DT_STRTAB ? entry.d_un.d_ptr : address;
        size = entry.d_tag == DT_STRSZ ? entry.d_un.d_val : size;
    }
    ElfW(Phdr) segment = elf_file_segment(file, PT_LOAD, address);
    return part_of(file, address - segment.p_vaddr + segment.p_offset, size);
}

static bool mentions(file_span_t names, const char *name)
{
    return names.size && memmem(names.data, names.size, name, strlen(name));
}

/* It may export none of its own names, but both runtimes have this message. The first test spares
 * most programs the search. */
static bool has_static_sanitizer(file_span_t file, file_span_t names)
{
    return mentions(names, "dl_iterate_phdr") &&
           mentions(file, "LeakSanitizer has encountered a fatal error");
}

bool elf_file_is_script(file_span_t file)
{
    return file.size >= 2 && memcmp(file.data, "#!", 2) == 0;
}

const char *elf_file_problem(file_span_t file)
{
    static const struct {
        const char *name, *problem;
    } barred[] = {
        {"__tsan_init", "is built with ThreadSanitizer, which has to own its process"},
        {"__msan_init", "is built with MemorySanitizer, which has to own its process"},
    };

    const ElfW(Ehdr) *header = (const void *)file.data;
    if (elf_file_is_script(file))
        return "is a script, and only a compiled program or Python can be simulated";
    if (file.size < sizeof(*header) || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0)
        return "is not an ELF program";
    if (!elf_file_is_native(file) || header->e_machine != __ehdr_start.e_machine)
        return "is built for another architecture";
    if (header->e_machine != EM_X86_64)
        return "is not built for x86-64, the only machine whose programs can be simulated";
    file_span_t names = linked_names(file);
    if (!elf_file_segment(file, PT_INTERP, 0).p_type)
        return header->e_type == ET_REL || mentions(names, "libc.so")
                   ? "is a library or an object file, not a program"
                   : "is statically linked, so the simulator cannot stand in for its libraries";
    for (size_t i = 0; i < COUNT_OF(barred); i++)
        if (mentions(names, barred[i].name))
            return barred[i].problem;
    if (has_static_sanitizer(file, names))
        return "has the runtime of AddressSanitizer (ASan) or LeakSanitizer linked statically, so "
               "the ranks cannot share it; link with clang's -shared-libasan, or without gcc's "
               "-static-libasan";
    if (!mentions(names, "__libc_start_main") || !mentions(names, "libc.so.6"))
        return "does not start through the GNU C library";
    return NULL;
}

bool elf_file_mentions(file_span_t file, const char *name)
{
    return elf_file_is_native(file) && mentions(linked_names(file), name);
}

void elf_file_each_string(file_span_t file, long tag,
                          void (*visit)(void *context, const char *text), void *context)
{
    if (!elf_file_is_native(file))
        return;
    file_span_t names = linked_names(file), section = dynamic_section(file);
    for (ElfW(Dyn) entry; next_entry(&section, &entry);) {
        size_t at = entry.d_un.d_val;
        if (entry.d_tag == tag && at < names.size && memchr(names.data + at, '\0', names.size - at))
            visit(context, names.data + at);
    }
}

/* The preloaded object is the first of these, and the others are the C library. */
static void note_library(void *needs_more, const char *library)
{
    *(bool *)needs_more |= strcmp(library, "libpmix.so.2") != 0 && strcmp(library, LIBC_SO) != 0 &&
                           strcmp(library, LIBM_SO) != 0;
}

bool elf_file_needs_other_libraries(file_span_t file)
{
    bool needs_more = false;
    elf_file_each_string(file, DT_NEEDED, note_library, &needs_more);
    return needs_more;
}
