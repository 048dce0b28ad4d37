#include "app/settings.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct settings settings;
    struct failure failure;
    fuzz_write("skerry.conf", data, size);
    settings_set_defaults(&settings);
    settings_load(&settings, "skerry.conf", &failure);
    touch_matrix_apply(&settings.touch_matrix, (struct point){TOUCH_ONE, TOUCH_ONE});
    for (int choice = 0; choice < CHOICE_COUNT; choice++)
        if (settings.choices.values[choice] >= choice_value_count(choice))
            abort();
    return 0;
}
