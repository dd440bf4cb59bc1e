// The programs that a hunt tries: mutants of the right ones, and programs as their authors wrote them.
#pragma once

#include "model/verification.hpp"
#include "toolchain/mutation.hpp"
#include "toolchain/program.hpp"

namespace judge {

/// The mutants of one program share its sources, and differ by one edit each.
struct Quarry {
    Suspect suspect{};
    std::shared_ptr<const Sources> original{};
    std::optional<Mutation> mutation{};
    std::shared_ptr<const Program> unchanged{};  ///< Of a mutant: the original, built.

    Sources sources() const;
};

/// In the order of the source.
std::vector<Quarry> mutants_of(const Sources& sources, const Program& built);

}  // namespace judge
