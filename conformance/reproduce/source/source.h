/* Completes generated C with the definitions that it needs, from C files that the command carries:
 * the pieces, which are the files in each folder named `pieces` under conformance/reproduce, and
 * the C cases with what they use. rules.mk lists them.
 *
 * Pieces are compiled by lint, and are never linked into the command. Their functions, variables,
 * types, enumerators and macros are found by name, as a compiler and a linker would find them: what
 * is `static` in a .c file, and its types and macros, are that file's own, and are renamed if two
 * meet. A piece may declare something that the generated text defines. An #if at the top level is
 * taken whole. README.md has more. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_SOURCE_H
#define CONFORMANCE_REPRODUCE_SOURCE_SOURCE_H

/* `generated` is top-level definitions, with `main` among them, and any #include <...> of its own.
 * The result is all of a C file but its opening comment: the includes, each definition that the
 * text names, and that those name, once, static, with its comment and the text, less any macro or
 * static definition that nothing uses. The function `steps` comes as early as C allows, and the
 * helpers last. The caller frees it. NULL if something is named that cannot be written out; then
 * `*why` is the reason, which the caller frees.
 */
char *source_complete(const char *generated, char **why);

#endif
