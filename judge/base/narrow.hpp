// Narrows a list of options by one preference at a time, never to nothing.
#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace judge {

/// Keeps the options that are better, unless none is. `is_better` may read `options`, which is whole till
/// then.
template <typename Option, typename Test>
void prefer(std::vector<Option>& options, const Test& is_better) {
    if (options.size() < 2) return;
    std::vector<Option> better;
    std::ranges::copy_if(options, std::back_inserter(better), is_better);
    if (!better.empty()) options = std::move(better);
}

}  // namespace judge
