// Each step edits a copy of the parsed input, prints it with repairs, and keeps it if it is valid, smaller
// and still fails. Steps go from coarse to fine, and repeat until none helps.
#include "input/shrink.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_set>

#include "base/text.hpp"
#include "input/replay.hpp"

namespace judge::input {
namespace {

using Kind = Element::Kind;

/// An element's value in one row.
struct Site {
    const Element* element;
    Value* value;
    const Block* block;
    Value* row;
};

void collect_sites(const Block& block, Value& row, std::vector<Site>& sites) {
    for (const Element& element : block) {
        Value& value = row.parts[element.position];
        sites.push_back({&element, &value, &block, &row});
        for (Value& inner : value.parts)
            collect_sites(element.alternatives[static_cast<size_t>(inner.number)], inner, sites);
    }
}

/// One number in the input.
struct Cell {
    const Element* element;
    int64_t* number;
};

/// A run of indices that a size gives up.
struct Cut {
    size_t slot;
    int64_t start;
    int64_t count;
    bool renumber;  ///< Whether values that point past it move down, and removed nodes merge.

    bool covers(int64_t index) const { return index >= start && index < start + count; }

    template <typename T, typename IndexOf>
    void erase_from(std::vector<T>& items, IndexOf index_of) const {
        int64_t position = 0;
        std::vector<T> kept;
        for (T& item : items) {
            if (!covers(index_of(position++))) kept.push_back(std::move(item));
        }
        items = std::move(kept);
    }
};

void cut_array(const Element& element, Value& value, const Cut& cut) {
    const int64_t width = value.number;
    if (width == 0) return;
    if (element.rows.mentions(cut.slot)) cut.erase_from(value.cells, [&](int64_t i) { return i / width; });
    if (!element.columns.mentions(cut.slot)) return;
    cut.erase_from(value.cells, [&](int64_t i) { return i % width; });
    value.number -= std::max<int64_t>(0, std::min(width, cut.start + cut.count) - cut.start);
}

void cut_graph(const Element& element, Value& value, const Block& block, Value& row, const Cut& cut) {
    if (!element.columns.mentions(cut.slot)) {
        if (element.rows.mentions(cut.slot)) cut.erase_from(value.edges, std::identity());
        return;
    }
    value.edges = remove_nodes(element.graph, value.edges, value.number, cut.start, cut.count,
                               cut.renumber || element.graph.is_tree);
    for (const Element& other : block) {
        if (other.kind == Kind::scalar && other.slot != cut.slot && element.rows.is_plain_variable() &&
            element.rows.mentions(other.slot)) {
            row.parts[other.position].number = std::ssize(value.edges);
        }
    }
}

/// Removes the cut from everything in the row whose extent depends on its size.
void apply_cut(const Block& block, Value& row, const Cut& cut) {
    for (const Element& element : block) {
        Value& value = row.parts[element.position];
        if (element.kind == Kind::array) cut_array(element, value, cut);
        if (element.kind == Kind::graph) cut_graph(element, value, block, row, cut);
        if (element.kind == Kind::repeat && element.rows.mentions(cut.slot))
            cut.erase_from(value.parts, std::identity());
        for (Value& inner : value.parts)
            apply_cut(element.alternatives[static_cast<size_t>(inner.number)], inner, cut);

        if (!cut.renumber || element.domain.ranges.empty() ||
            !element.domain.ranges[0].high.mentions(cut.slot))
            continue;
        const auto renumber = [&](int64_t& index) {
            if (index > cut.start) index = std::max(cut.start + 1, index - cut.count);
        };
        if (element.kind == Kind::scalar) renumber(value.number);
        std::for_each(value.cells.begin(), value.cells.end(), renumber);
    }
}

class Shrinker {
public:
    Shrinker(const Description& description, const std::function<bool(const std::string&)>& still_fails,
             Deadline deadline)
        : description_(description), still_fails_(still_fails), deadline_(deadline) {}

    std::string run(std::string input) {
        if (validate(description_, input, &best_)) return input;
        best_text_ = std::move(input);
        best_size_ = size_of(best_text_, best_);
        for (std::string before; before != best_text_ && !late();) {
            before = best_text_;
            drop_parts();
            lower_fields();
            if (before != best_text_) continue;
            clear_runs();
            if (before == best_text_) lower_numbers();
        }
        return best_text_;
    }

private:
    using Size = std::tuple<size_t, size_t, Wide>;
    using Selection = std::function<bool(size_t, const Cell&)>;

    bool late() const { return Clock::now() > deadline_; }

    std::vector<Site> sites_of(Value& input) const {
        std::vector<Site> sites;
        collect_sites(description_.block, input, sites);
        return sites;
    }

    /// Every number but the sizes.
    std::vector<Cell> cells_of(Value& input) const {
        std::vector<Cell> cells;
        for (const Site& site : sites_of(input)) {
            const Element* element = site.element;
            if (element->kind == Kind::scalar && !description_.slots[element->slot].is_size)
                cells.push_back({element, &site.value->number});
            for (int64_t& cell : site.value->cells) cells.push_back({element, &cell});
            for (Edge& edge : site.value->edges) {
                if (element->domain) cells.push_back({element, &edge.weight});
            }
        }
        return cells;
    }

    Size size_of(const std::string& text, Value& input) const {
        Wide magnitude = 0;
        for (const Cell& cell : cells_of(input))
            magnitude += *cell.number < 0 ? -Wide{*cell.number} : *cell.number;
        return {std::count_if(text.begin(), text.end(), is_space), text.size(), magnitude};
    }

