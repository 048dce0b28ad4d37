/* Everything that skerry-pack reads as text. The first byte says which file the rest is, in a
 * folder that the runner has given a picture, a tileset and a template. */
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "pack/folder.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"art/stage.tmx", "art/sheets.ini", "art/song.tune"};
    struct pack_builder builder = {0};
    struct buffer pack = {0};
    struct failure failure;
    if (!size)
        return 0;
    const char *name = names[data[0] % COUNT_OF(names)];
    fuzz_write(name, data + 1, size - 1);
    if (folder_compile(&builder, "art", &failure))
        pack_builder_finish(&builder, &pack, &failure);
    unlink(name);
    buffer_free(&pack);
    pack_builder_free(&builder);
    return 0;
}
