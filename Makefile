VERSION := 0.1.0
BUILD ?= build
PREFIX ?= /usr/local
ZSH_COMPLETIONS ?= site-functions
LIBRARIES := glib-2.0 jansson yaml-0.1 ncursesw

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wvla
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null))
LDLIBS := $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -pthread -ldl -lm
PROJECT_CFLAGS := -std=gnu11 -I. -D_GNU_SOURCE -DCUDAWIZ_VERSION='"$(VERSION)"' \
	-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68 \
	$(LIBRARY_CFLAGS) $(WARNINGS)

# A file named *_linux.c or *_macos.c is built only on that system.
FOREIGN := $(if $(filter Darwin,$(shell uname -s)),linux,macos)
SOURCES := $(filter-out %_$(FOREIGN).c,$(sort $(shell find detect screens wizard -name '*.c')))
EMBEDDED := $(sort $(shell find templates -type f ! -name '*.pyc'; find assets -name '*.yaml' ! -path 'assets/workshop/*'))
OBJECTS := $(SOURCES:%.c=%.o) embedded.o
SUPPORT := $(patsubst %.c,%.o,$(wildcard tests/unit/support/*.c))
FUZZ_OBJECTS := $(patsubst %.c,%.o,$(wildcard tests/fuzz/*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/checked/%,$(wildcard tests/unit/test_*.c))

# Some targets install packages first. They build in a second make, which sees the new libraries.
AGAIN = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j $(shell getconf _NPROCESSORS_ONLN))

.PHONY: all run test test-full sanitized unit-tests fuzz lint bench install uninstall deb dist portable libraries clean
.SECONDARY:
.DELETE_ON_ERROR:
all: $(BUILD)/cudawiz

# The wizard shows its own result. Make does not fail if there is no GPU, or if the user quits.
run:
	@.make/packages build
	@$(MAKE) $(AGAIN) all
	@$(BUILD)/cudawiz $(ARGS) || test $$? -le 3

test: MARKS := not full
test test-full:
	@.make/packages build test
	@$(MAKE) $(AGAIN) all sanitized unit-tests
	CUDAWIZ_BUILD=$(BUILD) CUDAWIZ_PROGRAM=$(BUILD)/checked/cudawiz \
	    /usr/bin/python3 -m pytest -q -n auto -m '$(MARKS)' tests $(ARGS)
sanitized: $(BUILD)/checked/cudawiz
unit-tests: $(UNIT_TESTS)

FUZZ_SECONDS ?= 5
fuzz:
	@.make/packages build fuzz
	+@MAKE='$(MAKE) $(AGAIN)' .make/fuzz $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

lint:
	@.make/packages build lint
	@.make/lint $(BUILD) $(PROJECT_CFLAGS)

$(BUILD)/peers/bin/uv:
	/usr/bin/python3 -m venv $(BUILD)/peers
	$(BUILD)/peers/bin/pip install --quiet env-doctor cuda-doctor uv
bench:
	@.make/packages build test
	@$(MAKE) $(AGAIN) all $(BUILD)/peers/bin/uv
	CUDAWIZ_PROGRAM=$(BUILD)/cudawiz PYTHONPATH=tests /usr/bin/python3 -m bench.run \
	    --peers-in $(BUILD)/peers/bin $(ARGS)

libraries:
	@pkg-config --exists $(LIBRARIES) 2>/dev/null || .make/packages --show build

$(BUILD)/cudawiz: $(OBJECTS:%=$(BUILD)/release/%)
	@echo 'LD $@'; $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/cudawiz.o: $(OBJECTS:%=$(BUILD)/release/%)
	@$(LD) -r -S -o $@ $^

$(BUILD)/fuzzer: $(addprefix $(BUILD)/release/,$(filter-out wizard/commands/main.o,$(OBJECTS)) $(FUZZ_OBJECTS))
	@echo 'LD $@'; $(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/embedded.c: .make/embed $(EMBEDDED) $(sort $(dir $(EMBEDDED)))
	@mkdir -p $(@D)
	@.make/embed $(EMBEDDED) > $@

# -MT keeps the list of an object's headers valid if BUILD is later given as another path.
COMPILE = @mkdir -p $(@D); echo 'CC $<'; $(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) \
	-MMD -MP -MT '$$(BUILD)/$(@:$(BUILD)/%=%)' -c -o $@ $<
$(BUILD)/release/%.o: %.c | libraries
	$(COMPILE)
$(BUILD)/checked/%.o: %.c | libraries
	$(COMPILE) -O0 $(SANITIZERS)
$(BUILD)/release/embedded.o $(BUILD)/checked/embedded.o: $(BUILD)/embedded.c
	$(COMPILE)

# Tests put mocks in LD_PRELOAD and LD_LIBRARY_PATH, so the sanitizers must not be shared libraries.
STATIC_SANITIZERS = $(if $(findstring clang,$(shell $(CC) --version)),,-static-libasan -static-libubsan)
$(BUILD)/checked/cudawiz: $(addprefix $(BUILD)/checked/,$(OBJECTS) tests/support/sanitizers.o)
	@echo 'LD $@'; $(CC) $(SANITIZERS) $(STATIC_SANITIZERS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/checked/libcudawiz.a: $(addprefix $(BUILD)/checked/,$(filter-out wizard/commands/main.o,$(OBJECTS)) $(SUPPORT))
	@rm -f $@; $(AR) qcs $@ $^
$(BUILD)/checked/tests/%: $(BUILD)/checked/tests/%.o $(BUILD)/checked/libcudawiz.a
	@echo 'LD $@'; $(CC) $(SANITIZERS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/cudawiz.1: .make/manual assets/cudawiz.1.in $(BUILD)/cudawiz
	@.make/manual $(BUILD)/cudawiz > $@

# Shells other than bash leave the ~ of PREFIX=~/.local unexpanded.
EXPANDED = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(patsubst ~%,%,$1),$1)
TO = "$(call EXPANDED,$(DESTDIR))$(call EXPANDED,$(PREFIX))"
COMPLETIONS := bash:bash-completion/completions/cudawiz zsh:zsh/$(ZSH_COMPLETIONS)/_cudawiz \
	fish:fish/vendor_completions.d/cudawiz.fish
install: $(BUILD)/cudawiz $(BUILD)/cudawiz.1
	install -d $(TO)/bin $(TO)/share/man/man1 $(TO)/share/doc/cudawiz/docs
	install -m 755 $(BUILD)/cudawiz $(TO)/bin
	install -m 644 $(BUILD)/cudawiz.1 $(TO)/share/man/man1
	install -m 644 README.md CHANGELOG.md LICENSE $(TO)/share/doc/cudawiz
	install -m 644 docs/*.md $(TO)/share/doc/cudawiz/docs
	install -d $(TO)/share/doc/cudawiz/assets/workshop
	install -m 644 assets/result.svg $(TO)/share/doc/cudawiz/assets
	install -m 644 assets/workshop/*.yaml $(TO)/share/doc/cudawiz/assets/workshop
	for pair in $(COMPLETIONS); do file=$(TO)/share/$${pair#*:}; install -d "$${file%/*}" && \
	    install -m 644 assets/completions/cudawiz.$${pair%%:*} "$$file" || exit; done
uninstall:
	rm -rf $(TO)/bin/cudawiz $(TO)/share/man/man1/cudawiz.1 $(TO)/share/doc/cudawiz
	for pair in $(COMPLETIONS); do rm -f $(TO)/share/$${pair#*:}; done

deb:
	+@MAKE='$(MAKE) $(AGAIN)' .make/deb $(BUILD) $(VERSION)
portable:
	+@MAKE='$(MAKE) $(AGAIN)' .make/portable $(BUILD) cudawiz-$(VERSION)-linux-$(shell uname -m)
dist:
	@mkdir -p $(BUILD)
	tar --owner=0 --group=0 --sort=name --exclude=__pycache__ --transform 's,^,cudawiz-$(VERSION)/,S' \
	    -czf $(BUILD)/cudawiz-$(VERSION).tar.gz Makefile *.md LICENSE .ci .clang-* .gitignore .make \
	    .ruff.toml assets detect docs screens templates tests wizard

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/release $(BUILD)/checked -name '*.d' 2>/dev/null)
