#include "model/sources/arguments/job_arguments.h"

#include "model/sources/arguments/payload_tree.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace qs {

namespace {

using Kind = PayloadNode::Kind;

/// Undoes PHP's addslashes.
QByteArray withoutSlashes(const QByteArray& text)
{
    QByteArray plain;
    plain.reserve(text.size());
    for (qsizetype place = 0; place < text.size(); ++place) {
        const bool escaped = text[place] == '\\' && place + 1 < text.size();
        const char each = text[escaped ? ++place : place];
        plain += escaped && each == '0' ? '\0' : each;
    }
    return plain;
}

std::optional<PayloadNode> readPayload(const QByteArray& payload)
{
    // Messenger's stamps come before its message, and can be far larger.
    const QByteArray message = R"(Envelope\0message\";)";
    if (const qsizetype place = payload.startsWith("O:") ? payload.indexOf(message) : -1; place >= 0)
        return readFirstPhpValue(withoutSlashes(payload.mid(place + message.size())));
    if (auto json = readJsonPayload(payload)) {
        // Some clients encode their JSON once more, as a string.
        const bool twice = json->kind == Kind::Text && (json->text.startsWith('{') || json->text.startsWith('['));
        return twice ? readJsonPayload(json->text.toUtf8()).value_or(*json) : std::move(*json);
    }
    return payload.startsWith("--- ") || payload.startsWith("---\n") ? readYamlPayload(payload)
                                                                     : readPhpPayload(payload);
}

/// Keywords come as a last hash with a mark, and go by their own names.
PayloadNode activeJobArguments(PayloadNode arguments)
{
    if (arguments.members.empty() || arguments.members.back().member("_aj_ruby2_keywords") == nullptr)
        return arguments;
    PayloadNode keywords = std::move(arguments.members.back());
    arguments.members.pop_back();
    std::ranges::move(keywords.members, std::back_inserter(arguments.members));
    return arguments;
}

PayloadNode laravelArguments(const PayloadNode& data)
{
    // Its traits keep these among the job's own properties.
    static const QSet<QString> ofTheFramework{"afterCommit",
                                              "backoff",
                                              "batchId",
                                              "chainCatchCallbacks",
                                              "chainConnection",
                                              "chainQueue",
                                              "chained",
                                              "connection",
                                              "deduplicator",
                                              "delay",
                                              "deleteWhenMissingModels",
                                              "failOnTimeout",
                                              "job",
                                              "maxExceptions",
                                              "messageGroup",
                                              "middleware",
                                              "queue",
                                              "retryUntil",
                                              "shouldBeEncrypted",
                                              "timeout",
                                              "tries",
                                              "uniqueFor"};
    const PayloadNode* command = data.member("command");
    if (command == nullptr || data.member("commandName") == nullptr)
        return data;
    // An encrypted command cannot be read.
    PayloadNode job = readPhpPayload(command->text.toUtf8()).value_or(PayloadNode{.kind = Kind::Members});
    const auto isTheFrameworks = [](const PayloadNode& each) { return ofTheFramework.contains(each.key); };
    std::erase_if(job.members, isTheFrameworks);
    // The jobs that carry a mail or a notification have the same traits on that.
    for (PayloadNode& each : job.members) {
        if (job.className.startsWith("Illuminate\\") && !each.className.isEmpty())
            std::erase_if(each.members, isTheFrameworks);
    }
    return job;
}

PayloadNode withoutEnvelope(PayloadNode payload)
{
    // Active Job's adapters wrap its envelope in an object of their own.
    if (const PayloadNode* inner = payload.member("job_data");
        inner != nullptr && payload.className.endsWith("::JobWrapper"))
        return withoutEnvelope(*inner);
    if (const PayloadNode* arguments = payload.member("arguments");
        arguments != nullptr && payload.member("job_class") != nullptr)
        return activeJobArguments(*arguments);
    if (const PayloadNode* data = payload.member("data");
        data != nullptr && payload.member("displayName") != nullptr && payload.member("job") != nullptr)
        return laravelArguments(*data);
    return payload;
}

/// YAML has all of an Active Record row, as a map or, from Rails 5, as a list.
const PayloadNode* idOfRubyRecord(const PayloadNode& node)
{
    if (const PayloadNode* attributes = node.member("concise_attributes")) {
        for (const PayloadNode& each : attributes->members) {
            if (const PayloadNode* name = each.member("name"); name != nullptr && name->text == "id")
                return each.member("value_before_type_cast");
        }
    }
    const PayloadNode* attributes = node.member("raw_attributes");
    return attributes != nullptr ? attributes->member("id") : nullptr;
}

/// For members that stand for one value: a row of the application, or an object such as a date.
std::optional<QString> oneValueOf(const PayloadNode& node)
{
    if (const PayloadNode* id = node.member("_aj_globalid"))
        return QUrl::fromPercentEncoding(id->text.section('/', 3).section('?', 0, 0).toUtf8());
    if (const PayloadNode* value = node.member("value");
        value != nullptr && value->kind != Kind::Members && node.member("_aj_serialized") != nullptr)
        return value->text;
    if (const PayloadNode* id = node.className.isEmpty() ? nullptr : idOfRubyRecord(node))
        return node.className + '/' + id->text;
    const PayloadNode* model = node.member("class");
    const PayloadNode* id = node.member("id");
    if (node.className.endsWith("\\ModelIdentifier") && model != nullptr && id != nullptr && id->kind != Kind::Members)
        return model->text.section('\\', -1) + '/' + id->text;
    return {};
}

QString cutToLength(const QString& text)
{
    if (text.size() <= longestArgument)
        return text;
    return text.left(longestArgument - (text[longestArgument - 1].isHighSurrogate() ? 1 : 0)) + QChar(0x2026);
}

bool namesASecret(const QString& name)
{
    // The same few names come in every job.
    thread_local QHash<QString, bool> known;
    if (known.size() > 10'000)
        known.clear();
    const QString pair = '"' + name + R"(": "x")";
    const auto found = known.constFind(name);
    return *(found != known.cend() ? found : known.insert(name, withoutCredentials(pair) != pair));
}

class ArgumentCollector {
public:
    ArgumentCollector(const SecretFilter& secrets, bool all) : m_secrets(secrets), m_all(all) {}

