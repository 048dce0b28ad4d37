/* Prints the state of the console in front: its number, text or graphics, and its keyboard. */
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <stdio.h>
#include <sys/ioctl.h>

int main(void)
{
    int fd = open("/dev/tty0", O_RDONLY), mode = 0, keyboard = 0;
    struct vt_stat state;
    if (ioctl(fd, VT_GETSTATE, &state) || ioctl(fd, KDGETMODE, &mode) ||
        ioctl(fd, KDGKBMODE, &keyboard))
        return 1;
    printf("%d %s %s\n", state.v_active, mode == KD_TEXT ? "text" : "graphics",
           keyboard == K_UNICODE || keyboard == K_XLATE ? "keys" : "mute");
    return 0;
}
