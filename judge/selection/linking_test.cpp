#include "selection/testing.hpp"

namespace judge {
namespace {

using LinkingTest = SelectionTest;

TEST_F(LinkingTest, TakesWhatIsLackingAndNoDraft) {
    EXPECT_EQ(
        select({c_file("old.c", "T add,T spare"), c_file("notes.c", "broken"), c_file("carry.c", "T carry"),
                c_file("main.c", "T main,T add,U digits,U printf"), c_file("digits.c", "T digits,U carry")}),
        "main.c carry.c digits.c");
    EXPECT_EQ(fate_of("old.c"), "ignored not_in_program");
}

TEST_F(LinkingTest, PrefersTheUnitOfTheIncludedHeaderAndKeepsTheOtherAsAReading) {
    EXPECT_EQ(select({c_file("main.c", "T main,U push", "#include \"list.h\""), handed_in("list.h", ""),
                      c_file("l.c", "T push"), c_file("list.c", "T push")}),
              "main.c list.c list.h");
    EXPECT_EQ(names_of(programs_[0].at(1)), "main.c l.c list.h");
}

TEST_F(LinkingTest, PrefersTheUnitBesideItsUser) {
    EXPECT_EQ(select({c_file("work/main.c", "T main,U push"), c_file("a/list.c", "T push"),
                      c_file("work/list.c", "T push")}),
              "work/main.c work/list.c");
    EXPECT_EQ(programs_[0][0].files[0].name, "main.c");
}

TEST_F(LinkingTest, TheLinkerHasTheLastWord) {
    needed_to_link_ = "longer.c";
    EXPECT_EQ(select({c_file("main.c", "T main"), c_file("longer.c", "T push")}), "main.c longer.c");
}

TEST_F(LinkingTest, AnotherVersionOfAFileIsLeftToTheSecondLookEvenIfOnlyItBuilds) {
    needed_to_link_ = "longer.c";
    EXPECT_EQ(
        select({c_file("main.c", "T main,U push"), c_file("a.c", "T push"), c_file("longer.c", "T push")}),
        "main.c a.c");
    EXPECT_EQ(programs_[0].back().files.back().name, "longer.c");
}

TEST_F(LinkingTest, IfNothingBuildsTheBrokenUnitIsJudgedSoThatItsErrorShows) {
    needed_to_link_ = "nothing.c";
    EXPECT_EQ(select({c_file("main.c", "T main,U push"), c_file("list.c", "broken")}), "main.c list.c");
}

TEST_F(LinkingTest, CppMayCallC) {
    EXPECT_EQ(select({c_file("main.cpp", "T main,U add(int)"), c_file("add.c", "T add")}), "main.cpp add.c");
}

TEST_F(LinkingTest, AnIncludedUnitIsAPart) {
    EXPECT_EQ(select({c_file("main.c", "T main,T add", "#include \"add.c\""), c_file("add.c", "T add")}),
              "main.c add.c");
}

TEST_F(LinkingTest, TakesNothingFromAnotherProblemsFolder) {
    assignment_ = assignment_of({"sum", "maze"});
    EXPECT_EQ(select({c_file("sum/main.c", "T main,U add"), c_file("maze/main.c", "T main,U add"),
                      c_file("maze/add.c", "T add"), handed_in("maze/add.h", "")}),
              "sum/main.c | maze/main.c maze/add.c maze/add.h");
}

TEST_F(LinkingTest, AModuleThatNamesNoProblemMayServeSeveral) {
    assignment_ = assignment_of({"sum", "maze"});
    EXPECT_EQ(select({python_file("sum.py", "starts,wants util"), python_file("maze.py", "starts,wants util"),
                      python_file("util.py", "defines read")}),
              "sum.py util.py | maze.py util.py");
    EXPECT_EQ(note_on("util.py").fate, FileFate::judged);
}

TEST_F(LinkingTest, FollowsImportsIntoPackages) {
    EXPECT_EQ(select({python_file("lab/run.py", "starts,wants kit/util/add"),
                      python_file("lab/kit/__init__.py", ""), python_file("lab/kit/util.py", "defines add"),
                      python_file("lab/unused.py", "defines f")}),
              "lab/run.py lab/kit/__init__.py lab/kit/util.py");
}

TEST_F(LinkingTest, AComputedImportGetsEveryModuleThatParses) {
    EXPECT_EQ(select({python_file("sum.py", "starts,anything"), python_file("plugin.py", "defines f"),
                      python_file("draft.py", "broken")}),
              "sum.py plugin.py");
}

TEST_F(LinkingTest, AJavaFileComesInByItsTypes) {
    EXPECT_EQ(
        select({handed_in("Main.java", "class Main { public static void main(String[] a) { new Node(); } }"),
                handed_in("Types.java", "class Node {}"),
                handed_in("Draft.java", "class Draft { class Node {} }")}),
        "Main.java Types.java");
}

TEST_F(LinkingTest, OtherLanguagesGoByTheirImportLines) {
    EXPECT_EQ(select({handed_in("add.js", "exports.add = 1"), handed_in("run.js", "require('./add.js')")}),
              "run.js add.js");
}

}  // namespace
}  // namespace judge
