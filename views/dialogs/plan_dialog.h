#pragma once

#include "model/workspace/workspace.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace qs {

class PlanTable;
class RolloutRow;

/// Shows a plan, collects the confirmations that the guard needs, and applies it. Opens at once and deletes itself.
class PlanDialog : public QDialog {
    Q_OBJECT
public:
    /// Draws up the plan itself unless it is given one.
    PlanDialog(Workspace& workspace, Monitor& monitor, Intent intent, const std::optional<Plan>& plan, QWidget* parent);
    ~PlanDialog() override;
    Q_DISABLE_COPY_MOVE(PlanDialog)

    /// While rows are being written this stops after the current batch; the dialog closes when that is done.
    void reject() override;

signals:
    void applied(const qs::Receipt& receipt);
    void settingsWanted();

private:
    void arrange();
    void drawUp();
    void present(const Plan& plan);
    void showDoubts(const QList<Doubt>& doubts);
    void showProblem(const QString& message);
    void updateControls();
    void fit();
    qint64 chosenCount() const;
    Approval approval() const;
    /// With `most`, only so many are applied, and the dialog stays open for the rest.
    void apply(std::optional<qint64> most);

    Workspace& m_workspace;
    Monitor& m_monitor;
    Intent m_intent;
    std::optional<Plan> m_plan;
    /// The source's identity, as written, when the plan was asked for.
    QString m_plannedFor;
    std::stop_source m_stop;
    bool m_applying = false;

    QLabel* m_title;
    QLabel* m_explanation;
    PlanTable* m_table;
    QLabel* m_outlook;
    QLabel* m_warnings;
    RolloutRow* m_rollout;
    QPushButton* m_showSql;
    QPlainTextEdit* m_sql;
    QBoxLayout* m_doubtList;
    QList<QCheckBox*> m_overrides;
    QWidget* m_readOnly = nullptr;
    QLabel* m_namePrompt;
    QLineEdit* m_name;
    QLineEdit* m_reason;
    QLabel* m_problem;
    QProgressBar* m_progress;
    QLabel* m_progressText;
    QLabel* m_footnote;
    QPushButton* m_again;
    QPushButton* m_cancel;
    QPushButton* m_apply;
};

} // namespace qs
