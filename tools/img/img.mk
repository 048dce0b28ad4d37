# skerry-img, its gallery and its benchmark.

# The image operations get their speed from the vectoriser, which -O2 alone holds back.
VECTORISE := -ftree-vectorize -fno-math-errno -fno-trapping-math
$(foreach variant,target host,$(call objects,$(variant),$(call sources,src/image))): \
	kernel_flags += $(VECTORISE)

IMG_LIBS = -lpng -ljpeg -ltiff -lgif -lm
IMG_SOURCES := $(filter-out tools/img/main.c,$(call sources,tools/img src/core src/image)) \
	src/platform/file.c

all: $(BUILD)/skerry-img
$(BUILD)/skerry-img: $(call objects,target,tools/img/main.c $(IMG_SOURCES))
$(BUILD)/tests/img-pages: $(call objects,target,tools/img/gallery/pages.c $(IMG_SOURCES))
$(BUILD)/skerry-img $(BUILD)/tests/img-pages:
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -Wl,--gc-sections $^ $(IMG_LIBS) -o $@

test-programs: $(BUILD)/tests/skerry-img $(BUILD)/tests/img-pages
$(BUILD)/tests/skerry-img: $(call objects,sanitized,tools/img/main.c $(IMG_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) $(LDFLAGS) $^ $(IMG_LIBS) -o $@

.PHONY: gallery bench bench-img
gallery: $(BUILD)/skerry-img $(BUILD)/tests/img-pages ## remake skerry-img's gallery and manual page
	@$(BUILD)/tests/img-pages | (cd tools/img/gallery/sources && xargs -L1 $(abspath $<))
	@for page in tools/img/README.md board/man/skerry-img.1; do \
		$(BUILD)/tests/img-pages $$page >$(BUILD)/page && cp $(BUILD)/page $$page || exit; done

$(BUILD)/bench-img/image.so: $(call sources,src/image src/core) $(wildcard src/image/*.h)
	@mkdir -p $(@D)
	$(CC) $(COMMON) $(CFLAGS) $(VECTORISE) -shared -fPIC $(filter %.c,$^) -lm -o $@
$(BUILD)/bench-img/measure: tests/img/measure.c
	@mkdir -p $(@D)
	$(CC) $(COMMON) $(CFLAGS) $< -o $@

bench: bench-img
bench-img: ## time skerry-img against ImageMagick and OpenCV, into build/bench-img.tsv
	@board/packages.sh build bench
	@$(MAKE) -s -j$$(nproc) $(addprefix $(BUILD)/,skerry-img bench-img/image.so bench-img/measure)
	@$(PYTHON) -m tests.img.peer -m tests.img.bench $(abspath $(BUILD)) >$(BUILD)/bench-img.tsv.part
	@mv $(BUILD)/bench-img.tsv.part $(BUILD)/bench-img.tsv
	@cat $(BUILD)/bench-img.tsv
