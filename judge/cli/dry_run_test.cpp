#include "cli/dry_run.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace judge::cli {
namespace {

std::string dry_run_of(const StudentWork& work, const ClassResults& heading = {}) {
    const Assignment assignment{.parts = {{.problem = {.name = "sum"}}, {.problem = {.name = "maze"}}}};
    return format_dry_run({work}, assignment, heading, Style(false));
}

StudentWork work_with(std::vector<FileNote> files) {
    return {.record = {{.name = "Synthetic One", .id = "101", .late = true}, std::move(files)},
            .programs = std::vector<Readings>(2)};
}

TEST(DryRun, SaysWhoHandedInWhatAndWhatWouldBeJudged) {
    StudentWork work = work_with({{"add.c", FileFate::judged},
                                  {"main.c", FileFate::judged},
                                  {"maze.h", FileFate::flagged, {FileReasonKind::header_alone}}});
    work.programs[0] = {{.places = {1, 0}}, {.places = {1}}};
    const std::string text =
        dry_run_of(work, {.stray_files = {{"stray.c", FileFate::flagged, {FileReasonKind::no_owner}}},
                          .notices = {"Mind the date."}});
    for (const char* part :
         {"Synthetic One (101), late\n", "  sum: main.c, add.c\n", "  maze: nothing to judge\n",
          "  flagged: maze.h: ", "Nobody's\n  flagged: stray.c: ", "Mind the date."}) {
        EXPECT_TRUE(contains(text, part)) << part << " is not in " << text;
    }
}

TEST(DryRun, CountsIgnoredFilesButListsEveryFlaggedOne) {
    std::vector<FileNote> files(30, {"litter", FileFate::ignored, {FileReasonKind::system_litter}});
    files.push_back({"last.h", FileFate::flagged, {FileReasonKind::header_alone}});
    const std::string text = dry_run_of(work_with(files));
    EXPECT_TRUE(contains(text, "ignored: 25 more"));
    EXPECT_TRUE(contains(text, "flagged: last.h"));
}

TEST(DryRun, EscapesWhatStudentsWrote) {
    StudentWork work = work_with({{"a\x1b.c", FileFate::judged}, {"b\x1b", FileFate::flagged}});
    work.record.name = "\x1b[2J";
    work.programs[0] = {{.places = {0}}};
    work.fault = "cannot read a\x1b.c";
    const std::string text = dry_run_of(work);
    EXPECT_FALSE(contains(text, "\x1b"));
    EXPECT_TRUE(contains(text, "judge error: cannot read"));
}

}  // namespace
}  // namespace judge::cli
