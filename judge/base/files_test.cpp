#include "base/files.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

class Files : public testing::Test {
protected:
    fs::path at(const fs::path& name) const { return folder_.path() / name; }

    std::string names_of(const std::vector<fs::path>& paths) const {
        std::vector<std::string> names;
        names.reserve(paths.size());
        for (const fs::path& path : paths) names.push_back(path.lexically_relative(folder_.path()));
        return join(names, " ");
    }

    /// Hidden ones too.
    auto entry_count() const { return std::distance(fs::directory_iterator(at("")), {}); }

private:
    TemporaryFolder folder_{fs::temp_directory_path()};
};

TEST_F(Files, ReadWhatWasWritten) {
    const std::string bytes(200'000, '\0');
    write_file(at("a/b"), bytes);
    EXPECT_EQ(read_file(at("a/b")), bytes);
    EXPECT_THROW(read_file(at("missing")), Fault);
    EXPECT_THROW(read_file(at("a")), Fault);
    EXPECT_EQ(disk_usage(at("missing")), Bytes{});
    EXPECT_GE(disk_usage(at("a")), disk_usage(at("a/b")));
}

TEST_F(Files, AnAbandonedFileLeavesNoTrace) {
    write_file(at("a"), "old");
    {
        const PendingFile pending(at("a"));
        write_all(pending.descriptor(), "new");
    }
    EXPECT_EQ(read_file(at("a")), "old");
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, AReplacedFileKeepsItsLinkAndPermissions) {
    write_file(at("a"), "old");
    fs::permissions(at("a"), fs::perms(0640));
    fs::create_symlink("a", at("link"));
    write_atomically(at("link"), "new");
    EXPECT_EQ(read_file(at("a")), "new");
    EXPECT_EQ(fs::status(at("a")).permissions(), fs::perms(0640));
}

TEST_F(Files, AFolderIsReplacedWhole) {
    for (const char* name : {"first", "second"}) {
        write_file(at("staged") / name, name);
        replace_folder(at("staged"), at("feedback"));
        EXPECT_EQ(names_of(list_files_below(at(""))), std::string("feedback/") + name);
        EXPECT_EQ(entry_count(), 1);
    }
    EXPECT_THROW(replace_folder(at("missing"), at("feedback")), Fault);
    EXPECT_EQ(read_file(at("feedback/second")), "second");
}

TEST_F(Files, AFolderLeftAsideByAKillIsCleared) {
    write_file(at(".feedback.old/a"), "old");
    write_file(at("staged/a"), "new");
    replace_folder(at("staged"), at("feedback"));
    EXPECT_EQ(read_file(at("feedback/a")), "new");
    EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, AFailedReplacementKeepsTheOldFolder) {
    write_file(at("feedback/inner/a"), "old");
    EXPECT_THROW(replace_folder(at("feedback/inner"), at("feedback")), Fault);
    EXPECT_EQ(read_file(at("feedback/inner/a")), "old");
}

TEST_F(Files, AreListedInNaturalOrder) {
    for (const char* name :
         {"a-10.in", "a-2.in", "a.in", ".hidden/x", "[d]/1.in", "[d]/1.ans", "[d]/__MACOSX/x"}) {
        write_file(at(name), "");
    }
    EXPECT_EQ(names_of(list_folder(at(""))), "[d] a.in a-2.in a-10.in");
    EXPECT_EQ(names_of(list_files_below(at(""))), "[d]/1.ans [d]/1.in a.in a-2.in a-10.in");
    EXPECT_EQ(names_of(expand_pattern(at("[d]"), "*.{in,out}")), "[d]/1.in");
    EXPECT_TRUE(list_folder(at("missing")).empty());
}

TEST_F(Files, DotsAfterALinkLeadWhereTheSystemSays) {
    write_file(at("deep/inner/x"), "");
    write_file(at("deep/y"), "");
    fs::create_symlink("deep/inner", at("link"));
    EXPECT_EQ(path_from(at("link"), "../y"), fs::canonical(at("deep/y")));
    EXPECT_EQ(path_from(at("deep"), "./inner/../z"), at("deep/z"));
}

TEST(Paths, AreJudgedByName) {
    EXPECT_TRUE(is_within("/a/b", "/a"));
    EXPECT_FALSE(is_within("/ab", "/a"));
    EXPECT_FALSE(is_within("/a/../b", "/a"));
    EXPECT_TRUE(is_safe_relative("a/..b"));
    for (const char* wrong : {"", "/a", "a/../b"}) EXPECT_FALSE(is_safe_relative(wrong)) << wrong;
    EXPECT_FALSE(is_safe_relative(std::string("a\0b", 3)));
    EXPECT_EQ(base_name("/a/b/"), "b");
    EXPECT_EQ(extension_of("a.tar.GZ"), ".gz");
}

TEST(Paths, MatchAPatternWholeOrByAFolder) {
    EXPECT_TRUE(matches_path("secret/*", "secret/big/1"));
    EXPECT_TRUE(matches_path("secret", "secret/1"));
    EXPECT_FALSE(matches_path("secret", "secrets/1"));
    EXPECT_FALSE(matches_path("*.c", "lab/a.c"));
    EXPECT_FALSE(matches_path("big", "secret/big"));
}

TEST(Paths, PatternsMayOfferChoices) {
    EXPECT_TRUE(matches_path("*.{c,cpp}", "a.cpp"));
    EXPECT_TRUE(matches_path("{a,b{1,2}}/x", "b2/x"));
    EXPECT_FALSE(matches_path("*.{c,cpp}", "a.cc"));
    EXPECT_TRUE(matches_path("a,*", "a,b"));
    EXPECT_TRUE(matches_path("case[1]", "case[1]"));
}

}  // namespace
}  // namespace judge
