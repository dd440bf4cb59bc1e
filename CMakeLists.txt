cmake_minimum_required(VERSION 3.22)
project(judge VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Test harness and judge for programming problems")

# Another project that pulls this one in gets the search library alone, which needs no packages.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(reference)
  return()
endif()

option(CMAKE_UNITY_BUILD "Compile each module as one unit: faster from scratch, slower after an edit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(JUDGE_TESTS "Build the unit tests" OFF)
option(JUDGE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(JUDGE_WERROR "Treat warnings as errors" OFF)
option(JUDGE_STATIC_LIBRARIES "Link libraries statically where they allow it, to start faster" ON)
option(JUDGE_FUZZ "Build the libFuzzer targets (Clang only)" OFF)
option(JUDGE_LINT "List the setters' programs in compile_commands.json" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(judge_options INTERFACE)
target_compile_options(judge_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                       -Wno-missing-field-initializers -ffp-contract=off $<$<BOOL:${JUDGE_WERROR}>:-Werror>)
if(JUDGE_SANITIZE)
  target_compile_options(judge_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_definitions(judge_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(judge_options INTERFACE -fsanitize=address,undefined)
endif()
if(JUDGE_FUZZ)
  target_compile_options(judge_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

if(JUDGE_TESTS)
  find_package(GTest REQUIRED)
  enable_testing()
endif()

add_subdirectory(reference)
add_subdirectory(judge)

# The judge compiles these itself. They are targets only so that clang-tidy sees them.
if(JUDGE_LINT)
  file(GLOB programs reference/*.cpp cases/*/*.cpp tools/*/*.cpp judge/cli/starter/reference.cpp)
  add_library(judged_programs OBJECT EXCLUDE_FROM_ALL ${programs})
  set_target_properties(judged_programs PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(judged_programs PRIVATE judge::search judge_options)
endif()
