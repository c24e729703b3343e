// Usage: node enqueue.mjs postgresql://app@db1/shop
import pg from "pg";

async function main() {
    const db = new pg.Client(process.argv[2]);
    await db.connect();
    await db.query("BEGIN");
    await db.query("INSERT INTO orders (id) VALUES ($1)", [19]);
    await db.query("INSERT INTO qs_enqueue (task, payload, queue) VALUES ($1, $2, $3)", ["send-mail", { order: 19 }, "mail"]);
    await db.query("COMMIT");
    await db.end();
}

main();
