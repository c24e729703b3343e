<?php

// Usage: php enqueue.php 'pgsql:host=db1;dbname=shop;user=app'
$db = new PDO($argv[1]);
$db->beginTransaction();
$db->prepare('INSERT INTO orders (id) VALUES (?)')->execute([18]);
$db->prepare('INSERT INTO qs_enqueue (task, payload, queue) VALUES (?, ?, ?)')
    ->execute(['send-mail', json_encode(['order' => 18]), 'mail']);
$db->commit();
