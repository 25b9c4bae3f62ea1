file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(cutidy-core STATIC ${sources})
target_include_directories(cutidy-core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_include_directories(cutidy-core SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
