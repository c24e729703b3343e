#include "views/kit/widgets/json_tree.h"
#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace qs {

namespace {

QList<std::pair<QString, QJsonValue>> membersOf(const QJsonValue& value)
{
    QList<std::pair<QString, QJsonValue>> members;
    const QJsonObject object = value.toObject();
    for (auto each = object.begin(); each != object.end(); ++each)
        members.emplace_back(each.key(), each.value());
    for (const QJsonValue each : value.toArray())
        members.emplace_back(QString::number(members.size()), each);
    return members;
}

QString leafText(const QJsonValue& value)
{
    return value.isString()
               ? '"' + value.toString() + '"'
               : QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

} // namespace

JsonTree::JsonTree(const QString& objectName, const QString& accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setHeaderLabels({Tr::tr("Name"), Tr::tr("Value")});
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

bool JsonTree::present(const QString& text)
{
    constexpr qsizetype mostValues = 5000;
    if (std::exchange(m_text, text) == text)
        return topLevelItemCount() > 0;
    clear();
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    QList<std::pair<QTreeWidgetItem*, QJsonValue>> places{
        {invisibleRootItem(), document.isArray() ? QJsonValue(document.array()) : document.object()}};
    for (qsizetype place = 0; place < places.size(); ++place) {
        const auto [parent, value] = places[place];
        const auto members = membersOf(value);
        if (places.size() + members.size() > mostValues) {
            clear();
            return false;
        }
        for (const auto& [name, member] : members)
            places.emplace_back(new QTreeWidgetItem(parent, {name}), member);
        if (members.isEmpty() && place > 0) {
            parent->setText(1, leafText(value).left(300).simplified());
            parent->setToolTip(1, ui::toolTip(leafText(value).left(2000)));
        }
    }
    expandToDepth(2);
    return topLevelItemCount() > 0;
}

} // namespace qs
