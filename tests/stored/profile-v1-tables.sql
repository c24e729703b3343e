CREATE TABLE mail_workers (name varchar(40) PRIMARY KEY, seen_at timestamp NULL);
CREATE TABLE mail_jobs (
    id integer PRIMARY KEY,
    template varchar(40),
    body text,
    status varchar(10),
    run_at timestamp NULL,
    locked_by varchar(40),
    locked_at timestamp NULL,
    sent_at timestamp NULL,
    last_error text
);
INSERT INTO mail_workers VALUES ('mailer-1', '2026-01-05 09:00:00');
INSERT INTO mail_jobs VALUES
    (1, 'welcome', '{"to": 17}', 'sent', '2026-01-05 08:00:00', 'mailer-1', '2026-01-05 08:00:01', '2026-01-05 08:00:02', NULL),
    (2, 'invoice', '{"to": 18}', 'failed', '2026-01-05 08:30:00', 'mailer-1', '2026-01-05 08:30:01', NULL, 'No such mailbox'),
    (3, 'invoice', '{"to": 19}', 'sending', '2026-01-05 08:59:00', 'mailer-1', '2026-01-05 08:59:01', NULL, NULL),
    (4, 'welcome', '{"to": 20}', 'new', '2026-01-05 09:10:00', NULL, NULL, NULL, NULL),
    (5, 'reminder', '{"to": 21}', 'new', '2037-01-01 00:00:00', NULL, NULL, NULL, NULL);
