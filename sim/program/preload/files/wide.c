/* Wide-character I/O. The C library has none on a stream that calls our functions, and would lose
 * the text or crash. Each is defined by its symbol alone, since the headers rename some. */
#include "sim/program/preload/files/files.h"

#include <wchar.h>

static void require_real(FILE *stream, const char *what)
{
    if (stream_is_virtual(stream))
        rank_refuse(what);
}

#define CHECK(name, stream)                                                                        \
    INTERCEPT(intercept, #name);                                                                   \
    require_real(stream, "calls " #name " on a standard stream, a pipe or a socket")

#define WIDE(type, name, stream, arguments, ...)                                                   \
    STAND_IN type wide_##name(__VA_ARGS__) __asm__(#name);                                         \
    type wide_##name(__VA_ARGS__)                                                                  \
    {                                                                                              \
        static __typeof__(wide_##name) *real;                                                      \
        CHECK(name, stream);                                                                       \
        real = real ? real : (__typeof__(real))dlsym(RTLD_NEXT, #name);                            \
        return real arguments;                                                                     \
    }

#define ALSO_UNLOCKED(type, name, ...)                                                             \
    WIDE(type, name, __VA_ARGS__) WIDE(type, name##_unlocked, __VA_ARGS__)

ALSO_UNLOCKED(wint_t, fputwc, file, (letter, file), wchar_t letter, FILE *file)
ALSO_UNLOCKED(wint_t, putwc, file, (letter, file), wchar_t letter, FILE *file)
ALSO_UNLOCKED(wint_t, putwchar, stdout, (letter), wchar_t letter)
ALSO_UNLOCKED(int, fputws, file, (text, file), const wchar_t *text, FILE *file)
ALSO_UNLOCKED(wint_t, fgetwc, file, (file), FILE *file)
ALSO_UNLOCKED(wint_t, getwc, file, (file), FILE *file)
ALSO_UNLOCKED(wint_t, getwchar, stdin, (), void)
ALSO_UNLOCKED(wchar_t *, fgetws, file, (text, size, file), wchar_t *text, int size, FILE *file)
WIDE(wint_t, ungetwc, file, (letter, file), wint_t letter, FILE *file)

#define FORTIFIED_READ(name)                                                                       \
    WIDE(wchar_t *, name, file, (text, room, size, file), wchar_t *text, size_t room, int size,    \
         FILE *file)

FORTIFIED_READ(__fgetws_chk)
FORTIFIED_READ(__fgetws_unlocked_chk)

#define SPREAD(...) __VA_ARGS__

/* A function with a format, and its form that takes a va_list. */
#define FORMATTED(name, with_list, stream, arguments, ...)                                         \
    WIDE(int, with_list, stream, (SPREAD arguments, list), __VA_ARGS__, va_list list)              \
    STAND_IN int wide_##name(__VA_ARGS__, ...) __asm__(#name);                                     \
    int wide_##name(__VA_ARGS__, ...)                                                              \
    {                                                                                              \
        CHECK(name, stream);                                                                       \
        va_list list;                                                                              \
        va_start(list, format);                                                                    \
        int result = wide_##with_list(SPREAD arguments, list);                                     \
        va_end(list);                                                                              \
        return result;                                                                             \
    }

#define FAMILY(prefix, name, standard)                                                             \
    FORMATTED(prefix##name, prefix##v##name, standard, (format), const wchar_t *format)            \
    FORMATTED(prefix##f##name, prefix##vf##name, file, (file, format), FILE *file,                 \
              const wchar_t *format)

FAMILY(, wprintf, stdout)
FAMILY(, wscanf, stdin)
FAMILY(__isoc99_, wscanf, stdin)
#if __GLIBC_PREREQ(2, 38)
FAMILY(__isoc23_, wscanf, stdin)
#endif
FORMATTED(__wprintf_chk, __vwprintf_chk, stdout, (level, format), int level, const wchar_t *format)
FORMATTED(__fwprintf_chk, __vfwprintf_chk, file, (file, level, format), FILE *file, int level,
          const wchar_t *format)
