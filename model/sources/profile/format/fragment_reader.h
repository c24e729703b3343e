#pragma once

#include "model/sources/profile/format/section.h"

namespace qs::profile {

/// Takes the pieces of SQL from a profile's sections, as they read for one engine and one installation.
class FragmentReader {
public:
    FragmentReader(Profile& profile, db::Engine engine, std::optional<Features> features)
        : m_profile(profile), m_engine(engine), m_features(std::move(features))
    {
    }

    db::Engine engine() const { return m_engine; }

    static QList<db::Engine> enginesIn(Section& section, const QString& key, Section::Need need);
    /// Whether the installation has all that the section's "if" asks for.
    bool applies(Section& section);
    /// One text for every engine, a table of texts by engine, or a list of these of which the first that applies
    /// counts.
    Fragment sql(Section& section, const QString& key, Section::Need need = Section::Optional);
    /// Reads [define], whose names later pieces may use.
    void define(Section definitions);
    Fields fields(Section& section, const QStringList& required, const QStringList& optional);
    std::optional<Times> times(Section& section, Section::Need need);

private:
    /// Empty if it does not apply.
    std::optional<Fragment> alternative(Section& section, const QString& key, const Node& node);
    QString flawIn(const QString& text) const;

    Profile& m_profile;
    db::Engine m_engine;
    std::optional<Features> m_features;
    QMap<QString, QString> m_definitions;
};

/// Reads [[errors]] and [[flaws]].
void readErrorsAndFlaws(Section& root, Profile& profile, FragmentReader& reader);
/// Reads [actions], after the tables, workers and jobs.
void readActions(Section actions, Profile& profile, FragmentReader& reader);

} // namespace qs::profile
