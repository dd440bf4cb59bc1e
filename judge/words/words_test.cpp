#include "words/words.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

template <typename Kind>
void expect_words_for_each_kind() {
    for (const std::string_view name : names_in<Kind>) {
        const Fact<Kind> fact{value_named<Kind>(name).value(), {"a", "b", "c", "d"}};
        EXPECT_EQ(in_words(fact).empty(), name == "none") << name;
    }
}

TEST(Words, TheCatalogueHasEveryFact) {
    expect_words_for_each_kind<HintKind>();
    expect_words_for_each_kind<CauseKind>();
    expect_words_for_each_kind<FileReasonKind>();
}

TEST(Words, TheCatalogueHasEveryTerm) {
    for (const std::string_view name : names_in<Term>) {
        EXPECT_NE(in_words(Cause{CauseKind::quoted, {value_named<Term>(name).value()}}), "") << name;
    }
}

TEST(Words, DetailsFillTheGapsAndStayText) {
    const Cause mismatch{CauseKind::mismatch, {"3", "5", "{1}", Term::end_of_line}};
    EXPECT_EQ(in_words(mismatch), "line 3, column 5: expected {1}, found the end of the line");
}

}  // namespace
}  // namespace judge
