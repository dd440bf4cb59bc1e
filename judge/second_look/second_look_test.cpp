#include "second_look/second_look.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "second_look/testing.hpp"

namespace judge {
namespace {

const std::string lacks_conio = "a.cpp:1:10: fatal error: conio.h: No such file or directory";
const std::string lacks_numpy = "ModuleNotFoundError: No module named 'numpy'";

bool has_conio(const Variant& variant) {
    return std::ranges::any_of(variant.sources.files,
                               [](const NamedBlob& file) { return file.name.ends_with("conio.h"); });
}

/// As a compiler does, it stops at the missing header before it sees void main.
SubmissionResult as_turbo_program(const Variant& variant, int cured_score) {
    if (!has_conio(variant)) return not_compiling(lacks_conio);
    if (contains(text_of(variant), "void main")) return not_compiling("'::main' must return 'int'");
    return scoring(cured_score);
}

class SecondLookTest : public testing::Test {
protected:
    /// The strict result is what `judge` makes of the first reading as it is.
    std::optional<BetterResult> look(const std::vector<Sources>& readings, const VariantJudge& judge) {
        tries_ = 0;
        return take_second_look(readings, judge({readings[0]}), building_, rules_,
                                [&](const Variant& variant) {
                                    ++tries_;
                                    return judge(variant);
                                });
    }

    std::optional<BetterResult> look_at_turbo_program(int cured_score = 100) {
        return look({program_of("a.cpp", "#include <conio.h>\nvoid main() {}\n")},
                    [&](const Variant& variant) { return as_turbo_program(variant, cured_score); });
    }

    std::optional<BetterResult> look_at_constant(const Sources& sources, const SubmissionResult& result) {
        return look({sources}, [&](const Variant& /*variant*/) { return result; });
    }

    /// In alphabetical order, which a change to the table's order leaves alone.
    static std::string causes_of(const std::optional<BetterResult>& better) {
        if (!better) return "no second look";
        std::vector<std::string> names;
        for (const HomeCause cause : better->look.causes) names.emplace_back(name_of(cause));
        std::ranges::sort(names);
        return join(names, " ");
    }

