#pragma once

#include <QString>

#include <array>

namespace carom {

/// The word by which a file names one value of an enum.
template <typename Enum>
struct Keyword {
    Enum value;
    const char* word;
};

/// Empty for a value that has no word.
template <typename Enum, std::size_t size>
QString wordFor(Enum value, const std::array<Keyword<Enum>, size>& keywords)
{
    for (const Keyword<Enum>& keyword : keywords) {
        if (keyword.value == value)
            return QLatin1String(keyword.word);
    }
    return {};
}

} // namespace carom
