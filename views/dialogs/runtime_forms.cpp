#include "views/dialogs/runtime_forms.h"

#include "model/domain/core/settings.h"
#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "views/dialogs/form_dialog.h"
#include "views/kit/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QObject>
#include <QPlainTextEdit>

namespace qs {
namespace {

using runtime::text;

template <typename Field>
Field* addField(QFormLayout* form, const QString& label, const QString& objectName)
{
    auto* field = new Field;
    field->setObjectName(objectName);
    form->addRow(label, field);
    return field;
}

/// What a job or a schedule does. What it has no field for, it keeps as it was.
class WorkForm : public QObject {
public:
    using Task = decltype(api::Schedule::action);

    /// Adds its rows to the form, which then owns it. Reducers and workflows are offered only for a schedule.
    WorkForm(QFormLayout* form, const Task& task, bool forSchedule) : QObject(form), m_form(form)
    {
        m_kind->addItems({Tr::tr("Run a program"), Tr::tr("Make an HTTP request"), Tr::tr("Call a job handler")});
        if (forSchedule)
            m_kind->addItems(
                {Tr::tr("Reducer: one SQL statement"), Tr::tr("Reducer: a handler"), Tr::tr("Start a workflow")});
        m_method->setPlaceholderText("GET");
        m_queue->setPlaceholderText(text(api::Job().queue));
        m_retries->setPlaceholderText(forSchedule ? Tr::tr("none, if it recurs") : Tr::tr("as the store says"));
        m_lock->setPlaceholderText(Tr::tr("none; of the jobs with one lock, one runs at a time"));
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(76);

        std::visit(
            runtime::Overloaded{[this](const api::Job& job) {
                                    m_job = job;
                                    m_lock->setText(text(job.lockKey));
                                    showWork(job.work);
                                    m_queue->setText(job.queue == api::Job().queue ? QString() : text(job.queue));
                                    m_limit->setText(job.timeout > 0s ? formatDuration(job.timeout) : QString());
                                    m_retries->setText(job.retries ? QString::number(*job.retries) : QString());
                                },
                                [this](const api::Reducer& reducer) {
                                    const auto* statement = std::get_if<api::Sql>(&reducer.work);
                                    if (statement != nullptr)
                                        m_text->setPlainText(text(statement->statement));
                                    else
                                        showWork(std::get<api::Handler>(reducer.work));
                                    m_kind->setCurrentIndex(statement != nullptr ? Statement : ReducerHandler);
                                    m_limit->setText(formatDuration(reducer.budget));
                                },
                                [this](const api::Workflow& workflow) {
                                    m_kind->setCurrentIndex(Workflow);
                                    for (const QJsonValue step : runtime::toJson(workflow)["steps"].toArray())
                                        m_text->appendPlainText(QString::fromUtf8(runtime::compact(step.toObject())));
                                    m_limit->setText(formatDuration(workflow.timeout));
                                }},
            task);
        connect(m_kind, &QComboBox::currentIndexChanged, this, &WorkForm::arrange);
        arrange();
    }

    /// Throws if a field is not valid.
    Task task() const
    {
        const auto limit =
            m_limit->text().trimmed().isEmpty() ? std::nullopt : std::optional(parseDuration(m_limit->text()));
        const std::string content = m_text->toPlainText().toStdString();
        switch (m_kind->currentIndex()) {
        case Statement: return api::Reducer{api::Sql{content}, limit.value_or(api::Reducer().budget)};
        case ReducerHandler:
            return api::Reducer{api::Handler{m_target->text().trimmed().toStdString(), content},
                                limit.value_or(api::Reducer().budget)};
        case Workflow: return api::Workflow{limit.value_or(0s), runtime::stepsFromLines(m_text->toPlainText())};
        default: break;
        }
        api::Job made = job();
        made.timeout = limit.value_or(0s);
        return made;
    }

private:
    enum Kind { Program, Request, JobHandler, Statement, ReducerHandler, Workflow };

    void showWork(const api::Work& work)
    {
        m_kind->setCurrentIndex(static_cast<int>(work.index()));
        std::visit(runtime::Overloaded{[this](const api::Program& program) {
                                           QStringList words;
                                           for (const std::string& argument : program.arguments)
                                               words << text(argument);
                                           m_target->setText(words.value(0));
                                           m_text->setPlainText(words.mid(1).join('\n'));
                                       },
                                       [this](const api::HttpRequest& request) {
                                           m_target->setText(text(request.url));
                                           m_method->setText(text(request.method));
                                           m_text->setPlainText(text(request.body));
                                       },
                                       [this](const api::Handler& handler) {
                                           m_target->setText(text(handler.name));
                                           m_text->setPlainText(text(handler.payload));
                                       }},
                   work);
    }

