# Installing, the Debian package and the source archive. docs/installing.md is the manual.
PREFIX ?= /usr/local
DIST := typein-$(VERSION)
DIST_FILES := $(wildcard Makefile README.md CHANGELOG.md LICENSE .ruff.toml .ci .clang-* .git[ai]* .lua* \
	.stylua.toml docs mods scripts src tests)
NEEDS += $(filter deb,$(MAKECMDGOALS))

.PHONY: install uninstall deb dist distcheck

# Paths go through the environment, where no space or quote in them needs escaping.
install uninstall: export TYPEIN_PREFIX = $(PREFIX)
install uninstall: export TYPEIN_DESTDIR = $(DESTDIR)

install: $(BUILD)/typein
	@sh src/packaging/install.sh install $<

uninstall:
	@sh src/packaging/install.sh uninstall

deb_flags = "$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $(1))"

deb: | $(AFTER_SETUP)
	@sh src/packaging/deps.sh check build deb
	$(MAKE) all BUILD=$(BUILD)/deb CFLAGS=$(call deb_flags,CFLAGS) \
		CPPFLAGS=$(call deb_flags,CPPFLAGS) LDFLAGS=$(call deb_flags,LDFLAGS)
	sh src/packaging/debian/build.sh $(BUILD)/deb/typein $(BUILD)

dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(DIST)
	tar -cf $(BUILD)/dist/files.tar --exclude=__pycache__ --exclude=.ruff_cache \
		--exclude=node_modules $(DIST_FILES)
	tar -xf $(BUILD)/dist/files.tar -C $(BUILD)/dist/$(DIST)
	chmod -R u=rwX,go=rX $(BUILD)/dist
	tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD)/dist --owner=0 --group=0 --numeric-owner $(DIST)
	rm -rf $(BUILD)/dist

# Far from the checkout, so that nothing that the archive lacks can be found there.
distcheck: dist
	away=$$(mktemp -d) && trap 'rm -rf "$$away"' EXIT && \
		tar -xzf $(BUILD)/$(DIST).tar.gz -C "$$away" && \
		$(MAKE) -C "$$away/$(DIST)" test BUILD=build
