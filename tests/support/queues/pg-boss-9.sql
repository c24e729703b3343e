-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM ('created', 'retry', 'active', 'completed', 'expired', 'cancelled', 'failed');
CREATE TABLE pgboss.version (maintained_on timestamptz, cron_on timestamptz);
INSERT INTO pgboss.version VALUES (now(), now());
CREATE TABLE pgboss.schedule (name text, cron text, timezone text, updated_on timestamptz, data jsonb);
CREATE TABLE pgboss.job (id uuid PRIMARY KEY, name text, priority int DEFAULT 0, data jsonb, state pgboss.job_state, retrylimit int DEFAULT 1,
    retrycount int, expirein interval DEFAULT '10 minutes', singletonkey text, singletonon timestamp, startafter timestamptz, createdon timestamptz,
    startedon timestamptz, completedon timestamptz, keepuntil timestamptz, output jsonb, on_complete boolean DEFAULT false);
CREATE INDEX ON pgboss.job (name text_pattern_ops, startafter) WHERE state < 'active';
CREATE INDEX ON pgboss.job (name text_pattern_ops);
CREATE UNIQUE INDEX ON pgboss.job (name, singletonon, singletonkey) WHERE state < 'expired';
CREATE FUNCTION uuid_of(n bigint) RETURNS uuid LANGUAGE sql IMMUTABLE RETURN lpad(n::text, 32, '0')::uuid;
-- @tables
pgboss.job
-- @jobs
INSERT INTO pgboss.job (id, name, data, state, retrycount, startafter, createdon, startedon, completedon, keepuntil)
    SELECT uuid_of(n), task, payload::jsonb, CASE state WHEN 'running' THEN 'active' WHEN 'done' THEN 'completed' WHEN 'failed' THEN state
    WHEN 'retrying' THEN 'retry' ELSE 'created' END::pgboss.job_state, (state = 'failed')::int, moment, made,
    CASE WHEN state IN ('running', 'done', 'failed') THEN moment END, CASE WHEN state IN ('done', 'failed') THEN moment END,
    moment + interval '14 days' FROM spec;
-- @claim
UPDATE pgboss.job SET state = 'active', startedon = moment, completedon = NULL, retrycount = retrycount + 1 FROM spec WHERE id = uuid_of(n);
