#include "platform/display/backlight.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "platform/file.h"

void backlight_switch_all(bool on)
{
    DIR *folder = opendir("/sys/class/backlight");
    if (!folder)
        return;
    for (struct dirent *entry; (entry = readdir(folder));) {
        char path[sizeof entry->d_name + 16];
        snprintf(path, sizeof path, "%s/bl_power", entry->d_name);
        int fd = openat(dirfd(folder), path, O_WRONLY | O_CLOEXEC);
        if (fd >= 0) {
            file_write_all(fd, on ? "0" : "4", 1); /* as for FBIOBLANK */
            close(fd);
        }
    }
    closedir(folder);
}
