// Stored problems depend on every random draw here: see random.hpp.
#include "input/generate.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "input/write.hpp"

namespace judge::input {
namespace {

enum class Sizes { largest, uniform, one_large_test, smallest, tiny, large, mixed };
/// `mixed` gives each named value one of the others.
enum class Values {
    uniform,
    lowest,
    highest,
    equal,
    extremes,
    few,
    sparse,
    dense,
    ascending,
    descending,
    magnitudes,
    mixed
};

struct Aim {
    Sizes sizes;
    Values values;
};

constexpr std::array<Aim, 10> first_aims{{{Sizes::largest, Values::uniform},
                                          {Sizes::uniform, Values::mixed},
                                          {Sizes::one_large_test, Values::highest},
                                          {Sizes::smallest, Values::lowest},
                                          {Sizes::tiny, Values::uniform},
                                          {Sizes::large, Values::sparse},
                                          {Sizes::uniform, Values::equal},
                                          {Sizes::mixed, Values::extremes},
                                          {Sizes::large, Values::dense},
                                          {Sizes::uniform, Values::few}}};

class RandomChooser final : public Chooser {
public:
    RandomChooser(const Description& description, const Draw& draw, int64_t dead_ends, Random& random)
        : roles_(description.slots),
          random_(random),
          size_cap_(draw.size_cap),
          habits_(roles_.size()),
          variety_(static_cast<uint64_t>(draw.index)) {
        const int64_t retries = draw.attempt + dead_ends;
        const bool aimed = draw.size_cap == 0 && draw.index < std::ssize(first_aims);
        aim_.sizes = random_.one_in(2) ? Sizes::mixed : Sizes::uniform;
        aim_.values = random_.one_in(3) ? Values::uniform : Values::mixed;
        // Sizes matter more than values, so they keep their aim for longer.
        if (aimed && retries < 12) aim_.sizes = first_aims[static_cast<size_t>(draw.index)].sizes;
        if (aimed && retries == 0) aim_.values = first_aims[static_cast<size_t>(draw.index)].values;
        if (!aimed || retries > 0) variety_ = random_.next();
        if (size_cap_ > 0 && !random_.one_in(3)) value_cap_ = 1 + random_.below(size_cap_ + 2);
        if (size_cap_ == 0 && retries > 0 && random_.one_in(4)) value_cap_ = random_.near(1, {1, 100});
        if (dead_ends >= 20) size_cap_ = value_cap_ = 0;
        greedy_ = dead_ends == 0 && aim_.sizes != Sizes::largest && random_.one_in(3);
    }

    int64_t scalar(const Element& element, Interval bounds) override {
        if (retrying_ > 0 && random_.one_in(2)) return random_.within(bounds);
        if (roles_[element.slot].is_size) return size(element, bounds);
        // The largest case is also largest in values that only the solution treats as sizes.
        if (aim_.sizes == Sizes::largest && depth_ == 0 && element.domain.symbols.empty() &&
            !first_scalar_seen_) {
            first_scalar_seen_ = true;
            return bounds.high;
        }
        return retrying_ > 0 ? random_.within(bounds) : value(element, bounds);
    }

    std::vector<int64_t> cells(const Element& element, int64_t rows, int64_t columns,
                               Interval bounds) override {
        habits_[element.slot].reset();
        const Values style = habit(element, bounds).style;
        const auto count = static_cast<size_t>(rows * columns);
        std::vector<int64_t> cells;
        if (element.distinct) {
            cells = distinct_values(count, bounds, style);
        } else {
            cells.resize(count);
            for (int64_t& cell : cells) cell = value(element, bounds);
        }
        if (style == Values::ascending || style == Values::descending) std::sort(cells.begin(), cells.end());
        if (style == Values::descending) std::reverse(cells.begin(), cells.end());
        return cells;
    }

    Edges edges(const Element& element, int64_t nodes, int64_t count, Interval weights) override {
        Edges edges = random_graph(element.graph, nodes, count, variety_++, random_);
        if (element.domain) {
            for (Edge& edge : edges) edge.weight = value(element, weights);
        }
        return edges;
    }

    size_t begin_row(const Element& repeat, int64_t /*index*/, int64_t attempt) override {
        ++depth_;
        if (attempt > 0 && retrying_ == 0) retrying_ = depth_;
        return repeat.alternatives.size() == 1 ? 0 : random_.index(repeat.alternatives.size());
    }

    void end_row() override {
        if (retrying_ == depth_--) retrying_ = 0;
    }

    bool can_retry() const override { return true; }
    bool is_greedy() const override { return greedy_; }

private:
    /// How one named value is drawn throughout this input.
    struct Habit {
        Values style;
        int64_t favourite;
        int64_t spread;
    };

    int64_t size(const Element& element, Interval bounds) {
        first_scalar_seen_ = true;
        if (size_cap_ > 0) {
            if (roles_[element.slot].counts_tests && random_.one_in(2)) return bounds.low;
            return random_.within({bounds.low, bounds.clamp(Wide{bounds.low} + size_cap_)});
        }
        switch (aim_.sizes) {
            case Sizes::largest:
                return bounds.high;
            case Sizes::one_large_test:
                return roles_[element.slot].counts_tests ? bounds.low : bounds.high;
            case Sizes::smallest:
                return bounds.low;
            case Sizes::tiny:
                return random_.within(
                    {bounds.clamp(Wide{bounds.low} + 1), bounds.clamp(Wide{bounds.low} + 4)});
            case Sizes::large:
                return random_.within({bounds.clamp(bounds.high - bounds.size() / 10), bounds.high});
            case Sizes::uniform:
                return random_.within(bounds);
            case Sizes::mixed:
                break;
        }
        const int64_t kind = random_.below(6);
        return kind == 0 ? bounds.low : kind == 1 ? bounds.high : random_.near(bounds.low, bounds);
    }

