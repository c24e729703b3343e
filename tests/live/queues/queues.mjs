// node queues.mjs pg-boss|graphile-worker URL FOLDER add NAME ATTEMPTS | work: as queues_test.cpp explains.
import { appendFileSync, readFileSync } from "fs";

const [system, connectionString, folder, command, name, attempts] = process.argv.slice(2);

async function perform(payload) {
    const mode = readFileSync(`${folder}/mode`, "utf8");
    appendFileSync(`${folder}/log`, `${mode} ${payload.name}\n`);
    if (mode === "fail") throw new Error("Told to fail");
    if (mode === "hang") await new Promise(() => {});
}

async function boss() {
    const client = new (await import("pg-boss")).PgBoss({ connectionString, instanceHeartbeatSeconds: 1 });
    await client.start();
    await client.createQueue("note");
    if (command === "work") return client.work("note", { localConcurrency: 2 }, ([job]) => perform(job.data));
    await client.send("note", { name }, { retryLimit: attempts - 1 });
    return client.stop();
}

async function graphile() {
    const library = await import("graphile-worker");
    const options = { connectionString, logger: new library.Logger(() => () => {}) };
    if (command === "work") return library.run({ ...options, concurrency: 2, taskList: { note: perform }, crontab: "" });
    const producer = await library.makeWorkerUtils(options);
    await producer.migrate();
    await producer.addJob("note", { name }, { maxAttempts: Number(attempts), queueName: name, jobKey: name });
    return producer.release();
}

(system === "pg-boss" ? boss : graphile)();
