# skerry-img, its gallery and its benchmark.

# The image operations get their speed from the vectoriser, which -O2 alone holds back.
IMAGE_OBJECTS := $(foreach variant,target host,$(call objects,$(variant),$(call sources,src/image)))
$(IMAGE_OBJECTS): kernel_flags += -ftree-vectorize -fno-math-errno -fno-trapping-math

IMG_LIBS = -lpng -ljpeg -ltiff -lgif -lm
IMG_SOURCES := $(filter-out tools/img/main.c,$(call sources,tools/img src/core src/image)) \
	src/platform/file.c

all: $(if $(wildcard tools/img/ops_effects.c),$(BUILD)/skerry-img)
$(BUILD)/skerry-img: $(call objects,target,tools/img/main.c $(IMG_SOURCES))
	$(CC) $(CFLAGS) $(LDFLAGS) -Wl,--gc-sections $^ $(IMG_LIBS) -o $@

test-programs: $(if $(wildcard tools/img/ops_effects.c),$(BUILD)/tests/skerry-img)
$(BUILD)/tests/skerry-img: $(call objects,sanitized,tools/img/main.c $(IMG_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) $(LDFLAGS) $^ $(IMG_LIBS) -o $@
