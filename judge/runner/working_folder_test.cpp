#include "runner/working_folder.hpp"

#include <gtest/gtest.h>

#include <sys/stat.h>

#include "base/text.hpp"

namespace judge {
namespace {

class WorkingFolders : public testing::Test {
protected:
    static std::string names_of(const std::vector<NamedBlob>& files) {
        std::vector<std::string> names;
        names.reserve(files.size());
        for (const NamedBlob& file : files) names.push_back(file.name);
        return join(names, " ");
    }

    std::string collected_by(const std::vector<std::string>& wanted) const {
        const Execution execution{.files = {{"out.txt", {}}, {"out/b/c", {}}, {"out/a", {}}, {"outer", {}}},
                                  .collected = wanted};
        return names_of(WorkingFolder(scratch.path(), execution).collect());
    }

    TemporaryFolder scratch{fs::temp_directory_path()};
    Execution collecting_all{.collected = {all_files}};
};

TEST_F(WorkingFolders, AreNeededOnlyForFiles) {
    EXPECT_FALSE(WorkingFolder::is_needed_for({.input = Blob("1")}));
    EXPECT_TRUE(WorkingFolder::is_needed_for({.files = {{"a", {}}}}));
    EXPECT_TRUE(WorkingFolder::is_needed_for(collecting_all));
}

TEST_F(WorkingFolders, StartWithTheExecutionsFiles) {
    const Execution execution{.files = {{"a", Blob("12")}, {"deep/b", Blob("345")}, {"feedback/", {}}}};
    const WorkingFolder folder(scratch.path(), execution);
    EXPECT_EQ(read_file(folder.path() / "deep/b"), "345");
    EXPECT_TRUE(fs::is_directory(folder.path() / "feedback"));
    EXPECT_EQ(folder.initial_size().count, 5U);
}

TEST_F(WorkingFolders, GiveOnlyWhatIsAskedForInOrder) {
    EXPECT_EQ(collected_by({}), "");
    EXPECT_EQ(collected_by({"out.txt", "missing"}), "out.txt");
    EXPECT_EQ(collected_by({"out"}), "");
    EXPECT_EQ(collected_by({"out/"}), "out/a out/b/c");
    EXPECT_EQ(collected_by({all_files}), "out.txt out/a out/b/c outer");
}

TEST_F(WorkingFolders, GiveOnlyRegularFilesAndFollowNoLink) {
    write_file(scratch.path() / "hidden/answer", "42");
    const WorkingFolder folder(scratch.path(), collecting_all);
    fs::create_symlink(scratch.path() / "hidden/answer", folder.path() / "to_file");
    fs::create_symlink(scratch.path() / "hidden", folder.path() / "to_folder");
    fs::create_symlink("loop", folder.path() / "loop");
    ASSERT_EQ(::mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
    write_file(folder.path() / "plain", "");
    EXPECT_EQ(names_of(folder.collect()), "plain");
}

TEST_F(WorkingFolders, TheirFilesOutliveThem) {
    const std::string large(300'000, 'x');
    std::vector<NamedBlob> files;
    {
        const WorkingFolder folder(scratch.path(), collecting_all);
        write_file(folder.path() / "large", large);
        write_file(folder.path() / "small", "1");
        files = folder.collect();
    }
    EXPECT_TRUE(fs::is_empty(scratch.path()));
    EXPECT_TRUE(files.at(0).content.text() == large);
    EXPECT_EQ(files.at(1).content.text(), "1");
}

}  // namespace
}  // namespace judge
