// Bytes of any size: inputs, outputs, sources and built programs. Large ones stay on disk, so the judge's
// memory does not grow with them.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge {

/// Immutable bytes, in memory or in a file. Cheap to copy, and safe to share between threads.
/// Reading throws Fault if the file has gone or shrunk.
class Blob {
public:
    Blob();
    explicit Blob(std::string bytes);
    /// A regular file, which is opened only while it is read. `digest` saves hashing it.
    static Blob of_file(const fs::path& path, std::string digest = {});
    /// Likewise the first `size` bytes of one.
    static Blob of_file_start(const fs::path& path, uint64_t size, std::string digest = {});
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
    static constexpr size_t window_size = kibibytes(128).count;

    explicit BlobReader(Blob blob);

    /// The bytes from `offset`: at least `wanted` (1 to window_size) unless the blob ends first.
    /// Valid until the next call.
    std::string_view at(uint64_t offset, size_t wanted = 1) {
        if (!holds(offset, wanted)) load(offset);
        return window_.substr(offset - start_);
    }
    uint64_t size() const { return size_; }

private:
    bool holds(uint64_t offset, size_t wanted) const {
        const uint64_t end = start_ + window_.size();
        const bool is_inside = offset >= start_ && offset <= end;
        return is_inside && (end - offset >= wanted || end == size_);
    }
    void load(uint64_t offset);

    Blob blob_;
    uint64_t size_;
    Fd file_;
    std::unique_ptr<char[]> buffer_;
    uint64_t start_ = 0;  ///< Where `window_` lies in the blob.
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

/// Applies the newline policy to text: CRLF is LF. Data that holds a NUL byte is left alone.
/// Copies, into `folder`, only if something changes.
Blob normalize_newlines(const Blob& blob, Mark byte_order, const fs::path& folder);

/// The same for a file as somebody saved it: it also loses its byte order mark, and if it ends its lines with
/// CR alone, as old Macs did, those become LF.
Blob normalize_saved_text(const Blob& blob, const fs::path& folder);

}  // namespace judge
