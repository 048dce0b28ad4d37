/* Output files that appear together or not at all. Each is written under another name beside its
 * place, and all are moved there at the end. A signal that ends the program removes them first,
 * which is why the list is global. A device or a pipe is written directly. */
#ifndef IMG_DRAFTS_H
#define IMG_DRAFTS_H

#include <stdio.h>

#include "core/failure.h"

/* "-" is standard output. A link is followed, and an old file's permissions are kept. */
FILE *drafts_open(const char *path, struct failure *failure);

/* Fails if any write to the file did. */
bool drafts_close(FILE *file, const char *path, struct failure *failure);

bool drafts_keep(struct failure *failure);
void drafts_discard(void);

#endif
