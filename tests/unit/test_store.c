/* Saving, with the power cut at every call that changes the disk.
 *
 * This file's own open(), mkdir(), rename(), write() and fsync() take the place of the C
 * library's. What is written is held back until it is synced, as a kernel holds it. At a cut any
 * chosen sectors of it reach the file, and nothing changes the disk after that. */
#undef _FORTIFY_SOURCE /* it would define open() too */
#include "unit/support.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/checksum.h"
#include "platform/store.h"

enum {
    SECTOR_BYTES = 512,
    SECTORS = STORE_FILE_BYTES / SECTOR_BYTES,
    ALL_SECTORS = (1 << SECTORS) - 1,
    PLENTY = INT_MAX
};

struct fate {
    int calls;        /* how many succeed before the cut */
    int room_bytes;   /* how much can be written before the disk is full */
    unsigned sectors; /* which of those that were held back get through at the cut */
    bool grown;       /* whether the file's new length does */
};

static struct disk {
    struct fate fate;
    bool watched, cut;
    int held_fd, held_bytes;
    char held[STORE_FILE_BYTES];
} disk;

static char scratch[64], folder[96];

static void let_through(unsigned sectors, bool grown)
{
    if (!disk.held_bytes)
        return;
    for (int at = 0; at < disk.held_bytes; at += SECTOR_BYTES) {
        int size = disk.held_bytes - at < SECTOR_BYTES ? disk.held_bytes - at : SECTOR_BYTES;
        if (sectors >> (at / SECTOR_BYTES) & 1)
            assert_int_equal(pwrite(disk.held_fd, disk.held + at, size, at), size);
    }
    if (grown && lseek(disk.held_fd, 0, SEEK_END) < disk.held_bytes)
        assert_int_equal(ftruncate(disk.held_fd, disk.held_bytes), 0);
    close(disk.held_fd);
    disk.held_bytes = 0;
}

static bool has_power(void)
{
    disk.cut |= disk.watched && disk.fate.calls-- <= 0;
    if (disk.cut)
        errno = EIO;
    return !disk.cut;
}

int open(const char *path, int flags, ...)
{
    if ((flags & O_ACCMODE) != O_RDONLY && !has_power())
        return -1;
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, 0644);
}

int mkdir(const char *path, mode_t mode)
{
    return has_power() ? mkdirat(AT_FDCWD, path, mode) : -1;
}

int rename(const char *from, const char *to)
{
    return has_power() ? renameat(AT_FDCWD, from, AT_FDCWD, to) : -1;
}

ssize_t write(int fd, const void *bytes, size_t size)
{
    if (!disk.watched)
        return syscall(SYS_write, fd, bytes, size);
    if (!has_power())
        return -1;
    if (disk.held_bytes == disk.fate.room_bytes) {
        errno = ENOSPC;
        return -1;
    }
    if (size > (size_t)(disk.fate.room_bytes - disk.held_bytes))
        size = disk.fate.room_bytes - disk.held_bytes;
    assert_true(disk.held_bytes + size <= sizeof disk.held);
    if (!disk.held_bytes)
        disk.held_fd = dup(fd);
    memcpy(disk.held + disk.held_bytes, bytes, size);
    disk.held_bytes += (int)size;
    return (ssize_t)size;
}

int fsync(int fd)
{
    struct stat status;
    if (!has_power() || fstat(fd, &status))
        return -1;
    if (S_ISREG(status.st_mode))
        let_through(ALL_SECTORS, true);
    return 0;
}

/* Texts fill the record, so that any two differ in every sector. */
static const char *text_of(char letter)
{
    static char text[STORE_TEXT_BYTES];
    memset(text, letter, sizeof text - 1);
    return text;
}

/* The letter of the text that loads, or 0 for none. */
static char load(void)
{
    char text[STORE_TEXT_BYTES];
    struct failure warning;
    store_load(folder, "scores", text, &warning);
    assert_string_equal(text, text_of(text[0]));
    return text[0];
}

static void save(char letter)
{
    struct failure failure;
    assert_true(store_save(folder, "scores", text_of(letter), &failure));
    assert_int_equal(load(), letter);
}

struct attempt {
    bool saved, cut, torn;
    struct failure failure;
};

/* If the power lasts through the save, it fails straight afterwards. */
static struct attempt try_saving(char letter, struct fate fate)
{
    struct attempt attempt;
    disk = (struct disk){.fate = fate, .watched = true};
    attempt.saved = store_save(folder, "scores", text_of(letter), &attempt.failure);
    attempt.cut = disk.cut;
    attempt.torn = disk.held_bytes > 0;
    disk.watched = disk.cut = false;
    let_through(fate.sectors, fate.grown);
    return attempt;
}

static void put_file(const char *name, const void *bytes)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    mkdir(folder, 0755);
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    assert_int_equal(write(fd, bytes, STORE_FILE_BYTES), STORE_FILE_BYTES);
    close(fd);
}

