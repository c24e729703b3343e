#include "model/domain/core/tr.h"
#include "tests/support/suite.h"

using namespace qs;

class PhraseTest : public QObject {
    Q_OBJECT
private slots:
    void valuesStayText()
    {
        const Phrase phrase =
            Tr::phrase("%1 holds %Ln {job|jobs} for %2", nullptr, 2).arg("%2 {a|b}", Phrase::span(5s));
        QCOMPARE(phrase.text(), "%2 {a|b} holds 2 jobs for 5 s");
        QCOMPARE(Phrase::fromStored(phrase.stored()).text(), phrase.text());
    }

    void quotedErrorsCanBeLeftOut()
    {
        const Phrase phrase = Tr::phrase("Failed: %1").arg(Phrase::quotedError("card 4111"));
        QCOMPARE(phrase.text(), "Failed: card 4111");
        QCOMPARE(phrase.withoutQuotedErrors().text(), "Failed: (error text left out)");
    }

    void aPhraseThatMultipliesItselfIsCutShort()
    {
        Phrase phrase = "0123456789";
        for (int level = 0; level < 30; ++level)
            phrase = Phrase::fromStored(QJsonArray{"%1%1%1%1%1%1%1%1", phrase.stored()});
        QVERIFY(phrase.text().size() < 5 << 20);
    }
};

QS_SUITE(PhraseTest)
#include "phrase_test.moc"
