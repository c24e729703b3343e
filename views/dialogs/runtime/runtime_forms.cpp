#include "views/dialogs/runtime/runtime_forms.h"

#include "model/domain/core/settings.h"
#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "views/dialogs/form_dialog.h"
#include "views/dialogs/runtime/step_list.h"
#include "views/dialogs/runtime/work_form.h"
#include "views/kit/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QObject>

namespace qs {
namespace {

using runtime::text;

QStringList fiveFrom(const runtime::Timetable& timetable, std::optional<Instant> first)
{
    QStringList times;
    for (const Instant tick : timetable.upcoming(first, 5))
        times << ui::moment(tick);
    // Several may fall in one second.
    times.removeDuplicates();
    return times;
}

Result<api::Schedule> definitionOf(const Schedule& schedule)
{
    return attempt([&] { return runtime::scheduleFrom(schedule.name, schedule.definition); });
}

/// When a schedule ticks, with its next five times as they are typed.
class TimingFields : public QObject {
public:
    TimingFields(QFormLayout* form, const api::Timing& timing, std::optional<Instant> nextDue,
                 const SourceViewState& viewState, QObject* parent)
        : QObject(parent), m_viewState(viewState), m_original(runtime::toJson(timing)), m_nextDue(nextDue),
          m_kind(ui::comboBox("timing", Tr::tr("When"))), m_value(ui::lineEdit("when", Tr::tr("When"))),
          m_zone(ui::lineEdit("zone", Tr::tr("Time zone"), QString::fromUtf8(QTimeZone::systemTimeZoneId()))),
          m_preview(ui::paragraph({}, "muted"))
    {
        m_kind->addItems({Tr::tr("Once, at"), Tr::tr("Every"), Tr::tr("Cron")});
        m_kind->setCurrentIndex(static_cast<int>(timing.index()));
        m_value->setText(m_original.value(QStringList{"at", "every", "cron"}[m_kind->currentIndex()]).toString());
        m_zone->setText(m_original.value("zone").toString(m_zone->text()));
        m_preview->setObjectName("nextTimes");
        m_preview->setAlignment(Qt::AlignTop);
        m_preview->setFixedHeight((5 * m_preview->fontMetrics().lineSpacing()) + 6);
        form->addRow(Tr::tr("When"), ui::row({m_kind, ui::Grow{m_value}, m_zone}));
        form->addRow(Tr::tr("Next times"), m_preview);
        connect(m_kind, &QComboBox::currentIndexChanged, this, &TimingFields::preview);
        for (const QLineEdit* field : {m_value, m_zone})
            connect(field, &QLineEdit::textChanged, this, &TimingFields::preview);
    }

    api::Timing timing() const
    {
        if (m_kind->currentIndex() == 0)
            return api::Once{ui::parseMoment(m_value->text())};
        if (m_kind->currentIndex() == 1)
            return api::Every{parseDuration(m_value->text())};
        return api::Cron{m_value->text().trimmed().toStdString(), m_zone->text().trimmed().toStdString()};
    }

