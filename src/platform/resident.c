#include "platform/resident.h"

#include <link.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

struct job {
    void (*work)(char *start, size_t size, size_t page_bytes);
};

/* Only segments that cannot be written to, since a page that has been changed would be lost. */
static int visit_segments(struct dl_phdr_info *object, size_t info_size, void *context)
{
    const struct job *job = context;
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    (void)info_size;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        uintptr_t first = (start + page - 1) / page * page;
        uintptr_t end = (start + segment->p_filesz) / page * page;
        if (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W) && first < end)
            job->work((char *)first, end - first, page); /* NOLINT(performance-no-int-to-ptr) */
    }
    return 1; /* the first object is the executable; leave the libraries alone */
}

/* Neighbours are mapped only within one mapping, and giving every other stripe a flag splits the
 * mapping there. This flag says only that a core dump may leave out what the file has anyway. */
static void cut_into_stripes(char *start, size_t size, size_t page_bytes)
{
    size_t stripe = 2 * page_bytes;
    for (size_t at = 0; at + stripe <= size; at += 2 * stripe)
        madvise(start + at, stripe, MADV_DONTDUMP);
}

static void unmap_pages(char *start, size_t size, size_t page_bytes)
{
    (void)page_bytes;
    madvise(start, size, MADV_DONTNEED);
}

void resident_limit_neighbours(void)
{
    dl_iterate_phdr(visit_segments, &(struct job){cut_into_stripes});
}

void resident_let_go(void)
{
    dl_iterate_phdr(visit_segments, &(struct job){unmap_pages});
}
