#include "model/domain/diagnosis/catalogue/catalogue.h"

#include <utility>

namespace qs {

namespace {

template <size_t... Place>
QList<KindInfo> declareAll(std::index_sequence<Place...> /*places*/)
{
    return {declareKind<static_cast<FindingKind>(Place)>()...};
}

QList<Finding> asList(QList<Finding> found)
{
    return found;
}

QList<Finding> asList(const std::optional<Finding>& found)
{
    return present({found});
}

} // namespace

const QList<KindInfo>& catalogue()
{
    static const auto all = declareAll(std::make_index_sequence<static_cast<size_t>(FindingKind::End)>());
    return all;
}

const KindInfo& infoOf(FindingKind kind)
{
    return catalogue().at(static_cast<qsizetype>(kind));
}

const KindInfo& infoOf(const Finding& finding)
{
    static const KindInfo unknown{};
    const auto found = std::ranges::find(catalogue(), finding.kind, &KindInfo::id);
    return found != catalogue().end() ? *found : unknown;
}

QString idOf(FindingKind kind)
{
    return infoOf(kind).id;
}

bool operator==(const QString& id, FindingKind kind)
{
    return id == infoOf(kind).id;
}

QList<Finding> findingsOf(const KindInfo& kind, const Assessment& assessment)
{
    QList<Finding> findings;
    for (const Rule& rule : kind.rules)
        findings << std::visit([&](const auto& find) { return asList(find(assessment)); }, rule);
    for (Finding& finding : findings)
        finding.kind = kind.id;
    return findings;
}

QList<Finding> present(const QList<std::optional<Finding>>& found)
{
    QList<Finding> findings;
    for (const auto& finding : found) {
        if (finding)
            findings << *finding;
    }
    return findings;
}

} // namespace qs
