#include "second_look/remedy.hpp"

#include <gtest/gtest.h>

#include "second_look/symptoms.hpp"
#include "second_look/testing.hpp"

namespace judge {
namespace {

bool points_to(HomeCause cause, const Sources& sources, const SubmissionResult& result) {
    const Symptoms symptoms(sources, result);
    return std::ranges::any_of(all_remedies(), [&](const Remedy& remedy) {
        return remedy.cause == cause && symptoms.call_for(remedy, {});
    });
}

TEST(Remedies, CoverEveryCauseThatIsNotBuiltIn) {
    for (const std::string_view name : names_in<HomeCause>) {
        const HomeCause cause = value_named<HomeCause>(name).value();
        const bool is_built_in = cause == HomeCause::file_choice || cause == HomeCause::missing_library;
        EXPECT_NE(std::ranges::count(all_remedies(), cause, &Remedy::cause) > 0, is_built_in) << name;
    }
}

TEST(Remedies, EachHasASignAndKnownLanguages) {
    const LanguageTable table{fs::path()};
    for (const Remedy& remedy : all_remedies()) {
        SCOPED_TRACE(name_of(remedy.cause));
        EXPECT_FALSE(remedy.signs.empty());
        for (const std::string& language : remedy.languages) EXPECT_NE(table.named(language), nullptr);
        // The judge compiles this only when a program needs it.
        EXPECT_NO_THROW(Pattern{remedy.cure.leniency.dropped_output});
    }
}

TEST(Symptoms, PointToTheUsualCauses) {
    const Sources plain = program_of("a.c", "int main() {}");
    EXPECT_TRUE(points_to(HomeCause::header_case, plain,
                          not_compiling("fatal error: Stdio.h: No such file or directory")));
    EXPECT_TRUE(points_to(HomeCause::press_enter, program_of("a.py", "input()"), ending_badly("EOFError")));
    EXPECT_TRUE(points_to(HomeCause::two_scanners,
                          program_of("A.java", "class A { X a = new X(System.in), b = new X(System.in); }"),
                          ending_badly("java.util.NoSuchElementException")));

    SubmissionResult result = scoring(0);
    EXPECT_FALSE(points_to(HomeCause::missing_return, plain, result));
    EXPECT_FALSE(points_to(HomeCause::processes, plain, result));
    result.hints = {{HintKind::missing_return}};
    result.cases[0].child_refused = true;
    EXPECT_TRUE(points_to(HomeCause::missing_return, plain, result));
    EXPECT_TRUE(points_to(HomeCause::processes, plain, result));
}

TEST(Symptoms, ASignHoldsOnlyIfAllOfItDoes) {
    const Sources sources = program_of("a.c", "int main() { alpha(); }");
    const SubmissionResult result = not_compiling("beta");
    const auto calls_for = [&](const char* source, const char* messages) {
        return Symptoms(sources, result)
            .call_for({.signs = {{.source = Pattern(source), .messages = Pattern(messages)}}}, {});
    };
    EXPECT_TRUE(calls_for("alpha", "beta"));
    EXPECT_FALSE(calls_for("alpha", "gamma"));
    EXPECT_FALSE(calls_for("gamma", "beta"));
}

TEST(Symptoms, AreReadFromCodeAndNotFromData) {
    const auto with = [](const char* name) {
        return program_of({{"a.c", Blob("int main() {}")}, {name, Blob("\xFF")}});
    };
    EXPECT_TRUE(points_to(HomeCause::source_encoding, with("a.h"), scoring(0)));
    EXPECT_FALSE(points_to(HomeCause::source_encoding, with("table.bin"), scoring(0)));
}

TEST(Symptoms, ALibraryIsMissingOnlyIfThatStoppedTheProgram) {
    const Sources sources = program_of("a.py", "import numpy");
    SubmissionResult result = ending_badly("ModuleNotFoundError: No module named 'numpy'");
    EXPECT_EQ(Symptoms(sources, result).missing_library(), "numpy");
    result.cases[0].verdict = Verdict::WA;
    EXPECT_EQ(Symptoms(sources, result).missing_library(), "");
}

}  // namespace
}  // namespace judge
