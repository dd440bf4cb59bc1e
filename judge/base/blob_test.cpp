#include "base/blob.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/text_testing.hpp"

namespace judge {
namespace {

class Blobs : public testing::Test {
protected:
    static constexpr size_t window = BlobReader::window_size;

    /// Several windows long, and no two windows alike.
    static std::string long_text() {
        std::string text;
        for (int number = 0; text.size() < 3 * window; ++number) text += std::to_string(number) + " ";
        return text;
    }

    Blob on_disk(const std::string& bytes) const {
        write_file(file, bytes);
        return Blob::of_file(file);
    }

    std::string normalized(const Blob& blob, Mark mark = Mark::drop) const {
        return normalize_newlines(blob, mark, folder.path()).text();
    }

    TemporaryFolder folder{fs::temp_directory_path()};
    fs::path file = folder.path() / "file";
};

TEST_F(Blobs, ReadAlikeWhereverTheyLie) {
    const std::string text = long_text();
    const Blob named = on_disk(text);
    for (const Blob& blob : {Blob(text), named, Blob::of_descriptor(open_for_reading(file), text.size())}) {
        EXPECT_TRUE(blob.text() == text);
        EXPECT_EQ(blob.read(window - 5, 10), text.substr(window - 5, 10));
        EXPECT_EQ(blob.read(text.size() - 3, 10), text.substr(text.size() - 3));
        EXPECT_EQ(blob.read(text.size() + 1, 10), "");
        EXPECT_EQ(blob.digest(), Hasher().bytes(text).hex());

        blob.save(folder.path() / "new/copy");
        EXPECT_TRUE(read_file(folder.path() / "new/copy") == text);
    }
}

TEST_F(Blobs, MayBeEmptyOrTheStartOfAFile) {
    EXPECT_EQ(Blob().size(), 0U);
    EXPECT_EQ(on_disk("").digest(), Blob().digest());

    write_file(file, "start and rest");
    EXPECT_EQ(Blob::of_file_start(file, 5).text(), "start");
    EXPECT_EQ(Blob::of_file_start(file, 5).digest(), Blob("start").digest());
    EXPECT_EQ(Blob::of_file(file, "known").digest(), "known");
}

TEST_F(Blobs, AFileThatShrinksOrGoesIsAFault) {
    const Blob blob = on_disk("some bytes");
    fs::resize_file(file, 4);
    EXPECT_THROW(blob.text(), Fault);
    fs::remove(file);
    EXPECT_THROW(blob.digest(), Fault);
}

TEST_F(Blobs, AReaderGivesWhatIsWantedFromAnyOffset) {
    const std::string text = long_text();
    std::mt19937 random(4);
    for (const Blob& blob : {Blob(text), on_disk(text)}) {
        BlobReader reader(blob);
        for (int round = 0; round < 200; ++round) {
            const size_t offset = random() % text.size();
            const size_t wanted = 1 + random() % window;
            const std::string_view bytes = reader.at(offset, wanted);
            ASSERT_GE(bytes.size(), std::min(wanted, text.size() - offset));
            ASSERT_TRUE(std::string_view(text).substr(offset).starts_with(bytes));
        }
        EXPECT_EQ(reader.at(text.size()), "");
    }
}

TEST_F(Blobs, AWriterSpillsToAFileWithNoName) {
    const std::string text = long_text();
    BlobWriter writer(folder.path());
    writer.append("first ");
    writer.append(text);
    writer.append(" last");
    EXPECT_EQ(writer.size(), text.size() + 11);
    EXPECT_TRUE(fs::is_empty(folder.path()));
    EXPECT_TRUE(writer.finish().text() == "first " + text + " last");

    BlobWriter homeless(folder.path() / "missing");
    homeless.append("little");
    EXPECT_THROW(homeless.append(text), Fault);
}

TEST(Text, BothFormsOfTheNewlinePolicyAgree) {
    std::mt19937 random(2);
    for (int round = 0; round < 5000; ++round) {
        const std::string text = (round % 3 == 0 ? std::string(byte_order_mark) : "") + awkward_text(random);
        ASSERT_EQ(normalize_newlines(Blob(text), Mark::drop, fs::temp_directory_path()).text(),
                  normalize_text(text));
    }
}

TEST_F(Blobs, ALineEndMaySpanTwoWindows) {
    for (size_t length = window - 3; length <= window; ++length) {
        const std::string text = std::string(length, 'x') + "\r\r\n\r";
        EXPECT_TRUE(normalized(on_disk(text)) == normalize_text(text)) << length;
    }
}

TEST_F(Blobs, TheNewlinePolicySparesBinaryDataAndAMarkThatIsWanted) {
    const std::string mark(byte_order_mark);
    const std::string binary = mark + "a\r\n" + '\0';
    EXPECT_EQ(normalized(Blob(binary)), binary);
    EXPECT_EQ(normalized(Blob(mark + "a\r\n"), Mark::keep), mark + "a\n");
    EXPECT_EQ(normalized(Blob(mark)), "");
}

TEST_F(Blobs, SavedTextMayEndItsLinesWithCrAlone) {
    const auto saved = [&](const std::string& text) {
        return normalize_saved_text(Blob(text), folder.path()).text();
    };
    EXPECT_EQ(saved(std::string(byte_order_mark) + "a\rb\r"), "a\nb\n");
    EXPECT_EQ(saved("a\rb\r\nc\r\n"), "a\rb\nc\n");
    const std::string binary("a\r\0", 3);
    EXPECT_EQ(saved(binary), binary);
}

}  // namespace
}  // namespace judge
