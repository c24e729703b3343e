-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE messenger_messages (id bigint PRIMARY KEY, body text, headers text, queue_name varchar(190), created_at TIME_TYPE,
    available_at TIME_TYPE, delivered_at TIME_TYPE);
CREATE INDEX messages_by_queue ON messenger_messages (queue_name);
CREATE INDEX messages_by_due ON messenger_messages (available_at);
CREATE INDEX messages_by_claim ON messenger_messages (delivered_at);
-- @tables
messenger_messages
-- @jobs
INSERT INTO messenger_messages SELECT n, qs_join('O:36:\"Symfony\\Component\\Messenger\\Envelope\":2:{',
    CASE state WHEN 'retrying' THEN 'RedeliveryStamp\0retryCount\";i:1;' WHEN 'failed' THEN 'SentToFailureTransportStamp' ELSE '' END,
    's:45:\"\0Symfony\\Component\\Messenger\\Envelope\0message\";O:6:\"', task, '\":1:{', payload, '}}'), '[]',
    CASE state WHEN 'failed' THEN 'dead' ELSE 'default' END, made, moment, CASE state WHEN 'running' THEN moment END FROM spec WHERE state <> 'done';
-- @claim
UPDATE messenger_messages SET delivered_at = (SELECT moment FROM spec) WHERE id IN (SELECT n FROM spec);
