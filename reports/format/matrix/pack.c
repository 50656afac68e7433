#include "reports/format/matrix/pack.h"

#include "reports/format/memory.h"

typedef struct {
    json_t *values;
    json_t *strings, *others; /* the place of a string by its text, and of the rest by their JSON */
} packer_t;

static json_t *place_of(packer_t *packer, json_t *value);

/* The place belongs to `places`. */
static json_t *keep(packer_t *packer, json_t *places, const char *key, json_t *value)
{
    json_t *place = json_object_get(places, key);
    if (!place) {
        place = json_integer((json_int_t)json_array_size(packer->values));
        json_object_set_new_nocheck(places, key, place);
        json_array_append(packer->values, value);
    }
    return place;
}

static json_t *packed_array(packer_t *packer, const json_t *array)
{
    json_t *places = json_array();
    for (size_t i = 0; i < json_array_size(array); i++)
        json_array_append(places, place_of(packer, json_array_get(array, i)));
    return places;
}

static json_t *packed_object(packer_t *packer, json_t *object)
{
    json_t *keys = json_array(), *places = json_array(), *member;
    const char *key;
    json_object_foreach (object, key, member) {
        json_array_append_new(keys, json_string(key));
        json_array_append(places, place_of(packer, member));
    }
    char name[sizeof("9223372036854775807")];
    snprintf(name, sizeof(name), "%" JSON_INTEGER_FORMAT,
             json_integer_value(place_of(packer, keys)));
    json_decref(keys);
    return json_pack("{s:o}", name, places);
}

static json_t *place_of(packer_t *packer, json_t *value)
{
    if (json_is_string(value))
        return keep(packer, packer->strings, json_string_value(value), value);
    json_t *packed;
    if (json_is_array(value))
        packed = packed_array(packer, value);
    else if (json_is_object(value))
        packed = packed_object(packer, value);
    else
        packed = json_incref(value);
    char *text = need_memory(json_dumps(packed, JSON_COMPACT | JSON_ENCODE_ANY));
    json_t *place = keep(packer, packer->others, text, packed);
    free(text);
    json_decref(packed);
    return place;
}

json_t *pack_json(json_t *value)
{
    packer_t packer = {json_array(), json_object(), json_object()};
    place_of(&packer, value);
    json_decref(packer.strings);
    json_decref(packer.others);
    return packer.values;
}
