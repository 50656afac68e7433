#include "sim/program/preload/image/program.h"

#include "sim/engine/asan.h"
#include "sim/program/preload/image/late_libraries.h"
#include "sim/program/preload/image/pie.h"
#include "sim/program/preload/image/search.h"

#include <dlfcn.h>
#include <pmixsim/mem.h>
#include <setjmp.h>
#include <sys/param.h>
#include <sys/stat.h>

static image_program_t first;
static map_t programs; /* by device and inode */

/* The one whose entry point has been called to learn its `main`. */
static struct {
    image_program_t *program;
    jmp_buf back;
} entered;

static void find_slots(image_program_t *program, const object_t *library,
                       copied_variable_t variable)
{
    const elf_t *elf = &library->elf;
    for (size_t i = 0; i < elf->data_relocation_count; i++) {
        const Elf64_Rela *relocation = elf_relocation(elf, i);
        char **slot = (char **)(elf->base + relocation->r_offset);
        if (ELF64_R_TYPE(relocation->r_info) != R_X86_64_GLOB_DAT || *slot != variable.source)
            continue;
        elf_unprotect(elf, (void *)slot, sizeof(*slot));
        *PUSH(program->slots, program->slot_count) =
            (variable_slot_t){slot, variable.source, variable.copy};
    }
}

static void add_variable(image_program_t *program, copied_variable_t variable, bool shared)
{
    const elf_t *elf = &program->object->elf;
    const Elf64_Phdr *constants = elf_segment(elf, PT_GNU_RELRO);
    bool constant = constants && range_has(elf_range(elf, constants), variable.copy);
    if (constant)
        elf_unprotect(elf, variable.copy, variable.size);
    if (constant || !shared) {
        *PUSH(program->own_variables, program->own_count) = variable;
        return;
    }
    *PUSH(program->shared_variables, program->shared_count) = variable;
    for (size_t i = 0; i < all_objects.count; i++)
        if (all_objects.items[i]->shared)
            find_slots(program, all_objects.items[i], variable);
}

/* Returns those of the first executable's copies that are a shared library's variables. */
static range_set_t find_variables(image_program_t *program)
{
    const elf_t *elf = &program->object->elf;
    range_set_t shared = {0};
    for (size_t i = 0; i < elf->data_relocation_count && !program->problem; i++) {
        const Elf64_Rela *relocation = elf_relocation(elf, i);
        const Elf64_Sym *symbol = elf_symbol_of(elf, relocation);
        if (ELF64_R_TYPE(relocation->r_info) != R_X86_64_COPY)
            continue;
        symbol_query_t query =
            elf_query(elf->strings + symbol->st_name, elf_version_of(elf, symbol));
        definition_t found = scope_find_in(&program->object->closure, 1, &query);
        char *copy = elf->base + relocation->r_offset;
        if (!found.object) {
            program->problem =
                mem_format("uses %s, which %s", query.name, binding_why_missing(query.name));
        } else if (program != &first) {
            size_t size = MIN(symbol->st_size, found.symbol->st_size);
            char *source = definition_address(scope_substitute(found, &query));
            add_variable(program, (copied_variable_t){copy, source, size}, found.object->shared);
        } else if (found.object->shared) {
            range_set_add(&shared,
                          &(range_set_t){&(memory_range_t){copy, copy + symbol->st_size}, 1});
        }
    }
    return shared;
}

/* What one allocator gives, the C library and the simulator would hand to the other. */
static bool has_other_allocator(const image_program_t *program)
{
    symbol_query_t query = elf_query("malloc", NULL);
    query.for_call = true;
    return scope_find_in(&program->object->closure, 0, &query).object !=
           scope_find_in(&first.object->closure, 0, &query).object;
}

