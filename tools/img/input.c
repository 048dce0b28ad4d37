#include "img/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "image/bmp.h"

/* The first piece of a pipe can show that the rest is not worth the memory. */
enum { FIRST_PIECE = 1 << 16, MAX_PIPE_BYTES = 1 << 30 };

static bool worth_reading_on(const struct source *source)
{
    struct source start = *source;
    struct picture picture = {0};
    struct failure failure;
    const struct format *format = format_by_content(source);
    bool worth = format && (format->read(&picture, &start, &failure) ||
                            !strstr(failure.text, "over the limit"));
    picture_free(&picture);
    return worth;
}

/* Returns 0 or an errno value. */
static int read_pipe(int fd, struct source *source, uint8_t **buffer)
{
    for (size_t room = 0;;) {
        if (source->size == room) {
            if (room == FIRST_PIECE && !worth_reading_on(source))
                return 0;
            if (room == MAX_PIPE_BYTES)
                return EFBIG;
            room = room ? 2 * room : FIRST_PIECE;
            uint8_t *larger = realloc(*buffer, room);
            if (!larger)
                return ENOMEM;
            source->bytes = *buffer = larger;
        }
        ssize_t got = read(fd, *buffer + source->size, room - source->size);
        if (got <= 0)
            return got ? errno : 0;
        source->size += got;
    }
}

/* A file is mapped, so that only the parts that are looked at take memory. */
static int fetch(int fd, struct source *source, uint8_t **buffer)
{
    struct stat status;
    if (!fstat(fd, &status) && S_ISREG(status.st_mode) && status.st_size < PTRDIFF_MAX &&
        lseek(fd, 0, SEEK_CUR) == 0) {
        void *mapping = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
        if (mapping != MAP_FAILED) {
            source->bytes = source->mapping = mapping;
            source->size = (size_t)status.st_size;
            return 0;
        }
    }
    return read_pipe(fd, source, buffer);
}

static bool decode(struct picture *picture, const char *name, struct source *source,
                   struct failure *failure)
{
    if (!source->size)
        return FAIL(failure, "the file is empty");
    const struct format *format = format_by_content(source);
    const struct format *named = format_by_ending(format_ending_of(name));
    if (!format && named)
        return FAIL(failure, "not a %s file, whatever its name says, nor any other known format%s",
                    named->name, source->size < BMP_HEADER_BYTES ? "; it may be cut off" : "");
    if (!format)
        return FAIL(failure, "not a known format; it must be " FORMAT_NAMES);
    if (source->frame && !format->has_frames)
        return source_lacks_frame(source, 1, failure);
    source_note(source, "format: %s\n", format->name);
    if (!format->read(picture, source, failure))
        return false;
    if (named && named != format)
        fprintf(stderr, "skerry-img: note: %s is a %s file, not %s, and was read as such\n", name,
                format->name, named->name);
    return true;
}

bool input_read(struct picture *picture, const char *path, int frame, struct facts *facts,
                struct failure *failure)
{
    bool standard = !strcmp(path, "-");
    const char *name = standard ? "standard input" : path;
    struct source source = {.frame = frame};
    uint8_t *buffer = NULL;
    *picture = (struct picture){0};
    if (standard && isatty(STDIN_FILENO))
        return FAIL(failure, "standard input is a terminal; name a file or pipe one in");

    int fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    int error = fd < 0 ? errno : fetch(fd, &source, &buffer);
    if (fd >= 0 && !standard)
        close(fd);
    bool good = error ? FAIL(failure, "cannot read %s: %s", name, strerror(error))
                      : decode(picture, name, &source, failure) || FAIL_AT(failure, "%s", name);
    if (source.mapping)
        munmap(source.mapping, source.size);
    free(buffer);
    if (!good)
        picture_free(picture);
    if (facts)
        *facts = source.facts;
    return good;
}
