cmake_minimum_required(VERSION 4.4)
project(cutidy VERSION 0.4.0 LANGUAGES C CXX)

# Clang builds the sanitized and fuzzed programs, on GCC's library.
include(CheckSourceCompiles)
check_source_compiles(CXX [[
  #include <version>
  static_assert(_GLIBCXX_RELEASE >= 16);
  int main() {}
]] CUTIDY_HAS_GCC_16)
if(NOT CUTIDY_HAS_GCC_16)
  unset(CUTIDY_HAS_GCC_16 CACHE)
  message(FATAL_ERROR "cutidy needs GCC 16 or later, or Clang 22 with that "
                      "GCC's C++ library; found ${CMAKE_CXX_COMPILER}")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(CUTIDY_TESTS "Build the tests" ON)
option(CUTIDY_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CUTIDY_FUZZ "Build the libFuzzer targets; implies CUTIDY_SANITIZE" OFF)
option(CUTIDY_MUTATIONS "Let CUTIDY_MUTATE switch a safety condition off" OFF)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Clang REQUIRED CONFIG HINTS ${LLVM_INSTALL_PREFIX})

add_compile_options(-Wall -Wextra -Wno-unused-parameter
                    -Wno-missing-field-initializers)

if(CUTIDY_SANITIZE OR CUTIDY_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -O1 -g1 -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()
if(CUTIDY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(CUTIDY_MUTATIONS)
  add_compile_definitions(CUTIDY_MUTATIONS)
endif()

add_subdirectory(lib)
add_subdirectory(tool)
if(SKBUILD)
  include(cmake/Wheel.cmake)
else()
  include(cmake/Install.cmake)
endif()
if(CUTIDY_TESTS)
  enable_testing()
  add_subdirectory(unittests)
  add_subdirectory(test)
endif()
