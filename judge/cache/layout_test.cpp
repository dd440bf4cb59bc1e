#include "cache/layout.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/text.hpp"
#include "cache/testing.hpp"

namespace judge {
namespace {

std::set<std::string> paths_below(const fs::path& folder) {
    std::set<std::string> paths;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        paths.insert(entry.path().lexically_relative(folder));
    }
    return paths;
}

TEST_F(Cache, NoNameOnDiskFollowsFromAKeyOrFromContent) {
    const TemporaryFolder elsewhere(fs::temp_directory_path());
    Store twin(elsewhere.path());
    for (Store* each : {&*store, &twin}) {
        each->put(key_of("answer"), Blob("42\n"));
        each->put_build(key_of("reference"), {{"program", Blob("code")}});
    }

    // Whatever could be worked out from the same work would be in both.
    const std::set<std::string> of_twin = paths_below(twin.folder());
    std::vector<std::string> shared;
    std::ranges::set_intersection(paths_below(store->folder()), of_twin, std::back_inserter(shared));
    EXPECT_EQ(join(shared, " "), "builds data lock secret tmp");
}

TEST_F(Cache, IsPrivateToItsOwner) {
    EXPECT_EQ(fs::status(store->folder()).permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(store->folder() / "secret").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Cache, WhatRelease1LeftIsNeitherTrustedNorGuessable) {
    store->put("newer", Blob("kept"));
    const fs::path own = store->folder();
    store.reset();
    const Key key = key_of("answer");
    const std::string data_name = Blob("42\n").digest() + "-3";
    write_file(own / "data" / data_name, "42\n");
    fs::create_directory(own / "keys");
    fs::create_symlink("../data/" + data_name, own / "keys" / key);
    write_file(own / "builds" / key / "program", "built unconfined");

    reopen();
    EXPECT_EQ(found(key), "(absent)");
    EXPECT_FALSE(store->has_build(key));
    EXPECT_FALSE(fs::exists(own / "data" / data_name));
    EXPECT_FALSE(fs::exists(own / "keys"));
    EXPECT_EQ(found("newer"), "kept");
}

TEST_F(Cache, AFolderThatCannotBeUsedIsAFaultThatNamesTheRemedy) {
    write_file(folder.path() / "file", "");
    try {
        const Store unusable(folder.path() / "file");
        ADD_FAILURE();
    } catch (const Fault& fault) {
        EXPECT_TRUE(contains(fault.what(), "JUDGE_CACHE_DIR")) << fault.what();
    }
}

}  // namespace
}  // namespace judge
