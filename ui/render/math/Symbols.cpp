#include "ui/render/math/Symbols.h"

#include <QHash>

namespace carom::math {
namespace {

template <typename Value>
std::optional<Value> lookUp(const QHash<QString, Value>& table, const QString& command)
{
    const auto entry = table.find(command);
    return entry == table.end() ? std::nullopt : std::optional(*entry);
}

} // namespace

std::optional<char32_t> namedCharacter(const QString& command)
{
    static const QHash<QString, char32_t> table = {
        {"alpha", U'α'},  {"beta", U'β'},      {"gamma", U'γ'}, {"delta", U'δ'},    {"varepsilon", U'ε'},
        {"eta", U'η'},    {"theta", U'θ'},     {"kappa", U'κ'}, {"lambda", U'λ'},   {"mu", U'μ'},
        {"nu", U'ν'},     {"pi", U'π'},        {"rho", U'ρ'},   {"sigma", U'σ'},    {"tau", U'τ'},
        {"varphi", U'φ'}, {"psi", U'ψ'},       {"omega", U'ω'}, {"Delta", U'Δ'},    {"Sigma", U'Σ'},
        {"Omega", U'Ω'},  {"ell", U'ℓ'},       {"cdot", U'⋅'},  {"times", U'×'},    {"pm", U'±'},
        {"mp", U'∓'},     {"le", U'≤'},        {"ge", U'≥'},    {"ne", U'≠'},       {"approx", U'≈'},
        {"to", U'→'},     {"leftarrow", U'←'}, {"perp", U'⟂'},  {"parallel", U'∥'}, {"circ", U'∘'},
        {"infty", U'∞'},  {"cdots", U'⋯'},     {"prime", U'′'}, {"sum", U'∑'},      {"int", U'∫'},
        {"%", U'%'}};
    return lookUp(table, command);
}

std::optional<char32_t> namedAccent(const QString& command)
{
    static const QHash<QString, char32_t> table = {{"hat", 0x302}, {"bar", 0x304}, {"dot", 0x307}, {"vec", 0x20D7}};
    return lookUp(table, command);
}

std::optional<double> namedSpace(const QString& command)
{
    static const QHash<QString, double> table = {{",", 3.0 / 18}, {";", 5.0 / 18}, {" ", 1.0 / 3}, {"quad", 1}};
    return lookUp(table, command);
}

std::optional<Alphabet> namedAlphabet(const QString& command)
{
    static const QHash<QString, Alphabet> table = {{"mathit", Alphabet::Italic},
                                                   {"mathrm", Alphabet::Upright},
                                                   {"mathbf", Alphabet::Bold},
                                                   {"boldsymbol", Alphabet::BoldItalic}};
    return lookUp(table, command);
}

bool isFunctionName(const QString& command)
{
    static const QStringList names = {"sin", "cos", "tan", "arctan", "ln", "exp", "min", "max"};
    return names.contains(command);
}

Role roleOf(char32_t character)
{
    const auto isOneOf = [character](std::u32string_view set) { return set.find(character) != set.npos; };
    if (isOneOf(U"+−⋅×±∓"))
        return Role::Binary;
    if (isOneOf(U"=<>≤≥≠≈→←"))
        return Role::Relation;
    if (isOneOf(U"(["))
        return Role::Open;
    if (isOneOf(U")]"))
        return Role::Close;
    if (isOneOf(U",;"))
        return Role::Punctuation;
    return isOneOf(U"∑∫") ? Role::Operator : Role::Ordinary;
}

char32_t inAlphabet(char32_t character, Alphabet alphabet)
{
    struct Run {
        char32_t first, last, italic, bold, boldItalic;
    };
    // Unicode's italic alphabet has a gap at h, which is U+210E instead. As in TeX, Greek capitals stay upright.
    static constexpr Run runs[] = {{U'h', U'h', 0x210E, 0x1D421, 0x1D489},  {U'a', U'z', 0x1D44E, 0x1D41A, 0x1D482},
                                   {U'A', U'Z', 0x1D434, 0x1D400, 0x1D468}, {U'α', U'ω', 0x1D6FC, 0x1D6C2, 0x1D736},
                                   {U'Α', U'Ω', U'Α', 0x1D6A8, 0x1D6A8},    {U'0', U'9', U'0', 0x1D7CE, 0x1D7CE}};
    if (alphabet == Alphabet::Upright)
        return character;
    for (const Run& run : runs) {
        if (character < run.first || character > run.last)
            continue;
        const char32_t bold = alphabet == Alphabet::Bold ? run.bold : run.boldItalic;
        return (alphabet == Alphabet::Italic ? run.italic : bold) + (character - run.first);
    }
    return character;
}

} // namespace carom::math
