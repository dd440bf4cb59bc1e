#include "prepare/case_files.hpp"

#include <sys/stat.h>

#include <ctime>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr Bytes small_file = kibibytes(16);
/// A file that changed a moment ago could change again without getting a new time.
constexpr std::time_t seconds_to_settle = 2;

/// Changes whenever the file's content may have.
Key version_of(const fs::path& path, const struct stat& status) {
    return key_of("clean file", path.native(), status.st_dev, status.st_ino, status.st_size,
                  status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
                  status.st_ctim.tv_nsec);
}

/// PowerShell's > and Notepad's "Unicode" write UTF-16 with a byte order mark. Other binary data stays as it
/// is.
Blob as_clean_text(const Blob& saved, const Store& store) {
    const std::string mark = saved.read(0, 2);
    const bool may_be_utf16 = mark == "\xFF\xFE" || mark == "\xFE\xFF";
    const auto text = may_be_utf16 ? convert_encoding(saved.text(), "UTF-16", "UTF-8") : std::nullopt;
    const bool is_lines = text && contains(*text, "\n") && text->find('\0') == std::string::npos;
    const bool is_plain_word =
        text && std::ranges::all_of(*text, [](char c) { return c >= ' ' && c <= '~'; });
    return normalize_saved_text(is_lines || is_plain_word ? Blob(*text) : saved, store.scratch());
}

}  // namespace

Blob load_case_file(Store& store, const fs::path& path, const CaseSettings& settings) {
    if (settings.comparison.keeps_bytes()) return Blob::of_file(path);

    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) throw_errno("read " + path.string());
    if (static_cast<uint64_t>(status.st_size) <= small_file.count) {
        return as_clean_text(Blob(read_file(path)), store);
    }

    const Key version = version_of(path, status);
    if (const auto digest = store.find(version)) return Blob::of_file(path, digest->text());

    Blob stored = Blob::of_file(path);
    const Blob clean = as_clean_text(stored, store);
    const bool was_clean = clean.size() == stored.size() && clean.digest() == stored.digest();
    // In the cache, a copy holds no descriptor open.
    if (!was_clean) return store.put(key_of("cleaned file", clean), clean);

    if (std::time(nullptr) - status.st_ctime > seconds_to_settle) store.put(version, Blob(stored.digest()));
    return stored;
}

}  // namespace judge
