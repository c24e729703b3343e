// node queues.mjs PACKAGE URL FOLDER add ATTEMPTS DELAY NAME... | work [OPTION]: as real_queue.h explains.
// For pg-boss also: flow PARENT CHILD | dead-letter NAME | redrive.
import { appendFileSync, readFileSync } from "fs";

const [system, connectionString, folder, command, ...words] = process.argv.slice(2);
const [attempts, delay] = words.map(Number);
const names = words.slice(2);
const keyOf = (name) => name.split("/")[0];

async function perform({ name }) {
    const mode = readFileSync(`${folder}/mode`, "utf8");
    const first = !readFileSync(`${folder}/log`, "utf8").includes(` ${name}\n`);
    appendFileSync(`${folder}/log`, `${mode} ${name}\n`);
    if (mode === "fail" || (mode === "flaky" && first && name.endsWith("0"))) throw new Error("Told to fail");
    if (mode === "hang") await new Promise(() => {});
}

async function boss() {
    const library = await import(system);
    const old = system === "pg-boss-9";
    const schedule = words[0] !== "no-scheduler";
    const client = new (library.PgBoss ?? library.default)({ connectionString, instanceHeartbeatSeconds: 1, schedule });
    await client.start();
    const keyed = names.some((name) => name.includes("/"));
    if (!old) await client.createQueue("note", keyed ? { policy: "key_strict_fifo" } : {});
    if (command === "work") {
        process.on("SIGTERM", () => client.stop().then(() => process.exit()));
        if (!schedule) await client.schedule("note", "* * * * *", { name: "tick" });
        const options = { pollingIntervalSeconds: 0.5, newJobCheckInterval: 500 };
        return Promise.all([1, 2].map(() => client.work("note", options, (jobs) => perform((old ? jobs : jobs[0]).data))));
    }
    const once = { retryLimit: 0 };
    if (command === "flow")
        await client.flow(words.map((name, place) => ({ ref: name, name: "note", data: { name }, options: once, dependsOn: words.slice(0, place) })));
    if (command === "dead-letter") {
        await client.createQueue("review");
        await client.send("note", { name: words[0] }, { ...once, deadLetter: "review" });
    }
    if (command === "redrive") await client.redrive("review");
    for (const name of names)
        await client.send("note", { name }, { retryLimit: attempts - 1, startAfter: delay, ...(keyed && { singletonKey: keyOf(name) }) });
    await client.stop({ graceful: false });
    return process.exit();
}

async function graphile() {
    const library = await import(system);
    const options = { connectionString, logger: new library.Logger(() => () => {}) };
    if (command === "work") return library.run({ ...options, concurrency: 2, taskList: { note: perform }, crontab: "" });
    const producer = await library.makeWorkerUtils(options);
    await producer.migrate();
    const runAt = new Date(Date.now() + 1000 * delay);
    for (const name of names) await producer.addJob("note", { name }, { maxAttempts: attempts, runAt, queueName: keyOf(name), jobKey: name });
    return producer.release();
}

(system.startsWith("pg-boss") ? boss : graphile)();
