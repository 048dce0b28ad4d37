#include "pack/tmx_tiles.h"

#include <string.h>

#include "core/input.h"
#include "pack/picture_file.h"

/* The top three bits of Tiled's tile number. */
enum { FLIP_DIAGONAL = 1, FLIP_Y = 2, FLIP_X = 4, FLIP_KINDS = 8, FLIP_SHIFT = 29 };
enum { ID_MASK = (1 << 28) - 1 };

struct tileset {
    struct xml *own_file; /* if it is not inside the map */
    const struct xml *element;
    struct picture picture;
    int first_id, count, columns, margin, spacing;
    struct buffer cells; /* for each tile and flip, its uint16_t cell value once it has one */
};

static struct tileset *sets_end(const struct tmx_tiles *tiles)
{
    return tiles->sets.size ? (void *)(tiles->sets.bytes + tiles->sets.size) : NULL;
}

static bool check_supported(const struct xml *element, struct point size, struct failure *failure)
{
    struct point own = {0, 0};
    if (!xml_child(element, "image"))
        return XML_FAIL(element, failure,
                        "image collections are not supported; in Tiled, make "
                        "the tileset from one picture");
    if (xml_child(element, "tileoffset"))
        return XML_FAIL(element, failure,
                        "a drawing offset is not supported; in Tiled, set the "
                        "tileset's to 0");
    if (!xml_int(element, "tilewidth", 1, INT16_MAX, &own.x, failure) ||
        !xml_int(element, "tileheight", 1, INT16_MAX, &own.y, failure))
        return false;
    if (own.x != size.x || own.y != size.y)
        return XML_FAIL(element, failure,
                        "these tiles are %dx%d and the map's are %dx%d; in "
                        "Tiled, make them the same",
                        own.x, own.y, size.x, size.y);
    return true;
}

static bool load_picture(struct tileset *set, struct buffer *picture_paths, struct failure *failure)
{
    const struct xml *image = xml_child(set->element, "image");
    const char *key = xml_text(image, "trans", NULL);
    uint32_t colour = 0;
    char path[PATH_MAX];
    xml_path(image, "source", path);
    if ((key && !picture_file_parse_colour(key, &colour, failure)) ||
        !picture_file_load(&set->picture, path, failure))
        return FAIL_AT(failure, "%s:%d", image->path, image->line);
    if (key)
        picture_clear_colour(&set->picture, colour);
    buffer_append(picture_paths, path, strlen(path) + 1);
    return true;
}

bool tmx_tiles_add_set(struct tmx_tiles *tiles, const struct xml *element,
                       struct buffer *picture_paths, struct failure *failure)
{
    struct tileset *set = buffer_grow(&tiles->sets, sizeof *set);
    if (!xml_int(element, "firstgid", 1, ID_MASK, &set->first_id, failure))
        return false;
    if (xml_text(element, "source", NULL)) {
        char path[PATH_MAX];
        xml_path(element, "source", path);
        set->own_file = xml_load(path, "tileset", failure);
        if (!set->own_file)
            return FAIL_AT(failure, "%s:%d", element->path, element->line);
        element = set->own_file;
    }
    set->element = element;
    if (!check_supported(element, tiles->size, failure) ||
        !xml_int(element, "margin", 0, INT16_MAX, &set->margin, failure) ||
        !xml_int(element, "spacing", 0, INT16_MAX, &set->spacing, failure) ||
        !load_picture(set, picture_paths, failure))
        return false;
    int extra = set->spacing - set->margin;
    set->columns = max_int(0, (set->picture.width + extra) / (tiles->size.x + set->spacing));
    set->count =
        set->columns * max_int(0, (set->picture.height + extra) / (tiles->size.y + set->spacing));
    buffer_grow(&set->cells, (size_t)set->count * FLIP_KINDS * sizeof(uint16_t));
    return true;
}

