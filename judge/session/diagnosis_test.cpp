#include "session/diagnosis.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "session/testing.hpp"

namespace judge {
namespace {

Finding finding_on(const std::string& subject, const std::vector<Finding>& findings) {
    const auto found = std::ranges::find(findings, subject, &Finding::subject);
    return findings.at(static_cast<size_t>(found - findings.begin()));
}

TEST(Diagnosis, FindsThatUnconfinedProgramsAreLimitedButNotKeptFromFiles) {
    const TemporaryFolder scratch(fs::temp_directory_path());
    const std::vector<Finding> findings = examine_tier(Tier::off, scratch.path());
    EXPECT_EQ(finding_on("cannot read other files", findings).state, Finding::State::fails);
    EXPECT_EQ(finding_on("CPU time is limited", findings).state, Finding::State::holds);
}

TEST(Diagnosis, ALanguageHoldsIfItsSamplePrintsOk) {
    Bench bench;
    bench.on_program = [](const Execution& /*run*/) { return printing("ok\n"); };
    const std::vector<Finding> findings = examine_languages(bench.session());
    for (const Finding& finding : findings) {
        EXPECT_EQ(finding.state, Finding::State::holds) << finding.subject;
    }
    EXPECT_EQ(finding_on("python", findings).detail, "/pretend/python");
    EXPECT_EQ(std::ranges::count(findings, "executable", &Finding::subject), 0);
}

TEST(Diagnosis, SaysAtWhichStepALanguageFails) {
    Bench bench;
    bench.on_compiler = [](const Execution& run) {
        return run.host->tool == "/pretend/rust" ? exiting(1, "no linker") : Outcome{{}, run.files};
    };
    bench.on_program = [](const Execution& run) {
        if (run.host->tool == "/pretend/java") return exiting(1, "no runtime");
        return printing(run.host->tool == "/pretend/shell" ? "not ok" : "ok");
    };
    const std::vector<Finding> findings = examine_languages(bench.session());
    for (const char* language : {"rust", "java", "shell"}) {
        EXPECT_EQ(finding_on(language, findings).state, Finding::State::fails) << language;
    }
    EXPECT_TRUE(contains(finding_on("rust", findings).detail, "no linker"));
    EXPECT_TRUE(contains(finding_on("java", findings).detail, "exit code 1\nno runtime"));
    EXPECT_EQ(finding_on("c", findings).state, Finding::State::holds);
}

TEST(Diagnosis, ALanguageThatIsNotInstalledIsAbsent) {
    const TemporaryFolder cache(fs::temp_directory_path());
    Script script;
    const auto lack = [](const Language& language) -> Installation {
        throw MissingToolchain("no " + language.name);
    };
    Session session({}, {cache.path(), lack, [&] { return std::make_unique<ScriptedRunner>(script); }});

    const Finding java = finding_on("java", examine_languages(session));
    EXPECT_EQ(java.state, Finding::State::absent);
    EXPECT_EQ(java.detail, "no java");
    EXPECT_TRUE(contains(java.remedy, "install"));
}

}  // namespace
}  // namespace judge
