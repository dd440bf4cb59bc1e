#include "toolchain/installation.hpp"

#include <gtest/gtest.h>

#include "base/environment_testing.hpp"
#include "toolchain/testing.hpp"

namespace judge {
namespace {

class Installations : public Gathering {
protected:
    void install(const fs::path& name, const std::string& script = "") const {
        write_file(at(name), "#!/bin/sh\n" + script);
        fs::permissions(at(name), fs::perms::owner_all);
    }

    ScopedVariable path{"PATH", at("first").string() + ":" + at("prefix/bin").string()};
    Language language{.name = "toy", .tool = {"missing", "toyc"}};
};

TEST_F(Installations, AreFoundOnThePathAndChangeWithTheirTool) {
    EXPECT_THROW(locate(language), MissingToolchain);
    install("prefix/bin/toyc");
    const Installation found = locate(language);
    EXPECT_EQ(found.tool, at("prefix/bin/toyc"));
    EXPECT_EQ(found.bin, at("prefix/bin"));
    EXPECT_EQ(std::ranges::count(found.readable, at("prefix")), 0);
    EXPECT_EQ(locate(language).identity, found.identity);

    install("prefix/bin/toyc", "# A newer one.");
    EXPECT_NE(locate(language).identity, found.identity);
}

TEST_F(Installations, AreNeverCcache) {
    install("first/ccache");
    fs::create_symlink("ccache", at("first/toyc"));
    install("prefix/bin/toyc");
    EXPECT_EQ(locate(language).tool, at("prefix/bin/toyc"));
}

TEST_F(Installations, AreFoundBehindAShimThatWorks) {
    language.locate = {"--where"};
    install("real/bin/toyc");
    install("first/toyc", "exit 1");
    for (const char* answer : {"real", "real/bin/toyc"}) {
        install("prefix/bin/toyc", "echo " + shell_quote(at(answer).string()));
        EXPECT_EQ(locate(language).tool, at("real/bin/toyc")) << answer;
    }
    install("prefix/bin/toyc", "echo nowhere");
    EXPECT_THROW(locate(language), MissingToolchain);
}

TEST_F(Installations, AScriptsInterpreterMustBeThere) {
    EXPECT_NO_THROW(require_interpreter("\177ELF"));
    EXPECT_NO_THROW(require_interpreter("#!/usr/bin/env -S LANG=C sh -e\n"));
    EXPECT_THROW(require_interpreter("#!/usr/bin/env no-such-interpreter\n"), MissingToolchain);
}

}  // namespace
}  // namespace judge
