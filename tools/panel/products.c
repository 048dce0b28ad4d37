#include "panel/products.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "panel/overlay.h"
#include "platform/file.h"

enum { OVERLAY_BYTES = 8192 };

bool products_write_bytes(const char *path, const void *bytes, size_t size, struct failure *failure)
{
    struct file_writer writer;
    if (!file_begin(&writer, path, failure))
        return false;
    file_append(&writer, bytes, size);
    return file_finish(&writer, failure);
}

static bool write_text(const char *path, void (*print)(FILE *, const struct profile *),
                       const struct profile *profile, struct failure *failure)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return FAIL(failure, "out of memory");
    print(out, profile);
    fclose(out);
    bool good = products_write_bytes(path, text, size, failure);
    free(text);
    return good;
}

bool products_write_source(const char *path, const struct profile *profile, struct failure *failure)
{
    return write_text(path, overlay_write, profile, failure);
}

static bool run_dtc(int source_fd, int result_fd, struct failure *failure)
{
    char words[][8] = {"dtc", "-qq", "-Idts", "-Odtb", "-S", ""};
    snprintf(words[5], sizeof words[5], "%d", OVERLAY_BYTES);
    char *const arguments[] = {words[0], words[1], words[2], words[3], words[4], words[5], NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, source_fd, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, result_fd, STDOUT_FILENO);
    pid_t child = 0;
    int status = 0, error = posix_spawnp(&child, "dtc", &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        return FAIL(failure, "cannot run dtc: %s; install device-tree-compiler", strerror(error));
    return (waitpid(child, &status, 0) == child && !status) ||
           FAIL(failure, "dtc could not compile the overlay");
}

bool products_write_overlay(const char *path, const struct profile *profile,
                            struct failure *failure)
{
    uint8_t bytes[OVERLAY_BYTES + 1];
    int source_fd = memfd_create("source", 0), result_fd = memfd_create("overlay", 0);
    FILE *source = fdopen(source_fd, "w");
    if (!source || result_fd < 0)
        return FAIL(failure, "cannot make a temporary file: %s", strerror(errno));
    overlay_write(source, profile);
    rewind(source);
    bool good = run_dtc(source_fd, result_fd, failure) &&
                (pread(result_fd, bytes, sizeof bytes, 0) == OVERLAY_BYTES ||
                 FAIL(failure, "the overlay did not come to %d bytes", OVERLAY_BYTES)) &&
                products_write_bytes(path, bytes, OVERLAY_BYTES, failure);
    fclose(source);
    close(result_fd);
    return good;
}

static void print_firmware(FILE *out, const struct profile *profile)
{
    static const char magic_and_version[16] = {'M', 'I', 'P', 'I', ' ', 'D', 'B', 'I', [15] = 1};
    fwrite(magic_and_version, 1, sizeof magic_and_version, out);
    fwrite(profile->commands, 1, profile->command_bytes, out);
}

bool products_write_firmware(const char *path, const struct profile *profile,
                             struct failure *failure)
{
    return write_text(path, print_firmware, profile, failure);
}

static void print_settings(FILE *out, const struct profile *profile)
{
    fprintf(out, "# Written by skerry-panel for %s. /etc/skerry.conf overrides it.\n",
            profile->name);
    for (int key = 0; key < GAME_KEYS; key++)
        if (profile->game[key][0])
            fprintf(out, "%s = %s\n", profile_game_keys[key], profile->game[key]);
}

bool products_write_settings(const char *path, const struct profile *profile,
                             struct failure *failure)
{
    return write_text(path, print_settings, profile, failure);
}

static void print_modules(FILE *out, const struct profile *profile)
{
    static const char *const drivers[] = {"", "panel-mipi-dbi\n", "ili9486\n"};
    fprintf(out, "# Written by skerry-panel for %s.\n%s", profile->name, drivers[profile->driver]);
}

bool products_write_modules(const char *path, const struct profile *profile,
                            struct failure *failure)
{
    return write_text(path, print_modules, profile, failure);
}
