#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fnmatch.h>
#include <glob.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

std::string_view without_extension(const fs::path& path) {
    const std::string_view text = path.native();
    const size_t last = text.find_last_of("./");
    const bool has_extension = last != std::string_view::npos && text[last] == '.';
    return has_extension ? text.substr(0, last) : text;
}

std::vector<fs::path> in_natural_order(std::vector<fs::path> paths) {
    std::ranges::sort(paths, [](const fs::path& a, const fs::path& b) {
        // Without extensions, so that "a.in" comes before "a-2.in".
        const auto stem_a = without_extension(a);
        const auto stem_b = without_extension(b);
        return stem_a == stem_b ? a.native() < b.native() : natural_less(stem_a, stem_b);
    });
    return paths;
}

/// A shell pattern that matches only this path.
fs::path as_literal_pattern(const fs::path& path) {
    std::string literal;
    for (const char c : path.native()) {
        if (contains("*?[]{}\\", {&c, 1})) literal += '\\';
        literal += c;
    }
    return literal;
}

/// A hidden name that no other thread or process is using.
std::string partial_file_name() {
    return fmt::format(".judge-{}-{}.partial", ::gettid(), Clock::now().time_since_epoch().count());
}

bool is_hidden(const fs::path& path) {
    return path.filename().native().starts_with('.');
}

void replace_in_two_steps(const fs::path& finished, const fs::path& destination) {
    const fs::path aside = (destination / ".." / ("." + base_name(destination) + ".old")).lexically_normal();
    const bool has_old = fs::exists(fs::symlink_status(destination));
    if (has_old) {
        fs::remove_all(aside);
        fs::rename(destination, aside);
    }
    std::error_code failure;
    fs::rename(finished, destination, failure);
    if (failure) {
        if (has_old) fs::rename(aside, destination);
        throw Fault("cannot replace " + destination.string() + ": " + failure.message());
    }
    fs::remove_all(aside);
}

}  // namespace

Fd open_for_reading(const fs::path& path) {
    Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) throw_errno("read " + path.string());
    return file;
}

Fd open_for_writing(const fs::path& path) {
    if (path.has_parent_path()) fs::create_directories(path.parent_path());
    Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file) throw_errno("write " + path.string());
    return file;
}

void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) throw_errno("write a file");
        if (written > 0) bytes.remove_prefix(static_cast<size_t>(written));
    }
}

void read_chunks(int descriptor, const std::function<void(std::string_view)>& consume) {
    std::array<char, 65536> buffer;
    while (const ssize_t count = ::read(descriptor, buffer.data(), buffer.size())) {
        if (count < 0) throw_errno("read a file");
        consume({buffer.data(), static_cast<size_t>(count)});
    }
}

std::string read_file(const fs::path& path) {
    std::string text;
    read_chunks(open_for_reading(path).get(), [&](std::string_view chunk) { text += chunk; });
    return text;
}

void write_file(const fs::path& path, std::string_view bytes) {
    write_all(open_for_writing(path).get(), bytes);
}

PendingFile::PendingFile(const fs::path& destination) : destination_(destination) {
    const auto status = fs::status(destination);
    const bool replaces = fs::exists(status);
    const bool is_device_or_pipe = replaces && !fs::is_regular_file(status);
    if (is_device_or_pipe) {
        file_ = open_for_writing(destination);
        return;
    }
    if (replaces) destination_ = fs::canonical(destination);
    temporary_ = destination_.parent_path() / partial_file_name();
    file_ = open_for_writing(temporary_);
    if (replaces) fs::permissions(temporary_, status.permissions());
}

PendingFile::~PendingFile() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void PendingFile::commit() {
    file_.close();
    if (!temporary_.empty()) fs::rename(temporary_, destination_);
    temporary_.clear();
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    write_all(file.descriptor(), bytes);
    file.commit();
}

void replace_folder(const fs::path& finished, const fs::path& destination) {
    if (!fs::is_directory(finished)) throw Fault(finished.string() + " is not a folder");
    if (::renameat2(AT_FDCWD, finished.c_str(), AT_FDCWD, destination.c_str(), RENAME_EXCHANGE) == 0) {
        fs::remove_all(finished);  // Now the old one.
    } else {
        replace_in_two_steps(finished, destination);
    }
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    std::string name = parent / "XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw_errno("make a folder in " + parent.string());
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    std::vector<fs::path> paths;
    if (!fs::is_directory(folder)) return paths;
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (!is_hidden(entry.path())) paths.push_back(entry.path());
    }
    return in_natural_order(std::move(paths));
}

std::vector<fs::path> list_files_below(const fs::path& folder) {
    std::vector<fs::path> paths;
    if (!fs::is_directory(folder)) return paths;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const bool is_finder_metadata = entry->path().filename() == "__MACOSX";
        if (is_hidden(entry->path()) || is_finder_metadata) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file()) {
            paths.push_back(entry->path());
        }
    }
    return in_natural_order(std::move(paths));
}

std::vector<fs::path> expand_pattern(const fs::path& folder, const std::string& pattern) {
    const fs::path whole = as_literal_pattern(folder) / pattern;
    glob_t found{};
    std::vector<fs::path> paths;
    if (::glob(whole.c_str(), GLOB_BRACE | GLOB_NOSORT, nullptr, &found) == 0) {
        paths.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    }
    ::globfree(&found);
    return in_natural_order(std::move(paths));
}

bool matches_path(const std::string& pattern, const std::string& path) {
    std::string extended = pattern;
    // {a,b} is @(a|b) to fnmatch.
    if (contains(pattern, "{"))
        extended = replace_all(replace_all(replace_all(pattern, "{", "@("), "}", ")"), ",", "|");
    constexpr int flags = FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH;
    return pattern == path || ::fnmatch(extended.c_str(), path.c_str(), flags) == 0;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const auto relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return !relative.empty() && *relative.begin() != "..";
}

fs::path path_from(const fs::path& folder, const fs::path& name) {
    const fs::path joined = folder / name;
    fs::path simple = joined.lexically_normal();
    std::error_code error;
    const bool leads_elsewhere = fs::exists(joined, error) && !fs::equivalent(simple, joined, error);
    return leads_elsewhere ? fs::canonical(joined) : simple;
}

bool is_safe_relative(const fs::path& name) {
    const bool has_nul = name.native().find('\0') != std::string::npos;
    const bool climbs = std::find(name.begin(), name.end(), "..") != name.end();
    return !name.empty() && name.is_relative() && !has_nul && !climbs;
}

std::string base_name(const fs::path& path) {
    const fs::path normal = fs::absolute(path).lexically_normal();
    return normal.has_filename() ? normal.filename() : normal.parent_path().filename();
}

std::string extension_of(const fs::path& path) {
    return lowercase(path.extension().native());
}

Bytes disk_usage(const fs::path& path) {
    struct stat status {};
    if (::lstat(path.c_str(), &status) != 0) return {};
    Bytes total{static_cast<uint64_t>(status.st_blocks) * S_BLKSIZE};
    if (!S_ISDIR(status.st_mode)) return total;
    std::error_code gone;
    for (const auto& entry : fs::directory_iterator(path, gone)) total = total + disk_usage(entry.path());
    return total;
}

fs::path installation_prefix() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace judge
