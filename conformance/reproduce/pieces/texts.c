/* Texts and bytes. */
#include "conformance/reproduce/pieces/case.h"

#include <stdarg.h>

char *text(const char *format, ...)
{
    char *result;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&result, format, arguments) < 0)
        _exit(EXIT_NOT_JUDGED);
    va_end(arguments);
    return result;
}

void *keep(const void *data, size_t size)
{
    return memcpy(calloc(1, size + 1), data, size);
}

char *pad(const char *start, size_t size)
{
    size_t length = strlen(start);
    char *result = memcpy(calloc(1, length + size + 1), start, length + 1);
    unsigned short state[3] = {(unsigned short)size};
    for (size_t i = 0; i < length; i++) {
        state[0] ^= (unsigned char)start[i];
        nrand48(state);
    }
    while (length < size)
        result[length++] = (char)('a' + nrand48(state) % 26);
    return result;
}

char *hex(const void *data, size_t size)
{
    char *result = calloc(size + 2, 2);
    char *end = stpcpy(result, "0x");
    for (size_t i = 0; data && i < size; i++)
        end += sprintf(end, "%02x", ((const unsigned char *)data)[i]);
    return result;
}

pmix_byte_object_t bytes(const char *written)
{
    size_t size = strlen(written);
    char *data = strdup(written);
    if (strncmp(written, "0x", 2) == 0 && size % 2 == 0 &&
        strspn(written + 2, "0123456789abcdefABCDEF") == size - 2) {
        size = size / 2 - 1;
        for (size_t i = 0; i < size; i++)
            data[i] = (char)strtol((char[]){written[2 * i + 2], written[2 * i + 3], 0}, NULL, 16);
    }
    return (pmix_byte_object_t){size ? data : NULL, size};
}

long long number(const char *written)
{
    char *end;
    long long result = (long long)strtoull(written, &end, strchr(written, 'x') ? 16 : 10);
    if (end == written || *end)
        fail("\"%s\" is not a number", written);
    return result;
}
