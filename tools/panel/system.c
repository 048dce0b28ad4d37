#include "panel/system.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/numbers.h"
#include "panel/config_txt.h"
#include "panel/overlay.h"
#include "panel/products.h"
#include "platform/file.h"

enum { PATH_BYTES = PATH_MAX + 80 };

static const struct {
    bool in_boot;
    const char *folder, *name;
    bool (*write)(const char *path, const struct profile *profile, struct failure *failure);
} files[] = {
    {true, "/overlays", OVERLAY_NAME ".dtbo", products_write_overlay},
    {false, "/lib/firmware", OVERLAY_NAME ".bin", products_write_firmware},
    {false, "/etc/modules-load.d", OVERLAY_NAME ".conf", products_write_modules},
    {false, "/etc", "skerry.panel.conf", products_write_settings},
};

static bool exists(const char *root, const char *pattern)
{
    char path[PATH_BYTES];
    glob_t found;
    snprintf(path, sizeof path, "%s%s", root, pattern);
    bool any = !glob(path, 0, NULL, &found);
    globfree(&found);
    return any;
}

/* Where there are both, /boot/config.txt is only a note that says it has moved. */
static bool find_boot(char boot[PATH_MAX], const char *root, struct failure *failure)
{
    bool moved = exists(root, "/boot/firmware/config.txt");
    snprintf(boot, PATH_MAX, "%s%s", root, moved ? "/boot/firmware" : "/boot");
    return exists(boot, "/config.txt") ||
           FAIL(failure,
                "there is no config.txt in %s/boot/firmware or %s/boot; run this on a "
                "Raspberry Pi, or give --root",
                root, root);
}

static bool check_driver(const char *root, const struct profile *profile, struct failure *failure)
{
    const char *module = profile->driver == DRIVER_ILI9486 ? "ili9486" : "panel-mipi-dbi";
    char pattern[128];
    snprintf(pattern, sizeof pattern, "/lib/modules/*/kernel/drivers/gpu/drm/tiny/%s.ko*", module);
    return !profile->driver || !exists(root, "/lib/modules/*/kernel") || exists(root, pattern) ||
           FAIL(failure,
                "the installed kernel has no %s driver, as Debian's own never do; use "
                "Raspberry Pi OS, or a card image from 'make image'",
                module);
}

static bool update_files(const char *root, const char *boot, const struct profile *profile,
                         bool dry_run, struct failure *failure)
{
    for (int i = 0; i < COUNT_OF(files); i++) {
        char folder[PATH_BYTES], path[2 * PATH_BYTES];
        snprintf(folder, sizeof folder, "%s%s", files[i].in_boot ? boot : root, files[i].folder);
        snprintf(path, sizeof path, "%s/%s", folder, files[i].name);
        if (!profile && access(path, F_OK))
            continue;
        if (!dry_run && profile &&
            !(file_make_folder(folder, failure) && files[i].write(path, profile, failure)))
            return false;
        if (!dry_run && !profile && unlink(path))
            return FAIL(failure, "cannot remove %s: %s", path, strerror(errno));
        printf("%s %s\n", profile ? "write " : "remove", path);
    }
    return true;
}

static bool update_config(const char *path, const char *before, const char *after, bool dry_run,
                          struct failure *failure)
{
    char backup[2 * PATH_BYTES];
    if (!strcmp(before, after)) {
        printf("%s needs no change\n", path);
        return true;
    }
    printf("change %s:\n", path);
    config_txt_show_change(before, after);
    snprintf(backup, sizeof backup, "%s.before-skerry", path);
    if (access(backup, F_OK)) { /* the first backup is the one worth having */
        printf("back up to %s\n", backup);
        if (!dry_run && !products_write_bytes(backup, before, strlen(before), failure))
            return false;
    }
    return dry_run || products_write_bytes(path, after, strlen(after), failure);
}

bool system_apply(const char *root, const struct profile *profile, bool dry_run,
                  struct failure *failure)
{
    char boot[PATH_MAX], path[PATH_BYTES], *after = NULL;
    size_t size = 0, new_size = 0;
    if (!find_boot(boot, root, failure) || (profile && !check_driver(root, profile, failure)))
        return false;
    snprintf(path, sizeof path, "%s/config.txt", boot);
    if (!dry_run && access(boot, W_OK))
        return FAIL(failure, "cannot change %s: %s; run this with sudo", path, strerror(errno));
    char *before = file_read(path, 1 << 20, &size, failure);
    FILE *out = before && strlen(before) == size ? open_memstream(&after, &new_size) : NULL;
    if (!out) {
        if (before)
            failure_set(failure, "%s is not plain text; save it as ANSI or UTF-8", path);
        free(before);
        return false;
    }
    config_txt_edit(out, before, profile ? profile->name : NULL, profile && profile->driver);
    fclose(out);

    /* config.txt never names an overlay that is not there. */
    bool good = (!profile || update_files(root, boot, profile, dry_run, failure)) &&
                update_config(path, before, after, dry_run, failure) &&
                (profile || update_files(root, boot, NULL, dry_run, failure));
    if (good && (profile || strcmp(before, after) != 0))
        puts(dry_run ? "That was a dry run; nothing was changed."
                     : "Reboot for this to take effect.");
    free(before);
    free(after);
    return good;
}
