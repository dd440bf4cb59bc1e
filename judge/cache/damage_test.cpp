// Damage to the cache may cost time, and never gives other bytes than were stored.
#include <gtest/gtest.h>

#include <sys/stat.h>

#include "cache/testing.hpp"

namespace judge {
namespace {

/// One way in which a power cut, a bad disk or a careless user may spoil a file.
struct Damage {
    const char* name;
    std::function<void(const fs::path&)> apply;
};

Damage edit(const char* name, const std::function<void(std::string&)>& change) {
    return {name, [change](const fs::path& file) {
                std::string bytes = read_file(file);
                change(bytes);
                write_file(file, bytes);
            }};
}

Damage replacement(const char* name, const std::function<void(const fs::path&)>& make) {
    return {name, [make](const fs::path& file) {
                fs::remove_all(file);
                make(file);
            }};
}

std::vector<Damage> replacements() {
    return {replacement("deleted", [](const fs::path& /*file*/) {}),
            replacement("another file", [](const fs::path& file) { write_file(file, "other"); }),
            replacement("a folder", [](const fs::path& file) { write_file(file / "inner", ""); }),
            replacement("a pipe", [](const fs::path& file) { ::mkfifo(file.c_str(), 0600); }),
            replacement("a broken link", [](const fs::path& file) { fs::create_symlink("gone", file); }),
            replacement("a link to itself", [](const fs::path& file) { fs::create_symlink(file, file); })};
}

std::vector<Damage> all_damage() {
    std::vector<Damage> kinds = replacements();
    kinds.insert(kinds.end(), {edit("emptied", [](std::string& bytes) { bytes.clear(); }),
                               edit("cut short", [](std::string& bytes) { bytes.pop_back(); }),
                               edit("lengthened", [](std::string& bytes) { bytes += '\n'; }),
                               edit("zeroed", [](std::string& bytes) { bytes.assign(bytes.size(), '\0'); }),
                               edit("first byte", [](std::string& bytes) { bytes.front() = '!'; }),
                               edit("last byte", [](std::string& bytes) { bytes.back() = '!'; })});
    return kinds;
}

std::vector<NamedBlob> sample_build() {
    return {{"program", Blob("code")}, {"lib/part", Blob("more code")}};
}

TEST_F(Cache, ADamagedEntryIsAbsentAndThenMadeAgain) {
    for (const std::string& bytes : {std::string("small"), std::string(1000, 'x')}) {
        const Key key = key_of(bytes);
        store->put(key, Blob(bytes));
        const fs::path entry = list_folder(store->folder() / "data").at(0);
        for (const Damage& damage : all_damage()) {
            SCOPED_TRACE(damage.name);
            damage.apply(entry);
            EXPECT_EQ(found(key), "(absent)");
            EXPECT_EQ(store->put(key, Blob(bytes)).text(), bytes);
            EXPECT_EQ(found(key), bytes);
        }
        fs::remove(entry);
    }
}

TEST_F(Cache, ADamagedBuildIsAbsentAndThenMadeAgain) {
    store->put_build("key", sample_build());
    for (const char* file : {"program", "lib/part", ".seal"}) {
        for (const Damage& damage : all_damage()) {
            SCOPED_TRACE(std::string(file) + ": " + damage.name);
            damage.apply(store->build_folder("key") / file);
            EXPECT_FALSE(store->has_build("key"));
            store->put_build("key", sample_build());
            EXPECT_TRUE(store->has_build("key"));
        }
    }
}

TEST_F(Cache, SomethingElseInABuildsPlaceGivesWay) {
    for (const Damage& damage : replacements()) {
        SCOPED_TRACE(damage.name);
        damage.apply(store->build_folder("key"));
        EXPECT_FALSE(store->has_build("key"));
        store->put_build("key", sample_build());
        EXPECT_TRUE(store->has_build("key"));
    }
}

TEST_F(Cache, ABuildsNamesAndModesAreSealedToo) {
    const fs::path build = store->build_folder("key");
    store->put_build("key", sample_build());
    write_file(build / "random.py", "");
    EXPECT_FALSE(store->has_build("key"));

    store->put_build("key", sample_build());
    fs::rename(build / "program", build / "renamed");
    EXPECT_FALSE(store->has_build("key"));

    store->put_build("key", sample_build());
    fs::permissions(build / "program", fs::perms::owner_read);
    EXPECT_FALSE(store->has_build("key"));
}

TEST_F(Cache, AWholeEntryUnderAnotherNameIsAbsent) {
    store->put("one", Blob("1"));
    store->put("two", Blob("2"));
    const std::vector<fs::path> entries = list_folder(store->folder() / "data");
    fs::rename(entries.at(0), entries.at(1));
    EXPECT_FALSE(store->find("one") || store->find("two"));

    store->put_build("one", sample_build());
    fs::rename(store->build_folder("one"), store->build_folder("two"));
    EXPECT_FALSE(store->has_build("two"));
}

TEST_F(Cache, ADamagedSecretIsReplacedForGood) {
    for (const Damage& damage : all_damage()) {
        SCOPED_TRACE(damage.name);
        damage.apply(store->folder() / "secret");
        reopen();
        EXPECT_EQ(found("key"), "(absent)");
        store->put("key", Blob("bytes"));
        reopen();
        EXPECT_EQ(found("key"), "bytes");
    }
}

TEST_F(Cache, ItsOwnFoldersAndItsLockAreRepaired) {
    const fs::path own = store->folder();
    for (const char* part : {"data", "builds", "tmp", "lock"}) {
        for (const Damage& damage : replacements()) {
            SCOPED_TRACE(std::string(part) + ": " + damage.name);
            store.reset();
            damage.apply(own / part);
            ASSERT_NO_THROW(reopen());
            store->put("key", Blob("bytes"));
            store->put_build("key", sample_build());
            EXPECT_EQ(found("key"), "bytes");
            EXPECT_TRUE(store->has_build("key"));
        }
    }
}

TEST_F(Cache, DamageDoesNotStopTrimming) {
    for (const Damage& damage : replacements()) damage.apply(store->folder() / "data" / damage.name);
    store->put("key", Blob("bytes"));
    EXPECT_GE(store->usage().files, 1U);
    EXPECT_TRUE(store->trim({}));
    EXPECT_EQ(found("key"), "(absent)");
}

}  // namespace
}  // namespace judge
