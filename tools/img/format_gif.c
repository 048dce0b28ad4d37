/* GIF through giflib, which does the LZW coding. Putting frames together is done here. */
#include "img/format_gif.h"

#include <gif_lib.h>
#include <stdlib.h>

#include "image/quantize.h"

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

struct reader {
    GifFileType *gif;
    struct source *source;
    struct picture *canvas;
    GraphicsControlBlock control; /* for the frame that comes next */
    int frames;
    struct failure *failure;
};

static bool recognise(const struct source *source)
{
    return source_starts_with(source, "GIF8", 4);
}

static int take(GifFileType *gif, GifByteType *bytes, int size)
{
    return (int)source_take(gif->UserData, bytes, size);
}

static const char *words_for(int error)
{
    return GifErrorString(error) ? GifErrorString(error) : "a frame is empty";
}

static bool damaged(const struct reader *reader)
{
    return source_damaged(reader->source, "GIF", words_for(reader->gif->Error), reader->failure);
}

static bool read_extension(struct reader *reader)
{
    int code;
    GifByteType *block;
    if (!DGifGetExtension(reader->gif, &code, &block))
        return damaged(reader);
    if (code == GRAPHICS_EXT_FUNC_CODE && block)
        DGifExtensionToGCB(block[0], block + 1, &reader->control);
    while (block)
        if (!DGifGetExtensionNext(reader->gif, &block))
            return damaged(reader);
    return true;
}

static bool skip_frame(const struct reader *reader)
{
    int code_size;
    GifByteType *block;
    bool good = DGifGetCode(reader->gif, &code_size, &block);
    while (good && block)
        good = DGifGetCodeNext(reader->gif, &block);
    return good || damaged(reader);
}

/* A frame that is not the one wanted leaves behind what its disposal says: itself, a clear
 * rectangle, or what was there before. */
static bool draw_row(const struct reader *reader, GifPixelType *indices, int y)
{
    const GifImageDesc *frame = &reader->gif->Image;
    const ColorMapObject *colours = frame->ColorMap ? frame->ColorMap : reader->gif->SColorMap;
    int disposal =
        reader->frames < reader->source->frame ? reader->control.DisposalMode : DISPOSE_DO_NOT;
    if (!DGifGetLine(reader->gif, indices, frame->Width))
        return damaged(reader);
    if (frame->Top + y >= reader->canvas->height || disposal == DISPOSE_PREVIOUS)
        return true;
    for (int x = 0; x < min_int(frame->Width, reader->canvas->width - frame->Left); x++) {
        struct rgba *dot = picture_at(reader->canvas, frame->Left + x, frame->Top + y);
        if (disposal == DISPOSE_BACKGROUND) {
            *dot = (struct rgba){0};
        } else if (indices[x] != reader->control.TransparentColor) {
            if (!colours || indices[x] >= colours->ColorCount)
                return source_damaged(reader->source, "GIF", "a pixel is not in the palette",
                                      reader->failure);
            GifColorType colour = colours->Colors[indices[x]];
            *dot = (struct rgba){colour.Red, colour.Green, colour.Blue, 255};
        }
    }
    return true;
}

static bool draw_frame(const struct reader *reader)
{
    static const struct {
        int first, step;
    } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}; /* plain, then the four interlaced */
    const GifFileType *gif = reader->gif;
    const GifImageDesc *frame = &gif->Image;
    if (!picture_check_size(frame->Width, frame->Height, reader->failure))
        return false;
    if (!reader->frames &&
        !picture_create(reader->canvas, max_int(gif->SWidth, frame->Left + frame->Width),
                        max_int(gif->SHeight, frame->Top + frame->Height), reader->failure))
        return false;
    if (reader->frames == reader->source->frame)
        source_note(reader->source, "interlaced: %s\ndelay: %d ms\n",
                    frame->Interlace ? "yes" : "no", reader->control.DelayTime * 10);

    GifPixelType indices[UINT16_MAX];
    for (int pass = frame->Interlace; pass < (frame->Interlace ? COUNT_OF(passes) : 1); pass++)
        for (int y = passes[pass].first; y < frame->Height; y += passes[pass].step)
            if (!draw_row(reader, indices, y))
                return false;
    return true;
}

static bool read_frame(struct reader *reader)
{
    if (!DGifGetImageDesc(reader->gif))
        return damaged(reader);
    bool good = reader->frames <= reader->source->frame ? draw_frame(reader) : skip_frame(reader);
    reader->frames++;
    reader->control = no_control;
    return good;
}

