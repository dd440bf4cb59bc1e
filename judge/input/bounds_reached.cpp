#include "input/bounds_reached.hpp"

#include <fmt/format.h>

#include "input/item.hpp"

namespace judge::input {

std::vector<Diagnostic> BoundsReached::unreached(const Block& block) const {
    Diagnostics found;
    add_unreached(block, found);
    return found;
}

void BoundsReached::add_unreached(const Block& block, Diagnostics& found) const {
    for (const Element& element : block) {
        const Item& item = *element.item;
        for (const Block& inner : item.alternatives()) add_unreached(inner, found);
        for (const Field* field : item.fields()) add_unreached(*field, item.origin(), found);
    }
}

void BoundsReached::add_unreached(const Field& field, const Diagnostic& origin, Diagnostics& found) const {
    if (field.domain.ranges.empty()) return;
    const Range& declared = field.domain.ranges.front();
    const auto warn = [&](std::string_view end, const Expression& bound) {
        Diagnostic& warning = found.emplace_back(origin);
        warning.message = fmt::format("no case has {} = {}, the {} bound of {}", field.name, bound.text(),
                                      end, declared.text);
        warning.hint = fmt::format("add {{random: 1, where: {{{}: {}}}}}", field.name, bound.text());
    };
    if (!ends_[field.slot].low) warn("lower", declared.low);
    if (!ends_[field.slot].high) warn("upper", declared.high);
}

}  // namespace judge::input
