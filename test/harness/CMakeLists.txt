# Everything lands in the build's harness/ folder, where runner.py looks.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/harness)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/harness)

# Clang cannot load a sanitized plugin, and the runner switches stacks.
add_compile_options(-fno-sanitize=all)
add_link_options(-fno-sanitize=all)

add_library(harness-instrument MODULE Instrument.cpp)
target_include_directories(harness-instrument SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_compile_options(harness-instrument PRIVATE -O0)

add_executable(harness-runner runner/Block.cpp runner/Main.cpp runner/Memory.cpp)
# A fortified longjmp refuses to jump to another stack.
target_compile_options(harness-runner PRIVATE -O2 -fno-omit-frame-pointer
                                              -U_FORTIFY_SOURCE)
target_link_libraries(harness-runner PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(harness-runner PROPERTIES ENABLE_EXPORTS ON)

set(kernel_flags ${CMAKE_CURRENT_SOURCE_DIR}/device/flags.txt)
set(prelude ${PROJECT_BINARY_DIR}/harness/cuda_runtime.pch)
add_custom_command(
  OUTPUT ${prelude}
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang++ @${kernel_flags} -x c++-header
          -Xclang -fno-pch-timestamp -fpch-instantiate-templates
          ${CMAKE_CURRENT_SOURCE_DIR}/device/cuda_runtime.h -o ${prelude}
  DEPENDS device/cuda_runtime.h device/hooks.h ${kernel_flags})

add_custom_target(harness ALL DEPENDS ${prelude} harness-instrument harness-runner)
