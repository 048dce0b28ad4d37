/* Text made of `key = value` lines, `[section]` lines and comments, read the way people and
 * Notepad write it: any line ending, a byte-order mark, UTF-16, stray spaces, quotes round the
 * value, and `#` or `;` comments, also after a value.
 *
 * The reader cuts the caller's text up in place, and the lines point into it. */
#ifndef CORE_KEYFILE_H
#define CORE_KEYFILE_H

#include <stdbool.h>
#include <stddef.h>

struct keyfile {
    char *next;
    int line_number;
};

enum keyfile_kind { KEYFILE_PAIR, KEYFILE_SECTION, KEYFILE_MALFORMED };

struct keyfile_line {
    enum keyfile_kind kind;
    int number;
    const char *key; /* or the section's name, or the whole of a malformed line */
    const char *value;
};

/* `text` needs room for one byte more than `size`. */
void keyfile_open(struct keyfile *file, char *text, size_t size);

/* Finds the next line that says something. False at the end. */
bool keyfile_next(struct keyfile *file, struct keyfile_line *line);

#endif
