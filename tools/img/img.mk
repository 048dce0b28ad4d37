# skerry-img, its gallery and its benchmark.

# The image operations get their speed from the vectoriser, which -O2 alone holds back.
IMAGE_OBJECTS := $(foreach variant,target host,$(call objects,$(variant),$(call sources,src/image)))
$(IMAGE_OBJECTS): kernel_flags += -ftree-vectorize -fno-math-errno -fno-trapping-math
