#include "ui/render/math/PlainText.h"

#include "ui/render/math/Parser.h"

#include <QStringList>

namespace carom {
namespace {

using math::Atom;
using math::AtomList;
using math::Role;

QString spelled(const AtomList& atoms);

QString spelled(char32_t character)
{
    // Compatibility normalisation takes the mathematical alphabets back to ordinary letters.
    const QString text = QString::fromUcs4(&character, character ? 1 : 0);
    return character < 0x2100 ? text : text.normalized(QString::NormalizationForm_KC);
}

QString spelledAsOne(const AtomList& atoms)
{
    const QString text = spelled(atoms);
    const bool isOneWord = std::all_of(
        text.begin(), text.end(), [](QChar c) { return c.isLetterOrNumber() || QStringView(u"._,′").contains(c); });
    return isOneWord || atoms.size() == 1 ? text : u'(' + text + u')';
}

QString spelledNucleus(const Atom& atom)
{
    switch (atom.kind) {
    case Atom::Kind::Character:
        return spelled(atom.character);
    case Atom::Kind::Text:
        return atom.text;
    case Atom::Kind::Space:
        return QStringLiteral(" ");
    case Atom::Kind::Fraction:
    case Atom::Kind::SmallFraction:
        return spelledAsOne(atom.parts[0]) + u'/' + spelledAsOne(atom.parts[1]) + u' ';
    case Atom::Kind::Root:
        return u'√' + spelledAsOne(atom.parts[0]);
    case Atom::Kind::Accent:
        return spelled(atom.parts[0]) + spelled(atom.character);
    case Atom::Kind::Group:
    case Atom::Kind::Brackets:
    case Atom::Kind::Column:
        break;
    }
    QStringList parts;
    for (const AtomList& part : atom.parts)
        parts.append(spelled(part));
    return spelled(atom.character) + parts.join(u"; ") + spelled(atom.closing);
}

QString spelled(const AtomList& atoms)
{
    QString text;
    Role before = Role::Open;
    for (const Atom& atom : atoms) {
        const bool isBinary = atom.role == Role::Binary && (before == Role::Ordinary || before == Role::Close);
        const bool isSpaced = isBinary || atom.role == Role::Relation || atom.role == Role::Operator;
        text += (isSpaced ? " " : "") + spelledNucleus(atom);
        if (!atom.subscript.empty())
            text += u'_' + spelledAsOne(atom.subscript);
        if (!atom.superscript.empty())
            text += atom.superscript[0].character == U'′' ? spelled(atom.superscript)
                                                          : u'^' + spelledAsOne(atom.superscript);
        if (isSpaced || atom.role == Role::Punctuation)
            text += u' ';
        before = atom.role == Role::Space ? before : atom.role;
    }
    return text.simplified();
}

} // namespace

QString plainTextOfTex(const QString& tex)
{
    try {
        QStringList parts;
        for (const math::Row& row : math::parseTex(tex))
            parts << spelled(row.left) << spelled(row.right);
        return parts.join(u' ').simplified();
    } catch (const math::TexError&) {
        return {};
    }
}

QString texOfText(const QString& text)
{
    QString tex = QStringLiteral("\\text{");
    for (const QChar character : text) {
        if (character == u'\\')
            tex += u"\\textbackslash{}";
        else if (character == u'^')
            tex += u"\\textasciicircum{}";
        else if (character == u'~')
            tex += u"\\textasciitilde{}";
        else if (QStringView(u"{}_%&#$").contains(character))
            tex += u'\\' + QString(character);
        else
            tex += character;
    }
    return tex + u'}';
}

} // namespace carom
