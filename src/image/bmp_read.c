#include "image/bmp.h"

#include <string.h>

#include "core/bytes.h"

enum { FILE_HEADER = 14, CORE_HEADER = 12, INFO_HEADER = 40, V5_HEADER = 124 };
enum compression { PLAIN, RLE8, RLE4, BIT_FIELDS, JPEG, PNG, ALPHA_BIT_FIELDS };

#define CUT_OFF "the BMP file is cut off; copy or save it again"

struct bmp {
    int64_t width, height;
    bool top_down, run_coded;
    int bits;
    uint32_t masks[4]; /* red, green, blue, alpha */
    struct rgba palette[256];
    const uint8_t *pixels, *end;
};

static bool check_coding(struct bmp *bmp, uint32_t compression, struct failure *failure)
{
    int bits = bmp->bits;
    /* OS/2 gave numbers 3 and 4 other meanings, which the pixel size tells apart. */
    bmp->run_coded = (compression == RLE8 && bits == 8) || (compression == RLE4 && bits == 4) ||
                     (compression == JPEG && bits == 24);
    bool masked = compression == BIT_FIELDS || compression == ALPHA_BIT_FIELDS;
    const char *refused = NULL;
    if (bmp->run_coded)
        return true;
    if (compression == JPEG || compression == PNG)
        refused = compression == JPEG ? "an embedded JPEG" : "an embedded PNG";
    else if (masked && bits == 1)
        refused = "Huffman coding";
    else if (bits == 64)
        refused = "64-bit pixels";
    if (refused)
        return FAIL(failure, "a BMP with %s is not supported; save it as a 24-bit BMP", refused);

    bool usual = bits == 1 || bits == 2 || bits == 4 || bits == 8 || bits == 24;
    if (bits == 16 || bits == 32 ? compression == PLAIN || masked : usual && compression == PLAIN)
        return true;
    return FAIL(failure, "the BMP header is damaged: %d bits a pixel with compression %u", bits,
                compression);
}

static void read_masks(struct bmp *bmp, const uint8_t *info, int mask_count)
{
    static const uint32_t plain_16[4] = {0x7c00, 0x03e0, 0x001f, 0};
    static const uint32_t plain_32[4] = {0xff0000, 0x00ff00, 0x0000ff, 0};
    memcpy(bmp->masks, bmp->bits == 16 ? plain_16 : plain_32, sizeof bmp->masks);
    for (ptrdiff_t i = 0; i < mask_count; i++)
        bmp->masks[i] = bytes_get32(info + INFO_HEADER + 4 * i);
}

/* Entries that the file lacks are black. */
static void read_palette(struct bmp *bmp, const uint8_t *entry, int entry_bytes)
{
    for (int i = 0; i < 256; i++) {
        bmp->palette[i] = (struct rgba){0, 0, 0, 255};
        if (bmp->pixels - entry >= entry_bytes) {
            bmp->palette[i] = (struct rgba){entry[2], entry[1], entry[0], 255};
            entry += entry_bytes;
        }
    }
}

static bool read_headers(struct bmp *bmp, const uint8_t *file, size_t size, struct failure *failure)
{
    if (size < 2 || memcmp(file, "BM", 2) != 0)
        return FAIL(failure, "not a BMP file");
    if (size < FILE_HEADER + CORE_HEADER)
        return FAIL(failure, CUT_OFF);
    uint32_t pixels_at = bytes_get32(file + 10), info_size = bytes_get32(file + FILE_HEADER);
    if (info_size < CORE_HEADER || info_size > V5_HEADER || pixels_at < FILE_HEADER + info_size)
        return FAIL(failure, "the BMP header is damaged: it claims to be %u bytes long", info_size);
    if (pixels_at > size)
        return FAIL(failure, CUT_OFF);
    bmp->pixels = file + pixels_at;
    bmp->end = file + size;

    /* A short header reads as a long one whose last fields are zero. Masks follow a 40-byte
     * header just where a longer one has them. */
    uint8_t info[V5_HEADER] = {0};
    uint32_t kept = info_size == INFO_HEADER ? INFO_HEADER + 16 : info_size;
    memcpy(info, file + FILE_HEADER,
           kept < pixels_at - FILE_HEADER ? kept : pixels_at - FILE_HEADER);
    bool core = info_size == CORE_HEADER;
    int64_t height = core ? bytes_get16(info + 6) : (int32_t)bytes_get32(info + 8);
    bmp->width = core ? bytes_get16(info + 4) : (int32_t)bytes_get32(info + 4);
    bmp->top_down = height < 0;
    bmp->height = bmp->top_down ? -height : height;
    bmp->bits = bytes_get16(info + (core ? 10 : 14));

    uint32_t compression = bytes_get32(info + 16);
    if (!memcmp(info + 56, "DEBM", 4) || !memcmp(info + 56, "KNIL", 4))
        return FAIL(failure, "a BMP with a colour profile is not supported; convert it to sRGB");
    if (!check_coding(bmp, compression, failure))
        return false;
    if (compression == BIT_FIELDS || compression == ALPHA_BIT_FIELDS)
        read_masks(bmp, info, compression == BIT_FIELDS && info_size == INFO_HEADER ? 3 : 4);
    else
        read_masks(bmp, info, 0);
    read_palette(bmp, file + FILE_HEADER + info_size, core ? 3 : 4);
    return true;
}

