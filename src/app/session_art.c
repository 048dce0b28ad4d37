/* Finds a session's assets, and in them the stage that was asked for. */
#include <stdlib.h>
#include <string.h>

#include "app/session.h"
#include "core/words.h"
#include "platform/log.h"

static void warn_of_mismatch(const char *path, const struct pack *pack,
                             const struct pack_entry *entry)
{
    const char *slash = strrchr(entry->name, '/');
    if (entry->type != PACK_SHEET || !strcmp(slash ? slash + 1 : entry->name, ".tiles"))
        return;
    const struct sheet *old = pack_find(&pack_builtin, entry->name, PACK_SHEET);
    const struct sheet *new = pack_find(pack, entry->name, PACK_SHEET);
    if (!old && strcmp(entry->name, ART_TITLE_NAME) != 0)
        log_line("%s: '%s' replaces nothing; a sheet needs the path that it has in assets/", path,
                 entry->name);
    else if (old && new->frame_count != old->frame_count)
        log_line(
            "%s: '%s' has %u frames where the game's own has %u; set its 'frame' in sheets.ini",
            path, entry->name, new->frame_count, old->frame_count);
}

static const struct pack *read_pack(struct session *session, const char *path,
                                    struct failure *failure)
{
    size_t size = 0;
    session->pack_bytes = file_read(path, PACK_MAX_BYTES, &size, failure);
    if (!session->pack_bytes)
        return NULL;
    const struct pack *pack = pack_open(session->pack_bytes, size, failure);
    if (!pack)
        (void)FAIL_AT(failure, "%s", path);
    for (uint32_t i = 0; pack && i < pack->entry_count; i++)
        warn_of_mismatch(path, pack, &pack->entries[i]);
    return pack;
}

/* A pack that was only found, beside the settings, must not stop a kiosk from starting. */
static bool load_art(struct session *session, struct failure *failure)
{
    const struct options *options = session->options;
    const struct pack *extra = NULL;
    char found[PATH_MAX];
    if (options->pack) {
        extra = read_pack(session, options->pack, failure);
        if (!extra)
            return false;
    } else if (settings_find_pack(found, options->config)) {
        extra = read_pack(session, found, failure);
        if (!extra)
            log_line("%s; playing without it", failure->text);
    }
    return art_bind(&session->art, &pack_builtin, extra, failure);
}

static bool find_stage(struct session *session, struct failure *failure)
{
    const char *names[STAGE_ADDED_FIRST + STAGES_ADDED_MAX + 1] = {0};
    struct stage stage;
    for (int number = 0, count = stage_count(&session->art); number < count; number++)
        names[number] = stage_name(&session->art, number);
    session->only_stage = stage_find(&session->art, session->options->stage);
    if (session->only_stage == STAGE_NONE &&
        !words_choose(session->options->stage, names, "stage", &session->only_stage, failure))
        return false;
    return stage_bind(&stage, &session->art, session->only_stage) ||
           FAIL(failure, "the assets lack the map of '%s'", session->options->stage);
}

enum exit_status session_load_art(struct session *session, struct options *options)
{
    struct failure failure;
    session->options = options;
    session->only_stage = STAGE_NONE;
    if (!load_art(session, &failure)) {
        log_line("%s", failure.text);
        return EXIT_FAILED;
    }
    if (options->stage && !find_stage(session, &failure)) {
        log_line("--stage: %s (see skerry --list-stages)", failure.text);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}
