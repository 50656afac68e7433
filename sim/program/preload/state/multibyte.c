/* The states that the multibyte conversions keep for a caller who passes none. */
#include "sim/program/preload/state/state.h"

#include <uchar.h>
#include <wchar.h>

#define CONVERTS(name, arguments, ...)                                                             \
    STAND_IN size_t name(__VA_ARGS__)                                                              \
    {                                                                                              \
        if (!state && current_thread)                                                              \
            state = OWN(current_thread->rank, mbstate_t);                                          \
        return REAL(name) arguments;                                                               \
    }

#define DECODES(name, type)                                                                        \
    CONVERTS(name, (out, in, size, state), type out[], const char *in, size_t size,                \
             mbstate_t *state)
#define ENCODES(name, type) CONVERTS(name, (out, in, state), char *out, type in, mbstate_t *state)

DECODES(mbrtowc, wchar_t)
DECODES(mbrtoc8, unsigned char)
DECODES(mbrtoc16, char16_t)
DECODES(mbrtoc32, char32_t)
ENCODES(wcrtomb, wchar_t)
ENCODES(c8rtomb, unsigned char)
ENCODES(c16rtomb, char16_t)
ENCODES(c32rtomb, char32_t)
CONVERTS(__mbrlen, (in, size, state), const char *in, size_t size, mbstate_t *state)
ALSO_NAMED(__mbrlen, mbrlen);
CONVERTS(__wcrtomb_chk, (out, in, state, room), char *out, wchar_t in, mbstate_t *state,
         size_t room)

#define CONVERTS_TEXT(name, bounded_name, out_type, in_type)                                       \
    CONVERTS(name, (out, in, size, state), out_type out, const in_type **in, size_t size,          \
             mbstate_t *state)                                                                     \
    CONVERTS(__##name##_chk, (out, in, size, state, room), out_type out, const in_type **in,       \
             size_t size, mbstate_t *state, size_t room)                                           \
    CONVERTS(bounded_name, (out, in, most, size, state), out_type out, const in_type **in,         \
             size_t most, size_t size, mbstate_t *state)                                           \
    CONVERTS(__##bounded_name##_chk, (out, in, most, size, state, room), out_type out,             \
             const in_type **in, size_t most, size_t size, mbstate_t *state, size_t room)

CONVERTS_TEXT(mbsrtowcs, mbsnrtowcs, wchar_t *, char)
CONVERTS_TEXT(wcsrtombs, wcsnrtombs, char *, wchar_t)

STAND_IN int mbtowc(wchar_t *out, const char *in, size_t size)
{
    if (!current_thread)
        return REAL(mbtowc)(out, in, size);
    mbstate_t *state = OWN(current_thread->rank, mbstate_t);
    if (!in) {
        *state = (mbstate_t){0};
        return REAL(mbtowc)(NULL, NULL, 0);
    }
    int length = (int)mbrtowc(out, in, size, state);
    return length < 0 ? -1 : length;
}
