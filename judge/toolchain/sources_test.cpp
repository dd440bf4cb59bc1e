#include "toolchain/sources.hpp"

#include <gtest/gtest.h>

#include "toolchain/source_files.hpp"
#include "toolchain/testing.hpp"

namespace judge {
namespace {

TEST_F(Gathering, TheLanguageIsToldFromTheFiles) {
    EXPECT_EQ(gather({{"A.PY", ""}, {"notes.txt", ""}, {"make.sh", ""}}).language->name, "python");
    EXPECT_EQ(gather({{"a", "#!/usr/bin/env python3\n"}}).language->name, "python");
    EXPECT_THROW(gather({{"a.py", ""}, {"b.c", ""}}), UserError);
    EXPECT_THROW(gather({{"notes.txt", ""}}), UnknownLanguage);

    const Sources mixed = gather({{"a.c", ""}, {"b.cpp", ""}});
    EXPECT_EQ(mixed.language->name, "cpp");
    EXPECT_EQ(join(mixed.units, " "), "a.c b.cpp");
}

TEST_F(Gathering, AStatedLanguageAndEntryHold) {
    ProgramSource source{.files = as_files({{"main.py", ""}, {"b.py", ""}, {"c.c", ""}}),
                         .language = "python",
                         .entry = "b.py"};
    const auto gathered = [&] { return gather_sources(built_in_table(), source, Role::candidate, problem); };
    EXPECT_EQ(gathered().main, "b.py");
    source.entry = "missing.py";
    EXPECT_THROW(gathered(), UserError);
    source.language = "cobol";
    EXPECT_THROW(gathered(), UnknownLanguage);
}

TEST_F(Gathering, OnlySourcesFollowTheNewlinePolicy) {
    const Sources sources = gather({{"a.py", "\xEF\xBB\xBFx\r\n"}, {"data.bin", "1\r\n"}});
    EXPECT_EQ(text_in(sources, "a.py"), "x\n");
    EXPECT_EQ(text_in(sources, "data.bin"), "1\r\n");
    EXPECT_EQ(sources.own_size.count, 5U);
    EXPECT_EQ(text_in(gather({{"a", "\177ELF\r\n"}}), "a"), "\177ELF\r\n");
}

TEST_F(Gathering, AnIncludedSourceIsNotCompiledTwice) {
    const Sources sources = gather({{"main.c", "#include \"lib/b.c\"\n"}, {"lib/b.c", ""}, {"lib/b.h", ""}});
    EXPECT_EQ(join(sources.units, " "), "main.c");
    EXPECT_EQ(join(sources.include_folders, " "), "lib");
}

TEST_F(Gathering, JavaFilesAreNamedAfterTheirPublicClass) {
    const Sources sources =
        gather({{"sum-1.java", "package lab; public class Sum { public static void main(String[] a) {} }"}});
    EXPECT_EQ(join(sources.units, " "), "Sum.java");
    EXPECT_EQ(sources.principal().name, "Sum.java");
    EXPECT_EQ(sources.main, "lab.Sum");
}

TEST_F(Gathering, AFolderCalledProgramMovesOutOfTheCompilersWay) {
    const Sources sources = gather({{"program/a.c", ""}, {"program/a.h", ""}});
    EXPECT_EQ(file_names(sources), "source/program/a.c source/program/a.h");
    EXPECT_EQ(join(sources.units, " "), "source/program/a.c");
    EXPECT_EQ(join(sources.include_folders, " "), "source/program");
    EXPECT_EQ(sources.principal().name, sources.main);
}

TEST_F(Gathering, OnlyAToolMayBeBuiltByItsOwnScripts) {
    const Texts texts{{"build", "cc a.c"}, {"a.c", ""}};
    EXPECT_EQ(gather(texts, Role::tool).language->name, "scripts");
    EXPECT_EQ(gather(texts, Role::candidate).language->name, "c");
}

TEST_F(Gathering, ACandidatesFileBringsOnlyHeadersBesideOrBelowIt) {
    write({{"class/a.c", R"(#include "lib/own.h"
                            #include "classmate.c"
                            #include "link.h"
                            #include "../above.h")"},
           {"class/lib/own.h", "#include \"inner.h\"\n"},
           {"class/lib/inner.h", "#include \"own.h\"\n"},
           {"class/classmate.c", ""},
           {"above.h", ""}});
    fs::create_symlink("classmate.c", at("class/link.h"));
    EXPECT_EQ(file_names(load("class/a.c")), "a.c lib/inner.h lib/own.h");

    const Sources setters = load("class/a.c", Role::reference);
    EXPECT_EQ(file_names(setters),
              "above.h class/a.c class/classmate.c class/lib/inner.h class/lib/own.h class/link.h");
    EXPECT_EQ(join(setters.units, " "), "class/a.c");
}

TEST_F(Gathering, OnlyTheSettersScriptBringsItsModules) {
    write({{"a.py", "import b\n"}, {"b.py", ""}});
    EXPECT_EQ(file_names(load("a.py")), "a.py");
    EXPECT_EQ(file_names(load("a.py", Role::tool)), "a.py b.py");
}

TEST_F(Gathering, ACandidatesFolderLosesItsLinks) {
    write({{"work/main.py", ""}, {"answer.txt", ""}});
    fs::create_symlink("../answer.txt", at("work/link.txt"));
    EXPECT_EQ(file_names(load("work")), "main.py");
    EXPECT_EQ(file_names(load("work", Role::reference)), "link.txt main.py");
}

TEST_F(Gathering, RefusesWhatIsMissingOrTooMuch) {
    EXPECT_THROW(load("missing.c"), UserError);

    write({{"large.c", ""}});
    fs::resize_file(at("large.c"), largest_source.count + 1);
    EXPECT_THROW(load("large.c"), UserError);

    for (size_t i = 0; i <= most_program_files; ++i) write_file(at("many") / std::to_string(i), "");
    EXPECT_THROW(files_in_folder(at("many"), Role::candidate), UserError);
}

}  // namespace
}  // namespace judge
