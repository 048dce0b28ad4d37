#include "panel/config_txt.h"

#include <string.h>

#include "core/numbers.h"
#include "panel/overlay.h"

#define BEGIN "# Begin skerry-panel"
#define END "# End skerry-panel"
#define SET_ASIDE "#skerry-panel# "
#define NO_NEWLINE " (the line before had no newline)"

static size_t line_length(const char *text)
{
    size_t length = strcspn(text, "\n");
    return length + (text[length] == '\n');
}

static bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

/* Two overlays on one chip select leave both dead. */
static bool is_rival(const char *line)
{
    static const char *const rivals[] = {
        "pitft", "piscreen", "tft35",     "tft9341",       "waveshare3",    "mhs3", "mipi-dbi-spi",
        "fbtft", "ads7846",  "minipitft", "drm-minipitft", "adafruit-st77", "spi0-"};
    line += strspn(line, " \t");
    if (!starts_with(line, "dtoverlay="))
        return false;
    for (int i = 0; i < COUNT_OF(rivals); i++)
        if (starts_with(line + strlen("dtoverlay="), rivals[i]))
            return true;
    return false;
}

/* Where our block ends, if it starts at `line`. One whose end has been deleted is not touched. */
static const char *end_of_block(const char *line)
{
    const char *end = starts_with(line, BEGIN) ? strstr(line, "\n" END) : NULL;
    return end ? end + 1 + line_length(end + 1) : NULL;
}

void config_txt_edit(FILE *out, const char *text, const char *name, bool owns_spi)
{
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    bool in_rival = false, line_is_open = false;
    for (const char *line = text; *line;) {
        if (end_of_block(line)) {
            line = end_of_block(line);
            continue;
        }
        line += starts_with(line, SET_ASIDE) ? strlen(SET_ASIDE) : 0;
        size_t length = line_length(line);
        /* A dtparam line belongs to the overlay before it. */
        in_rival = starts_with(line, "dtoverlay=") || *line == '[' ? is_rival(line) : in_rival;
        if (name && owns_spi && (is_rival(line) || (in_rival && starts_with(line, "dtparam="))))
            fputs(SET_ASIDE, out);
        const char *next = line + length, *after_block = end_of_block(next);
        if (after_block && !*after_block && starts_with(next, BEGIN NO_NEWLINE))
            length = strcspn(line, "\r\n");
        fwrite(line, 1, length, out);
        line_is_open = !length || line[length - 1] != '\n';
        line = next;
    }
    if (!name)
        return;
    /* [all] ends any filter above, and the empty dtoverlay= ends our overlay's parameters. */
    fprintf(out, "%s" BEGIN "%s: %s%s[all]%sdtoverlay=" OVERLAY_NAME "%sdtoverlay=%s" END "%s",
            line_is_open ? newline : "", line_is_open ? NO_NEWLINE : "", name, newline, newline,
            newline, newline, newline);
}

static int occurrences(const char *text, const char *end, const char *line, size_t length)
{
    int count = 0;
    for (; text < end; text += line_length(text))
        count += strcspn(text, "\r\n") == length && !strncmp(text, line, length);
    return count;
}

static void show_extra_lines(char mark, const char *text, const char *other)
{
    for (const char *line = text; *line; line += line_length(line)) {
        size_t length = strcspn(line, "\r\n");
        if (occurrences(text, line, line, length) >=
            occurrences(other, strchr(other, 0), line, length))
            printf("%c %.*s\n", mark, (int)length, line);
    }
}

void config_txt_show_change(const char *before, const char *after)
{
    show_extra_lines('-', before, after);
    show_extra_lines('+', after, before);
}
