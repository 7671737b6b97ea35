#include "ui/render/math/Parser.h"

#include "ui/render/math/Symbols.h"

namespace carom::math {
namespace {

/// Bounds the recursion: far deeper than any formula needs, and far too shallow to overflow the stack.
constexpr int deepestNesting = 40;

/// The style that the enclosing commands have set.
struct Scope {
    Alphabet alphabet = Alphabet::Italic;
    QColor colour = {};
    QColor backdrop = {};
    int depth = 0;

    Atom atom(Atom::Kind kind) const { return {.kind = kind, .colour = colour, .backdrop = backdrop}; }

    Atom character(char32_t code) const
    {
        Atom result = atom(Atom::Kind::Character);
        result.character = inAlphabet(code, alphabet);
        result.role = roleOf(code);
        return result;
    }
};

class Parser {
public:
    explicit Parser(const QString& tex)
        : m_tex(tex)
    {
    }

    std::vector<Row> rows()
    {
        std::vector<Row> result;
        do {
            Row row = {{}, list({})};
            if (accept(u"&"))
                row.left = std::exchange(row.right, list({}));
            result.push_back(std::move(row));
        } while (accept(u"\\\\"));
        if (!rest().isEmpty())
            fail("Unexpected " + rest().left(8).toString());
        return result;
    }

private:
    [[noreturn]] void fail(const QString& cause) const
    {
        throw TexError{cause + " at character " + QString::number(m_at) + " of " + m_tex};
    }

    /// What is left to read, after any spaces.
    QStringView rest()
    {
        while (m_at < m_tex.size() && m_tex[m_at].isSpace())
            ++m_at;
        return QStringView(m_tex).mid(m_at);
    }

    bool accept(QStringView token)
    {
        const bool found = rest().startsWith(token);
        m_at += found ? token.size() : 0;
        return found;
    }

    void expect(QStringView token)
    {
        if (!accept(token))
            fail("Expected " + token.toString());
    }

    QChar next()
    {
        if (m_at >= m_tex.size())
            fail("The formula ends too soon");
        return m_tex[m_at++];
    }

    bool atEndOfList()
    {
        const QStringView ahead = rest();
        return ahead.isEmpty() || ahead[0] == u'}' || ahead[0] == u'&'
               || (ahead[0] == u'\\'
                   && (ahead.startsWith(u"\\\\") || ahead.startsWith(u"\\right") || ahead.startsWith(u"\\end")));
    }

    AtomList list(const Scope& scope)
    {
        AtomList atoms;
        while (!atEndOfList()) {
            if (QStringView(u"_^'").contains(m_tex[m_at]))
                script(atoms, scope);
            else
                item(atoms, scope);
        }
        return atoms;
    }

    AtomList argument(const Scope& scope)
    {
        AtomList atoms;
        if (accept(u"{")) {
            atoms = list(scope);
            expect(u"}");
        } else if (atEndOfList()) {
            fail("An argument is missing");
        } else {
            item(atoms, scope);
        }
        return atoms;
    }

    void script(AtomList& atoms, Scope scope)
    {
        if (atoms.empty())
            atoms.push_back(scope.character(U' '));
        Atom& base = atoms.back();
        scope.backdrop = QColor(); // Empty braces would assign Qt::color0, which is white.
        const QChar mark = next();
        AtomList& target = mark == u'_' ? base.subscript : base.superscript;
        if (!target.empty() && target.back().character != U'′')
            fail("A second script");
        if (mark == u'\'')
            target.push_back(scope.character(U'′'));
        else
            splice(target, argument(deeper(scope)));
    }

