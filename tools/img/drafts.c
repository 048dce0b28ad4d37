#include "img/drafts.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct draft {
    struct draft *next;
    char path[PATH_MAX], place[PATH_MAX];
};

static struct draft *volatile drafts;

static void on_signal(int number)
{
    for (const struct draft *draft = drafts; draft; draft = draft->next)
        unlink(draft->path);
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_signals(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM, 0};
    for (const int *number = endings; *number; number++)
        if (signal(*number, on_signal) == SIG_IGN)
            signal(*number, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a file over the size limit becomes an ordinary error */
}

static bool cannot_write(const char *path, struct failure *failure)
{
    return FAIL(failure, "cannot write %s: %s", !strcmp(path, "-") ? "standard output" : path,
                strerror(errno));
}

/* `old` is NULL if the file is new. */
static FILE *open_draft(const char *path, const struct stat *old)
{
    static int count;
    struct draft *draft = calloc(1, sizeof *draft);
    if (!draft)
        return NULL;
    draft->next = drafts;
    drafts = draft;
    catch_signals();
    if (old && access(path, W_OK))
        return NULL;
    if (!realpath(path, draft->place))
        snprintf(draft->place, PATH_MAX, "%s", path);
    const char *slash = strrchr(draft->place, '/');
    snprintf(draft->path, PATH_MAX, "%.*s.skerry-img-%d-%d.part",
             slash ? (int)(slash + 1 - draft->place) : 0, draft->place, (int)getpid(), count++);
    FILE *file = fopen(draft->path, "wbx");
    if (!file)
        draft->path[0] = '\0';
    else if (old)
        fchmod(fileno(file), old->st_mode & 0777);
    return file;
}

FILE *drafts_open(const char *path, struct failure *failure)
{
    static char buffer[1 << 17]; /* one file is open at a time */
    struct stat old;
    FILE *file;
    if (!strcmp(path, "-"))
        file = fdopen(dup(STDOUT_FILENO), "wb");
    else if (stat(path, &old))
        file = open_draft(path, NULL);
    else
        file = S_ISREG(old.st_mode) ? open_draft(path, &old) : fopen(path, "wb");
    if (file)
        setvbuf(file, buffer, _IOFBF, sizeof buffer);
    else
        cannot_write(path, failure);
    return file;
}

bool drafts_close(FILE *file, const char *path, struct failure *failure)
{
    bool failed = ferror(file);
    return (!fclose(file) && !failed) || cannot_write(path, failure);
}

static void forget_first(void)
{
    struct draft *first = drafts;
    drafts = first->next;
    free(first);
}

bool drafts_keep(struct failure *failure)
{
    for (; drafts; forget_first())
        if (rename(drafts->path, drafts->place))
            return cannot_write(drafts->place, failure);
    return true;
}

void drafts_discard(void)
{
    for (; drafts; forget_first())
        unlink(drafts->path);
}
