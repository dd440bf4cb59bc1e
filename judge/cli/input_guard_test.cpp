#include "cli/input_guard.hpp"

#include <gtest/gtest.h>

namespace judge::cli {
namespace {

class InputGuardTest : public testing::Test {
protected:
    fs::path at(const std::string& name) const { return folder_.path() / name; }
    fs::path made(const std::string& name, const std::string& text = "somebody's work") const {
        write_file(at(name), text);
        return at(name);
    }

    bool allows(const std::string& json, const std::string& html = "") const {
        try {
            guard_.check_reports(Arguments({{"--json", std::vector{json}}, {"--html", std::vector{html}}}));
        } catch (const UserError&) {
            return false;
        }
        return true;
    }

    TemporaryFolder folder_{fs::temp_directory_path()};
    InputGuard guard_;
};

TEST_F(InputGuardTest, KnowsAnInputUnderAnyName) {
    guard_.protect(made("a.py"));
    fs::create_symlink(at("a.py"), at("soft"));
    fs::create_hard_link(at("a.py"), at("hard"));
    for (const char* name : {"a.py", "./a.py", "soft", "hard"}) EXPECT_FALSE(allows(at(name))) << name;
    EXPECT_TRUE(allows(made("unrelated.py")));
    EXPECT_TRUE(allows("-"));
}

TEST_F(InputGuardTest, InAnInputsFolderReplacesOnlyAnEarlierReport) {
    const fs::path work = made("class/synthetic01/a.py");
    guard_.protect(at("class"));
    EXPECT_FALSE(allows(work));
    EXPECT_TRUE(allows(at("class/new.json")));
    EXPECT_TRUE(allows(made("class/old.json", R"({"schema":1})")));
    EXPECT_TRUE(allows(made("class-notes.json")));
}

TEST_F(InputGuardTest, ProtectsWhatAProblemNamesOutsideItsFolder) {
    Problem problem{.origin = {.folder = at("problem")},
                    .reference = ProgramSource{.path = made("right.py")}};
    problem.checking.checker = Tool{{.path = made("check.py")}};
    problem.groups = {{.cases = {{.settings = problem.defaults, .output_file = made("1.ans", "")}}}};
    guard_ = guard_inputs(Arguments({{"CANDIDATE", std::vector{made("mine.py").string()}}}), problem);
    for (const char* name : {"right.py", "check.py", "1.ans", "mine.py"})
        EXPECT_FALSE(allows(at(name))) << name;
}

TEST_F(InputGuardTest, RefusesTwoReportsInOneFile) {
    EXPECT_FALSE(allows(at("report"), at("./report")));
    EXPECT_TRUE(allows(at("report"), at("other")));
}

}  // namespace
}  // namespace judge::cli
