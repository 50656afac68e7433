# Installing, and the tarball.
PREFIX ?= /usr/local
MANUAL := $(BUILD)/share/man/man1/pmixsim.1
COMPLETION := $(BUILD)/share/bash-completion/completions/pmixsim
TARBALL := $(BUILD)/pmixsim-$(VERSION).tar.gz

.PHONY: install uninstall dist

all: $(MANUAL) $(COMPLETION) $(BUILD)/lib/pmixsim/libpmix.so.2

$(MANUAL): $(PMIXSIM)
	@mkdir -p $(@D)
	@$< help manual > $@

$(COMPLETION): $(PMIXSIM)
	@mkdir -p $(@D)
	@$< help completion > $@

# The Python module finds the library there, in the build tree as when installed.
$(BUILD)/lib/pmixsim/libpmix.so.2: | $(BUILD)/lib/libpmix.so.2
	@mkdir -p $(@D)
	@ln -sf ../$(@F) $@

# Through the environment, a path needs no quoting.
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export DESTDIR := $(DESTDIR)

install: all
	@conformance/package/install add $(BUILD) $(VERSION)

uninstall:
	@conformance/package/install remove

dist:
	@conformance/package/dist $(TARBALL)
