test-programs: $(BUILD)/tests/picture-distance
$(BUILD)/tests/picture-distance: $(call objects,target,tests/support/picture_distance.c $(TOOL_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -Wl,--gc-sections $^ $(TOOL_LIBS) -o $@
