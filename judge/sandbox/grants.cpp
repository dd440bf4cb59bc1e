#include "sandbox/grants.hpp"

#include <algorithm>
#include <set>

namespace judge {
namespace {

/// Ends a loop of links.
constexpr int most_hops = 20;

bool is_at_or_below(const std::string& path, const std::string& folder) {
    if (!path.starts_with(folder)) return false;
    return path.size() == folder.size() || path[folder.size()] == '/';
}

class GrantSet {
public:
    explicit GrantSet(const std::vector<fs::path>& secrets) : secrets_(secrets) {}

    /// Adds each link on the way to `path`, and what it finally names.
    void add(const fs::path& path, int hops = 0) {
        if (hops > most_hops) return;
        std::error_code error;
        fs::path reached;
        for (auto part = path.begin(); part != path.end(); ++part) {
            if (part->empty() || *part == ".") continue;
            reached = *part == ".." ? reached.parent_path() : reached / *part;
            const auto status = fs::symlink_status(reached, error);
            if (!fs::exists(status)) return;
            if (!fs::is_symlink(status)) continue;

            paths_.insert(reached);
            fs::path target = reached.parent_path() / fs::read_symlink(reached, error);
            while (++part != path.end()) target /= *part;
            add(target, hops + 1);
            return;
        }
        add_without_secrets(reached);
    }

    std::vector<std::string> outermost() const {
        std::vector<std::string> kept;
        // A folder sorts before all that is in it.
        for (const auto& path : paths_) {
            const auto covers = [&](const std::string& folder) { return is_at_or_below(path, folder); };
            if (std::ranges::none_of(kept, covers)) kept.push_back(path);
        }
        return kept;
    }

private:
    void add_without_secrets(const std::string& path) {
        const bool is_secret = std::ranges::find(secrets_, fs::path(path)) != secrets_.end();
        if (is_secret) return;
        const auto is_inside = [&](const fs::path& secret) { return is_at_or_below(secret, path); };
        if (std::ranges::none_of(secrets_, is_inside)) {
            paths_.insert(path);
            return;
        }
        for (const auto& entry : list_folder(path)) add_without_secrets(entry);
    }

    const std::vector<fs::path>& secrets_;
    std::set<std::string> paths_;
};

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
    GrantSet grants(secrets);
    for (const auto& path : wanted) grants.add(path);
    return grants.outermost();
}

}  // namespace judge
