#include "views/source_view.h"

#include "model/domain/core/tr.h"
#include "views/dialogs/questions.h"
#include "views/kit/widgets/parts.h"
#include "views/kit/widgets/toast.h"
#include "views/pages/jobs/jobs_page.h"
#include "views/pages/needs.h"
#include "views/pages/pages.h"
#include "views/source_header.h"

#include <QApplication>

#include "views/action_result.h"
#include "views/dialogs/dialogs.h"
#include "views/kit/preferences.h"
#include "views/pages/findings/finding_list.h"
#include <QJsonDocument>
#include <QLineEdit>
#include <QPointer>
#include <QTabWidget>

namespace qs {

SourceView::SourceView(Workspace& workspace, Monitor& monitor)
    : m_workspace(workspace), m_monitor(monitor), m_viewState(new SourceViewState(monitor, this)),
      m_header(new SourceHeader(workspace, *m_viewState)), m_rule(ui::frame("", ui::row({}), {})),
      m_tabs(new QTabWidget), m_toast(new Toast), m_banners(ui::column({}))
{
    setProperty("scope", ui::scopeFor(monitor.config().name));
    m_tabs->setObjectName("pages");
    for (PageKind kind : pageKinds())
        addPage(kind.make(*m_viewState), kind.title.remove('&'));
    m_tabs->setTabVisible(tab::Workflows, false);

    m_rule->setFixedHeight(3);
    auto* content = ui::column({ui::Grow{ui::column({m_header, m_banners, ui::Grow{m_tabs}}, 4)}, m_toast});
    content->setContentsMargins(18, 11, 18, 12);
    setLayout(ui::column({m_rule, ui::Grow{content}}, 0));

    setFocusProxy(m_tabs);

    connect(m_viewState, &SourceViewState::changed, this, &SourceView::refresh);
    connect(m_header, &SourceHeader::passwordWanted, this, &SourceView::askPassword);
    connect(m_header, &SourceHeader::editWanted, this, &SourceView::edit);
    connect(m_header, &SourceHeader::exportWanted, this, &SourceView::exportWanted);
    connect(m_header, &SourceHeader::reportWanted, this, &SourceView::reportWanted);
    connect(m_tabs, &QTabWidget::currentChanged, this, &SourceView::refresh);
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (SourcePage* clicked = page(index))
            QTimer::singleShot(0, clicked, &SourcePage::takeFocus);
    });
    m_history = new PageHistory(*m_tabs);
    m_history->goTo(QJsonDocument::fromJson(
                        ui::preferences().value(ui::preference::place + ui::scopeOf(this).chopped(1)).toByteArray())
                        .object());
}

void SourceView::addPage(SourcePage* added, const QString& title)
{
    m_tabs->addTab(added, title);
    const auto plan = [this](const Intent& intent) { act(intent); };
    connect(added, &SourcePage::actionWanted, this, plan);
    connect(added, &SourcePage::evictionWanted, this, &SourceView::evictAtOnce);
    connect(added, &SourcePage::restartWanted, this, [this, plan] { ask::restart(*m_viewState, this, plan); });
    connect(added, &SourcePage::cleanupWanted, this,
            [this, plan](const Intent& intent) { ask::cleanupAge(*m_viewState, intent, this, plan); });
    connect(added, &SourcePage::silenceWanted, this,
            [this](const Finding& finding) { toggleSilence(m_workspace.alerts(), m_monitor, finding, this); });
    connect(added, &SourcePage::settingsWanted, this, &SourceView::showSettings);
    connect(added, &SourcePage::outcomeKnown, this,
            [this](const QString& text, Severity severity) { m_toast->announce(text, markOf(severity)); });
    connect(added, &SourcePage::rowsWanted, this, &SourceView::follow);
    connect(added, &SourcePage::leaving, this, [this] { m_history->step([] {}); });
}

SourcePage* SourceView::page(int index) const
{
    return qobject_cast<SourcePage*>(m_tabs->widget(index));
}

const Traits* SourceView::traits() const
{
    // A recording keeps only some of the traits, so those of the present come first.
    const AssessmentPtr known = m_monitor.assessment() ? m_monitor.assessment() : m_viewState->assessment();
    return known ? &known->traits() : nullptr;
}

void SourceView::showTabsThatFit(const Traits& known)
{
    const QList<PageKind> kinds = pageKinds();
    if (!known.has(kinds[m_tabs->currentIndex()].needs))
        m_history->goTo({{"tab", tab::Overview}});
    for (int index = 0; index < kinds.size(); ++index) {
        if (const bool fits = known.has(kinds[index].needs); fits != m_tabs->isTabVisible(index))
            m_tabs->setTabVisible(index, fits);
    }
}

