/* skerry-pack: compiles a folder of sheets and maps into a pack. */
#include <stdio.h>
#include <string.h>

#include "core/version.h"
#include "pack/folder.h"
#include "platform/file.h"

static const char help[] =
    "Usage: skerry-pack DIR -o FILE\n"
    "Compile the sheets (.png, .bmp) and Tiled maps (.tmx) in DIR into the pack FILE.\n"
    "Play with it by: skerry --pack FILE\n"
    "\n"
    "  -o FILE     the pack to write; a failed run leaves an existing one untouched\n"
    "  --help      show this text\n"
    "  --version   show the version\n";

static bool compile(const char *folder, const char *path, struct failure *failure)
{
    struct pack_builder builder = {0};
    struct buffer pack = {0};
    struct file_writer writer;
    bool good = folder_compile(&builder, folder, failure) &&
                (pack_builder_finish(&builder, &pack, failure) || FAIL_AT(failure, "%s", folder)) &&
                file_begin(&writer, path, failure);
    if (good) {
        file_append(&writer, pack.bytes, pack.size);
        good = file_finish(&writer, failure);
    }
    buffer_free(&pack);
    pack_builder_free(&builder);
    return good;
}

static int wrong_usage(const char *problem, const char *word)
{
    fprintf(stderr, "skerry-pack: %s%s; the usage is skerry-pack DIR -o FILE\n", problem, word);
    return 2;
}

int main(int argc, char **argv)
{
    const char *folder = NULL, *output = NULL;
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--help"))
            return fputs(help, stdout) < 0;
        if (!strcmp(argv[i], "--version"))
            return puts("skerry-pack " SKERRY_VERSION) < 0;
        if (!strcmp(argv[i], "-o"))
            output = argv[++i];
        else if (argv[i][0] == '-' || folder)
            return wrong_usage("unexpected argument ", argv[i]);
        else
            folder = argv[i];
    }
    if (!folder || !output)
        return wrong_usage(folder ? "no output file" : "no folder", " was named");

    struct failure failure;
    if (compile(folder, output, &failure))
        return 0;
    fprintf(stderr, "skerry-pack: %s\n", failure.text);
    return 1;
}
