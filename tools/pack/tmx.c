#include "pack/tmx.h"

#include <string.h>

#include "core/words.h"
#include "pack/tmx_data.h"
#include "pack/tmx_tiles.h"
#include "render/tilemap.h"

enum { MAX_OFFSET = 30000, MAX_RATE = 16 };

struct compiling {
    int columns, rows;
    struct tmx_tiles tiles;
    struct buffer layers, cells;
};

static bool read_property(struct tile_layer *layer, const struct xml *property,
                          struct failure *failure)
{
    enum { DRIFT = 3 }; /* the names before it are in the order of enum tile_layer_flag */
    static const char *const names[] = {"repeat", "front", "floor", "drift", NULL};
    static const char *const truths[] = {"false", "true", NULL};
    int name = 0, on = 0;
    if (!words_choose(xml_text(property, "name", ""), names, "layer property", &name, failure) ||
        (name != DRIFT &&
         !words_choose(xml_text(property, "value", ""), truths, "value", &on, failure)))
        return FAIL_AT(failure, "%s:%d", property->path, property->line);
    if (name == DRIFT)
        return xml_fixed(property, "value", MAX_RATE, &layer->drift_x, failure);
    layer->flags |= (uint16_t)(on << name);
    return true;
}

static bool read_looks(struct tile_layer *layer, const struct xml *element, struct failure *failure)
{
    fixed offset_x = 0, offset_y = 0, opacity = FIXED_ONE;
    layer->parallax_x = layer->parallax_y = FIXED_ONE;
    if (xml_text(element, "tintcolor", NULL))
        return XML_FAIL(element, failure, "a tint colour is not supported; in Tiled, unset it");
    if (!xml_fixed(element, "offsetx", MAX_OFFSET, &offset_x, failure) ||
        !xml_fixed(element, "offsety", MAX_OFFSET, &offset_y, failure) ||
        !xml_fixed(element, "parallaxx", MAX_RATE, &layer->parallax_x, failure) ||
        !xml_fixed(element, "parallaxy", MAX_RATE, &layer->parallax_y, failure) ||
        !xml_fixed(element, "opacity", 1, &opacity, failure))
        return false;
    layer->offset_x = (int16_t)fixed_floor(offset_x + FIXED_ONE / 2);
    layer->offset_y = (int16_t)fixed_floor(offset_y + FIXED_ONE / 2);
    layer->opacity = (uint16_t)fixed_floor(max_int(opacity, 0) * OPAQUE + FIXED_ONE / 2);

    const struct xml *property = xml_child(xml_child(element, "properties"), "property");
    for (; property; property = property->next)
        if (!read_property(layer, property, failure))
            return false;
    if (layer->drift_x && !(layer->flags & TILE_LAYER_REPEATS))
        return XML_FAIL(element, failure, "a layer that drifts must repeat; set 'repeat' too");
    return true;
}

/* Stores the rows from the first that has a tile to the last. */
static bool store_cells(struct compiling *map, struct tile_layer *layer, const uint32_t *ids,
                        struct failure *failure)
{
    int first = 0, end = map->columns * map->rows;
    while (end > 0 && !ids[end - 1])
        end--;
    while (first < end && !ids[first])
        first++;
    layer->first_row = (uint16_t)(first / map->columns);
    layer->row_count = (uint16_t)((end + map->columns - 1) / map->columns - layer->first_row);
    layer->cells_offset = (uint32_t)map->cells.size; /* made relative once all layers are in */

    int skipped = layer->first_row * map->columns;
    uint16_t *cells = buffer_grow(&map->cells, sizeof *cells * map->columns * layer->row_count);
    for (int i = first; i < end; i++)
        if (!tmx_tiles_cell(&map->tiles, ids[i], &cells[i - skipped], failure))
            return FAIL_AT(failure, "column %d, row %d", i % map->columns, i / map->columns);
    return true;
}