void SourceView::follow(const Link& link)
{
    // In the order of `Link`.
    constexpr std::array<int, std::variant_size_v<Link>> tabs{
        tab::Jobs,   tab::Jobs,      tab::Failures, tab::Workers,  tab::Queues,
        tab::Timers, tab::Schedules, tab::Journal,  tab::Timeline, tab::Workflows};
    const int index = tabs.at(link.index());
    if (!m_tabs->isTabVisible(index)) {
        // Where workers are only names on jobs, those jobs are all that there is to see of one.
        if (const auto* worker = std::get_if<to::Workers>(&link); worker != nullptr && !worker->selectedKey.isEmpty())
            follow(Filter{.worker = worker->selectedKey});
        return;
    }
    m_history->step([&] {
        // A page that reads its rows is told what to show before it appears; the others need their rows first.
        if (index != tab::Jobs && index != tab::Failures && index != tab::Timers)
            m_tabs->setCurrentIndex(index);
        page(index)->follow(link);
        showPage(index);
    });
}

void SourceView::showFinding(const QString& key)
{
    showPage(tab::Overview);
    findChild<FindingList*>()->reveal(key);
}

void SourceView::showPage(int index)
{
    if (!m_tabs->isTabVisible(index))
        return;
    m_tabs->setCurrentIndex(index);
    page(index)->takeFocus();
}

void SourceView::exportMatchingJobs()
{
    m_tabs->setCurrentIndex(tab::Jobs);
    dynamic_cast<JobsPage&>(*page(tab::Jobs)).exportAll();
}

void SourceView::showSettings()
{
    showSourceDialog(m_workspace, &m_monitor, SourceTab::Settings, this);
}

void SourceView::addBanner(QWidget* banner)
{
    m_banners->addWidget(banner);
}

void SourceView::rememberPlace() const
{
    QJsonObject place = m_history->here();
    QJsonObject shown = place["page"].toObject();
    // They are payload, and one click puts them in the filter.
    shown.remove("arguments");
    place["page"] = shown;
    ui::preferences().insert(ui::preference::place + ui::scopeOf(this).chopped(1),
                             QString::fromUtf8(QJsonDocument(place).toJson(QJsonDocument::Compact)));
}

QList<PaletteEntry> SourceView::paletteEntries()
{
    QList<PaletteEntry> entries;
    const auto offer = [&](const QString& title, const Intent& intent) {
        const auto run = [jobs = page(tab::Jobs), intent] {
            emit(intent.action == Action::DeleteFinished ? jobs->cleanupWanted(intent) : jobs->actionWanted(intent));
        };
        if (m_viewState->supports(intent.action))
            entries << PaletteEntry{.title = title, .enabled = m_viewState->isLive(), .run = run};
    };
    for (const ActionInfo& each : allActions()) {
        if (each.jobWording != nullptr && !each.jobWording().onAll.isEmpty())
            offer(each.jobWording().onAll, Intent::onAll(each.action));
    }
    offer(Tr::tr("Evict stale workers…"), Intent::onAll(Action::Evict));
    offer(Tr::tr("Delete orphaned timers…"), Intent::onAll(Action::DeleteOrphans));
    const AssessmentPtr assessment = m_viewState->assessment();
    for (const JudgedQueue& queue : assessment ? assessment->queues : QList<JudgedQueue>()) {
        const bool paused = queue.state == QueueState::Paused;
        offer((paused ? Tr::tr("Resume the queue %1…") : Tr::tr("Pause the queue %1…")).arg(queue.name),
              Intent::on(paused ? Action::ResumeQueue : Action::PauseQueue, {queue.name}));
    }
    for (QPushButton* button : findChildren<QPushButton*>()) {
        if (button->isVisible() && button->menu() == nullptr && button->focusPolicy() != Qt::NoFocus &&
            button->property("look") != "filterChip")
            entries << PaletteEntry{.title =
                                        m_tabs->tabText(m_tabs->currentIndex()) + " › " + button->text().remove('&'),
                                    .enabled = button->isEnabled(),
                                    .run = [alive = QPointer(button)] {
                                        if (alive && alive->isVisible())
                                            alive->click();
                                    }};
    }
    return entries;
}

void SourceView::focusSearch()
{
    if (m_tabs->currentIndex() != tab::Workers && m_tabs->currentIndex() != tab::Workflows)
        showPage(m_tabs->isTabVisible(tab::Jobs) ? tab::Jobs : tab::Timers);
    for (QLineEdit* field :
         m_tabs->currentWidget()->findChildren<QLineEdit*>(QRegularExpression("^(search|workflow|function)$"))) {
        if (field->isVisible()) {
            field->setFocus();
            field->selectAll();
        }
    }
}