    void arrange()
    {
        const int kind = m_kind->currentIndex();
        const auto offer = [&](QWidget* field, const QStringList& labels) {
            m_form->setRowVisible(field, !labels[kind].isEmpty());
            qobject_cast<QLabel*>(m_form->labelForField(field))->setText(labels[kind]);
        };
        offer(m_target, {Tr::tr("&Program"), Tr::tr("&URL"), Tr::tr("&Handler"), {}, Tr::tr("&Handler"), {}});
        offer(m_text, {Tr::tr("&Arguments"), Tr::tr("&Body"), Tr::tr("&Payload"), Tr::tr("&Statement"),
                       Tr::tr("&Payload"), Tr::tr("&Steps")});
        m_text->setPlaceholderText(QStringList{Tr::tr("One on each line; there is no shell"),
                                               {},
                                               {},
                                               {},
                                               {},
                                               Tr::tr("One JSON job, or {\"sleep\": \"10m\"}, on each line")}[kind]);
        m_limit->setPlaceholderText(QStringList{Tr::tr("no limit"), Tr::tr("no limit"), Tr::tr("no limit"), "5s", "5s",
                                                Tr::tr("required, such as 24h")}[kind]);
        m_form->setRowVisible(m_method, kind == Request);
        m_form->setRowVisible(m_queue, kind <= JobHandler);
        m_form->setRowVisible(m_retries, kind <= JobHandler);
        m_form->setRowVisible(m_lock, kind <= JobHandler);
    }

    api::Job job() const
    {
        api::Job made = m_job;
        const std::string target = m_target->text().trimmed().toStdString();
        const QString content = m_text->toPlainText();
        if (m_kind->currentIndex() == JobHandler) {
            made.work = api::Handler{target, content.toStdString()};
        } else if (m_kind->currentIndex() == Request) {
            api::HttpRequest request = std::holds_alternative<api::HttpRequest>(made.work)
                                           ? std::get<api::HttpRequest>(made.work)
                                           : api::HttpRequest();
            request.url = target;
            request.method =
                m_method->text().trimmed().isEmpty() ? "GET" : m_method->text().trimmed().toUpper().toStdString();
            request.body = content.toStdString();
            made.work = request;
        } else {
            auto* former = std::get_if<api::Program>(&made.work);
            api::Program program{{target}};
            // Lines cannot show an empty argument, or one of several lines, so untouched arguments stay as they were.
            const bool untouched = former != nullptr && !former->arguments.empty() && !m_text->document()->isModified();
            if (untouched)
                program.arguments.insert(program.arguments.end(), former->arguments.begin() + 1,
                                         former->arguments.end());
            for (const QString& line : untouched ? QStringList() : content.split('\n', Qt::SkipEmptyParts))
                program.arguments.push_back(line.toStdString());
            made.work = program;
        }
        made.queue = m_queue->text().trimmed().isEmpty() ? api::Job().queue : m_queue->text().trimmed().toStdString();
        made.lockKey = m_lock->text().trimmed().toStdString();
        Settings checked;
        checked.set(setting::retries, m_retries->text());
        made.retries = checked.number(setting::retries);
        return made;
    }

    QFormLayout* m_form;
    api::Job m_job;
    QComboBox* m_kind = addField<QComboBox>(m_form, Tr::tr("&Work"), "kind");
    QLineEdit* m_target = addField<QLineEdit>(m_form, " ", "target");
    QLineEdit* m_method = addField<QLineEdit>(m_form, Tr::tr("&Method"), "method");
    QPlainTextEdit* m_text = addField<QPlainTextEdit>(m_form, " ", "text");
    QLineEdit* m_queue = addField<QLineEdit>(m_form, Tr::tr("&Queue"), "queue");
    QLineEdit* m_limit = addField<QLineEdit>(m_form, Tr::tr("Time &limit"), "limit");
    QLineEdit* m_retries = addField<QLineEdit>(m_form, Tr::tr("&Retries"), "retries");
    QLineEdit* m_lock = addField<QLineEdit>(m_form, Tr::tr("Loc&k"), "lock");
};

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
    return attempt([&] { return runtime::scheduleFrom(schedule.name, runtime::parseObject(schedule.definition)); });
}

/// When a schedule ticks, with its next five times as they are typed.
class TimingFields : public QObject {
public:
    TimingFields(QFormLayout* form, const api::Timing& timing, std::optional<Instant> nextDue,
                 const SourceViewState& viewState, QObject* parent)
        : QObject(parent), m_viewState(viewState), m_original(runtime::toJson(timing)), m_nextDue(nextDue),
          m_kind(new QComboBox), m_value(ui::lineEdit("when", Tr::tr("When"))),
          m_zone(ui::lineEdit("zone", Tr::tr("Time zone"), QString::fromUtf8(QTimeZone::systemTimeZoneId()))),
          m_preview(ui::paragraph({}, "muted"))
    {
        m_kind->setObjectName("timing");
        m_kind->addItems({Tr::tr("Once, at"), Tr::tr("Every"), Tr::tr("Cron")});
        m_kind->setCurrentIndex(static_cast<int>(timing.index()));
        m_value->setText(m_original.value(QStringList{"at", "every", "cron"}[m_kind->currentIndex()]).toString());
        m_kind->setAccessibleName(Tr::tr("When"));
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