    const Habit& habit(const Element& element, Interval bounds) {
        auto& habit = habits_[element.slot];
        if (habit) return *habit;
        Values style = aim_.values;
        if (style == Values::mixed)
            style = random_.one_in(3)
                        ? Values::uniform
                        : static_cast<Values>(random_.below(static_cast<int64_t>(Values::mixed)));
        const int64_t favourite = random_.within(bounds);
        const int64_t spread = 2 + random_.below(9);
        return habit.emplace(Habit{style, favourite, spread});
    }

    int64_t plain(const Domain& domain, Interval bounds) {
        if (domain.symbols.empty()) return random_.within(bounds);
        int64_t ticket =
            random_.below(std::accumulate(domain.weights.begin(), domain.weights.end(), int64_t{0}));
        size_t symbol = 0;
        while ((ticket -= domain.weights[symbol]) >= 0) ++symbol;
        return static_cast<int64_t>(symbol);
    }

    static Interval around_zero(Interval bounds, Wide reach) {
        return {bounds.clamp(bounds.clamp(0) - reach), bounds.clamp(bounds.clamp(0) + reach)};
    }

    int64_t value(const Element& element, Interval bounds) {
        const Domain& domain = element.domain;
        if (value_cap_ > 0 && domain.symbols.empty()) bounds = around_zero(bounds, value_cap_);
        const auto [style, favourite, spread] = habit(element, bounds);
        switch (style) {
            case Values::lowest:
                return bounds.low;
            case Values::highest:
                return bounds.high;
            case Values::equal:
                return bounds.clamp(favourite);
            case Values::extremes: {
                const std::array<Wide, 7> picks{
                    bounds.low,  bounds.low, Wide{bounds.low} + 1, 0, Wide{bounds.high} - 1,
                    bounds.high, bounds.high};
                return bounds.clamp(picks[random_.index(picks.size())]);
            }
            case Values::few:
                return random_.within(around_zero(bounds, spread - 1));
            case Values::sparse:
                return random_.one_in(spread) ? plain(domain, bounds) : bounds.clamp(0);
            case Values::dense:
                return random_.one_in(spread) ? plain(domain, bounds) : bounds.high;
            case Values::magnitudes:
                return random_.near(bounds.clamp(0), bounds);
            default:
                return plain(domain, bounds);
        }
    }

    std::vector<int64_t> distinct_values(size_t count, Interval bounds, Values style) {
        const auto last = static_cast<Wide>(count) - 1;
        if (style == Values::lowest) bounds.high = bounds.clamp(bounds.low + last);
        if (style == Values::highest) bounds.low = bounds.clamp(bounds.high - last);
        if (style == Values::few || value_cap_ > 0) bounds = around_zero(bounds, last + 1 + value_cap_);
        std::vector<int64_t> values;
        if (bounds.size() <= 3 * last + 3) {
            for (Wide value = bounds.low; value <= bounds.high; ++value)
                values.push_back(static_cast<int64_t>(value));
            random_.shuffle(values);
            values.resize(count);
            return values;
        }
        while (values.size() < count) {
            while (values.size() < count) values.push_back(random_.within(bounds));
            std::sort(values.begin(), values.end());
            values.erase(std::unique(values.begin(), values.end()), values.end());
        }
        random_.shuffle(values);
        return values;
    }

    const std::vector<SlotRole>& roles_;
    Random& random_;
    int64_t size_cap_;
    int64_t value_cap_ = 0;
    std::vector<std::optional<Habit>> habits_;
    uint64_t variety_;
    Aim aim_{};
    bool greedy_ = false;
    bool first_scalar_seen_ = false;
    int depth_ = 0;
    int retrying_ = 0;  ///< The depth of the row that is being tried again, or 0.
};

}  // namespace

std::string generate(const Description& description, const Draw& draw) {
    constexpr int64_t most_dead_ends = 2000;
    Random random(draw.seed + "/" + std::to_string(draw.index) + "/" + std::to_string(draw.attempt));
    Diagnostic first_dead_end;
    int64_t work = 0;
    for (int64_t dead_ends = 0; dead_ends < most_dead_ends && work < most_values; ++dead_ends) {
        // After costly failures the aim is given up at once.
        RandomChooser chooser(description, draw, work > most_values / 8 ? dead_ends + 12 : dead_ends, random);
        Written written = write_input(description, chooser);
        if (written.text) return std::move(*written.text);
        if (dead_ends == 0) first_dead_end = written.dead_end;
        work += written.work;
    }
    first_dead_end.message = "cannot generate an input: " + first_dead_end.message;
    first_dead_end.hint = "widen the bounds, or write a generator if valid inputs are very rare";
    throw UserError(Diagnostics{first_dead_end});
}

}  // namespace judge::input