    BuildRules building_;
    SecondLookRules rules_;
    size_t tries_ = 0;
};

TEST_F(SecondLookTest, CostsNothingWhereTheScoreCannotRise) {
    SubmissionResult fails_only_a_sample = scoring(0);
    fails_only_a_sample.score = 100;
    const SubmissionResult judge_error{.verdict = Verdict::JE, .max_score = 100};
    for (const SubmissionResult& strict : {scoring(100), fails_only_a_sample, judge_error}) {
        EXPECT_FALSE(look_at_constant(program_of("a.c", "void main() {}"), strict));
        EXPECT_EQ(tries_, 0U);
    }
}

TEST_F(SecondLookTest, CostsNothingWithoutASymptom) {
    EXPECT_FALSE(look_at_constant(program_of("a.cpp", "int main() {}"), scoring(40)));
    EXPECT_EQ(tries_, 0U);
    EXPECT_FALSE(look_at_constant(program_of("a.cpp", "int main() {"), not_compiling("expected '}'")));
    EXPECT_EQ(tries_, 0U);
    // In Python, an exit code is an uncaught exception.
    EXPECT_FALSE(look_at_constant(program_of("a.py", "1 / 0"), ending_badly("ZeroDivisionError")));
    EXPECT_EQ(tries_, 0U);
}

TEST_F(SecondLookTest, LeavesWrongWorkAtItsScore) {
    EXPECT_FALSE(look_at_constant(program_of("a.c", "void main() {}"), scoring(40)));
    EXPECT_GT(tries_, 0U);
    // The header was supplied, so it is no longer a missing library either.
    EXPECT_FALSE(look_at_turbo_program(0));
}

TEST_F(SecondLookTest, NeverLowersAScore) {
    const auto judge = [](const Variant& variant) {
        return scoring(variant.leniency.any_exit_code ? 10 : 40);
    };
    EXPECT_FALSE(look({program_of("a.c", "void main() {}")}, judge));
}

TEST_F(SecondLookTest, FindsCausesThatHideEachOther) {
    const auto better = look_at_turbo_program(60);
    ASSERT_EQ(causes_of(better), "void_main windows_only");
    EXPECT_EQ(to_string(better->look.strict_score), "0");
    EXPECT_EQ(to_string(better->look.score.value()), "60");
    EXPECT_EQ(better->result.verdict, Verdict::WA);
}

TEST_F(SecondLookTest, ReadsTheSymptomsThatACureUncovers) {
    const auto judge = [](const Variant& variant) {
        if (!has_conio(variant)) return not_compiling(lacks_conio);
        return variant.leniency.any_exit_code ? scoring(100) : ending_badly();
    };
    EXPECT_EQ(causes_of(look({program_of("a.cpp", "#include <conio.h>\nint main() { return 1; }")}, judge)),
              "exit_code windows_only");
}

TEST_F(SecondLookTest, DropsACureThatOnlyChangedTheMessage) {
    // The compiler quotes the source, so another encoding gives other words.
    const auto judge = [](const Variant& variant) {
        return contains(text_of(variant), "void main") ? not_compiling(text_of(variant)) : scoring(100);
    };
    EXPECT_EQ(causes_of(look({program_of("a.cpp", "void main() {} // \xD6\xD0\n")}, judge)), "void_main");
}

TEST_F(SecondLookTest, NamesOneCauseWhereEitherOfTwoWouldDo) {
    const auto judge = [](const Variant& variant) {
        return variant.leniency.any_exit_code ? scoring(100) : ending_badly();
    };
    EXPECT_EQ(causes_of(look({program_of("a.c", "void main() {}")}, judge)), "void_main");
    EXPECT_EQ(tries_, 1U);
}

TEST_F(SecondLookTest, StopsWhenItsBudgetIsSpent) {
    const Sources symptomatic = program_of("a.cpp", "#include <conio.h>\nvoid main() {} // press enter \xFF");
    int failures = 0;
    const auto judge = [&](const Variant& /*variant*/) { return ending_badly(std::to_string(++failures)); };
    EXPECT_FALSE(look({symptomatic, symptomatic, symptomatic}, judge));
    EXPECT_GT(tries_, 10U);
    EXPECT_LE(tries_, 50U);
}

TEST_F(SecondLookTest, AcceptsOnlyIfEveryNeededCauseIsAccepted) {
    EXPECT_FALSE(look_at_turbo_program().value().look.is_accepted);
    rules_.by_cause[HomeCause::void_main] = SecondLookPolicy::accept;
    EXPECT_FALSE(look_at_turbo_program().value().look.is_accepted);
    rules_.by_cause[HomeCause::windows_only] = SecondLookPolicy::accept;
    EXPECT_TRUE(look_at_turbo_program().value().look.is_accepted);
    rules_ = {.usual = SecondLookPolicy::accept};
    EXPECT_TRUE(look_at_turbo_program().value().look.is_accepted);
}

TEST_F(SecondLookTest, TriesNoCauseThatIsOff) {
    rules_.by_cause[HomeCause::void_main] = SecondLookPolicy::off;
    EXPECT_FALSE(look_at_turbo_program());
    rules_ = {.usual = SecondLookPolicy::off};
    EXPECT_FALSE(look_at_turbo_program());
    EXPECT_EQ(tries_, 0U);
}

TEST_F(SecondLookTest, RespectsTheStandardThatTheTeacherChose) {
    const Sources sources = program_of("a.cpp", "int data; int main() {}");
    const auto judge = [](const Variant& variant) {
        const bool is_older = contains(join(variant.sources.extra_flags, " "), "-std=");
        return is_older ? scoring(100) : not_compiling("error: reference to 'data' is ambiguous");
    };
    EXPECT_EQ(causes_of(look({sources}, judge)), "older_standard");
    building_.languages["cpp"].flags = {"-std=c++20"};
    EXPECT_FALSE(look({sources}, judge));
}

TEST_F(SecondLookTest, HoldsTheGradeForAMissingLibraryEvenUnderAccept) {
    rules_.usual = SecondLookPolicy::accept;
    const auto better = look_at_constant(program_of("a.py", "import numpy"), ending_badly(lacks_numpy));
    ASSERT_EQ(causes_of(better), "missing_library");
    EXPECT_EQ(better->look.subject, "numpy");
    EXPECT_FALSE(better->look.score);
    EXPECT_FALSE(better->look.is_accepted);

    rules_.by_cause[HomeCause::missing_library] = SecondLookPolicy::off;
    EXPECT_FALSE(look_at_constant(program_of("a.py", "import numpy"), ending_badly(lacks_numpy)));
}

TEST_F(SecondLookTest, SeesAMissingLibraryBehindAnotherCause) {
    const auto judge = [](const Variant& variant) {
        return is_utf8(text_of(variant)) ? ending_badly(lacks_numpy) : not_compiling("SyntaxError");
    };
    EXPECT_EQ(causes_of(look({program_of("a.py", "import numpy # \xD6\xD0")}, judge)), "missing_library");
}

TEST_F(SecondLookTest, TriesTheOtherReadingsWithTheirOwnCauses) {
    const std::vector readings{program_of("a.c", "int main() {}"), program_of("b.c", "void main() {}")};
    const auto judge = [](const Variant& variant) {
        if (variant.sources.main == "a.c") return scoring(10);
        return variant.leniency.any_exit_code ? scoring(100) : ending_badly();
    };
    const auto better = look(readings, judge);
    ASSERT_EQ(causes_of(better), "file_choice void_main");
    EXPECT_EQ(better->reading, 1U);

    rules_.by_cause[HomeCause::file_choice] = SecondLookPolicy::off;
    EXPECT_FALSE(look(readings, judge));
}

TEST_F(SecondLookTest, AJudgeErrorInATryIsNobodysScore) {
    const auto judge = [](const Variant& variant) {
        const SubmissionResult failure{.verdict = Verdict::JE, .cause = quoted_cause("the disk is full")};
        return variant.leniency.any_exit_code ? failure : ending_badly();
    };
    EXPECT_THROW(look({program_of("a.c", "void main() {}")}, judge), Fault);
}

}  // namespace
}  // namespace judge
