#include "report/html.hpp"

#include "report/samples.hpp"

namespace judge::samples {
namespace {

/// The lines of data in a page, as its script reads them: the class, then each student.
std::vector<Json> data_in(const std::string& page) {
    const std::string opening = R"(type="application/jsonl">)";
    const size_t start = page.find(opening) + opening.size();
    const std::string data = page.substr(start, page.find("</script>", start) - start);
    std::vector<Json> lines;
    for (const std::string_view line : split(trim(data), '\n')) lines.push_back(Json::parse(line));
    return lines;
}

TEST(ClassPage, DataCannotEndItsElement) {
    const std::string markup = "</script><img src=x><!--";
    ClassResults results = class_of({wrong_program(markup)});
    results.title = markup;
    results.notices = {markup};
    results.students[0].entries[0].sources[0].content = Blob(markup);

    const std::string page = written(write_class_page, results);
    EXPECT_LACKS(page, "<img");
    const std::vector<Json> data = data_in(page);
    ASSERT_EQ(data.size(), 2);
    EXPECT_EQ(data[0]["notices"][0], markup);
    EXPECT_EQ(data[1]["entries"][0]["sources"][0]["text"], markup);
    EXPECT_EQ(data[1]["entries"][0]["result"]["cases"][1]["evidence"]["input"], markup + " in");
}

TEST(ClassPage, ARunShowsSourcesButNoExecutable) {
    SubmissionResult binary = wrong_program();
    binary.submission = "a.out";
    binary.language = "executable";
    const std::vector<NamedBlob> sources = entry_of(binary).sources;

    const std::vector<Json> data = data_in(run_page("none", {right_program(), binary}, {sources, sources}));
    ASSERT_EQ(data.size(), 3);
    EXPECT_EQ(data[0]["title"], "sum");
    EXPECT_EQ(data[1]["entries"][0]["sources"][0]["name"], "sum.c");
    EXPECT_EQ(data[2]["name"], "a.out");
    EXPECT_EQ(data[2]["total"], 40);
    EXPECT_EQ(data[2]["entries"][0]["sources"], Json::array());
}

}  // namespace
}  // namespace judge::samples