    void preview()
    {
        m_zone->setHidden(m_kind->currentIndex() != 2);
        m_value->setPlaceholderText(QStringList{ui::moment(std::chrono::ceil<std::chrono::hours>(m_viewState.now())),
                                                "10m", "30 2 * * mon-fri"}[m_kind->currentIndex()]);
        const auto times = attempt([this] {
            const runtime::Timetable timetable(timing());
            // An unchanged timing keeps its phase.
            return fiveFrom(timetable, m_nextDue && runtime::toJson(timing()) == m_original
                                           ? m_nextDue
                                           : timetable.first(m_viewState.now()));
        });
        m_preview->setText(times ? times->join('\n')
                                 : (m_value->text().isEmpty() ? QString() : times.error().message()));
    }

private:
    const SourceViewState& m_viewState;
    QJsonObject m_original;
    std::optional<Instant> m_nextDue;
    QComboBox* m_kind;
    QLineEdit* m_value;
    QLineEdit* m_zone;
    QLabel* m_preview;
};

} // namespace

void ask::queueLimits(const JudgedQueue& queue, QWidget* parent, const std::function<void(const Intent&)>& then)
{
    auto* dialog =
        new FormDialog("limitsDialog", Tr::tr("Limit the queue %1").arg(queue.name), Tr::tr("Show the plan"), parent);
    QLineEdit* concurrency = ui::lineEdit("concurrency", {}, queue.limits.concurrencyText());
    QLineEdit* rate = ui::lineEdit("rate", {}, queue.limits.rateText());
    concurrency->setPlaceholderText(Tr::tr("no limit"));
    rate->setPlaceholderText(Tr::tr("no limit; for example 100/1m"));
    auto* form = new QFormLayout;
    form->addRow(ui::paragraph(Tr::tr("The limits hold for all workers together."), "muted"));
    form->addRow(Tr::tr("Jobs at &once"), concurrency);
    form->addRow(Tr::tr("&Rate of starts"), rate);
    dialog->ask(form, [dialog, concurrency, rate, then, name = queue.name] {
        Intent intent = Intent::on(Action::LimitQueue, {name});
        intent.definition = QueueLimits::parse(concurrency->text(), rate->text()).toJson();
        dialog->accept();
        then(intent);
    });
}

QStringList nextTimes(const Schedule& schedule)
{
    return attempt(
               [&] { return fiveFrom(runtime::Timetable(definitionOf(schedule).value().timing), schedule.nextDue); })
        .value_or(QStringList());
}

void ask::newJob(QWidget* parent, const std::function<void(const Intent&)>& then)
{
    auto* dialog = new FormDialog("jobDialog", Tr::tr("Enqueue a job"), Tr::tr("Show the plan"), parent);
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    auto* work = new WorkForm(form, api::Job(), false);
    QLineEdit* delay = ui::lineEdit("delay", {});
    delay->setPlaceholderText(Tr::tr("now; or such as 10m"));
    form->addRow(Tr::tr("Run &in"), delay);
    dialog->ask(ui::column({form->parentWidget()}), [=] {
        api::Job job = std::get<api::Job>(work->task());
        job.delay = delay->text().trimmed().isEmpty() ? 0s : parseDuration(delay->text());
        runtime::check(job);
        dialog->accept();
        then({.action = Action::Enqueue, .definition = runtime::compact(runtime::toJson(job))});
    });
}

void ask::newWorkflow(QWidget* parent, const std::function<void(const Intent&)>& then)
{
    auto* dialog = new FormDialog("workflowDialog", Tr::tr("Start a workflow"), Tr::tr("Show the plan"), parent);
    QLineEdit* name = ui::lineEdit("name", {});
    name->setPlaceholderText(Tr::tr("such as order-17"));
    auto* steps = new StepList;
    QLineEdit* limit = ui::lineEdit("limit", {}, "24h");
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Id"), name);
    form->addRow(Tr::tr("&Steps"), steps);
    form->addRow(Tr::tr("Time &limit"), limit);
    form->addRow(ui::paragraph(Tr::tr("The steps run one after another. With none, it stays open until you close it."),
                               "muted"));
    dialog->ask(form, [=] {
        const QString id = name->text().trimmed();
        runtime::checkName(id.toStdString(), Tr::tr("A workflow's id"));
        const api::Workflow workflow{parseDuration(limit->text()), steps->steps()};
        runtime::check(workflow);
        dialog->accept();
        then({.action = Action::StartWorkflow,
              .selection = Selection::ofKeys({id}),
              .definition = runtime::compact(runtime::toJson(workflow))});
    });
}

void ask::schedule(const SourceViewState& viewState, const std::optional<Schedule>& edited, QWidget* parent,
                   const std::function<void(const Intent&)>& then)
{
    const api::Schedule blank{.timing = api::Cron{{}, QTimeZone::systemTimeZoneId().toStdString()},
                              .action = api::Job()};
    const api::Schedule former = edited ? definitionOf(*edited).value_or(blank) : blank;
    auto* dialog =
        new FormDialog("scheduleDialog", edited ? Tr::tr("Edit %1").arg(edited->name) : Tr::tr("New schedule"),
                       Tr::tr("Show the plan"), parent);
    dialog->setMinimumWidth(620);
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    QLineEdit* name = ui::lineEdit("name", {}, edited ? edited->name : QString());
    name->setEnabled(!edited);
    form->addRow(Tr::tr("&Name"), name);
    auto* timing = new TimingFields(form, former.timing, edited ? edited->nextDue : std::nullopt, viewState, dialog);
    timing->preview();
    auto* missed = new QComboBox;
    missed->addItems({Tr::tr("Run once for them"), Tr::tr("Skip them")});
    missed->setCurrentIndex(static_cast<int>(former.missed));
    form->addRow(Tr::tr("Missed &ticks"), missed);
    auto* work = new WorkForm(form, former.action, true);
    dialog->ask(ui::column({form->parentWidget()}), [=] {
        const api::Schedule made{(edited ? edited->name : name->text().trimmed()).toStdString(), timing->timing(),
                                 work->task(), static_cast<api::Missed>(missed->currentIndex())};
        runtime::check(made);
        dialog->accept();
        then({.action = Action::SaveSchedule,
              .selection = Selection::ofKeys({text(made.name)}),
              .definition = runtime::compact(runtime::toJson(made))});
    });
}

} // namespace qs
