// node peers.mjs graphile|boss URL COMMAND COUNT [BATCH]: the peers, as runtime_bench.cpp runs them.
import { setTimeout as sleep } from "timers/promises";

const [peerName, connectionString, command, countText, batchText] = process.argv.slice(2);
const total = Number(countText);
const batch = Number(batchText || 0);
const steadyNow = () => Number(process.hrtime.bigint() / 1000n);

async function graphile() {
    const library = await import("graphile-worker");
    const worker = { connectionString, logger: new library.Logger(() => () => {}) };
    if (batch > 0)
        Object.assign(worker, { concurrentJobs: 24, maxPoolSize: 25, localQueue: { size: batch }, completeJobBatchDelay: 0, failJobBatchDelay: 0 });
    if (command === "work" || command === "count")
        return { work: (noop) => library.run({ preset: { worker }, taskList: { noop }, crontab: "" }) };
    const producer = await library.makeWorkerUtils({ preset: { worker } });
    await producer.migrate();
    return {
        addOne: (since, runAt) => producer.addJob("noop", { since }, { runAt }),
        addAll: (count) => producer.addJobs(Array(count).fill({ identifier: "noop", payload: { since: 0 } })),
    };
}

async function boss() {
    const client = new (await import("pg-boss")).PgBoss({ connectionString });
    await client.start();
    await client.createQueue("noop");
    const settings = { localConcurrency: 2, batchSize: batch, burstWhenBatchFull: true, pollingIntervalSeconds: 0.5 };
    return {
        work: (handle) => client.work("noop", settings, async (jobs) => jobs.forEach((job) => handle(job.data))),
        addOne: (since, startAfter) => client.send("noop", { since }, { startAfter }),
        addAll: (count) => client.insert("noop", Array(count).fill({ data: { since: 0 } })),
    };
}

function handler() {
    const line = [];
    let handled = 0;
    return ({ since }) => {
        if (handled === 0) line.push(steadyNow());
        if (since) line.push(steadyNow() - since);
        if (++handled === total) console.log(line.join(" "));
    };
}

async function main() {
    const peer = await { graphile, boss }[peerName]();
    if (command === "work") return peer.work(handler());
    if (command === "count") {
        let handled = 0;
        setInterval(() => console.log(handled), 1000);
        return peer.work(() => void ++handled);
    }
    const start = steadyNow();
    for (let added = 0; added < total; added += { fill: 5000, steady: 10 }[command] || 1) {
        if (command === "fill") {
            await peer.addAll(5000);
        } else if (command === "steady") {
            await sleep(Math.max(0, added - (steadyNow() - start) / 1000));
            await peer.addAll(10);
        } else if (command === "trickle") {
            await sleep(10 + 20 * Math.random());
            await peer.addOne(steadyNow());
        } else {
            const due = start + Math.round(2e6 + 5e6 * Math.random());
            await peer.addOne(due, new Date(Date.now() + (due - steadyNow()) / 1000));
        }
    }
    process.exit();
}

main();
