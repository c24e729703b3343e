#include "views/dialogs/plans/rollout_row.h"
#include "views/kit/widgets/parts.h"
#include <QComboBox>
#include <QPushButton>

namespace qs {

RolloutRow::RolloutRow(Monitor& monitor, const Intent& intent)
    : m_monitor(monitor), m_action(intent.action), m_spread(ui::comboBox("spread", Tr::tr("When they become due"))),
      m_try(ui::button(Tr::tr("&Try %1 first").arg(Trial::usualSize), "tryFirst")), m_outcome(ui::paragraph())
{
    static constexpr std::array<Duration, 6> periods{0s, 1min, 5min, 15min, 1h, 6h};
    m_outcome->setObjectName("trial");
    for (const Duration period : periods)
        m_spread->addItem(period == 0s ? Tr::tr("All at once") : Tr::tr("Spread over %1").arg(formatSpan(period)));
    setLayout(ui::row({m_spread, m_try, ui::Grow{m_outcome}}));
    connect(m_spread, &QComboBox::currentIndexChanged, this,
            [this](int index) { emit spreadChosen(periods.at(static_cast<size_t>(index))); });
    connect(m_try, &QPushButton::clicked, this, &RolloutRow::trialWanted);
    connect(&monitor, &Monitor::updated, this, &RolloutRow::readTrial);
}

void RolloutRow::offer(qint64 jobs, bool canApply)
{
    const bool spreadable =
        m_monitor.assessment() && m_monitor.assessment()->traits().changes.spreadable.contains(m_action);
    m_spread->setVisible(spreadable);
    m_spread->setEnabled(m_tried.isEmpty());
    m_try->setVisible(m_tried.isEmpty() && jobs > Trial::usualSize);
    m_try->setEnabled(canApply);
    setVisible(infoOf(m_action).makesDue && jobs > (spreadable ? 1 : Trial::usualSize));
}

void RolloutRow::follow(const QStringList& ids)
{
    m_tried = ids;
    readTrial();
}

void RolloutRow::readTrial()
{
    if (m_tried.isEmpty() || std::exchange(m_reading, true))
        return;
    m_monitor.readTrial(m_tried, this, [this](const Result<Trial>& trial) {
        m_reading = false;
        m_outcome->setText(trial ? Tr::tr("Of the first %1: %2.").arg(QString::number(tried()), trial->text())
                                 : trial.error().message());
        ui::setLook(m_outcome, !trial || trial->failed > 0 ? "error" : "");
    });
}

} // namespace qs
