#include "ui/panels/ship_section.h"

#include "scene/files/model_file.h"
#include "ui/panels/parameter_section.h"
#include "ui/widgets/pressable_row.h"
#include "ui/widgets/text.h"

#include <QFileInfo>
#include <QPainter>
#include <QToolButton>

namespace storm {
namespace {

/// Shows the name of the model's file, and asks for another when it is pressed.
class ModelRow : public PressableRow {
public:
    ModelRow(const ParameterInfo& parameter, ModelMonitor& models) : PressableRow(parameter), models_(models) {}

protected:
    void press() override { models_.choose(); }

    void refresh() override {
        setAccessibleDescription(name());
        setToolTip(plainTip((path().isEmpty() ? "" : path().left(1000) + "\n") +
                            "Click to choose a .glb or .gltf file, or drop one on the window."));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QString shown = fontMetrics().elidedText(name(), Qt::ElideMiddle, textRect().width() * 3 / 4);
        paintRow(painter, 0, fontMetrics().horizontalAdvance(shown));
        painter.drawText(textRect(), Qt::AlignVCenter | Qt::AlignRight, shown);
    }

private:
    [[nodiscard]] QString path() const { return toQt(std::get<std::string>(value())); }
    [[nodiscard]] QString name() const {
        return path().isEmpty() ? "Choose your own…" : QFileInfo(path()).fileName().left(200);
    }

    ModelMonitor& models_;
};

QWidget* makeModelRow(Document& document, ModelMonitor& models) {
    const auto setPath = [&document](const Value& path) {
        document.edit("Change Ship Model", [&](Preset& preset) {
            const Preset& saved = document.saved().preset;
            preset = withModelFile(preset, toQt(std::get<std::string>(path)));
            if (preset.ship.model == saved.ship.model) preset.modelLink = saved.modelLink;
        });
    };
    QToolButton* remove = makeTextButton("Remove", "Go back to the built-in ship");
    QObject::connect(remove, &QToolButton::clicked, &document, [=] { setPath(std::string()); });
    const auto showRemove = [remove, &document] { remove->setVisible(!document.preset().ship.model.empty()); };
    QObject::connect(&document, &Document::changed, remove, showRemove);
    QWidget* row = makeRow(
        {bindToDocument(new ModelRow(*findParameter("ship.model"_path), models), document, {.edit = setPath}), remove});
    showRemove();
    return rowWithoutDiamond(row);
}

void markUnused(Section& section, Document& document, const std::vector<std::string_view>& paths, bool isForModel) {
    for (const std::string_view path : paths) {
        auto* control = section.findChild<Control*>(toQt(path));
        const auto mark = [control, isForModel, &document] {
            const bool isUsed = document.preset().ship.model.empty() != isForModel;
            control->setUnused(isUsed ? "" : isForModel ? "for a model" : "built-in ship only");
        };
        QObject::connect(&document, &Document::changed, control, mark);
        mark();
    }
}

}  // namespace

Section* makeShipSection(Document& document, ModelMonitor& models) {
    Section* section = makeParameterSection(document, "ship", {"model"});
    section->addAfter(nullptr, makeModelRow(document, models));
    markUnused(*section, document, {"ship.length"_path, "ship.turn"_path}, true);
    markUnused(*section, document, {"ship.crew"_path, "ship.rigging"_path, "ship.sails"_path}, false);
    return section;
}

Section* makeLanternSection(Document& document) {
    Section* section = makeParameterSection(document, "lantern");
    markUnused(*section, document, {"lantern.brightness"_path, "lantern.color"_path, "lantern.flicker"_path}, false);
    return section;
}

}  // namespace storm
