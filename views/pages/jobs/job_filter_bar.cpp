#include "views/pages/jobs/job_filter_bar.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "views/kit/widgets/parts.h"

#include "model/domain/fields/stored_values.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <ranges>

namespace qs {

namespace {

struct AgeChoice {
    std::optional<Duration> newerThan;
    std::optional<Duration> olderThan;
};

constexpr std::array<AgeChoice, 9> ageChoices{
    {{}, {15min, {}}, {1h, {}}, {24h, {}}, {7 * 24h, {}}, {{}, 1h}, {{}, 24h}, {{}, 7 * 24h}, {{}, 30 * 24h}}};

QComboBox* filterChoice(const QString& objectName, const QString& accessibleName, int width)
{
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setMinimumContentsLength(width);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

int placeOfQueue(QComboBox& box, const QString& name)
{
    // The first entry stands for all queues, so a queue with no name needs data that differs from its.
    if (box.findData('q' + name) < 0)
        box.addItem(queueLabel(name).text(), 'q' + name);
    return box.findData('q' + name);
}

} // namespace

JobFilterBar::JobFilterBar(For purpose)
    : m_state(new StateFilter<JobState>("jobState")), m_queue(filterChoice("queue", Tr::tr("Queue"), 8)),
      m_task(filterChoice("task", Tr::tr("Task"), 10)), m_age(filterChoice("age", Tr::tr("Age"), 10)),
      m_search(ui::lineEdit("search", Tr::tr("Search jobs"))), m_scopeButton(ui::button({}, "jobScope"))
{
    m_queue->addItem(Tr::tr("All queues"));
    m_task->setEditable(true);
    m_task->setInsertPolicy(QComboBox::NoInsert);
    m_task->addItem({});
    m_task->lineEdit()->setPlaceholderText(Tr::tr("All tasks"));
    m_age->addItem(Tr::tr("Any time"));
    for (const AgeChoice& each : ageChoices | std::views::drop(1))
        m_age->addItem((each.newerThan ? Tr::tr("Last %1") : Tr::tr("Over %1 old"))
                           .arg(formatSpan(each.newerThan.value_or(each.olderThan.value_or(0s)))));
    m_search->setPlaceholderText(Tr::tr("#id, or text in a payload or error"));
    m_search->setClearButtonEnabled(true);
    setLayout(ui::row({m_state, m_scopeButton, m_queue, m_task, m_age, ui::Grow{m_search}}));
    m_state->setVisible(purpose == For::Jobs);
    m_search->setVisible(purpose == For::Jobs);
    setScope({});

    m_typing.setSingleShot(true);
    m_typing.setInterval(300ms);
    connect(&m_typing, &QTimer::timeout, this, &JobFilterBar::announce);
    connect(m_search, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(m_search, &QLineEdit::returnPressed, this, &JobFilterBar::announce);
    connect(m_task, &QComboBox::currentTextChanged, &m_typing, qOverload<>(&QTimer::start));
    for (const QComboBox* box : QList<QComboBox*>{m_state, m_queue, m_age})
        connect(box, &QComboBox::currentIndexChanged, this, &JobFilterBar::announce);
    connect(m_scopeButton, &QPushButton::clicked, this, [this] {
        setScope({});
        announce();
    });
}

void JobFilterBar::announce()
{
    m_typing.stop();
    emit changed();
}

QStringList JobFilterBar::jobIds() const
{
    static const QRegularExpression byIds(R"(^#\S+( #\S+)*+$)");
    const QString typed = m_search->text().simplified();
    return typed.contains(byIds) ? typed.mid(1).split(" #") : QStringList();
}

void JobFilterBar::narrowTo(By part, const QString& value)
{
    QJsonObject narrowed = saved();
    narrowed.insert(QStringList{"task", "queue", "worker"}.at(static_cast<int>(part)), value);
    if (!jobIds().isEmpty())
        narrowed.remove("search");
    restore(narrowed);
}

QJsonObject JobFilterBar::saved() const
{
    const Filter shown = filter();
    const auto orNull = [](const std::optional<QString>& text) { return text ? QJsonValue(*text) : QJsonValue(); };
    return {{"state", shown.state ? idOf(*shown.state) : QString()},
            {"queue", orNull(shown.queue)},
            {"task", shown.task},
            {"hold", orNull(shown.holdKey)},
            {"held", shown.held ? QJsonValue(*shown.held) : QJsonValue()},
            {"worker", shown.worker},
            {"failure", shown.failure},
            {"from", fields::of(shown.from)},
            {"to", fields::of(shown.to)},
            {"age", m_age->currentIndex()},
            {"search", m_search->text()}};
}

void JobFilterBar::restore(const QJsonObject& saved)
{
    const auto text = [&](const char* name) {
        return saved[name].isString() ? std::optional(saved[name].toString()) : std::nullopt;
    };
    const AgeChoice& age = ageChoices.at(std::min<size_t>(saved["age"].toInt(), ageChoices.size() - 1));
    const QString state = saved["state"].toString();
    showOnly({.state = state.isEmpty() ? std::nullopt : std::optional(stateWithId(state, JobState::Pending)),
              .queue = text("queue"),
              .task = saved["task"].toString(),
              .holdKey = text("hold"),
              .failure = saved["failure"].toString(),
              .newerThan = age.newerThan,
              .olderThan = age.olderThan,
              .held = saved["held"].isBool() ? std::optional(saved["held"].toBool()) : std::nullopt,
              .worker = saved["worker"].toString(),
              .from = fields::instant(saved["from"]),
              .to = fields::instant(saved["to"])},
             saved["search"].toString());
}

Filter JobFilterBar::filter() const
{
    const AgeChoice& age = ageChoices.at(static_cast<size_t>(m_age->currentIndex()));
    return {.state = m_state->state(),
            .queue =
                m_queue->currentIndex() > 0 ? std::optional(m_queue->currentData().toString().mid(1)) : std::nullopt,
            .task = m_task->currentText().trimmed(),
            .holdKey = m_scope.holdKey,
            .failure = m_scope.failure,
            .newerThan = age.newerThan,
            .olderThan = age.olderThan,
            .held = m_scope.held,
            .worker = m_scope.worker,
            .search = jobIds().isEmpty() ? m_search->text().trimmed() : QString(),
            .from = m_scope.from,
            .to = m_scope.to};
}

void JobFilterBar::setScope(const Filter& scope)
{
    m_scope = scope;
    QStringList parts;
    if (!scope.worker.isEmpty())
        parts << Tr::tr("Worker %1").arg(scope.worker);
    if (!scope.failure.isEmpty())
        parts << Tr::tr("Group %1").arg(scope.failure);
    if (scope.holdKey)
        parts << Tr::tr("Waiting for %1").arg(*scope.holdKey);
    if (scope.held)
        parts << (*scope.held ? Tr::tr("Held") : Tr::tr("Not held"));
    if (scope.from && scope.to)
        parts << Tr::tr("%1 to %2").arg(ui::moment(scope.from), ui::moment(scope.to));
    else if (scope.from || scope.to)
        parts << (scope.from ? Tr::tr("Since %1") : Tr::tr("Before %1")).arg(ui::moment(earlier(scope.from, scope.to)));
    const QString text = parts.join(" · ");
    m_scopeButton->setText(
        fontMetrics().elidedText(text, Qt::ElideRight, scope.from || scope.to ? 260 : 160).replace('&', "&&") + "  ✕");
    m_scopeButton->setToolTip(ui::toolTip(Tr::tr("%1. Click to show the others too.").arg(text)));
    m_scopeButton->setVisible(!parts.isEmpty());
}

void JobFilterBar::showOnly(const Filter& jobs, const QString& search)
{
    {
        const QSignalBlocker quiet(this);
        const auto* age = std::ranges::find_if(ageChoices, [&](const AgeChoice& each) {
            return each.newerThan == jobs.newerThan && each.olderThan == jobs.olderThan;
        });
        m_age->setCurrentIndex(age == ageChoices.end() ? 0 : static_cast<int>(age - ageChoices.begin()));
        m_search->setText(search);
        m_queue->setCurrentIndex(jobs.queue ? placeOfQueue(*m_queue, *jobs.queue) : 0);
        m_task->setCurrentText(jobs.task);
        m_state->setState(jobs.state);
        setScope(jobs);
    }
    announce();
}

void JobFilterBar::offer(const Assessment& assessment)
{
    const QSignalBlocker quiet(m_task);
    for (const QString& task : assessment.observation.summary.jobs.tasks) {
        if (m_task->findText(task) < 0)
            m_task->addItem(task);
    }
    for (const JudgedQueue& queue : assessment.queues)
        placeOfQueue(*m_queue, queue.name);
    // The counts are of the whole source, so they would mislead beside a narrower list.
    Filter others = filter();
    others.state.reset();
    m_state->showCounts(
        [&](JobState state) { return others.isEmpty() ? std::optional(assessment.count(state)) : std::nullopt; });
}

} // namespace qs
