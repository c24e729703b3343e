#include "views/dialogs/runtime/work_form.h"

#include "model/domain/core/settings.h"
#include "model/domain/core/tr.h"
#include "views/dialogs/runtime/step_list.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace qs {

using runtime::text;

namespace {

template <typename Field>
Field* addWorkField(QFormLayout* form, const QString& label, const QString& objectName)
{
    auto* field = new Field;
    field->setObjectName(objectName);
    form->addRow(label, field);
    return field;
}

} // namespace

WorkForm::WorkForm(QFormLayout* form, const Task& task, bool forSchedule)
    : QObject(form), m_form(form), m_kind(addWorkField<QComboBox>(form, Tr::tr("&Work"), "kind")),
      m_target(addWorkField<QLineEdit>(form, " ", "target")),
      m_method(addWorkField<QLineEdit>(form, Tr::tr("&Method"), "method")),
      m_text(addWorkField<QPlainTextEdit>(form, " ", "text")),
      m_steps(addWorkField<StepList>(form, Tr::tr("&Steps"), "stepList")),
      m_queue(addWorkField<QLineEdit>(form, Tr::tr("&Queue"), "queue")),
      m_limit(addWorkField<QLineEdit>(form, Tr::tr("Time &limit"), "limit")),
      m_retries(addWorkField<QLineEdit>(form, Tr::tr("&Retries"), "retries")),
      m_lock(addWorkField<QLineEdit>(form, Tr::tr("Loc&k"), "lock"))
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

    std::visit(runtime::Overloaded{[this](const api::Job& job) {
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
                                       m_steps->setSteps(workflow.steps);
                                       m_limit->setText(formatDuration(workflow.timeout));
                                   }},
               task);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &WorkForm::arrange);
    arrange();
}

WorkForm::Task WorkForm::task() const
{
    const auto limit =
        m_limit->text().trimmed().isEmpty() ? std::nullopt : std::optional(parseDuration(m_limit->text()));
    const std::string content = m_text->toPlainText().toStdString();
    switch (m_kind->currentIndex()) {
    case Statement: return api::Reducer{api::Sql{content}, limit.value_or(api::Reducer().budget)};
    case ReducerHandler:
        return api::Reducer{api::Handler{m_target->text().trimmed().toStdString(), content},
                            limit.value_or(api::Reducer().budget)};
    case Workflow: return api::Workflow{limit.value_or(0s), m_steps->steps()};
    default: break;
    }
    api::Job made = job();
    made.timeout = limit.value_or(0s);
    return made;
}

void WorkForm::showWork(const api::Work& work)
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

void WorkForm::arrange()
{
    const int kind = m_kind->currentIndex();
    const auto offer = [&](QWidget* field, const QStringList& labels) {
        m_form->setRowVisible(field, !labels[kind].isEmpty());
        qobject_cast<QLabel*>(m_form->labelForField(field))->setText(labels[kind]);
    };
    offer(m_target, {Tr::tr("&Program"), Tr::tr("&URL"), Tr::tr("&Handler"), {}, Tr::tr("&Handler"), {}});
    offer(m_text,
          {Tr::tr("&Arguments"), Tr::tr("&Body"), Tr::tr("&Payload"), Tr::tr("&Statement"), Tr::tr("&Payload"), {}});
    m_text->setPlaceholderText(kind == Program ? Tr::tr("One on each line; there is no shell") : QString());
    m_form->setRowVisible(m_steps, kind == Workflow);
    m_limit->setPlaceholderText(QStringList{Tr::tr("no limit"), Tr::tr("no limit"), Tr::tr("no limit"), "5s", "5s",
                                            Tr::tr("required, such as 24h")}[kind]);
    m_form->setRowVisible(m_method, kind == Request);
    m_form->setRowVisible(m_queue, kind <= JobHandler);
    m_form->setRowVisible(m_retries, kind <= JobHandler);
    m_form->setRowVisible(m_lock, kind <= JobHandler);
}

api::Job WorkForm::job() const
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
            program.arguments.insert(program.arguments.end(), former->arguments.begin() + 1, former->arguments.end());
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

} // namespace qs
