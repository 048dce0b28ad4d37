/* A stage is a map with a plan, and is named by its file's name, whatever folder that is in. */
#include "game/stage.h"

#include <string.h>

static const char *const built_in_names[STAGE_ADDED_FIRST] = {
    "classic", "sea-1", "sea-2",  "sea-3",  "sea-4",  "air-1", "air-2",
    "air-3",   "air-4", "land-1", "land-2", "land-3", "land-4"};

static const char *name_of(const struct pack_entry *entry)
{
    const char *slash = strrchr(entry->name, '/');
    return slash ? slash + 1 : entry->name;
}

static const struct pack_entry *find_plan(const struct pack *pack, const char *name)
{
    for (uint32_t i = 0; pack && i < pack->entry_count; i++)
        if (pack->entries[i].type == PACK_PLAN && !strcmp(name_of(&pack->entries[i]), name))
            return &pack->entries[i];
    return NULL;
}

static int find_built_in(const char *name)
{
    for (int number = 0; number < STAGE_ADDED_FIRST; number++)
        if (!strcmp(name, built_in_names[number]))
            return number;
    return STAGE_NONE;
}

/* NULL past the last. */
const char *stage_name(const struct art *art, int number)
{
    if (number < STAGE_ADDED_FIRST)
        return number < 0 ? "" : built_in_names[number];
    const struct pack *packs[] = {art->base, art->extra};
    for (int which = 0; which < COUNT_OF(packs) && packs[which]; which++) {
        for (uint32_t i = 0; i < packs[which]->entry_count; i++) {
            const struct pack_entry *entry = &packs[which]->entries[i];
            const char *name = name_of(entry);
            if (entry->type == PACK_PLAN && find_built_in(name) == STAGE_NONE &&
                !(which && find_plan(art->base, name)) && number-- == STAGE_ADDED_FIRST)
                return name;
        }
    }
    return NULL;
}

int stage_count(const struct art *art)
{
    int count = STAGE_ADDED_FIRST;
    while (count < STAGE_ADDED_FIRST + STAGES_ADDED_MAX && stage_name(art, count))
        count++;
    return count;
}

int stage_find(const struct art *art, const char *name)
{
    for (int number = 0, count = stage_count(art); number < count; number++)
        if (!strcmp(name, stage_name(art, number)))
            return number;
    return STAGE_NONE;
}

bool stage_bind(struct stage *stage, const struct art *art, int number)
{
    static const struct theatre *const theatres[PLAN_THEATRES] = {&sea_theatre, &air_theatre,
                                                                  &land_theatre};
    *stage = (struct stage){.theatre = &classic_theatre, .art = art, .map = art->classic_map};
    if (number == STAGE_CLASSIC)
        return true;
    const struct pack_entry *entry = find_plan(art->extra, stage_name(art, number));
    if (!entry)
        entry = find_plan(art->base, stage_name(art, number));
    const struct tilemap *map = entry ? art_find(art, entry->name, PACK_MAP) : NULL;
    if (!map)
        return false;
    stage->map = map;
    stage->plan = art_find(art, entry->name, PACK_PLAN);
    stage->theatre = theatres[stage->plan->theatre];
    stage->bounds = tilemap_bounds(map);
    return true;
}
