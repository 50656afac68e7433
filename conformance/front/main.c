/* bin/pmixsim, in a build that can run programs.
 *
 * The command runs a program by starting again inside it (conformance/run/reexec.h). Its first
 * start does little else, but starting the C library is a fifth of a small run. So this has none.
 * When it is plain that the command would enter a program, it does so itself. In any doubt, and on
 * any error, it becomes the command, which decides and reports. */
#include "conformance/run/reexec.h"
#include "conformance/system/exit_status.h"
#include "conformance/system/valgrind.h"
#include "sim/program/elf_file.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __x86_64__

#define COMMAND "libexec/pmixsim-command"

/* Each gives a negative errno on failure. */
long system_call(long number, long a, long b, long c, long d, long e);
#define KERNEL(name, a, b, c) system_call(SYS_##name, (long)(a), (long)(b), (long)(c), 0, 0)

__asm__(".pushsection .text\n"
        ".globl _start\n"
        "_start:\n"
        "    mov %rsp, %rdi\n"
        "    call front_main\n"
        "system_call:\n"
        "    mov %rdi, %rax\n"
        "    mov %rsi, %rdi\n"
        "    mov %rdx, %rsi\n"
        "    mov %rcx, %rdx\n"
        "    mov %r8, %r10\n"
        "    mov %r9, %r8\n"
        "    xor %r9d, %r9d\n"
        "    syscall\n"
        "    ret\n"
        ".popsection");

/* Room for a folder's path, and a few words around it. */
typedef char text_t[PATH_MAX + NAME_MAX];

static char *append(char *text, const char *more)
{
    memcpy(text + strlen(text), more, strlen(more) + 1);
    return text;
}

/* Appends the folder above bin/, with its slash. Without /proc, links to us are not followed. */
static char *append_prefix(char *text)
{
    char *path = text + strlen(text), **end = environ;
    long length = KERNEL(readlink, "/proc/self/exe", path, PATH_MAX);
    path[length > 0 ? length : 0] = '\0';
    while (*end)
        end++;
    for (const Elf64_auxv_t *entry = (void *)(end + 1); !*path && entry->a_type; entry++)
        if (entry->a_type == AT_EXECFN)
            append(path, (char *)entry->a_un.a_val); /* NOLINT(performance-no-int-to-ptr) */
    char *name = path + strlen(path);
    while (name > path && name[-1] != '/')
        name--;
    *name = '\0';
    if (length <= 0)
        return append(text, "../");
    while (name > path + 1 && (--name)[-1] != '/')
        *name = '\0';
    *name = '\0';
    return text;
}

static bool begins(const char *word, const char *start)
{
    return strstr(word, start) == word;
}

/* The program of `run OPTION... -- PATH ARGUMENT...`, if that is for the simulator; or NULL. */
static char *only_program(char **argv)
{
    if (!argv[0] || !argv[1] || strcmp(argv[1], "run") != 0)
        return NULL;
    char **word = argv + 2;
    for (; *word && strcmp(*word, "--") != 0; word++)
        if (begins(*word, "--library") || begins(*word, "--launcher"))
            return NULL;
    char *program = *word ? word[1] : NULL;
    for (; *word; word++)
        if (strcmp(*word, ":") == 0)
            return NULL;
    return program && strstr(program, "/") && !strstr(program, "/valgrind") ? program : NULL;
}

/* Whether it is a compiled PMIx program that the loader cannot refuse and that needs no settings.
 */
static bool is_plain(const char *path)
{
    struct stat status = {0};
    if (KERNEL(stat, path, &status, 0) < 0 || !S_ISREG(status.st_mode) ||
        status.st_mode & (S_ISUID | S_ISGID))
        return false;
    long descriptor = KERNEL(open, path, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return false;
    long start = system_call(SYS_mmap, 0, status.st_size, PROT_READ, MAP_PRIVATE, descriptor);
    file_span_t file = {(char *)start, /* NOLINT(performance-no-int-to-ptr) */
                        (size_t)status.st_size};
    /* The command fills in a standard stream that is closed. */
    return descriptor > STDERR_FILENO && start > 0 && !elf_file_problem(file) &&
           elf_file_mentions(file, "libpmix.so.2") && !elf_file_needs_other_libraries(file);
}

/* As exec_preloaded in reexec.c. Returns only on failure. */
static void enter(char *program, int argc, char **argv)
{
    static text_t preload = "LD_PRELOAD=";
    const char *object = append(append_prefix(preload), PRELOADED_OBJECT) + strlen("LD_PRELOAD=");
    if (*object != '/' || strstr(object, ":") || strstr(object, " ") || strstr(object, "$") ||
        KERNEL(access, object, R_OK, 0) < 0)
        return;
    size_t count = 0;
    while (environ[count])
        count++;
    char *words[argc + 2], *environment[count + 3];
    words[0] = program;
    memcpy((void *)(words + 1), (void *)argv, ((size_t)argc + 1) * sizeof(char *));
    memcpy((void *)environment, (void *)environ, count * sizeof(char *));
    environment[count] = preload;
    environment[count + 1] = "GLIBC_TUNABLES=" ALLOCATOR_TUNABLES;
    environment[count + 2] = NULL;
    long persona = KERNEL(personality, QUERY_PERSONALITY, 0, 0);
    KERNEL(personality, persona | ADDR_NO_RANDOMIZE, 0, 0);
    KERNEL(execve, program, words, environment);
    KERNEL(personality, persona, 0, 0);
}

static void refuse(const char *before, const char *path)
{
    const char *parts[] = {before, path, "\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        KERNEL(write, STDERR_FILENO, parts[i], strlen(parts[i]));
    KERNEL(exit_group, EXIT_REFUSED, 0, 0);
}

/* The kernel has put the count of arguments on the stack, and after it the two arrays. */
__attribute__((used)) void front_main(long *stack)
{
    static text_t command;
    int argc = (int)stack[0];
    char **argv = (char **)(stack + 1), *program = only_program(argv);
    environ = argv + argc + 1;
    if (program && !getenv("LD_PRELOAD") && !getenv("GLIBC_TUNABLES") && is_plain(program))
        enter(program, argc, argv);
    append(append_prefix(command), COMMAND);
    /* It would not follow us through the exec, and so pass a run that it has not seen. */
    if (is_under_valgrind())
        refuse("pmixsim: no program can be simulated under valgrind" VALGRIND_ADVICE
               ". To check pmixsim itself, give valgrind ",
               command);
    KERNEL(execve, command, argv, environ);
    refuse("pmixsim: cannot start ", command);
}

#endif
