# Installing and packaging. board/systemd/README.md is the manual.

PREFIX ?= /usr/local
SYSCONFDIR ?= /etc
UNITDIR ?= $(PREFIX)/lib/systemd/system

INSTALLED_PROGRAMS := skerry skerry-pack skerry-panel skerry-img
MANUAL_PAGES := $(notdir $(wildcard board/man/*.[1-8]))
PANEL_PROFILES := $(wildcard board/panels/*.panel)
# What skerry-pack's new, copy and play need, in share/skerry under the same paths as here.
MAKER_FILES := $(shell find assets -type f ! -name '* *' ! -name '.*' ! -name '*.tiled-session') \
	$(addprefix board/,__init__.py debs.py host.py initramfs.py kernel.py) $(wildcard board/qemu/*.py) \
	$(wildcard $(addsuffix /README.md,src/game/sea src/game/air src/game/land src/sound board/qemu \
	board/systemd))
GALLERY_FILES := $(patsubst tools/%,%,tools/img/README.md $(shell find tools/img/gallery -type f))

# $(call install_tree,FROM,FILES,TO) keeps the files' folders.
install_tree = for file in $2; do install -D -m 644 "$1/$$file" "$(installed)/$3/$$file" || exit; done
remove_tree = for file in $1; do rm -f "$(installed)/$2/$$file"; done; \
	[ ! -d "$(installed)/$2" ] || find "$(installed)/$2" -type d -empty -delete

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
	@$(call install_tree,.,$(MAKER_FILES),share/skerry)
	@$(call install_tree,tools,$(GALLERY_FILES),share/doc/skerry)
	$(foreach page,$(MANUAL_PAGES),install -D -m 644 board/man/$(page) $(call installed_page,$(page)) &&) :
	test -e $(installed_settings) || install -D -m 644 board/skerry.conf $(installed_settings)
	install -D -m 644 board/systemd/60-skerry-backlight.rules $(installed_rules)
	sed 's|^ExecStart=/usr/|ExecStart=$(PREFIX)/|' board/systemd/skerry.service | \
		install -D -m 644 /dev/stdin $(installed_unit)

uninstall: ## remove those again, but for scores and settings that were changed
	rm -f $(foreach program,$(INSTALLED_PROGRAMS),"$(installed)/bin/$(program)")
	rm -f $(installed_unit) $(installed_rules)
	rm -f $(foreach page,$(MANUAL_PAGES),$(call installed_page,$(page)))
	@$(call remove_tree,$(PANEL_PROFILES:board/%=%) $(MAKER_FILES),share/skerry)
	@$(call remove_tree,$(GALLERY_FILES),share/doc/skerry)
	if cmp -s board/skerry.conf $(installed_settings); then rm $(installed_settings); fi

deb: ## build/skerry_VERSION_ARCH.deb for this machine, or for ARCH=amd64, arm64 or armhf
	@board/packages.sh build deb $(if $(filter-out $(shell dpkg --print-architecture),$(ARCH)),cross)
	@$(MAKE) -s -j$$(nproc) all
	@$(PYTHON) -m board.deb --build $(BUILD) --architecture '$(ARCH)' --compiler '$(CC) $(CFLAGS)'
