#pragma once

#include <string>
#include <variant>
#include <vector>

/// Marks a string literal that users will read, in code that has no Qt. `./dev translations` collects these.
#define CAROM_TEXT(literal) (::carom::Text{literal})

namespace carom {

/// English text that is translated when it is shown.
struct Text {
    const char* source = "";
};

/// A text with values for its %1, %2, … Numbers are written in the reader's locale.
struct Message {
    using Argument = std::variant<double, std::string>;

    Text text;
    std::vector<Argument> arguments = {};
};

} // namespace carom
