#pragma once

#include "physics/model/scenario/Variable.h"

#include <QPointer>
#include <QWidget>

class QGridLayout;
class QMenu;

namespace carom {

class Workspace;

/// The one slider that stays at hand while the panel of sliders is out of view: the one last used, or one chosen from
/// its menu. If a lesson has locked them all, their values stand in its place.
class SliderInUse : public QWidget {
    Q_OBJECT

public:
    explicit SliderInUse(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool isAvailable(const Variable& slider) const;
    /// The sliders that the experiment names as its own, in their order.
    std::vector<Variable> namedSliders() const;
    /// Nothing if there is none to offer.
    std::optional<Variable> wantedSlider() const;
    void use(const QString& key);
    void fillMenu();
    void refresh();
    void addParameterRow(const std::string& key, QGridLayout& grid);

    Workspace& m_workspace;
    QMenu* m_menu;
    QWidget* m_chooser = nullptr;
    Variable m_lastUsed;
    std::optional<Variable> m_shown;
    const SceneDescription* m_shownScene = nullptr;
    QPointer<QWidget> m_page;
};

} // namespace carom
