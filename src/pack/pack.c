#include "pack/pack.h"

#include <string.h>

#include "core/checksum.h"
#include "pack/validate.h"

#define REMEDY "; make it again with skerry-pack"

uint32_t pack_checksum(const struct pack *pack)
{
    size_t start = offsetof(struct pack, entry_count);
    return checksum_add(0, (const char *)pack + start, pack->size - start);
}

static bool check_header(const struct pack *pack, size_t size, struct failure *failure)
{
    size_t magic_bytes = size < sizeof pack->magic ? size : sizeof pack->magic;
    if (!size)
        return FAIL(failure, "the file is empty" REMEDY);
    if (memcmp(pack, PACK_MAGIC, magic_bytes) != 0)
        return FAIL(failure, "not a Skerry pack; make one with skerry-pack");
    if (size < sizeof *pack)
        return FAIL(failure, "the pack is cut off" REMEDY);
    if (pack->version != PACK_VERSION)
        return FAIL(failure,
                    "the pack has format %u and this Skerry reads format %d" REMEDY
                    ", or update Skerry",
                    pack->version, PACK_VERSION);
    if (pack->size > size)
        return FAIL(failure, "the pack is cut off at %zu of %u bytes" REMEDY, size, pack->size);
    if (pack->size < size || pack->checksum != pack_checksum(pack))
        return FAIL(failure, "the pack is damaged (wrong checksum or size)" REMEDY);
    if (pack->entry_count > (size - sizeof *pack) / sizeof(struct pack_entry))
        return FAIL(failure, "the pack is damaged (too many entries)" REMEDY);
    return true;
}

/* `free_from` is where the data before this entry's ends. */
static bool check_entry(const struct pack *pack, const struct pack_entry *entry, size_t free_from,
                        struct failure *failure)
{
    if (entry->name[PACK_NAME_BYTES - 1] || entry->offset < free_from ||
        entry->offset % PACK_ALIGNMENT || entry->offset > pack->size ||
        entry->size > pack->size - entry->offset)
        return FAIL(failure, "the pack is damaged (an entry is out of place)" REMEDY);
    if (entry->version != PACK_ENTRY_VERSION ||
        (entry->type != PACK_SHEET && entry->type != PACK_MAP))
        return FAIL(failure, "'%s' is of a kind that this Skerry does not know; update Skerry",
                    entry->name);
    const void *data = (const char *)pack + entry->offset;
    if (!(entry->type == PACK_SHEET ? validate_sheet(data, entry->size)
                                    : validate_map(data, entry->size)))
        return FAIL(failure, "the pack is damaged (in '%s')" REMEDY, entry->name);
    return true;
}

const struct pack *pack_open(const void *bytes, size_t size, struct failure *failure)
{
    const struct pack *pack = bytes;
    if (!check_header(pack, size, failure))
        return NULL;
    size_t free_from = sizeof *pack + pack->entry_count * sizeof(struct pack_entry);
    for (uint32_t i = 0; i < pack->entry_count; i++) {
        if (!check_entry(pack, &pack->entries[i], free_from, failure))
            return NULL;
        free_from = pack->entries[i].offset + pack->entries[i].size;
    }
    return pack;
}

const void *pack_find(const struct pack *pack, const char *name, enum pack_type type)
{
    for (uint32_t i = 0; i < pack->entry_count; i++)
        if (pack->entries[i].type == type && !strcmp(pack->entries[i].name, name))
            return (const char *)pack + pack->entries[i].offset;
    return NULL;
}
