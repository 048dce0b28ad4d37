/* The table of operations. A row gives an operation's name, its parameters, its help and the
 * function that does it; parsing, checking, --help and the gallery all follow from the row. */
#ifndef IMG_OPERATION_H
#define IMG_OPERATION_H

#include "image/picture.h"
#include "image/progress.h"

enum { OPERATION_MAX_PARAMETERS = 5 };

enum parameter_kind {
    PARAMETER_INTEGER, /* from low to high */
    PARAMETER_NUMBER,  /* from low to high; 0.25 or 1/4 */
    PARAMETER_SIZE,    /* WxH, within the limit for a picture */
    PARAMETER_CHOICE,  /* one of the words in the name, which reads "nearest|bilinear|area" */
    PARAMETER_PICTURE, /* a picture file, read before any operation runs */
    PARAMETER_TEXT,    /* anything, such as the path of another kind of file */
    PARAMETER_SQUARE   /* all that remains: 1, 9, 25... numbers */
};

struct parameter {
    const char *name; /* as --help shows it; NULL after the last */
    enum parameter_kind kind;
    double low, high;
    bool optional;   /* it and those after it may be left out */
    double fallback; /* the integer, number or choice if it is */
};

/* A parameter's value, already checked. The command owns what it points to. */
struct argument {
    bool given;
    int integer; /* also which choice, from 0, and a square's side */
    double number;
    int width, height;
    struct picture picture;
    const char *text;
    float *weights;
};

struct job {
    struct picture picture;          /* for the operation to change or replace */
    const struct progress *progress; /* NULL unless a terminal shows it */
    struct command *command;         /* the rest is for job_emit() */
    int step;
};

struct operation {
    const char *name; /* NULL after a group's last */
    struct parameter parameters[OPERATION_MAX_PARAMETERS];
    const char *summary;     /* for the list: at most 50 characters, no capital or full stop */
    const char *help;        /* whole sentences, in one paragraph; the tool breaks the lines */
    const char *example;     /* "IN OP...", with files of tools/img/gallery/sources */
    bool animated;           /* it calls job_emit() for each frame, and its picture is dropped */
    const char *text_ending; /* as the last step, it writes text to an OUT that ends in this */
    bool prints;             /* it always gives text, so it needs no OUT after it */
    int variant;             /* for rows that share a function */
    bool (*run)(struct job *job, const struct argument *arguments, struct failure *failure);
};

/* Sends a copy of one frame through the rest of the chain and on to the output. */
bool job_emit(struct job *job, const struct picture *frame, int delay_ms, struct failure *failure);

/* The `variant` of the row that is running. */
int job_variant(const struct job *job);

extern const struct operation point_operations[], statistics_operations[], arithmetic_operations[],
    geometry_operations[], filter_operations[], morphology_operations[], frequency_operations[],
    colour_operations[], animated_operations[], style_operations[];

#endif
