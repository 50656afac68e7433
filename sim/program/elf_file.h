/* What the bytes of a file say about the program in it. They may be any bytes. This calls only the
 * string functions that conformance/front has, since that is linked without the C library. */
#ifndef SIM_PROGRAM_ELF_FILE_H
#define SIM_PROGRAM_ELF_FILE_H

#include <link.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *data;
    size_t size;
} file_span_t;

bool elf_file_is_script(file_span_t file);
/* Whether it is ELF, of our class and byte order. */
bool elf_file_is_native(file_span_t file);
/* In such a file, the first of that type; of those that are loaded, the one that holds `address`.
 * Else all zeros. */
ElfW(Phdr) elf_file_segment(file_span_t file, unsigned type, ElfW(Addr) address);
/* NULL, or why the simulator cannot run it. */
const char *elf_file_problem(file_span_t file);
/* Whether it names a library or a symbol that has that text in it. */
bool elf_file_mentions(file_span_t file, const char *name);
/* Visits the texts of its dynamic section's entries with that tag. */
void elf_file_each_string(file_span_t file, long tag,
                          void (*visit)(void *context, const char *text), void *context);
/* Than libpmix and the C library. */
bool elf_file_needs_other_libraries(file_span_t file);

#endif
