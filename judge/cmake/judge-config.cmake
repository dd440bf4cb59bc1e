# find_package(judge) gives:
#
#   judge_add_test(NAME name PROBLEM problem TARGET executable [OPTIONS flag...])
#
# which adds a CTest test that passes if the judge accepts the target. PROBLEM is a path from the current
# source folder, or a bundled problem's name.
find_program(JUDGE_PROGRAM judge HINTS ${CMAKE_CURRENT_LIST_DIR}/../../../bin REQUIRED)

function(judge_add_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;PROBLEM;TARGET" OPTIONS)
  if(NOT arg_NAME OR NOT arg_PROBLEM OR NOT arg_TARGET OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: judge_add_test(NAME name PROBLEM problem TARGET executable [OPTIONS flag...])")
  endif()
  add_test(NAME ${arg_NAME}
           COMMAND ${JUDGE_PROGRAM} run ${arg_PROBLEM} $<TARGET_FILE:${arg_TARGET}> ${arg_OPTIONS}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()
