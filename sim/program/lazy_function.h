/* Stands in for a function of a library that is loaded only when it is first needed.
 * conformance/cli/lazy_libraries.awk lists those that we call. */
#ifndef SIM_PROGRAM_LAZY_FUNCTION_H
#define SIM_PROGRAM_LAZY_FUNCTION_H

/* They take and return only integers and pointers, which are passed alike. */
#define LAZY_PARAMETERS void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h
typedef void *lazy_fn(LAZY_PARAMETERS);

/* The file that uses it defines `lazy_fn *find_function(const char *soname, const char *name)`. */
#define LAZY_FUNCTION(soname, name)                                                                \
    __attribute__((visibility("hidden"))) void *name(LAZY_PARAMETERS)                              \
    {                                                                                              \
        static lazy_fn *_Atomic real;                                                              \
        if (!real)                                                                                 \
            real = find_function(soname, #name);                                                   \
        return real(a, b, c, d, e, f, g, h);                                                       \
    }

#endif
