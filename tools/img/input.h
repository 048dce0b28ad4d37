/* Reading a picture from a file, or from standard input if the path is "-". */
#ifndef IMG_INPUT_H
#define IMG_INPUT_H

#include "img/format.h"

/* The content decides the format; a name that says otherwise gets a note on standard error.
 * `facts` may be NULL. */
bool input_read(struct picture *picture, const char *path, int frame, struct facts *facts,
                struct failure *failure);

#endif
