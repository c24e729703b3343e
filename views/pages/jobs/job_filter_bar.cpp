#include "views/pages/jobs/job_filter_bar.h"
#include "model/domain/core/clock.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/fields/stored_values.h"
#include "views/dialogs/form_dialog.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/link_button.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/jobs/job_cells.h"

#include <QCompleter>
#include <QFormLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTreeView>

namespace qs {

namespace {

struct Chip {
    QString text;
    /// The filter without it.
    Filter rest;
};

QList<Chip> chipsOf(const Filter& filter, Instant now)
{
    QList<Chip> chips;
    const auto add = [&]<typename Part>(Part Filter::* part, const auto& wording) {
        if (filter.*part == Part())
            return;
        chips << Chip{wording(filter.*part), filter};
        chips.last().rest.*part = Part();
    };
    add(&Filter::state, [](const auto& state) { return labelOf(*state); });
    add(&Filter::queue, [](const auto& name) { return Tr::tr("Queue %1").arg(queueLabel(*name).text()); });
    add(&Filter::task, [](const QString& name) { return Tr::tr("Task %1").arg(name); });
    add(&Filter::worker, [](const QString& key) { return Tr::tr("Worker %1").arg(key); });
    add(&Filter::failure, [](const QString& id) { return Tr::tr("Group %1").arg(id); });
    add(&Filter::holdKey, [](const auto& key) { return Tr::tr("Waiting for %1").arg(*key); });
    add(&Filter::held, [](const auto& held) { return *held ? Tr::tr("Held") : Tr::tr("Not held"); });
    for (const WantedArgument& each : filter.arguments) {
        chips << Chip{each.name + " = " + each.value, filter};
        chips.last().rest.arguments.removeAll(each);
    }
    for (const auto part : {&Filter::text, &Filter::search})
        add(part, [](const QString& text) { return Tr::tr("“%1”").arg(text); });
    add(&Filter::newerThan, [](const auto& age) { return Tr::tr("Last %1").arg(formatSpan(*age)); });
    add(&Filter::olderThan, [](const auto& age) { return Tr::tr("Over %1 old").arg(formatSpan(*age)); });
    add(&Filter::from, [now](const auto& at) { return Tr::tr("Since %1").arg(briefMoment(at, now)); });
    add(&Filter::to, [now](const auto& at) { return Tr::tr("Before %1").arg(briefMoment(at, now)); });
    return chips;
}

qsizetype startOfLastWord(const QString& typed)
{
    return typed.lastIndexOf(' ') + 1;
}

} // namespace

JobFilterBar::JobFilterBar(For purpose)
    : m_purpose(purpose), m_suggestions(purpose == For::Jobs), m_chipRow(ui::row({}, 4)),
      m_field(ui::lineEdit("search", Tr::tr("Filter"))), m_problemLabel(ui::label({}, "warning")),
      m_suggested(new QStandardItemModel(this)), m_completer(new QCompleter(m_suggested, this))
{
    setObjectName("filterBar");
    ui::setLook(this, "filterBar");
    m_field->setPlaceholderText(purpose == For::Jobs
                                    ? Tr::tr("Type a value, or state:, queue:, task:, since: or an argument's name")
                                    : Tr::tr("Type queue:, task:, since: or before:"));
    m_field->setMinimumWidth(purpose == For::Jobs ? 160 : 260);
    m_field->installEventFilter(this);
    m_problemLabel->setObjectName("filterProblem");
    m_problemLabel->hide();
    setLayout(ui::row({m_chipRow, ui::Grow{m_field}, m_problemLabel}, 4));
    layout()->setContentsMargins(6, 2, 10, 2);

    auto* list = new QTreeView;
    list->setObjectName("suggestions");
    list->setAccessibleName(Tr::tr("Suggestions"));
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_completer->setPopup(list);
    m_completer->setWidget(m_field);
    m_completer->setMaxVisibleItems(12);
    connect(
        m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
        [this](const QModelIndex& chosen) { takeSuggestion(chosen.siblingAtColumn(0).data(Qt::UserRole).toString()); });

    m_typing.setSingleShot(true);
    m_typing.setInterval(300ms);
    connect(&m_typing, &QTimer::timeout, this, &JobFilterBar::announce);
    connect(m_field, &QLineEdit::textChanged, this, [this] {
        readTyped();
        m_typing.start();
    });
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (startOfLastWord(typed) < typed.size())
            suggest();
        else
            m_completer->popup()->hide();
    });
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        if (!m_completer->popup()->isVisible() || !m_completer->popup()->currentIndex().isValid())
            turnIntoChips();
    });
}

