# Installing and packaging. board/systemd/README.md is the manual.

PREFIX ?= /usr/local
SYSCONFDIR ?= /etc
UNITDIR ?= $(PREFIX)/lib/systemd/system

INSTALLED_PROGRAMS := skerry skerry-pack skerry-panel
MANUAL_PAGES := $(notdir $(wildcard board/man/*.[1-8]))
PANEL_PROFILES := $(wildcard board/panels/*.panel)

installed = $(DESTDIR)$(PREFIX)
installed_page = "$(installed)/share/man/man$(subst .,,$(suffix $1))/$1"
installed_settings = "$(DESTDIR)$(SYSCONFDIR)/skerry.conf"
installed_rules = "$(installed)/lib/udev/rules.d/60-skerry-backlight.rules"
installed_unit = "$(DESTDIR)$(UNITDIR)/skerry.service"

.PHONY: install install-built uninstall deb
install: all ## copy the programs, manual, settings and systemd unit; takes PREFIX=.. DESTDIR=..
	@$(MAKE) install-built

# Builds nothing, so that it can also take a cross-compiled BUILD folder.
install-built:
	install -D -t "$(installed)/bin" $(addprefix $(BUILD)/,$(INSTALLED_PROGRAMS))
	install -D -m 644 -t "$(installed)/share/skerry/panels" $(PANEL_PROFILES)
	$(foreach page,$(MANUAL_PAGES),install -D -m 644 board/man/$(page) $(call installed_page,$(page)) &&) :
	test -e $(installed_settings) || install -D -m 644 board/skerry.conf $(installed_settings)
	install -D -m 644 board/systemd/60-skerry-backlight.rules $(installed_rules)
	sed 's|^ExecStart=/usr/|ExecStart=$(PREFIX)/|' board/systemd/skerry.service | \
		install -D -m 644 /dev/stdin $(installed_unit)

uninstall: ## remove those again, but for scores and settings that were changed
	rm -f $(foreach program,$(INSTALLED_PROGRAMS),"$(installed)/bin/$(program)")
	rm -f $(installed_unit) $(installed_rules)
	rm -f $(foreach page,$(MANUAL_PAGES),$(call installed_page,$(page)))
	rm -f $(foreach profile,$(notdir $(PANEL_PROFILES)),"$(installed)/share/skerry/panels/$(profile)")
	rmdir "$(installed)/share/skerry/panels" "$(installed)/share/skerry" 2>/dev/null || :
	if cmp -s board/skerry.conf $(installed_settings); then rm $(installed_settings); fi

deb: ## build/skerry_VERSION_ARCH.deb for this machine, or for ARCH=amd64, arm64 or armhf
	@board/packages.sh build deb $(if $(filter-out $(shell dpkg --print-architecture),$(ARCH)),cross)
	@$(MAKE) -s -j$$(nproc) all
	@$(PYTHON) -m board.deb --build $(BUILD) --architecture '$(ARCH)' --compiler '$(CC) $(CFLAGS)'
