# The search library. This file needs nothing from its parent, so that other projects can use the folder.
cmake_minimum_required(VERSION 3.20)
project(judge-search VERSION 1.0.0 LANGUAGES CXX)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(judge_search INTERFACE)
add_library(judge::search ALIAS judge_search)
set_target_properties(judge_search PROPERTIES EXPORT_NAME search)
target_compile_features(judge_search INTERFACE cxx_std_20)
target_include_directories(judge_search INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/judge-search)
install(DIRECTORY search DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} FILES_MATCHING PATTERN "*.hpp")
install(TARGETS judge_search EXPORT judge-search)
# With no dependencies to find, the exported target is the whole package configuration.
install(EXPORT judge-search NAMESPACE judge:: FILE judge-search-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(judge-search-config-version.cmake
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/judge-search-config-version.cmake DESTINATION ${package_dir})

if(JUDGE_TESTS)
    add_executable(search_test search/backtrack_test.cpp search/space_test.cpp search/traversal_test.cpp)
    target_link_libraries(search_test PRIVATE judge::search judge_options GTest::gtest_main)
    add_test(NAME search_test COMMAND search_test)
endif()