QDateTime JobFilterBar::now() const
{
    return ui::inZone(m_now.value_or(Clock().now()));
}

void JobFilterBar::readTyped()
{
    const auto read = attempt([this] { return parseFilter(m_field->text(), now(), m_chips); });
    m_problem = read ? QString() : read.error().message();
    if (read && m_purpose == For::Failures &&
        (read->filter.readsPayloads() || read->filter.state || !read->filter.worker.isEmpty() || !read->ids.isEmpty()))
        m_problem = Tr::tr("Failures take only queue:, task:, since: and before:");
    m_wanted = isUnderstood() ? *read : m_announced;
}

void JobFilterBar::announce()
{
    m_typing.stop();
    ui::showText(m_problemLabel, m_completer->popup()->isVisible() ? QString() : m_problem);
    if (!isUnderstood())
        return;
    m_announced = m_wanted;
    emit changed();
}

void JobFilterBar::turnIntoChips()
{
    m_completer->popup()->hide();
    if (isUnderstood() && m_wanted.ids.isEmpty())
        showOnly(filter());
    else
        announce();
}

void JobFilterBar::showOnly(const Filter& jobs, const QString& typed)
{
    m_chips = jobs;
    m_announced = {m_chips};
    m_field->setText(typed);
    readTyped();
    showChips();
    announce();
    // The chips have changed, whatever is typed.
    if (!isUnderstood())
        emit changed();
}

void JobFilterBar::showChips()
{
    while (const QLayoutItem* former = m_chipRow->takeAt(0)) {
        former->widget()->hide();
        former->widget()->deleteLater();
        delete former;
    }
    for (const Chip& chip : chipsOf(m_chips, toInstant(now()))) {
        auto* button = new LinkButton("chip" + QString::number(m_chipRow->count()));
        ui::setLook(button, "filterChip");
        button->setName(fontMetrics().elidedText(chip.text, Qt::ElideMiddle, 260) + " ✕");
        button->setToolTip(ui::toolTip(Tr::tr("%1. Click to show the others too.").arg(chip.text)));
        connect(button, &QPushButton::clicked, this, [this, rest = chip.rest] {
            m_field->setFocus();
            showOnly(rest, m_field->text());
        });
        m_chipRow->addWidget(button);
        ui::putInTabOrderBefore(button, m_field);
    }
}

bool JobFilterBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        ui::setLook(this, event->type() == QEvent::FocusIn ? "filterBarInUse" : "filterBar");
    } else if (event->type() == QEvent::MouseButtonRelease && !m_field->hasSelectedText()) {
        suggest();
    } else if (event->type() == QEvent::ShortcutOverride && m_completer->popup()->isVisible()) {
        // Down and Escape are for the suggestions then, and not for the page.
        event->accept();
        return true;
    } else if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Space && m_field->text().isEmpty()) {
            suggest();
            return true;
        }
        // A key that is held down to clear the text stops at the chips.
        if (const auto chips = chipsOf(m_chips, {});
            key->key() == Qt::Key_Backspace && !key->isAutoRepeat() && m_field->text().isEmpty() && !chips.isEmpty())
            showOnly(chips.last().rest);
    }
    return QFrame::eventFilter(watched, event);
}

void JobFilterBar::suggest()
{
    Filter others = m_chips;
    others.state.reset();
    const QString typed = m_field->text();
    m_suggested->clear();
    for (const auto& each :
         m_suggestions.to(typed.mid(startOfLastWord(typed)), others.isEmpty() && startOfLastWord(typed) == 0)) {
        auto* term = new QStandardItem(each.term.isEmpty() ? each.hint : each.term.simplified());
        auto* hint = new QStandardItem(each.term.isEmpty() ? QString() : each.hint);
        term->setData(each.term, Qt::UserRole);
        hint->setForeground(theme::color(Tone::Muted));
        m_suggested->appendRow({term, hint});
    }
    m_completer->complete(QRect(0, 0, std::min(m_field->width(), 420), m_field->height() + 4));
}