    bool attempt(const std::function<void(Value&)>& edit) {
        if (late()) return false;
        Value edited = best_;
        edit(edited);
        auto text = replay(description_, edited);
        if (!text || !tried_.insert(std::hash<std::string>()(*text)).second ||
            validate(description_, *text, &edited))
            return false;
        const Size size = size_of(*text, edited);
        if (size >= best_size_ || !still_fails_(*text)) return false;
        best_ = std::move(edited);
        best_text_ = std::move(*text);
        best_size_ = size;
        return true;
    }

    /// Coarse cuts of every size come before fine cuts of any, so that both sides of a grid fall together.
    void drop_parts() {
        for (int64_t pieces = 1; !late(); pieces *= 2) {
            bool finer_possible = false;
            for (size_t ordinal = 0; !late(); ++ordinal) {
                const auto sizes = size_sites(best_);
                if (ordinal >= sizes.size()) break;
                const int64_t size = sizes[ordinal].value->number;
                if (size <= 0 || pieces >= 2 * size) continue;
                finer_possible = true;
                // At first all but one, since a size is seldom allowed to be 0.
                const int64_t count =
                    pieces == 1 ? std::max<int64_t>(1, size - 1) : std::max<int64_t>(1, size / pieces);
                if (drop_runs(ordinal, count) && count > 1 && pieces > 2) pieces /= 2;
            }
            if (!finer_possible) return;
        }
    }

    std::vector<Site> size_sites(Value& input) const {
        auto sites = sites_of(input);
        std::erase_if(sites, [&](const Site& site) {
            return site.element->kind != Kind::scalar || !description_.slots[site.element->slot].is_size;
        });
        return sites;
    }

    bool drop_runs(size_t ordinal, int64_t count) {
        bool dropped = false;
        for (int64_t end = size_sites(best_)[ordinal].value->number; end > 0 && !late(); end -= count) {
            for (const bool renumber : {true, false}) {
                const bool kept = attempt([&](Value& input) {
                    const Site site = size_sites(input)[ordinal];
                    apply_cut(*site.block, *site.row,
                              {site.element->slot, std::max<int64_t>(0, end - count), count, renumber});
                    site.value->number -= count;
                });
                dropped = dropped || kept;
                if (kept) break;
            }
        }
        return dropped;
    }

    /// Moves the selected numbers towards zero together, in halving steps.
    void lower(const Selection& is_selected) {
        std::vector<size_t> selected;
        uint64_t largest = 0;
        const auto cells = cells_of(best_);
        for (size_t i = 0; i < cells.size(); ++i) {
            if (!is_selected(i, cells[i])) continue;
            selected.push_back(i);
            largest = std::max(largest, static_cast<uint64_t>(*cells[i].number < 0 ? -Wide{*cells[i].number}
                                                                                   : *cells[i].number));
        }
        const auto step_by = [&](Wide step) {
            return attempt([&](Value& input) {
                const auto edited = cells_of(input);
                for (const size_t i : selected) {
                    if (i >= edited.size()) break;
                    int64_t& number = *edited[i].number;
                    number = static_cast<int64_t>(number < 0 ? std::min<Wide>(0, number + step)
                                                             : std::max<Wide>(0, number - step));
                }
            });
        };
        if (largest == 0 || step_by(largest)) return;
        for (uint64_t step = largest - largest / 2; step > 0 && !late();
             step = step == 1 ? 0 : step - step / 2)
            step_by(step);
    }

    /// All occurrences of one name at once, which keeps their differences.
    void lower_fields() {
        std::vector<const Element*> fields;
        for (const Cell& cell : cells_of(best_)) {
            if (std::find(fields.begin(), fields.end(), cell.element) == fields.end())
                fields.push_back(cell.element);
        }
        for (const Element* field : fields)
            lower([&](size_t /*index*/, const Cell& cell) { return cell.element == field; });
    }

    void clear_runs() {
        const size_t total = cells_of(best_).size();
        for (size_t length = total / 2; length > 1 && !late(); length /= 2) {
            for (size_t start = 0; start < total && !late(); start += length) {
                attempt([&](Value& input) {
                    const auto cells = cells_of(input);
                    for (size_t i = start; i < std::min(cells.size(), start + length); ++i)
                        *cells[i].number = 0;
                });
            }
        }
    }

    /// Equal numbers together, since a bug may need them equal; then each alone.
    void lower_numbers() {
        std::multiset<int64_t> numbers;
        for (const Cell& cell : cells_of(best_)) numbers.insert(*cell.number);
        for (auto number = numbers.begin(); number != numbers.end() && !late();
             number = numbers.upper_bound(*number)) {
            if (numbers.count(*number) > 1)
                lower([&](size_t /*index*/, const Cell& cell) { return *cell.number == *number; });
        }
        for (size_t chosen = 0; chosen < numbers.size() && !late(); ++chosen) {
            lower([&](size_t index, const Cell& /*cell*/) { return index == chosen; });
        }
    }

    const Description& description_;
    const std::function<bool(const std::string&)>& still_fails_;
    Deadline deadline_;
    Value best_;
    std::string best_text_;
    Size best_size_;
    std::unordered_set<size_t> tried_;
};

}  // namespace

std::string shrink(const Description& description, std::string input,
                   const std::function<bool(const std::string&)>& still_fails, Deadline deadline) {
    return Shrinker(description, still_fails, deadline).run(std::move(input));
}

}  // namespace judge::input
