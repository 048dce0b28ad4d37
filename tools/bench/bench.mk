# The benchmark. SDL2 is needed here and nowhere else.

BENCH_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags sdl2))
BENCH_OBJECTS := $(call objects,target,$(call sources,tools/bench) $(CORE_SOURCES) \
	tools/pack/buffer.c tools/pack/sheet_builder.c)

$(BUILD)/target/tools/bench/sdl.o: tools/bench/sdl.c $(BUILD)/target/flags
	@mkdir -p $(@D)
	$(CC) $(COMMON) $(BENCH_CFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/skerry-bench: $(BENCH_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(shell $(PKG_CONFIG) --libs sdl2) -lm -o $@

.PHONY: bench
bench: ## time the renderer against SDL2, into build/bench.tsv
	@board/packages.sh build bench
	@$(MAKE) -s -j$$(nproc) $(BUILD)/skerry-bench
	@$(BUILD)/skerry-bench >$(BUILD)/bench.tsv.part
	@mv $(BUILD)/bench.tsv.part $(BUILD)/bench.tsv
	@cat $(BUILD)/bench.tsv