/* A channel of any width, stretched to 0..255. */
static uint8_t level(uint32_t value, uint32_t mask, uint8_t if_absent)
{
    return mask ? (uint8_t)(((uint64_t)(value & mask) * 255 + mask / 2) / mask) : if_absent;
}

static struct rgba colour_at(const struct bmp *bmp, const uint8_t *row, size_t x)
{
    const uint8_t *at = row + x * bmp->bits / 8;
    if (bmp->bits <= 8)
        return bmp->palette[*at >> (8 - bmp->bits - x * bmp->bits % 8) & ((1 << bmp->bits) - 1)];
    if (bmp->bits == 24)
        return (struct rgba){at[2], at[1], at[0], 255};
    uint32_t value = bmp->bits == 16 ? bytes_get16(at) : bytes_get32(at);
    return (struct rgba){level(value, bmp->masks[0], 0), level(value, bmp->masks[1], 0),
                         level(value, bmp->masks[2], 0), level(value, bmp->masks[3], 255)};
}

/* Sets pixel x of the row that the file stores in position `row`, if there is one. */
static void put(const struct bmp *bmp, const struct picture *picture, int64_t x, int64_t row,
                struct rgba colour)
{
    if (x < picture->width && row < picture->height)
        *picture_at(picture, (int)x, (int)(bmp->top_down ? row : picture->height - 1 - row)) =
            colour;
}

/* Each code is a count and a colour to repeat, or a zero and a command. Pixels that the codes
 * pass over stay clear. False if the file ends first. */
static bool decode_runs(const struct bmp *bmp, const struct picture *picture)
{
    enum { END_OF_ROW, END_OF_PICTURE, JUMP };
    const uint8_t *at = bmp->pixels;
    int64_t x = 0, row = 0;
    while (row < picture->height) {
        if (bmp->end - at < 2)
            return false;
        int count = at[0], command = at[1], size = 2;
        if (count)
            size = bmp->bits == 24 ? 4 : 2;
        else if (command >= JUMP)
            size = command == JUMP ? 4 : 2 + (command * bmp->bits + 15) / 16 * 2;
        if (bmp->end - at < size)
            return false;

        if (count) {
            for (int i = 0; i < count; i++)
                put(bmp, picture, x++, row, colour_at(bmp, at + 1, bmp->bits == 4 ? i % 2 : 0));
        } else if (command == END_OF_PICTURE) {
            break;
        } else if (command == END_OF_ROW) {
            x = 0;
            row++;
        } else if (command == JUMP) {
            x += at[2];
            row += at[3];
        } else {
            for (int i = 0; i < command; i++)
                put(bmp, picture, x++, row, colour_at(bmp, at + 2, i));
        }
        at += size;
    }
    return true;
}

static bool decode_rows(const struct bmp *bmp, const struct picture *picture)
{
    size_t stride = bmp_row_bytes(picture->width, bmp->bits);
    if ((size_t)(bmp->end - bmp->pixels) / stride < (size_t)picture->height)
        return false;
    for (int row = 0; row < picture->height; row++)
        for (int x = 0; x < picture->width; x++)
            put(bmp, picture, x, row, colour_at(bmp, bmp->pixels + row * stride, x));
    return true;
}

bool bmp_read(struct picture *picture, const uint8_t *file, size_t size, struct failure *failure)
{
    struct bmp bmp = {0};
    if (!read_headers(&bmp, file, size, failure) ||
        !picture_create(picture, bmp.width, bmp.height, failure))
        return false;
    if (bmp.run_coded ? decode_runs(&bmp, picture) : decode_rows(&bmp, picture))
        return true;
    picture_free(picture);
    return FAIL(failure, CUT_OFF);
}
