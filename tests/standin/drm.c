/* A DRM card with one CRTC and one connector. Its settings, with their defaults:
 *
 *     driver = standin   outputs = 1   type = 11 (HDMI)   status = 1 (connected)   bound = 1
 *     width = 320   height = 240   refresh = 60   formats = RG16 XR24   padding = 0 (bytes)
 *     dirty = 0 (has DIRTYFB)   vblank = 1   flips = 1   busy = 0   delay_ms = 0
 *     junk = 0 (spoils the buffer after each DIRTYFB)
 *     neighbour = 0 (a second CRTC, listed first, is lighting another screen) */
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>

#include "standin/standin.h"

enum { NEIGHBOUR = 30, CRTC = 31, ENCODER = 32, CONNECTOR = 33, BUFFER_SPACING = 1 << 24 };

/* Only one card is ever drawn on at a time. A buffer's number is its handle and its id. */
static struct {
    uint32_t buffers, shown, pitch, pixel_bytes;
} card;

int drmHandleEvent(int fd, drmEventContextPtr context)
{
    (void)fd, (void)context;
    return 0;
}

static void *pointer(uint64_t number)
{
    void *result = NULL;
    memcpy(&result, &number, sizeof result);
    return result;
}

static void give_one(uint32_t *count, uint64_t list, const void *item, size_t size)
{
    if (*count && list)
        memcpy(pointer(list), item, size);
    *count = 1;
}

static void give_text(size_t *length, char *to, const char *text)
{
    if (to)
        memcpy(to, text, *length);
    *length = strlen(text);
}

static int get_connector(const struct node *node, struct drm_mode_get_connector *connector)
{
    struct drm_mode_modeinfo mode = {.hdisplay = node_int(node, "width", 320),
                                     .vdisplay = node_int(node, "height", 240),
                                     .vrefresh = node_int(node, "refresh", 60)};
    connector->connector_type = node_int(node, "type", DRM_MODE_CONNECTOR_HDMIA);
    connector->connector_type_id = 1;
    connector->connection = node_int(node, "status", 1);
    connector->encoder_id = node_int(node, "bound", 1) ? ENCODER : 0;
    connector->count_props = 0;
    give_one(&connector->count_encoders, connector->encoders_ptr, &(uint32_t){ENCODER}, 4);
    give_one(&connector->count_modes, connector->modes_ptr, &mode, sizeof mode);
    return 0;
}

static int get_resources(const struct node *node, struct drm_mode_card_res *resources)
{
    resources->count_fbs = 0;
    const uint32_t crtcs[] = {NEIGHBOUR, CRTC}, count = 1 + node_int(node, "neighbour", 0);
    give_one(&resources->count_crtcs, resources->crtc_id_ptr, &crtcs[2 - count], 4 * (size_t)count);
    resources->count_crtcs = count;
    give_one(&resources->count_encoders, resources->encoder_id_ptr, &(uint32_t){ENCODER}, 4);
    give_one(&resources->count_connectors, resources->connector_id_ptr, &(uint32_t){CONNECTOR}, 4);
    return node_int(node, "outputs", 1) ? 0 : EOPNOTSUPP;
}

static int create_dumb(const struct node *node, struct drm_mode_create_dumb *create)
{
    card.pixel_bytes = create->bpp / 8;
    card.pitch = create->pitch = create->width * card.pixel_bytes + node_int(node, "padding", 0);
    create->size = (uint64_t)create->pitch * create->height;
    create->handle = ++card.buffers;
    return ftruncate(node->fd, (off_t)(card.buffers + 1) * BUFFER_SPACING) ? errno : 0;
}

static int add_framebuffer(const struct node *node, struct drm_mode_fb_cmd2 *command)
{
    char fourcc[5] = {0};
    memcpy(fourcc, &command->pixel_format, 4);
    if (!strstr(node_text(node, "formats", "RG16 XR24"), fourcc))
        return EINVAL;
    node_log(node, "format %s\n", fourcc);
    command->fb_id = command->handles[0];
    return 0;
}