void JobFilterBar::takeSuggestion(const QString& term)
{
    const QString typed = m_field->text();
    m_field->setText(typed.left(startOfLastWord(typed)) + term);
    // The list closes only after it has told of the choice.
    if (term.isEmpty())
        QTimer::singleShot(0, this, &JobFilterBar::askForRange);
    else if (term.endsWith(':'))
        QTimer::singleShot(0, this, [this] {
            if (m_field->text().endsWith(':'))
                suggest();
        });
    else
        turnIntoChips();
}

void JobFilterBar::askForRange()
{
    const Instant present = toInstant(now());
    const JobQuery shown = filter().jobsAt(present);
    const auto written = [](Instant at) { return ui::inZone(at).toString("yyyy-MM-dd HH:mm:ss"); };
    auto* from = ui::lineEdit("rangeFrom", {}, written(shown.since.value_or(present - 1h)));
    auto* to = ui::lineEdit("rangeTo", {}, shown.before ? written(*shown.before) : QString());
    to->setPlaceholderText(Tr::tr("now"));
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&From"), from);
    form->addRow(Tr::tr("&To"), to);
    form->addRow(ui::paragraph(Tr::tr("By each job's latest event. 14:30, yesterday 22:00 and 2h work too."), "muted"));
    auto* dialog = new FormDialog("timeRange", Tr::tr("A range of time"), Tr::tr("Show"), this);
    dialog->ask(form, [=, this] {
        Filter ranged = filter();
        ranged.from = ranged.to = {};
        ranged.newerThan = ranged.olderThan = {};
        QStringList terms;
        for (const auto& [name, field] : {std::pair("since", from), std::pair("before", to)}) {
            if (!field->text().trimmed().isEmpty())
                terms << termOf(name, field->text().trimmed());
        }
        showOnly(parseFilter(terms.join(' '), now(), ranged).filter);
        dialog->accept();
    });
}

void JobFilterBar::narrowTo(By part, const QString& value)
{
    Filter narrowed = filter();
    if (part == By::Queue)
        narrowed.queue = value;
    else
        (part == By::Task ? narrowed.task : narrowed.worker) = value;
    showOnly(narrowed);
}

QJsonObject JobFilterBar::saved() const
{
    const auto orNull = [](const auto& value) { return value ? QJsonValue(*value) : QJsonValue(); };
    QJsonArray arguments;
    for (const WantedArgument& each : m_chips.arguments)
        arguments << QJsonArray{each.name, each.value};
    return {{"state", m_chips.state ? idOf(*m_chips.state) : QString()},
            {"queue", orNull(m_chips.queue)},
            {"task", m_chips.task},
            {"hold", orNull(m_chips.holdKey)},
            {"held", orNull(m_chips.held)},
            {"worker", m_chips.worker},
            {"failure", m_chips.failure},
            {"from", fields::of(m_chips.from)},
            {"to", fields::of(m_chips.to)},
            {"newer", orNull(m_chips.newerThan.transform(toMilliseconds))},
            {"older", orNull(m_chips.olderThan.transform(toMilliseconds))},
            {"arguments", arguments},
            {"text", m_chips.text + m_chips.search},
            {"search", m_field->text()}};
}

void JobFilterBar::restore(const QJsonObject& saved)
{
    const auto text = [&](const char* name) {
        return saved[name].isString() ? std::optional(saved[name].toString()) : std::nullopt;
    };
    const auto age = [&](const char* name) {
        return saved[name].isDouble() ? std::optional<Duration>(1ms * saved[name].toInteger()) : std::nullopt;
    };
    QList<WantedArgument> arguments;
    for (const QJsonValue each : saved["arguments"].toArray())
        arguments << WantedArgument{each[0].toString(), each[1].toString()};
    const QString state = saved["state"].toString();
    showOnly({.state = state.isEmpty() ? std::nullopt : std::optional(stateWithId(state, JobState::Pending)),
              .queue = text("queue"),
              .task = saved["task"].toString(),
              .holdKey = text("hold"),
              .failure = saved["failure"].toString(),
              .newerThan = age("newer"),
              .olderThan = age("older"),
              .held = saved["held"].isBool() ? std::optional(saved["held"].toBool()) : std::nullopt,
              .worker = saved["worker"].toString(),
              .from = fields::instant(saved["from"]),
              .to = fields::instant(saved["to"]),
              .arguments = arguments,
              .text = saved["text"].toString()},
             saved["search"].toString());
}

void JobFilterBar::offer(const Assessment& assessment)
{
    m_now = assessment.now();
    m_suggestions.learn(assessment);
}

} // namespace qs
