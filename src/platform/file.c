#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reads to the end without asking for the size, which pipes do not have. */
static int read_all(int fd, size_t max_bytes, char **bytes, size_t *size)
{
    for (size_t room = 0;;) {
        if (*size == room) {
            room = room ? 2 * room : 1024;
            char *larger = realloc(*bytes, room + 1);
            if (!larger)
                return ENOMEM;
            *bytes = larger;
        }
        ssize_t got = read(fd, *bytes + *size, room - *size);
        if (got < 0 && errno != EINTR)
            return errno;
        *size += got > 0 ? got : 0;
        (*bytes)[*size] = '\0';
        if (*size > max_bytes)
            return EFBIG;
        if (!got)
            return 0;
    }
}

char *file_read(const char *path, size_t max_bytes, size_t *size, struct failure *failure)
{
    char *bytes = NULL;
    *size = 0;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    int error = fd < 0 ? errno : read_all(fd, max_bytes, &bytes, size);
    if (fd >= 0)
        close(fd);
    if (!error)
        return bytes;
    free(bytes);
    if (error == EFBIG)
        failure_set(failure, "%s: larger than the %zu KiB that such a file can be; check the name",
                    path, max_bytes >> 10);
    else
        failure_set(failure, "cannot read %s: %s; check the %s", path, strerror(error),
                    error == EACCES ? "file's permissions" : "name");
    errno = error;
    return NULL;
}

bool file_user_path(char path[PATH_MAX], const char *variable, const char *usual, const char *name)
{
    const char *folder = getenv(variable), *home = getenv("HOME");
    if (folder && *folder)
        snprintf(path, PATH_MAX, "%s/%s", folder, name);
    else if (home && *home)
        snprintf(path, PATH_MAX, "%s/%s/%s", home, usual, name);
    else
        return false;
    return true;
}

bool file_make_folder(const char *path, struct failure *failure)
{
    char partial[PATH_MAX];
    size_t length = strnlen(path, sizeof partial - 1);
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        snprintf(partial, sizeof partial, "%.*s", (int)end, path);
        if (access(partial, F_OK) && mkdir(partial, 0755) && errno != EEXIST)
            return FAIL(failure, "cannot create the folder %s: %s", path, strerror(errno));
    }
    return true;
}

static bool fail_writing(const char *path, int error, struct failure *failure)
{
    return FAIL(failure, "cannot write %s: %s; %s", path, strerror(error),
                error == ENOSPC ? "free some space"
                                : "name a file in a folder that exists and that you may write to");
}

bool file_begin(struct file_writer *writer, const char *path, struct failure *failure)
{
    struct stat status;
    writer->path = path;
    writer->error = 0;
    writer->draft[0] = '\0';
    if (!*path || (!lstat(path, &status) && !S_ISREG(status.st_mode))) {
        writer->fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    } else {
        snprintf(writer->draft, sizeof writer->draft, "%s.%d.part", path, (int)getpid());
        writer->fd =
            open(writer->draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    }
    return writer->fd >= 0 || fail_writing(path, errno, failure);
}

int file_write_all(int fd, const void *bytes, size_t size)
{
    for (const char *next = bytes; size > 0;) {
        ssize_t done = write(fd, next, size);
        if (done < 0 && errno != EINTR)
            return errno;
        next += done > 0 ? done : 0;
        size -= done > 0 ? done : 0;
    }
    return 0;
}

void file_append(struct file_writer *writer, const void *bytes, size_t size)
{
    if (!writer->error)
        writer->error = file_write_all(writer->fd, bytes, size);
}

bool file_finish(struct file_writer *writer, struct failure *failure)
{
    if (!writer->error && writer->draft[0] &&
        (fsync(writer->fd) || rename(writer->draft, writer->path)))
        writer->error = errno;
    /* Through a link, a longer old file is cut short only now. A device just refuses. */
    off_t end = lseek(writer->fd, 0, SEEK_CUR);
    if (!writer->error && !writer->draft[0] && end >= 0 && ftruncate(writer->fd, end) &&
        errno != EINVAL)
        writer->error = errno;
    if (!writer->error)
        writer->draft[0] = '\0';
    file_abandon(writer);
    return !writer->error || fail_writing(writer->path, writer->error, failure);
}

void file_abandon(struct file_writer *writer)
{
    close(writer->fd);
    writer->fd = -1;
    if (writer->draft[0])
        unlink(writer->draft);
}
