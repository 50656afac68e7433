/* From libyaml's events to a tree. Its document API is not used: that has no limit on depth. */
#include "sim/scenario/yaml/inputs.h"
#include "sim/scenario/yaml/spelling.h"

#include <ctype.h>
#include <errno.h>
#include <pmixsim/map.h>
#include <yaml.h>

/* Maps up to this size are searched for a repeated key, and larger ones hashed. */
enum { FEW_KEYS = 16 };

/* libyaml compares each with all the others, and with every tag. */
enum { MAX_TAG_DIRECTIVES = 100 };

typedef struct {
    loader_t *loader;
    const char *file, *text;
    size_t size;
    yaml_parser_t parser;
    yaml_event_t event;
    map_t anchors, seen;
    const ynode_t **stack; /* the children of the collections that are open */
    size_t height;
} yaml_reader_t;

static void release_reader(void *object)
{
    yaml_reader_t *reader = object;
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
    map_clear(&reader->anchors, NULL);
    map_clear(&reader->seen, NULL);
    free(reader->stack);
    reader->stack = NULL;
}

static ynode_t place(const yaml_reader_t *reader, yaml_mark_t mark)
{
    return (ynode_t){.file = reader->file,
                     .line = (uint32_t)mark.line + 1,
                     .column = (uint32_t)mark.column + 1,
                     .text = "",
                     .weight = 1};
}

/* What copying and pasting leaves, on the line of a syntax error or just before it. */
static const char *invisible_cause(const yaml_reader_t *reader, uint32_t line)
{
    uint32_t at = 1;
    bool indenting = true;
    for (size_t i = 0; i < reader->size && at <= line; i++) {
        const char *here = reader->text + i;
        if (at == line && indenting && *here == '\t')
            return "; indent with spaces, not tabs";
        if (at == line && indenting && *here == '`')
            return "; leave out the ``` lines of Markdown";
        if (at + 1 >= line && i + 1 < reader->size && memcmp(here, "\xc2\xa0", 2) == 0)
            return "; there is a no-break space here or on the line before, and YAML needs a plain "
                   "one";
        at += *here == '\n';
        indenting = *here == '\n' || (indenting && *here == ' ');
    }
    return NULL;
}

static _Noreturn void fail_to_parse(yaml_reader_t *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    if (!parser->problem)
        mem_exhausted();
    ynode_t at = place(reader, parser->problem_mark);
    if (parser->error == YAML_READER_ERROR) {
        for (size_t i = 0; i < parser->problem_offset && i < reader->size; i++) {
            at.column = reader->text[i] == '\n' ? 1 : at.column + 1;
            at.line += reader->text[i] == '\n';
        }
    }
    const char *advice = invisible_cause(reader, at.line);
    bool in_flow = parser->context &&
                   (strstr(parser->context, "flow") || strstr(parser->context, "plain scalar"));
    if (!advice && in_flow)
        advice = "; inside {...} or [...], put quotes around values such as "
                 "\"node[1-2]\", \"app:${next}\" and \"app:0-3,7\"";
    loader_fail(reader->loader, &at, "%s%s%s%s", parser->problem, parser->context ? " " : "",
                parser->context ? parser->context : "", advice ? advice : "");
}

static yaml_event_type_t next_event(yaml_reader_t *reader)
{
    yaml_event_delete(&reader->event);
    if (!yaml_parser_parse(&reader->parser, &reader->event))
        fail_to_parse(reader);
    return reader->event.type;
}

static char *keep_text(yaml_reader_t *reader, const yaml_char_t *text, size_t length)
{
    return memcpy(LOADER_NEW(reader->loader, char, length + 1), text, length);
}

/* Adds a pair unless the map has its key. */
static bool add_pair(yaml_reader_t *reader, ynode_t *map, const ynode_t *key, const ynode_t *value,
                     bool hashed)
{
    if (hashed && map_put(&reader->seen, TEXT_KEY(key->text), map))
        return false;
    for (size_t i = 0; !hashed && i < map->count; i++)
        if (strcmp(map->keys[i]->text, key->text) == 0)
            return false;
    map->keys[map->count] = key;
    map->items[map->count++] = value;
    return true;
}

