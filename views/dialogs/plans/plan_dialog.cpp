#include "model/db/address/written_address.h"
#include "model/domain/core/tr.h"
#include "model/guard/plan_summary.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/plans/plan_table.h"
#include "views/dialogs/plans/rollout_row.h"
#include "views/kit/widgets/parts.h"
#include <QCheckBox>
#include <QDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScreen>
#include <QTimer>

namespace qs {
namespace {

constexpr int dialogWidth = 860;
constexpr qsizetype hostsShown = 6;

QString statementsOf(const Plan& plan, const QSet<QString>& excluded)
{
    QStringList lines;
    for (const PlanItem& item : plan.items->preview()) {
        if (!excluded.contains(item.id))
            lines << plan.statements.value(item.id);
    }
    return lines.join('\n');
}

QString outlookOf(const Plan& plan, const QSet<QString>& excluded)
{
    QStringList lines = plan.outlook(excluded);
    if (lines.size() > hostsShown)
        lines = lines.first(hostsShown) << Tr::tr("and %Ln more {host|hosts}", nullptr, lines.size() - hostsShown);
    return lines.join('\n');
}

class PlanDialog : public QDialog {
public:
    PlanDialog(Workspace& workspace, Monitor& monitor, Intent intent, const std::optional<Plan>& plan,
               PlanListener listener, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_monitor(monitor), m_intent(std::move(intent)),
          m_listener(std::move(listener))
    {
        setObjectName("planDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        arrange();

        connect(m_table, &PlanTable::excludedChanged, this, &PlanDialog::updateControls);
        connect(m_name, &QLineEdit::textChanged, this, &PlanDialog::updateControls);
        for (const QPushButton* toggle : {m_showRows, m_showSql})
            connect(toggle, &QPushButton::toggled, this, &PlanDialog::updateControls);
        // Permission to change a production source can run out while the plan is being read.
        connect(&monitor, &Monitor::updated, this, &PlanDialog::updateControls);
        connect(&monitor, &Monitor::configChanged, this, [this] {
            if (!m_plan || m_applying || m_plannedFor == db::identityAsWritten(m_monitor.config().address)) {
                updateControls();
                return;
            }
            m_plan.reset();
            showDoubts({});
            showProblem(Tr::tr("The source's address has changed since this plan was made."));
        });
        connect(m_again, &QPushButton::clicked, this, &PlanDialog::drawUp);
        connect(m_cancel, &QPushButton::clicked, this, &PlanDialog::reject);
        connect(m_apply, &QPushButton::clicked, this, [this] { apply({}); });
        connect(m_rollout, &RolloutRow::trialWanted, this, [this] { apply(Trial::usualSize); });
        connect(m_rollout, &RolloutRow::spreadChosen, this, [this](Duration period) {
            m_intent.spread = period;
            m_intent.undelayed = m_plan && m_plan->size() > Trial::usualSize ? Trial::usualSize : 0;
            drawUp();
        });

        if (plan)
            present(*plan);
        else
            drawUp();
        open();
    }

    ~PlanDialog() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(PlanDialog)

    /// While rows are being written this stops after the current batch; the dialog closes when that is done.
    void reject() override
    {
        m_stop.request_stop();
        if (!m_applying)
            QDialog::reject();
    }

private:
    void arrange()
    {
        m_title->setObjectName("title");
        m_worst->setObjectName("worst");
        m_happens->setObjectName("happens");
        m_showRows->setCheckable(true);
        m_outlook->setObjectName("outlook");
        m_warnings->setObjectName("warnings");
        m_problem->setObjectName("problem");
        m_showSql->setCheckable(true);
        m_sql->setObjectName("sql");
        m_sql->setAccessibleName(Tr::tr("Statements"));
        m_sql->setReadOnly(true);
        m_sql->setTabChangesFocus(true);
        m_sql->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_sql->setFixedHeight(110);
        m_name->setObjectName("confirmName");
        m_name->setAccessibleName(m_namePrompt->text());
        m_reason->setObjectName("reason");
        m_reason->setPlaceholderText(Tr::tr("Reason, for the journal (optional)"));
        m_reason->setAccessibleName(m_reason->placeholderText());
        m_progress->setTextVisible(false);

        auto* allow = ui::button(Tr::tr("&Allow changes"), "allowChanges");
        connect(allow, &QPushButton::clicked, this, [this] { m_workspace.setChangesAllowed(&m_monitor, true); });
        const QString readOnly =
            m_monitor.config().policy.production
                ? Tr::tr("%1 is read-only. Allowing changes lasts 15 minutes.")
                : Tr::tr("%1 is read-only. Allowing changes lasts until you make it read-only again.");
        m_readOnly = ui::frame(
            "banner", ui::row({ui::Grow{ui::paragraph(readOnly.arg(m_monitor.config().name))}, allow}), {12, 6, 8, 6});

        setLayout(ui::column({m_title, m_worst, m_happens, m_table, m_outlook, m_warnings, m_explanation, m_rollout,
                              ui::row({m_showRows, m_showSql, ui::Stretch()}), m_sql, m_doubtList, m_readOnly,
                              m_namePrompt, m_name, m_reason, m_problem, m_progress, m_progressText,
                              ui::row({ui::Grow{m_footnote}, m_again, m_cancel, m_apply})}));
        layout()->setContentsMargins(22, 18, 22, 18);
        setFixedWidth(dialogWidth);
    }

    void drawUp()
    {
        m_plan.reset();
        m_plannedFor = db::identityAsWritten(m_monitor.config().address);
        m_stop = {};
        showDoubts({});
        showProblem({});
        m_progressText->clear();
        const auto report = [this](qint64 found) { m_progressText->setText(Tr::tr("%L1 so far").arg(found)); };
        m_monitor.plan(m_intent, {m_stop.get_token(), report}, this, [this](const Result<Plan>& plan) {
            if (plan)
                present(*plan);
            else
                showProblem(plan.error().message());
        });
    }

    void present(const Plan& plan)
    {
        m_plan = plan;
        m_table->present(plan);
        showDoubts(plan.size() > 0 ? plan.doubts : QList<Doubt>());
        showProblem({});
        (m_name->isHidden() ? static_cast<QWidget*>(m_cancel) : m_name)->setFocus();
    }

    void showDoubts(const QList<Doubt>& doubts)
    {
        m_overrides.clear();
        while (const std::unique_ptr<QLayoutItem> item{m_doubtList->takeAt(0)})
            delete item->widget();
        for (const Doubt& doubt : doubts) {
            auto* box = ui::checkBox(Tr::tr("Go on despite this"), doubt.cause);
            box->setAccessibleDescription(doubt.explanation.text());
            connect(box, &QCheckBox::toggled, this, &PlanDialog::updateControls);
            QBoxLayout* line = ui::row({ui::Grow{ui::paragraph(doubt.explanation.text())}, box});
            if (doubt.cause == doubt::timeZone) {
                auto* settle = ui::button(Tr::tr("Set the time zone…"), "setTimeZone");
                connect(settle, &QPushButton::clicked, this, [this] {
                    QTimer::singleShot(0, parentWidget(), m_listener.settingsWanted);
                    reject();
                });
                line->insertWidget(1, settle);
            }
            m_doubtList->addWidget(ui::frame("banner", line, {12, 8, 12, 8}));
            m_overrides << box;
        }
    }

    void showProblem(const QString& message)
    {
        ui::showText(m_problem, message);
        updateControls();
    }

    void describePlan()
    {
        constexpr qint64 mostJobsListedAtOnce = 8;
        const bool hasWork = m_plan && m_plan->size() > 0;
        const bool tried = m_rollout->tried() > 0;
        const PlanSummary summary = m_plan ? PlanSummary::of(*m_plan, m_table->excluded()) : PlanSummary();
        ui::showText(m_worst, summary.worst);
        // The sums are those from before the trial.
        ui::showText(m_happens, tried ? Tr::tr("The first %1 were tried. This is for the rest.").arg(m_rollout->tried())
                                      : summary.happens.join('\n'));
        const bool folded = hasWork && !m_plan->jobsByState.isEmpty() && m_plan->size() > mostJobsListedAtOnce;
        m_showRows->setVisible(folded);
        m_showRows->setText(m_showRows->isChecked() ? Tr::tr("Hide the &jobs") : Tr::tr("Show the &jobs"));
        m_table->setVisible(folded ? m_showRows->isChecked()
                                   : m_plan && (m_plan->size() > 1 || !m_plan->kept.isEmpty()));
        m_table->setEnabled(!m_applying);
        QStringList outlook{hasWork ? outlookOf(*m_plan, m_table->excluded()) : QString()};
        if (const qint64 unlisted = hasWork ? m_plan->size() - m_plan->items->preview().size() : 0;
            unlisted > 0 && !m_table->isHidden())
            outlook.prepend(Tr::tr("%Ln more {row is|rows are} in the plan, beyond those listed.", nullptr, unlisted));
        if (folded && !m_plan->kept.isEmpty())
            outlook << Tr::tr("Some jobs are left alone. The list of jobs says why.");
        outlook.removeAll(QString());
        ui::showText(m_outlook, outlook.join('\n'));
        ui::showText(m_warnings, summary.otherWarnings.join('\n'));
        ui::showText(m_explanation, m_plan ? m_plan->explanation : QString());
    }

    void updateControls()
    {
        const SourceConfig& config = m_monitor.config();
        const bool failed = !m_problem->text().isEmpty();
        const bool hasWork = m_plan && m_plan->size() > 0;
        const QString action = m_intent.info().title(chosenCount());

        if (m_plan)
            m_title->setText(hasWork ? Tr::tr("%1 on %2?").arg(action, config.name)
                                     : Tr::tr("Nothing to do on %1").arg(config.name));
        else
            m_title->setText(failed ? Tr::tr("No plan could be made") : Tr::tr("Drawing up the plan…"));
        setWindowTitle(m_title->text());
        describePlan();
        m_showSql->setVisible(hasWork);
        m_sql->setVisible(hasWork && m_showSql->isChecked());
        if (const QString sql =
                hasWork && m_showSql->isChecked() ? statementsOf(*m_plan, m_table->excluded()) : QString();
            sql != m_sql->toPlainText())
            m_sql->setPlainText(sql);

        m_readOnly->setVisible(hasWork && !m_monitor.allowsChanges());
        m_namePrompt->setVisible(hasWork && config.policy.production);
        m_name->setVisible(hasWork && config.policy.production);
        m_reason->setVisible(hasWork);
        m_progress->setVisible(m_applying || (!m_plan && !failed));
        m_progressText->setVisible(!m_progress->isHidden());
        if (!m_applying)
            m_progress->setRange(0, 0);
        const bool undoable = m_intent.info().undo != ActionInfo::Undo::Never && m_monitor.assessment() &&
                              m_monitor.assessment()->traits().changes.guarantees.exactUndo;
        const QString footnote = undoable ? Tr::tr("Saved to the journal first. Undo restores the rows.")
                                          : Tr::tr("Saved to the journal first.");
        m_footnote->setText(hasWork ? footnote : QString());

        m_again->setVisible(failed && m_rollout->tried() == 0);
        // Beside "Cancel 1 timer", a button named "Cancel" could be taken for the action.
        const bool cancels = m_intent.info().tone == ActionInfo::Tone::Cancelling;
        m_cancel->setText((m_plan && !hasWork) || ((cancels || m_rollout->tried() > 0) && !m_applying)
                              ? Tr::tr("Close")
                              : Tr::tr("Cancel"));
        m_apply->setVisible(hasWork);
        m_apply->setText(action);
        ui::setLook(m_apply, m_intent.info().tone == ActionInfo::Tone::Routine ? "primary" : "danger");
        m_apply->setEnabled(!m_applying && chosenCount() > 0 && m_monitor.allowsChanges() &&
                            (!config.policy.production || m_name->text() == config.name) &&
                            std::ranges::all_of(m_overrides, &QCheckBox::isChecked));
        m_rollout->offer(chosenCount() + m_rollout->tried(), m_apply->isEnabled());
        m_rollout->setEnabled(!m_applying);
        fit();
    }

    void fit()
    {
        // The table shrinks so that the buttons stay on the screen.
        const QRect room = screen()->availableGeometry().adjusted(0, 36, 0, -8);
        const auto needed = [this] {
            layout()->activate();
            return layout()->totalHeightForWidth(dialogWidth);
        };
        const int others = needed() - (m_table->isHidden() ? 0 : m_table->height());
        m_table->setFixedHeight(
            std::min(m_table->wantedHeight(), std::max(room.height() - others, m_table->heightForRows(2))));
        const int high = needed();
        const int growth = high - height();
        setFixedHeight(high);
        if (growth != 0 && isVisible())
            move(x(), std::max(room.top() - 28, std::min(y() - (growth / 2), room.bottom() - high)));
    }

    qint64 chosenCount() const { return m_plan ? m_plan->size() - m_table->excluded().size() - m_rollout->tried() : 0; }

    Approval approval() const
    {
        Approval given{.confirmedName = m_name->text(),
                       .reason = m_reason->text().trimmed(),
                       .excluded = m_table->excluded(),
                       .skip = m_rollout->tried()};
        for (const QCheckBox* box : m_overrides) {
            if (box->isChecked())
                given.overrides << box->objectName();
        }
        return given;
    }

    /// With `most`, only so many are applied, and the dialog stays open for the rest.
    void apply(std::optional<qint64> most)
    {
        if (!m_plan)
            return;
        m_applying = true;
        m_progress->setRange(0, 1000);
        m_progress->setValue(0);
        m_progressText->clear();
        showProblem({});
        const auto report = [this, total = most.value_or(chosenCount()),
                             began = m_monitor.clock().steady()](qint64 done) {
            m_progress->setValue(static_cast<int>(done * 1000 / total));
            m_progressText->setText(progressText(done, total, m_monitor.clock().steady() - began));
        };
        Approval given = approval();
        given.most = most;
        const QStringList tried = most ? firstJobsOf(*m_plan, *most, given.excluded) : QStringList();
        m_monitor.apply(*m_plan, given, {m_stop.get_token(), report}, this,
                        [this, tried](const Result<Receipt>& receipt) {
                            m_applying = false;
                            if (!receipt) {
                                m_stop = {};
                                showProblem(Tr::tr("Nothing was changed. %1").arg(receipt.error().message()));
                                return;
                            }
                            m_listener.applied(*receipt);
                            if (tried.isEmpty() || receipt->status != ReceiptStatus::Done || m_stop.stop_requested()) {
                                accept();
                                return;
                            }
                            m_rollout->follow(tried);
                            m_table->dropRows(tried);
                            updateControls();
                        });
    }

    Workspace& m_workspace;
    Monitor& m_monitor;
    Intent m_intent;
    PlanListener m_listener;
    std::optional<Plan> m_plan;
    /// The source's identity, as written, when the plan was asked for.
    QString m_plannedFor;
    std::stop_source m_stop;
    bool m_applying = false;

    QLabel* m_title = ui::paragraph({}, "title");
    QLabel* m_worst = ui::paragraph({}, "risk");
    QLabel* m_happens = ui::paragraph();
    QLabel* m_explanation = ui::paragraph({}, "muted");
    PlanTable* m_table = new PlanTable;
    QLabel* m_outlook = ui::paragraph();
    QLabel* m_warnings = ui::paragraph({}, "warning");
    RolloutRow* m_rollout = new RolloutRow(m_monitor, m_intent);
    QPushButton* m_showRows = ui::button({}, "showRows", "link");
    QPushButton* m_showSql = ui::button(Tr::tr("Show &statements"), "showSql", "link");
    QPlainTextEdit* m_sql = new QPlainTextEdit;
    QBoxLayout* m_doubtList = ui::column({}, 6);
    QList<QCheckBox*> m_overrides;
    QWidget* m_readOnly = nullptr;
    QLabel* m_namePrompt =
        ui::paragraph(Tr::tr("This is a production source. Type “%1” to go on.").arg(m_monitor.config().name));
    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_reason = new QLineEdit;
    QLabel* m_problem = ui::paragraph({}, "error");
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_progressText = ui::label({}, "muted");
    QLabel* m_footnote = ui::paragraph({}, "muted");
    QPushButton* m_again = ui::button(Tr::tr("&Plan again"), "planAgain");
    QPushButton* m_cancel = ui::button(Tr::tr("Cancel"), "cancel");
    QPushButton* m_apply = ui::button({}, "apply", "danger");
};

} // namespace

void showPlanDialog(Workspace& workspace, Monitor& monitor, const Intent& intent, const std::optional<Plan>& plan,
                    PlanListener listener, QWidget* parent)
{
    new PlanDialog(workspace, monitor, intent, plan, std::move(listener), parent);
}

} // namespace qs
