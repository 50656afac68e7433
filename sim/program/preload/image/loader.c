#include "sim/program/preload/image/loader.h"
#include "sim/program/preload/image/late_libraries.h"

#include <dlfcn.h>
#include <pmixsim/mem.h>

/* In a symbol's st_other, where the loader reads only the visibility. */
enum { MADE_WEAK = 0x80 };

/* The loader takes the caller from the return address. So the function returns to a `ret` among
 * the caller's code, which in turn returns here. */
#ifdef __x86_64__
void *return_through(const void *first, const void *second, const void *third, void *function,
                     const void *ret) __attribute__((visibility("hidden")));
__asm__(".pushsection .text\n"
        "return_through:\n"
        "    lea 1f(%rip), %rax\n"
        "    push %rax\n"
        "    push %r8\n"
        "    jmp *%rcx\n"
        "1:  ret\n"
        ".popsection");
#endif

void *loader_call_from(const void *code, void *function, const void *first, const void *second,
                       const void *third)
{
#ifdef __x86_64__
    enum { RET = 0xc3 };

    const unsigned char *ret = code;
    while (*ret != RET)
        ret++;
    return return_through(first, second, third, function, ret);
#else
    return ((void *(*)(const void *, const void *, const void *))function)(first, second, third);
#endif
}

bool loader_symbol_is_weak(const Elf64_Sym *symbol)
{
    return ELF64_ST_BIND(symbol->st_info) == STB_WEAK && !(symbol->st_other & MADE_WEAK);
}

/* The loader would end the process over a missing symbol, but lets a weak one pass, and binding.c
 * then deals with it. A libpmix's symbols have no version. */
static void weaken_references(const elf_t *elf)
{
    size_t open_page = 0;
    for (size_t i = 0; i < elf->relocation_count; i++) {
        const Elf64_Rela *relocation = elf_relocation(elf, i);
        Elf64_Sym *symbol = elf_symbol_of(elf, relocation);
        if ((symbol->st_shndx != SHN_UNDEF && ELF64_R_TYPE(relocation->r_info) != R_X86_64_COPY) ||
            ELF64_ST_BIND(symbol->st_info) != STB_GLOBAL || elf_has_version(elf, symbol))
            continue;
        size_t page = (size_t)&symbol->st_info / ELF_PAGE_SIZE;
        if (page != open_page)
            elf_unprotect(elf, &symbol->st_info, 1);
        open_page = page;
        symbol->st_info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(symbol->st_info));
        symbol->st_other |= MADE_WEAK;
    }
}

static void do_nothing(void)
{
}

static void mute_constructors(const object_t *object)
{
    static const long sizes[] = {DT_PREINIT_ARRAYSZ, DT_INIT_ARRAYSZ};
    const elf_t *elf = &object->elf;
    elf_unprotect(elf, elf->dynamic, elf_segment(elf, PT_DYNAMIC)->p_memsz);
    if (object->init)
        elf_entry(elf, DT_INIT)->d_un.d_ptr = (size_t)do_nothing - (size_t)elf->base;
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (elf_entry(elf, sizes[i]))
            elf_entry(elf, sizes[i])->d_un.d_val = 0;
}

/* The objects that the loader has added to its list, after the `known` ones. */
static struct {
    size_t known, seen;
    object_list_t objects;
} added;

static int note_if_added(struct dl_phdr_info *info, size_t size, void *unused)
{
    if (added.seen++ >= added.known)
        *PUSH(added.objects.items, added.objects.count) = object_new(info);
    return 0;
}

static void find_added(void)
{
    added.seen = 0;
    dl_iterate_phdr(note_if_added, NULL);
    added.known = added.seen;
}

static void forget_added(void)
{
    added.objects.count = added.known = 0;
    for (const struct link_map *map = _r_debug.r_map; map; map = map->l_next)
        added.known++;
}

/* At the start of the process. */

static int weaken_object(struct dl_phdr_info *info, size_t size, void *unused)
{
    elf_t elf;
    elf_read(&elf, info);
    if (!range_has(elf_extent(&elf, PF_X), (void *)do_nothing))
        weaken_references(&elf);
    return 0;
}

/* The loader calls this resolver as it relocates us, which is before all that need libpmix. */
static __attribute__((used)) void (*weaken_at_start(void))(void)
{
    dl_iterate_phdr(weaken_object, NULL);
    return do_nothing;
}

static void have_weakened(void) __attribute__((ifunc("weaken_at_start")));

static void share_with_needs(object_t *object)
{
    if (!object || object->shared || object->executable)
        return;
    object->shared = true;
    for (const Elf64_Dyn *entry = object->elf.dynamic; entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == DT_NEEDED)
            share_with_needs(object_with_soname(object->elf.strings + entry->d_un.d_val));
}

