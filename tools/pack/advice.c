#include "pack/advice.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "core/words.h"
#include "game/art.h"
#include "pack/buffer.h"
#include "pack/sources.h"

bool advice_check_output(const char *path, struct failure *failure)
{
    static const char *const sources[] = {".tmx", ".tsx", ".tx",   ".png",
                                          ".bmp", ".ini", ".tune", NULL};
    const char *dot = strrchr(path, '.');
    return !dot || words_find(dot, sources) < 0 ||
           FAIL(failure, "%s: that is a name for a source, not a pack; end it in .pack", path);
}

static void add_name(struct buffer *names, const char *name)
{
    buffer_append(names, &name, sizeof name);
}

/* Fills `names` with those of the built-in pictures and tunes, which point into `files`. */
static void list_built_in(struct buffer *names, glob_t *files, const char *data)
{
    char pattern[PATH_MAX];
    glob(sources_join(pattern, data, "assets/{*,*/*}/*.{png,bmp,tune}"), GLOB_BRACE, NULL, files);
    add_name(names, ART_TITLE_NAME);
    for (size_t i = 0; i < files->gl_pathc; i++) {
        char *name = files->gl_pathv[i] + strlen(data) + strlen("/assets/");
        *strrchr(name, '.') = '\0';
        add_name(names, name);
    }
    add_name(names, NULL);
}

static bool is_listed(const char *name, const char *const *names)
{
    while (*names && strcmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

void advice_warn_of_strays(const struct pack *pack)
{
    char data[PATH_MAX];
    struct failure unused;
    struct buffer list = {0};
    glob_t files = {0};
    if (!sources_find_data(data, &unused))
        return;
    list_built_in(&list, &files, data);
    const char *const *names = BUFFER_ITEMS(list, const char *);
    for (uint32_t i = 0; i < pack->entry_count && files.gl_pathc; i++) {
        const struct pack_entry *entry = &pack->entries[i];
        if ((entry->type == PACK_SHEET || entry->type == PACK_TUNE) &&
            !strstr(entry->name, ".tiles") && !is_listed(entry->name, names))
            fprintf(stderr, "skerry-pack: warning: '%s' replaces nothing; did you mean '%s'?\n",
                    entry->name, words_nearest(entry->name, names));
    }
    buffer_free(&list);
    globfree(&files);
}
