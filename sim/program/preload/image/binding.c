#include "sim/program/preload/image/binding.h"

#include "sim/program/preload/image/loader.h"

#include <pmixsim/mem.h>
#include <strings.h>
#include <sys/mman.h>

/* A missing variable's members must fault at its own addresses. */
enum { MISSING_SYMBOL_SIZE = 64 * 1024 };

struct references {
    const Elf64_Rela **relocations; /* those in the globals come first */
    size_t count, in_globals;
    map_t bindings; /* by their values */
    const symbol_binding_t *in_place;
};

typedef struct {
    const char *name;
    memory_range_t range;
} missing_symbol_t;

static map_t missing_symbols;
static const redirection_t *redirections;

void binding_redirect(const redirection_t *table)
{
    redirections = table;
}

static char *redirect(const char *name, char *function)
{
    for (const redirection_t *row = redirections; row && row->name; row++) {
        if (strcmp(row->name, name) == 0 && (!*row->replaced || *row->replaced == function)) {
            *row->replaced = function;
            return row->replacement;
        }
    }
    return function;
}

static char *address_for_missing(const char *name)
{
    missing_symbol_t *missing = map_get(&missing_symbols, TEXT_KEY(name));
    if (!missing) {
        char *start =
            LIBC(mmap)(NULL, MISSING_SYMBOL_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (start == MAP_FAILED)
            mem_exhausted();
        missing = NEW(missing_symbol_t);
        *missing = (missing_symbol_t){name, {start, start + MISSING_SYMBOL_SIZE}};
        map_put(&missing_symbols, TEXT_KEY(name), missing);
    }
    return missing->range.start;
}

const char *binding_missing_at(const void *address)
{
    const missing_symbol_t *missing;
    MAP_EACH (&missing_symbols, missing)
        if (range_has(missing->range, address))
            return missing->name;
    return NULL;
}

bool binding_name_is_pmix(const char *name)
{
    return strncasecmp(name, "pmix", strlen("pmix")) == 0;
}

static char **slot_of(const object_t *object, const Elf64_Rela *relocation)
{
    return (char **)(object->elf.base + relocation->r_offset);
}

static bool is_to_address(const Elf64_Rela *relocation)
{
    unsigned type = ELF64_R_TYPE(relocation->r_info);
    return type == R_X86_64_64 || type == R_X86_64_GLOB_DAT;
}

static bool is_call(const Elf64_Rela *relocation)
{
    return ELF64_R_TYPE(relocation->r_info) == R_X86_64_JUMP_SLOT;
}

static bool is_reference(const elf_t *elf, const Elf64_Rela *relocation)
{
    const Elf64_Sym *symbol = elf_symbol_of(elf, relocation);
    unsigned type = ELF64_R_TYPE(relocation->r_info);
    return ELF64_ST_BIND(symbol->st_info) != STB_LOCAL &&
           ELF64_ST_VISIBILITY(symbol->st_other) == STV_DEFAULT &&
           (is_to_address(relocation) || is_call(relocation) || type == R_X86_64_DTPMOD64 ||
            type == R_X86_64_DTPOFF64 || type == R_X86_64_TPOFF64);
}

static void list_references(object_t *object, bool in_globals)
{
    struct references *references = object->references;
    for (size_t i = 0; i < object->elf.relocation_count; i++) {
        const Elf64_Rela *relocation = elf_relocation(&object->elf, i);
        if (is_reference(&object->elf, relocation) &&
            range_set_has(&object->globals.ranges, (void *)slot_of(object, relocation)) ==
                in_globals)
            *PUSH(references->relocations, references->count) = relocation;
    }
}

static struct references *references_of(object_t *object)
{
    if (!object->references) {
        object->references = NEW(struct references);
        list_references(object, true);
        object->references->in_globals = object->references->count;
        list_references(object, false);
    }
    return object->references;
}

/* There is one real thread, so any thread-local is at a fixed distance from its pointer. */
static char *value_for(const Elf64_Rela *relocation, definition_t definition)
{
    char *address = (char *)definition_address(definition) + relocation->r_addend;
    switch (ELF64_R_TYPE(relocation->r_info)) {
    case R_X86_64_DTPMOD64:
        return (char *)definition.object->elf.tls_module; /* NOLINT(performance-no-int-to-ptr) */
    case R_X86_64_DTPOFF64:
        return address - (size_t)object_tls_block(definition.object);
    case R_X86_64_TPOFF64:
        return address - (size_t)__builtin_thread_pointer();
    default:
        return address;
    }
}

static char *resolve(object_t *object, const Elf64_Rela *relocation, const search_path_t *path,
                     symbol_binding_t *binding)
{
    const elf_t *elf = &object->elf;
    const Elf64_Sym *symbol = elf_symbol_of(elf, relocation);
    const char *name = elf->strings + symbol->st_name;
    symbol_query_t query = elf_query(name, elf_version_of(elf, symbol));
    query.for_call = !is_to_address(relocation);
    definition_t found = scope_find(path, object, &query);
    if (found.object) {
        if (!found.object->shared && found.object != object)
            object_list_add(&binding->uses, found.object);
        binding->permanent |=
            found.object == object && ELF64_ST_BIND(found.symbol->st_info) == STB_GNU_UNIQUE;
        char *value = value_for(relocation, found);
        return found.object == object || found.object->executable ? value : redirect(name, value);
    }
    if (loader_symbol_is_weak(symbol))
        return (char *)relocation->r_addend; /* NOLINT(performance-no-int-to-ptr) */
    if (!binding_name_is_pmix(name)) {
        bool lazy = is_call(relocation) && !(elf_number(elf, DT_FLAGS) & DF_BIND_NOW);
        *(lazy ? &binding->missing_function : &binding->missing) = name;
    }
    return address_for_missing(name) + relocation->r_addend;
}

/* Takes over what `made` owns. A slot that has more than one value among the object's bindings
 * differs from what is in place at the making of one of them, and becomes writable then. */
static const symbol_binding_t *keep(object_t *object, symbol_binding_t made)
{
    struct references *references = object->references;
    size_t size = references->count * sizeof(void *), open_page = 0;
    symbol_binding_t *binding = map_get(&references->bindings, (void *)made.values, size);
    if (binding) {
        free((void *)made.values);
        free((void *)made.uses.items);
        return binding;
    }
    for (size_t i = references->in_globals; i < references->count; i++) {
        char **slot = slot_of(object, references->relocations[i]);
        if (*slot == made.values[i] || (size_t)slot / ELF_PAGE_SIZE == open_page)
            continue;
        elf_unprotect(&object->elf, (void *)slot, sizeof(*slot));
        open_page = (size_t)slot / ELF_PAGE_SIZE;
    }
    binding = mem_copy(&made, sizeof(made));
    map_put(&references->bindings, (void *)made.values, size, binding);
    return binding;
}

const symbol_binding_t *binding_make(object_t *object, const search_path_t *path)
{
    const struct references *references = references_of(object);
    symbol_binding_t made = {.values = mem_array(references->count, sizeof(void *))};
    for (size_t i = 0; i < references->count; i++)
        made.values[i] = resolve(object, references->relocations[i], path, &made);
    return keep(object, made);
}

const symbol_binding_t *binding_complete(object_t *object, const symbol_binding_t *binding,
                                         const search_path_t *path)
{
    const struct references *references = object->references;
    symbol_binding_t made = {
        .values = mem_copy((void *)binding->values, references->count * sizeof(void *)),
        .permanent = binding->permanent};
    for (size_t i = 0; i < binding->uses.count; i++)
        object_list_add(&made.uses, binding->uses.items[i]);
    for (size_t i = references->in_globals; i < references->count; i++)
        if (is_call(references->relocations[i]) && !object_at(made.values[i]))
            made.values[i] = resolve(object, references->relocations[i], path, &made);
    return keep(object, made);
}

static void write_slots(const object_t *object, const symbol_binding_t *binding, size_t first,
                        size_t end)
{
    for (size_t i = first; i < end; i++) {
        char **slot = slot_of(object, object->references->relocations[i]);
        if (*slot != binding->values[i])
            *slot = binding->values[i];
    }
}

void binding_put_in_place(const object_t *object, const symbol_binding_t *binding)
{
    struct references *references = object->references;
    if (references->in_place != binding)
        write_slots(object, binding, references->in_globals, references->count);
    references->in_place = binding;
}

void binding_initialize_globals(const object_t *object, const symbol_binding_t *binding)
{
    write_slots(object, binding, 0, object->references->in_globals);
}

const char *binding_why_missing(const char *name)
{
    return binding_name_is_pmix(name) ? "the simulator's libpmix does not have"
                                      : "none of its libraries defines";
}
