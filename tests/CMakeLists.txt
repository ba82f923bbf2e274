find_package(Catch2 2.13 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(bench/|fuzz/libfuzzer)")
add_executable(glimmerdeep_tests ${sources})
compile_by_folder(glimmerdeep_tests)
target_include_directories(glimmerdeep_tests PRIVATE .)
target_link_libraries(glimmerdeep_tests PRIVATE glimmerdeep_cli Catch2::Catch2WithMain fmt::fmt nlohmann_json::nlohmann_json
                      PkgConfig::SDL PkgConfig::COMPRESSION)
if(NOT MSVC)
    target_compile_options(glimmerdeep_tests PRIVATE -O0)  # Catch2's macros take three times as long to optimise
endif()

add_test(NAME rules_and_tools COMMAND glimmerdeep_tests "~[playthrough]~[.]")
add_test(NAME playthroughs COMMAND glimmerdeep_tests "[playthrough]")

# The tests of scripts/soak alone: they are optimised, and need none of the subcommands, which are slow to compile.
file(GLOB sources CONFIGURE_DEPENDS soak/*.cpp support/*.cpp battle/invariants_test.cpp)
list(FILTER sources EXCLUDE REGEX "/command_line\\.cpp$")
set(installation ${PROJECT_SOURCE_DIR}/src/cli/installation.cpp)
get_source_file_property(definitions ${installation} DIRECTORY ${PROJECT_SOURCE_DIR} COMPILE_DEFINITIONS)
set_source_files_properties(${installation} PROPERTIES COMPILE_DEFINITIONS "${definitions}")
add_executable(glimmerdeep_soak EXCLUDE_FROM_ALL ${sources} ${installation})
compile_by_folder(glimmerdeep_soak)
target_include_directories(glimmerdeep_soak PRIVATE .)
target_link_libraries(glimmerdeep_soak PRIVATE glimmerdeep_bot Catch2::Catch2WithMain fmt::fmt)
set_target_properties(glimmerdeep_soak PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # or they would be linted twice

# For scripts/fuzz, which sets the compiler and its flags.
add_executable(glimmerdeep_fuzz EXCLUDE_FROM_ALL fuzz/libfuzzer.cpp fuzz/targets.cpp fuzz/exercise.cpp soak/masher.cpp
               support/sandbox.cpp support/shipped.cpp ${installation})
compile_by_folder(glimmerdeep_fuzz)
target_include_directories(glimmerdeep_fuzz PRIVATE .)
target_link_libraries(glimmerdeep_fuzz PRIVATE glimmerdeep_scenes fmt::fmt -fsanitize=fuzzer)
set_target_properties(glimmerdeep_fuzz PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# The yardstick of scripts/bench.
add_executable(reference_fight EXCLUDE_FROM_ALL bench/reference_fight.cpp)
target_link_libraries(reference_fight PRIVATE glimmerdeep_core)
add_executable(frame_times EXCLUDE_FROM_ALL bench/frame_times.cpp)
target_link_libraries(frame_times PRIVATE glimmerdeep_cli fmt::fmt)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)  # For scripts/bench-frames.
    add_library(present_probe MODULE EXCLUDE_FROM_ALL bench/present_probe.cpp)
endif()