static bool read_gif(struct picture *picture, struct source *source, struct failure *failure)
{
    int error = 0;
    struct reader reader = {
        DGifOpen(source, take, &error), source, picture, no_control, 0, failure};
    if (!reader.gif)
        return source_damaged(source, "GIF", words_for(error), failure);
    source_note(source, "version: %.3s\npalette entries: %d\n", source->bytes + 3,
                reader.gif->SColorMap ? reader.gif->SColorMap->ColorCount : 0);
    bool good = picture_check_size(max_int(reader.gif->SWidth, 1), max_int(reader.gif->SHeight, 1),
                                   failure);
    for (GifRecordType type = UNDEFINED_RECORD_TYPE; good && type != TERMINATE_RECORD_TYPE;) {
        good = DGifGetRecordType(reader.gif, &type) || damaged(&reader);
        if (good && type == EXTENSION_RECORD_TYPE)
            good = read_extension(&reader);
        else if (good && type == IMAGE_DESC_RECORD_TYPE)
            good = read_frame(&reader);
    }
    DGifCloseFile(reader.gif, &error);
    source_note(source, "frames: %d\n", reader.frames);
    return good &&
           (source->frame < reader.frames || source_lacks_frame(source, reader.frames, failure));
}

static int give(GifFileType *gif, const GifByteType *bytes, int size)
{
    fwrite(bytes, 1, size, gif->UserData);
    return size;
}

static bool start_file(struct gif_writer *writer, FILE *file, const struct picture *frame,
                       bool animated)
{
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    int error;
    GifFileType *gif = writer->gif = EGifOpen(file, give, &error);
    if (!gif)
        return false;
    EGifSetGifVersion(gif, true);
    if (!EGifPutScreenDesc(gif, frame->width, frame->height, 8, 0, NULL))
        return false;
    return !animated || (EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
                         EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
                         EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever) &&
                         EGifPutExtensionTrailer(gif));
}

/* The entry after the table's last is the clear one. */
static bool put_frame(GifFileType *gif, const struct picture *frame, uint8_t *indices,
                      const struct colour_table *table, bool clear, int delay_ms)
{
    GifColorType colours[QUANTIZE_MAX_COLOURS] = {0};
    for (int i = 0; i < table->count; i++)
        colours[i] =
            (GifColorType){table->colours[i].red, table->colours[i].green, table->colours[i].blue};
    for (size_t i = 0; i < picture_area(frame); i++)
        if (!frame->pixels[i].alpha)
            indices[i] = (uint8_t)table->count;
    int bits = GifBitSize(table->count + clear);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    GraphicsControlBlock control = {.DisposalMode = delay_ms ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                    .DelayTime = (delay_ms + 5) / 10,
                                    .TransparentColor =
                                        clear ? table->count : NO_TRANSPARENT_COLOR};
    GifByteType block[4];
    EGifGCBToExtension(&control, block);
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof block, block) &&
           EGifPutImageDesc(gif, 0, 0, frame->width, frame->height, false, &map) &&
           EGifPutLine(gif, indices, (int)picture_area(frame));
}

bool gif_add_frame(struct gif_writer *writer, FILE *file, const struct picture *frame, int delay_ms,
                   struct failure *failure)
{
    struct picture copy;
    if (!format_check_sides(frame, "GIF", UINT16_MAX, failure) ||
        !picture_copy(&copy, frame, failure))
        return false;
    for (size_t i = 0; i < picture_area(&copy); i++)
        copy.pixels[i].alpha = copy.pixels[i].alpha < 128 ? 0 : 255;
    bool clear = !picture_is_opaque(&copy);
    struct colour_table table;
    uint8_t *indices = picture_scratch(picture_area(&copy), 1, failure);
    bool good = indices && quantize_choose(&table, &copy, QUANTIZE_MAX_COLOURS - clear, failure) &&
                quantize_map(&copy, &table, false, indices, NULL, failure);
    if (good && !((writer->gif || start_file(writer, file, frame, delay_ms > 0)) &&
                  put_frame(writer->gif, &copy, indices, &table, clear, delay_ms)))
        good = FAIL(failure, "not enough memory");
    free(indices);
    picture_free(&copy);
    return good;
}

void gif_finish(struct gif_writer *writer)
{
    int error;
    if (writer->gif)
        EGifCloseFile(writer->gif, &error);
    writer->gif = NULL;
}

static bool write_gif(const struct sink *sink, const struct picture *picture,
                      struct failure *failure)
{
    struct gif_writer writer = {0};
    bool good = gif_add_frame(&writer, sink->file, picture, 0, failure);
    gif_finish(&writer);
    return good;
}

const struct format format_gif = {"GIF", {"gif"}, true, recognise, read_gif, write_gif};
