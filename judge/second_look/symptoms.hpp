// What a failed program shows, as far as it may point to a cause. Reading it runs nothing.
#pragma once

#include "second_look/remedy.hpp"

namespace judge {

class Symptoms {
public:
    /// Both must outlive this.
    Symptoms(const Sources& sources, const SubmissionResult& result);

    bool call_for(const Remedy& remedy, const BuildRules& rules) const;

    /// The library or header that the compiler or the runtime could not find, or "".
    const std::string& missing_library() const { return missing_library_; }

private:
    bool show(const Sign& sign) const;
    bool show(SignFact fact) const;

    const Language& language_;
    const SubmissionResult& result_;
    std::string source_;
    std::string driven_source_;  ///< Empty unless a driver starts the program.
    std::string messages_;
    std::string missing_library_;
};

/// Whether the file is text that the program's compiler or interpreter reads.
bool is_code(const Sources& sources, const NamedBlob& file);

}  // namespace judge
