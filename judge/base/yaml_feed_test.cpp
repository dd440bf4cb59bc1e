#include "base/yaml_feed.hpp"

#include <gtest/gtest.h>

#include <iterator>

namespace judge {
namespace {

std::string all_fed(std::string text) {
    YamlFeed feed(text);
    return {std::istreambuf_iterator<char>(&feed), {}};
}

std::string lines_of_marks() {
    std::string text;
    while (text.size() < 2 * YamlFeed::most_marks) text += std::string(999, '#') + "\n";
    return text;
}

TEST(YamlFeed, PassesManyLinesUnchanged) {
    EXPECT_TRUE(all_fed(lines_of_marks()) == lines_of_marks());
}

TEST(YamlFeed, StopsAtAWideLineOrBracket) {
    EXPECT_NO_THROW(all_fed(std::string(YamlFeed::most_marks, ',')));
    EXPECT_THROW(all_fed(std::string(YamlFeed::most_marks + 1, ',')), YamlFeed::TooWide);
    EXPECT_THROW(all_fed("[" + lines_of_marks()), YamlFeed::TooWide);
}

TEST(YamlFeed, StartsAfreshAtEachValue) {
    std::string text = "[" + lines_of_marks();
    YamlFeed feed(text);
    std::string start(20'000, ' ');
    feed.sgetn(start.data(), std::ssize(start));
    feed.note_value();
    EXPECT_NO_THROW(feed.sgetn(std::string(text).data(), std::ssize(text)));
}

}  // namespace
}  // namespace judge
