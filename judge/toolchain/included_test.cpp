#include "toolchain/included.hpp"

#include <gtest/gtest.h>

#include "toolchain/testing.hpp"

namespace judge {
namespace {

class Included : public Gathering {
protected:
    Included() { problem.building.include_folders = {at("first"), at("second")}; }
};

TEST_F(Included, AreTheHeadersThatAreAskedForAndTheirs) {
    write({{"first/lib/graph", "#include \"edge.h\"\n#include <base.h>\n"},
           {"first/lib/edge.h", ""},
           {"first/base.h", "first"},
           {"second/base.h", "second"},
           {"first/unused.h", ""}});
    const Sources sources = gather({{"a.cpp", "#include <lib/graph>\n#include <vector>\n"}});
    EXPECT_EQ(file_names(sources), "a.cpp included/base.h included/lib/edge.h included/lib/graph");
    EXPECT_EQ(text_in(sources, "included/base.h"), "first");
    EXPECT_EQ(join(sources.include_folders, " "), included_headers);
}

TEST_F(Included, AreNeverASourceOrAnythingOutside) {
    write({{"first/reference.c", ""}, {"outside.h", ""}});
    fs::create_symlink("../outside.h", at("first/link.h"));
    for (const std::string name : {"reference.c", "../outside.h", "link.h"}) {
        EXPECT_EQ(file_names(gather({{"a.c", "#include \"" + name + "\"\n"}})), "a.c") << name;
    }
    EXPECT_EQ(file_names(gather({{"a.c", "#include \"" + at("outside.h").string() + "\"\n"}})), "a.c");
}

TEST_F(Included, ModulesLieBesideTheScriptUnlessItHasItsOwn) {
    write({{"second/tools.py", "import deeper\n"}, {"first/deeper.py", ""}, {"first/own.py", "setter's"}});
    const Sources sources = gather({{"lab/main.py", "import tools, own\n"}, {"lab/own.py", "mine"}});
    EXPECT_EQ(file_names(sources), "lab/deeper.py lab/main.py lab/own.py lab/tools.py");
    EXPECT_EQ(text_in(sources, "lab/own.py"), "mine");
}

TEST_F(Included, APackageComesWhole) {
    write({{"first/kit/__init__.py", ""},
           {"first/kit/part.py", ""},
           {"first/kit/table.bin", "1\r\n"},
           {"first/kit/old.pyc", ""},
           {"answer.txt", ""}});
    fs::create_symlink("../../answer.txt", at("first/kit/link.txt"));
    const Sources sources = gather({{"a.py", "import kit.part\n"}});
    EXPECT_EQ(file_names(sources), "a.py kit/__init__.py kit/part.py kit/table.bin");
    EXPECT_EQ(text_in(sources, "kit/table.bin"), "1\r\n");
}

}  // namespace
}  // namespace judge
