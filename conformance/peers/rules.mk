# Real PMIx stacks: installing them, and judging them. See conformance/peers/README.md.
.PHONY: peers validate

# $(call environment,FOLDER,PACKAGE). One at a time, since micromamba locks its cache.
define environment
@if [ -e "$(PEERS)/$(1)/lib/libpmix.so.2" ]; then \
	echo "peers: $(2) is in $(PEERS)/$(1)"; \
elif command -v micromamba > /dev/null; then \
	micromamba create -y -p "$$(realpath -m "$(PEERS)/$(1)")" --override-channels -c conda-forge $(2); \
else \
	echo "peers: $(2) needs micromamba, which is not on PATH. Get it from your system's packages," >&2; \
	echo "or follow \"Micromamba Installation\" in the Mamba documentation, then run this again." >&2; \
	exit 2; \
fi
endef

peers: | $(AFTER_DEPS)
	@$(DEPS) peers
	$(call environment,ompi5,openmpi=5.0.11)
	$(call environment,pmix60,libpmix=6.0.0)
	$(call environment,pmix6,libpmix=6.1.0)

# The matrix is written again, since it draws on the installed verdicts, which have changed.
validate: all | $(filter peers,$(MAKECMDGOALS))
	@PEERS="$(PEERS)" PMIXSIM="$(PMIXSIM)" conformance/peers/validate
	@$(MAKE) --no-print-directory matrix