static bool read_layer(struct compiling *map, const struct xml *element, struct failure *failure)
{
    const struct xml *data = xml_child(element, "data");
    if (!data)
        return XML_FAIL(element, failure, "the layer has no <data>; save it again from Tiled");
    if (map->layers.size == TILEMAP_MAX_LAYERS * sizeof(struct tile_layer))
        return XML_FAIL(element, failure, "a map can have at most %d layers", TILEMAP_MAX_LAYERS);

    struct tile_layer *layer = buffer_grow(&map->layers, sizeof *layer);
    struct buffer storage = {0};
    size_t count = (size_t)map->columns * map->rows;
    uint32_t *ids = buffer_grow(&storage, count * sizeof *ids);
    bool good = read_looks(layer, element, failure) && tmx_data_read(data, ids, count, failure) &&
                (store_cells(map, layer, ids, failure) ||
                 FAIL_AT(failure, "%s:%d", element->path, element->line));
    buffer_free(&storage);
    return good;
}

static bool read_child(struct compiling *map, const struct xml *element,
                       struct buffer *picture_paths, struct failure *failure)
{
    if (!strcmp(xml_text(element, "visible", "1"), "0"))
        return true;
    if (xml_is(element, "tileset"))
        return tmx_tiles_add_set(&map->tiles, element, picture_paths, failure);
    if (xml_is(element, "layer"))
        return read_layer(map, element, failure);
    if (xml_is(element, "group") || xml_is(element, "imagelayer") || xml_is(element, "objectgroup"))
        return XML_FAIL(element, failure,
                        "'%s' is a layer of the kind <%s>, and only tile layers "
                        "are supported; in Tiled, hide or remove it",
                        xml_text(element, "name", ""), element->name);
    return true;
}

static bool read_map(struct compiling *map, const struct xml *root, struct buffer *picture_paths,
                     struct failure *failure)
{
    const char *orientation = xml_text(root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0)
        return XML_FAIL(root, failure, "%s maps are not supported; in Tiled, make it orthogonal",
                        orientation);
    if (!strcmp(xml_text(root, "infinite", "0"), "1"))
        return XML_FAIL(root, failure,
                        "infinite maps are not supported; in Tiled, untick Infinite");
    if (!xml_int(root, "width", 1, TILEMAP_MAX_SIDE, &map->columns, failure) ||
        !xml_int(root, "height", 1, TILEMAP_MAX_SIDE, &map->rows, failure) ||
        !xml_int(root, "tilewidth", 1, TILEMAP_MAX_TILE, &map->tiles.size.x, failure) ||
        !xml_int(root, "tileheight", 1, TILEMAP_MAX_TILE, &map->tiles.size.y, failure))
        return false;
    for (const struct xml *child = root->first_child; child; child = child->next)
        if (!read_child(map, child, picture_paths, failure))
            return false;
    return map->tiles.sheet.frame_count ||
           XML_FAIL(root, failure, "the map shows no tiles; in Tiled, paint some");
}

static void write_map(struct buffer *out, struct compiling *map)
{
    struct tile_layer *layers = (void *)map->layers.bytes;
    uint32_t layer_count = (uint32_t)(map->layers.size / sizeof *layers);
    for (uint32_t i = 0; i < layer_count; i++)
        layers[i].cells_offset += (uint32_t)(sizeof(struct tilemap) + map->layers.size);
    buffer_grow(out, sizeof(struct tilemap));
    buffer_append(out, map->layers.bytes, map->layers.size);
    buffer_append(out, map->cells.bytes, map->cells.size);
    buffer_align(out, 4);
    *(struct tilemap *)(void *)out->bytes = (struct tilemap){
        .columns = (uint16_t)map->columns,
        .rows = (uint16_t)map->rows,
        .tile_width = (uint16_t)map->tiles.size.x,
        .tile_height = (uint16_t)map->tiles.size.y,
        .layer_count = layer_count,
        .sheet_offset = (uint32_t)out->size,
    };
    sheet_builder_finish(&map->tiles.sheet, out);
}

bool tmx_compile(struct buffer *out, const char *path, struct buffer *picture_paths,
                 struct failure *failure)
{
    struct xml *root = xml_load(path, "map", failure);
    struct compiling map = {0};
    bool good = root && read_map(&map, root, picture_paths, failure);
    if (good)
        write_map(out, &map);
    tmx_tiles_free(&map.tiles);
    buffer_free(&map.layers);
    buffer_free(&map.cells);
    xml_free(root);
    return good;
}
