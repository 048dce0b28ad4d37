#include "pack/sheet_source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/keyfile.h"
#include "core/words.h"
#include "pack/picture_file.h"
#include "pack/sheet_builder.h"
#include "pack/sources.h"
#include "platform/file.h"

enum key { KEY_FRAME, KEY_ORIGIN, KEY_TICKS, KEY_CLEAR };
static const char *const keys[] = {"frame", "origin", "ticks", "clear", NULL};

/* Reads numbers separated by spaces, commas or an x. Returns how many, or 0 if any is bad. */
static int read_numbers(const char *text, int low, int high, int *numbers, int capacity)
{
    int count = 0;
    while (*text) {
        char *end = NULL;
        long number = strtol(text, &end, 10);
        if (end == text || number < low || number > high || count == capacity)
            return 0;
        numbers[count++] = (int)number;
        text = end + strspn(end, " \t,xX");
    }
    return count;
}

static bool read_point(const char *text, int low, struct point *point)
{
    int numbers[2];
    if (read_numbers(text, low, SPRITE_MAX_SIDE, numbers, 2) != 2)
        return false;
    *point = (struct point){numbers[0], numbers[1]};
    return true;
}

static bool read_rule(struct sheet_rules *rules, const struct keyfile_line *line,
                      struct failure *failure)
{
    const char *value = line->value;
    int key = 0;
    if (!words_choose(line->key, keys, "key", &key, failure))
        return false;
    switch (key) {
    case KEY_FRAME:
        return read_point(value, 1, &rules->frame_size) ||
               FAIL(failure, "'%s' is not a frame size such as 32x16", value);
    case KEY_ORIGIN:
        rules->centred = words_equal(value, "centre") || words_equal(value, "center");
        return rules->centred || read_point(value, -SPRITE_MAX_SIDE, &rules->origin) ||
               FAIL(failure, "'%s' is not 'centre' or a point such as 16,8", value);
    case KEY_TICKS:
        rules->tick_count = read_numbers(value, 1, UINT16_MAX, rules->ticks, SHEET_MAX_TIMES);
        return rules->tick_count ||
               FAIL(failure, "'%s' is not a list of up to %d times such as 4 4 8", value,
                    SHEET_MAX_TIMES);
    default:
        rules->keyed = true;
        return picture_file_parse_colour(value, &rules->clear_colour, failure);
    }
}

bool sheet_source_read_rules(struct buffer *rules, const char *path, struct failure *failure)
{
    size_t size = 0;
    char *text = file_read(path, 1 << 20, &size, failure);
    if (!text)
        return errno == ENOENT;
    struct keyfile file;
    struct keyfile_line line = {0};
    struct sheet_rules *section = NULL;
    bool good = true;
    for (keyfile_open(&file, text, size); good && keyfile_next(&file, &line);) {
        if (line.kind == KEYFILE_SECTION) {
            section = buffer_grow(rules, sizeof *section);
            snprintf(section->name, sizeof section->name, "%s", line.key);
            section->line = line.number;
        } else if (line.kind == KEYFILE_PAIR && section) {
            good = read_rule(section, &line, failure);
        } else {
            good = FAIL(failure, "expected '[picture name]' and then 'key = value' lines");
        }
    }
    free(text);
    return good || FAIL_AT(failure, "%s:%d", path, line.number);
}

const struct sheet_rules *sheet_source_take_rules(const struct buffer *all, const char *name)
{
    static const struct sheet_rules whole_picture;
    struct sheet_rules *rules = BUFFER_ITEMS(*all, struct sheet_rules);
    for (int i = 0; i < BUFFER_COUNT(*all, struct sheet_rules); i++) {
        if (words_equal(rules[i].name, name)) {
            rules[i].used = true;
            return &rules[i];
        }
    }
    return &whole_picture;
}

/* Those of the built-in picture that this one replaces, if they suit it: it must be as large, or
 * they must be for a single frame. Otherwise `rules` is left alone. */
static void inherit_rules(struct sheet_rules *rules, const char *path,
                          const struct picture *picture)
{
    char folder[PATH_MAX], other[PATH_MAX], name[sizeof rules->name + sizeof ".png"];
    if (!sources_built_in(folder, path))
        return;
    *strrchr(folder, '.') = '\0';
    char *slash = strrchr(folder, '/');
    *slash = '\0';

    struct buffer all = {0};
    struct picture original = {0};
    struct failure unused;
    sheet_source_read_rules(&all, sources_join(other, folder, "sheets.ini"), &unused);
    const struct sheet_rules *found = sheet_source_take_rules(&all, slash + 1);
    snprintf(name, sizeof name, "%s.png", found->name);
    if (!found->frame_size.x ||
        (picture_file_load(&original, sources_join(other, folder, name), &unused) &&
         original.width == picture->width && original.height == picture->height))
        *rules = *found;
    picture_free(&original);
    buffer_free(&all);
}

static bool cut_frames(struct buffer *out, const struct picture *picture,
                       const struct sheet_rules *rules, struct failure *failure)
{
    struct point size =
        rules->frame_size.x ? rules->frame_size : (struct point){picture->width, picture->height};
    if (max_int(size.x, size.y) > SPRITE_MAX_SIDE)
        return FAIL(failure,
                    "a frame can be at most %d pixels a side; shrink the picture, or if it is a "
                    "sheet set 'frame' in sheets.ini",
                    SPRITE_MAX_SIDE);
    if (picture->width % size.x || picture->height % size.y)
        return FAIL(failure,
                    "%dx%d pixels is not a whole number of %dx%d frames; resize it or "
                    "change 'frame' in sheets.ini",
                    picture->width, picture->height, size.x, size.y);
    int columns = picture->width / size.x, count = columns * (picture->height / size.y);
    int cycle = max_int(rules->tick_count, 1);
    if (count % cycle)
        return FAIL(failure, "%d frames do not make animations of %d; change 'ticks' in sheets.ini",
                    count, cycle);

    struct sheet_builder builder = {0};
    for (int i = 0; i < count; i++) {
        struct frame_source source = {
            .picture = picture,
            .area = {i % columns * size.x, i / columns * size.y, size.x, size.y},
            .origin = rules->centred ? (struct point){size.x / 2, size.y / 2} : rules->origin,
            .ticks = rules->ticks[i % cycle],
            .cycle_frames = i % cycle ? 1 : cycle,
        };
        sheet_builder_add(&builder, source);
    }
    sheet_builder_finish(&builder, out);
    return true;
}

bool sheet_source_compile(struct buffer *out, const char *picture_path,
                          const struct sheet_rules *rules, struct failure *failure)
{
    struct picture picture;
    if (!picture_file_load(&picture, picture_path, failure))
        return false;
    struct sheet_rules chosen = *rules;
    if (!chosen.used)
        inherit_rules(&chosen, picture_path, &picture);
    if (chosen.keyed)
        picture_clear_colour(&picture, chosen.clear_colour);
    bool good = cut_frames(out, &picture, &chosen, failure);
    picture_free(&picture);
    return good || FAIL_AT(failure, "%s", picture_path);
}