    QList<Argument> collect(const PayloadNode& root)
    {
        if (root.kind == Kind::Members && !oneValueOf(root))
            addMembers(root, {}, 1, false);
        else if (root.kind != Kind::Literal || root.text != "null")
            add(root, "0", 1, false);
        QHash<QString, int> uses;
        for (const Argument& each : std::as_const(m_arguments))
            ++uses[each.name];
        for (Argument& each : m_arguments) {
            // A place, or a bare "id", says nothing without what it belongs to.
            if (each.name.isEmpty() || each.name == "id" || uses[each.name] > 1)
                each.name = each.path;
        }
        return m_arguments;
    }

private:
    void addMembers(const PayloadNode& node, const QString& prefix, int depth, bool secret)
    {
        static const QRegularExpression label(R"(\A[\w.-]{1,60}\z)");
        qsizetype elements = 0;
        const PayloadNode* before = nullptr;
        for (const PayloadNode& each : node.members) {
            if (!m_all && (m_arguments.size() == mostArguments ||
                           (each.keyIsPlace && depth > 1 && ++elements > mostElementsOfAList)))
                return;
            // Serializers note the type of an object among its members.
            if (each.key.startsWith("_aj_") || each.key == "@class" || each.key == "$type" ||
                (depth == 1 && each.key == "_cron"))
                continue;
            // As in ["--password", "…"], or a header's name and value.
            const PayloadNode* naming = each.keyIsPlace ? before : each.key == "value" ? node.member("name") : nullptr;
            const bool named = naming != nullptr && naming->kind == Kind::Text && naming->text.contains(label) &&
                               namesASecret(naming->text);
            add(each,
                prefix + (each.keyIsPlace ? each.key : cutToLength(m_secrets.name(each.key.left(2 * longestArgument)))),
                depth, secret || named || (!each.keyIsPlace && namesASecret(each.key.left(longestArgument))));
            before = &each;
        }
    }