    static void splice(AtomList& atoms, AtomList more)
    {
        atoms.insert(atoms.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    }

    Scope deeper(Scope scope) const
    {
        if (++scope.depth > deepestNesting)
            fail("Nested too deeply");
        return scope;
    }

    void item(AtomList& atoms, const Scope& scope)
    {
        if (m_tex[m_at] == u'{')
            return atoms.push_back(compound(Atom::Kind::Group, 1, deeper(scope)));
        const QChar character = next();
        if (character == u'\\')
            return command(atoms, deeper(scope));
        if (QStringView(u"#$%~_^").contains(character) || character.isSurrogate())
            fail(QStringLiteral("Unexpected ") + character);
        atoms.push_back(scope.character(character == u'-' ? U'−' : character.unicode()));
        const bool isDecimalComma =
            character == u',' && m_at >= 2 && m_at < m_tex.size() && m_tex[m_at - 2].isDigit() && m_tex[m_at].isDigit();
        if (isDecimalComma)
            atoms.back().role = Role::Ordinary;
    }

    QString commandName()
    {
        QString name(next());
        while (name[0].isLetter() && m_at < m_tex.size() && m_tex[m_at].isLetter())
            name += next();
        return name;
    }

    void command(AtomList& atoms, Scope scope)
    {
        const QString name = commandName();
        // These only change the look of their argument, whose atoms keep their spacing and can take scripts.
        if (const std::optional<Alphabet> alphabet = namedAlphabet(name))
            scope.alphabet = *alphabet;
        else if (name == u"textcolor")
            scope.colour = colour();
        else if (name == u"colorbox")
            scope.backdrop = colour();
        else
            return atoms.push_back(construct(name, scope));
        splice(atoms, argument(scope));
    }

    Atom construct(const QString& name, const Scope& scope)
    {
        if (const std::optional<char32_t> character = namedCharacter(name))
            return scope.character(*character);
        if (const std::optional<double> width = namedSpace(name))
            return {.kind = Atom::Kind::Space, .role = Role::Space, .width = *width};
        if (const std::optional<char32_t> mark = namedAccent(name)) {
            Atom accent = compound(Atom::Kind::Accent, 1, scope);
            accent.character = *mark;
            return accent;
        }
        if (name == u"frac" || name == u"tfrac")
            return compound(name == u"frac" ? Atom::Kind::Fraction : Atom::Kind::SmallFraction, 2, scope);
        if (name == u"sqrt")
            return compound(Atom::Kind::Root, 1, scope);
        if (name == u"text")
            return text(scope);
        if (name == u"left")
            return brackets(scope);
        if (name == u"begin")
            return column(scope);
        if (isFunctionName(name))
            return function(name, scope);
        fail("Unknown command \\" + name);
    }

    Atom compound(Atom::Kind kind, int partCount, const Scope& scope)
    {
        Atom atom = scope.atom(kind);
        for (int part = 0; part < partCount; ++part)
            atom.parts.push_back(argument(scope));
        return atom;
    }

    static Atom function(const QString& name, Scope scope)
    {
        scope.alphabet = Alphabet::Upright;
        Atom atom = scope.atom(Atom::Kind::Group);
        atom.role = Role::Operator;
        atom.parts.resize(1);
        for (const QChar letter : name)
            atom.parts[0].push_back(scope.character(letter.unicode()));
        return atom;
    }

    Atom text(const Scope& scope)
    {
        Atom atom = scope.atom(Atom::Kind::Text);
        expect(u"{");
        for (QChar character = next(); character != u'}'; character = next())
            atom.text += character == u'\\' ? escapedCharacter() : character;
        return atom;
    }

    QChar escapedCharacter()
    {
        const QString name = commandName();
        if (QStringView(u"{}_%&#$").contains(name[0]))
            return name[0];
        const qsizetype index = QStringList{"textbackslash", "textasciicircum", "textasciitilde"}.indexOf(name);
        if (index < 0)
            fail("Unknown command \\" + name);
        expect(u"{}");
        return QStringView(u"\\^~")[index];
    }

    QColor colour()
    {
        expect(u"{");
        const QColor result = QColor::fromString(rest().left(qstrlen("#rrggbb")));
        if (!result.isValid() || !rest().startsWith(u'#'))
            fail("Expected a colour such as #0072b2");
        m_at += qstrlen("#rrggbb");
        expect(u"}");
        return result;
    }

    char32_t bracket()
    {
        const QChar character = next();
        if (!QStringView(u"()[]|.").contains(character))
            fail("Expected one of ( ) [ ] | .");
        return character == u'.' ? 0 : character.unicode();
    }

    Atom brackets(const Scope& scope)
    {
        Atom atom = scope.atom(Atom::Kind::Brackets);
        atom.character = bracket();
        atom.parts.push_back(list(scope));
        expect(u"\\right");
        atom.closing = bracket();
        return atom;
    }

    Atom column(const Scope& scope)
    {
        Atom atom = scope.atom(Atom::Kind::Column);
        atom.character = U'(';
        atom.closing = U')';
        expect(u"{pmatrix}");
        do {
            atom.parts.push_back(list(scope));
        } while (accept(u"\\\\"));
        expect(u"\\end{pmatrix}");
        return atom;
    }

    QString m_tex;
    qsizetype m_at = 0;
};

} // namespace

std::vector<Row> parseTex(const QString& tex)
{
    return Parser(tex).rows();
}

} // namespace carom::math
