#include "base/blob.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge {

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

Blob Blob::of_file(const fs::path& path, std::string digest) {
    Blob blob;
    blob.content_->path = path;
    blob.content_->size = fs::file_size(path);
    blob.content_->digest = std::move(digest);
    return blob;
}

Blob Blob::of_descriptor(Fd file, uint64_t size) {
    Blob blob;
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
    const ssize_t count =
        ::pread(file_ ? file_.get() : content.file.get(), buffer_.get(), length, static_cast<off_t>(offset));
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
    const bool marked = byte_order == Mark::drop && reader.at(0, 3).starts_with(byte_order_mark);
    const auto holds = [&](char byte) {
        for (uint64_t offset = 0; offset < blob.size(); offset += reader.at(offset).size()) {
            if (reader.at(offset).find(byte) != std::string_view::npos) return true;
        }
        return false;
    };
    if ((!marked && !holds('\r')) || holds('\0')) return blob;

    BlobWriter writer(folder);
    for (uint64_t offset = marked ? byte_order_mark.size() : 0; offset < blob.size();) {
        auto chunk = reader.at(offset, 2);
        // A CR at the end of a chunk waits for the byte after it.
        if (chunk.back() == '\r' && offset + chunk.size() < blob.size()) chunk.remove_suffix(1);
        writer.append(replace_all(chunk, "\r\n", "\n"));
        offset += chunk.size();
    }
    return writer.finish();
}

}  // namespace judge
