# Compiles the files of mayhem/web/ into the library, so that the server needs nothing beside it.

WEB = src/mayhem/web
WEB_FILES = $(sort $(wildcard $(foreach type,css html js svg,$(WEB)/*.$(type) $(WEB)/*/*.$(type))))

# The folders are listed so that removing a file counts as a change.
$(OBJ)/web.c: src/mayhem/server/assets.awk $(sort $(dir $(WEB_FILES))) $(WEB_FILES)
	@mkdir -p $(@D)
	$(call say,GEN,$@) for file in $(WEB_FILES); do echo "file $${file#$(WEB)/}"; od -An -v -t u1 $$file; done | \
		awk -f $< >$@

$(OBJ)/web.o: $(OBJ)/web.c
	$(COMPILE)

$(LIBRARY): $(OBJ)/web.o
