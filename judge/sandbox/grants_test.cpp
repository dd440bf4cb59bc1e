#include "sandbox/grants.hpp"

#include "sandbox/testing.hpp"

namespace judge {
namespace {

class Grants : public testing::Test {
protected:
    using Names = std::vector<std::string>;

    Grants() {
        for (const char* name : {"opt/lib/a", "opt/lib-2/b", "opt/deep/problem/1.ans", "opt/deep/tool"}) {
            write_file(at(name), "");
        }
    }

    fs::path at(const std::string& name) const { return top_.path() / name; }

    Names resolve(const Names& wanted, const Names& secrets = {}) const {
        Names granted;
        for (const auto& path : resolve_grants(in_full(wanted), in_full(secrets))) {
            granted.push_back(fs::path(path).lexically_relative(top_.path()));
        }
        return granted;
    }

private:
    std::vector<fs::path> in_full(const Names& names) const {
        std::vector<fs::path> paths;
        for (const auto& name : names) paths.push_back(at(name));
        return paths;
    }

    TemporaryFolder top_{folder_for_tests()};
};

TEST_F(Grants, KeepOnlyTheOutermostThatExist) {
    EXPECT_EQ(resolve({"opt/lib/a", "opt/lib-2", "opt/./deep/../lib/", "missing"}),
              (Names{"opt/lib", "opt/lib-2"}));
}

TEST_F(Grants, AFolderWithASecretGivesWayToItsOtherEntries) {
    EXPECT_EQ(resolve({"opt"}, {"opt/deep/problem"}), (Names{"opt/deep/tool", "opt/lib", "opt/lib-2"}));
}

TEST_F(Grants, ALinkComesWithItsTargetUnlessThatIsSecret) {
    fs::create_symlink("opt/lib", at("short"));
    EXPECT_EQ(resolve({"short/a"}), (Names{"opt/lib/a", "short"}));
    EXPECT_EQ(resolve({"short"}, {"opt/lib"}), Names{"short"});
}

TEST_F(Grants, ALoopOfLinksEnds) {
    fs::create_symlink("pong", at("ping"));
    fs::create_symlink("ping", at("pong"));
    EXPECT_EQ(resolve({"ping"}), (Names{"ping", "pong"}));
}

TEST_F(Grants, APrefixIsNeverGrantedWhole) {
    EXPECT_EQ(resolve_grants(prefix_grants(at("opt")), {}), Names{at("opt/lib")});
}

}  // namespace
}  // namespace judge
