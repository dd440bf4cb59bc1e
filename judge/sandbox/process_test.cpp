#include "sandbox/process.hpp"

#include <cstdlib>

#include "sandbox/testing.hpp"

namespace judge {
namespace {

TEST(Process, AToolGetsItsArgumentsAsTheyAre) {
    const ToolOutput tool = run_tool("/bin/sh", {"-c", "printf '[%s]' \"$@\"", "sh", "\"a b\"", ""}, false);
    EXPECT_TRUE(tool.succeeded);
    EXPECT_EQ(tool.text, "[\"a b\"][]");
}

TEST(Process, AFailedToolKeepsItsOutputApartFromItsErrors) {
    const ToolOutput tool = run_tool("/bin/sh", {"-c", "echo out; echo error >&2; exit 1"}, false);
    EXPECT_FALSE(tool.succeeded);
    EXPECT_EQ(tool.text, "out\n");
}

TEST(Process, ThePathGivesEveryProgramOfANameInOrder) {
    const TemporaryFolder folder(folder_for_tests());
    const fs::path& top = folder.path();
    for (const char* name : {"a/tool", "b/tool", "plain/tool", "folder/tool/file"})
        write_file(top / name, "");
    for (const char* name : {"a/tool", "b/tool"}) fs::permissions(top / name, fs::perms::owner_all);
    std::string path = "/nowhere";
    for (const char* name : {"plain", "b", "folder", "a"}) path += ":" + (top / name).string();

    const std::string usual_path = environment("PATH");
    ::setenv("PATH", path.c_str(), 1);
    EXPECT_EQ(search_path("tool"), (std::vector{top / "b/tool", top / "a/tool"}));
    EXPECT_EQ(search_path(top / "a/tool"), std::vector{top / "a/tool"});
    ::setenv("PATH", usual_path.c_str(), 1);
}

}  // namespace
}  // namespace judge
