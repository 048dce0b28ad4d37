/* One OP[:ARG,...] of the command line, checked against the operation's row. */
#ifndef IMG_STEP_H
#define IMG_STEP_H

#include "img/operation.h"

struct step {
    const struct operation *operation;
    struct argument arguments[OPERATION_MAX_PARAMETERS];
    char *pieces; /* a copy of the arguments, cut at the commas */
};

/* The step starts as all zeroes, and needs step_free() even after a failure. Parsing opens no
 * file; loading reads the pictures that the arguments name. */
bool step_parse(struct step *step, const char *word, struct failure *failure);
bool step_load(struct step *step, struct failure *failure);
void step_free(struct step *step);

/* One value, for options as well. */
bool step_parse_value(struct argument *argument, const struct parameter *parameter,
                      const char *text, struct failure *failure);

#endif
