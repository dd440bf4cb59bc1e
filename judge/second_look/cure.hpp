// Applies a cure to a copy of a program. What the student handed in is never touched.
#pragma once

#include "second_look/remedy.hpp"

namespace judge {

/// A program as the second look judges it.
struct Variant {
    Sources sources{};
    Leniency leniency{};
};

Variant cured(Variant variant, const Cure& cure);

}  // namespace judge
