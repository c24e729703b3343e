#pragma once

#include "model/sources/redis/changing/changes.h"

namespace qs::redis {

/// Searching a list this far takes Redis about a millisecond. A whole list of a million takes a quarter of a second.
inline constexpr qint64 deepestInAList = 10'000;

/// What the script does for one item: it repeats these reads, and writes only if each gives what it gave before.
struct Steps {
    /// Each begins with the reply that is expected, as `flatten` gives it, or with "any" for all but nil.
    QList<Command> checks;
    /// Redis cannot roll back, so those that a full server or a key of another type would refuse come first.
    QList<Command> additions;
    QList<Command> removals;
    /// How many elements of lists Redis goes through.
    qint64 searched = 0;
};

/// Not Redis's own: the script puts an element beside the older or the newer of its neighbours, or else first in line.
inline constexpr auto putBack = "PUTBACK";

/// Reads and writes one row. Reading can take several round trips, which all the rows of a batch share.
class KeyPart {
public:
    struct Surroundings {
        /// By the server's clock.
        Instant now;
        /// The end at which an element was found last, and the next is looked for first.
        bool foundAtTheRight = false;
    };

    /// `forChange` asks for all that an undo needs, and not only for what tells whether the row has changed.
    static std::unique_ptr<KeyPart> of(const RowRef& row, bool forChange, Surroundings& around);
    virtual ~KeyPart() = default;

    /// Empty once it has been read.
    virtual QList<Command> nextReads() = 0;
    virtual void take(std::span<const Reply> replies) = 0;
    virtual void addChecks(Steps& steps) const = 0;
    virtual void addWrites(const RowChange& change, Steps& steps) const = 0;

    /// Empty if the row is absent.
    std::optional<RowImage> image;
    /// Why it cannot be changed safely.
    Phrase obstacle;
};

RowImage scoreImage(const QByteArray& score);
RowImage presentImage();
RowImage wholeImage(const QByteArrayList& contents, std::optional<Instant> expires);
/// Less the neighbours and the time of expiry, which differ from one reading to the next.
RowImage comparablePart(RowImage image);
bool isInAList(const RowImage& key);

} // namespace qs::redis