    void add(const PayloadNode& node, const QString& path, int depth, bool secret)
    {
        const auto value = node.kind == Kind::Members ? oneValueOf(node) : node.text;
        if (!value) {
            if (m_all || depth < deepestArgument)
                addMembers(node, path + '.', depth + 1, secret);
            return;
        }
        const bool record =
            node.member("_aj_globalid") != nullptr || (node.kind == Kind::Members && !node.className.isEmpty());
        m_arguments << Argument{.path = path,
                                .name = node.keyIsPlace ? QString() : path.section('.', -1),
                                .value = *value,
                                .secret = secret,
                                .isRecord = record};
    }

    const SecretFilter& m_secrets;
    bool m_all;
    QList<Argument> m_arguments;
};

/// Not a binary format, or JSON or PHP that is broken.
bool isOneLineOfText(const QByteArray& payload)
{
    static const QRegularExpression line(R"(\A(?![\[{]|[aO]:\d)[^\p{Cc}\x{FFFD}\\]+\s*\z)");
    return payload.size() <= 4 * longestArgument &&
           QString::fromUtf8(payload.constData(), payload.size()).contains(line);
}

/// The key "*" stands for every element of a list.
std::optional<PayloadNode> partAt(const PayloadNode& node, const QStringList& keys)
{
    if (keys.isEmpty())
        return node;
    // An envelope may hold them as text, serialized once more.
    const auto within = [&](const PayloadNode& inner) {
        const auto unpacked = inner.kind == Kind::Text ? readPayload(inner.text.toUtf8()) : std::nullopt;
        return partAt(unpacked ? *unpacked : inner, keys.mid(1));
    };
    if (keys.first() != "*") {
        const PayloadNode* inner = node.member(keys.first());
        return inner != nullptr ? within(*inner) : std::nullopt;
    }
    PayloadNode list{.kind = Kind::Members};
    for (const PayloadNode& each : node.members) {
        if (auto part = within(each)) {
            std::tie(part->key, part->keyIsPlace) = std::tie(each.key, each.keyIsPlace);
            list.members.push_back(std::move(*part));
        }
    }
    return list;
}

QList<Argument> collectArguments(const QByteArray& payload, const QString& path, const SecretFilter& secrets, bool all)
{
    auto root = all || payload.size() <= longestPayloadWithArguments ? readPayload(payload) : std::nullopt;
    if (!root && isOneLineOfText(payload))
        root = {.kind = Kind::Text, .text = QString::fromUtf8(payload).trimmed()};
    if (root && !path.isEmpty())
        root = partAt(*root, path.split('.', Qt::SkipEmptyParts));
    return root ? ArgumentCollector(secrets, all).collect(withoutEnvelope(std::move(*root))) : QList<Argument>();
}

} // namespace

QList<Argument> argumentsIn(const QByteArray& payload, const QString& path, const SecretFilter& secrets)
{
    QList<Argument> arguments = collectArguments(payload, path, secrets, false);
    for (Argument& each : arguments)
        each = fitToShow(std::move(each), secrets);
    return arguments;
}

QList<Argument> allArgumentsIn(const QByteArray& payload, const QString& path, const SecretFilter& secrets)
{
    return collectArguments(payload, path, secrets, true);
}

Argument fitToShow(Argument argument, const SecretFilter& secrets)
{
    // A secret that the cut would split is found in the longer text.
    const QString text = argument.value.left(5 * longestArgument);
    const QString blanked = argument.secret ? "***" : secrets.text(text);
    argument.value = cutToLength(blanked);
    argument.secret = argument.secret || blanked != text;
    return argument;
}

} // namespace qs
