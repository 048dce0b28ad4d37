#include "platform/nodes.h"

#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

const char *nodes_root = "/dev";

static void insert(struct nodes *nodes, unsigned number)
{
    int at = nodes->count++;
    for (; at > 0 && nodes->numbers[at - 1] > number; at--)
        nodes->numbers[at] = nodes->numbers[at - 1];
    nodes->numbers[at] = number;
}

void nodes_list(struct nodes *nodes, const char *folder, const char *prefix)
{
    char path[NODE_PATH_BYTES];
    *nodes = (struct nodes){.folder = folder, .prefix = prefix};
    snprintf(path, sizeof path, "%s%s", nodes_root, folder);
    DIR *listing = opendir(path);
    if (!listing)
        return;
    size_t length = strlen(prefix);
    for (struct dirent *entry; nodes->count < NODES_MAX && (entry = readdir(listing));) {
        char *end = NULL;
        if (strncmp(entry->d_name, prefix, length) != 0 ||
            !isdigit((unsigned char)entry->d_name[length]))
            continue;
        unsigned long number = strtoul(entry->d_name + length, &end, 10);
        if (!*end)
            insert(nodes, (unsigned)number);
    }
    closedir(listing);
}

void nodes_path(const struct nodes *nodes, int index, char path[NODE_PATH_BYTES])
{
    snprintf(path, NODE_PATH_BYTES, "%s%s/%s%u", nodes_root, nodes->folder, nodes->prefix,
             nodes->numbers[index]);
}

/* A node appears before udev gives it to its group, so a change of attributes is news too. */
static void watch_folder(const struct node_watch *watch, const char *folder)
{
    char path[NODE_PATH_BYTES];
    snprintf(path, sizeof path, "%s%s", nodes_root, folder);
    inotify_add_watch(watch->fd, path, IN_CREATE | IN_DELETE | IN_ATTRIB | IN_MOVED_TO);
}

void node_watch_open(struct node_watch *watch, const char *folder)
{
    *watch = (struct node_watch){inotify_init1(IN_NONBLOCK | IN_CLOEXEC), folder};
    watch_folder(watch, "");
    watch_folder(watch, folder);
}

bool node_watch_changed(struct node_watch *watch)
{
    char events[512];
    bool changed = false;
    while (read(watch->fd, events, sizeof events) > 0)
        changed = true;
    if (changed) /* the folder comes with its first node and goes with its last */
        watch_folder(watch, watch->folder);
    return changed;
}

void node_watch_close(struct node_watch *watch)
{
    close(watch->fd);
}
