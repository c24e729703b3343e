CREATE TABLE split_jobs (id int PRIMARY KEY, task varchar(40), queue varchar(40), due_at bigint, claimed_at timestamp NULL, beat_at timestamp NULL);
CREATE TABLE split_dead (id int PRIMARY KEY, task varchar(40), queue varchar(40), failed_at timestamp NULL, error text);
INSERT INTO split_jobs VALUES (1, 'Send', 'mail', 1767603600, NULL, NULL),
    (2, 'Send', 'mail', 1767600000, '2026-01-05 08:00:00', '2026-01-05 09:00:05'),
    (3, 'Send', 'mail', 1767600000, '2026-01-05 08:55:00', '2026-01-05 08:56:00');
INSERT INTO split_dead VALUES (4, 'Send', 'mail', '2026-01-05 08:30:00', 'No such mailbox');