static void remove_folder(void)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (struct dirent *entry; (entry = readdir(listing));)
        unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
    assert_int_equal(rmdir(folder), 0);
}

static void remove_scratch(void)
{
    remove_folder();
    rmdir(scratch);
}

/* Starts afresh and acts out a history: 0 fills both slots with zeros, as on a new card, ! damages
 * the second slot, and a letter is saved. Returns the letter that then loads. */
static char prepare(const char *history)
{
    static const char zeros[STORE_FILE_BYTES], damaged[STORE_FILE_BYTES] = "not a record";
    if (!scratch[0]) {
        snprintf(scratch, sizeof scratch, "/tmp/skerry-store-XXXXXX");
        assert_non_null(mkdtemp(scratch));
        snprintf(folder, sizeof folder, "%s/state", scratch);
        atexit(remove_scratch);
    }
    remove_folder();
    for (; *history; history++) {
        if (*history == '0')
            put_file("scores.0", zeros);
        if (*history == '0' || *history == '!')
            put_file("scores.1", *history == '0' ? zeros : damaged);
        else
            save(*history);
    }
    return load();
}

static struct attempt check_fate(const char *history, struct fate fate)
{
    char old = prepare(history);
    struct attempt attempt = try_saving('N', fate);
    char found = load();
    if (found != 'N' && (found != old || attempt.saved))
        fail_msg("after '%s', a cut at call %d with sectors %02x leaves '%c'", history, fate.calls,
                 fate.sectors, found ? found : '-');
    save('Z');
    return attempt;
}

static void cut_everywhere(const char *history)
{
    int tears = 0;
    for (int calls = 0;; calls++) {
        struct attempt attempt = check_fate(history, (struct fate){calls, PLENTY, 0, false});
        for (unsigned sectors = 0; attempt.torn && sectors <= ALL_SECTORS; sectors++, tears++) {
            check_fate(history, (struct fate){calls, PLENTY, sectors, false});
            check_fate(history, (struct fate){calls, PLENTY, sectors, true});
        }
        if (!attempt.cut) {
            assert_true(attempt.saved);
            break;
        }
    }
    assert_true(tears > ALL_SECTORS); /* or the store has found a way round this file's calls */
}

TEST(a_cut_in_the_first_save_leaves_nothing_or_the_new)
{
    cut_everywhere("");
}

TEST(a_cut_with_one_slot_leaves_the_old_or_the_new)
{
    cut_everywhere("A");
}

TEST(a_cut_with_both_slots_leaves_the_old_or_the_new)
{
    cut_everywhere("AB");
    cut_everywhere("ABC");
}

TEST(a_cut_with_slots_of_zeros_leaves_the_old_or_the_new)
{
    cut_everywhere("0");
    cut_everywhere("0A");
}

TEST(a_cut_with_a_damaged_slot_leaves_the_old_or_the_new)
{
    cut_everywhere("A!");
}

TEST(a_full_disk_is_reported_and_the_old_text_stays)
{
    static const char *const histories[] = {"", "A", "AB", "0A"};
    for (size_t i = 0; i < sizeof histories / sizeof *histories; i++) {
        for (int room = 0; room < STORE_FILE_BYTES; room += SECTOR_BYTES / 2) {
            char old = prepare(histories[i]);
            struct attempt attempt =
                try_saving('N', (struct fate){PLENTY, room, ALL_SECTORS, true});
            assert_false(attempt.saved);
            assert_non_null(strstr(attempt.failure.text, strerror(ENOSPC)));
            assert_int_equal(load(), old);
            save('Z');
        }
    }
}

TEST(the_newest_text_loads_while_the_serial_wraps)
{
    static const uint32_t serials[] = {INT32_MAX - 2, UINT32_MAX - 2};
    for (size_t i = 0; i < sizeof serials / sizeof *serials; i++) {
        struct {
            char magic[8];
            uint32_t version, checksum, serial, length;
            char text[STORE_TEXT_BYTES];
        } record = {"SKERRYSV", STORE_VERSION, 0, serials[i], STORE_TEXT_BYTES - 1, ""};
        memcpy(record.text, text_of('A'), STORE_TEXT_BYTES);
        record.checksum = checksum_add(0, (const char *)&record + 16, sizeof record - 16);
        prepare("");
        put_file("scores.0", &record);
        assert_int_equal(load(), 'A');
        for (const char *letter = "BCDEFG"; *letter; letter++)
            save(*letter);
    }
}

RUN_TESTS(T(a_cut_in_the_first_save_leaves_nothing_or_the_new),
          T(a_cut_with_one_slot_leaves_the_old_or_the_new),
          T(a_cut_with_both_slots_leaves_the_old_or_the_new),
          T(a_cut_with_slots_of_zeros_leaves_the_old_or_the_new),
          T(a_cut_with_a_damaged_slot_leaves_the_old_or_the_new),
          T(a_full_disk_is_reported_and_the_old_text_stays),
          T(the_newest_text_loads_while_the_serial_wraps))
