#include "app/probe.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/saved.h"
#include "app/speaker.h"
#include "platform/input/devices.h"

static void print_input(const char *path)
{
    struct device device;
    int error = device_open(&device, path);
    if (error) {
        printf("  %s  (%s%s)  ignored\n", path, strerror(error),
               error == EACCES ? "; join the input group" : "");
        return;
    }
    struct device_class class = device.decoder.class;
    printf("  %s  %04x:%04x \"%s\" (%s)  %s\n", path, device.decoder.model >> 16,
           device.decoder.model & 0xffff, libevdev_get_name(device.evdev), class.reason,
           device_kind_names[class.kind]);
    device_close(&device);
}

void probe_print(const struct settings *settings)
{
    probe_print_displays(settings);

    struct nodes nodes;
    nodes_list(&nodes, "/input", "event");
    puts("\nInputs:");
    for (int i = 0; i < nodes.count; i++) {
        char path[NODE_PATH_BYTES];
        nodes_path(&nodes, i, path);
        print_input(path);
    }
    if (!nodes.count)
        puts("  none");

    static struct saved saved;
    static struct mixer mixer;
    char matrix[96];
    saved_load(&saved, settings, &mixer);
    touch_matrix_print(&mixer.matrix, matrix, sizeof matrix);
    printf("\ntouch_matrix = %s\nRemapped controls: %d\nSaved files: %s\n", matrix,
           mixer.bindings.count, saved.folder[0] ? saved.folder : "not kept");
    speaker_probe(settings->sound);
}
