#include "sim/program/preload/image/object.h"

#include <fcntl.h>
#include <gnu/lib-names.h>
#include <pmixsim/mem.h>
#include <unistd.h>

object_list_t all_objects;
object_t *simulator_object;

static object_list_t by_address;
static map_t by_handle, by_soname;
static void (**watchers)(const object_t *object);
static size_t watcher_count;

static bool read_at(int file, void *data, size_t size, size_t offset)
{
    return LIBC(pread)(file, data, size, (off_t)offset) == (ssize_t)size;
}

static bool has_line_table(int file)
{
    static const char wanted[] = ".debug_line";
    Elf64_Ehdr header;
    Elf64_Shdr names;
    if (!read_at(file, &header, sizeof(header), 0) ||
        !read_at(file, &names, sizeof(names), header.e_shoff + header.e_shstrndx * sizeof(names)) ||
        names.sh_type != SHT_STRTAB || names.sh_size > UINT16_MAX)
        return false;
    char *text = mem_block(names.sh_size);
    bool found = read_at(file, text, names.sh_size, names.sh_offset) &&
                 memmem(text, names.sh_size, wanted, sizeof(wanted));
    free(text);
    return found;
}

static bool file_has_lines(const char *path)
{
    int file = LIBC(open)(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool found = has_line_table(file);
    LIBC(close)(file);
    return found;
}

/* A bundled copy may have been renamed, as to libpmix-1a2b3c.so.2. */
static bool is_pmix(const object_t *object)
{
    const char *name = object->soname ? object->soname : basename(object->path);
    symbol_query_t query = elf_query("PMIx_Init", NULL);
    query.for_call = true;
    return strstr(name, "libpmix") && elf_find(&object->elf, &query);
}

static constructor_list_t constructors_in(const elf_t *elf, long array, long size)
{
    return (constructor_list_t){elf_address(elf, array), elf_number(elf, size) / sizeof(void *)};
}

object_t *object_new(const struct dl_phdr_info *info)
{
    object_t *object = NEW(object_t);
    const elf_t *elf = &object->elf;
    elf_read(&object->elf, info);
    object->map = _r_debug.r_map;
    while (object->map->l_ld != elf->dynamic)
        object->map = object->map->l_next;
    object->executable = !object->map->l_prev;
    object->path = mem_strdup(info->dlpi_name);
    object->extent = elf_extent(elf, PF_R | PF_W | PF_X);
    object->code = elf_extent(elf, PF_X);
    object->soname = elf_string(elf, DT_SONAME);
    /* The C library unwinds with it, for whichever rank. */
    object->shared = object->soname && strcmp(object->soname, LIBGCC_S_SO) == 0;
    object->replaced =
        !object->executable && !range_has(object->extent, &all_objects) && is_pmix(object);
    object->symbolic = elf_entry(elf, DT_SYMBOLIC) || elf_number(elf, DT_FLAGS) & DF_SYMBOLIC;
    object->permanent = elf_number(elf, DT_FLAGS_1) & DF_1_NODELETE;
    object->init = (main_fn *)elf_address(elf, DT_INIT);
    object->preinit_array = constructors_in(elf, DT_PREINIT_ARRAY, DT_PREINIT_ARRAYSZ);
    object->init_array = constructors_in(elf, DT_INIT_ARRAY, DT_INIT_ARRAYSZ);
    object->fini = (void (*)(void))elf_address(elf, DT_FINI);
    object->fini_array = elf_address(elf, DT_FINI_ARRAY);
    object->fini_count = elf_number(elf, DT_FINI_ARRAYSZ) / sizeof(void *);
    return object;
}

void object_examine_file(object_t *object)
{
    /* A rank may change its working folder. */
    char *real = LIBC(realpath)(object->executable ? "/proc/self/exe" : object->path, NULL);
    if (!real)
        return;
    free(object->path);
    object->path = real;
    object->has_lines = !object->executable && file_has_lines(real);
}

void object_free(object_t *object)
{
    free(object->path);
    free(object);
}

void object_register(object_t *object)
{
    *PUSH(all_objects.items, all_objects.count) = object;
    object_t **place = PUSH(by_address.items, by_address.count);
    for (; place > by_address.items && place[-1]->extent.start > object->extent.start; place--)
        place[0] = place[-1];
    *place = object;
    map_put(&by_handle, (const void *)&object->map, sizeof(void *), object);
    if (object->soname && !object_with_soname(object->soname))
        map_put(&by_soname, TEXT_KEY(object->soname), object);
    for (size_t i = 0; i < watcher_count; i++)
        watchers[i](object);
}

void objects_watch(void (*tell)(const object_t *object))
{
    *PUSH(watchers, watcher_count) = tell;
    for (size_t i = 0; i < all_objects.count; i++)
        tell(all_objects.items[i]);
}

object_t *object_at(const void *address)
{
    /* The watchdog's signal comes here too, so this is read only once. */
    static object_t *volatile last_found;
    object_t *last = last_found;
    if (last && range_has(last->extent, address))
        return last;
    for (size_t low = 0, high = by_address.count; low < high;) {
        size_t middle = (low + high) / 2;
        object_t *object = by_address.items[middle];
        if (range_has(object->extent, address)) {
            last_found = object;
            return object;
        }
        if ((const char *)address < object->extent.start)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

object_t *object_of_handle(const void *handle)
{
    return map_get(&by_handle, (const void *)&handle, sizeof(handle));
}

object_t *object_with_soname(const char *soname)
{
    return map_get(&by_soname, TEXT_KEY(soname));
}

char *object_tls_block(const object_t *object)
{
    void *__tls_get_addr(size_t * module_and_offset);
    return __tls_get_addr((size_t[]){object->elf.tls_module, 0});
}

uint64_t objects_new_mark(void)
{
    static uint64_t mark;
    return ++mark;
}

bool object_list_has(const object_list_t *list, const object_t *object)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == object)
            return true;
    return false;
}

void object_list_add(object_list_t *list, object_t *object)
{
    if (!object_list_has(list, object))
        *PUSH(list->items, list->count) = object;
}
