#include "toolchain/language.hpp"

#include <gtest/gtest.h>

#include "base/environment_testing.hpp"
#include "base/pattern.hpp"
#include "toolchain/testing.hpp"

namespace judge {
namespace {

class Languages : public Gathering {
protected:
    LanguageTable changed_by(const std::string& yaml) const {
        write_file(at("languages.yaml"), yaml);
        return LanguageTable(at("languages.yaml"));
    }

    static std::string name_in(const Language* language) { return language == nullptr ? "" : language->name; }
};

TEST_F(Languages, AreKnownByExtensionOrByContent) {
    const LanguageTable& table = built_in_table();
    EXPECT_EQ(name_in(table.of_file("lab/A.CPP")), "cpp");
    EXPECT_EQ(name_in(table.of_file("a.h")), "");
    EXPECT_EQ(name_in(table.of_content("#!/usr/bin/env python3\r\n")), "python");
    EXPECT_EQ(name_in(table.of_content("#! /bin/bash -e\n")), "shell");
    EXPECT_EQ(name_in(table.of_content("#!/usr/bin/perl\npython3")), "executable");
    EXPECT_EQ(name_in(table.of_content("\177ELF")), "executable");
    EXPECT_EQ(name_in(table.of_content("print(1)")), "");
}

TEST_F(Languages, TheBuiltInPatternsAreValid) {
    for (const auto& [name, language] : built_in_table().all()) {
        for (const Language::Words& patterns : {language.crash, language.missing_library}) {
            for (const std::string& pattern : patterns) EXPECT_FALSE(Pattern(pattern).is_in("")) << pattern;
        }
    }
}

TEST_F(Languages, AChangeKeepsTheRestOfARow) {
    Language expected = *built_in_table().named("java");
    expected.flags = {"-g", "-Xlint"};
    expected.time_multiplier = 3;
    const LanguageTable table = changed_by("java: {flags: -g -Xlint, time_multiplier: 3}");
    EXPECT_EQ(key_of(*table.named("java")), key_of(expected));
}

TEST_F(Languages, ANewOneMayTakeAnExtensionOver) {
    const LanguageTable table = changed_by("quick: {extensions: [PY], syntax: python, run: [quick]}");
    EXPECT_EQ(name_in(table.of_file("a.py")), "quick");
    EXPECT_EQ(name_in(table.of_file("a.py3")), "python");
    EXPECT_EQ(table.named("quick")->syntax, Syntax::python);
}

TEST_F(Languages, MistakesInAChangeAreRefused) {
    for (const char* yaml :
         {"new: {extensions: [.n]}", "c: {flag: -O1}", "c: {name: d}", "c: {crash: ['(']}",
          "c: {processes: 0}", "c: {extra_memory: 5}", "c: {syntax: lisp}", "c: {run: []}"}) {
        EXPECT_THROW(changed_by(yaml), UserError) << yaml;
    }
}

TEST_F(Languages, TheUsersTableLiesWhereTheEnvironmentSays) {
    const ScopedVariable home("HOME", at("home"));
    const ScopedVariable no_configuration("XDG_CONFIG_HOME", "");
    const ScopedVariable no_choice("JUDGE_LANGUAGES", "");
    EXPECT_EQ(LanguageTable::users_table(), "");
    write({{"home/.config/judge/languages.yaml", ""}, {"xdg/judge/languages.yaml", ""}});
    EXPECT_EQ(LanguageTable::users_table(), at("home/.config/judge/languages.yaml"));

    const ScopedVariable configuration("XDG_CONFIG_HOME", at("xdg"));
    EXPECT_EQ(LanguageTable::users_table(), at("xdg/judge/languages.yaml"));
    const ScopedVariable choice("JUDGE_LANGUAGES", "chosen.yaml");
    EXPECT_EQ(LanguageTable::users_table(), "chosen.yaml");
}

}  // namespace
}  // namespace judge
