#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge {

/// Immutable bytes of any size, in memory or in a file. Cheap to copy, safe to share between threads.
class Blob {
public:
    Blob() : Blob(std::string()) {}
    explicit Blob(std::string bytes);
    /// A regular file, which is opened only while it is read. `digest` saves hashing it.
    static Blob of_file(const fs::path& path, std::string digest = {});
    /// An open regular file that may have no name.
    static Blob of_descriptor(Fd file, uint64_t size);

    uint64_t size() const;
    /// Up to `length` bytes from `offset`.
    std::string read(uint64_t offset, size_t length) const;
    std::string text() const { return read(0, size()); }
    /// SHA-256 of the bytes, computed once.
    const std::string& digest() const;
    void for_each_chunk(const std::function<void(std::string_view)>& consume) const;
    void write_to(int descriptor) const;
    void save(const fs::path& path) const { write_to(open_for_writing(path).get()); }

private:
    friend class BlobReader;
    struct Content;
    std::shared_ptr<Content> content_;
};

/// Random access to a blob through one bounded buffer.
class BlobReader {
public:
    static constexpr size_t window_size = size_t{128} << 10U;

    explicit BlobReader(Blob blob);
    /// The bytes from `offset`: at least `wanted` (1 to window_size) unless the blob ends first.
    /// Valid until the next call.
    std::string_view at(uint64_t offset, size_t wanted = 1) {
        const bool held = offset >= start_ && offset - start_ <= window_.size() &&
                          (window_.size() - (offset - start_) >= wanted || start_ + window_.size() == size_);
        if (!held) load(offset);
        return window_.substr(offset - start_);
    }
    uint64_t size() const { return size_; }

private:
    void load(uint64_t offset);

    Blob blob_;
    uint64_t size_;
    Fd file_;
    std::unique_ptr<char[]> buffer_;
    uint64_t start_ = 0;
    std::string_view window_;
};

/// Collects bytes in memory while they are few, then in a nameless file in `folder`.
class BlobWriter {
public:
    explicit BlobWriter(const fs::path& folder) : folder_(folder.native()) {}
    void append(std::string_view bytes);
    uint64_t size() const { return size_; }
    Blob finish();

private:
    std::string folder_;
    std::string memory_;
    Fd file_;
    uint64_t size_ = 0;
};

enum class Mark { keep, drop };

/// Applies the newline policy (CRLF is LF) to text; data that holds a NUL byte is left alone.
/// Copies, into `folder`, only if something changes.
Blob normalize_newlines(const Blob& blob, Mark byte_order, const fs::path& folder);

}  // namespace judge
