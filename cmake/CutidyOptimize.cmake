# cutidy_optimize(<target> [<cutidy option>...])
#
# Compiles optimized copies of the target's .cu files and leaves the files
# alone. A launcher that the target already has runs after cutidy.
function(cutidy_optimize target)
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR "cutidy_optimize needs a Ninja or Makefile generator")
  endif()
  set(options "")
  foreach(option IN LISTS ARGN)
    # The launcher takes the first word without a dash for the compiler.
    if(NOT option MATCHES "^-")
      message(FATAL_ERROR "cutidy_optimize: '${option}' is not an option; "
                          "write a value as --name=value")
    endif()
    # The compile runs in the build folder.
    if(option MATCHES "^--config=([^/].*)")
      set(option "--config=${CMAKE_CURRENT_SOURCE_DIR}/${CMAKE_MATCH_1}")
    endif()
    list(APPEND options "${option}")
  endforeach()

  # An option that is mistyped, or that cannot go with -o, stops the
  # configuration here. In the build it would only warn.
  get_target_property(cutidy cutidy::cutidy LOCATION)
  execute_process(COMMAND ${cutidy} ${options} -o - --list-checks
    RESULT_VARIABLE failed ERROR_VARIABLE cause OUTPUT_QUIET)
  if(failed)
    message(FATAL_ERROR "cutidy_optimize: ${cause}")
  endif()

  get_target_property(launcher cutidy::launcher LOCATION)
  get_property(others TARGET ${target} PROPERTY CUDA_COMPILER_LAUNCHER)
  set_property(TARGET ${target} PROPERTY CUDA_COMPILER_LAUNCHER
    ${launcher} ${options} ${others})

  # Make recompiles when a definition changes, but not when the launcher does.
  string(MD5 digest "${options}")
  target_compile_definitions(${target} PRIVATE
    $<$<COMPILE_LANGUAGE:CUDA>:CUTIDY_OPTIONS_${digest}>)
endfunction()
