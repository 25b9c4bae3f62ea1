include(Frontend/EmbedHeaders.cmake)

# The project's own objects. The plugin takes Clang from its host.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(cutidy-core STATIC ${sources} ${embedded_headers})
target_include_directories(cutidy-core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_include_directories(cutidy-core SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})

# The same with Clang linked statically, so that a process starts at once. The
# archives are named by path: their CMake targets bring in the shared libLLVM.
set(archives
  clangTooling clangToolingCore clangDependencyScanning clangDriver clangOptions
  clangFrontend clangParse clangSerialization clangSema clangAPINotes clangEdit
  clangAnalysisLifetimeSafety clangAnalysis clangASTMatchers clangAST
  clangSupport clangRewrite clangLex clangBasic
  LLVMWindowsDriver LLVMOption LLVMPlugins LLVMFrontendOpenMP
  LLVMFrontendOffloading LLVMFrontendAtomic LLVMFrontendDirective
  LLVMFrontendHLSL LLVMFrontendDriver LLVMScalarOpts LLVMTransformUtils
  LLVMAnalysis LLVMProfileData LLVMSymbolize LLVMDebugInfoDWARF
  LLVMDebugInfoDWARFLowLevel LLVMObjectYAML LLVMObject LLVMTextAPI LLVMIRReader
  LLVMAsmParser LLVMBitReader LLVMMCParser LLVMMC LLVMCore LLVMRemarks
  LLVMBitstreamReader LLVMBinaryFormat LLVMTargetParser LLVMSupport LLVMDemangle)
list(TRANSFORM archives REPLACE ".+" "${LLVM_LIBRARY_DIR}/lib\\0.a")
list(JOIN archives "," archives)
find_library(ZLIB_LIBRARY NAMES z libz.so.1 REQUIRED)
find_library(ZSTD_LIBRARY NAMES zstd libzstd.so.1 REQUIRED)

add_library(cutidy INTERFACE)
target_link_libraries(cutidy INTERFACE
  "$<LINK_GROUP:RESCAN,cutidy-core,${archives}>"
  ${ZLIB_LIBRARY} ${ZSTD_LIBRARY})
target_link_options(cutidy INTERFACE LINKER:--gc-sections LINKER:--as-needed)
