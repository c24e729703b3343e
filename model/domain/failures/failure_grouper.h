#pragma once

#include <QString>
#include <string>
#include <string_view>
#include <unordered_map>

namespace qs::failures {

/// Gives each error its group. Errors with one pattern are one group. So are those whose patterns differ only in a word
/// that was seen to take many values, such as a customer's name.
class FailureGrouper {
public:
    struct Group {
        /// Follows from the pattern alone, and so is the same in every run.
        QString id;
        /// With <*> for what varies.
        QString pattern;
    };

    /// Call `learn` once, after showing it a sample.
    void sample(std::string_view error);
    void learn();

    /// Errors with no text are grouped by their task. The result is valid until the next call.
    const Group& groupOf(std::string_view error, std::string_view task);

private:
    std::string generalised(std::string pattern) const;

    std::unordered_map<std::string, qint64> m_sample;
    /// By the hash of a pattern in which a word was found to vary: how many values that took.
    std::unordered_map<quint64, qint64> m_varying;
    std::unordered_map<std::string, Group> m_known;
};

} // namespace qs::failures
