// node bullmq.mjs PACKAGE COMMAND...: as real_redis_queue.h explains.
import { appendFileSync, readFileSync } from "fs";

const [system, command, name = "default", ...words] = process.argv.slice(2);
const folder = process.env.QUEUE_FOLDER;

async function perform({ data }) {
    const mode = readFileSync(`${folder}/mode`, "utf8");
    const first = !readFileSync(`${folder}/log`, "utf8").includes(` ${data.name}\n`);
    appendFileSync(`${folder}/log`, `${mode} ${data.name}\n`);
    if (mode === "fail" || (mode === "flaky" && first && data.name.endsWith("0")))
        throw new TypeError(`no template for ${data.name}`);
    await new Promise((resolve) => setTimeout(resolve, mode === "hang" ? 1e9 : 20));
}

async function main() {
    const { Queue, Worker } = await import(system);
    const { default: Redis } = await import("ioredis");
    const connection = new Redis(process.env.REDIS_URL, { maxRetriesPerRequest: null });
    if (command === "work") {
        const worker = new Worker(name, perform, { connection, name: `worker-${process.pid}` });
        process.on("SIGTERM", () => worker.close().then(() => process.exit()));
        return;
    }
    const queue = new Queue(name, { connection });
    if (command === "add") {
        const [attempts, backoff, delay] = words.map(Number);
        const opts = { attempts, backoff: backoff * 1000, delay: delay * 1000 };
        await queue.addBulk(words.slice(3).map((each) => ({ name: "Note", data: { name: each }, opts })));
    } else if (command === "schedule") {
        await queue.upsertJobScheduler("tick", { pattern: "* * * * *" }, { name: "Tick", data: { name: "tick" } });
    } else if (command === "retry-all") {
        await queue.retryJobs({ state: "failed" });
    } else {
        const own = await queue.getJobCounts();
        const waiting = own.waiting + (own.paused || 0) + own.prioritized;
        console.log(JSON.stringify({ waiting, running: own.active, failed: own.failed, later: own.delayed, done: own.completed }));
    }
    process.exit();
}

main();
