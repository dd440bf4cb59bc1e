#include "runner/execution.hpp"

#include <gtest/gtest.h>

#include "base/key_testing.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

Execution execution_with_everything() {
    const Keyed host(Host{Tier::landlock, "/opt/bin/cc", "/opt/bin", "cc 1", {"/opt", "/usr"}});
    const Build build{{{"a.c", Blob("int main() {}")}}, {"{tool}", "a.c"}, {"LANG=C"}, host};
    return {.program = Keyed(build),
            .command = {"{folder}/program"},
            .arguments = {"-x", "1"},
            .environment = {"LANG=C"},
            .input = Blob("1 2\n"),
            .files = {{"data.txt", Blob("3\n")}},
            .collected = {"out.txt"},
            .host = host};
}

TEST(Execution, EveryFieldIsInItsKey) {
    EXPECT_EQ(flaws_of_keys(change_each_field(Execution())), "");
    EXPECT_EQ(flaws_of_keys(change_each_field(execution_with_everything())), "");
}

TEST(Execution, EveryFieldOfABuildAndOfAHostIsInTheirKeys) {
    const Execution execution = execution_with_everything();
    EXPECT_EQ(flaws_of_keys(change_each_field(**execution.program)), "");
    EXPECT_EQ(flaws_of_keys(change_each_field(*execution.host)), "");
}

TEST(Execution, ItsPortableKeyIgnoresOnlyTheHost) {
    for (const FieldChange& change : change_each_field(execution_with_everything())) {
        EXPECT_EQ(change.changes_portable_key, !contains(change.path, ".host.")) << change.path;
    }
}

TEST(Execution, IsChangedDownToItsInnermostFields) {
    const std::vector<FieldChange> changes = change_each_field(Execution());
    for (const char* path : {".program?.files[].content", ".program?.host.tier", ".host.readable[]",
                             ".resources.memory.count", ".input"}) {
        EXPECT_EQ(std::ranges::count(changes, path, &FieldChange::path), 1) << path;
    }
}

}  // namespace
}  // namespace judge
