#pragma once

#include <QPointer>
#include <QWidget>

class QMenu;

namespace carom {

class Workspace;
struct ParameterSpec;

/// The one slider that stays at hand while the panel of sliders is out of view: the one last used, or one chosen from
/// its menu. If a lesson has locked them all, their values stand in its place.
class SliderInUse : public QWidget {
    Q_OBJECT

public:
    explicit SliderInUse(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool isAvailable(const ParameterSpec& spec) const;
    /// Null if there is none to offer.
    const ParameterSpec* wantedSpec() const;
    void use(const QString& key);
    void fillMenu();
    void refresh();

    Workspace& m_workspace;
    QMenu* m_menu;
    QWidget* m_chooser = nullptr;
    QString m_lastUsedKey;
    const ParameterSpec* m_shownSpec = nullptr;
    QPointer<QWidget> m_page;
};

} // namespace carom
