#include "app/progress_text.h"

#include <stdio.h>
#include <string.h>

#include "core/words.h"

const char *const progress_medal_names[] = {"none", "bronze", "silver", "gold", NULL};

/* A value's first word, and the rest. */
struct halves {
    char first[16];
    const char *rest;
};

static struct halves split(const char *value)
{
    struct halves halves;
    int length = (int)strcspn(value, " ");
    snprintf(halves.first, sizeof halves.first, "%.*s", length, value);
    halves.rest = value + length + (value[length] != '\0');
    return halves;
}

/* -1 unless the key is a choice that no flag has settled. */
static int find_free_choice(const struct settings *settings, const char *key)
{
    for (int choice = 0; choice < CHOICE_COUNT; choice++)
        if (!strcmp(key, choice_types[choice].key) && !(settings->choices_are_flags >> choice & 1))
            return choice;
    return -1;
}

static void read_line(struct records *records, const struct keyfile_line *line,
                      const struct settings *settings, const struct art *art)
{
    struct halves halves = split(line->value);
    int choice = find_free_choice(settings, line->key);
    if (choice >= 0) {
        const char *const *words = choice_types[choice].words;
        int value = words_find(halves.first, words);
        if (value >= 0 && words_find(halves.rest, words) == settings->choices.values[choice])
            records->choices.values[choice] = (uint8_t)value;
    } else if (!strcmp(line->key, "next")) {
        int stage = stage_find(art, line->value);
        records->progress.next_stage = stage < STAGE_ADDED_FIRST ? max_int(stage, 0) : 0;
    } else if (!strcmp(line->key, "medal")) {
        int stage = stage_find(art, halves.rest),
            medal = words_find(halves.first, progress_medal_names);
        if (stage != STAGE_NONE && medal >= 0)
            records->progress.medals[stage] = (uint8_t)medal;
    }
}

void progress_text_read(struct records *records, struct keyfile *file,
                        const struct settings *settings, const struct art *art)
{
    struct keyfile_line line;
    records->choices = settings->choices;
    while (keyfile_next(file, &line))
        if (line.kind == KEYFILE_PAIR)
            read_line(records, &line, settings, art);
}

/* A line that does not fit is left out whole. */
static void add_line(char *text, size_t size, const char *key, const char *first, const char *rest)
{
    size_t used = strlen(text);
    if (snprintf(text + used, size - used, "%s = %s%s%s\n", key, first, *rest ? " " : "", rest) >=
        (int)(size - used))
        text[used] = '\0';
}

static bool is_rewritten(const struct keyfile_line *line, const struct settings *settings,
                         const struct art *art)
{
    return find_free_choice(settings, line->key) >= 0 || !strcmp(line->key, "next") ||
           (!strcmp(line->key, "medal") && stage_find(art, split(line->value).rest) != STAGE_NONE);
}

void progress_text_write(char *text, size_t size, const struct records *records,
                         struct keyfile *old, const struct settings *settings,
                         const struct art *art)
{
    const struct gains *progress = &records->progress;
    struct keyfile_line line;
    text[0] = '\0';
    if (progress->next_stage)
        add_line(text, size, "next", stage_name(art, progress->next_stage), "");
    for (int stage = 0, count = stage_count(art); stage < count; stage++)
        if (progress->medals[stage])
            add_line(text, size, "medal", progress_medal_names[progress->medals[stage]],
                     stage_name(art, stage));
    for (int choice = 0; choice < CHOICE_COUNT; choice++) {
        const struct choice_type *type = &choice_types[choice];
        int value = records->choices.values[choice], setting = settings->choices.values[choice];
        if (value != setting && find_free_choice(settings, type->key) >= 0)
            add_line(text, size, type->key, type->words[value], type->words[setting]);
    }
    while (keyfile_next(old, &line))
        if (line.kind == KEYFILE_PAIR && !is_rewritten(&line, settings, art))
            add_line(text, size, line.key, line.value, "");
}
