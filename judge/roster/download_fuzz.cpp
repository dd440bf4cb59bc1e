// Lines are the paths of a download, and the whole is also a gradebook.
#include "base/text.hpp"
#include "roster/gradebook.hpp"
#include "roster/intake.hpp"
#include "roster/layout.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    using namespace judge;
    const std::string text(reinterpret_cast<const char*>(data), size);
    std::vector<std::string> paths;
    for (const auto line : split(text, '\n')) {
        if (auto path = clean_member_name(std::string(line), "latin1"); !path.empty())
            paths.push_back(std::move(path));
    }
    const Layout layout("lab-submissions", paths, {"sum"});
    ClassResults results{.platform = to_string(layout.platform())};
    for (const auto& path : paths) {
        litter_reason(path);
        without_copy_number(path);
        if (const auto owner = layout.owner_of(path)) results.students.push_back({{owner->name, owner->id}});
    }
    Gradebook({"fuzz.csv", text, "", "latin1"}, "Sum").fill(results);
    return 0;
} catch (const judge::UserError&) {
    return 0;
}
