#include "pack/folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "core/words.h"
#include "pack/sheet_source.h"
#include "pack/tmx.h"

enum { MAX_DEPTH = 8 }; /* which also ends a loop of links */

/* Maps go first, because only they can tell which pictures are tilesets. */
enum pass { PASS_MAPS, PASS_SHEETS };

struct walk {
    struct pack_builder *builder;
    size_t root_length;
    enum pass pass;
    struct buffer tileset_paths;
    struct failure *failure;
};

static bool has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && !strcasecmp(dot, ending);
}

static void make_name(char name[PATH_MAX], const char *path)
{
    snprintf(name, PATH_MAX, "%.*s", (int)(strrchr(path, '.') - path), path);
    for (; *name; name++)
        *name = (char)tolower((unsigned char)*name);
}

static bool is_tileset(const struct walk *walk, const struct stat *file)
{
    const char *paths = (const char *)walk->tileset_paths.bytes;
    for (size_t at = 0; at < walk->tileset_paths.size; at += strlen(paths + at) + 1) {
        struct stat other;
        if (!stat(paths + at, &other) && other.st_dev == file->st_dev &&
            other.st_ino == file->st_ino)
            return true;
    }
    return false;
}

static const struct sheet_rules *take_rules(const struct buffer *all, const char *name)
{
    static const struct sheet_rules whole_picture;
    const char *slash = strrchr(name, '/');
    struct sheet_rules *rules = (void *)all->bytes;
    for (size_t i = 0; i < all->size / sizeof *rules; i++) {
        if (words_equal(rules[i].name, slash ? slash + 1 : name)) {
            rules[i].used = true;
            return &rules[i];
        }
    }
    return &whole_picture;
}

static bool check_rules_used(const struct buffer *all, const char *path, struct failure *failure)
{
    const struct sheet_rules *rules = (void *)all->bytes;
    for (size_t i = 0; i < all->size / sizeof *rules; i++)
        if (!rules[i].used)
            return FAIL(failure,
                        "%s:%d: [%s] is repeated, or names no .png or .bmp file in that "
                        "folder",
                        path, rules[i].line, rules[i].name);
    return true;
}

static bool compile_file(struct walk *walk, const char *path, const struct stat *status,
                         const struct buffer *rules)
{
    if (has_ending(path, ".tmj"))
        return FAIL(walk->failure, "%s: JSON maps are not supported; in Tiled, save it as TMX",
                    path);
    bool map = has_ending(path, ".tmx");
    bool sheet =
        (has_ending(path, ".png") || has_ending(path, ".bmp")) && !is_tileset(walk, status);
    if (!(walk->pass == PASS_MAPS ? map : sheet))
        return true;

    char name[PATH_MAX];
    make_name(name, path + walk->root_length + 1);
    struct buffer data = {0};
    bool good = map ? tmx_compile(&data, path, &walk->tileset_paths, walk->failure)
                    : sheet_source_compile(&data, path, take_rules(rules, name), walk->failure);
    good = good && (pack_builder_add(walk->builder, name, map ? PACK_MAP : PACK_SHEET, &data,
                                     walk->failure) ||
                    FAIL_AT(walk->failure, "%s", path));
    buffer_free(&data);
    return good;
}

static int is_not_hidden(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static bool compile_folder(struct walk *walk, const char *folder, int depth)
{
    struct dirent **entries = NULL;
    if (depth > MAX_DEPTH)
        return FAIL(walk->failure, "%s: folders can be at most %d deep", folder, MAX_DEPTH);
    int count = scandir(folder, &entries, is_not_hidden, alphasort);
    if (count < 0)
        return FAIL(walk->failure, "cannot read the folder %s: %s; check the name", folder,
                    strerror(errno));

    char rules_path[PATH_MAX], path[PATH_MAX];
    struct buffer rules = {0};
    snprintf(rules_path, sizeof rules_path, "%s/sheets.ini", folder);
    bool good =
        walk->pass == PASS_MAPS || sheet_source_read_rules(&rules, rules_path, walk->failure);
    for (int i = 0; i < count; i++) {
        struct stat status = {0};
        snprintf(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
        if (good && !stat(path, &status) && S_ISDIR(status.st_mode))
            good = compile_folder(walk, path, depth + 1);
        else if (good)
            good = compile_file(walk, path, &status, &rules);
        free(entries[i]);
    }
    good = good && check_rules_used(&rules, rules_path, walk->failure);
    free(entries);
    buffer_free(&rules);
    return good;
}

bool folder_compile(struct pack_builder *builder, const char *root, struct failure *failure)
{
    struct walk walk = {builder, strlen(root), PASS_MAPS, {0}, failure};
    bool good = compile_folder(&walk, root, 0);
    walk.pass = PASS_SHEETS;
    good = good && compile_folder(&walk, root, 0);
    buffer_free(&walk.tileset_paths);
    return good;
}