static void prepare(image_program_t *program)
{
    search_needs(program->object, &(object_list_t){0});
    range_set_t shared = find_variables(program);
    opening_prepare(program->object, &shared);
    free(shared.items);
    const opening_t *opening = opening_of(scope_empty(), program->object, RTLD_GLOBAL);
    program->opening = opening;
    if (program->problem)
        return;
    if (opening->refusal)
        program->problem = mem_format("%s, which cannot be simulated", opening->refusal);
    else if (opening->error)
        program->problem = mem_format("cannot be loaded: %s", opening->error);
    else if (has_other_allocator(program))
        program->problem = mem_format("has another malloc than %s, and the ranks share one heap",
                                      basename(first.object->path));
}

/* Whether the first executable has no library of its own, and cannot look for one or for a symbol.
 */
static bool stands_alone(const elf_t *elf)
{
    static const char *const lookups[] = {"dlopen", "dlsym", "dlvsym"};
    /* A leak checker would take what is loaded during a turn for that rank's. */
    if (__lsan_disable)
        return false;
    for (size_t i = 1; i < all_objects.count; i++)
        if (!all_objects.items[i]->shared)
            return false;
    for (size_t i = 0; i < COUNT_OF(lookups); i++)
        if (memmem(elf->strings, elf_number(elf, DT_STRSZ), TEXT_KEY(lookups[i])))
            return false;
    return true;
}

void program_note_main(main_fn *main, main_fn *init)
{
    image_program_t *program = entered.program ? entered.program : &first;
    program->main = main;
    program->init = init;
    if (entered.program)
        longjmp(entered.back, 1);
    first.object = all_objects.items[0];
    if (!stands_alone(&first.object->elf))
        late_libraries_load();
    prepare(&first);
}

const image_program_t *program_first(void)
{
    return &first;
}

void program_refuse_first(const char *problem)
{
    first.problem = mem_strdup(problem);
}

/* Even a stripped executable passes its `main` to __libc_start_main, before it does anything else.
 */
static void find_main(image_program_t *program)
{
    const Elf64_Ehdr *header = (const void *)program->object->extent.start;
    entered.program = program;
    if (!setjmp(entered.back))
        ((void (*)(void))(program->object->elf.base + header->e_entry))();
    entered.program = NULL;
}

static void put_program(const char *path, image_program_t *program)
{
    struct stat file = {0};
    LIBC(stat)(path, &file);
    map_put(&programs, (size_t[]){file.st_dev, file.st_ino}, sizeof(size_t[2]), program);
}

const image_program_t *program_at(const char *path)
{
    struct stat file = {0};
    if (!programs.entries)
        put_program("/proc/self/exe", &first);
    LIBC(stat)(path, &file);
    image_program_t *program =
        map_get(&programs, (size_t[]){file.st_dev, file.st_ino}, sizeof(size_t[2]));
    if (program)
        return program;
    program = NEW(image_program_t);
    put_program(path, program);
    program->object = pie_load(path, &program->problem);
    if (program->object)
        prepare(program);
    if (!program->problem)
        find_main(program);
    return program;
}

void program_copy_variables(const image_program_t *program)
{
    for (size_t i = 0; i < program->own_count; i++) {
        copied_variable_t variable = program->own_variables[i];
        globals_copy_bytes(variable.copy, variable.source, variable.size);
    }
}

void program_begin_turn(const image_program_t *program)
{
    for (size_t i = 0; i < program->shared_count; i++) {
        copied_variable_t variable = program->shared_variables[i];
        globals_copy_bytes(variable.copy, variable.source, variable.size);
    }
    for (size_t i = 0; i < program->slot_count; i++)
        *program->slots[i].slot = program->slots[i].to_copy;
}

void program_end_turn(const image_program_t *program)
{
    for (size_t i = 0; i < program->slot_count; i++)
        *program->slots[i].slot = program->slots[i].to_source;
    for (size_t i = 0; i < program->shared_count; i++) {
        copied_variable_t variable = program->shared_variables[i];
        globals_copy_bytes(variable.source, variable.copy, variable.size);
    }
}
