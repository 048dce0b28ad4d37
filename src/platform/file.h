/* Reading a whole file, and writing one so that a failure leaves the old one as it was. */
#ifndef PLATFORM_FILE_H
#define PLATFORM_FILE_H

#include <limits.h>
#include <stddef.h>

#include "core/failure.h"

/* Returns the bytes, and a zero after them, for the caller to free(). On failure errno tells
 * a missing file from other causes. */
char *file_read(const char *path, size_t max_bytes, size_t *size, struct failure *failure);

/* The path of `name` in one of the user's folders: the one that `variable` gives, or else
 * `usual` in their home. False if they have neither. */
bool file_user_path(char path[PATH_MAX], const char *variable, const char *usual, const char *name);

/* Creates a folder and any missing above it. */
bool file_make_folder(const char *path, struct failure *failure);

/* Bytes go to a new file beside the path, which takes its place only once it is complete. A
 * link, device or pipe is written directly. The first error is kept for file_finish() to report. */
struct file_writer {
    int fd, error;
    const char *path; /* the caller's */
    char draft[PATH_MAX];
};

bool file_begin(struct file_writer *writer, const char *path, struct failure *failure);
void file_append(struct file_writer *writer, const void *bytes, size_t size);
bool file_finish(struct file_writer *writer, struct failure *failure);
void file_abandon(struct file_writer *writer);

/* Writes all the bytes, whatever signals arrive. Returns 0 or an errno value. */
int file_write_all(int fd, const void *bytes, size_t size);

#endif
