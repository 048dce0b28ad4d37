#include "platform/resident.h"

#include <link.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/* Only segments that cannot be written to, since a page that has been changed would be lost. */
static int let_go_of_segments(struct dl_phdr_info *object, size_t size, void *unused)
{
    (void)size, (void)unused;
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        uintptr_t first = (start + page - 1) / page * page,
                  end = (start + segment->p_filesz) / page * page;
        if (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W) && first < end)
            madvise((void *)first, end - first,
                    MADV_DONTNEED); /* NOLINT(performance-no-int-to-ptr) */
    }
    return 1; /* the first object is the executable; leave the libraries alone */
}

void resident_let_go(void)
{
    dl_iterate_phdr(let_go_of_segments, NULL);
}
