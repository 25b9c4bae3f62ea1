# What the wheel holds beside the Python sources: the command, and the shared
# libraries it needs that a Linux system with Python may lack.

set_target_properties(cutidy-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS cutidy-cli RUNTIME_DEPENDENCY_SET needed DESTINATION cutidy/bin)
install(RUNTIME_DEPENDENCY_SET needed DESTINATION cutidy/lib
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|gcc_s|m|pthread|rt|stdc\\+\\+|z)\\.so")

install(FILES /usr/share/doc/libzstd1/copyright OPTIONAL
  DESTINATION ${SKBUILD_METADATA_DIR}/licenses/zstd)
