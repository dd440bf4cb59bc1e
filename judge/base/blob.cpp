#include "base/blob.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

bool holds_byte(BlobReader& reader, char byte) {
    for (uint64_t offset = 0; offset < reader.size(); offset += reader.at(offset).size()) {
        if (reader.at(offset).find(byte) != std::string_view::npos) return true;
    }
    return false;
}

}  // namespace

/// The bytes are in `memory`, or else behind `file`, or else at `path`.
struct Blob::Content {
    std::string memory;
    std::string path;
    Fd file;
    uint64_t size = 0;
    std::mutex digest_mutex;
    std::string digest;
};

Blob::Blob(std::string bytes) : content_(std::make_shared<Content>()) {
    content_->size = bytes.size();
    content_->memory = std::move(bytes);
}

Blob::Blob() {
    // Shared, since most values that hold a blob start with an empty one.
    static const Blob empty{std::string()};
    content_ = empty.content_;
}

Blob Blob::of_file(const fs::path& path, std::string digest) {
    return of_file_start(path, fs::file_size(path), std::move(digest));
}

Blob Blob::of_file_start(const fs::path& path, uint64_t size, std::string digest) {
    Blob blob{std::string()};
    blob.content_->path = path;
    blob.content_->size = size;
    blob.content_->digest = std::move(digest);
    return blob;
}

Blob Blob::of_descriptor(Fd file, uint64_t size) {
    Blob blob{std::string()};
    blob.content_->file = std::move(file);
    blob.content_->size = size;
    return blob;
}

uint64_t Blob::size() const {
    return content_->size;
}

std::string Blob::read(uint64_t offset, size_t length) const {
    BlobReader reader(*this);
    std::string bytes;
    while (bytes.size() < length && offset + bytes.size() < size()) {
        bytes += reader.at(offset + bytes.size()).substr(0, length - bytes.size());
    }
    return bytes;
}

const std::string& Blob::digest() const {
    const std::lock_guard lock(content_->digest_mutex);
    if (content_->digest.empty()) {
        Hasher hasher;
        for_each_chunk([&](std::string_view chunk) { hasher.bytes(chunk); });
        content_->digest = hasher.hex();
    }
    return content_->digest;
}

void Blob::for_each_chunk(const std::function<void(std::string_view)>& consume) const {
    BlobReader reader(*this);
    for (uint64_t offset = 0; offset < size();) {
        const auto chunk = reader.at(offset);
        consume(chunk);
        offset += chunk.size();
    }
}

void Blob::write_to(int descriptor) const {
    for_each_chunk([&](std::string_view chunk) { write_all(descriptor, chunk); });
}

BlobReader::BlobReader(Blob blob)
    : blob_(std::move(blob)), size_(blob_.size()), window_(blob_.content_->memory) {}

void BlobReader::load(uint64_t offset) {
    start_ = offset;
    window_ = {};
    if (offset >= size_) return;
    const Blob::Content& content = *blob_.content_;
    if (!content.memory.empty()) {
        start_ = 0;
        window_ = content.memory;
        return;
    }
    if (!buffer_) buffer_.reset(new char[std::min<uint64_t>(window_size, size_)]);
    if (!content.file && !file_) file_ = open_for_reading(content.path);
    const size_t length = std::min<uint64_t>(window_size, size_ - offset);
    const int descriptor = file_ ? file_.get() : content.file.get();
    const ssize_t count = ::pread(descriptor, buffer_.get(), length, static_cast<off_t>(offset));
    if (count < 0) throw_errno("read " + content.path);
    if (static_cast<size_t>(count) != length) throw Fault(content.path + " changed while it was in use");
    window_ = {buffer_.get(), length};
}

void BlobWriter::append(std::string_view bytes) {
    constexpr uint64_t memory_limit = kibibytes(256).count;
    size_ += bytes.size();
    if (size_ <= memory_limit) {
        memory_ += bytes;
        return;
    }
    if (!file_) {
        std::string name = folder_ + "/XXXXXX";
        file_ = Fd(::mkostemp(name.data(), O_CLOEXEC));
        if (!file_) throw_errno("make a file in " + folder_);
        ::unlink(name.c_str());
        write_all(file_.get(), std::exchange(memory_, {}));
    }
    write_all(file_.get(), bytes);
}

Blob BlobWriter::finish() {
    return file_ ? Blob::of_descriptor(std::move(file_), size_) : Blob(std::move(memory_));
}

Blob normalize_newlines(const Blob& blob, Mark byte_order, const fs::path& folder) {
    BlobReader reader(blob);
    const bool drops_mark =
        byte_order == Mark::drop && reader.at(0, byte_order_mark.size()).starts_with(byte_order_mark);
    const bool needs_change = drops_mark || holds_byte(reader, '\r');
    if (!needs_change || holds_byte(reader, '\0')) return blob;

    BlobWriter writer(folder);
    for (uint64_t offset = drops_mark ? byte_order_mark.size() : 0; offset < blob.size();) {
        std::string_view chunk = reader.at(offset, 2);
        // A CR at the end of a chunk waits for the byte after it.
        if (chunk.back() == '\r' && offset + chunk.size() < blob.size()) chunk.remove_suffix(1);
        writer.append(replace_all(chunk, "\r\n", "\n"));
        offset += chunk.size();
    }
    return writer.finish();
}

Blob normalize_saved_text(const Blob& blob, const fs::path& folder) {
    Blob text = normalize_newlines(blob, Mark::drop, folder);
    BlobReader reader(text);
    const bool ends_lines_with_cr =
        !holds_byte(reader, '\n') && holds_byte(reader, '\r') && !holds_byte(reader, '\0');
    if (!ends_lines_with_cr) return text;

    BlobWriter writer(folder);
    text.for_each_chunk([&](std::string_view chunk) { writer.append(replace_all(chunk, "\r", "\n")); });
    return writer.finish();
}

}  // namespace judge