void SourceView::edit()
{
    showSourceDialog(m_workspace, &m_monitor, SourceTab::Connection, this);
}

void SourceView::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

void SourceView::tick()
{
    refresh();
    page(m_tabs->currentIndex())->tick();
}

void SourceView::refresh()
{
    if (!isVisible())
        return;
    if (const Traits* known = traits()) {
        showTabsThatFit(*known);
        showWhatFits(*known, *m_tabs->currentWidget());
    }
    m_header->refresh();
    ui::setLook(m_rule,
                m_viewState->cursor() ? "pastRule" : (m_monitor.config().policy.production ? "productionRule" : ""));

    // The journal and the recordings are local, so they stay current while the source is unreachable.
    const int shown = m_tabs->currentIndex();
    page(shown)->setOutdated(m_monitor.assessment() && m_monitor.isOutdated() && !m_viewState->cursor() &&
                             shown != tab::Journal && shown != tab::Timeline);

    const auto& error = m_monitor.error();
    const bool needsPassword =
        error && error->kind() == ErrorKind::LoginFailed && m_monitor.config().address.password.isEmpty();
    if (needsPassword && QApplication::activeModalWidget() == nullptr && !std::exchange(m_askedForPassword, true))
        askPassword();
}

void SourceView::askPassword()
{
    ask::password(m_monitor.config(), this, [this](const QString& password, bool remember) {
        m_workspace.setPassword(&m_monitor, password, remember);
    });
}

void SourceView::act(const Intent& intent)
{
    if (!m_viewState->isLive()) {
        m_toast->announce(Tr::tr("Actions need a live view of the source."), markOf(Severity::Notice));
        return;
    }
    showPlan(intent, {});
}

void SourceView::evictAtOnce(const QString& key)
{
    const Intent intent{.action = Action::Evict, .selection = Selection::ofKeys({key}), .onlyStale = true};
    if (!m_viewState->isLive() || m_evicting.contains(key))
        return;
    m_evicting << key;
    m_monitor.plan(intent, {}, this, [this, intent, key](const Result<Plan>& plan) {
        const auto finish = [this, key](const Result<Receipt>& receipt) {
            m_evicting.remove(key);
            announce(receipt);
        };
        if (!plan) {
            finish(std::unexpected(plan.error()));
        } else if (Guard::isOneClick(*plan, m_monitor.config().policy, m_monitor.clock().now())) {
            m_monitor.apply(*plan, {}, {}, this, finish);
        } else {
            m_evicting.remove(key);
            showPlan(intent, *plan);
        }
    });
}

void SourceView::showPlan(const Intent& intent, const std::optional<Plan>& plan)
{
    showPlanDialog(m_workspace, m_monitor, intent, plan,
                   {std::bind_front(&SourceView::announce, this), [this] { showSettings(); }}, this);
}

void SourceView::announce(const Result<Receipt>& receipt)
{
    if (!receipt) {
        m_toast->announce(Tr::tr("Nothing was changed. %1").arg(receipt.error().message()), markOf(Severity::Critical));
        return;
    }
    const AssessmentPtr before = m_viewState->assessment();
    const auto tell = [this, receipt = *receipt, before](const Result<QList<JournalEntry>>& entries) {
        const ActionResult result =
            ActionResult::of(receipt, entries.value_or(QList<JournalEntry>()), before ? before->claims : QList<Job>());
        const bool whole = receipt.status == ReceiptStatus::Done && receipt.skipped == 0;
        const Mark trouble = receipt.status == ReceiptStatus::Done ? markOf(Severity::Warning) : markOf(receipt.status);
        const auto undo = [this, id = receipt.id] { act(Intent::on(Action::Undo, {id})); };
        m_toast->announce(result.text, whole ? markOf(Severity::Fine) : trouble, Tr::tr("&Undo…"),
                          receipt.canUndo() ? undo : std::function<void()>());
        if (!result.stillClaimed.isEmpty() && m_viewState->supports(Action::Release))
            m_toast->alsoOffer(Tr::tr("Release %Ln {j&ob|j&obs}…", nullptr, result.stillClaimed.size()),
                               [this, ids = result.stillClaimed] { act(Intent::on(Action::Release, ids)); });
    };
    if (ActionResult::wantsEntries(*receipt))
        m_monitor.listEntries(receipt->id, this, tell);
    else
        tell(QList<JournalEntry>());
}

} // namespace qs
