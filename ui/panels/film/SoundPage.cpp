#include "ui/panels/film/SoundPage.h"

#include "ui/panels/film/WaveformView.h"
#include "ui/widgets/WidgetFactory.h"

namespace carom {

SoundPage::SoundPage(Workspace& workspace, FilmRecord record)
    : m_record(std::move(record))
    , m_waveform(new WaveformView(workspace))
    , m_reader(
          std::bind_front(&SoundPage::takeSound, this),
          [this](const QString& refusal) { setStatus({.refusal = refusal}); },
          [this](int percent) { setStatus({.percent = percent}); })
    , m_fitter([this](FilmFit fit) { setStatus({.fit = std::move(fit), .advice = advice()}); },
               [this](const QString& refusal) { setStatus({.refusal = refusal, .advice = advice()}); })
{
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0);
    column->addWidget(m_waveform);
    connect(m_waveform, &WaveformView::clicked, this, &SoundPage::toggleMark);
    setStatus({.percent = 0});
    m_reader.start(SoundAnalysis::listening(m_record.path));
}

QString SoundPage::advice() const
{
    return tr("Click on the waveform to add or remove a mark. The mouse wheel zooms in.");
}

void SoundPage::takeSound(const SoundAnalysis& sound)
{
    if (m_record.impacts.empty())
        m_record = sound.record;
    m_onsets = sound.onsets;
    m_waveform->display(sound.envelope.peaks(), tracking::Envelope::step, m_record.impacts);
    refit();
}

void SoundPage::toggleMark(Seconds time, Seconds reach)
{
    std::vector<Seconds>& marks = m_record.impacts;
    const auto distanceOf = [time](Seconds other) { return std::abs(other - time); };
    // No click is as exact as the sound is, so a new mark goes to the loudest onset within its reach.
    tracking::Onset loudest = {roundToDecimals(time, 4)};
    for (const tracking::Onset& onset : m_onsets) {
        if (distanceOf(onset.time) < reach && onset.power > loudest.power)
            loudest = onset;
    }
    if (const auto nearest = std::ranges::min_element(marks, {}, distanceOf);
        nearest != marks.end() && distanceOf(*nearest) < reach)
        marks.erase(nearest);
    else
        marks.insert(std::ranges::lower_bound(marks, loudest.time), loudest.time);
    m_waveform->setMarks(marks);
    refit();
}

void SoundPage::refit()
{
    Status working = status();
    working.percent = 100;
    setStatus(std::move(working));
    m_fitter.start([record = m_record](double& /*progress*/) { return std::optional(FilmFit::ofImpacts(record)); });
}

} // namespace carom