static bool add_frame(struct tmx_tiles *tiles, const struct tileset *set, int number, int flips,
                      struct frame_source source, struct failure *failure)
{
    struct point size = tiles->size;
    struct picture tile;
    if (flips & FLIP_DIAGONAL && size.x != size.y)
        return FAIL(failure, "only square tiles can be rotated; in Tiled, use an unrotated one");
    if (tiles->sheet.frame_count == UINT16_MAX)
        return FAIL(failure, "the map uses over %d different tiles", UINT16_MAX);
    if (!picture_create(&tile, size.x, size.y, failure))
        return false;
    int left = set->margin + number % set->columns * (size.x + set->spacing);
    int top = set->margin + number / set->columns * (size.y + set->spacing);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            int u = flips & FLIP_X ? size.x - 1 - x : x, v = flips & FLIP_Y ? size.y - 1 - y : y;
            *picture_at(&tile, x, y) = flips & FLIP_DIAGONAL
                                           ? *picture_at(&set->picture, left + v, top + u)
                                           : *picture_at(&set->picture, left + u, top + v);
        }
    }
    source.is_tile = true;
    source.picture = &tile;
    source.area = (struct rect){0, 0, size.x, size.y};
    sheet_builder_add(&tiles->sheet, source);
    picture_free(&tile);
    return true;
}

static const struct xml *first_animation_frame(const struct tileset *set, int number)
{
    for (const struct xml *tile = set->element->first_child; tile; tile = tile->next) {
        int id = -1;
        struct failure unused;
        if (xml_is(tile, "tile") && xml_int(tile, "id", 0, ID_MASK, &id, &unused) && id == number)
            return xml_child(xml_child(tile, "animation"), "frame");
    }
    return NULL;
}

static bool add_tile(struct tmx_tiles *tiles, const struct tileset *set, int number, int flips,
                     struct failure *failure)
{
    const struct xml *frame = first_animation_frame(set, number);
    struct frame_source source = {0};
    if (!frame)
        return add_frame(tiles, set, number, flips, source, failure);
    for (const struct xml *counted = frame; counted; counted = counted->next)
        source.cycle_frames++;
    if (source.cycle_frames > SHEET_MAX_CYCLE_FRAMES)
        return XML_FAIL(frame, failure, "an animation can have at most %d frames",
                        SHEET_MAX_CYCLE_FRAMES);
    for (; frame; frame = frame->next, source.cycle_frames = 1) {
        int shown = -1, milliseconds = 0;
        if (!xml_int(frame, "tileid", 0, set->count - 1, &shown, failure) ||
            !xml_int(frame, "duration", 0, 1000 * 1000, &milliseconds, failure))
            return false;
        source.ticks = (milliseconds * TICKS_PER_SECOND + 500) / 1000;
        if (!add_frame(tiles, set, shown, flips, source, failure))
            return false;
    }
    return true;
}

bool tmx_tiles_cell(struct tmx_tiles *tiles, uint32_t id, uint16_t *cell, struct failure *failure)
{
    int flips = (int)(id >> FLIP_SHIFT), plain_id = (int)(id & ID_MASK);
    const struct tileset *owner = NULL;
    *cell = 0;
    if (!plain_id)
        return true;
    for (const struct tileset *set = (void *)tiles->sets.bytes; set != sets_end(tiles); set++)
        if (set->first_id <= plain_id && (!owner || set->first_id > owner->first_id))
            owner = set;
    if (!owner || plain_id - owner->first_id >= owner->count)
        return FAIL(failure, "tile %d is in no tileset; was a tileset's picture made smaller?",
                    plain_id);

    int number = plain_id - owner->first_id;
    uint16_t *known = (uint16_t *)(void *)owner->cells.bytes + (size_t)number * FLIP_KINDS + flips;
    if (!*known) {
        *known = (uint16_t)(tiles->sheet.frame_count + 1);
        if (!add_tile(tiles, owner, number, flips, failure))
            return false;
    }
    *cell = *known;
    return true;
}

void tmx_tiles_free(struct tmx_tiles *tiles)
{
    for (struct tileset *set = (void *)tiles->sets.bytes; set != sets_end(tiles); set++) {
        xml_free(set->own_file);
        picture_free(&set->picture);
        buffer_free(&set->cells);
    }
    buffer_free(&tiles->sets);
    sheet_builder_free(&tiles->sheet);
}
