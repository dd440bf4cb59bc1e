// A graded class as JSON, written a student at a time so that memory does not grow with the class.
#pragma once

#include <functional>

#include "model/class_results.hpp"

namespace judge {

using TextSink = std::function<void(std::string_view)>;

/// results.json.
void write_class_json(const ClassResults& results, const std::vector<std::string>& notices,
                      const TextSink& sink);

/// All of it, sources too, as lines of JSON: the class, then each student. Shards and the HTML report hold
/// this.
void write_class_lines(const ClassResults& results, const TextSink& sink);
/// Throws std::exception if the text is not what write_class_lines() wrote.
ClassResults read_class_lines(std::string_view text);

}  // namespace judge