static bool is_merge(const ynode_t *key)
{
    return !key->quoted && strcmp(key->text, "<<") == 0;
}

/* `pairs` has keys and values in turn. The map's own are added first, so that they win over those
 * that << merges in. */
static void fill_map(yaml_reader_t *reader, ynode_t *map, const ynode_t **pairs, size_t count)
{
    loader_t *loader = reader->loader;
    size_t room = count / 2;
    for (size_t i = 0; i < count; i += 2)
        for (size_t n = 0; is_merge(pairs[i]) && n < yaml_count(pairs[i + 1]); n++)
            room += yaml_at(pairs[i + 1], n)->count;
    map->keys = loader_array(loader, room, sizeof(void *));
    map->items = loader_array(loader, room, sizeof(void *));
    for (size_t i = 0; i < count; i += 2) {
        if (pairs[i]->kind != NODE_SCALAR)
            loader_fail(loader, pairs[i], "a key must be plain text");
        if (pairs[i]->lone && !pairs[i]->quoted && strchr(pairs[i]->text, ':'))
            fail_for_missing_space(loader, pairs[i]);
        if (!is_merge(pairs[i]) && !add_pair(reader, map, pairs[i], pairs[i + 1], room > FEW_KEYS))
            loader_fail(loader, pairs[i], "\"%.80s\" is repeated", pairs[i]->text);
    }
    for (size_t i = 0; i < count; i += 2) {
        for (size_t n = 0; is_merge(pairs[i]) && n < yaml_count(pairs[i + 1]); n++) {
            const ynode_t *merged = yaml_at(pairs[i + 1], n);
            if (merged->kind != NODE_MAP)
                loader_fail(loader, pairs[i], "<< takes a map, or a list of maps");
            for (size_t k = 0; k < merged->count; k++)
                add_pair(reader, map, merged->keys[k], merged->items[k], room > FEW_KEYS);
        }
    }
    map_clear(&reader->seen, NULL);
}

static const ynode_t *read_node(yaml_reader_t *reader, unsigned depth);

