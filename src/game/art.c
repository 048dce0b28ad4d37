#include "game/art.h"

#include "core/checksum.h"

static const char *const sheet_names[ART_COUNT] = {
    [ART_FONT] = "ui/font",
    [ART_HEADING_FONT] = "ui/heading-font",
    [ART_LOGO] = "ui/logo",
    [ART_MARKER] = "ui/marker",
    [ART_CURSOR] = "ui/cursor",
    [ART_TOUCH] = "ui/touch",
    [ART_LIFE_ICON] = "ui/life",
    [ART_CHARGE_ICON] = "ui/charge",
    [ART_EXPLOSION] = "effects/explosion",
    [ART_BURST] = "effects/burst",
    [ART_SHOCK] = "effects/shock",
    [ART_SPLASH] = "effects/splash",
    [ART_PLUME] = "effects/plume",
    [ART_BUBBLE] = "effects/bubble",
    [ART_FRAGMENT] = "effects/fragment",
    [ART_FLASH] = "effects/flash",
    [ART_MULTIPLIER] = "effects/multiplier",
    [ART_DESTROYER] = "sea/destroyer",
    [ART_DESTROYER_WRECK] = "sea/destroyer-wreck",
    [ART_WAKE] = "sea/wake",
    [ART_CHARGE] = "sea/charge",
    [ART_GREEN_SUBMARINE] = "sea/green-submarine",
    [ART_GREEN_WRECK] = "sea/green-wreck",
    [ART_YELLOW_SUBMARINE] = "sea/yellow-submarine",
    [ART_YELLOW_WRECK] = "sea/yellow-wreck",
    [ART_TORPEDO] = "sea/torpedo",
    [ART_WARNING] = "sea/warning",
};

static const void *find(const struct pack *base, const struct pack *extra, const char *name,
                        enum pack_type type, struct failure *failure)
{
    const void *entry = extra ? pack_find(extra, name, type) : NULL;
    if (!entry)
        entry = pack_find(base, name, type);
    if (!entry)
        failure_set(failure, "the assets lack '%s'; restore its file and run make again", name);
    return entry;
}

bool art_bind(struct art *art, const struct pack *base, const struct pack *extra,
              struct failure *failure)
{
    for (int id = 0; id < ART_COUNT; id++) {
        art->sheets[id] = find(base, extra, sheet_names[id], PACK_SHEET, failure);
        if (!art->sheets[id])
            return false;
    }
    art->checksum = base->checksum;
    if (extra)
        art->checksum = checksum_add(art->checksum, &extra->checksum, sizeof extra->checksum);
    art->classic_map = find(base, extra, "sea/classic", PACK_MAP, failure);
    return art->classic_map != NULL;
}
