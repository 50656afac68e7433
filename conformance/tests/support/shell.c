#include "conformance/tests/support/shell.h"

#include "conformance/system/paths.h"

#include <sys/wait.h>

#define ERRORS_MARK "\n--errors--\n"

static bytes_t output;
static const char *errors;
static json_t *parsed;
static char *folder; /* the next command's $T, once it has been made */

static const char *next_folder(void)
{
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = mem_format("%s/tmp.XXXXXX", parent && *parent ? parent : P_tmpdir);
        assert_non_null(mkdtemp(folder));
    }
    return folder;
}

void shell_file(const char *name, const char *text)
{
    char *path = mem_format("%s/%s", next_folder(), name);
    FILE *file = fopen(path, "w");
    free(path);
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

const char *shell(int status, const char *command)
{
    char chunk[BUFSIZ], *build = installed_path(".");
    char *script = mem_format("export BUILD='%s' T='%s'; PATH=$BUILD/bin:$PATH; "
                              "E=$(mktemp); (%s\n) 2>$E; status=$?; "
                              "printf -- '" ERRORS_MARK "'; cat $E; rm -rf $T $E; exit $status",
                              build, next_folder(), command);
    FILE *pipe = popen(script, "r");
    free(script);
    free(build);
    free(folder);
    folder = NULL;
    assert_non_null(pipe);
    output.size = 0;
    for (size_t size; (size = fread(chunk, 1, sizeof(chunk), pipe));)
        bytes_add(&output, chunk, size);
    int ended = pclose(pipe);
    char *mark = strstr(output.data, ERRORS_MARK);
    assert_non_null(mark);
    *mark = '\0';
    errors = mark + strlen(ERRORS_MARK);
    if (WEXITSTATUS(ended) != status)
        fail_msg("%s\nexited with %d, not %d:\n%s%s", command, WEXITSTATUS(ended), status,
                 output.data, errors);
    return output.data;
}

const char *shell_errors(void)
{
    return errors;
}

json_t *shell_json(int status, const char *command)
{
    json_decref(parsed);
    parsed = NULL;
    parsed = json_loads(shell(status, command), 0, NULL);
    assert_non_null(parsed);
    return parsed;
}

const char *json_at(const json_t *root, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, "/");
        root = json_is_array(root) ? json_array_get(root, strtoul(path, NULL, 10))
                                   : json_object_getn(root, path, length);
        path += length + (path[length] == '/');
    }
    return json_string_value(root);
}
