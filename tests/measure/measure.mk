# Measurements that need an emulator. tools/bench/README.md has their methods and figures.

$(BUILD)/measure/skerry: $(call objects,target,src/main.c $(SILENT_SOURCES) tests/measure/stretches.c)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -static -Wl,--gc-sections,--wrap=session_tick $^ $(DEVICE_LIBS) -o $@
$(BUILD)/measure/count_instructions.so: tests/measure/count_instructions.c
	@mkdir -p $(@D)
	$(CC) $(COMMON) -O2 -shared -fPIC $< -o $@
$(BUILD)/measure/empty-sdl: tests/measure/empty_sdl.c
	@mkdir -p $(@D)
	$(CC) $(COMMON) $(BENCH_CFLAGS) -O2 $< $(shell $(PKG_CONFIG) --libs sdl2) -o $@

# $(call measure,MODULE,TABLE)
define measure
@$(test_environment) $(PYTHON) -m tests.boards.$1 $(STAGES) >$(BUILD)/$2.tsv.part
@mv $(BUILD)/$2.tsv.part $(BUILD)/$2.tsv
@cat $(BUILD)/$2.tsv
endef

.PHONY: bench-panels bench-arm bench-guest
bench-panels: ## frame rates on the virtual SPI bus, into build/panels.tsv; takes STAGES=..
	@board/packages.sh build qemu guest image
	@$(MAKE) -s -j$$(nproc) $(BUILD)/measure/skerry
	$(call measure,bench_panels,panels)

bench-arm: ## instructions a frame on three ARM processors, into build/arm.tsv; takes STAGES=..
	@board/packages.sh build cross qemu
	@$(MAKE) -s -j$$(nproc) $(BUILD)/measure/skerry $(BUILD)/measure/count_instructions.so
	$(call measure,bench_arm,arm)

bench-guest: ## start-up, latency, idle load, memory and size in a guest, into build/guest.tsv
	@board/packages.sh build qemu guest bench
	@$(MAKE) -s -j$$(nproc) static $(BUILD)/stripped/skerry $(BUILD)/measure/empty-sdl
	$(call measure,bench_guest,guest)
