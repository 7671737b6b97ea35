#pragma once

#include "ui/render/math/Atom.h"

#include <optional>

namespace carom::math {

enum class Alphabet : std::uint8_t { Italic, Upright, Bold, BoldItalic };

/// The character that a command such as `alpha` or `cdot` stands for.
std::optional<char32_t> namedCharacter(const QString& command);
/// The combining mark of a command such as `hat`.
std::optional<char32_t> namedAccent(const QString& command);
/// The width in ems of a command such as `quad`.
std::optional<double> namedSpace(const QString& command);
std::optional<Alphabet> namedAlphabet(const QString& command);
/// True for `sin`, `ln` and the like.
bool isFunctionName(const QString& command);

Role roleOf(char32_t character);
/// A letter or a digit in one of Unicode's mathematical alphabets. Anything else stays as it is.
char32_t inAlphabet(char32_t character, Alphabet alphabet);

} // namespace carom::math
