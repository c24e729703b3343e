#include "model/domain/failures/failure_grouper.h"
#include "model/domain/failures/error_headline.h"
#include "model/domain/failures/error_pattern.h"
#include "model/domain/failures/text_scan.h"
#include <set>
#include <vector>

namespace qs::failures {

namespace {

using Text = std::string_view;
constexpr size_t mostKnown = 50'000;
constexpr size_t mostWordsThatMayVary = 48;
constexpr size_t longestName = 3;
constexpr int mostRounds = 3;

struct Word {
    Text text;
    /// How many values it must be seen to take before it counts as a variable; zero for never.
    int valuesNeeded = 0;

    bool isVariable() const { return text.front() == mark::variable; }
};

/// Words by which a message says how something failed.
bool tellsAnOutcome(Text word)
{
    return (word.size() > 5 && (word.ends_with("ed") || word.ends_with("ing") || word.ends_with("able"))) ||
           isOneOf(word, {"not",   "no",     "is",     "has",    "was",    "error", "failure", "timeout",
                          "reset", "lost",   "gone",   "busy",   "full",   "empty", "invalid", "unknown",
                          "found", "exists", "read",   "write",  "open",   "close", "connect", "start",
                          "stop",  "create", "update", "delete", "insert", "send",  "receive"});
}

int valuesNeededFor(Text word, Text before, char joint)
{
    if (word.front() == mark::quotedName)
        return 12;
    if (word.front() == mark::quotedText)
        return 4;
    const bool code = std::ranges::any_of(word, isDigit) || (word.size() > 3 && std::ranges::none_of(word, isLower));
    const bool className = word.contains("::") || word.contains('\\') || namesAnException(word);
    if (code || className || tellsAnOutcome(word) || introducesAName(before))
        return 0;
    // The first word is mostly the subject, or the class.
    if (before.empty())
        return 12;
    const bool afterAnOwner =
        isOneOf(before, {"user", "username", "customer", "account", "tenant",  "client", "member",
                         "host", "server",   "bucket",   "file",    "project", "team",   "organization",
                         "shop", "store",    "slug",     "id",      "name",    "for",    "from"});
    if (afterAnOwner || joint == '=')
        return 3;
    return std::ranges::any_of(word.substr(1), isUpper) && std::ranges::any_of(word, isLower) ? 12 : 6;
}

/// Without punctuation.
std::vector<Word> wordsOf(Text pattern)
{
    std::vector<Word> words;
    for (size_t first = 0; first < pattern.size();) {
        const char lead = pattern[first];
        size_t end = first + 1;
        if (lead == mark::quotedName || lead == mark::quotedText) {
            end = std::min(pattern.find(mark::end, first), pattern.size() - 1) + 1;
        } else if (isAlphanumeric(lead)) {
            while (end < pattern.size() && pattern[end] != ' ' && !isDelimiter(pattern[end]))
                ++end;
            while (!isAlphanumeric(pattern[end - 1]))
                --end;
        } else if (pattern.substr(first).starts_with("**")) {
            end = std::min(pattern.find_first_not_of('*', first), pattern.size());
        } else if (lead != mark::variable) {
            ++first;
            continue;
        }
        const Text word = pattern.substr(first, end - first);
        // A quoted name that was all variable is just a variable.
        if (std::ranges::none_of(word, isAlphanumeric))
            words.push_back({word.substr(std::min(word.find(mark::variable), word.size() - 1), 1)});
        else
            words.push_back({word, valuesNeededFor(word, words.empty() ? Text() : words.back().text,
                                                   first > 0 ? pattern[first - 1] : ' ')});
        first = end;
    }
    return words;
}

/// FNV-1a, with the words from `first` up to `end` taken for a variable. A run of variables counts as one.
quint64 hashOf(const std::vector<Word>& words, size_t first = 0, size_t end = 0)
{
    quint64 hash = 14695981039346656037U;
    const auto add = [&](char each) { hash = (hash ^ static_cast<unsigned char>(each)) * 1099511628211U; };
    bool afterVariable = false;
    for (size_t place = 0; place < words.size(); ++place) {
        Text text = words[place].text;
        const bool variable = words[place].isVariable() || (place >= first && place < end);
        // "1 item" and "2 items".
        if (afterVariable && text.ends_with('s'))
            text.remove_suffix(1);
        if (!variable)
            std::ranges::for_each(text, add);
        if (!variable || !afterVariable)
            add(variable ? mark::variable : ' ');
        afterVariable = variable;
    }
    return hash;
}

/// Calls `visit(first, end, valuesNeeded)` for each word that may vary, and for each run of words that may be one name.
template <typename Visit>
void forEachCandidate(const std::vector<Word>& words, Visit visit)
{
    const auto constant = static_cast<size_t>(std::ranges::count(words, false, &Word::isVariable));
    for (size_t first = 0; first < std::min(words.size(), mostWordsThatMayVary); ++first) {
        int needed = 0;
        for (size_t end = first + 1; end <= std::min(words.size(), first + longestName) && end - first + 2 <= constant;
             ++end) {
            const Word& word = words[end - 1];
            if (word.valuesNeeded == 0 ||
                (end > first + 1 && !(isUpper(word.text.front()) && isUpper(words[first].text.front()))))
                break;
            needed = end == first + 1 ? word.valuesNeeded : std::max(needed, 4);
            visit(first, end, needed);
        }
    }
}

Text spanOf(const std::vector<Word>& words, size_t first, size_t end)
{
    return {words[first].text.begin(), words[end - 1].text.end()};
}

QString shown(Text pattern)
{
    QString text = QString::fromUtf8(trimmed(pattern).data(), static_cast<qsizetype>(trimmed(pattern).size()));
    return text.remove(mark::quotedName).remove(mark::quotedText).remove(mark::end).replace(mark::variable, "<*>");
}

} // namespace

void FailureGrouper::sample(std::string_view error)
{
    ++m_sample[patternOf(headlineOf(error))];
}

void FailureGrouper::learn()
{
    struct Candidate {
        std::set<Text> values;
        int needed = 0;
        qint64 errors = 0;
    };
    for (int round = 0; round < mostRounds; ++round) {
        std::unordered_map<quint64, Candidate> candidates;
        std::unordered_map<quint64, qint64> asTheyAre;
        for (const auto& [pattern, count] : m_sample) {
            const std::vector<Word> words = wordsOf(pattern);
            asTheyAre[hashOf(words)] += count;
            forEachCandidate(words, [&](size_t first, size_t end, int needed) {
                Candidate& each = candidates[hashOf(words, first, end)];
                each.values.insert(spanOf(words, first, end));
                each.needed = each.needed == 0 ? needed : std::min(each.needed, needed);
                each.errors += count;
            });
        }
        const size_t before = m_varying.size();
        for (const auto& [hash, each] : candidates) {
            const auto values = static_cast<qint64>(each.values.size());
            // Where other errors have an id in that place, a rare word is most likely an id without a digit.
            const auto withId = asTheyAre.find(hash);
            const bool amongIds = withId != asTheyAre.end() && each.needed <= 6 &&
                                  (values >= 2 || each.needed == 3 || withId->second >= 10 * each.errors);
            if (values >= each.needed || amongIds)
                m_varying.emplace(hash, values);
        }
        if (m_varying.size() == before)
            break;
        for (const auto& [pattern, count] : std::exchange(m_sample, {}))
            m_sample[generalised(pattern)] += count;
    }
    m_sample.clear();
}

std::string FailureGrouper::generalised(std::string pattern) const
{
    for (int round = 0; round < mostRounds && !m_varying.empty(); ++round) {
        const std::vector<Word> words = wordsOf(pattern);
        Text best;
        qint64 mostValues = 0;
        forEachCandidate(words, [&](size_t first, size_t end, int) {
            if (const auto found = m_varying.find(hashOf(words, first, end));
                found != m_varying.end() && found->second > mostValues) {
                mostValues = found->second;
                best = spanOf(words, first, end);
            }
        });
        if (best.empty())
            break;
        pattern.replace(static_cast<size_t>(best.data() - pattern.data()), best.size(), 1, mark::variable);
    }
    return pattern;
}

const FailureGrouper::Group& FailureGrouper::groupOf(std::string_view error, std::string_view task)
{
    const std::string headline = headlineOf(error);
    const std::string pattern = headline.empty() ? mark::end + std::string(task) : patternOf(headline);
    if (const auto known = m_known.find(pattern); known != m_known.end())
        return known->second;
    if (m_known.size() == mostKnown)
        m_known.clear();
    const std::string general = headline.empty() ? std::string() : generalised(pattern);
    const quint64 hash = hashOf(headline.empty() ? std::vector{Word{pattern}} : wordsOf(general));
    return m_known[pattern] = {QString::number(hash >> 16, 16).rightJustified(12, '0'), shown(general)};
}

} // namespace qs::failures
