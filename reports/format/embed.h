/* EMBED(name, "path/from/the/root") defines `const char name[]`: the file's text, ending in a NUL.
 * The compiler does not list the file as a dependency, so a make rule must (reports/rules.mk). */
#ifndef REPORTS_FORMAT_EMBED_H
#define REPORTS_FORMAT_EMBED_H

#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n.globl " #name "\n.hidden " #name "\n" #name                    \
            ":\n.incbin \"" path "\"\n.byte 0\n.popsection");                                      \
    extern const char name[] __attribute__((visibility("hidden")))

#endif
