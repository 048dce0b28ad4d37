#include "app/saved.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/progress_text.h"
#include "core/checksum.h"
#include "core/keyfile.h"
#include "core/words.h"
#include "game/play.h"
#include "platform/file.h"
#include "platform/log.h"
#include "platform/store.h"

static void find_folder(char folder[PATH_MAX], const struct settings *settings)
{
    const char *from_systemd = getenv("STATE_DIRECTORY");
    folder[0] = '\0';
    if (settings->display.kind == DISPLAY_MEMORY && !settings->state_dir_is_flag)
        return;
    if (settings->state_dir[0])
        snprintf(folder, PATH_MAX, "%s", settings->state_dir);
    else if (from_systemd && *from_systemd)
        snprintf(folder, PATH_MAX, "%s", from_systemd);
    else if (!file_user_path(folder, "XDG_STATE_HOME", ".local/state", "skerry"))
        log_line("scores will not be kept, as HOME is not set; name a folder with --state-dir");
}

static void open_record(const struct saved *saved, const char *name, char text[STORE_TEXT_BYTES],
                        struct keyfile *file)
{
    struct failure failure;
    text[0] = '\0';
    if (saved->folder[0] && !store_load(saved->folder, name, text, &failure))
        log_line("%s", failure.text);
    keyfile_open(file, text, strlen(text));
}

static const char *const table_names[SCORE_TABLES + 1] = {"classic", "campaign", NULL};

/* Each is "TABLE = SCORE INITIALS". */
static void read_scores(struct saved *saved)
{
    char text[STORE_TEXT_BYTES];
    struct keyfile file;
    struct keyfile_line line;
    for (open_record(saved, "scores", text, &file); keyfile_next(&file, &line);) {
        char *initials = NULL;
        long score = strtol(line.value, &initials, 10);
        int which = words_find(line.key, table_names);
        if (which < 0 || score < 0 || score > PLAY_MAX_SCORE)
            continue;
        struct score_table *table = &saved->records.scores[which];
        int place = scores_insert(table, (int)score);
        if (place >= 0 && strlen(initials) == 1 + SCORE_INITIALS)
            memcpy(table->entries[place].initials, initials + 1, SCORE_INITIALS);
    }
}

/* "MODEL CONTROL ACTION", in hex. */
static void read_binding(struct bindings *bindings, const char *text)
{
    char *next = NULL;
    uint32_t model = (uint32_t)strtoul(text, &next, 16);
    unsigned long code = strtoul(next, &next, 16), action = strtoul(next, NULL, 16);
    if (code < CONTROL_COUNT && action < 2UL * ACTION_COIN)
        bindings_set(bindings, (struct binding){{model, (int)code}, (unsigned)action});
}

/* A calibration stands only while the settings' matrix is the one that it replaced: whichever
 * the user changed last is the one they mean. */
static void read_controls(const struct saved *saved, struct mixer *mixer)
{
    char text[STORE_TEXT_BYTES];
    struct keyfile file;
    struct keyfile_line line;
    struct failure unused;
    bool current = false;
    for (open_record(saved, "controls", text, &file); keyfile_next(&file, &line);) {
        if (!strcmp(line.key, "bind"))
            read_binding(&mixer->bindings, line.value);
        else if (!strcmp(line.key, "touch_matrix_replaced"))
            current = strtoul(line.value, NULL, 16) == saved->settings_matrix;
        else if (!strcmp(line.key, "touch_matrix") && current)
            touch_matrix_parse(&mixer->matrix, line.value, &unused);
    }
}

void saved_load(struct saved *saved, const struct settings *settings, struct mixer *mixer)
{
    find_folder(saved->folder, settings);
    saved->settings_matrix =
        checksum_add(0, &settings->touch_matrix, sizeof settings->touch_matrix);
    mixer->matrix = settings->touch_matrix;
    read_controls(saved, mixer);
}

void saved_load_records(struct saved *saved, const struct settings *settings, const struct art *art)
{
    char text[STORE_TEXT_BYTES];
    struct keyfile file;
    read_scores(saved);
    open_record(saved, "progress", text, &file);
    progress_text_read(&saved->records, &file, settings, art);
}

static bool write_record(struct saved *saved, const char *name, const char *text)
{
    struct failure failure;
    if (!saved->folder[0] || store_save(saved->folder, name, text, &failure))
        return true;
    if (!saved->warned)
        log_line("%s; the %s will not be kept. Name a writable folder that has room with "
                 "--state-dir",
                 failure.text, name);
    saved->warned = true;
    return false;
}

static bool write_scores(struct saved *saved, const struct score_table *tables)
{
    char text[STORE_TEXT_BYTES] = "";
    int used = 0;
    for (int which = 0; which < SCORE_TABLES; which++) {
        const struct score_entry *entries = tables[which].entries;
        for (int i = 0; i < SCORES_KEPT && entries[i].score; i++)
            used += snprintf(text + used, sizeof text - used, "%s = %d %.3s\n", table_names[which],
                             entries[i].score, entries[i].initials);
    }
    return write_record(saved, "scores", text);
}

static bool write_progress(struct saved *saved, const struct settings *settings,
                           const struct art *art, const struct records *records)
{
    char old_text[STORE_TEXT_BYTES], text[STORE_TEXT_BYTES];
    struct keyfile old;
    open_record(saved, "progress", old_text, &old);
    progress_text_write(text, sizeof text, records, &old, settings, art);
    return write_record(saved, "progress", text);
}

void saved_write_records(struct saved *saved, const struct settings *settings,
                         const struct art *art, const struct records *records)
{
    const struct records *old = &saved->records;
    bool good = true;
    if (saved->unwritten || memcmp(records->scores, old->scores, sizeof old->scores) != 0)
        good &= write_scores(saved, records->scores);
    if (saved->unwritten || memcmp(&records->progress, &old->progress, sizeof old->progress) != 0 ||
        memcmp(&records->choices, &old->choices, sizeof old->choices) != 0)
        good &= write_progress(saved, settings, art, records);
    saved->records = *records;
    saved->unwritten = !good;
}

void saved_write_controls(struct saved *saved, const struct mixer *mixer)
{
    char text[STORE_TEXT_BYTES], matrix[96];
    touch_matrix_print(&mixer->matrix, matrix, sizeof matrix);
    int used = snprintf(text, sizeof text, "touch_matrix_replaced = %08x\ntouch_matrix = %s\n",
                        saved->settings_matrix, matrix);
    for (int i = 0; i < mixer->bindings.count; i++) {
        const struct binding *binding = &mixer->bindings.items[i];
        used += snprintf(text + used, sizeof text - used, "bind = %08x %x %x\n",
                         binding->control.model, (unsigned)binding->control.code, binding->action);
    }
    write_record(saved, "controls", text);
}
