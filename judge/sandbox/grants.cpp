#include "sandbox/grants.hpp"

#include <algorithm>
#include <set>

namespace judge {
namespace {

bool is_at_or_below(const std::string& path, const std::string& folder) {
    return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

void add_without_secrets(const std::string& path, const std::vector<fs::path>& secrets,
                         std::set<std::string>& grants) {
    if (std::find(secrets.begin(), secrets.end(), path) != secrets.end()) return;
    if (std::none_of(secrets.begin(), secrets.end(),
                     [&](const fs::path& secret) { return is_at_or_below(secret, path); })) {
        grants.insert(path);
        return;
    }
    for (const auto& entry : list_folder(path)) add_without_secrets(entry, secrets, grants);
}

/// Adds each link on the way to `path`, and what it finally names.
void add_with_links(const fs::path& path, const std::vector<fs::path>& secrets, std::set<std::string>& grants,
                    int hops) {
    constexpr int most_hops = 20;
    std::error_code error;
    fs::path reached;
    for (auto part = path.begin(); part != path.end(); ++part) {
        if (part->empty() || *part == ".") continue;
        reached = *part == ".." ? reached.parent_path() : reached / *part;
        const auto status = fs::symlink_status(reached, error);
        if (!fs::exists(status) || hops > most_hops) return;
        if (!fs::is_symlink(status)) continue;
        grants.insert(reached);
        fs::path target = reached.parent_path() / fs::read_symlink(reached, error);
        while (++part != path.end()) target /= *part;
        add_with_links(target, secrets, grants, hops + 1);
        return;
    }
    add_without_secrets(reached, secrets, grants);
}

}  // namespace

std::vector<fs::path> prefix_grants(const fs::path& prefix) {
    std::vector<fs::path> paths;
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg",
                             "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"}) {
        paths.push_back(prefix / part);
    }
    return paths;
}

std::vector<fs::path> system_grants() {
    return {"/bin",       "/lib",         "/lib64",         "/usr/bin",         "/usr/lib",
            "/usr/lib64", "/usr/libexec", "/usr/local/lib", "/etc/ld.so.cache", "/etc/alternatives"};
}

std::vector<std::string> resolve_grants(const std::vector<fs::path>& wanted,
                                        const std::vector<fs::path>& secrets) {
    std::set<std::string> grants;
    for (const auto& path : wanted) add_with_links(path, secrets, grants, 0);
    std::vector<std::string> outermost;
    for (const auto& path : grants) {
        const auto covers = [&](const std::string& folder) { return is_at_or_below(path, folder); };
        if (std::none_of(outermost.begin(), outermost.end(), covers)) outermost.push_back(path);
    }
    return outermost;
}

}  // namespace judge
