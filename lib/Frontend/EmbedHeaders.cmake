# Compiles the project's CUDA headers and Clang's resource headers into the
# library, so that it needs no file beside it. Sets `embedded_headers` to the
# generated source.

set(embedded_headers ${CMAKE_CURRENT_BINARY_DIR}/EmbeddedHeaders.cpp)

function(embed_headers function folder)
  string(APPEND text "llvm::ArrayRef<EmbeddedHeader> ${function}() {\n"
                     "static constexpr EmbeddedHeader Headers[] = {\n")
  file(APPEND ${embedded_headers}.new "${text}")
  foreach(name IN LISTS ARGN)
    file(READ ${folder}/${name} content)
    file(APPEND ${embedded_headers}.new
         "{\"${name}\", R\"cutidy(${content})cutidy\"sv},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
                 ${folder}/${name})
  endforeach()
  file(APPEND ${embedded_headers}.new "};\nreturn Headers;\n}\n")
endfunction()

file(WRITE ${embedded_headers}.new
     "#include \"cutidy/Frontend/EmbeddedHeaders.h\"\n"
     "using namespace std::string_view_literals;\nnamespace cutidy {\n")

set(folder ${CMAKE_CURRENT_LIST_DIR}/Headers)
file(GLOB_RECURSE names RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/*)
embed_headers(projectHeaders ${folder} ${names})

# Other languages' and other processors' headers are most of the bulk.
set(folder ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include)
file(GLOB names RELATIVE ${folder} ${folder}/*.h)
list(FILTER names EXCLUDE REGEX
     "_cuda_|opencl|hlsl|hip|spirv|altivec|hexagon|hvx|^vel?c?intrin|riscv|sifive|andes|arm_(sve|mve|sme|cde)|la?sx|msa|wasm")
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64")
  list(FILTER names EXCLUDE REGEX "^arm")
endif()
embed_headers(clangHeaders ${folder} ${names} cuda_wrappers/new)

file(APPEND ${embedded_headers}.new "}\n")
file(COPY_FILE ${embedded_headers}.new ${embedded_headers} ONLY_IF_DIFFERENT)
