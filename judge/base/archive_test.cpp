#include "base/archive.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace judge {
namespace {

class Archives : public testing::Test {
protected:
    fs::path at(const fs::path& name) const { return folder_.path() / name; }

    std::string zipped() const {
        write_zip(at("a.zip"), files_);
        return read_file(at("a.zip"));
    }

    std::string unpacked(const std::string& bytes, Bytes limit) const {
        std::vector<std::string> lines;
        read_archive(Blob(bytes), at(""), [&](const ArchiveMember& member) {
            EXPECT_EQ(member.kind, ArchiveMember::Kind::file);
            lines.push_back(member.name + (member.executable ? "*" : "") + "=" + member.read(limit).text());
        });
        return join(lines, " ");
    }

    const std::vector<NamedBlob> files_{{"data/1.in", Blob("12345")}, {"run", Blob("go"), true}};

private:
    TemporaryFolder folder_{fs::temp_directory_path()};
};

TEST_F(Archives, ReadBackWhatWasWritten) {
    EXPECT_EQ(unpacked(zipped(), Bytes{5}), "data/1.in=12345 run*=go");
    EXPECT_EQ(zipped(), zipped());
}

TEST_F(Archives, RefuseWhatIsTooLargeOrDamaged) {
    EXPECT_THROW(unpacked(zipped(), Bytes{4}), ArchiveError);
    EXPECT_THROW(unpacked(zipped().substr(0, 40), Bytes{5}), ArchiveError);
    EXPECT_THROW(unpacked("int main() {}", Bytes{5}), ArchiveError);
}

TEST_F(Archives, CanBeAFolderInstead) {
    write_folder(at("out"), files_);
    EXPECT_EQ(read_file(at("out/data/1.in")), "12345");
    EXPECT_NE(fs::status(at("out/run")).permissions() & fs::perms::owner_exec, fs::perms::none);
}

TEST_F(Archives, AreKnownByExtension) {
    EXPECT_TRUE(has_archive_extension("work.tar.GZ"));
    EXPECT_FALSE(has_archive_extension("zip"));
}

}  // namespace
}  // namespace judge
