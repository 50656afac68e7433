#include "sim/program/python.h"

#include "sim/program/executable.h"

#include <fcntl.h>
#include <limits.h>
#include <pmix.h>
#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#define ANSWER "PMIXSIM_PYTHON"

bool python_is_named(const char *path)
{
    const char *name = basename(path);
    if (strncmp(name, "python", strlen("python")) != 0)
        return false;
    name += strlen("python");
    return !name[strspn(name, "0123456789.")];
}

/* The words after "#!", less any `env` and its options. NULL if the file is not a script. */
static char **first_line(const char *path)
{
    char *line = executable_script_line(path), **words = NULL, *rest;
    if (!line)
        return NULL;
    for (char *word = strtok_r(line, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest))
        if (words || (strcmp(basename(word), "env") != 0 && word[0] != '-'))
            PMIx_Argv_append_nosize(&words, word);
    free(line);
    return words;
}

/* What the interpreter behind a wrapper says that it is. Without an answer, the wrapper. */
static char *ask_wrapper(const char *path)
{
    const char *argv[] = {path, "-Sc", "import sys; sys.stdout.write(sys.executable)", NULL};
    char answer[PATH_MAX] = "";
    int ends[2], status = -1;
    pid_t child;
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0)
        return mem_strdup(path);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (posix_spawn(&child, path, &actions, NULL, (char **)argv, environ) == 0)
        waitpid(child, &status, 0);
    bool answered = status == 0 && read(ends[0], answer, sizeof(answer) - 1) > 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    close(ends[1]);
    return mem_strdup(answered ? answer : path);
}

/* From commands to interpreters. Asking is slow, so the answers are kept for good. */
static map_t known;
/* The last command that a wrapper has answered for, a newline, and the answer; or NULL. */
static char *last_answer;

void python_pass_on_answer(void)
{
    if (last_answer)
        setenv(ANSWER, last_answer, true);
}

void python_take_answer(void)
{
    const char *answer = getenv(ANSWER), *newline = answer ? strchr(answer, '\n') : NULL;
    if (newline)
        free(map_put(&known, answer, (size_t)(newline - answer), mem_strdup(newline + 1)));
    unsetenv(ANSWER);
}

/* NULL if there is none. */
static const char *interpreter_of(const char *command)
{
    char *interpreter = map_get(&known, command, strlen(command)),
         *path = interpreter ? NULL : executable_find(command);
    if (!path)
        return interpreter;
    char **wrapper = first_line(path);
    interpreter = wrapper ? ask_wrapper(path) : mem_strdup(path);
    map_put(&known, command, strlen(command), interpreter);
    if (wrapper) {
        free(last_answer);
        last_answer = mem_format("%s\n%s", command, interpreter);
    }
    PMIx_Argv_free(wrapper);
    free(path);
    return interpreter;
}

char **python_command(const char *const *argv)
{
    char *script = python_is_named(argv[0]) ? NULL : executable_find(argv[0]),
         **line = script ? first_line(script) : NULL, **command = NULL;
    const char *named = line ? line[0] : argv[0],
               *interpreter = python_is_named(named) ? interpreter_of(named) : NULL;
    if (interpreter) {
        PMIx_Argv_append_nosize(&command, interpreter);
        for (size_t i = 1; line && line[i]; i++)
            PMIx_Argv_append_nosize(&command, line[i]);
        if (script)
            PMIx_Argv_append_nosize(&command, script);
        for (size_t i = 1; argv[i]; i++)
            PMIx_Argv_append_nosize(&command, argv[i]);
    }
    PMIx_Argv_free(line);
    free(script);
    return command;
}

const char *python_problem(char *const *command)
{
    for (char *const *word = command + 1; *word && (*word)[0] == '-'; word++) {
        const char *letter = *word + strcspn(*word, "EIcmWX");
        if (*letter == 'E' || *letter == 'I')
            return "runs Python with -E or -I, which hides the simulator's pmix module";
        if (*letter == 'c' || *letter == 'm')
            break;
        if (*letter && !letter[1] && word[1])
            word++;
    }
    return NULL;
}