static object_t *first_to_define(const char *name)
{
    symbol_query_t query = elf_query(name, NULL);
    query.for_call = true;
    for (size_t i = 0; i < all_objects.count; i++)
        if (elf_find(&all_objects.items[i]->elf, &query))
            return all_objects.items[i];
    return NULL;
}

/* rules.mk has this run before any other object's constructors. */
static __attribute__((constructor)) void take_over_at_start(void)
{
    have_weakened();
    find_added();
    for (size_t i = 0; i < added.objects.count; i++)
        object_register(added.objects.items[i]);
    simulator_object = object_at(&added);
    share_with_needs(simulator_object);
    share_with_needs(first_to_define("malloc"));
    for (size_t i = 0; i < all_objects.count; i++)
        if (late_libraries_include(all_objects.items[i]))
            share_with_needs(all_objects.items[i]);
    for (size_t i = 0; i < all_objects.count; i++) {
        object_t *object = all_objects.items[i];
        if (object->shared)
            continue;
        object_examine_file(object);
        /* Only the kernel's own object has no file. */
        object->shared = !strchr(object->path, '/');
        if (!object->shared)
            mute_constructors(object);
    }
}

/* During dlopen. The loader has no hook between mapping objects and running their constructors.
 * But the compiler's start files make each object refer to __cxa_finalize, which we define. While
 * that symbol is an IFUNC, the loader calls its resolver from the first such relocation. */

static Elf64_Sym plain_finalize;

static void *on_relocation(void)
{
    size_t first = added.objects.count;
    find_added();
    for (size_t i = first; i < added.objects.count; i++) {
        if (added.objects.items[i]->shared)
            continue;
        weaken_references(&added.objects.items[i]->elf);
        mute_constructors(added.objects.items[i]);
    }
    return elf_symbol_address(&simulator_object->elf, &plain_finalize);
}

static void *open_from(const object_t *caller, const char *name, long flags)
{
    return loader_call_from(caller->code.start ? caller->code.start : simulator_object->code.start,
                            LIBC(dlopen), name,
                            (void *)(flags | RTLD_LAZY), /* NOLINT(performance-no-int-to-ptr) */
                            NULL);
}

static void *open_muted(const object_t *caller, const char *name, int flags)
{
    const elf_t *own = &simulator_object->elf;
    symbol_query_t query = elf_query("__cxa_finalize", NULL);
    Elf64_Sym *finalize = elf_find(own, &query);
    plain_finalize = *finalize;
    elf_unprotect(own, finalize, sizeof(*finalize));
    finalize->st_info = ELF64_ST_INFO(STB_GLOBAL, STT_GNU_IFUNC);
    finalize->st_value = (size_t)on_relocation - (size_t)own->base;
    forget_added();
    void *handle = open_from(caller, name, flags | RTLD_NODELETE);
    *finalize = plain_finalize;

    size_t muted = added.objects.count, load = all_objects.count;
    if (handle)
        find_added();
    for (size_t i = 0; i < added.objects.count; i++) {
        object_t *object = added.objects.items[i];
        object->load = load;
        object_examine_file(object);
        if (i >= muted && (object->init || object->init_array.count))
            object->problem = "constructors without the compiler's start files";
        if (handle)
            object_register(object);
        else
            object_free(object);
    }
    return handle;
}

static int register_if_same(struct dl_phdr_info *info, size_t size, void *map)
{
    if (info->dlpi_addr != ((struct link_map *)map)->l_addr)
        return 0;
    object_t *object = object_new(info);
    if (!object->shared)
        object->problem = "loaded for the C library's own use";
    object->shared = true;
    object_examine_file(object);
    object_register(object);
    return 1;
}

object_t *loader_open_shared(const char *name)
{
    forget_added();
    void *handle = LIBC(dlopen)(name, RTLD_LAZY | RTLD_GLOBAL);
    if (!handle)
        return NULL;
    find_added();
    for (size_t i = 0; i < added.objects.count; i++) {
        added.objects.items[i]->shared = true;
        object_register(added.objects.items[i]);
    }
    return object_of_handle(handle);
}

object_t *loader_open(const char *name, int flags, const object_t *caller, char **error)
{
    late_libraries_load();
    void *handle = open_muted(caller, name, flags & (RTLD_GLOBAL | RTLD_NOLOAD));
    if (!handle) {
        *error = mem_strdup(LIBC(dlerror)());
        return NULL;
    }
    if (!object_of_handle(handle))
        dl_iterate_phdr(register_if_same, handle);
    object_t *object = object_of_handle(handle);
    return object->replaced ? simulator_object : object;
}
