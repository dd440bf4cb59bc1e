// Downloads on disk: folders, archives and their limits. Every student here is synthetic.
#include "roster/download.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "roster/roster.hpp"

namespace judge {
namespace {

class OnDisk : public testing::Test {
protected:
    fs::path folder() const { return scratch_.path() / "download"; }
    void put(const std::string& name, const std::string& bytes) const { write_file(folder() / name, bytes); }

    std::string zipped(const std::vector<std::pair<std::string, std::string>>& files) const {
        std::vector<NamedBlob> blobs;
        blobs.reserve(files.size());
        for (const auto& [name, bytes] : files) blobs.push_back({name, Blob(bytes)});
        write_zip(scratch_.path() / "made.zip", blobs);
        return read_file(scratch_.path() / "made.zip");
    }

    Roster read(const fs::path& path, DownloadOptions options = {}, const std::string& names = "") const {
        options.scratch = scratch_.path();
        const auto is_source = [](const fs::path& name) { return extension_of(name) == ".py"; };
        return read_roster(
            open_download(path, options),
            {.is_source = is_source, .problem_names = {"sum"}, .keeps_executables = true, .names = names});
    }

    static std::string keys_in(const Roster& roster) {
        std::vector<std::string> keys;
        for (const Student& student : roster.students) keys.push_back(student.key);
        return join(keys, " ");
    }

private:
    TemporaryFolder scratch_{fs::temp_directory_path()};
};

TEST_F(OnDisk, NamesAndSourcesAreDecoded) {
    put("Ren\xE9.py", "# \xE9\r\n");
    EXPECT_THROW(read(folder()), UserError);
    const Roster roster = read(folder(), {.encoding = "latin1"});
    EXPECT_EQ(keys_in(roster), "René");
    EXPECT_EQ(roster.students.at(0).files.at(0).content.value().text(), "# é\n");
}

TEST_F(OnDisk, WhatIsNoDownloadIsRefused) {
    EXPECT_THROW(read(folder()), UserError);
    put("broken.zip", zipped({{"ana.py", std::string(1000, 'a')}}).substr(0, 40));
    EXPECT_THROW(read(folder() / "broken.zip"), UserError);
}

TEST_F(OnDisk, OurOwnOutputIsSkipped) {
    put("ana.py", "a");
    put("bo.py", "b");
    put("runs/out/sources/a.py", "a");
    EXPECT_EQ(keys_in(read(folder(), {.skipped_folder = fs::canonical(folder() / "runs/out")})), "ana bo");
}

TEST_F(OnDisk, APackedGradingIsNoStudent) {
    put("ana.py", "a");
    put("bo.py", "b");
    put("graded.zip",
        zipped({{"results.sqlite", ""}, {"grades.csv", ""}, {"sources/sum/ana/solution.py", "a"}}));
    EXPECT_EQ(keys_in(read(folder())), "ana bo");
}

TEST_F(OnDisk, SectionsMayBeArchives) {
    put("a.zip", zipped({{"ana_1_91_sum.py", "a"}, {"bo_2_92_sum.py", "b"}}));
    put("b.zip", zipped({{"cy_3_93_sum.zip", zipped({{"sum.py", "c"}})}}));
    const Roster roster = read(folder());
    EXPECT_EQ(keys_in(roster), "ana_1 bo_2 cy_3");
    EXPECT_EQ(roster.students.at(2).files.at(0).content.value().text(), "c");
}

TEST_F(OnDisk, PlainSectionsInArchivesNeedAPattern) {
    put("a.zip", zipped({{"ana/sum.py", "a"}, {"bo/sum.py", "b"}}));
    put("b.zip", zipped({{"cy/sum.py", "c"}, {"di/sum.py", "d"}}));
    EXPECT_THROW(read(folder()), UserError);
    EXPECT_EQ(keys_in(read(folder(), {}, "*/{name}/*")), "ana bo cy di");
}

TEST_F(OnDisk, AnArchiveUnpackedBesideItselfIsOneStudent) {
    put("ana.zip", zipped({{"sum.py", "a"}}));
    put("ana/sum.py", "a");
    put("bo/sum.py", "b");
    EXPECT_EQ(keys_in(read(folder())), "ana bo");
}

TEST_F(OnDisk, AReceiptNamesItsStudent) {
    put("Lab_s1_attempt_2026-03-01-10-00-00.txt", "Name: Synthetic One (s1)\r\n");
    put("Lab_s1_attempt_2026-03-01-10-00-00_sum.py", "a");
    EXPECT_EQ(keys_in(read(folder())), "Synthetic One_s1");
}

TEST_F(OnDisk, ABadUploadIsItsStudentsAlone) {
    using enum FileReasonKind;
    put("a.zip", zipped({{"sum.py", std::string(1000, 'a')}}).substr(0, 40));
    put("b.py", std::string(mebibytes(1).count + 1, 'b'));
    put("c.py", std::string("c\0", 2));
    put("d.exe", "MZ");
    fs::create_symlink("f.py", folder() / "e.py");
    put("f.py", "f");
    std::vector<FileReasonKind> reasons;
    for (const Student& student : read(folder()).students)
        reasons.push_back(student.files.at(0).note.reason.kind);
    EXPECT_EQ(reasons, (std::vector{bad_archive, source_too_large, not_plain_text, windows_executable,
                                    special_file, none}));
}

TEST_F(OnDisk, ExecutablesHoldNoFileOpen) {
    const auto count_open_files = [] { return std::distance(fs::directory_iterator("/proc/self/fd"), {}); };
    const std::string program = "\177ELF" + std::string(mebibytes(2).count, 'x');
    put("all.zip", zipped({{"ana/sum", program}, {"bo/sum", program}}));
    const auto before = count_open_files();
    const Roster roster = read(folder() / "all.zip");
    EXPECT_EQ(count_open_files(), before);
    EXPECT_TRUE(roster.students.at(1).files.at(0).is_executable);
    EXPECT_TRUE(roster.students.at(1).files.at(0).content.value().text() == program);
}

}  // namespace
}  // namespace judge
