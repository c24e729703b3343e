#include "model/db/dialect.h"

namespace qs::db {

QMap<QString, Dialect::Function> Dialect::textFunctions() const
{
    return {
        {"after",
         {2,
          pick(
              "(SELECT substr(qs_text, NULLIF(instr(qs_text, %2), 0) + length(%2)) FROM (SELECT %1 AS qs_text LIMIT 1))",
              "substr(%1, NULLIF(strpos(%1, %2), 0) + length(%2))",
              "SUBSTRING(%1, NULLIF(LOCATE(%2, %1), 0) + CHAR_LENGTH(%2))")}},
        {"after_last",
         {2,
          pick(
              "(WITH RECURSIVE qs_parts(qs_text, qs_cut) AS (SELECT %1, 0 UNION ALL SELECT substr(qs_text, instr(qs_text, %2) + length(%2)), 1"
              " FROM qs_parts WHERE instr(qs_text, %2)) SELECT qs_text FROM qs_parts WHERE qs_cut AND NOT instr(qs_text, %2))",
              "CASE WHEN strpos(%1, %2) > 0 THEN split_part(%1, %2, 1 + (length(%1) - length(replace(%1, %2, ''))) / length(%2)) END",
              "CASE WHEN LOCATE(%2, %1) > 0 THEN SUBSTRING_INDEX(%1, %2, -1) END")}},
        {"before",
         {2, pick("(SELECT substr(qs_text, 1, instr(qs_text || %2, %2) - 1) FROM (SELECT %1 AS qs_text LIMIT 1))",
                  "split_part(%1, %2, 1)", "SUBSTRING_INDEX(%1, %2, 1)")}},
        {"contains", {2, pick("(instr(%1, %2) > 0)", "(strpos(%1, %2) > 0)", "(LOCATE(%2, %1) > 0)")}},
        // Bytes that are no text must not fail the statement.
        {"from_base64",
         {1, pick("from_base64(%1)", R"(replace(encode(decode(%1, 'base64'), 'escape'), '\\', '\'))",
                  "CONVERT(CONVERT(FROM_BASE64(%1) USING latin1) USING utf8mb4)")}},
        {"replace", {3, pick("replace(%1, %2, %3)", "replace(%1, %2, %3)", "REPLACE(%1, %2, %3)")}},
        {"number",
         {1, pick("(SELECT CAST(qs_text AS integer) FROM (SELECT %1 AS qs_text LIMIT 1) WHERE qs_text GLOB '[0-9]*')",
                  "CAST(substring(left(%1, 18) FROM '^[0-9]+') AS bigint)",
                  "CAST(NULLIF(REGEXP_SUBSTR(LEFT(%1, 18), '^[0-9]+'), '') AS SIGNED)")}},
        {"seconds", {1, '(' + secondsOf("%1") + ')'}},
        // PostgreSQL cannot read JSON that has a NUL in any of its strings.
        {"json",
         {2,
          pick("CASE WHEN json_valid(%1) THEN json_extract(%1, '$.' || %2) END",
               R"((CAST(replace(CAST(%1 AS text), '\u0000', '\u0020') AS json) #>> string_to_array(%2, '.')))",
               "CASE WHEN JSON_VALID(%1) THEN NULLIF(JSON_UNQUOTE(JSON_EXTRACT(%1, CONCAT('$.', %2))), 'null') END")}},
    };
}

} // namespace qs::db
