// What the cache's unit tests share: a store in a folder of its own.
#pragma once

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "cache/store.hpp"

namespace judge {

class Cache : public testing::Test {
protected:
    /// As when the judge ends and is run again.
    void reopen() { store.emplace(folder.path()); }

    std::string found(const Key& key) const {
        const auto blob = store->find(key);
        return blob ? blob->text() : "(absent)";
    }

    TemporaryFolder folder{fs::temp_directory_path()};
    std::optional<Store> store{std::in_place, folder.path()};
};

}  // namespace judge