static void read_children(yaml_reader_t *reader, ynode_t *node, unsigned depth)
{
    size_t base = reader->height;
    while (next_event(reader) !=
           (node->kind == NODE_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        const ynode_t *child = read_node(reader, depth + 1);
        reader->stack = mem_grow(reader->stack, reader->height, sizeof(void *));
        reader->stack[reader->height++] = child;
        node->weight += child->weight;
        node->size += child->size;
        node->variable |= child->variable;
        if (child->height >= node->height)
            node->height = child->height + 1;
    }
    size_t count = reader->height - base;
    reader->height = base;
    if (node->kind == NODE_MAP) {
        if (count)
            fill_map(reader, node, reader->stack + base, count);
    } else if (count) {
        node->items = memcpy(loader_array(reader->loader, count, sizeof(void *)),
                             reader->stack + base, count * sizeof(void *));
        node->count = count;
    }
}

/* A tag means nothing here, but libyaml spells out its prefix each time. */
static size_t tag_length(const yaml_event_t *event)
{
    const yaml_char_t *tag = NULL;
    if (event->type == YAML_SCALAR_EVENT)
        tag = event->data.scalar.tag;
    else if (event->type == YAML_SEQUENCE_START_EVENT)
        tag = event->data.sequence_start.tag;
    else if (event->type == YAML_MAPPING_START_EVENT)
        tag = event->data.mapping_start.tag;
    return tag ? strlen((const char *)tag) : 0;
}

static const ynode_t *read_node(yaml_reader_t *reader, unsigned depth)
{
    loader_t *loader = reader->loader;
    const yaml_event_t *event = &reader->event;
    ynode_t *node = LOADER_NEW(loader, ynode_t, 1);
    *node = place(reader, event->start_mark);
    /* In every event that has an anchor, it comes first. */
    const char *anchor = (const char *)event->data.alias.anchor;
    const ynode_t *aliased =
        event->type == YAML_ALIAS_EVENT ? map_get(&reader->anchors, TEXT_KEY(anchor)) : node;
    if (!aliased)
        loader_fail(loader, node, "there is no anchor \"%.80s\" before this alias", anchor);
    if (depth + aliased->height >= MAX_NESTING)
        loader_fail(loader, node, "it is nested more than %d deep", MAX_NESTING);
    /* An alias shares its node, but is charged in full, since whoever walks the tree meets it
     * again. */
    yaml_charge(loader, node, aliased->weight, aliased->size + tag_length(event));
    if (aliased != node)
        return aliased;

    if (anchor)
        anchor = keep_text(reader, event->data.alias.anchor, strlen(anchor));
    if (event->type == YAML_SCALAR_EVENT) {
        node->text = keep_text(reader, event->data.scalar.value, event->data.scalar.length);
        node->size = (uint32_t)event->data.scalar.length;
        node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
        node->variable = strstr(node->text, "${") != NULL;
        node->lone = reader->parser.state == YAML_PARSE_FLOW_MAPPING_EMPTY_VALUE_STATE;
        if (strlen(node->text) != event->data.scalar.length)
            loader_fail(loader, node, "text cannot hold a NUL character");
    } else {
        node->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
        read_children(reader, node, depth);
    }
    if (anchor)
        map_put(&reader->anchors, TEXT_KEY(anchor), node);
    return node;
}

static void check_directives(const yaml_reader_t *reader)
{
    const char *at = reader->text, *end = at + reader->size;
    for (unsigned count = 0; (at = memmem(at, (size_t)(end - at), "%TAG", strlen("%TAG"))); at++)
        if ((at == reader->text || !isprint((unsigned char)at[-1])) && ++count > MAX_TAG_DIRECTIVES)
            loader_fail(reader->loader, &(ynode_t){.file = reader->file},
                        "it has more than %d %%TAG directives", MAX_TAG_DIRECTIVES);
}

const ynode_t *yaml_read_text(loader_t *loader, const char *name, const char *text, size_t size)
{
    yaml_reader_t *reader = LOADER_NEW(loader, yaml_reader_t, 1);
    *reader = (yaml_reader_t){
        .loader = loader, .file = loader_format(loader, "%s", name), .text = text, .size = size};
    check_directives(reader);
    if (!yaml_parser_initialize(&reader->parser))
        mem_exhausted();
    loader_own(loader, release_reader, reader);
    yaml_parser_set_input_string(&reader->parser, (const unsigned char *)text, size);

    while (next_event(reader) != YAML_STREAM_END_EVENT) {
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        next_event(reader);
        const ynode_t *root = read_node(reader, 0);
        if (yaml_is_empty(root))
            continue;
        reader->stack = mem_grow(reader->stack, reader->height, sizeof(void *));
        reader->stack[reader->height++] = root;
    }
    ynode_t *documents = LOADER_NEW(loader, ynode_t, 1);
    *documents = place(reader, (yaml_mark_t){0});
    documents->kind = NODE_LIST;
    documents->count = reader->height;
    documents->items = loader_array(loader, documents->count, sizeof(void *));
    for (size_t i = 0; i < documents->count; i++)
        documents->items[i] = reader->stack[i];
    release_reader(reader);
    return documents;
}

char *file_contents(const char *path, size_t most, size_t *size)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return NULL;
    inputs_note(path);
    bytes_t text = {0};
    char chunk[BUFSIZ];
    for (size_t got; text.size <= most && (got = fread(chunk, 1, sizeof(chunk), file));)
        bytes_add(&text, chunk, got);
    int problem = 0;
    if (ferror(file))
        problem = errno;
    else if (text.size > most)
        problem = EFBIG;
    fclose(file);
    *size = text.size;
    if (!problem)
        return bytes_take(&text);
    free(text.data);
    errno = problem;
    return NULL;
}

const ynode_t *yaml_read_file(loader_t *loader, const char *path, const ynode_t *from)
{
    const ynode_t whole = {.file = path};
    size_t size;
    char *text = file_contents(path, MAX_FILE_BYTES, &size);
    if (!text) {
        const char *problem = errno == EFBIG ? "it is larger than 16 MiB" : strerror(errno);
        if (from)
            loader_fail(loader, from, "cannot read %.4096s: %s", path, problem);
        loader_fail(loader, &whole, "cannot read it: %s", problem);
    }
    loader_own(loader, free, text);
    yaml_charge(loader, from ? from : &whole, 0, size);
    return yaml_read_text(loader, path, text, size);
}