static void show(const struct node *node, uint32_t buffer, struct drm_clip_rect clip)
{
    size_t width = node_int(node, "width", 320),
           size = (size_t)card.pitch * node_int(node, "height", 240);
    uint8_t *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, node->fd,
                           (off_t)buffer * BUFFER_SPACING);
    for (size_t y = clip.y1; y < clip.y2; y++)
        node_write_glass(node, memory + y * card.pitch + clip.x1 * card.pixel_bytes,
                         (clip.x2 - clip.x1) * card.pixel_bytes,
                         (y * width + clip.x1) * card.pixel_bytes);
    if (node_int(node, "junk", 0))
        memset(memory, 0x6b, size);
    munmap(memory, size);
    usleep(1000 * node_int(node, "delay_ms", 0));
    card.shown = buffer;
}

static int show_whole(const struct node *node, const char *how, uint32_t buffer)
{
    node_log(node, "%s %u\n", how, buffer);
    show(node, buffer,
         (struct drm_clip_rect){0, 0, node_int(node, "width", 320), node_int(node, "height", 240)});
    return 0;
}

static int dirty(const struct node *node, const struct drm_mode_fb_dirty_cmd *command)
{
    const struct drm_clip_rect *clip = pointer(command->clips_ptr);
    if (!node_int(node, "dirty", 0))
        return ENOSYS;
    if (command->num_clips != 1 || command->fb_id != card.shown)
        return EINVAL;
    node_log(node, "dirty %u %u %u %u\n", clip->x1, clip->y1, clip->x2 - clip->x1,
             clip->y2 - clip->y1);
    show(node, command->fb_id, *clip);
    return 0;
}

int drm_ioctl(const struct node *node, unsigned long request, void *argument)
{
    struct drm_version *version = argument;
    struct drm_mode_map_dumb *map = argument;
    struct drm_mode_crtc *crtc = argument;
    switch (request) {
    case DRM_IOCTL_VERSION:
        give_text(&version->name_len, version->name, node_text(node, "driver", "standin"));
        give_text(&version->date_len, version->date, "0");
        give_text(&version->desc_len, version->desc, "0");
        return 0;
    case DRM_IOCTL_AUTH_MAGIC: /* how libdrm asks whether we are master */
    case DRM_IOCTL_SET_MASTER:
        return node_int(node, "busy", 0) ? EACCES : 0;
    case DRM_IOCTL_MODE_GETRESOURCES:
        return get_resources(node, argument);
    case DRM_IOCTL_MODE_GETCONNECTOR:
        return get_connector(node, argument);
    case DRM_IOCTL_MODE_GETENCODER:
        *(struct drm_mode_get_encoder *)argument =
            (struct drm_mode_get_encoder){ENCODER, 0, node_int(node, "bound", 1) ? CRTC : 0, 3, 0};
        return 0;
    case DRM_IOCTL_MODE_CREATE_DUMB:
        return create_dumb(node, argument);
    case DRM_IOCTL_MODE_ADDFB2:
        return add_framebuffer(node, argument);
    case DRM_IOCTL_MODE_MAP_DUMB:
        map->offset = (uint64_t)map->handle * BUFFER_SPACING;
        return 0;
    case DRM_IOCTL_MODE_GETCRTC:
        crtc->mode_valid = crtc->crtc_id == NEIGHBOUR;
        return 0;
    case DRM_IOCTL_MODE_SETCRTC:
        if (crtc->crtc_id == NEIGHBOUR)
            return EBUSY;
        return show_whole(node, "mode", crtc->fb_id);
    case DRM_IOCTL_MODE_PAGE_FLIP:
        return node_int(node, "flips", 1)
                   ? show_whole(node, "flip", ((struct drm_mode_crtc_page_flip *)argument)->fb_id)
                   : EINVAL;
    case DRM_IOCTL_MODE_DIRTYFB:
        return dirty(node, argument);
    case DRM_IOCTL_WAIT_VBLANK:
        return node_int(node, "vblank", 1) ? 0 : EOPNOTSUPP;
    default:
        return 0;
    }
}
