#include "core/keyfile.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

/* Word processors swap in look-alikes for spaces, quotes and hyphens. Returns the plain
 * character that one stands for, or 0. */
static char plain_form(uint32_t code)
{
    switch (code) {
    case 0x00a0:
    case 0x200b:
    case 0x202f:
    case 0xfeff: /* the byte-order mark */
        return ' ';
    case 0x2018:
    case 0x2019:
        return '\'';
    case 0x201c:
    case 0x201d:
        return '"';
    case 0x2013:
    case 0x2212:
        return '-';
    default:
        return 0;
    }
}

/* Rewrites UTF-16 as UTF-8 and returns the new size. Each unit has two bytes to fit in, so
 * the characters that need three, such as Chinese ones, become '?'. */
static size_t narrow_utf16(uint8_t *text, size_t size, bool big_endian)
{
    size_t used = 0;
    for (size_t at = 0; at + 1 < size; at += 2) {
        uint32_t code = text[at + big_endian] | (uint32_t)text[at + !big_endian] << 8;
        if (plain_form(code)) {
            text[used++] = (uint8_t)plain_form(code);
        } else if (code >= 0x80 && code < 0x800) {
            text[used++] = (uint8_t)(0xc0 | code >> 6);
            text[used++] = (uint8_t)(0x80 | (code & 63));
        } else {
            text[used++] = code < 0x80 ? (uint8_t)code : '?';
        }
    }
    return used;
}

/* Replaces look-alikes and zero bytes in UTF-8, and returns the new size. */
static size_t tidy_utf8(uint8_t *text, size_t size)
{
    size_t used = 0;
    for (size_t at = 0; at < size;) {
        size_t length = text[at] == 0xc2 ? 2 : (text[at] & 0xf0) == 0xe0 ? 3 : 1;
        uint32_t code = text[at] & 15;
        for (size_t i = 1; i < length && at + length <= size; i++)
            code = code << 6 | (text[at + i] & 63);
        if (plain_form(code)) {
            text[used++] = (uint8_t)plain_form(code);
            at += length;
        } else {
            text[used++] = text[at] ? text[at] : ' ';
            at++;
        }
    }
    return used;
}

void keyfile_open(struct keyfile *file, char *text, size_t size)
{
    uint8_t *bytes = (uint8_t *)text;
    if (size >= 2 && (!memcmp(text, "\xff\xfe", 2) || (bytes[0] && !bytes[1])))
        size = narrow_utf16(bytes, size, false);
    else if (size >= 2 && (!memcmp(text, "\xfe\xff", 2) || (!bytes[0] && bytes[1])))
        size = narrow_utf16(bytes, size, true);
    size = tidy_utf8(bytes, size);
    text[size] = '\0';
    *file = (struct keyfile){.next = text};
}

static bool is_blank(char letter)
{
    return isspace((unsigned char)letter) || letter == 0x1a; /* DOS ends files with 0x1a */
}

static char *trim(char *text)
{
    while (is_blank(*text))
        text++;
    for (char *end = text + strlen(text); end > text && is_blank(end[-1]);)
        *--end = '\0';
    return text;
}

/* A comment starts a line or follows a space, so "a#1" is still a value. */
static char *without_comment(char *text)
{
    for (char *at = text; *at; at++) {
        if ((*at == '#' || *at == ';') && (at == text || is_blank(at[-1]))) {
            *at = '\0';
            break;
        }
    }
    return trim(text);
}

static char *unquote(char *text)
{
    text = trim(text);
    char *closing = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    if (closing && !*without_comment(closing + 1)) {
        *closing = '\0';
        return trim(text + 1);
    }
    return without_comment(text);
}

static char *cut_line(struct keyfile *file)
{
    char *line = file->next, *end = line + strcspn(line, "\r\n");
    size_t returns = strspn(end, "\r");
    file->next = end[returns] == '\n' ? end + returns + 1 : end + (returns > 0);
    file->line_number++;
    *end = '\0';
    return trim(line);
}

bool keyfile_next(struct keyfile *file, struct keyfile_line *line)
{
    while (*file->next) {
        char *text = cut_line(file);
        if (!*text || *text == '#' || *text == ';')
            continue;
        *line = (struct keyfile_line){KEYFILE_MALFORMED, file->line_number, text, ""};
        char *mark = strchr(text, *text == '[' ? ']' : '=');
        if (mark && mark != text) {
            bool section = *text == '[';
            *mark = '\0';
            line->kind = section ? KEYFILE_SECTION : KEYFILE_PAIR;
            line->key = unquote(text + section);
            line->value = unquote(mark + 1);
        }
        return true;
    }
    return false;
}
