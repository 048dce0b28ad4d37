/* An XML file as a tree, parsed by expat. Every element remembers its file and line, so that
 * a complaint about it can say where it is. */
#ifndef PACK_XML_H
#define PACK_XML_H

#include <limits.h>

#include "core/failure.h"
#include "core/fixed.h"
#include "pack/buffer.h"

struct xml {
    char *name, *path;
    int line;
    struct buffer attributes; /* name, value, name, ..., each ending in a zero */
    struct buffer text;       /* not terminated */
    struct xml *parent, *first_child, *last_child, *next;
};

/* Loads a file whose outermost element must be `root_name`. */
struct xml *xml_load(const char *path, const char *root_name, struct failure *failure);
void xml_free(struct xml *root);

/* The first child with this name, or NULL; also NULL if `element` is. */
const struct xml *xml_child(const struct xml *element, const char *name);
bool xml_is(const struct xml *element, const char *name);

const char *xml_text(const struct xml *element, const char *attribute, const char *if_absent);

/* These leave *value alone if the attribute is absent, but it must still be in range. */
bool xml_int(const struct xml *element, const char *attribute, int low, int high, int *value,
             struct failure *failure);
bool xml_fixed(const struct xml *element, const char *attribute, int limit, fixed *value,
               struct failure *failure);

/* The file that an attribute names, relative to the element's own file. */
void xml_path(const struct xml *element, const char *attribute, char path[PATH_MAX]);

#define XML_FAIL(element, failure, ...) \
    (failure_set(failure, __VA_ARGS__), FAIL_AT(failure, "%s:%d", (element)->path, (element)->line))

#endif
