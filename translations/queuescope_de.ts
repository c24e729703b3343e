<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>profiles</name>
    <message>
        <source>Held back: another job has the lock of its queue</source>
        <translatorcomment>This whole catalog is model-made: a language model wrote it, and no native speaker has reviewed it.</translatorcomment>
        <translation>Zurückgehalten: Ein anderer Job hält die Sperre seiner Queue</translation>
    </message>
    <message>
        <source>Runs again, with an attempt used; the lock of its queue goes too</source>
        <translation>Läuft erneut, ein Versuch ist verbraucht; auch die Sperre seiner Queue entfällt</translation>
    </message>
    <message>
        <source>Was on its last attempt, which is given back so that it runs again; the lock of its queue goes too</source>
        <translation>War im letzten Versuch und erhält ihn zurück, um erneut zu laufen; auch die Sperre seiner Queue entfällt</translation>
    </message>
    <message>
        <source>Runs again, with its attempts reset</source>
        <translation>Läuft erneut, mit zurückgesetzten Versuchen</translation>
    </message>
    <message>
        <source>Row deleted; it never runs</source>
        <translation>Zeile wird gelöscht; er läuft nie</translation>
    </message>
    <message>
        <source>Expired; it will not run</source>
        <translation>Verfallen; er wird nicht laufen</translation>
    </message>
    <message>
        <source>Held back: a parent job has not finished</source>
        <translation>Zurückgehalten: Ein übergeordneter Job ist nicht beendet</translation>
    </message>
    <message>
        <source>Row removed</source>
        <translation>Zeile wird entfernt</translation>
    </message>
    <message>
        <source>reruns after Minion&apos;s usual backoff, with an attempt used</source>
        <translation>läuft nach Minions üblichem Backoff erneut, ein Versuch ist verbraucht</translation>
    </message>
    <message>
        <source>Runs again at once; a late result from its old worker is ignored</source>
        <translation>Läuft sofort erneut; ein spätes Ergebnis seines alten Workers wird ignoriert</translation>
    </message>
    <message>
        <source>Runs again at once</source>
        <translation>Läuft sofort erneut</translation>
    </message>
    <message>
        <source>Held back: a job that it depends on has not finished</source>
        <translation>Zurückgehalten: Ein Job, von dem er abhängt, ist nicht beendet</translation>
    </message>
    <message>
        <source>Held back: its queue is paused</source>
        <translation>Zurückgehalten: Seine Queue ist pausiert</translation>
    </message>
    <message>
        <source>Row removed, which frees no job</source>
        <translation>Zeile wird entfernt, was keinen Job freigibt</translation>
    </message>
    <message>
        <source>waits until it expires, or is released</source>
        <translation>wartet, bis er verfällt oder freigegeben wird</translation>
    </message>
    <message>
        <source>Runs again at once; it gets one more attempt if this was its last</source>
        <translation>Läuft sofort erneut; war dies sein letzter Versuch, erhält er einen weiteren</translation>
    </message>
    <message>
        <source>Runs again at once; it gets one more attempt if it had none left</source>
        <translation>Läuft sofort erneut; war kein Versuch übrig, erhält er einen weiteren</translation>
    </message>
    <message>
        <source>Held back: another job has its lock</source>
        <translation>Zurückgehalten: Ein anderer Job hat seine Sperre</translation>
    </message>
    <message>
        <source>Row removed; its finished jobs forget that it ran them, which undo does not bring back</source>
        <translation>Zeile wird entfernt; seine beendeten Jobs verlieren den Verweis auf ihn, was sich nicht rückgängig machen lässt</translation>
    </message>
    <message>
        <source>waits, and keeps its lock, until it is released</source>
        <translation>wartet und behält seine Sperre, bis er freigegeben wird</translation>
    </message>
    <message>
        <source>Runs again at once, with an attempt used; Procrastinate logs events that undo does not remove</source>
        <translation>Läuft sofort erneut, ein Versuch ist verbraucht; Procrastinate protokolliert Ereignisse, die beim Rückgängigmachen bleiben</translation>
    </message>
    <message>
        <source>Runs again at once; Procrastinate logs events that undo does not remove</source>
        <translation>Läuft sofort erneut; Procrastinate protokolliert Ereignisse, die beim Rückgängigmachen bleiben</translation>
    </message>
    <message>
        <source>Held back: its trigger is paused</source>
        <translation>Zurückgehalten: Sein Trigger ist pausiert</translation>
    </message>
    <message>
        <source>Held back until the application makes it available</source>
        <translation>Zurückgehalten, bis die Anwendung ihn verfügbar macht</translation>
    </message>
    <message>
        <source>Was asked to cancel, and so is not run again; River&apos;s own rescue will end it</source>
        <translation>Wurde zum Abbruch aufgefordert und läuft daher nicht erneut; Rivers eigene Rettung wird ihn beenden</translation>
    </message>
    <message>
        <source>Held back by its concurrency limit</source>
        <translation>Durch sein Parallelitätslimit zurückgehalten</translation>
    </message>
    <message>
        <source>Was removed or replaced while it ran, and so is not run again; its lock and that of its queue go</source>
        <translation>Wurde während des Laufs entfernt oder ersetzt und läuft daher nicht erneut; seine Sperre und die seiner Queue entfallen</translation>
    </message>
    <message>
        <source>fails for good, as it has expired or has no attempt left; Retry can run it again</source>
        <translation>scheitert endgültig, da er abgelaufen ist oder keinen Versuch mehr hat; „Wiederholen“ kann ihn erneut starten</translation>
    </message>
    <message>
        <source>Runs again at once, and no longer expires; a late result from its old worker is ignored</source>
        <translation>Läuft sofort erneut und läuft nicht mehr ab; ein spätes Ergebnis seines alten Workers wird ignoriert</translation>
    </message>
    <message>
        <source>Runs again at once, and no longer expires</source>
        <translation>Läuft sofort erneut und läuft nicht mehr ab</translation>
    </message>
    <message>
        <source>If it is alive, this kills it: its next claim breaks a foreign key, and the process exits</source>
        <translation>Falls er lebt, beendet ihn das: Seine nächste Übernahme verletzt einen Fremdschlüssel, und der Prozess endet</translation>
    </message>
    <message>
        <source>This is graphile-worker 0.13 or older; versions from 0.14 are supported.</source>
        <translation>Dies ist graphile-worker 0.13 oder älter; unterstützt werden Versionen ab 0.14.</translation>
    </message>
    <message>
        <source>Unlock the queue. More workers would not help.</source>
        <translation>Entsperren Sie die Queue. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Runs as soon as a worker is free</source>
        <translation>Läuft, sobald ein Worker frei ist</translation>
    </message>
    <message>
        <source>This Minion is older than 10.13, which is the oldest version that is supported.</source>
        <translation>Dieses Minion ist älter als 10.13, die älteste unterstützte Version.</translation>
    </message>
    <message>
        <source>Start or restart a worker: workers enqueue the schedules.</source>
        <translation>Starten Sie einen Worker (neu): Worker reihen die Zeitpläne ein.</translation>
    </message>
    <message>
        <source>This pg-boss is too old; versions from 8 are supported.</source>
        <translation>Dieses pg-boss ist zu alt; unterstützt werden Versionen ab 8.</translation>
    </message>
    <message>
        <source>It expires jobs that run for too long, and archives finished ones.</source>
        <translation>Er lässt zu lange laufende Jobs ablaufen und archiviert beendete.</translation>
    </message>
    <message>
        <source>Run at least one instance without noSupervisor. More workers would not help.</source>
        <translation>Betreiben Sie mindestens eine Instanz ohne noSupervisor. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>It enqueues the jobs of the schedules.</source>
        <translation>Er reiht die Jobs der Zeitpläne ein.</translation>
    </message>
    <message>
        <source>Run at least one instance without noScheduling. More workers would not help.</source>
        <translation>Betreiben Sie mindestens eine Instanz ohne noScheduling. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>In pg-boss that is a call of work() for its name.</source>
        <translation>In pg-boss ist das ein Aufruf von work() mit ihrem Namen.</translation>
    </message>
    <message>
        <source>It never runs</source>
        <translation>Er läuft nie</translation>
    </message>
    <message>
        <source>Marked cancelled; a worker that is still running it is not stopped</source>
        <translation>Als abgebrochen markiert; ein Worker, der ihn noch ausführt, wird nicht angehalten</translation>
    </message>
    <message>
        <source>Cancel the jobs that wait, or enqueue the flow again.</source>
        <translation>Brechen Sie die wartenden Jobs ab, oder reihen Sie den Ablauf neu ein.</translation>
    </message>
    <message>
        <source>Held back: its queue&apos;s policy lets one job with this key run at a time</source>
        <translation>Zurückgehalten: Die Regel seiner Queue lässt nur einen Job mit diesem Schlüssel zugleich laufen</translation>
    </message>
    <message>
        <source>It expires jobs that run for too long.</source>
        <translation>Er lässt zu lange laufende Jobs ablaufen.</translation>
    </message>
    <message>
        <source>Run at least one instance with supervise switched on. More workers would not help.</source>
        <translation>Betreiben Sie mindestens eine Instanz mit eingeschaltetem supervise. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>It deletes finished jobs.</source>
        <translation>Er löscht beendete Jobs.</translation>
    </message>
    <message>
        <source>Run at least one instance with schedule switched on. More workers would not help.</source>
        <translation>Betreiben Sie mindestens eine Instanz mit eingeschaltetem schedule. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Restart the instance that has schedule switched on, and check the queue&apos;s policy, which may drop its jobs.</source>
        <translation>Starten Sie die Instanz mit eingeschaltetem schedule neu, und prüfen Sie die Regel der Queue, die seine Jobs verwerfen kann.</translation>
    </message>
    <message>
        <source>Running jobs finish, and no more start until it is resumed</source>
        <translation>Laufende Jobs enden, und bis zum Fortsetzen beginnt keiner mehr</translation>
    </message>
    <message>
        <source>Its jobs start again</source>
        <translation>Ihre Jobs starten wieder</translation>
    </message>
    <message>
        <source>This Procrastinate is too old, or its tables are not all there; versions from 2 are supported.</source>
        <translation>Dieses Procrastinate ist zu alt, oder es fehlen Tabellen; unterstützt werden Versionen ab 2.</translation>
    </message>
    <message>
        <source>Defer the built-in task remove_old_jobs regularly.</source>
        <translation>Reihen Sie die eingebaute Aufgabe remove_old_jobs regelmäßig ein.</translation>
    </message>
    <message>
        <source>Restart a worker, and check that it imports this periodic task. More workers would not help.</source>
        <translation>Starten Sie einen Worker neu, und prüfen Sie, dass er diese periodische Aufgabe importiert. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Cannot wait again, because a waiting job has its queueing lock; cancel it</source>
        <translation>Kann nicht wieder warten, weil ein wartender Job seine Einreihsperre hat; brechen Sie ihn ab</translation>
    </message>
    <message>
        <source>It never runs; Procrastinate logs events that undo does not remove</source>
        <translation>Er läuft nie; Procrastinate protokolliert Ereignisse, die das Rückgängigmachen nicht entfernt</translation>
    </message>
    <message>
        <source>Its worker is asked to abort it, and undo cannot bring that back</source>
        <translation>Sein Worker soll ihn abbrechen, und das lässt sich nicht rückgängig machen</translation>
    </message>
    <message>
        <source>Marked failed, which frees its lock; a worker that is still running it is not stopped</source>
        <translation>Als gescheitert markiert, was seine Sperre freigibt; ein Worker, der ihn noch ausführt, wird nicht angehalten</translation>
    </message>
    <message>
        <source>Held back: its job counts as running, and may not run twice at once</source>
        <translation>Zurückgehalten: Sein Job gilt als laufend und darf nicht zweimal zugleich laufen</translation>
    </message>
    <message>
        <source>Start a scheduler: a living node recovers a dead one&apos;s work, and needs its row for that.</source>
        <translation>Starten Sie einen Scheduler: Ein lebender Knoten übernimmt die Arbeit eines toten und braucht dazu dessen Zeile.</translation>
    </message>
    <message>
        <source>Due, and waits for the leader to make it available</source>
        <translation>Fällig; wartet darauf, dass der Leader ihn verfügbar macht</translation>
    </message>
    <message>
        <source>It makes scheduled jobs available, enqueues periodic ones, rescues stuck ones and deletes old ones.</source>
        <translation>Er macht geplante Jobs verfügbar, reiht periodische ein, rettet hängende und löscht alte.</translation>
    </message>
    <message>
        <source>Restart a client, and look for an exhausted connection pool. More workers would not help.</source>
        <translation>Starten Sie einen Client neu, und suchen Sie nach einem erschöpften Verbindungspool. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Check CompletedJobRetentionPeriod, and that a client is the leader.</source>
        <translation>Prüfen Sie CompletedJobRetentionPeriod, und dass ein Client Leader ist.</translation>
    </message>
    <message>
        <source>In River that is an entry in the client&apos;s Queues.</source>
        <translation>In River ist das ein Eintrag in den Queues des Clients.</translation>
    </message>
    <message>
        <source>Call the client&apos;s JobRetry for it.</source>
        <translation>Rufen Sie dafür JobRetry des Clients auf.</translation>
    </message>
    <message>
        <source>River&apos;s leader rescues it once RescueStuckJobsAfter has passed.</source>
        <translation>Rivers Leader rettet ihn, sobald RescueStuckJobsAfter verstrichen ist.</translation>
    </message>
    <message>
        <source>Call the client&apos;s QueueResume for it.</source>
        <translation>Rufen Sie dafür QueueResume des Clients auf.</translation>
    </message>
    <message>
        <source>Due, and waits for the dispatcher to make it ready</source>
        <translation>Fällig; wartet darauf, dass der Dispatcher ihn bereitstellt</translation>
    </message>
    <message>
        <source>It makes scheduled jobs ready when they fall due.</source>
        <translation>Er stellt geplante Jobs bereit, wenn sie fällig werden.</translation>
    </message>
    <message>
        <source>Restart the supervisor, and check that its configuration has a dispatcher. More workers would not help.</source>
        <translation>Starten Sie den Supervisor neu, und prüfen Sie, dass seine Konfiguration einen Dispatcher hat. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Restart the supervisor, without --skip-recurring. More workers would not help.</source>
        <translation>Starten Sie den Supervisor neu, ohne --skip-recurring. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Clear them, and add that call to config/recurring.yml.</source>
        <translation>Löschen Sie sie, und tragen Sie diesen Aufruf in config/recurring.yml ein.</translation>
    </message>
    <message>
        <source>In Solid Queue that is a worker&apos;s queues in config/queue.yml.</source>
        <translation>In Solid Queue sind das die queues eines Workers in config/queue.yml.</translation>
    </message>
    <message>
        <source>Restart the supervisor: its scheduler is registered, and enqueues nothing. More workers would not help.</source>
        <translation>Starten Sie den Supervisor neu: Sein Scheduler ist eingetragen und reiht nichts ein. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Resume it, once the reason for the pause is gone.</source>
        <translation>Setzen Sie sie fort, sobald der Grund der Pause entfallen ist.</translation>
    </message>
    <message>
        <source>Delete the job, or call permanentlyFailJobs for it.</source>
        <translation>Löschen Sie den Job, oder rufen Sie permanentlyFailJobs für ihn auf.</translation>
    </message>
    <message>
        <source>A job has the lock of its queue; release that job</source>
        <translation>Ein Job hat die Sperre seiner Queue; geben Sie diesen Job frei</translation>
    </message>
    <message>
        <source>The lock of its queue goes</source>
        <translation>Die Sperre seiner Queue wird aufgehoben</translation>
    </message>
    <message>
        <source>Row deleted; jobs that wait for it as their parent then start</source>
        <translation>Zeile gelöscht; Jobs, die auf ihn als Vorgänger warten, starten dann</translation>
    </message>
    <message>
        <source>Row deleted</source>
        <translation>Zeile gelöscht</translation>
    </message>
    <message>
        <source>Row deleted, with its events</source>
        <translation>Zeile gelöscht, mit ihren Ereignissen</translation>
    </message>
    <message>
        <source>Make the job&apos;s class loadable, then reset the trigger.</source>
        <translation>Machen Sie die Klasse des Jobs ladbar, und setzen Sie dann den Trigger zurück.</translation>
    </message>
    <message>
        <source>A firing of its job is under way</source>
        <translation>Sein Job wird gerade ausgelöst</translation>
    </message>
    <message>
        <source>Call its own pause.</source>
        <translation>Rufen Sie sein eigenes pause auf.</translation>
    </message>
    <message>
        <source>The trigger is reset; if it is overdue, its misfire rule decides when it fires</source>
        <translation>Der Trigger wird zurückgesetzt; ist er überfällig, entscheidet seine Misfire-Regel, wann er auslöst</translation>
    </message>
    <message>
        <source>Call the scheduler&apos;s triggerJob for it.</source>
        <translation>Rufen Sie dafür triggerJob des Schedulers auf.</translation>
    </message>
    <message>
        <source>Call the scheduler&apos;s unscheduleJob for its trigger.</source>
        <translation>Rufen Sie unscheduleJob des Schedulers für seinen Trigger auf.</translation>
    </message>
    <message>
        <source>Call the scheduler&apos;s pauseJobs for the group.</source>
        <translation>Rufen Sie pauseJobs des Schedulers für die Gruppe auf.</translation>
    </message>
    <message>
        <source>This Airflow is older than 2.5, which is the oldest version that is supported.</source>
        <translation>Dieses Airflow ist älter als 2.5, die älteste unterstützte Version.</translation>
    </message>
    <message>
        <source>Held back: its DAG is paused</source>
        <translation>Zurückgehalten: Sein DAG ist pausiert</translation>
    </message>
    <message>
        <source>Waits for its run to start, perhaps behind max_active_runs</source>
        <translation>Wartet auf den Start seines Laufs, vielleicht wegen max_active_runs</translation>
    </message>
    <message>
        <source>Waits for the tasks before it</source>
        <translation>Wartet auf die vorangehenden Aufgaben</translation>
    </message>
    <message>
        <source>Deferred, and waits for its trigger</source>
        <translation>Zurückgestellt, und wartet auf seinen Trigger</translation>
    </message>
    <message>
        <source>Waits for its sensor&apos;s next look, or for a person</source>
        <translation>Wartet auf die nächste Prüfung seines Sensors oder auf eine Person</translation>
    </message>
    <message>
        <source>Held back: its pool is full, shut or missing</source>
        <translation>Zurückgehalten: Sein Pool ist voll, geschlossen oder fehlt</translation>
    </message>
    <message>
        <source>Due, and waits for the scheduler to hand it to an executor</source>
        <translation>Fällig, und wartet darauf, dass der Scheduler ihn einem Executor übergibt</translation>
    </message>
    <message>
        <source>It starts runs, hands tasks to the executor, and retries those whose heartbeat has stopped.</source>
        <translation>Er startet Läufe, übergibt Aufgaben an den Executor und wiederholt die, deren Heartbeat ausbleibt.</translation>
    </message>
    <message>
        <source>Start the scheduler. More workers would not help.</source>
        <translation>Starten Sie den Scheduler. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>It wakes deferred tasks.</source>
        <translation>Er weckt zurückgestellte Aufgaben.</translation>
    </message>
    <message>
        <source>Start the triggerer. More workers would not help.</source>
        <translation>Starten Sie den Triggerer. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Tasks stay queued when the executor has no worker, or cannot start them.</source>
        <translation>Aufgaben bleiben queued, wenn der Executor keinen Worker hat oder sie nicht starten kann.</translation>
    </message>
    <message>
        <source>Tasks stay queued when no worker takes their queue, and scheduled when parallelism or max_active_tasks is reached.</source>
        <translation>Aufgaben bleiben queued, wenn kein Worker ihre Queue bedient, und scheduled, wenn parallelism oder max_active_tasks erreicht ist.</translation>
    </message>
    <message>
        <source>Start the process again. Airflow tidies the old row by itself.</source>
        <translation>Starten Sie den Prozess neu. Airflow räumt die alte Zeile selbst auf.</translation>
    </message>
    <message>
        <source>Mark it as failed in Airflow&apos;s web interface.</source>
        <translation>Markieren Sie ihn in Airflows Weboberfläche als gescheitert.</translation>
    </message>
    <message>
        <source>In db-scheduler every scheduler takes the tasks that it was built with, and leaves the others.</source>
        <translation>In db-scheduler nimmt jeder Scheduler die Aufgaben, mit denen er gebaut wurde, und lässt die anderen liegen.</translation>
    </message>
    <message>
        <source>Start a scheduler that was built with this task, and check that it has a free thread.</source>
        <translation>Starten Sie einen Scheduler, der mit dieser Aufgabe gebaut wurde, und prüfen Sie, ob er einen freien Thread hat.</translation>
    </message>
    <message>
        <source>It keeps no failed executions. Use run-now on one that waits for its next attempt.</source>
        <translation>Es bewahrt keine gescheiterten Ausführungen auf. Verwenden Sie run-now für eine, die auf ihren nächsten Versuch wartet.</translation>
    </message>
    <message>
        <source>It has no cancelled jobs; delete the job instead.</source>
        <translation>Es kennt keine abgebrochenen Jobs; löschen Sie den Job stattdessen.</translation>
    </message>
    <message>
        <source>This GoodJob is older than 4, which is the oldest version that is supported.</source>
        <translation>Dieses GoodJob ist älter als 4, die älteste unterstützte Version.</translation>
    </message>
    <message>
        <source>Held back: its class, or one of its labels, is paused</source>
        <translation>Zurückgehalten: Seine Klasse oder eines seiner Labels ist pausiert</translation>
    </message>
    <message>
        <source>Clear them, and check cleanup_interval_seconds.</source>
        <translation>Löschen Sie sie, und prüfen Sie cleanup_interval_seconds.</translation>
    </message>
    <message>
        <source>Check that a process runs with enable_cron, and still has this key. More workers would not help.</source>
        <translation>Prüfen Sie, ob ein Prozess mit enable_cron läuft und diesen Schlüssel noch hat. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>It registers again at its next heartbeat</source>
        <translation>Er meldet sich beim nächsten Heartbeat wieder an</translation>
    </message>
    <message>
        <source>reruns as soon as a worker is free</source>
        <translation>läuft erneut, sobald ein Worker frei ist</translation>
    </message>
    <message>
        <source>Its process still holds its advisory lock, which no row can take away; restart that process</source>
        <translation>Sein Prozess hält noch seine Advisory-Sperre, die keine Zeile aufheben kann; starten Sie diesen Prozess neu</translation>
    </message>
    <message>
        <source>Runs again, once more than its retry_on allows</source>
        <translation>Läuft erneut, einmal öfter als sein retry_on erlaubt</translation>
    </message>
    <message>
        <source>Row deleted, with the record of its attempts</source>
        <translation>Zeile gelöscht, samt der Aufzeichnung seiner Versuche</translation>
    </message>
    <message>
        <source>Is paused already</source>
        <translation>Ist bereits pausiert</translation>
    </message>
    <message>
        <source>No more of its jobs start, provided that the application has enable_pauses on</source>
        <translation>Keiner ihrer Jobs startet mehr, sofern in der Anwendung enable_pauses eingeschaltet ist</translation>
    </message>
    <message>
        <source>A worker also takes nothing in maintenance mode, or while a queue that it names earlier has jobs.</source>
        <translation>Ein Worker nimmt auch im Wartungsmodus nichts, oder solange eine früher genannte Queue Jobs hat.</translation>
    </message>
    <message>
        <source>Runs again at once, and this attempt is not counted</source>
        <translation>Läuft sofort erneut, und dieser Versuch zählt nicht</translation>
    </message>
    <message>
        <source>Its retryUntil has passed, and only php artisan queue:retry can work out a new one</source>
        <translation>Sein retryUntil ist verstrichen, und nur php artisan queue:retry kann ein neues berechnen</translation>
    </message>
    <message>
        <source>Moves back among the waiting jobs, under a new id and with its attempts reset</source>
        <translation>Kehrt zu den wartenden Jobs zurück, mit neuer ID und zurückgesetzten Versuchen</translation>
    </message>
    <message>
        <source>Start a node that may be the leader: one without peer: false or plugins: false. More workers would not help.</source>
        <translation>Starten Sie einen Knoten, der Leader werden darf: einen ohne peer: false oder plugins: false. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Add Oban.Plugins.Pruner to its plugins, and check that a node is the leader.</source>
        <translation>Nehmen Sie Oban.Plugins.Pruner in die Plugins auf, und prüfen Sie, ob ein Knoten Leader ist.</translation>
    </message>
    <message>
        <source>Check that the leader has this entry in its crontab: only the leader enqueues.</source>
        <translation>Prüfen Sie, ob der Leader diesen Eintrag in seiner crontab hat: Nur der Leader reiht ein.</translation>
    </message>
    <message>
        <source>It stops when it finds its row gone</source>
        <translation>Er beendet sich, wenn er seine Zeile nicht mehr findet</translation>
    </message>
    <message>
        <source>fails, as when Solid Queue prunes a process; Retry can run it again</source>
        <translation>scheitert, wie wenn Solid Queue einen Prozess entfernt; Wiederholen kann ihn erneut ausführen</translation>
    </message>
    <message>
        <source>Runs again at once, and keeps its count of attempts</source>
        <translation>Läuft sofort erneut und behält die Zahl seiner Versuche</translation>
    </message>
    <message>
        <source>Runs again once the dispatcher has made it ready, and keeps its count of attempts</source>
        <translation>Läuft erneut, sobald der Dispatcher ihn bereitgestellt hat, und behält die Zahl seiner Versuche</translation>
    </message>
    <message>
        <source>Runs once the dispatcher has made it ready</source>
        <translation>Läuft, sobald der Dispatcher ihn bereitgestellt hat</translation>
    </message>
    <message>
        <source>It is claimed, or holds a semaphore that only Solid Queue can hand on; call discard on it</source>
        <translation>Er ist vergeben oder hält ein Semaphor, das nur Solid Queue weitergeben kann; rufen Sie discard für ihn auf</translation>
    </message>
    <message>
        <source>Fix the cause of its error, and let Symfony handle it again. Moving its row back would lose it at its next failure.</source>
        <translation>Beheben Sie die Ursache des Fehlers, und lassen Sie Symfony die Nachricht erneut verarbeiten. Würde ihre Zeile zurückverschoben, ginge sie beim nächsten Fehlschlag verloren.</translation>
    </message>
    <message>
        <source>Is delivered again, within a minute</source>
        <translation>Wird binnen einer Minute erneut zugestellt</translation>
    </message>
    <message>
        <source>Give the pool more slots. More workers would not help. Run with Airflow&apos;s Python, the command gives it room for all tasks that now wait for it.</source>
        <translation>Geben Sie dem Pool mehr Plätze. Mehr Worker würden nicht helfen. Mit Airflows Python ausgeführt, schafft der Befehl Platz für alle Aufgaben, die jetzt auf ihn warten.</translation>
    </message>
    <message>
        <source>Clear them in a quiet hour. Airflow keeps a copy until you run airflow db drop-archived.</source>
        <translation>Löschen Sie sie zu einer ruhigen Stunde. Airflow behält eine Kopie, bis Sie airflow db drop-archived ausführen.</translation>
    </message>
    <message>
        <source>A living scheduler retries or fails it by itself. To run it again now, clear it with Airflow&apos;s Python.</source>
        <translation>Ein lebender Scheduler wiederholt ihn selbst oder lässt ihn scheitern. Um ihn sofort neu auszuführen, setzen Sie ihn mit Airflows Python zurück.</translation>
    </message>
    <message>
        <source>Fix the cause, which is in the task&apos;s log, and clear it with Airflow&apos;s Python. Later tasks that it kept from running must be cleared too.</source>
        <translation>Beheben Sie die Ursache, die im Log der Aufgabe steht, und setzen Sie sie mit Airflows Python zurück. Spätere Aufgaben, die ihretwegen nicht liefen, müssen ebenfalls zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>Runs again at once, and counts as a failure, whatever its task&apos;s onDeadExecution would do; a late result from its old scheduler is ignored</source>
        <translation>Läuft sofort erneut und zählt als Fehlschlag, gleich was onDeadExecution seiner Aufgabe täte; ein spätes Ergebnis seines alten Schedulers wird ignoriert</translation>
    </message>
    <message>
        <source>Row deleted, which stops its schedule; it comes back only when a scheduler starts that has it among its startTasks</source>
        <translation>Zeile gelöscht, was seinen Zeitplan anhält; er kommt nur zurück, wenn ein Scheduler startet, der ihn unter seinen startTasks hat</translation>
    </message>
    <message>
        <source>It recurs, and this row is all there is of its schedule; to end that for good, call SchedulerClient.cancel</source>
        <translation>Er kehrt wieder, und sein Zeitplan steht nur in dieser Zeile; um ihn endgültig zu beenden, rufen Sie SchedulerClient.cancel auf</translation>
    </message>
    <message>
        <source>Row deleted; it never runs, and only the application can schedule it again</source>
        <translation>Zeile gelöscht; er läuft nie, und nur die Anwendung kann ihn wieder einplanen</translation>
    </message>
    <message>
        <source>Its batch must be opened again, or its callbacks will not fire; call retry on its GoodJob::Batch</source>
        <translation>Sein Batch muss wieder geöffnet werden, sonst bleiben dessen Callbacks aus; rufen Sie retry für seinen GoodJob::Batch auf</translation>
    </message>
    <message>
        <source>Its batch waits for it, and only GoodJob can fire the callbacks; call discard_job on it, and then _continue_discard_or_finish on its batch, with the job</source>
        <translation>Sein Batch wartet auf ihn, und nur GoodJob kann die Callbacks auslösen; rufen Sie discard_job für ihn auf und danach _continue_discard_or_finish für seinen Batch, mit dem Job</translation>
    </message>
    <message>
        <source>It is claimed; call force_discard_job on it</source>
        <translation>Er ist vergeben; rufen Sie force_discard_job für ihn auf</translation>
    </message>
    <message>
        <source>Run this in the application&apos;s folder, with DATABASE_URL set.</source>
        <translation>Führen Sie dies im Ordner der Anwendung aus, mit gesetztem DATABASE_URL.</translation>
    </message>
    <message>
        <source>May have been removed, or replaced by a newer job with its key; if it is still wanted, call rescheduleJobs for it</source>
        <translation>Wurde vielleicht entfernt oder durch einen neueren Job mit seinem Schlüssel ersetzt; wird er noch gebraucht, rufen Sie dafür rescheduleJobs auf</translation>
    </message>
    <message>
        <source>Held back: all queues are paused</source>
        <translation>Zurückgehalten: Alle Queues sind pausiert</translation>
    </message>
    <message>
        <source>Resume the queues of all connections, once the reason for the pause is gone.</source>
        <translation>Setzen Sie die Queues aller Verbindungen fort, sobald der Grund der Pause entfallen ist.</translation>
    </message>
    <message>
        <source>It belongs to another connection, whose jobs may be kept elsewhere; retry it with php artisan queue:retry</source>
        <translation>Er gehört zu einer anderen Verbindung, deren Jobs woanders liegen können; wiederholen Sie ihn mit php artisan queue:retry</translation>
    </message>
    <message>
        <source>Its batch would wait for it for ever, and never run its callbacks; cancel the batch with Bus::findBatch($id)-&gt;cancel()</source>
        <translation>Sein Batch würde ewig auf ihn warten und seine Callbacks nie ausführen; brechen Sie den Batch mit Bus::findBatch($id)-&gt;cancel() ab</translation>
    </message>
    <message>
        <source>The later jobs of its chain are stored in its row, and would be lost; let it run, or end the chain with $this-&gt;fail() in the job</source>
        <translation>Die späteren Jobs seiner Kette stehen in seiner Zeile und gingen verloren; lassen Sie ihn laufen, oder beenden Sie die Kette mit $this-&gt;fail() im Job</translation>
    </message>
    <message>
        <source>Its unique lock would stay, and Laravel would drop every new job like it; let it run, or end it with $this-&gt;fail() in the job</source>
        <translation>Seine Eindeutigkeitssperre bliebe bestehen, und Laravel würde jeden neuen gleichen Job verwerfen; lassen Sie ihn laufen, oder beenden Sie ihn mit $this-&gt;fail() im Job</translation>
    </message>
    <message>
        <source>It is encrypted, so its row does not show whether a batch, chain or lock depends on it; let it run, or end it with $this-&gt;fail() in the job</source>
        <translation>Er ist verschlüsselt, daher zeigt seine Zeile nicht, ob ein Batch, eine Kette oder eine Sperre von ihm abhängt; lassen Sie ihn laufen, oder beenden Sie ihn mit $this-&gt;fail() im Job</translation>
    </message>
    <message>
        <source>Row deleted, as by queue:clear; a unique lock that neither its row nor cache_locks shows would stay</source>
        <translation>Zeile gelöscht, wie durch queue:clear; eine Eindeutigkeitssperre, die weder seine Zeile noch cache_locks zeigt, bliebe bestehen</translation>
    </message>
    <message>
        <source>Row deleted, as by queue:forget; its batch or chain can then never be completed</source>
        <translation>Zeile gelöscht, wie durch queue:forget; sein Batch oder seine Kette kann dann nie mehr vollendet werden</translation>
    </message>
    <message>
        <source>Check remove_after, and that a worker runs for long enough to do Minion&apos;s repair, which it does every few hours.</source>
        <translation>Prüfen Sie remove_after und ob ein Worker lange genug für Minions repair läuft, das er alle paar Stunden ausführt.</translation>
    </message>
    <message>
        <source>Put the application&apos;s script for myapp.pl.</source>
        <translation>Setzen Sie für myapp.pl das Skript der Anwendung ein.</translation>
    </message>
    <message>
        <source>Delete a job that waits. One that runs is ended by its worker&apos;s kill command, and then retried if it has attempts left.</source>
        <translation>Löschen Sie einen Job, der wartet. Einen laufenden beendet der Befehl kill seines Workers; hat er noch Versuche, wird er danach wiederholt.</translation>
    </message>
    <message>
        <source>If it is alive, it goes on with its jobs, whose results are then ignored, so they may run twice</source>
        <translation>Falls er lebt, führt er seine Jobs weiter aus, deren Ergebnisse dann ignoriert werden; sie können also zweimal laufen</translation>
    </message>
    <message>
        <source>It ran in the foreground, whose queue no worker takes; give it another with minion job --retry --queue</source>
        <translation>Er lief im Vordergrund, dessen Queue kein Worker bedient; geben Sie ihm mit minion job --retry --queue eine andere</translation>
    </message>
    <message>
        <source>It has expired, and would not run; give it more time with minion job --retry --expire</source>
        <translation>Er ist abgelaufen und würde nicht laufen; geben Sie ihm mit minion job --retry --expire mehr Zeit</translation>
    </message>
    <message>
        <source>Becomes due, but still waits for the jobs that it depends on</source>
        <translation>Wird fällig, wartet aber weiter auf die Jobs, von denen er abhängt</translation>
    </message>
    <message>
        <source>Kept, because the jobs that have it as their parent would start without it; retry it, or use delete</source>
        <translation>Bleibt, weil die Jobs, die ihn als Vorgänger haben, ohne ihn starten würden; wiederholen Sie ihn, oder verwenden Sie delete</translation>
    </message>
    <message>
        <source>Kept, as by Minion&apos;s repair, because an unfinished job has it as its parent</source>
        <translation>Bleibt, wie bei Minions repair, weil ein nicht beendeter Job ihn als Vorgänger hat</translation>
    </message>
    <message>
        <source>Held back until the steps before it have ended</source>
        <translation>Zurückgehalten, bis die Schritte vor ihm beendet sind</translation>
    </message>
    <message>
        <source>In Oban that is an entry in queues. A queue that is paused looks the same in the rows; Oban.check_queue tells.</source>
        <translation>In Oban ist das ein Eintrag in queues. Eine pausierte Queue sieht in den Zeilen genauso aus; Oban.check_queue gibt Auskunft.</translation>
    </message>
    <message>
        <source>It is on hold until the steps before it have ended, and would start too early; only Oban.retry_job overrides that</source>
        <translation>Er ist zurückgehalten, bis die Schritte vor ihm beendet sind, und würde zu früh starten; nur Oban.retry_job setzt sich darüber hinweg</translation>
    </message>
    <message>
        <source>A running job is stopped by a notification to its node; call Oban.cancel_job</source>
        <translation>Ein laufender Job wird durch eine Nachricht an seinen Knoten gestoppt; rufen Sie Oban.cancel_job auf</translation>
    </message>
    <message>
        <source>It is part of a workflow, batch or chain, which only Oban can move on; call Oban.cancel_job</source>
        <translation>Er gehört zu einem Workflow, einem Batch oder einer Kette, die nur Oban fortsetzen kann; rufen Sie Oban.cancel_job auf</translation>
    </message>
    <message>
        <source>Its workflow or batch has not ended, and still goes by this row; wait for that, or call Oban.delete_job</source>
        <translation>Sein Workflow oder Batch ist nicht beendet und richtet sich noch nach dieser Zeile; warten Sie das ab, oder rufen Sie Oban.delete_job auf</translation>
    </message>
    <message>
        <source>Cannot wait again, because another job has its singleton key; cancel one of the two</source>
        <translation>Kann nicht wieder warten, weil ein anderer Job seinen Singleton-Schlüssel hat; brechen Sie einen der beiden ab</translation>
    </message>
    <message>
        <source>Runs again at once; its onComplete handler was told of the failure, and is called once more</source>
        <translation>Läuft sofort erneut; sein onComplete-Handler hat vom Fehlschlag erfahren und wird noch einmal aufgerufen</translation>
    </message>
    <message>
        <source>Is debounced, and stands for the jobs that are sent until it is due, which would be lost; call send() for another</source>
        <translation>Ist entprellt und steht für die Jobs, die bis zu seiner Fälligkeit gesendet werden und verloren gingen; rufen Sie send() für einen weiteren auf</translation>
    </message>
    <message>
        <source>Held back until a supervising instance sees that the jobs it depends on have finished</source>
        <translation>Zurückgehalten, bis eine überwachende Instanz sieht, dass die Jobs beendet sind, von denen er abhängt</translation>
    </message>
    <message>
        <source>If it is alive, its next heartbeat brings the row back</source>
        <translation>Falls er lebt, bringt sein nächster Heartbeat die Zeile zurück</translation>
    </message>
    <message>
        <source>Its dead letter was redriven, so it would run twice; if that is meant, call pg-boss&apos;s retry()</source>
        <translation>Sein Dead Letter wurde mit redrive zurückgeschickt, er liefe also zweimal; ist das gewollt, rufen Sie retry() von pg-boss auf</translation>
    </message>
    <message>
        <source>Runs again at once; its copy in the dead letter queue stays, and would run it once more if redriven</source>
        <translation>Läuft sofort erneut; seine Kopie in der Dead-Letter-Queue bleibt und ließe ihn bei einem redrive noch einmal laufen</translation>
    </message>
    <message>
        <source>Marked cancelled, and the jobs that depend on it wait until they are cancelled too; a worker that is still running it is not stopped</source>
        <translation>Als abgebrochen markiert, und die Jobs, die von ihm abhängen, warten, bis auch sie abgebrochen werden; ein Worker, der ihn noch ausführt, wird nicht angehalten</translation>
    </message>
    <message>
        <source>Jobs depend on it, and would wait for ever; cancel them first, or call pg-boss&apos;s deleteJob()</source>
        <translation>Jobs hängen von ihm ab und würden für immer warten; brechen Sie sie zuerst ab, oder rufen Sie deleteJob() von pg-boss auf</translation>
    </message>
    <message>
        <source>Row deleted; pg-boss&apos;s own count of the queue&apos;s jobs follows at its next maintenance</source>
        <translation>Zeile gelöscht; pg-boss&apos; eigene Zählung der Jobs dieser Queue folgt bei der nächsten Wartung</translation>
    </message>
    <message>
        <source>The command needs PROCRASTINATE_APP to name the application.</source>
        <translation>Für den Befehl muss PROCRASTINATE_APP die Anwendung nennen.</translation>
    </message>
    <message>
        <source>Was asked to abort, and so is marked aborted and not run again, which frees its lock</source>
        <translation>Wurde zum Abbruch aufgefordert, wird daher als abgebrochen markiert und läuft nicht erneut; das gibt seine Sperre frei</translation>
    </message>
    <message>
        <source>Was asked to abort, and would be aborted again; defer its task anew</source>
        <translation>Wurde zum Abbruch aufgefordert und würde wieder abgebrochen; reihen Sie seine Aufgabe neu ein</translation>
    </message>
    <message>
        <source>Cannot wait again, because a waiting job has its queueing lock and will run in its place</source>
        <translation>Kann nicht wieder warten, weil ein wartender Job seine Einreihsperre hat und an seiner Stelle läuft</translation>
    </message>
    <message>
        <source>Its worker has been asked to abort it already; if that worker is dead, release ends the job</source>
        <translation>Sein Worker wurde schon aufgefordert, ihn abzubrechen; ist dieser Worker tot, beendet release den Job</translation>
    </message>
    <message>
        <source>Asked to abort, and keeps its lock while its worker may still run it; if that worker is dead, release then ends the job</source>
        <translation>Wird zum Abbruch aufgefordert und behält seine Sperre, solange sein Worker ihn noch ausführen könnte; ist dieser Worker tot, beendet release danach den Job</translation>
    </message>
    <message>
        <source>Runs as soon as a worker and its lock are free</source>
        <translation>Läuft, sobald ein Worker und seine Sperre frei sind</translation>
    </message>
    <message>
        <source>Set the triggers back to WAITING, or reschedule them. In a cluster, a restart would not help.</source>
        <translation>Setzen Sie die Trigger auf WAITING zurück, oder planen Sie sie neu. In einem Cluster würde ein Neustart nicht helfen.</translation>
    </message>
    <message>
        <source>Call the scheduler&apos;s resumeJobs for the group, or resumeTriggers or resumeAll if it was paused that way.</source>
        <translation>Rufen Sie resumeJobs des Schedulers für die Gruppe auf, oder resumeTriggers oder resumeAll, falls sie so pausiert wurde.</translation>
    </message>
    <message>
        <source>Its job is running, and may not run twice at once; retry it when that run has ended</source>
        <translation>Sein Job läuft und darf nicht zweimal zugleich laufen; wiederholen Sie ihn, wenn dieser Lauf beendet ist</translation>
    </message>
    <message>
        <source>The blocked triggers of its job, and those that no scheduler holds, go back to WAITING, or to PAUSED if they were paused</source>
        <translation>Die blockierten Trigger seines Jobs und die, die kein Scheduler hält, gehen zurück auf WAITING, oder auf PAUSED, falls sie pausiert waren</translation>
    </message>
    <message>
        <source>Call the client&apos;s QueuePause for it, which also notifies the other clients.</source>
        <translation>Rufen Sie dafür QueuePause des Clients auf, das auch die anderen Clients benachrichtigt.</translation>
    </message>
    <message>
        <source>Call the client&apos;s JobCancel for it.</source>
        <translation>Rufen Sie dafür JobCancel des Clients auf.</translation>
    </message>
    <message>
        <source>Call the client&apos;s JobDelete for it.</source>
        <translation>Rufen Sie dafür JobDelete des Clients auf.</translation>
    </message>
    <message>
        <source>Was asked to cancel, and so is marked cancelled and not run again</source>
        <translation>Wurde zum Abbruch aufgefordert, wird daher als abgebrochen markiert und läuft nicht erneut</translation>
    </message>
    <message>
        <source>It is part of a workflow or sequence, which River Pro keeps in step; call the client&apos;s JobRetry for it</source>
        <translation>Er gehört zu einem Workflow oder einer Sequenz, die River Pro nachführt; rufen Sie dafür JobRetry des Clients auf</translation>
    </message>
    <message>
        <source>Cannot be made available, because another job has its unique key</source>
        <translation>Kann nicht verfügbar gemacht werden, weil ein anderer Job seinen eindeutigen Schlüssel hat</translation>
    </message>
    <message>
        <source>It is part of a workflow or sequence, which River Pro keeps in step; call the client&apos;s JobCancel for it</source>
        <translation>Er gehört zu einem Workflow oder einer Sequenz, die River Pro nachführt; rufen Sie dafür JobCancel des Clients auf</translation>
    </message>
    <message>
        <source>A running job is stopped by a notification; call the client&apos;s JobCancel for it</source>
        <translation>Ein laufender Job wird durch eine Benachrichtigung angehalten; rufen Sie dafür JobCancel des Clients auf</translation>
    </message>
    <message>
        <source>The application holds it back; if it is to run all the same, call the client&apos;s JobRetry for it</source>
        <translation>Die Anwendung hält ihn zurück; soll er trotzdem laufen, rufen Sie dafür JobRetry des Clients auf</translation>
    </message>
    <message>
        <source>It is part of a workflow or sequence, which River Pro keeps in step; call the client&apos;s JobDelete for it</source>
        <translation>Er gehört zu einem Workflow oder einer Sequenz, die River Pro nachführt; rufen Sie dafür JobDelete des Clients auf</translation>
    </message>
    <message>
        <source>Free the semaphore, and let as many blocked jobs go as its limit allows. More workers would not help.</source>
        <translation>Geben Sie das Semaphor frei, und lassen Sie so viele blockierte Jobs los, wie sein Limit erlaubt. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>fails, as when Solid Queue prunes a process, and hands its semaphore to the next blocked job</source>
        <translation>scheitert, wie wenn Solid Queue einen Prozess entfernt, und reicht sein Semaphor an den nächsten blockierten Job weiter</translation>
    </message>
    <message>
        <source>fails, as when Solid Queue prunes a process, and gives back its semaphore</source>
        <translation>scheitert, wie wenn Solid Queue einen Prozess entfernt, und gibt sein Semaphor zurück</translation>
    </message>
    <message>
        <source>One of its jobs holds a semaphore, which cannot be read here; call prune on its SolidQueue::Process</source>
        <translation>Einer seiner Jobs hält ein Semaphor, das hier nicht lesbar ist; rufen Sie prune für seinen SolidQueue::Process auf</translation>
    </message>
    <message>
        <source>It has no execution row, and may hold its semaphore; call prepare_for_execution on it, which destroys it if its class discards on conflict and the semaphore is taken</source>
        <translation>Er hat keine Ausführungszeile und hält vielleicht sein Semaphor; rufen Sie prepare_for_execution für ihn auf, was ihn löscht, wenn seine Klasse bei einem Konflikt verwirft und das Semaphor belegt ist</translation>
    </message>
    <message>
        <source>It has a concurrency limit, and the dispatcher may discard it if it is made due later; retry it without spreading</source>
        <translation>Er hat ein Nebenläufigkeitslimit, und der Dispatcher verwirft ihn vielleicht, wenn er erst später fällig wird; wiederholen Sie ihn ohne Verteilung</translation>
    </message>
    <message>
        <source>Takes its semaphore and runs again at once, and keeps its count of attempts</source>
        <translation>Nimmt sein Semaphor, läuft sofort erneut und behält die Zahl seiner Versuche</translation>
    </message>
    <message>
        <source>Waits for its semaphore, until a job with its key ends or the dispatcher next looks for blocked jobs</source>
        <translation>Wartet auf sein Semaphor, bis ein Job mit seinem Schlüssel endet oder der Dispatcher wieder nach blockierten Jobs sieht</translation>
    </message>
    <message>
        <source>Only Solid Queue knows the limit with which to make its semaphore; call retry on it while no other job with its key is ready or running</source>
        <translation>Nur Solid Queue kennt das Limit, mit dem sein Semaphor anzulegen ist; rufen Sie retry für ihn auf, solange kein anderer Job mit seinem Schlüssel bereit ist oder läuft</translation>
    </message>
    <message>
        <source>It has a concurrency limit, and the dispatcher may discard it if it comes early; if its class blocks on conflict, call update! on its scheduled_execution</source>
        <translation>Er hat ein Nebenläufigkeitslimit, und der Dispatcher verwirft ihn vielleicht, wenn er früher kommt; blockiert seine Klasse bei einem Konflikt, rufen Sie update! für seine scheduled_execution auf</translation>
    </message>
    <message>
        <source>When asked, choose the transport that has this queue_name; in Symfony&apos;s recipe, async has the queue default. A consumer takes nothing from it while one that it names earlier has messages.</source>
        <translation>Wählen Sie auf Nachfrage den Transport mit diesem queue_name; in Symfonys Rezept hat async die Queue default. Ein Consumer nimmt nichts daraus, solange ein früher genannter Nachrichten hat.</translation>
    </message>
    <message>
        <source>Goes back among the failed messages</source>
        <translation>Kehrt zu den gescheiterten Nachrichten zurück</translation>
    </message>
    <message>
        <source>Its deduplication lock would stay, and Symfony would drop new messages with that key; let messenger:consume handle it</source>
        <translation>Seine Deduplizierungssperre bliebe bestehen, und Symfony würde neue Nachrichten mit diesem Schlüssel verwerfen; lassen Sie ihn von messenger:consume verarbeiten</translation>
    </message>
    <message>
        <source>Held back: its DAG runs as many tasks as max_active_tasks allows</source>
        <translation>Zurückgehalten: Sein DAG führt so viele Tasks aus, wie max_active_tasks erlaubt</translation>
    </message>
    <message>
        <source>Raise the DAG&apos;s max_active_tasks. More workers would not help.</source>
        <translation>Erhöhen Sie max_active_tasks des DAGs. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>An active DAG has no next run</source>
        <translation>Ein aktiver DAG hat keinen nächsten Lauf</translation>
    </message>
    <message>
        <source>No run is active, yet next_dagrun_create_after is empty or max_active_runs counts as reached, so the scheduler passes it over.</source>
        <translation>Kein Lauf ist aktiv, doch next_dagrun_create_after ist leer oder max_active_runs gilt als erreicht; daher übergeht ihn der Scheduler.</translation>
    </message>
    <message>
        <source>Have the DAG parsed again, which works out its next run.</source>
        <translation>Lassen Sie den DAG neu einlesen; dabei wird sein nächster Lauf berechnet.</translation>
    </message>
    <message>
        <source>Sensors hold every slot of a pool</source>
        <translation>Sensoren belegen alle Plätze eines Pools</translation>
    </message>
    <message>
        <source>They only wait, while tasks that do the work get no slot there. If they wait for one of those, it will never drain.</source>
        <translation>Sie warten nur, während Tasks, die die Arbeit tun, dort keinen Platz bekommen. Warten sie auf einen davon, leert er sich nie.</translation>
    </message>
    <message>
        <source>Give the pool another slot now, as the command does with Airflow&apos;s Python. Then put the sensors in reschedule mode, or in a pool of their own.</source>
        <translation>Geben Sie dem Pool jetzt einen weiteren Platz, wie es der Befehl mit Airflows Python tut. Stellen Sie die Sensoren dann auf den Modus reschedule, oder geben Sie ihnen einen eigenen Pool.</translation>
    </message>
    <message>
        <source>Tasks wait for a run of a paused DAG</source>
        <translation>Tasks warten auf einen Lauf eines pausierten DAGs</translation>
    </message>
    <message>
        <source>They triggered it, and it cannot go on while its DAG is paused.</source>
        <translation>Sie haben ihn ausgelöst, und er kommt nicht voran, solange sein DAG pausiert ist.</translation>
    </message>
    <message>
        <source>Runs wait for each other at max_active_runs</source>
        <translation>Läufe warten bei max_active_runs aufeinander</translation>
    </message>
    <message>
        <source>A task waits for a run that it triggered. That run is queued behind runs which themselves only wait for other runs.</source>
        <translation>Ein Task wartet auf einen Lauf, den er ausgelöst hat. Dieser steht hinter Läufen an, die selbst nur auf andere Läufe warten.</translation>
    </message>
    <message>
        <source>Raise the DAG&apos;s max_active_runs, or mark one of the waiting tasks as failed. More workers would not help.</source>
        <translation>Erhöhen Sie max_active_runs des DAGs, oder markieren Sie einen der wartenden Tasks als fehlgeschlagen. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>A run is open, and none of its DAG&apos;s tasks can start</source>
        <translation>Ein Lauf ist offen, und kein Task seines DAGs kann starten</translation>
    </message>
    <message>
        <source>The scheduler is alive and starts nothing, as when a task with depends_on_past has failed in an earlier run. The run counts against max_active_runs.</source>
        <translation>Der Scheduler lebt und startet nichts, etwa weil ein Task mit depends_on_past in einem früheren Lauf fehlgeschlagen ist. Der Lauf zählt gegen max_active_runs.</translation>
    </message>
    <message>
        <source>Ask airflow tasks failed-deps about its next task, and clear what that waits for. More workers would not help.</source>
        <translation>Fragen Sie airflow tasks failed-deps nach seinem nächsten Task, und setzen Sie zurück, worauf dieser wartet. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Deferred tasks have no trigger that runs</source>
        <translation>Zurückgestellte Tasks haben keinen laufenden Trigger</translation>
    </message>
    <message>
        <source>A triggerer is alive, but their trigger is gone, or none has taken it: it is at its capacity, or serves another queue.</source>
        <translation>Ein Triggerer lebt, aber ihr Trigger fehlt oder keiner hat ihn übernommen: Er ist ausgelastet oder bedient eine andere Queue.</translation>
    </message>
    <message>
        <source>Raise the triggerer&apos;s capacity or start another, and clear the tasks whose trigger is gone.</source>
        <translation>Erhöhen Sie die Kapazität des Triggerers oder starten Sie einen weiteren, und setzen Sie die Tasks zurück, deren Trigger fehlt.</translation>
    </message>
    <message>
        <source>Tasks have waited far longer than they ever did</source>
        <translation>Tasks warten weit länger als je zuvor</translation>
    </message>
    <message>
        <source>They are deferred or between two looks, and what they wait for has not come.</source>
        <translation>Sie sind zurückgestellt oder zwischen zwei Abfragen, und das Erwartete ist nicht eingetroffen.</translation>
    </message>
    <message>
        <source>See in their logs what they wait for, and give them a timeout. More workers would not help.</source>
        <translation>Sehen Sie in ihren Logs nach, worauf sie warten, und geben Sie ihnen ein Timeout. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Look for the DAG&apos;s name in the logs of the scheduler and the DAG processor, and have it parsed again. More workers would not help.</source>
        <translation>Suchen Sie den Namen des DAGs in den Logs von Scheduler und DAG-Prozessor, und lassen Sie ihn neu einlesen. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Executions are picked, and have no heartbeat</source>
        <translation>Ausführungen sind übernommen und haben keinen Heartbeat</translation>
    </message>
    <message>
        <source>Only an old heartbeat marks an execution as dead, so no scheduler will ever revive them.</source>
        <translation>Nur ein alter Heartbeat kennzeichnet eine Ausführung als tot; kein Scheduler wird sie also je wiederbeleben.</translation>
    </message>
    <message>
        <source>Put them back in line.</source>
        <translation>Reihen Sie sie wieder ein.</translation>
    </message>
    <message>
        <source>GoodJob runs an interrupted job again, and counts that against no limit.</source>
        <translation>GoodJob führt einen unterbrochenen Job erneut aus und rechnet das auf kein Limit an.</translation>
    </message>
    <message>
        <source>Include InterruptErrors in the job, with discard_on GoodJob::InterruptError.</source>
        <translation>Binden Sie InterruptErrors in den Job ein, mit discard_on GoodJob::InterruptError.</translation>
    </message>
    <message>
        <source>Jobs have no scheduled_at</source>
        <translation>Jobs haben kein scheduled_at</translation>
    </message>
    <message>
        <source>GoodJob 4 takes only jobs whose scheduled_at has passed, so it never takes these.</source>
        <translation>GoodJob 4 übernimmt nur Jobs, deren scheduled_at verstrichen ist, diese also nie.</translation>
    </message>
    <message>
        <source>Give them one.</source>
        <translation>Geben Sie ihnen eines.</translation>
    </message>
    <message>
        <source>Batches have not finished, though all their jobs have</source>
        <translation>Batches sind nicht fertig, obwohl all ihre Jobs es sind</translation>
    </message>
    <message>
        <source>Only the end of a job makes a batch go on, so their callbacks will never be enqueued.</source>
        <translation>Nur das Ende eines Jobs bringt einen Batch voran; ihre Callbacks werden also nie eingereiht.</translation>
    </message>
    <message>
        <source>Enqueue each batch again, which runs no job twice.</source>
        <translation>Reihen Sie jeden Batch erneut ein; dabei läuft kein Job doppelt.</translation>
    </message>
    <message>
        <source>Jobs belong to a queue that has no row</source>
        <translation>Jobs gehören zu einer Queue, die keine Zeile hat</translation>
    </message>
    <message>
        <source>A worker takes a job of a named queue only by locking that row, so it never takes these. A cleanup may have deleted it as they were added.</source>
        <translation>Ein Worker übernimmt einen Job einer benannten Queue nur, indem er diese Zeile sperrt, diese also nie. Eine Bereinigung hat sie womöglich gelöscht, als die Jobs hinzukamen.</translation>
    </message>
    <message>
        <source>Take them out of that queue. They may then run side by side.</source>
        <translation>Nehmen Sie sie aus dieser Queue. Sie können dann gleichzeitig laufen.</translation>
    </message>
    <message>
        <source>Jobs belong to a task that has no row</source>
        <translation>Jobs gehören zu einem Task, der keine Zeile hat</translation>
    </message>
    <message>
        <source>No worker takes them, and no listing shows them. A cleanup of task identifiers may have deleted it as they were added.</source>
        <translation>Kein Worker übernimmt sie, und keine Liste zeigt sie. Eine Bereinigung der Task-Namen hat sie womöglich gelöscht, als die Jobs hinzukamen.</translation>
    </message>
    <message>
        <source>Add those jobs again, and delete the old rows.</source>
        <translation>Fügen Sie diese Jobs erneut hinzu, und löschen Sie die alten Zeilen.</translation>
    </message>
    <message>
        <source>Keep retry_after above the longest timeout.</source>
        <translation>Halten Sie retry_after über dem längsten Timeout.</translation>
    </message>
    <message>
        <source>Laravel gives that error when earlier attempts left no result: the worker died, the job outlasted retry_after, or middleware released it.</source>
        <translation>Laravel meldet diesen Fehler, wenn frühere Versuche kein Ergebnis hinterließen: Der Worker starb, der Job lief länger als retry_after, oder eine Middleware gab ihn frei.</translation>
    </message>
    <message>
        <source>Keep retry_after above the longest timeout, and use retryUntil where middleware releases jobs.</source>
        <translation>Halten Sie retry_after über dem längsten Timeout, und verwenden Sie retryUntil, wo eine Middleware Jobs freigibt.</translation>
    </message>
    <message>
        <source>Jobs are taken over while they may still run</source>
        <translation>Jobs werden übernommen, während sie noch laufen können</translation>
    </message>
    <message>
        <source>The connection&apos;s retry_after is shorter than their timeout, so they run twice at once, and fail once their tries are spent.</source>
        <translation>Das retry_after der Verbindung ist kürzer als ihr Timeout; sie laufen daher doppelt und schlagen fehl, sobald ihre Versuche aufgebraucht sind.</translation>
    </message>
    <message>
        <source>Raise retry_after in config/queue.php above the longest timeout, and restart the workers. Retrying the failed jobs would only run them twice again.</source>
        <translation>Erhöhen Sie retry_after in config/queue.php über das längste Timeout, und starten Sie die Worker neu. Die fehlgeschlagenen Jobs zu wiederholen, ließe sie nur wieder doppelt laufen.</translation>
    </message>
    <message>
        <source>Unique locks have no job</source>
        <translation>Unique-Sperren haben keinen Job</translation>
    </message>
    <message>
        <source>Until they expire, each dispatch of the same job is dropped without a word.</source>
        <translation>Bis sie ablaufen, wird jedes Einreihen desselben Jobs stillschweigend verworfen.</translation>
    </message>
    <message>
        <source>Unless those jobs go to another connection, delete the locks and dispatch the jobs again. Set uniqueFor on the class.</source>
        <translation>Sofern diese Jobs nicht an eine andere Verbindung gehen, löschen Sie die Sperren und reihen Sie die Jobs erneut ein. Setzen Sie uniqueFor in der Klasse.</translation>
    </message>
    <message>
        <source>Overlap locks have no running job</source>
        <translation>Overlap-Sperren haben keinen laufenden Job</translation>
    </message>
    <message>
        <source>A worker that was killed left them. Until they expire, WithoutOverlapping releases each such job unrun, which spends its attempts.</source>
        <translation>Ein abgebrochener Worker hat sie hinterlassen. Bis sie ablaufen, gibt WithoutOverlapping jeden solchen Job unausgeführt frei, was seine Versuche aufbraucht.</translation>
    </message>
    <message>
        <source>Unless those jobs run on another connection, delete the locks. Give the middleware an expireAfter.</source>
        <translation>Sofern diese Jobs nicht auf einer anderen Verbindung laufen, löschen Sie die Sperren. Geben Sie der Middleware ein expireAfter.</translation>
    </message>
    <message>
        <source>A job has as many attempts as its column can hold</source>
        <translation>Ein Job hat so viele Versuche, wie seine Spalte fassen kann</translation>
    </message>
    <message>
        <source>Claiming it would count one more, which fails, so a worker that comes to it takes nothing from its queue.</source>
        <translation>Seine Übernahme würde einen weiteren zählen, was scheitert; ein Worker, der zu ihm kommt, übernimmt daher nichts aus seiner Queue.</translation>
    </message>
    <message>
        <source>Set its attempts back, and put a limit on its tries.</source>
        <translation>Setzen Sie seine Versuche zurück, und begrenzen Sie sie.</translation>
    </message>
    <message>
        <source>Batches wait for jobs that do not exist</source>
        <translation>Batches warten auf Jobs, die es nicht gibt</translation>
    </message>
    <message>
        <source>Unless those are on another connection, they were deleted or never dispatched, and the batches&apos; callbacks will never run.</source>
        <translation>Sofern diese nicht auf einer anderen Verbindung liegen, wurden sie gelöscht oder nie eingereiht, und die Callbacks der Batches laufen nie.</translation>
    </message>
    <message>
        <source>Dispatch the missing work again, and cancel the old batches.</source>
        <translation>Reihen Sie die fehlende Arbeit erneut ein, und brechen Sie die alten Batches ab.</translation>
    </message>
    <message>
        <source>Minion fails a job that has been due for two days.</source>
        <translation>Minion lässt einen Job fehlschlagen, der seit zwei Tagen fällig ist.</translation>
    </message>
    <message>
        <source>Start a worker that has their queue and task.</source>
        <translation>Starten Sie einen Worker, der ihre Queue und ihren Task hat.</translation>
    </message>
    <message>
        <source>A lock has no holder</source>
        <translation>Eine Sperre hat keinen Halter</translation>
    </message>
    <message>
        <source>No job that would take it is running, and a job that is killed leaves its lock behind. Others find it taken until it expires.</source>
        <translation>Kein Job, der sie nehmen würde, läuft, und ein abgebrochener Job hinterlässt seine Sperre. Andere finden sie belegt, bis sie abläuft.</translation>
    </message>
    <message>
        <source>Release it, and give such locks a shorter life. Put the application&apos;s script for myapp.pl.</source>
        <translation>Geben Sie sie frei, und geben Sie solchen Sperren eine kürzere Laufzeit. Setzen Sie für myapp.pl das Skript der Anwendung ein.</translation>
    </message>
    <message>
        <source>That is the worker&apos;s timeout/1.</source>
        <translation>Das ist timeout/1 des Workers.</translation>
    </message>
    <message>
        <source>No node that runs the queue has that module.</source>
        <translation>Kein Knoten, der die Queue ausführt, hat dieses Modul.</translation>
    </message>
    <message>
        <source>Deploy the worker&apos;s module, or cancel the jobs if it was renamed.</source>
        <translation>Rollen Sie das Modul des Workers aus, oder brechen Sie die Jobs ab, falls es umbenannt wurde.</translation>
    </message>
    <message>
        <source>Jobs are available with no attempt left</source>
        <translation>Jobs sind verfügbar, haben aber keinen Versuch mehr</translation>
    </message>
    <message>
        <source>No claim can take them. In older versions each fetch that includes one breaks the constraint attempt_range, and takes nothing from its queue.</source>
        <translation>Keine Übernahme kann sie holen. In älteren Versionen verletzt jeder Abruf, der einen enthält, die Bedingung attempt_range und holt nichts aus seiner Queue.</translation>
    </message>
    <message>
        <source>Cancel them, or raise their max_attempts. Restarting or adding workers would not help.</source>
        <translation>Brechen Sie sie ab, oder erhöhen Sie ihr max_attempts. Worker neu zu starten oder hinzuzufügen, würde nicht helfen.</translation>
    </message>
    <message>
        <source>pg-boss takes back a job that is still active when it expires.</source>
        <translation>pg-boss nimmt einen Job zurück, der bei seinem Ablauf noch aktiv ist.</translation>
    </message>
    <message>
        <source>Keep its expiry above the job&apos;s run time.</source>
        <translation>Halten Sie seine Ablauffrist über der Laufzeit des Jobs.</translation>
    </message>
    <message>
        <source>In pg-boss that is the job&apos;s expiry.</source>
        <translation>In pg-boss ist das die Ablauffrist des Jobs.</translation>
    </message>
    <message>
        <source>Give stop() a timeout above the job&apos;s run time.</source>
        <translation>Geben Sie stop() ein Timeout über der Laufzeit des Jobs.</translation>
    </message>
    <message>
        <source>Jobs are active, and have no start time</source>
        <translation>Jobs sind aktiv und haben keine Startzeit</translation>
    </message>
    <message>
        <source>Expiry counts from that time, so nothing will ever take them back.</source>
        <translation>Die Ablauffrist zählt ab dieser Zeit; nichts wird sie also je zurücknehmen.</translation>
    </message>
    <message>
        <source>Cancel them, and send them again.</source>
        <translation>Brechen Sie sie ab, und senden Sie sie erneut.</translation>
    </message>
    <message>
        <source>Parked in a dead-letter queue</source>
        <translation>In einer Dead-Letter-Queue abgelegt</translation>
    </message>
    <message>
        <source>Review it, and send it back if it can succeed now.</source>
        <translation>Sehen Sie ihn durch, und schicken Sie ihn zurück, wenn er jetzt gelingen kann.</translation>
    </message>
    <message>
        <source>Failed jobs are parked in a dead-letter queue</source>
        <translation>Fehlgeschlagene Jobs liegen in einer Dead-Letter-Queue</translation>
    </message>
    <message>
        <source>It needs no worker. They are dropped when its retention ends.</source>
        <translation>Sie braucht keinen Worker. Die Jobs werden verworfen, wenn ihre Aufbewahrung endet.</translation>
    </message>
    <message>
        <source>Active triggers have no next firing</source>
        <translation>Aktive Trigger haben keine nächste Auslösung</translation>
    </message>
    <message>
        <source>A scheduler looks for triggers by that time, so it never finds these.</source>
        <translation>Ein Scheduler sucht Trigger nach dieser Zeit und findet diese daher nie.</translation>
    </message>
    <message>
        <source>Call the scheduler&apos;s rescheduleJob for each, or unscheduleJob if it is meant to have ended.</source>
        <translation>Rufen Sie für jeden rescheduleJob des Schedulers auf, oder unscheduleJob, wenn er beendet sein soll.</translation>
    </message>
    <message>
        <source>Due triggers have lost the row with their timing</source>
        <translation>Fällige Trigger haben die Zeile mit ihrem Zeitplan verloren</translation>
    </message>
    <message>
        <source>A scheduler that comes to one cannot load it, and gives up that round, so other triggers do not fire either.</source>
        <translation>Ein Scheduler, der zu einem kommt, kann ihn nicht laden und bricht diese Runde ab; daher lösen auch andere Trigger nicht aus.</translation>
    </message>
    <message>
        <source>Call the scheduler&apos;s unscheduleJob for each, and schedule it again. A restart would not help.</source>
        <translation>Rufen Sie für jeden unscheduleJob des Schedulers auf, und planen Sie ihn neu ein. Ein Neustart würde nicht helfen.</translation>
    </message>
    <message>
        <source>Look at the thread pool and at the log: a scheduler that is in standby, or has no free thread, fires nothing even while it checks in.</source>
        <translation>Sehen Sie sich Thread-Pool und Log an: Ein Scheduler im Standby oder ohne freien Thread löst nichts aus, auch wenn er sich meldet.</translation>
    </message>
    <message>
        <source>In Quartz, a scheduler takes nothing while it is in standby or has no free thread.</source>
        <translation>In Quartz übernimmt ein Scheduler nichts, solange er im Standby ist oder keinen freien Thread hat.</translation>
    </message>
    <message>
        <source>River&apos;s leader takes back a job that still runs after RescueStuckJobsAfter.</source>
        <translation>Rivers Leader nimmt einen Job zurück, der nach RescueStuckJobsAfter noch läuft.</translation>
    </message>
    <message>
        <source>Look for errors of River&apos;s completer, and at the database&apos;s load.</source>
        <translation>Suchen Sie nach Fehlern von Rivers Completer, und prüfen Sie die Last der Datenbank.</translation>
    </message>
    <message>
        <source>In River that is JobTimeout, a minute by default, or the worker&apos;s Timeout.</source>
        <translation>In River ist das JobTimeout, standardmäßig eine Minute, oder Timeout des Workers.</translation>
    </message>
    <message>
        <source>A client that serves the queue has no worker for that kind.</source>
        <translation>Ein Client, der die Queue bedient, hat keinen Worker für diese Art.</translation>
    </message>
    <message>
        <source>Add the worker to every client of that queue.</source>
        <translation>Fügen Sie den Worker jedem Client dieser Queue hinzu.</translation>
    </message>
    <message>
        <source>Solid Queue fails the jobs of a worker that ends, and retries none of them.</source>
        <translation>Solid Queue lässt die Jobs eines endenden Workers fehlschlagen und wiederholt keinen davon.</translation>
    </message>
    <message>
        <source>Retry the failed jobs once that is mended.</source>
        <translation>Wiederholen Sie die fehlgeschlagenen Jobs, sobald das behoben ist.</translation>
    </message>
    <message>
        <source>Jobs have no execution row</source>
        <translation>Jobs haben keine Execution-Zeile</translation>
    </message>
    <message>
        <source>They are neither ready, scheduled, blocked, claimed nor failed, so no process sees them.</source>
        <translation>Sie sind weder bereit, geplant, blockiert, übernommen noch fehlgeschlagen; kein Prozess sieht sie daher.</translation>
    </message>
    <message>
        <source>Retry them, which makes them ready, and mend the code that made them. More workers would not help.</source>
        <translation>Wiederholen Sie sie, wodurch sie bereit werden, und korrigieren Sie den Code, der sie erstellt hat. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>A semaphore has no holder</source>
        <translation>Ein Semaphor hat keinen Halter</translation>
    </message>
    <message>
        <source>Until it expires, jobs with that key are blocked, or dropped under on_conflict: :discard.</source>
        <translation>Bis es abläuft, werden Jobs mit diesem Schlüssel blockiert oder unter on_conflict: :discard verworfen.</translation>
    </message>
    <message>
        <source>The consumer has no handler for that class.</source>
        <translation>Der Consumer hat keinen Handler für diese Klasse.</translation>
    </message>
    <message>
        <source>Deploy the handler, and restart the consumers.</source>
        <translation>Rollen Sie den Handler aus, und starten Sie die Consumer neu.</translation>
    </message>
    <message>
        <source>Held back: a claim is open, and runners take only one batch at a time</source>
        <translation>Zurückgehalten: Ein Claim ist offen, und Runner nehmen nur einen Stapel auf einmal</translation>
    </message>
    <message>
        <source>Its own cleanup deletes only 20 actions in a pass before version 4, and needs a runner.</source>
        <translation>Das eigene Aufräumen löscht vor Version 4 nur 20 Aktionen je Durchgang und braucht einen Runner.</translation>
    </message>
    <message>
        <source>A runner fails any action that has been in progress for five minutes, whether its own runner was killed or still lives.</source>
        <translation>Ein Runner lässt jede Aktion fehlschlagen, die seit fünf Minuten läuft, ob ihr eigener Runner beendet wurde oder noch lebt.</translation>
    </message>
    <message>
        <source>Read the logs of PHP and of the web server. For long actions, raise action_scheduler_failure_period and action_scheduler_timeout_period.</source>
        <translation>Lesen Sie die Logs von PHP und des Webservers. Erhöhen Sie für lange Aktionen action_scheduler_failure_period und action_scheduler_timeout_period.</translation>
    </message>
    <message>
        <source>That is PHP&apos;s max_execution_time, which does not apply to wp action-scheduler run.</source>
        <translation>Das ist max_execution_time von PHP, das für wp action-scheduler run nicht gilt.</translation>
    </message>
    <message>
        <source>No active plugin handles that hook.</source>
        <translation>Kein aktives Plugin behandelt diesen Hook.</translation>
    </message>
    <message>
        <source>Activate its plugin, or cancel its actions.</source>
        <translation>Aktivieren Sie sein Plugin, oder brechen Sie seine Aktionen ab.</translation>
    </message>
    <message>
        <source>One open claim stops all actions</source>
        <translation>Ein offener Claim hält alle Aktionen auf</translation>
    </message>
    <message>
        <source>Runners take only one batch at a time, and this one has not moved for minutes: its runner was killed, hangs, or is in a long action. The first runner after five minutes fails that action and frees the rest.</source>
        <translation>Runner nehmen nur einen Stapel auf einmal, und dieser steht seit Minuten still: Sein Runner wurde beendet, hängt oder steckt in einer langen Aktion. Der erste Runner nach fünf Minuten lässt diese Aktion fehlschlagen und gibt den Rest frei.</translation>
    </message>
    <message>
        <source>Run a batch beside it, which also frees a claim that is five minutes old. If that comes back, mend the action that is in progress.</source>
        <translation>Führen Sie daneben einen Stapel aus; das gibt auch einen fünf Minuten alten Claim frei. Kommt das wieder vor, reparieren Sie die laufende Aktion.</translation>
    </message>
    <message>
        <source>Recurring actions have no next run</source>
        <translation>Wiederkehrende Aktionen haben keinen nächsten Lauf</translation>
    </message>
    <message>
        <source>The runner that finishes one schedules the next. These lost their runner, or failed five times in a row, so they will never run again.</source>
        <translation>Der Runner, der eine beendet, plant die nächste. Diese haben ihren Runner verloren oder sind fünfmal in Folge fehlgeschlagen und laufen daher nie wieder.</translation>
    </message>
    <message>
        <source>Mend the cause and retry them, which starts their chains again. Delete those that are no longer wanted.</source>
        <translation>Beheben Sie die Ursache und wiederholen Sie sie; das setzt ihre Ketten fort. Löschen Sie die, die nicht mehr gebraucht werden.</translation>
    </message>
    <message>
        <source>These actions are past due. Runners are started by WP-Cron, which needs visitors and requests from the site to itself, or else a system cron job.</source>
        <translation>Diese Aktionen sind überfällig. Runner startet WP-Cron, das Besucher und Anfragen der Website an sich selbst braucht, oder ein Cronjob des Systems.</translation>
    </message>
    <message>
        <source>Check that WP-Cron or a system cron job starts runners.</source>
        <translation>Prüfen Sie, ob WP-Cron oder ein Cronjob des Systems Runner startet.</translation>
    </message>
    <message>
        <source>Runs again at the next runner, and the rest of its batch is unclaimed</source>
        <translation>Läuft beim nächsten Runner erneut, und der Rest seines Stapels wird freigegeben</translation>
    </message>
    <message>
        <source>It recurs, and its next run is scheduled; running this one too would start a second chain. Use run-now on the next</source>
        <translation>Er kehrt wieder, und sein nächster Lauf ist geplant; liefe auch dieser, begänne eine zweite Kette. Verwenden Sie run-now für den nächsten</translation>
    </message>
    <message>
        <source>It recurs, and each that is retried starts a chain; retry only the latest</source>
        <translation>Er kehrt wieder, und jeder wiederholte beginnt eine Kette; wiederholen Sie nur den neuesten</translation>
    </message>
    <message>
        <source>Runs again at the next runner; if it recurs, its chain goes on from there</source>
        <translation>Läuft beim nächsten Runner erneut; kehrt er wieder, geht seine Kette von dort weiter</translation>
    </message>
    <message>
        <source>Runs at the next runner; if it recurs, its next run counts from then</source>
        <translation>Läuft beim nächsten Runner; kehrt er wieder, zählt sein nächster Lauf ab dann</translation>
    </message>
    <message>
        <source>It is in progress, and nothing can stop its runner</source>
        <translation>Er läuft, und nichts kann seinen Runner anhalten</translation>
    </message>
    <message>
        <source>It never runs, and if it recurs its chain ends</source>
        <translation>Er läuft nie, und kehrt er wieder, endet seine Kette</translation>
    </message>
    <message>
        <source>A runner has claimed it, and would stumble over a missing row; cancel it instead</source>
        <translation>Ein Runner hat ihn beansprucht und würde über die fehlende Zeile stolpern; brechen Sie ihn stattdessen ab</translation>
    </message>
    <message>
        <source>Row deleted with its log, which ends its chain</source>
        <translation>Zeile samt Log gelöscht, was seine Kette beendet</translation>
    </message>
    <message>
        <source>Row deleted, with its log</source>
        <translation>Zeile samt Log gelöscht</translation>
    </message>
    <message>
        <source>Held back: its children have not finished</source>
        <translation>Zurückgehalten: Seine Kind-Jobs sind nicht beendet</translation>
    </message>
    <message>
        <source>Set removeOnComplete, or call the queue&apos;s clean.</source>
        <translation>Setzen Sie removeOnComplete, oder rufen Sie clean der Queue auf.</translation>
    </message>
    <message>
        <source>Its worker died, or blocked its event loop for longer than the lock lasts.</source>
        <translation>Sein Worker ist gestorben oder hat seine Event-Loop länger blockiert, als die Sperre gilt.</translation>
    </message>
    <message>
        <source>Start a Worker for this queue.</source>
        <translation>Starten Sie einen Worker für diese Queue.</translation>
    </message>
    <message>
        <source>Start a Worker for this queue: one takes back a stalled job within a minute.</source>
        <translation>Starten Sie einen Worker für diese Queue: Er holt einen hängenden Job binnen einer Minute zurück.</translation>
    </message>
    <message>
        <source>Call the job&apos;s retry, or the queue&apos;s retryJobs.</source>
        <translation>Rufen Sie retry des Jobs auf, oder retryJobs der Queue.</translation>
    </message>
    <message>
        <source>Call the job&apos;s promote.</source>
        <translation>Rufen Sie promote des Jobs auf.</translation>
    </message>
    <message>
        <source>Call the job&apos;s remove.</source>
        <translation>Rufen Sie remove des Jobs auf.</translation>
    </message>
    <message>
        <source>Call the queue&apos;s clean.</source>
        <translation>Rufen Sie clean der Queue auf.</translation>
    </message>
    <message>
        <source>Call the queue&apos;s pause.</source>
        <translation>Rufen Sie pause der Queue auf.</translation>
    </message>
    <message>
        <source>Call the queue&apos;s resume.</source>
        <translation>Rufen Sie resume der Queue auf.</translation>
    </message>
    <message>
        <source>That is Delayed::Worker.max_run_time.</source>
        <translation>Das ist Delayed::Worker.max_run_time.</translation>
    </message>
    <message>
        <source>Its YAML names a class that the worker lacks, or a record that was deleted.</source>
        <translation>Sein YAML nennt eine Klasse, die dem Worker fehlt, oder einen gelöschten Datensatz.</translation>
    </message>
    <message>
        <source>Restart workers that run older code. Delete the jobs whose record is gone.</source>
        <translation>Starten Sie Worker mit älterem Code neu. Löschen Sie die Jobs, deren Datensatz fehlt.</translation>
    </message>
    <message>
        <source>Jobs were taken again after a run with no result</source>
        <translation>Jobs wurden nach einem Lauf ohne Ergebnis erneut genommen</translation>
    </message>
    <message>
        <source>Later jobs began before their present lock, so an earlier worker died in them. That counts as no attempt: a job that kills its worker comes back for ever.</source>
        <translation>Spätere Jobs begannen vor ihrer jetzigen Sperre, also ist ein früherer Worker in ihnen gestorben. Das zählt nicht als Versuch: Ein Job, der seinen Worker beendet, kommt immer wieder.</translation>
    </message>
    <message>
        <source>Read the workers&apos; logs for why they end. If it is the job, mark it as failed, which keeps it for a retry.</source>
        <translation>Lesen Sie in den Logs der Worker, warum sie enden. Liegt es am Job, markieren Sie ihn als fehlgeschlagen; so lässt er sich später wiederholen.</translation>
    </message>
    <message>
        <source>Jobs have no run_at</source>
        <translation>Jobs haben kein run_at</translation>
    </message>
    <message>
        <source>Workers take only jobs whose run_at has passed, so never these.</source>
        <translation>Worker nehmen nur Jobs, deren run_at verstrichen ist, diese also nie.</translation>
    </message>
    <message>
        <source>A worker that names its queues takes no other job, nor one that has no queue. One that names none takes all.</source>
        <translation>Ein Worker, der seine Queues nennt, nimmt keinen anderen Job, auch keinen ohne Queue. Einer, der keine nennt, nimmt alle.</translation>
    </message>
    <message>
        <source>Row deleted, as by rake jobs:clear</source>
        <translation>Zeile gelöscht, wie durch rake jobs:clear</translation>
    </message>
    <message>
        <source>This django-tasks is older than 0.6, which is the oldest version that is supported.</source>
        <translation>Dieses django-tasks ist älter als 0.6, die älteste unterstützte Version.</translation>
    </message>
    <message>
        <source>Nothing clears them unless you run this regularly.</source>
        <translation>Nichts räumt sie auf, solange Sie dies nicht regelmäßig ausführen.</translation>
    </message>
    <message>
        <source>If a task was added, moved or renamed, restart the workers with the new code.</source>
        <translation>Wurde ein Task hinzugefügt, verschoben oder umbenannt, starten Sie die Worker mit dem neuen Code neu.</translation>
    </message>
    <message>
        <source>A worker takes only the queue default, of the backend default, unless it is given --queue-name and --backend.</source>
        <translation>Ohne --queue-name und --backend nimmt ein Worker nur die Queue default des Backends default.</translation>
    </message>
    <message>
        <source>It has no cancelled tasks; delete the task instead.</source>
        <translation>Es kennt keine abgebrochenen Tasks; löschen Sie den Task stattdessen.</translation>
    </message>
    <message>
        <source>Runs again at once; nothing else would ever end or repeat it</source>
        <translation>Läuft sofort erneut; nichts sonst würde ihn je beenden oder wiederholen</translation>
    </message>
    <message>
        <source>Runs again, under the same id; its error is cleared</source>
        <translation>Läuft unter derselben ID erneut; sein Fehler wird gelöscht</translation>
    </message>
    <message>
        <source>Row deleted; code that asks for its result gets TaskResultDoesNotExist</source>
        <translation>Zeile gelöscht; Code, der sein Ergebnis abfragt, erhält TaskResultDoesNotExist</translation>
    </message>
    <message>
        <source>Held back: it is a continuation, and its parent has not ended</source>
        <translation>Zurückgehalten: Er ist eine Fortsetzung, und sein Vorgänger ist nicht beendet</translation>
    </message>
    <message>
        <source>Due, and waits for a server to enqueue it</source>
        <translation>Fällig; wartet darauf, dass ein Server ihn einreiht</translation>
    </message>
    <message>
        <source>Each server has one, which enqueues delayed jobs, retries and recurring jobs.</source>
        <translation>Jeder Server hat einen, der verzögerte Jobs, Wiederholungen und wiederkehrende Jobs einreiht.</translation>
    </message>
    <message>
        <source>Start or restart a server, and read its log. One that was killed can leave a row in the table lock, which holds the others up for ten minutes.</source>
        <translation>Starten Sie einen Server (neu), und lesen Sie sein Log. Ein abgeschossener kann eine Zeile in der Tabelle lock hinterlassen, die die anderen zehn Minuten aufhält.</translation>
    </message>
    <message>
        <source>Every server deletes the jobs that have expired, so read their logs for errors of ExpirationManager.</source>
        <translation>Jeder Server löscht abgelaufene Jobs; suchen Sie in ihren Logs nach Fehlern von ExpirationManager.</translation>
    </message>
    <message>
        <source>Any server takes a job again once its InvisibilityTimeout has passed, whether or not the first one lives.</source>
        <translation>Jeder Server nimmt einen Job erneut, sobald sein InvisibilityTimeout verstrichen ist, ob der erste noch lebt oder nicht.</translation>
    </message>
    <message>
        <source>For long jobs, turn on UseSlidingInvisibilityTimeout.</source>
        <translation>Schalten Sie für lange Jobs UseSlidingInvisibilityTimeout ein.</translation>
    </message>
    <message>
        <source>The job waited in vain for a lock, mostly that of DisableConcurrentExecution.</source>
        <translation>Der Job hat vergeblich auf eine Sperre gewartet, meist die von DisableConcurrentExecution.</translation>
    </message>
    <message>
        <source>The server that took the job lacks its type or method.</source>
        <translation>Dem Server, der den Job nahm, fehlt dessen Typ oder Methode.</translation>
    </message>
    <message>
        <source>Deploy it, or give each application that shares this database its own queues.</source>
        <translation>Liefern Sie den Code aus, oder geben Sie jeder Anwendung auf dieser Datenbank eigene Queues.</translation>
    </message>
    <message>
        <source>Long jobs are taken again while they run</source>
        <translation>Lange Jobs werden erneut genommen, während sie laufen</translation>
    </message>
    <message>
        <source>They outlast the storage&apos;s InvisibilityTimeout, 30 minutes by default, so a second worker starts them while the first one&apos;s server lives, and they run twice.</source>
        <translation>Sie dauern länger als das InvisibilityTimeout des Speichers, standardmäßig 30 Minuten. Ein zweiter Worker startet sie, während der Server des ersten lebt, und sie laufen doppelt.</translation>
    </message>
    <message>
        <source>Turn on UseSlidingInvisibilityTimeout in PostgreSqlStorageOptions, or raise InvisibilityTimeout above their run time, and restart the servers.</source>
        <translation>Schalten Sie UseSlidingInvisibilityTimeout in PostgreSqlStorageOptions ein, oder erhöhen Sie InvisibilityTimeout über ihre Laufzeit, und starten Sie die Server neu.</translation>
    </message>
    <message>
        <source>Enqueued jobs are in no queue</source>
        <translation>Eingereihte Jobs stehen in keiner Queue</translation>
    </message>
    <message>
        <source>Servers take jobs only from the table jobqueue, which has no row for these.</source>
        <translation>Server nehmen Jobs nur aus der Tabelle jobqueue, die für diese keine Zeile hat.</translation>
    </message>
    <message>
        <source>Give them one, or requeue them in the dashboard.</source>
        <translation>Geben Sie ihnen eine, oder reihen Sie sie im Dashboard neu ein.</translation>
    </message>
    <message>
        <source>Scheduled jobs are in no schedule</source>
        <translation>Geplante Jobs stehen in keinem Zeitplan</translation>
    </message>
    <message>
        <source>Servers enqueue only the jobs of the set named schedule, which lacks these.</source>
        <translation>Server reihen nur die Jobs der Menge namens schedule ein, in der diese fehlen.</translation>
    </message>
    <message>
        <source>Enqueue them in the dashboard, or with BackgroundJob.Requeue.</source>
        <translation>Reihen Sie sie im Dashboard ein, oder mit BackgroundJob.Requeue.</translation>
    </message>
    <message>
        <source>Start an application that calls AddHangfireServer. Under IIS it must be set to run always.</source>
        <translation>Starten Sie eine Anwendung, die AddHangfireServer aufruft. Unter IIS muss sie auf Dauerbetrieb gestellt sein.</translation>
    </message>
    <message>
        <source>A server takes only the queues in its BackgroundJobServerOptions.Queues, which is just default unless it is set.</source>
        <translation>Ein Server nimmt nur die Queues aus seinen BackgroundJobServerOptions.Queues; ohne Angabe ist das nur default.</translation>
    </message>
    <message>
        <source>Check that a server runs, and read its log for errors of RecurringJobScheduler.</source>
        <translation>Prüfen Sie, ob ein Server läuft, und suchen Sie in seinem Log nach Fehlern von RecurringJobScheduler.</translation>
    </message>
    <message>
        <source>Delete it in the dashboard, or with BackgroundJob.Delete.</source>
        <translation>Löschen Sie ihn im Dashboard, oder mit BackgroundJob.Delete.</translation>
    </message>
    <message>
        <source>Delete them in the dashboard, or with BackgroundJob.Delete. Failed jobs never expire by themselves.</source>
        <translation>Löschen Sie sie im Dashboard, oder mit BackgroundJob.Delete. Fehlgeschlagene Jobs laufen nie von selbst ab.</translation>
    </message>
    <message>
        <source>It has no pause; stop the servers of that queue.</source>
        <translation>Es kennt keine Pause; stoppen Sie die Server dieser Queue.</translation>
    </message>
    <message>
        <source>It has no pause; start a server for that queue.</source>
        <translation>Es kennt keine Pause; starten Sie einen Server für diese Queue.</translation>
    </message>
    <message>
        <source>It restarts at its next heartbeat, and aborts its jobs</source>
        <translation>Er startet bei seinem nächsten Heartbeat neu und bricht seine Jobs ab</translation>
    </message>
    <message>
        <source>stays as it is until its InvisibilityTimeout has passed; Release can run it again sooner</source>
        <translation>bleibt, wie er ist, bis sein InvisibilityTimeout verstrichen ist; Freigeben kann ihn früher erneut starten</translation>
    </message>
    <message>
        <source>Runs again at once; the application&apos;s job filters are not told</source>
        <translation>Läuft sofort erneut; die Job-Filter der Anwendung erfahren nichts davon</translation>
    </message>
    <message>
        <source>A server enqueues it at its next look</source>
        <translation>Ein Server reiht ihn bei seiner nächsten Abfrage ein</translation>
    </message>
    <message>
        <source>Only Hangfire can tell its queue and what waits for it; call BackgroundJob.Requeue</source>
        <translation>Nur Hangfire kennt seine Queue und weiß, was auf ihn wartet; rufen Sie BackgroundJob.Requeue auf</translation>
    </message>
    <message>
        <source>Runs once more, as by Requeue; the application&apos;s job filters are not told</source>
        <translation>Läuft noch einmal, wie durch Requeue; die Job-Filter der Anwendung erfahren nichts davon</translation>
    </message>
    <message>
        <source>It waits for no time, but for its parent or for nothing; call BackgroundJob.Requeue</source>
        <translation>Er wartet auf keine Zeit, sondern auf seinen Vorgänger oder auf nichts; rufen Sie BackgroundJob.Requeue auf</translation>
    </message>
    <message>
        <source>Due, and waits for the master to enqueue it</source>
        <translation>Fällig; wartet darauf, dass der Master ihn einreiht</translation>
    </message>
    <message>
        <source>It is the oldest server. It enqueues scheduled and recurring jobs, and retries those of dead servers.</source>
        <translation>Das ist der älteste Server. Er reiht geplante und wiederkehrende Jobs ein und wiederholt die toter Server.</translation>
    </message>
    <message>
        <source>Start or restart a background job server. One stops itself after several internal errors while its application goes on, so read the log.</source>
        <translation>Starten Sie einen Background-Job-Server (neu). Ein Server hält nach mehreren internen Fehlern von selbst an, während seine Anwendung weiterläuft; lesen Sie daher das Log.</translation>
    </message>
    <message>
        <source>The master clears them, so check that a server runs, and its deleteSucceededJobsAfter and permanentlyDeleteDeletedJobsAfter.</source>
        <translation>Der Master räumt sie auf; prüfen Sie, ob ein Server läuft, und seine Werte für deleteSucceededJobsAfter und permanentlyDeleteDeletedJobsAfter.</translation>
    </message>
    <message>
        <source>The master fails a job as orphaned when its server has not renewed it for four polls, whether that server died or only stalled. That costs a retry.</source>
        <translation>Der Master lässt einen Job als verwaist fehlschlagen, wenn sein Server ihn vier Abfragen lang nicht erneuert hat, ob dieser Server starb oder nur stockte. Das kostet eine Wiederholung.</translation>
    </message>
    <message>
        <source>If the servers live, look for long pauses of the JVM, a full connection pool, or clocks that differ.</source>
        <translation>Leben die Server, suchen Sie nach langen Pausen der JVM, einem vollen Verbindungspool oder abweichenden Uhren.</translation>
    </message>
    <message>
        <source>The server that took the job lacks its class or method.</source>
        <translation>Dem Server, der den Job nahm, fehlt dessen Klasse oder Methode.</translation>
    </message>
    <message>
        <source>Deploy it, or delete the jobs if it was renamed.</source>
        <translation>Liefern Sie den Code aus, oder löschen Sie die Jobs, falls er umbenannt wurde.</translation>
    </message>
    <message>
        <source>Start an application with jobrunr.background-job-server.enabled. A server stops itself after several internal errors while its application goes on, so read the log.</source>
        <translation>Starten Sie eine Anwendung mit jobrunr.background-job-server.enabled. Ein Server hält nach mehreren internen Fehlern von selbst an, während seine Anwendung weiterläuft; lesen Sie daher das Log.</translation>
    </message>
    <message>
        <source>Only the master fires schedules, and adds no job while the last one waits or runs. Read its log.</source>
        <translation>Nur der Master löst Zeitpläne aus, und er fügt keinen Job hinzu, solange der letzte wartet oder läuft. Lesen Sie sein Log.</translation>
    </message>
    <message>
        <source>Start a server: the master fails a job as orphaned after four polls without a sign of it, and then retries it.</source>
        <translation>Starten Sie einen Server: Der Master lässt einen Job nach vier Abfragen ohne Lebenszeichen als verwaist fehlschlagen und wiederholt ihn dann.</translation>
    </message>
    <message>
        <source>Start a server: a living one removes the rows of dead ones.</source>
        <translation>Starten Sie einen Server: Ein lebender entfernt die Zeilen der toten.</translation>
    </message>
    <message>
        <source>Cancel the job instead. JobRunr removes it three days later.</source>
        <translation>Brechen Sie den Job stattdessen ab. JobRunr entfernt ihn drei Tage später.</translation>
    </message>
    <message>
        <source>Delete them in the dashboard, or with BackgroundJob.delete. Failed jobs never expire by themselves.</source>
        <translation>Löschen Sie sie im Dashboard, oder mit BackgroundJob.delete. Fehlgeschlagene Jobs laufen nie von selbst ab.</translation>
    </message>
    <message>
        <source>The master clears them, so check that a server runs.</source>
        <translation>Der Master räumt sie auf; prüfen Sie, ob ein Server läuft.</translation>
    </message>
    <message>
        <source>Call pauseProcessing on each BackgroundJobServer.</source>
        <translation>Rufen Sie pauseProcessing auf jedem BackgroundJobServer auf.</translation>
    </message>
    <message>
        <source>Call resumeProcessing on each BackgroundJobServer.</source>
        <translation>Rufen Sie resumeProcessing auf jedem BackgroundJobServer auf.</translation>
    </message>
    <message>
        <source>Its JSON cannot be changed safely from outside; requeue it in the dashboard</source>
        <translation>Sein JSON lässt sich von außen nicht sicher ändern; reihen Sie ihn im Dashboard neu ein</translation>
    </message>
    <message>
        <source>Its JSON cannot be changed safely from outside; enqueue it in the dashboard</source>
        <translation>Sein JSON lässt sich von außen nicht sicher ändern; reihen Sie ihn im Dashboard ein</translation>
    </message>
    <message>
        <source>Runs as soon as a worker is free; the application&apos;s job filters are not told</source>
        <translation>Läuft, sobald ein Worker frei ist; die Job-Filter der Anwendung erfahren nichts davon</translation>
    </message>
    <message>
        <source>It is being processed, or its JSON cannot be changed safely from outside; call BackgroundJob.delete</source>
        <translation>Er wird verarbeitet, oder sein JSON lässt sich von außen nicht sicher ändern; rufen Sie BackgroundJob.delete auf</translation>
    </message>
    <message>
        <source>It never runs, and is removed in three days; the application&apos;s job filters are not told</source>
        <translation>Er läuft nie und wird in drei Tagen entfernt; die Job-Filter der Anwendung erfahren nichts davon</translation>
    </message>
    <message>
        <source>It is the process in the server that starts every run.</source>
        <translation>Das ist der Prozess im Server, der jeden Lauf startet.</translation>
    </message>
    <message>
        <source>Read the server&apos;s log for why it ends, and check that shared_preload_libraries has pg_cron and that cron.database_name is this database.</source>
        <translation>Lesen Sie im Log des Servers, warum er endet, und prüfen Sie, ob shared_preload_libraries pg_cron enthält und cron.database_name diese Datenbank ist.</translation>
    </message>
    <message>
        <source>pg_cron never deletes its history. Schedule a job that does.</source>
        <translation>pg_cron löscht seinen Verlauf nie. Planen Sie einen Job, der das tut.</translation>
    </message>
    <message>
        <source>pg_cron logs in to the job&apos;s database as its user, and could not.</source>
        <translation>pg_cron meldet sich als Benutzer des Jobs an dessen Datenbank an, und das gelang nicht.</translation>
    </message>
    <message>
        <source>Check that the database and the user exist, and that pg_hba.conf or .pgpass lets that user in from cron.host without a prompt. Or turn on cron.use_background_workers.</source>
        <translation>Prüfen Sie, ob Datenbank und Benutzer existieren und pg_hba.conf oder .pgpass diesen Benutzer von cron.host ohne Rückfrage einlässt. Oder schalten Sie cron.use_background_workers ein.</translation>
    </message>
    <message>
        <source>The run did not get its connection or its background worker within 10 seconds.</source>
        <translation>Der Lauf bekam seine Verbindung oder seinen Hintergrundprozess nicht binnen 10 Sekunden.</translation>
    </message>
    <message>
        <source>Spread out the jobs that start together, and check max_connections, max_worker_processes and cron.max_running_jobs.</source>
        <translation>Verteilen Sie die Jobs, die gleichzeitig starten, und prüfen Sie max_connections, max_worker_processes und cron.max_running_jobs.</translation>
    </message>
    <message>
        <source>The server stopped or crashed during the run, which is not repeated.</source>
        <translation>Der Server hielt während des Laufs an oder stürzte ab; der Lauf wird nicht wiederholt.</translation>
    </message>
    <message>
        <source>That is the statement_timeout of the job&apos;s user or database.</source>
        <translation>Das ist das statement_timeout des Benutzers oder der Datenbank des Jobs.</translation>
    </message>
    <message>
        <source>Long runs hold up their schedules</source>
        <translation>Lange Läufe halten ihre Zeitpläne auf</translation>
    </message>
    <message>
        <source>Each has been running for several of its slots, and far longer than earlier runs. pg_cron has no timeout, and starts no other run of that job until it ends.</source>
        <translation>Jeder läuft schon über mehrere seiner Termine hinweg und weit länger als frühere Läufe. pg_cron hat kein Zeitlimit und startet keinen weiteren Lauf dieses Jobs, bis er endet.</translation>
    </message>
    <message>
        <source>See in pg_stat_activity what it waits for, or cancel it. Give the job&apos;s user a statement_timeout.</source>
        <translation>Sehen Sie in pg_stat_activity nach, worauf er wartet, oder brechen Sie ihn ab. Geben Sie dem Benutzer des Jobs ein statement_timeout.</translation>
    </message>
    <message>
        <source>Jobs belong to a user that does not exist</source>
        <translation>Jobs gehören einem Benutzer, den es nicht gibt</translation>
    </message>
    <message>
        <source>They cannot run, and in some versions they make the launcher crash, so that no other job runs either.</source>
        <translation>Sie können nicht laufen, und in manchen Versionen bringen sie den Launcher zum Absturz, sodass auch kein anderer Job läuft.</translation>
    </message>
    <message>
        <source>Delete them, and schedule them again as another user.</source>
        <translation>Löschen Sie sie, und planen Sie sie als anderer Benutzer neu.</translation>
    </message>
    <message>
        <source>A run is never repeated. Fix the cause of its error, and run its command yourself if the next slot is too late.</source>
        <translation>Ein Lauf wird nie wiederholt. Beheben Sie die Ursache seines Fehlers, und führen Sie seinen Befehl selbst aus, wenn der nächste Termin zu spät ist.</translation>
    </message>
    <message>
        <source>Run its command yourself.</source>
        <translation>Führen Sie seinen Befehl selbst aus.</translation>
    </message>
    <message>
        <source>A run cannot be handed to another process. End it, and the next one starts.</source>
        <translation>Ein Lauf lässt sich keinem anderen Prozess übergeben. Beenden Sie ihn, dann startet der nächste.</translation>
    </message>
    <message>
        <source>End the run&apos;s statement.</source>
        <translation>Beenden Sie die Anweisung des Laufs.</translation>
    </message>
    <message>
        <source>Turn off the jobs of that database.</source>
        <translation>Schalten Sie die Jobs dieser Datenbank aus.</translation>
    </message>
    <message>
        <source>Turn on the jobs of that database.</source>
        <translation>Schalten Sie die Jobs dieser Datenbank ein.</translation>
    </message>
    <message>
        <source>It is about to run, and its row is only a record; call cron.unschedule to stop its job</source>
        <translation>Er läuft gleich, und seine Zeile ist nur ein Protokoll; rufen Sie cron.unschedule auf, um seinen Job zu stoppen</translation>
    </message>
    <message>
        <source>Row deleted from the history</source>
        <translation>Zeile aus dem Verlauf gelöscht</translation>
    </message>
    <message>
        <source>Tasks of a removed DAG stay queued</source>
        <translation>Tasks eines entfernten DAGs bleiben eingereiht</translation>
    </message>
    <message>
        <source>No worker can load them, and they keep their slots in their pool.</source>
        <translation>Kein Worker kann sie laden, und sie behalten ihre Plätze in ihrem Pool.</translation>
    </message>
    <message>
        <source>Mark them as failed, or put the DAG&apos;s file back. More workers would not help.</source>
        <translation>Markieren Sie sie als fehlgeschlagen, oder legen Sie die Datei des DAGs zurück. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Jobs were dropped without having run</source>
        <translation>Jobs wurden verworfen, ohne gelaufen zu sein</translation>
    </message>
    <message>
        <source>Their retention ran out while they waited, and pg-boss moved them to its archive.</source>
        <translation>Ihre Aufbewahrungsfrist lief ab, während sie warteten, und pg-boss hat sie in sein Archiv verschoben.</translation>
    </message>
    <message>
        <source>Send them again from the archive, which keeps them for 7 days by default. Then add workers, or raise the retention.</source>
        <translation>Senden Sie sie erneut aus dem Archiv, das sie standardmäßig 7 Tage behält. Fügen Sie dann Worker hinzu, oder verlängern Sie die Aufbewahrungsfrist.</translation>
    </message>
    <message>
        <source>Enqueued jobs were fetched and never begun</source>
        <translation>Eingereihte Jobs wurden abgeholt und nie begonnen</translation>
    </message>
    <message>
        <source>Their server died or hangs. No other sees them until the InvisibilityTimeout has passed, 30 minutes by default.</source>
        <translation>Ihr Server ist ausgefallen oder hängt. Kein anderer sieht sie, bis das InvisibilityTimeout abgelaufen ist, standardmäßig 30 Minuten.</translation>
    </message>
    <message>
        <source>Make them visible again, or requeue them in the dashboard.</source>
        <translation>Machen Sie sie wieder sichtbar, oder reihen Sie sie im Dashboard erneut ein.</translation>
    </message>
    <message>
        <source>Jobs were failed as orphaned while their server lived</source>
        <translation>Jobs schlugen als verwaist fehl, obwohl ihr Server lebte</translation>
    </message>
    <message>
        <source>Their server did not renew them for four polls, and was heard again afterwards. That costs each a retry, and it may run twice.</source>
        <translation>Ihr Server hat sie vier Abfragen lang nicht erneuert und sich danach wieder gemeldet. Das kostet jeden eine Wiederholung, und er läuft womöglich zweimal.</translation>
    </message>
    <message>
        <source>Look for long pauses of the JVM, a full connection pool, or clocks that differ. A longer pollIntervalInSeconds allows longer pauses.</source>
        <translation>Suchen Sie nach langen Pausen der JVM, einem vollen Verbindungspool oder abweichenden Uhren. Ein längeres pollIntervalInSeconds erlaubt längere Pausen.</translation>
    </message>
    <message>
        <source>Read the server&apos;s log, and check that cron.launch_active_jobs and cron.log_run are on. A standby runs no jobs, a job waits while its last run goes on, and a job whose user was dropped can stop all others.</source>
        <translation>Lesen Sie das Log des Servers, und prüfen Sie, ob cron.launch_active_jobs und cron.log_run eingeschaltet sind. Ein Standby führt keine Jobs aus, ein Job wartet, solange sein letzter Lauf andauert, und ein Job, dessen Benutzer gelöscht wurde, kann alle anderen anhalten.</translation>
    </message>
    <message>
        <source>A DAG has far more runs at once than its max_active_runs</source>
        <translation>Ein DAG hat weit mehr Läufe zugleich als sein max_active_runs</translation>
    </message>
    <message>
        <source>Runs that are cleared can bypass that limit.</source>
        <translation>Zurückgesetzte Läufe können diese Grenze umgehen.</translation>
    </message>
    <message>
        <source>If they must not overlap, pause the DAG, and give its tasks a pool with one slot.</source>
        <translation>Wenn sie sich nicht überschneiden dürfen, pausieren Sie den DAG, und geben Sie seinen Tasks einen Pool mit einem Platz.</translation>
    </message>
    <message>
        <source>Handled messages are never deleted</source>
        <translation>Verarbeitete Nachrichten werden nie gelöscht</translation>
    </message>
    <message>
        <source>A consumer marks them with the year 9999, and deletes them at its next look. One that exits before that leaves them, and the table grows.</source>
        <translation>Ein Consumer markiert sie mit dem Jahr 9999 und löscht sie bei seiner nächsten Abfrage. Einer, der vorher endet, lässt sie liegen, und die Tabelle wächst.</translation>
    </message>
    <message>
        <source>Delete them, and let each consumer handle more than one message.</source>
        <translation>Löschen Sie sie, und lassen Sie jeden Consumer mehr als eine Nachricht verarbeiten.</translation>
    </message>
</context>
<context>
    <name>qs::Tr</name>
    <message>
        <source>Unattended care is switched off.</source>
        <translation>Die automatische Pflege ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Unattended care</source>
        <translation>Automatische Pflege</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Stopped before it had finished.</source>
        <translation>Vor dem Abschluss gestoppt.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Unattended care is allowed. It runs while the window is open, or under: queuescopectl worker %1</source>
        <translation>Die automatische Pflege ist erlaubt. Sie läuft, solange das Fenster offen ist, oder unter: queuescopectl worker %1</translation>
    </message>
    <message>
        <source>All unattended care is switched off.</source>
        <translation>Die gesamte automatische Pflege ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>What is done unattended</source>
        <translation>Was automatisch geschieht</translation>
    </message>
    <message>
        <source>Allow it again</source>
        <translation>Wieder erlauben</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>Name a command: %1; --help explains them</source>
        <translation>Nennen Sie einen Befehl: %1; --help erklärt sie</translation>
    </message>
    <message>
        <source>%1 takes a whole number from 0 up, not &quot;%2&quot;</source>
        <translation>%1 erwartet eine ganze Zahl ab 0, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 can be at most %2</source>
        <translation>%1 darf höchstens %2 sein</translation>
    </message>
    <message>
        <source>Give %1 or %2, not both</source>
        <translation>Geben Sie %1 oder %2 an, nicht beides</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected</source>
        <translation>„%1“ wurde nicht erwartet</translation>
    </message>
    <message>
        <source>%1; see --help</source>
        <translation>%1; siehe --help</translation>
    </message>
    <message>
        <source>%1 is required; see --help</source>
        <translation>%1 ist erforderlich; siehe --help</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be cleaned up; use one of %2</source>
        <translation>„%1“ lässt sich nicht aufräumen; möglich sind %2</translation>
    </message>
    <message>
        <source>--domain, --shard and --workflow apply only to orphan-timers</source>
        <translation>--domain, --shard und --workflow gelten nur für orphan-timers</translation>
    </message>
    <message>
        <source>%1 does not apply to %2</source>
        <translation>%1 gilt nicht für %2</translation>
    </message>
    <message>
        <source>A worker&apos;s key</source>
        <translation>Der Schlüssel eines Workers</translation>
    </message>
    <message>
        <source>Job ids</source>
        <translation>Job-IDs</translation>
    </message>
    <message>
        <source>Remove the rows of all stale workers, of named workers, or of restarted hosts</source>
        <translation>Die Zeilen aller verstummten Worker, genannter Worker oder neu gestarteter Hosts entfernen</translation>
    </message>
    <message>
        <source>Evict a named worker even though it is alive</source>
        <translation>Einen genannten Worker austragen, obwohl er aktiv ist</translation>
    </message>
    <message>
        <source>Only workers on this host</source>
        <translation>Nur Worker auf diesem Host</translation>
    </message>
    <message>
        <source>Also let those workers&apos; jobs run again</source>
        <translation>Auch die Jobs dieser Worker erneut laufen lassen</translation>
    </message>
    <message>
        <source>Ask a worker to exit after its current job</source>
        <translation>Einen Worker auffordern, sich nach seinem aktuellen Job zu beenden</translation>
    </message>
    <message>
        <source>The host for --pid</source>
        <translation>Der Host für --pid</translation>
    </message>
    <message>
        <source>Let a stuck job run again; it runs twice if its worker still lives</source>
        <translation>Einen hängenden Job erneut laufen lassen; lebt sein Worker noch, läuft er doppelt</translation>
    </message>
    <message>
        <source>Release a job even though it is not stuck</source>
        <translation>Einen Job freigeben, obwohl er nicht hängt</translation>
    </message>
    <message>
        <source>Run failed jobs again</source>
        <translation>Gescheiterte Jobs wiederholen</translation>
    </message>
    <message>
        <source>Timer ids, as TABLE/KEY</source>
        <translation>Timer-IDs, als TABLE/KEY</translation>
    </message>
    <message>
        <source>Delete old finished jobs, jobs that failed for good, or orphaned timers</source>
        <translation>Alte beendete Jobs, endgültig gescheiterte Jobs oder verwaiste Timer löschen</translation>
    </message>
    <message>
        <source>finished-jobs, failed-jobs or orphan-timers</source>
        <translation>finished-jobs, failed-jobs oder orphan-timers</translation>
    </message>
    <message>
        <source>Restore the rows that an action changed</source>
        <translation>Die Zeilen wiederherstellen, die eine Aktion geändert hat</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to do on %1.</source>
        <translation>Auf %1 ist nichts zu tun.</translation>
    </message>
    <message>
        <source>Plan for %1: %2</source>
        <translation>Plan für %1: %2</translation>
    </message>
    <message>
        <source>Left alone:</source>
        <translation>Unberührt:</translation>
    </message>
    <message>
        <source>Statements:</source>
        <translation>Anweisungen:</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Doubt (%1): %2</source>
        <translation>Zweifel (%1): %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a doubt; --override takes one of %2</source>
        <translation>„%1“ ist kein Zweifel; --override erwartet einen von %2</translation>
    </message>
    <message>
        <source>%1 is read-only; allow changes with: queuescopectl source allow %1</source>
        <translation>%1 ist schreibgeschützt; Änderungen erlauben Sie mit: queuescopectl source allow %1</translation>
    </message>
    <message>
        <source>%1 is a production source; add --confirm %1</source>
        <translation>%1 ist eine Produktionsquelle; ergänzen Sie --confirm %1</translation>
    </message>
    <message>
        <source>Once it is stopped, add --override %1</source>
        <translation>Sobald er gestoppt ist, ergänzen Sie --override %1</translation>
    </message>
    <message>
        <source>Give --set time-zone=ZONE, measure it with --watch 15s, or add --override %1</source>
        <translation>Geben Sie --set time-zone=ZONE an, messen Sie die Zone mit --watch 15s oder ergänzen Sie --override %1</translation>
    </message>
    <message>
        <source>Give --set time-zone=ZONE, or add --override %1</source>
        <translation>Geben Sie --set time-zone=ZONE an oder ergänzen Sie --override %1</translation>
    </message>
    <message>
        <source>Nothing was changed. %1 %2</source>
        <translation>Nichts wurde geändert. %1 %2</translation>
    </message>
    <message>
        <source>--pid takes one --host</source>
        <translation>--pid erlaubt nur einen --host</translation>
    </message>
    <message>
        <source>No worker on %1 has the pid %2; list the workers to see them</source>
        <translation>Kein Worker auf %1 hat die PID %2; lassen Sie sich die Worker auflisten</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>Receipt %1: %2.</source>
        <translation>Beleg %1: %2.</translation>
    </message>
    <message>
        <source>To take it back: queuescopectl undo %1 --yes</source>
        <translation>Zum Rückgängigmachen: queuescopectl undo %1 --yes</translation>
    </message>
    <message>
        <source>Apply the plan; without this it is only printed</source>
        <translation>Den Plan anwenden; sonst wird er nur ausgegeben</translation>
    </message>
    <message>
        <source>The source&apos;s name, when it is marked production</source>
        <translation>Der Name der Quelle, wenn sie als Produktion markiert ist</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>Der Grund, für das Journal</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Nichts wurde geändert. %1</translation>
    </message>
    <message>
        <source>Nothing was changed. Add --yes to apply this plan.</source>
        <translation>Nichts wurde geändert. Ergänzen Sie --yes, um diesen Plan anzuwenden.</translation>
    </message>
    <message>
        <source>%1 (receipt %2: %3)</source>
        <translation>%1 (Beleg %2: %3)</translation>
    </message>
    <message>
        <source>Only those in this state: %1</source>
        <translation>Nur solche in diesem Zustand: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a state here; use one of %2</source>
        <translation>„%1“ ist hier kein Zustand; möglich sind %2</translation>
    </message>
    <message>
        <source>The snapshot has no receipt &quot;%1&quot;</source>
        <translation>Der Snapshot enthält keinen Beleg „%1“</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>Last heard</source>
        <translation>Gehört</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>No job has the id %1; list the jobs to see them</source>
        <translation>Kein Job hat die ID %1; lassen Sie sich die Jobs auflisten</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, after %n {attempt|attempts}</source>
        <translation>
            <numerusform>%1: %2, nach %n Versuch</numerusform>
            <numerusform>%1: %2, nach %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Status:</source>
        <translation>Status:</translation>
    </message>
    <message>
        <source>Payload:</source>
        <translation>Payload:</translation>
    </message>
    <message>
        <source>Error:</source>
        <translation>Fehler:</translation>
    </message>
    <message>
        <source>Output:</source>
        <translation>Ausgabe:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Due in</source>
        <translation>Fällig in</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Only jobs of this task</source>
        <translation>Nur Jobs dieser Aufgabe</translation>
    </message>
    <message>
        <source>Only jobs whose id, names, payload or error hold this text</source>
        <translation>Nur Jobs, deren ID, Namen, Payload oder Fehler diesen Text enthalten</translation>
    </message>
    <message>
        <source>Only this source&apos;s receipts, or those in a snapshot</source>
        <translation>Nur die Belege dieser Quelle oder die in einem Snapshot</translation>
    </message>
    <message>
        <source>Jobs, newest first</source>
        <translation>Jobs, neueste zuerst</translation>
    </message>
    <message>
        <source>The job&apos;s id</source>
        <translation>Die ID des Jobs</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>Ein JSON-Dokument ausgeben</translation>
    </message>
    <message>
        <source>Print at most this many; 0 for all (default %1)</source>
        <translation>Höchstens so viele ausgeben; 0 für alle (Standard: %1)</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>CSV ausgeben</translation>
    </message>
    <message numerus="yes">
        <source>Capped at %n {row|rows}; --limit 0 prints all</source>
        <translation>
            <numerusform>Auf %n Zeile begrenzt; --limit 0 gibt alle aus</numerusform>
            <numerusform>Auf %n Zeilen begrenzt; --limit 0 gibt alle aus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must hold the password alone, on one line</source>
        <translation>%1 darf nur das Passwort enthalten, in einer Zeile</translation>
    </message>
    <message>
        <source>A saved source&apos;s name, a SQLite or snapshot file, or a database URL</source>
        <translation>Der Name einer gespeicherten Quelle, eine SQLite- oder Snapshot-Datei oder eine Datenbank-URL</translation>
    </message>
    <message>
        <source>Read the database password from this file</source>
        <translation>Das Datenbankpasswort aus dieser Datei lesen</translation>
    </message>
    <message>
        <source>Only timers in this domain or namespace</source>
        <translation>Nur Timer in dieser Domain oder diesem Namespace</translation>
    </message>
    <message>
        <source>Only timers in this shard</source>
        <translation>Nur Timer in diesem Shard</translation>
    </message>
    <message>
        <source>Only timers of this workflow id</source>
        <translation>Nur Timer dieser Workflow-ID</translation>
    </message>
    <message>
        <source>%1 was given an empty value</source>
        <translation>Für %1 wurde ein leerer Wert angegeben</translation>
    </message>
    <message>
        <source>Password for %1: </source>
        <translation>Passwort für %1: </translation>
    </message>
    <message>
        <source>A snapshot keeps the verdicts that it was taken with, so --set changes nothing</source>
        <translation>Ein Snapshot behält die Urteile seiner Aufnahme, daher ändert --set nichts</translation>
    </message>
    <message>
        <source>This is %1, the first of %2 sources in the snapshot; name another as FILE#%3</source>
        <translation>Dies ist %1, die erste von %2 Quellen im Snapshot; eine andere wählen Sie mit FILE#%3</translation>
    </message>
    <message>
        <source>Its &quot;engines&quot; do not include this database&apos;s, %1</source>
        <translation>In „engines“ fehlt die Engine dieser Datenbank, %1</translation>
    </message>
    <message>
        <source>There is no table %1</source>
        <translation>Es gibt keine Tabelle %1</translation>
    </message>
    <message>
        <source>No mistake found: %1 on %2. Nothing was changed.</source>
        <translation>Kein Fehler gefunden: %1 auf %2. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Workers: %1</source>
        <translation>Worker: %1</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>Jobs: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {row|rows}</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Queries:</source>
        <translation>Abfragen:</translation>
    </message>
    <message>
        <source>It offers no action.</source>
        <translation>Es bietet keine Aktion an.</translation>
    </message>
    <message>
        <source>Profiles are used from %1</source>
        <translation>Profile werden aus %1 geladen</translation>
    </message>
    <message>
        <source>No built-in profile is named &quot;%1&quot;; there are %2</source>
        <translation>Kein eingebautes Profil heißt „%1“; es gibt %2</translation>
    </message>
    <message>
        <source>Describe a queue&apos;s tables in a file, so that it can be watched</source>
        <translation>Die Tabellen einer Queue in einer Datei beschreiben, um sie beobachten zu können</translation>
    </message>
    <message>
        <source>A profile</source>
        <translation>Ein Profil</translation>
    </message>
    <message>
        <source>Print a built-in profile</source>
        <translation>Ein eingebautes Profil ausgeben</translation>
    </message>
    <message>
        <source>Such as minion or pg-boss</source>
        <translation>Etwa minion oder pg-boss</translation>
    </message>
    <message>
        <source>--max-size must be at least 1</source>
        <translation>--max-size muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>No source is saved; name one to record</source>
        <translation>Keine Quelle ist gespeichert; nennen Sie eine zum Aufzeichnen</translation>
    </message>
    <message>
        <source>%1 is a snapshot, in which nothing happens; name the source itself</source>
        <translation>%1 ist ein Snapshot, in dem nichts geschieht; nennen Sie die Quelle selbst</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>wird aufgezeichnet</translation>
    </message>
    <message>
        <source>Keeping %1, and %2 around critical findings and actions, in at most %3 MB: %4</source>
        <translation>Aufbewahrt werden %1, rund um kritische Befunde und Aktionen %2, in höchstens %3 MB: %4</translation>
    </message>
    <message>
        <source>Keep a history of sources for the timeline and for snapshots, until stopped</source>
        <translation>Den Verlauf von Quellen für Zeitleiste und Snapshots aufzeichnen, bis zum Stopp</translation>
    </message>
    <message>
        <source>Saved sources&apos; names, SQLite files or database URLs; all saved sources by default</source>
        <translation>Namen gespeicherter Quellen, SQLite-Dateien oder Datenbank-URLs; Standard sind alle gespeicherten Quellen</translation>
    </message>
    <message>
        <source>Stop after this long</source>
        <translation>Nach dieser Dauer stoppen</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <translation>%1 ist offen.</translation>
    </message>
    <message>
        <source>Its timers stay until the retention: %1</source>
        <translation>Seine Timer bleiben bis zum Ende der Aufbewahrungsfrist: %1</translation>
    </message>
    <message>
        <source>%1 had already ended.</source>
        <translation>%1 war bereits beendet.</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>%1 ist geschlossen.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>A workflow&apos;s steps as JSON Lines: a job or {&quot;sleep&quot;: &quot;10m&quot;} on each; - for standard input</source>
        <translation>Die Schritte eines Workflows als JSON Lines: je Zeile ein Job oder {&quot;sleep&quot;: &quot;10m&quot;}; - für die Standardeingabe</translation>
    </message>
    <message>
        <source>The workflow&apos;s id</source>
        <translation>Die ID des Workflows</translation>
    </message>
    <message>
        <source>Exit when no job is running, due, awaiting a retry, or due within ten seconds</source>
        <translation>Beenden, wenn kein Job läuft, fällig ist, auf eine Wiederholung wartet oder binnen zehn Sekunden fällig wird</translation>
    </message>
    <message>
        <source>Take jobs only from this queue</source>
        <translation>Jobs nur aus dieser Queue nehmen</translation>
    </message>
    <message>
        <source>The host to register under, instead of this machine&apos;s name</source>
        <translation>Der Hostname für die Registrierung, statt des Namens dieses Rechners</translation>
    </message>
    <message>
        <source>Add jobs to a store, and print their ids</source>
        <translation>Jobs in einen Store einreihen und ihre IDs ausgeben</translation>
    </message>
    <message>
        <source>End an attempt after this long</source>
        <translation>Einen Versuch nach dieser Dauer beenden</translation>
    </message>
    <message>
        <source>Add nothing while an unfinished job has this key</source>
        <translation>Nichts einreihen, solange ein unerledigter Job diesen Schlüssel hat</translation>
    </message>
    <message>
        <source>Start, close and list workflows</source>
        <translation>Workflows starten, schließen und auflisten</translation>
    </message>
    <message>
        <source>Start a run; with no step it stays open until closed</source>
        <translation>Einen Lauf starten; ohne Schritt bleibt er offen, bis er geschlossen wird</translation>
    </message>
    <message>
        <source>Close it after this long</source>
        <translation>Nach dieser Dauer schließen</translation>
    </message>
    <message>
        <source>Close a run, and cancel its step</source>
        <translation>Einen Lauf schließen und seinen Schritt abbrechen</translation>
    </message>
    <message>
        <source>List runs, newest first</source>
        <translation>Läufe auflisten, neueste zuerst</translation>
    </message>
    <message>
        <source>Show or change a store&apos;s settings, for all its workers</source>
        <translation>Die Einstellungen eines Stores zeigen oder ändern, für alle seine Worker</translation>
    </message>
    <message>
        <source>An empty value restores the default</source>
        <translation>Ein leerer Wert stellt den Standard wieder her</translation>
    </message>
    <message>
        <source>Say when: --every, --cron or --at</source>
        <translation>Geben Sie an, wann: --every, --cron oder --at</translation>
    </message>
    <message>
        <source>The policy for missed ticks is run-once or skip, not &quot;%1&quot;</source>
        <translation>Die Regel für verpasste Ticks ist run-once oder skip, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 is saved, and still paused.</source>
        <translation>%1 ist gespeichert und weiterhin pausiert.</translation>
    </message>
    <message>
        <source>%1 is saved; it is next due at %2.</source>
        <translation>%1 ist gespeichert; nächster Termin: %2.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Letzter Lauf</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Late (ms)</source>
        <translation>Verspätung (ms)</translation>
    </message>
    <message>
        <source>Took (ms)</source>
        <translation>Dauer (ms)</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>The schedule&apos;s name</source>
        <translation>Der Name des Zeitplans</translation>
    </message>
    <message>
        <source>At this interval</source>
        <translation>In diesem Intervall</translation>
    </message>
    <message>
        <source>Once, at this instant</source>
        <translation>Einmal, zu diesem Zeitpunkt</translation>
    </message>
    <message>
        <source>For missed ticks: run-once (the default) or skip</source>
        <translation>Für verpasste Ticks: run-once (Standard) oder skip</translation>
    </message>
    <message>
        <source>A reducer that a C++ worker has registered</source>
        <translation>Ein Reducer, den ein C++-Worker registriert hat</translation>
    </message>
    <message>
        <source>A procedure&apos;s time limit</source>
        <translation>Das Zeitlimit einer Prozedur</translation>
    </message>
    <message>
        <source>Start a workflow with this timeout at each tick</source>
        <translation>Bei jedem Tick einen Workflow mit diesem Timeout starten</translation>
    </message>
    <message>
        <source>Add, change and inspect a store&apos;s schedules</source>
        <translation>Die Zeitpläne eines Stores anlegen, ändern und ansehen</translation>
    </message>
    <message>
        <source>Add a schedule, or replace the one of that name</source>
        <translation>Einen Zeitplan anlegen oder den gleichnamigen ersetzen</translation>
    </message>
    <message>
        <source>List the schedules</source>
        <translation>Die Zeitpläne auflisten</translation>
    </message>
    <message>
        <source>Runs, newest first</source>
        <translation>Läufe, neueste zuerst</translation>
    </message>
    <message>
        <source>Stop it firing</source>
        <translation>Nicht mehr auslösen lassen</translation>
    </message>
    <message>
        <source>%1 is paused.</source>
        <translation>%1 ist pausiert.</translation>
    </message>
    <message>
        <source>Let it fire again</source>
        <translation>Wieder auslösen lassen</translation>
    </message>
    <message>
        <source>%1 is resumed.</source>
        <translation>%1 wird fortgesetzt.</translation>
    </message>
    <message>
        <source>Run it once more, now</source>
        <translation>Jetzt einmal zusätzlich ausführen</translation>
    </message>
    <message>
        <source>%1 runs as soon as a worker can.</source>
        <translation>%1 läuft, sobald ein Worker frei ist.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 ist entfernt.</translation>
    </message>
    <message>
        <source>Print a cron expression&apos;s next ticks, in UTC</source>
        <translation>Die nächsten Ticks eines Cron-Ausdrucks ausgeben, in UTC</translation>
    </message>
    <message>
        <source>The cron expression</source>
        <translation>Der Cron-Ausdruck</translation>
    </message>
    <message>
        <source>How many; 5 otherwise</source>
        <translation>Wie viele; sonst 5</translation>
    </message>
    <message>
        <source>Name at least one SOURCE; see --help</source>
        <translation>Nennen Sie mindestens eine SOURCE; siehe --help</translation>
    </message>
    <message>
        <source>It holds what was recorded from %1 to %2.</source>
        <translation>Er enthält die Aufzeichnung von %1 bis %2.</translation>
    </message>
    <message>
        <source>Nothing was recorded in that time; the window and the record command keep a history.</source>
        <translation>In dieser Zeit wurde nichts aufgezeichnet; das Fenster und der Befehl record führen einen Verlauf.</translation>
    </message>
    <message>
        <source>Give either -o FILE.html or --summary</source>
        <translation>Geben Sie entweder -o FILE.html oder --summary an</translation>
    </message>
    <message>
        <source>%1 holds no source named &quot;%2&quot;</source>
        <translation>%1 enthält keine Quelle namens „%2“</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>The file to write, such as incident.qscope</source>
        <translation>Die zu schreibende Datei, etwa incident.qscope</translation>
    </message>
    <message>
        <source>A few words for whoever opens it</source>
        <translation>Ein paar Worte für die Person, die ihn öffnet</translation>
    </message>
    <message>
        <source>Write sources&apos; rows, history, findings and receipts to one file that opens offline</source>
        <translation>Zeilen, Verlauf, Befunde und Belege von Quellen in eine Datei schreiben, die sich offline öffnen lässt</translation>
    </message>
    <message>
        <source>The page to write</source>
        <translation>Die zu schreibende Seite</translation>
    </message>
    <message>
        <source>Print a few lines of Markdown instead</source>
        <translation>Stattdessen einige Zeilen Markdown ausgeben</translation>
    </message>
    <message>
        <source>%1 is saved, read-only.</source>
        <translation>%1 ist gespeichert, schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is saved, and allows changes for %2.</source>
        <translation>%1 ist gespeichert und erlaubt Änderungen für %2.</translation>
    </message>
    <message>
        <source>%1 is saved, and allows changes.</source>
        <translation>%1 ist gespeichert und erlaubt Änderungen.</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 is forgotten; its database is untouched.</source>
        <translation>%1 ist entfernt; die Datenbank bleibt unberührt.</translation>
    </message>
    <message>
        <source>The source&apos;s name</source>
        <translation>Der Name der Quelle</translation>
    </message>
    <message>
        <source>Save, list and remove sources, and allow changes to them</source>
        <translation>Quellen speichern, auflisten und entfernen sowie Änderungen an ihnen erlauben</translation>
    </message>
    <message>
        <source>Test a database and save it; a password goes to the system keychain</source>
        <translation>Eine Datenbank testen und speichern; ein Passwort kommt in den Schlüsselbund des Systems</translation>
    </message>
    <message>
        <source>A SQLite file or a database URL</source>
        <translation>Eine SQLite-Datei oder eine Datenbank-URL</translation>
    </message>
    <message>
        <source>Do not start read-only</source>
        <translation>Nicht schreibgeschützt beginnen</translation>
    </message>
    <message>
        <source>Save it without connecting</source>
        <translation>Speichern, ohne zu verbinden</translation>
    </message>
    <message>
        <source>List the saved sources</source>
        <translation>Die gespeicherten Quellen auflisten</translation>
    </message>
    <message>
        <source>Forget a source and its password</source>
        <translation>Eine Quelle samt Passwort vergessen</translation>
    </message>
    <message>
        <source>Allow changes</source>
        <translation>Änderungen erlauben</translation>
    </message>
    <message>
        <source>Go back to read-only</source>
        <translation>Den Schreibschutz wieder einschalten</translation>
    </message>
    <message>
        <source>Change settings; an empty value unsets one</source>
        <translation>Einstellungen ändern; ein leerer Wert hebt eine auf</translation>
    </message>
    <message>
        <source>%1: %2 (%3 on %4, as of %5)</source>
        <translation>%1: %2 (%3 auf %4, Stand %5)</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Seit %1.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>%1 takes a name and a value with &quot;%2&quot; between them</source>
        <translation>%1 erwartet einen Namen und einen Wert mit „%2“ dazwischen</translation>
    </message>
    <message>
        <source>Override a setting of the store: stale-threshold, requeue-timeout, retries, max-workers, pool-size, retention, min-ttl, orphan-cleanup, self-healing</source>
        <translation>Eine Einstellung des Stores überschreiben: stale-threshold, requeue-timeout, retries, max-workers, pool-size, retention, min-ttl, orphan-cleanup, self-healing</translation>
    </message>
    <message>
        <source>A SQLite file, a PostgreSQL URL, or a saved source&apos;s name</source>
        <translation>Eine SQLite-Datei, eine PostgreSQL-URL oder der Name einer gespeicherten Quelle</translation>
    </message>
    <message>
        <source>%1 holds %2; give the runtime a database of its own</source>
        <translation>%1 enthält %2; geben Sie der Runtime eine eigene Datenbank</translation>
    </message>
    <message>
        <source>After --: the program and its arguments; no shell is involved</source>
        <translation>Nach --: das Programm und seine Argumente; keine Shell ist beteiligt</translation>
    </message>
    <message>
        <source>Make an HTTP request instead</source>
        <translation>Stattdessen eine HTTP-Anfrage senden</translation>
    </message>
    <message>
        <source>GET, or POST when there is a body</source>
        <translation>GET, oder POST, wenn es einen Body gibt</translation>
    </message>
    <message>
        <source>A header of the request</source>
        <translation>Ein Header der Anfrage</translation>
    </message>
    <message>
        <source>A header whose value is in the worker&apos;s environment</source>
        <translation>Ein Header, dessen Wert in der Umgebung des Workers steht</translation>
    </message>
    <message>
        <source>The request&apos;s body</source>
        <translation>Der Body der Anfrage</translation>
    </message>
    <message>
        <source>For the handler</source>
        <translation>Für den Handler</translation>
    </message>
    <message>
        <source>The queue; &quot;default&quot; otherwise</source>
        <translation>Die Queue; sonst „default“</translation>
    </message>
    <message>
        <source>Attempts after the first</source>
        <translation>Versuche nach dem ersten</translation>
    </message>
    <message>
        <source>--priority takes a whole number, not &quot;%1&quot;</source>
        <translation>--priority erwartet eine ganze Zahl, nicht „%1“</translation>
    </message>
    <message>
        <source>The output could not be written; check the disk</source>
        <translation>Die Ausgabe ließ sich nicht schreiben; prüfen Sie den Datenträger</translation>
    </message>
    <message>
        <source>There is no system keychain here</source>
        <translation>Hier gibt es keinen Schlüsselbund des Systems</translation>
    </message>
    <message>
        <source>The system keychain did not answer</source>
        <translation>Der Schlüsselbund des Systems hat nicht geantwortet</translation>
    </message>
    <message>
        <source>The system keychain reports: %1</source>
        <translation>Der Schlüsselbund des Systems meldet: %1</translation>
    </message>
    <message>
        <source>This database also holds %1</source>
        <translation>Diese Datenbank enthält auch %1</translation>
    </message>
    <message>
        <source>This source shows only %1. Add each other one as a source of its own, such as %2</source>
        <translation>Diese Quelle zeigt nur %1. Fügen Sie jedes weitere System als eigene Quelle hinzu, etwa %2</translation>
    </message>
    <message>
        <source>FILE#%1</source>
        <translation>FILE#%1</translation>
    </message>
    <message>
        <source>URL?system=%1</source>
        <translation>URL?system=%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {profile has a mistake, and is|profiles have mistakes, and are} not used</source>
        <translation>
            <numerusform>%Ln Profil ist fehlerhaft und wird nicht verwendet</numerusform>
            <numerusform>%Ln Profile sind fehlerhaft und werden nicht verwendet</numerusform>
        </translation>
    </message>
    <message>
        <source>This database holds no system &quot;%1&quot;; it holds %2.</source>
        <translation>Diese Datenbank enthält kein System „%1“, sondern %2.</translation>
    </message>
    <message>
        <source>%1 holds no queue that QueueScope knows; check that it is the right keyspace. Looked for: Cadence, Temporal (executions)</source>
        <translation>%1 enthält keine Queue, die QueueScope kennt; prüfen Sie, ob es der richtige Keyspace ist. Gesucht wurde nach: Cadence, Temporal (executions)</translation>
    </message>
    <message>
        <source>No saved source is named &quot;%1&quot;; list the sources to see their names</source>
        <translation>Keine gespeicherte Quelle heißt „%1“; lassen Sie sich die Quellen auflisten</translation>
    </message>
    <message>
        <source>A source&apos;s name has 1 to 64 characters, no slash or colon, and does not begin with a dash</source>
        <translation>Der Name einer Quelle hat 1 bis 64 Zeichen, enthält weder Schrägstrich noch Doppelpunkt und beginnt nicht mit einem Bindestrich</translation>
    </message>
    <message>
        <source>A source named %1 exists; choose another name</source>
        <translation>Eine Quelle namens %1 gibt es schon; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>This database is already saved as %1</source>
        <translation>Diese Datenbank ist bereits als %1 gespeichert</translation>
    </message>
    <message>
        <source>The file %1 does not exist, and no saved source has that name; check the spelling</source>
        <translation>Die Datei %1 existiert nicht, und keine gespeicherte Quelle heißt so; prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>a JSON object was expected</source>
        <translation>ein JSON-Objekt wurde erwartet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>„%1“ gehört nicht zu %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong type of value</source>
        <translation>„%1“ hat einen Wert vom falschen Typ</translation>
    </message>
    <message>
        <source>a source has no name</source>
        <translation>eine Quelle hat keinen Namen</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>it was written by a newer QueueScope</source>
        <translation>die Datei stammt von einem neueren QueueScope</translation>
    </message>
    <message>
        <source>its version is not %1</source>
        <translation>die Version der Datei ist nicht %1</translation>
    </message>
    <message>
        <source>two sources are named %1</source>
        <translation>zwei Quellen heißen %1</translation>
    </message>
    <message>
        <source>Cannot lock %1; check that its folder is writable</source>
        <translation>%1 lässt sich nicht sperren; prüfen Sie, ob der Ordner beschreibbar ist</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>a worker process did not start; is queuescopectl beside queuescope?</source>
        <translation>ein Worker-Prozess ist nicht gestartet; liegt queuescopectl neben queuescope?</translation>
    </message>
    <message>
        <source>The drill could not be staged: %1</source>
        <translation>Die Übung ließ sich nicht aufbauen: %1</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>The local runtime cannot be set up: %1</source>
        <translation>Die lokale Runtime lässt sich nicht einrichten: %1</translation>
    </message>
    <message>
        <source>The local workers cannot run: %1</source>
        <translation>Die lokalen Worker können nicht laufen: %1</translation>
    </message>
    <message>
        <source>%1 See --help</source>
        <translation>%1 Siehe --help</translation>
    </message>
    <message>
        <source>Usage: queuescope [--set KEY=VALUE]... [SOURCE]...

Opens the console on the saved sources, and on each SOURCE: a saved source&apos;s name, a SQLite file,
a snapshot or a database URL. --set overrides a setting of those. queuescopectl is the command line.

Example: queuescope --set time-zone=Europe/Berlin mysql://oncall@db1/shop
</source>
        <translation>Aufruf: queuescope [--set KEY=VALUE]... [SOURCE]...

Öffnet die Konsole mit den gespeicherten Quellen und jeder SOURCE: dem Namen einer gespeicherten Quelle,
einer SQLite-Datei, einem Snapshot oder einer Datenbank-URL. --set überschreibt eine Einstellung dieser
Quellen. queuescopectl ist die Kommandozeile.

Beispiel: queuescope --set time-zone=Europe/Berlin mysql://oncall@db1/shop
</translation>
    </message>
    <message>
        <source>There is no display to open a window on; use the command line instead: queuescopectl --help</source>
        <translation>Es gibt kein Display für ein Fenster; nutzen Sie stattdessen die Kommandozeile: queuescopectl --help</translation>
    </message>
    <message>
        <source>Snooze these findings for an hour</source>
        <translation>Diese Befunde eine Stunde stummschalten</translation>
    </message>
    <message>
        <source>Show QueueScope</source>
        <translation>QueueScope zeigen</translation>
    </message>
    <message numerus="yes">
        <source>QueueScope: %Ln critical {finding|findings}</source>
        <translation>
            <numerusform>QueueScope: %Ln kritischer Befund</numerusform>
            <numerusform>QueueScope: %Ln kritische Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Snooze for an hour</source>
        <translation>Eine Stunde stummschalten</translation>
    </message>
    <message>
        <source>The URL names no database; write spacetimedb://host:port/database</source>
        <translation>Die URL nennt keine Datenbank; schreiben Sie spacetimedb://host:port/database</translation>
    </message>
    <message>
        <source>A URL may not hold sslpassword; put it in libpq&apos;s service file</source>
        <translation>Eine URL darf kein sslpassword enthalten; tragen Sie es in die Service-Datei von libpq ein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a TLS mode; use one of %2</source>
        <translation>„%1“ ist kein TLS-Modus; möglich sind %2</translation>
    </message>
    <message>
        <source>A %1:// URL has no option &quot;%2&quot;; it takes %3</source>
        <translation>Eine URL mit %1:// hat keine Option „%2“; möglich sind %3</translation>
    </message>
    <message>
        <source>The URL names no database; write mysql://user@host/database</source>
        <translation>Die URL nennt keine Datenbank; schreiben Sie mysql://user@host/database</translation>
    </message>
    <message>
        <source>The URL names no keyspace; write cassandra://user@host/keyspace</source>
        <translation>Die URL nennt keinen Keyspace; schreiben Sie cassandra://user@host/keyspace</translation>
    </message>
    <message>
        <source>Write each contact point as host or host:port</source>
        <translation>Schreiben Sie jeden Kontaktpunkt als host oder host:port</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535</source>
        <translation>Der Port muss eine Zahl von 1 bis 65535 sein</translation>
    </message>
    <message>
        <source>Give a SQLite file or a database URL of up to %1 characters</source>
        <translation>Geben Sie eine SQLite-Datei oder eine Datenbank-URL mit bis zu %1 Zeichen an</translation>
    </message>
    <message>
        <source>The URL is not valid; write %1://user@host:port/database, and percent-encode / ? # in a password</source>
        <translation>Die URL ist ungültig; schreiben Sie %1://user@host:port/database, und / ? # im Passwort prozentkodiert</translation>
    </message>
    <message>
        <source>service %1</source>
        <translation>Service %1</translation>
    </message>
    <message>
        <source>Several schemas hold a table %1; choose one with the search_path of the login</source>
        <translation>Mehrere Schemas enthalten eine Tabelle %1; wählen Sie eines über den search_path des Logins</translation>
    </message>
    <message>
        <source>This needs SQLite, PostgreSQL or MySQL</source>
        <translation>Dafür ist SQLite, PostgreSQL oder MySQL nötig</translation>
    </message>
    <message>
        <source>The connection is read-only</source>
        <translation>Die Verbindung ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate</source>
        <translation>%1 enthält kein PEM-Zertifikat</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted RSA or EC key in PEM</source>
        <translation>%1 enthält keinen unverschlüsselten RSA- oder EC-Schlüssel im PEM-Format</translation>
    </message>
    <message>
        <source>no reply in Cassandra&apos;s protocol, version 4, of at most 64 MiB; check the port and the TLS mode</source>
        <translation>keine Antwort im Cassandra-Protokoll, Version 4, von höchstens 64 MiB; prüfen Sie Port und TLS-Modus</translation>
    </message>
    <message>
        <source>it asks for a user name and a password</source>
        <translation>Benutzername und Passwort werden verlangt</translation>
    </message>
    <message>
        <source>only a login by password is supported</source>
        <translation>nur die Anmeldung per Passwort wird unterstützt</translation>
    </message>
    <message>
        <source>a query was answered without rows</source>
        <translation>eine Abfrage wurde ohne Zeilen beantwortet</translation>
    </message>
    <message>
        <source>The reply is not valid in Cassandra&apos;s protocol, version 4; check the port and the TLS mode</source>
        <translation>Die Antwort ist im Cassandra-Protokoll, Version 4, ungültig; prüfen Sie Port und TLS-Modus</translation>
    </message>
    <message>
        <source>Cannot reach %1; check the host and port, and that the server is running (%2)</source>
        <translation>%1 ist nicht erreichbar; prüfen Sie Host und Port und ob der Server läuft (%2)</translation>
    </message>
    <message>
        <source>%1 refused the login; check the user name and password (%2)</source>
        <translation>%1 hat die Anmeldung abgelehnt; prüfen Sie Benutzername und Passwort (%2)</translation>
    </message>
    <message>
        <source>%1 has no such database or table; check the name (%2)</source>
        <translation>%1 hat keine solche Datenbank oder Tabelle; prüfen Sie den Namen (%2)</translation>
    </message>
    <message>
        <source>%1 is not a SQLite database, or is damaged; for a dump, load it into a server first (%2)</source>
        <translation>%1 ist keine SQLite-Datenbank oder ist beschädigt; einen Dump laden Sie zuerst in einen Server (%2)</translation>
    </message>
    <message>
        <source>No TLS connection to %1 as asked for; check the TLS mode and certificates (%2)</source>
        <translation>Keine TLS-Verbindung zu %1 wie verlangt; prüfen Sie TLS-Modus und Zertifikate (%2)</translation>
    </message>
    <message>
        <source>A privilege is missing on %1; grant it, or use a login that has it (%2)</source>
        <translation>Auf %1 fehlt ein Recht; vergeben Sie es oder nutzen Sie ein Login, das es hat (%2)</translation>
    </message>
    <message>
        <source>%1 is read-only here and refused the change (%2)</source>
        <translation>%1 ist hier schreibgeschützt und hat die Änderung abgelehnt (%2)</translation>
    </message>
    <message>
        <source>%1 did not answer in time; it may be overloaded or frozen</source>
        <translation>%1 hat nicht rechtzeitig geantwortet und ist womöglich überlastet oder eingefroren</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>The connection to %1 was lost (%2)</source>
        <translation>Die Verbindung zu %1 ist abgerissen (%2)</translation>
    </message>
    <message>
        <source>Cannot write to %1; check the disk (%2)</source>
        <translation>Schreiben in %1 ist nicht möglich; prüfen Sie den Datenträger (%2)</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1 meldet: %2</translation>
    </message>
    <message>
        <source>Cannot write beside %1: %2</source>
        <translation>Schreiben neben %1 ist nicht möglich: %2</translation>
    </message>
    <message>
        <source>other logins&apos; transactions and replicas (pg_read_all_stats)</source>
        <translation>Transaktionen anderer Logins und Replikate (pg_read_all_stats)</translation>
    </message>
    <message>
        <source>locks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>table statistics</source>
        <translation>Tabellenstatistiken</translation>
    </message>
    <message>
        <source>open transactions and locks (PROCESS)</source>
        <translation>offene Transaktionen und Sperren (PROCESS)</translation>
    </message>
    <message>
        <source>replica lag (SLAVE MONITOR)</source>
        <translation>Replikationsverzug (SLAVE MONITOR)</translation>
    </message>
    <message>
        <source>the server does not offer TLS</source>
        <translation>der Server bietet kein TLS an</translation>
    </message>
    <message>
        <source>%1 is an open database, not a text file</source>
        <translation>%1 ist eine geöffnete Datenbank, keine Textdatei</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 überschreitet die Grenze von %2</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; save it as UTF-8</source>
        <translation>%1 ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>%1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>%1 is not a regular file; name a file to write</source>
        <translation>%1 ist keine reguläre Datei; nennen Sie eine Datei zum Schreiben</translation>
    </message>
    <message>
        <source>%1 is a database or a snapshot, and is not overwritten; choose another name</source>
        <translation>%1 ist eine Datenbank oder ein Snapshot und wird nicht überschrieben; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1 is some other database; move it away</source>
        <translation>%1 ist eine fremde Datenbank; verschieben Sie sie</translation>
    </message>
    <message>
        <source>%1 was written by a newer QueueScope; upgrade this one</source>
        <translation>%1 stammt von einem neueren QueueScope; aktualisieren Sie dieses</translation>
    </message>
    <message>
        <source>Only one SQL statement can run at a time</source>
        <translation>Es kann nur eine SQL-Anweisung auf einmal laufen</translation>
    </message>
    <message>
        <source>A statement must begin with one of %1</source>
        <translation>Eine Anweisung muss mit einem dieser Wörter beginnen: %1</translation>
    </message>
    <message>
        <source>%1 is stored as UTF-16; only UTF-8 databases are supported</source>
        <translation>%1 ist als UTF-16 gespeichert; nur UTF-8-Datenbanken werden unterstützt</translation>
    </message>
    <message>
        <source>The file %1 does not exist; check the path</source>
        <translation>Die Datei %1 existiert nicht; prüfen Sie den Pfad</translation>
    </message>
    <message>
        <source>%1 is not a regular file; give the SQLite database itself</source>
        <translation>%1 ist keine reguläre Datei; geben Sie die SQLite-Datenbank selbst an</translation>
    </message>
    <message>
        <source>This user has no permission to read %1</source>
        <translation>Dieser Benutzer darf %1 nicht lesen</translation>
    </message>
    <message numerus="yes">
        <source>none; %Ln {client is|clients are} connected</source>
        <translation>
            <numerusform>keine; %Ln Client ist verbunden</numerusform>
            <numerusform>keine; %Ln Clients sind verbunden</numerusform>
        </translation>
    </message>
    <message>
        <source>not stored</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 set, %L2 overdue</source>
        <translation>%1 gesetzt, %L2 überfällig</translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 ausstehend</translation>
    </message>
    <message>
        <source>starved</source>
        <translation>ausgehungert</translation>
    </message>
    <message>
        <source>row removed while silent</source>
        <translation>Zeile entfernt, während er still war</translation>
    </message>
    <message>
        <source>left</source>
        <translation>abgemeldet</translation>
    </message>
    <message>
        <source>went while we were not watching</source>
        <translation>verschwand, während nicht beobachtet wurde</translation>
    </message>
    <message>
        <source>evicted when its replacement started</source>
        <translation>beim Start seines Nachfolgers ausgetragen</translation>
    </message>
    <message>
        <source>last heard</source>
        <translation>zuletzt gehört</translation>
    </message>
    <message>
        <source>judged %1: %2</source>
        <translation>als %1 beurteilt: %2</translation>
    </message>
    <message>
        <source>No longer found: %1</source>
        <translation>Nicht mehr festgestellt: %1</translation>
    </message>
    <message>
        <source>The time zone is wrong</source>
        <translation>Die Zeitzone ist falsch</translation>
    </message>
    <message>
        <source>Set time zone…</source>
        <translation>Zeitzone setzen…</translation>
    </message>
    <message>
        <source>%1 writes its heartbeats in UTC%2, but times are read as %3 (UTC%4).</source>
        <translation>%1 schreibt Heartbeats in UTC%2, die Zeiten werden aber als %3 (UTC%4) gelesen.</translation>
    </message>
    <message>
        <source>Read as %1, the newest stored time lies %2 in the future.</source>
        <translation>Als %1 gelesen, liegt die neueste gespeicherte Zeit %2 in der Zukunft.</translation>
    </message>
    <message>
        <source>The application&apos;s time zone is not known yet</source>
        <translation>Die Zeitzone der Anwendung ist noch unbekannt</translation>
    </message>
    <message>
        <source>Its times are stored in the zone of its server process, and are read as %1 until time-zone is set.</source>
        <translation>Ihre Zeiten sind in der Zone ihres Serverprozesses gespeichert und werden als %1 gelesen, bis time-zone gesetzt ist.</translation>
    </message>
    <message>
        <source>%1 is %2 ahead</source>
        <translation>%1 geht %2 vor</translation>
    </message>
    <message>
        <source>%1 is %2 behind</source>
        <translation>%1 geht %2 nach</translation>
    </message>
    <message>
        <source>Against this machine, the database&apos;s clock</source>
        <translation>Die Uhr der Datenbank, verglichen mit diesem Rechner,</translation>
    </message>
    <message>
        <source>The clock on %1</source>
        <translation>Die Uhr auf %1</translation>
    </message>
    <message>
        <source>The newest stored time</source>
        <translation>Die neueste gespeicherte Zeit</translation>
    </message>
    <message>
        <source>Clocks are skewed</source>
        <translation>Die Uhren weichen voneinander ab</translation>
    </message>
    <message>
        <source>%1. Ages may be off by as much; check time synchronisation.</source>
        <translation>%1. Altersangaben können ebenso weit abweichen; prüfen Sie die Zeitsynchronisation.</translation>
    </message>
    <message>
        <source>vacuumed %1 ago</source>
        <translation>Vacuum vor %1</translation>
    </message>
    <message>
        <source>no vacuum on record</source>
        <translation>kein Vacuum verzeichnet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {connection blocks|connections block} heartbeats</source>
        <translation>
            <numerusform>%Ln Verbindung blockiert Heartbeats</numerusform>
            <numerusform>%Ln Verbindungen blockieren Heartbeats</numerusform>
        </translation>
    </message>
    <message>
        <source>connection %1</source>
        <translation>Verbindung %1</translation>
    </message>
    <message>
        <source>connection %1 (%2)</source>
        <translation>Verbindung %1 (%2)</translation>
    </message>
    <message>
        <source>oldest open transaction %1</source>
        <translation>älteste offene Transaktion %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln dead {row|rows}, %2</source>
        <translation>
            <numerusform>%1: %Ln tote Zeile, %2</numerusform>
            <numerusform>%1: %Ln tote Zeilen, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>replica lag %1</source>
        <translation>Replikationsverzug %1</translation>
    </message>
    <message>
        <source>not visible to this login: %1</source>
        <translation>für dieses Login nicht sichtbar: %1</translation>
    </message>
    <message>
        <source>An index would let this view refresh faster</source>
        <translation>Ein Index würde diese Ansicht schneller aktualisieren</translation>
    </message>
    <message>
        <source>A transaction stays open</source>
        <translation>Eine Transaktion bleibt offen</translation>
    </message>
    <message>
        <source>Until %1 ends it, the database keeps every dead row, and the queue&apos;s tables slow down.</source>
        <translation>Bis %1 sie beendet, behält die Datenbank jede tote Zeile, und die Tabellen der Queue werden langsamer.</translation>
    </message>
    <message>
        <source>Dead rows pile up in %1</source>
        <translation>In %1 häufen sich tote Zeilen</translation>
    </message>
    <message>
        <source>This replica lags by %1</source>
        <translation>Dieses Replikat liegt %1 zurück</translation>
    </message>
    <message>
        <source>A replica lags by %1</source>
        <translation>Ein Replikat liegt %1 zurück</translation>
    </message>
    <message>
        <source>Heartbeats look older than they are. Watch the primary instead.</source>
        <translation>Heartbeats wirken älter, als sie sind. Beobachten Sie stattdessen den Primärserver.</translation>
    </message>
    <message>
        <source>Whatever reads from it sees old heartbeats and jobs.</source>
        <translation>Wer daraus liest, sieht alte Heartbeats und Jobs.</translation>
    </message>
    <message>
        <source>The likely cause is the procedure %1, which started just then.</source>
        <translation>Wahrscheinliche Ursache ist die Prozedur %1, die genau dann startete.</translation>
    </message>
    <message>
        <source>The likely cause is a procedure that started earlier and still runs: %1.</source>
        <translation>Wahrscheinliche Ursache ist eine früher gestartete Prozedur, die noch läuft: %1.</translation>
    </message>
    <message>
        <source>The counters do not show why; see the server&apos;s log.</source>
        <translation>Die Zähler zeigen keinen Grund; sehen Sie ins Log des Servers.</translation>
    </message>
    <message>
        <source>%1 Shorten it, or upgrade to %2. Cancelling a timer interrupts no running call.</source>
        <translation>%1 Verkürzen Sie sie oder aktualisieren Sie auf %2. Einen Timer abzubrechen unterbricht keinen laufenden Aufruf.</translation>
    </message>
    <message numerus="yes">
        <source>%1, as {does|do} %Ln more</source>
        <translation>
            <numerusform>%1, ebenso %Ln weitere</numerusform>
            <numerusform>%1, ebenso %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starves</source>
        <translation>%1 wird ausgehungert</translation>
    </message>
    <message>
        <source>%1 misses most of its ticks</source>
        <translation>%1 verpasst die meisten Ticks</translation>
    </message>
    <message>
        <source>%1 fires too often</source>
        <translation>%1 löst zu oft aus</translation>
    </message>
    <message>
        <source>The scheduler may hold a row more than once; a restart rebuilds its queue.</source>
        <translation>Der Scheduler hält eine Zeile womöglich mehrfach; ein Neustart baut seine Queue neu auf.</translation>
    </message>
    <message>
        <source>This server counts clients&apos; calls too, which may explain it.</source>
        <translation>Dieser Server zählt auch Aufrufe von Clients mit, was es erklären könnte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln one-shot {timer is|timers are} overdue</source>
        <translation>
            <numerusform>%Ln Einmal-Timer ist überfällig</numerusform>
            <numerusform>%Ln Einmal-Timer sind überfällig</numerusform>
        </translation>
    </message>
    <message>
        <source>The oldest is %1, for %2. %3</source>
        <translation>Der älteste ist %1, für %2. %3</translation>
    </message>
    <message>
        <source>The server answers, but no timer is advancing</source>
        <translation>Der Server antwortet, aber kein Timer kommt voran</translation>
    </message>
    <message numerus="yes">
        <source>It is unknown whether %1 {fires|fire}</source>
        <translation>
            <numerusform>Es ist unbekannt, ob %1 auslöst</numerusform>
            <numerusform>Es ist unbekannt, ob %1 auslösen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. An interval&apos;s row does not show its runs.</source>
        <translation>%1. Die Zeile eines Intervalls zeigt seine Läufe nicht.</translation>
    </message>
    <message>
        <source>Not yet seen to fire: %1</source>
        <translation>Noch kein Auslösen beobachtet: %1</translation>
    </message>
    <message>
        <source>It takes up to three periods of watching to tell.</source>
        <translation>Das zeigt sich nach bis zu drei beobachteten Perioden.</translation>
    </message>
    <message>
        <source>The timers could not be read again</source>
        <translation>Die Timer ließen sich nicht erneut lesen</translation>
    </message>
    <message>
        <source>The timers of %1 are unknown</source>
        <translation>Die Timer von %1 sind unbekannt</translation>
    </message>
    <message>
        <source>Only some timers of %1 are shown</source>
        <translation>Nur einige Timer von %1 werden gezeigt</translation>
    </message>
    <message>
        <source>The server cannot sort rows, so these are a sample, and may not hold the oldest.</source>
        <translation>Der Server kann Zeilen nicht sortieren; dies ist daher eine Stichprobe, in der die ältesten fehlen können.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {run|runs}</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 expected</source>
        <translation>%1, %2 erwartet</translation>
    </message>
    <message>
        <source>The server restarted: its counters began anew</source>
        <translation>Der Server wurde neu gestartet: Seine Zähler begannen von vorn</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%L1 intervals, from %2</source>
        <translation>%L1 Intervalle, ab %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 {one-shot|one-shots}</source>
        <translation>
            <numerusform>%1 Einmal-Timer</numerusform>
            <numerusform>%1 Einmal-Timer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {start|starts} in %1, where its rows promise %2</source>
        <translation>
            <numerusform>%Ln Start in %1, laut den Zeilen wären es %2</numerusform>
            <numerusform>%Ln Starts in %1, laut den Zeilen wären es %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {start|starts} in %1</source>
        <translation>
            <numerusform>%Ln Start in %1</numerusform>
            <numerusform>%Ln Starts in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no timer row, but a call may still be running</source>
        <translation>Keine Timer-Zeile, aber ein Aufruf läuft womöglich noch</translation>
    </message>
    <message>
        <source>It waits for its one-shots</source>
        <translation>Wartet auf ihre Einmal-Timer</translation>
    </message>
    <message>
        <source>It has no timer row</source>
        <translation>Hat keine Timer-Zeile</translation>
    </message>
    <message>
        <source>No start for %1, with a period of %2</source>
        <translation>Kein Start seit %1, bei einer Periode von %2</translation>
    </message>
    <message>
        <source>Not yet watched for long enough to see it fire</source>
        <translation>Noch nicht lange genug beobachtet, um ein Auslösen zu sehen</translation>
    </message>
    <message>
        <source>%1; its rows are being read again</source>
        <translation>%1; die Zeilen werden erneut gelesen</translation>
    </message>
    <message>
        <source>Its timers cannot be read</source>
        <translation>Ihre Timer sind nicht lesbar</translation>
    </message>
    <message>
        <source>Starved</source>
        <translation>Ausgehungert</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Too often</source>
        <translation>Zu oft</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>Überfällig</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Löst aus</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Past due, and its call has not begun</source>
        <translation>Überfällig, und der Aufruf hat nicht begonnen</translation>
    </message>
    <message>
        <source>Past due: its call has not begun, or is still running</source>
        <translation>Überfällig: Der Aufruf hat nicht begonnen oder läuft noch</translation>
    </message>
    <message>
        <source>It may have fired since the rows were read</source>
        <translation>Hat seit dem Lesen der Zeilen womöglich ausgelöst</translation>
    </message>
    <message>
        <source>Fires once</source>
        <translation>Löst einmal aus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {one-shot is|one-shots are} past due</source>
        <translation>
            <numerusform>%Ln Einmal-Timer ist überfällig</numerusform>
            <numerusform>%Ln Einmal-Timer sind überfällig</numerusform>
        </translation>
    </message>
    <message>
        <source>This database is a read replica, so its heartbeats may lag behind the primary&apos;s.</source>
        <translation>Diese Datenbank ist ein Lesereplikat; ihre Heartbeats können denen des Primärservers hinterherhinken.</translation>
    </message>
    <message>
        <source>The database was out of reach less than %1 ago; workers may not have reconnected yet.</source>
        <translation>Die Datenbank war vor weniger als %1 nicht erreichbar; Worker sind womöglich noch nicht wieder verbunden.</translation>
    </message>
    <message>
        <source>This machine woke, or its clock jumped, less than %1 ago.</source>
        <translation>Vor weniger als %1 ist dieser Rechner aufgewacht oder seine Uhr gesprungen.</translation>
    </message>
    <message>
        <source>This SQLite file is not in WAL mode, so a write can hang a server that is running on it. Stop the server first.</source>
        <translation>Diese SQLite-Datei ist nicht im WAL-Modus; ein Schreibzugriff kann daher einen darauf laufenden Server blockieren. Stoppen Sie zuerst den Server.</translation>
    </message>
    <message>
        <source>The newest observation is %1 old.</source>
        <translation>Die neueste Beobachtung ist %1 alt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration; write it like 200ms, 90s, 10m, 24h or 30d</source>
        <translation>„%1“ ist keine Dauer; schreiben Sie etwa 200ms, 90s, 10m, 24h oder 30d</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too long; the limit is 100 years</source>
        <translation>„%1“ ist zu lang; die Grenze liegt bei 100 Jahren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an instant; write it like 2026-03-12T03:15:00Z or 2026-03-12T04:15:00+01:00</source>
        <translation>„%1“ ist kein Zeitpunkt; schreiben Sie etwa 2026-03-12T03:15:00Z oder 2026-03-12T04:15:00+01:00</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>No worker is known to be alive.</source>
        <translation>Kein Worker ist nachweislich aktiv.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody takes %1 due {job|jobs}</source>
        <translation>
            <numerusform>Niemand übernimmt %1 fälligen Job</numerusform>
            <numerusform>Niemand übernimmt %1 fällige Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is|jobs are} stuck</source>
        <translation>
            <numerusform>%Ln Job hängt</numerusform>
            <numerusform>%Ln Jobs hängen</numerusform>
        </translation>
    </message>
    <message>
        <source>Held by a worker that is stale or gone, or past the timeout: %1</source>
        <translation>Von einem verstummten oder verschwundenen Worker gehalten, oder über dem Timeout: %1</translation>
    </message>
    <message>
        <source>Past the timeout with no progress seen: %1</source>
        <translation>Über dem Timeout, ohne erkennbaren Fortschritt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is stuck on its|jobs are stuck on their} last attempt</source>
        <translation>
            <numerusform>%Ln Job hängt im letzten Versuch</numerusform>
            <numerusform>%Ln Jobs hängen im letzten Versuch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln {job|jobs}…</source>
        <translation>
            <numerusform>%Ln Job freigeben…</numerusform>
            <numerusform>%Ln Jobs freigeben…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was claimed again while %2 held it</source>
        <translation>%1 wurde erneut übernommen, während %2 ihn hielt</translation>
    </message>
    <message>
        <source>%1 is on attempt %2, and %3 fell silent when it could have taken the one before</source>
        <translation>%1 ist im Versuch %2, und %3 wurde still, als er den vorigen übernommen haben könnte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs} may be running twice</source>
        <translation>
            <numerusform>%Ln Job läuft womöglich doppelt</numerusform>
            <numerusform>%Ln Jobs laufen womöglich doppelt</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of the jobs can be watched</source>
        <translation>Nur ein Teil der Jobs lässt sich beobachten</translation>
    </message>
    <message>
        <source>The procedure %1 held a slot for %2 of that wait.</source>
        <translation>Die Prozedur %1 belegte während %2 dieser Wartezeit einen Slot.</translation>
    </message>
    <message>
        <source>%1 ran %2 late</source>
        <translation>%1 lief %2 zu spät</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %Ln more {was|were} late too</source>
        <translation>
            <numerusform>%1, und %Ln weiterer war ebenfalls verspätet</numerusform>
            <numerusform>%1, und %Ln weitere waren ebenfalls verspätet</numerusform>
        </translation>
    </message>
    <message>
        <source>The reducer %1 is starved</source>
        <translation>Der Reducer %1 wird ausgehungert</translation>
    </message>
    <message>
        <source>The procedure %1 is starved</source>
        <translation>Die Prozedur %1 wird ausgehungert</translation>
    </message>
    <message>
        <source>It waits for a slot, while the pool runs %1.</source>
        <translation>Sie wartet auf einen Slot, während der Pool %1 ausführt.</translation>
    </message>
    <message numerus="yes">
        <source>It ran %Ln {time|times} in %1, where a period of %2 allows %3.</source>
        <translation>
            <numerusform>%Ln Lauf in %1; eine Periode von %2 erlaubt %3.</numerusform>
            <numerusform>%Ln Läufe in %1; eine Periode von %2 erlaubt %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>worker %1</source>
        <translation>Worker %1</translation>
    </message>
    <message>
        <source>%1 · pid %2</source>
        <translation>%1 · PID %2</translation>
    </message>
    <message>
        <source>%1 (assumed: %2)</source>
        <translation>%1 (angenommen: %2)</translation>
    </message>
    <message>
        <source>(no host)</source>
        <translation>(kein Host)</translation>
    </message>
    <message>
        <source>A held write lock pauses every writer</source>
        <translation>Eine gehaltene Schreibsperre hält alle Schreibenden auf</translation>
    </message>
    <message>
        <source>A held write lock paused every writer</source>
        <translation>Eine gehaltene Schreibsperre hielt alle Schreibenden auf</translation>
    </message>
    <message numerus="yes">
        <source>%1 {timer belongs|timers belong} to closed workflows</source>
        <translation>
            <numerusform>%1 Timer gehört zu geschlossenen Workflows</numerusform>
            <numerusform>%1 Timer gehören zu geschlossenen Workflows</numerusform>
        </translation>
    </message>
    <message>
        <source>With orphan-cleanup off they stay until they are due, and then do nothing.</source>
        <translation>Ist orphan-cleanup aus, bleiben sie bis zur Fälligkeit und bewirken dann nichts.</translation>
    </message>
    <message>
        <source>They were not deleted at close, and will do nothing when due.</source>
        <translation>Sie wurden beim Schließen nicht gelöscht und bewirken bei Fälligkeit nichts.</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Aufräumen…</translation>
    </message>
    <message>
        <source>The last run of %1 failed</source>
        <translation>Der letzte Lauf von %1 ist gescheitert</translation>
    </message>
    <message>
        <source>The schedule %1 cannot fire</source>
        <translation>Der Zeitplan %1 kann nicht auslösen</translation>
    </message>
    <message>
        <source>The reducer %1 holds up the others</source>
        <translation>Der Reducer %1 hält die anderen auf</translation>
    </message>
    <message>
        <source>Pause it…</source>
        <translation>Pausieren…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {schedule is|schedules are} overdue</source>
        <translation>
            <numerusform>%Ln Zeitplan ist überfällig</numerusform>
            <numerusform>%Ln Zeitpläne sind überfällig</numerusform>
        </translation>
    </message>
    <message>
        <source>No worker is alive to fire %1.</source>
        <translation>Kein Worker ist aktiv, um %1 auszulösen.</translation>
    </message>
    <message>
        <source>it must be longer than zero</source>
        <translation>die Dauer muss länger als null sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to 1000000</source>
        <translation>„%1“ ist keine ganze Zahl von 0 bis 1000000</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole percentage from 1 to 100</source>
        <translation>„%1“ ist kein ganzzahliger Prozentwert von 1 bis 100</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither on nor off</source>
        <translation>„%1“ ist weder on noch off</translation>
    </message>
    <message>
        <source>Setting %1: %2</source>
        <translation>Einstellung %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value; write KEY=VALUE</source>
        <translation>„%1“ hat keinen Wert; schreiben Sie KEY=VALUE</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Reducers</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Prozeduren</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Ended; no row says how</source>
        <translation>Beendet; keine Zeile sagt, wie</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Counted between two readings</source>
        <translation>Zwischen zwei Abfragen gezählt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>Registriert</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Still</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Verstummt</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Verdächtig</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Beschäftigt</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängend</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Neu geplant</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Orphan</source>
        <translation>Verwaist</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Easing: %1</source>
        <translation>Klingt ab: %1</translation>
    </message>
    <message>
        <source>Not seen for %1. It stays listed a little longer, in case it returns.</source>
        <translation>Seit %1 nicht mehr gesehen. Der Befund bleibt noch kurz gelistet, falls er wiederkehrt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>That is %1% of all timers. %2 of them {is|are} due beyond min-ttl; the rest fire by themselves.</source>
        <translation>
            <numerusform>Das sind %1 % aller Timer. %2 davon ist erst nach min-ttl fällig; die übrigen lösen von selbst aus.</numerusform>
            <numerusform>Das sind %1 % aller Timer. %2 davon sind erst nach min-ttl fällig; die übrigen lösen von selbst aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the schedule &quot;%1&quot; it has left %2 in shard %3. A shorter timeout would let them fire sooner.</source>
        <translation>Mit dem Zeitplan „%1“ hat er %2 in Shard %3 hinterlassen. Mit einem kürzeren Timeout würden sie früher auslösen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {timer of a closed workflow is|timers of closed workflows are} protected</source>
        <translation>
            <numerusform>%Ln Timer eines geschlossenen Workflows ist geschützt</numerusform>
            <numerusform>%Ln Timer geschlossener Workflows sind geschützt</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleanup leaves them: their domain has several clusters, where replication can reopen a run, or is not known here.</source>
        <translation>Das Aufräumen lässt sie stehen: Ihre Domain ist hier unbekannt oder hat mehrere Cluster, sodass die Replikation einen Lauf wieder öffnen kann.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {timer|timers} cannot be read</source>
        <translation>
            <numerusform>%Ln Timer ist nicht lesbar</numerusform>
            <numerusform>%Ln Timer sind nicht lesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Their encoding, or that of their run, is unknown or damaged. Cleanup leaves them.</source>
        <translation>Ihre Kodierung oder die ihres Laufs ist unbekannt oder beschädigt. Das Aufräumen lässt sie stehen.</translation>
    </message>
    <message>
        <source>New orphans can be prevented in part</source>
        <translation>Neue verwaiste Timer lassen sich teilweise verhindern</translation>
    </message>
    <message>
        <source>Some runs hold many pending timers</source>
        <translation>Einige Läufe halten viele ausstehende Timer</translation>
    </message>
    <message>
        <source>shard %1</source>
        <translation>Shard %1</translation>
    </message>
    <message>
        <source>past</source>
        <translation>vorbei</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 h</translation>
    </message>
    <message>
        <source>1 d</source>
        <translation>1 d</translation>
    </message>
    <message>
        <source>7 d</source>
        <translation>7 d</translation>
    </message>
    <message>
        <source>30 d</source>
        <translation>30 d</translation>
    </message>
    <message>
        <source>90 d</source>
        <translation>90 d</translation>
    </message>
    <message>
        <source>1 y</source>
        <translation>1 J.</translation>
    </message>
    <message>
        <source>later</source>
        <translation>später</translation>
    </message>
    <message>
        <source>The timers of %1 have no domain or shard to be narrowed by</source>
        <translation>Die Timer von %1 lassen sich nicht nach Domain oder Shard eingrenzen</translation>
    </message>
    <message>
        <source>%1 waits for a timer that has no row</source>
        <translation>%1 wartet auf einen Timer, der keine Zeile hat</translation>
    </message>
    <message>
        <source>The counts leave out some of %1</source>
        <translation>In den Zahlen fehlt ein Teil von %1</translation>
    </message>
    <message>
        <source>The timer queue of %1 lags</source>
        <translation>Die Timer-Queue von %1 liegt zurück</translation>
    </message>
    <message>
        <source>Due at %1</source>
        <translation>Fällig am %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Am %1</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Began at %1</source>
        <translation>Begann am %1</translation>
    </message>
    <message>
        <source>Since %1, for %2 so far</source>
        <translation>Seit %1, bisher %2</translation>
    </message>
    <message>
        <source>From %1, for %2</source>
        <translation>Ab %1, Dauer %2</translation>
    </message>
    <message>
        <source>Waited %1 after it was due</source>
        <translation>Wartete nach der Fälligkeit %1</translation>
    </message>
    <message numerus="yes">
        <source>One of %L1 here, %Ln of them failed; zoom in to tell them apart</source>
        <translation>
            <numerusform>Einer von %L1 an dieser Stelle, %Ln davon gescheitert; zum Unterscheiden hineinzoomen</numerusform>
            <numerusform>Einer von %L1 an dieser Stelle, %Ln davon gescheitert; zum Unterscheiden hineinzoomen</numerusform>
        </translation>
    </message>
    <message>
        <source>One of %L1 here; zoom in to tell them apart</source>
        <translation>Einer von %L1 an dieser Stelle; zum Unterscheiden hineinzoomen</translation>
    </message>
    <message>
        <source>actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (neu)</translation>
    </message>
    <message>
        <source>%1 · stuck, claimed %2 ago</source>
        <translation>%1 · hängt, vor %2 übernommen</translation>
    </message>
    <message>
        <source>%1 · running for %2</source>
        <translation>%1 · läuft seit %2</translation>
    </message>
    <message>
        <source>not read; the source does not answer</source>
        <translation>nicht gelesen; die Quelle antwortet nicht</translation>
    </message>
    <message>
        <source>From %1 to %2 waiting jobs in %3.</source>
        <translation>Von %1 auf %2 wartende Jobs in %3.</translation>
    </message>
    <message>
        <source>Heartbeats are fresh, but nothing progresses</source>
        <translation>Die Heartbeats sind frisch, aber nichts geht voran</translation>
    </message>
    <message>
        <source>Workers on %1 keep dying</source>
        <translation>Auf %1 sterben immer wieder Worker</translation>
    </message>
    <message>
        <source>Workers on %1 may keep dying in their jobs</source>
        <translation>Auf %1 sterben womöglich immer wieder Worker in ihren Jobs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln started one after another, and each fell silent within %1.</source>
        <translation>
            <numerusform>%Ln startete und wurde binnen %1 still.</numerusform>
            <numerusform>%Ln starteten nacheinander, und jeder wurde binnen %1 still.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heard within %1</source>
        <translation>Innerhalb von %1 gehört</translation>
    </message>
    <message>
        <source>Its job&apos;s progress moved</source>
        <translation>Sein Job hat Fortschritt gemacht</translation>
    </message>
    <message>
        <source>Its heartbeat is not a readable time</source>
        <translation>Sein Heartbeat ist keine lesbare Zeit</translation>
    </message>
    <message>
        <source>Its heartbeat lies %1 in the future</source>
        <translation>Sein Heartbeat liegt %1 in der Zukunft</translation>
    </message>
    <message>
        <source>Asked to stop, which may have refreshed its heartbeat</source>
        <translation>Zum Stopp aufgefordert, was seinen Heartbeat erneuert haben kann</translation>
    </message>
    <message>
        <source>Silent, though heartbeats should go on during a job</source>
        <translation>Still, obwohl Heartbeats während eines Jobs weiterlaufen sollten</translation>
    </message>
    <message>
        <source>Silent, and its job is past its timeout of %1</source>
        <translation>Still, und sein Job ist über dem Timeout von %1</translation>
    </message>
    <message>
        <source>No heartbeat during a job: busy or dead</source>
        <translation>Kein Heartbeat während eines Jobs: beschäftigt oder tot</translation>
    </message>
    <message>
        <source>Lost %1 while silent, and may still be running it</source>
        <translation>Verlor %1, während er still war, und führt ihn womöglich noch aus</translation>
    </message>
    <message>
        <source>Silent, and may hold a job that we cannot see</source>
        <translation>Still, hält womöglich einen hier nicht sichtbaren Job</translation>
    </message>
    <message>
        <source>Silent with no job; pid reused by a newer worker</source>
        <translation>Still und ohne Job; ein neuerer Worker hat seine PID</translation>
    </message>
    <message>
        <source>Silent for over %1 with no job</source>
        <translation>Seit über %1 still und ohne Job</translation>
    </message>
    <message>
        <source>Its worker is stale</source>
        <translation>Sein Worker ist verstummt</translation>
    </message>
    <message>
        <source>Its worker is gone</source>
        <translation>Sein Worker ist verschwunden</translation>
    </message>
    <message>
        <source>Past its timeout of %1, and not ending</source>
        <translation>Über dem Timeout von %1 und endet nicht</translation>
    </message>
    <message>
        <source>Its worker was heard recently</source>
        <translation>Sein Worker wurde kürzlich gehört</translation>
    </message>
    <message>
        <source>No row tells which worker has it</source>
        <translation>Keine Zeile sagt, welcher Worker ihn hält</translation>
    </message>
    <message>
        <source>Claimed only just now</source>
        <translation>Gerade erst übernommen</translation>
    </message>
    <message>
        <source>time zone %1</source>
        <translation>Zeitzone %1</translation>
    </message>
    <message>
        <source>Past its timeout of %1 with no progress seen; a free worker may take it again</source>
        <translation>Über dem Timeout von %1, ohne erkennbaren Fortschritt; ein freier Worker kann ihn erneut übernehmen</translation>
    </message>
    <message>
        <source>Past its timeout of %1 on its last attempt; no worker will take it again</source>
        <translation>Im letzten Versuch über dem Timeout von %1; kein Worker wird ihn erneut übernehmen</translation>
    </message>
    <message>
        <source>Past its timeout of %1, but its progress is moving</source>
        <translation>Über dem Timeout von %1, macht aber Fortschritt</translation>
    </message>
    <message>
        <source>Within its timeout of %1; nothing tells whether its worker lives</source>
        <translation>Innerhalb des Timeouts von %1; ob sein Worker lebt, ist nicht erkennbar</translation>
    </message>
    <message>
        <source>Within its timeout of %1, on its last attempt</source>
        <translation>Innerhalb des Timeouts von %1, im letzten Versuch</translation>
    </message>
    <message>
        <source>Within its timeout of %1; its worker has no row, yet may be alive</source>
        <translation>Innerhalb des Timeouts von %1; sein Worker hat keine Zeile, lebt aber womöglich</translation>
    </message>
    <message>
        <source>Within its timeout of %1</source>
        <translation>Innerhalb des Timeouts von %1</translation>
    </message>
    <message numerus="yes">
        <source>Evict %Ln {worker|workers}…</source>
        <translation>
            <numerusform>%Ln Worker austragen…</numerusform>
            <numerusform>%Ln Worker austragen…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker is|workers are} stale</source>
        <translation>
            <numerusform>%Ln Worker ist verstummt</numerusform>
            <numerusform>%Ln Worker sind verstummt</numerusform>
        </translation>
    </message>
    <message>
        <source>Silent for over %1 with nothing to explain it: %2</source>
        <translation>Seit über %1 still, ohne Erklärung: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {row counts|rows count} against a limit of %1, so no new worker can start there.</source>
        <translation>
            <numerusform>%Ln Zeile zählt zum Limit von %1, daher kann dort kein neuer Worker starten.</numerusform>
            <numerusform>%Ln Zeilen zählen zum Limit von %1, daher kann dort kein neuer Worker starten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them {is|are} stale.</source>
        <translation>
            <numerusform>%Ln davon ist verstummt.</numerusform>
            <numerusform>%Ln davon sind verstummt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Workers that may be dead fill the worker limit on %1</source>
        <translation>Womöglich tote Worker füllen das Worker-Limit auf %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them {is|are} suspect.</source>
        <translation>
            <numerusform>%Ln davon ist verdächtig.</numerusform>
            <numerusform>%Ln davon sind verdächtig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hosts were restarted…</source>
        <translation>Hosts neu gestartet…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead {row holds its|rows hold their} pid under a unique index</source>
        <translation>
            <numerusform>%Ln tote Zeile belegt ihre PID in einem eindeutigen Index</numerusform>
            <numerusform>%Ln tote Zeilen belegen ihre PID in einem eindeutigen Index</numerusform>
        </translation>
    </message>
    <message>
        <source>A new worker that gets the same pid on the same host can crash as it registers: %1</source>
        <translation>Ein neuer Worker, der auf demselben Host dieselbe PID erhält, kann beim Registrieren abstürzen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 und %Ln weitere</numerusform>
            <numerusform>%1 und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone; use an IANA name such as Europe/Berlin or UTC</source>
        <translation>„%1“ ist keine Zeitzone; verwenden Sie einen IANA-Namen wie Europe/Berlin oder UTC</translation>
    </message>
    <message>
        <source>%1 is a snapshot, and cannot be changed; name the source itself</source>
        <translation>%1 ist ein Snapshot und lässt sich nicht ändern; nennen Sie die Quelle selbst</translation>
    </message>
    <message>
        <source>%1 does not offer the action %2</source>
        <translation>%1 bietet die Aktion %2 nicht an</translation>
    </message>
    <message>
        <source>Undo takes this back only until a worker has acted on it.</source>
        <translation>Dies lässt sich nur rückgängig machen, bis ein Worker darauf reagiert hat.</translation>
    </message>
    <message>
        <source>%1 is read-only; allow changes first</source>
        <translation>%1 ist schreibgeschützt; erlauben Sie zuerst Änderungen</translation>
    </message>
    <message>
        <source>The plan was made for another database</source>
        <translation>Der Plan wurde für eine andere Datenbank erstellt</translation>
    </message>
    <message>
        <source>%1 is a production source; confirm with its name</source>
        <translation>%1 ist eine Produktionsquelle; bestätigen Sie mit ihrem Namen</translation>
    </message>
    <message>
        <source>Blocked by the doubt %1. %2</source>
        <translation>Blockiert durch den Zweifel %1. %2</translation>
    </message>
    <message>
        <source>The journal holds an unknown state, &quot;%1&quot;</source>
        <translation>Das Journal enthält einen unbekannten Zustand, „%1“</translation>
    </message>
    <message>
        <source>The journal cannot be opened: %1</source>
        <translation>Das Journal lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>The journal has no receipt &quot;%1&quot;; list the journal to see those it has</source>
        <translation>Das Journal enthält keinen Beleg „%1“; lassen Sie sich das Journal auflisten</translation>
    </message>
    <message numerus="yes">
        <source>%1 then has %Ln worker {row|rows}</source>
        <translation>
            <numerusform>%1 hat dann %Ln Worker-Zeile</numerusform>
            <numerusform>%1 hat dann %Ln Worker-Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; max-workers is not set</source>
        <translation>%1; max-workers ist nicht gesetzt</translation>
    </message>
    <message numerus="yes">
        <source>%1 against a limit of %2: room for %Ln more</source>
        <translation>
            <numerusform>%1 bei einem Limit von %2: Platz für %Ln weiteren</numerusform>
            <numerusform>%1 bei einem Limit von %2: Platz für %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against a limit of %2: no new worker can start</source>
        <translation>%1 bei einem Limit von %2: Kein neuer Worker kann starten</translation>
    </message>
    <message numerus="yes">
        <source>Evict %Ln {worker|workers}</source>
        <translation>
            <numerusform>%Ln Worker austragen</numerusform>
            <numerusform>%Ln Worker austragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ask %Ln {worker|workers} to stop</source>
        <translation>
            <numerusform>%Ln Worker zum Stopp auffordern</numerusform>
            <numerusform>%Ln Worker zum Stopp auffordern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln {job|jobs}</source>
        <translation>
            <numerusform>%Ln Job freigeben</numerusform>
            <numerusform>%Ln Jobs freigeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Retry %Ln {job|jobs}</source>
        <translation>
            <numerusform>%Ln Job wiederholen</numerusform>
            <numerusform>%Ln Jobs wiederholen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln failed {job|jobs}</source>
        <translation>
            <numerusform>%Ln gescheiterten Job löschen</numerusform>
            <numerusform>%Ln gescheiterte Jobs löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln finished {job|jobs}</source>
        <translation>
            <numerusform>%Ln beendeten Job löschen</numerusform>
            <numerusform>%Ln beendete Jobs löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln {job|jobs}</source>
        <translation>
            <numerusform>%Ln Job abbrechen</numerusform>
            <numerusform>%Ln Jobs abbrechen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln orphaned {timer|timers}</source>
        <translation>
            <numerusform>%Ln verwaisten Timer löschen</numerusform>
            <numerusform>%Ln verwaiste Timer löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln {timer|timers}</source>
        <translation>
            <numerusform>%Ln Timer abbrechen</numerusform>
            <numerusform>%Ln Timer abbrechen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enqueue %Ln {job|jobs}</source>
        <translation>
            <numerusform>%Ln Job einreihen</numerusform>
            <numerusform>%Ln Jobs einreihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln {schedule|schedules}</source>
        <translation>
            <numerusform>%Ln Zeitplan speichern</numerusform>
            <numerusform>%Ln Zeitpläne speichern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pause %Ln {schedule|schedules}</source>
        <translation>
            <numerusform>%Ln Zeitplan pausieren</numerusform>
            <numerusform>%Ln Zeitpläne pausieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resume %Ln {schedule|schedules}</source>
        <translation>
            <numerusform>%Ln Zeitplan fortsetzen</numerusform>
            <numerusform>%Ln Zeitpläne fortsetzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln {schedule|schedules}</source>
        <translation>
            <numerusform>%Ln Zeitplan ausführen</numerusform>
            <numerusform>%Ln Zeitpläne ausführen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln {schedule|schedules}</source>
        <translation>
            <numerusform>%Ln Zeitplan löschen</numerusform>
            <numerusform>%Ln Zeitpläne löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %Ln {change|changes}</source>
        <translation>
            <numerusform>%Ln Änderung rückgängig machen</numerusform>
            <numerusform>%Ln Änderungen rückgängig machen</numerusform>
        </translation>
    </message>
    <message>
        <source>It has already finished</source>
        <translation>Ist bereits beendet</translation>
    </message>
    <message>
        <source>It is running, not stuck; it can be released only by force</source>
        <translation>Läuft und hängt nicht; die Freigabe lässt sich nur erzwingen</translation>
    </message>
    <message>
        <source>It is %1, not %2</source>
        <translation>Ist %1, nicht %2</translation>
    </message>
    <message>
        <source>%1, claimed %2 ago</source>
        <translation>%1, vor %2 übernommen</translation>
    </message>
    <message>
        <source>No job has this id</source>
        <translation>Kein Job hat diese ID</translation>
    </message>
    <message>
        <source>Each job is checked again as it is changed. One that has been claimed, has finished or has made progress by then is left alone.</source>
        <translation>Jeder Job wird beim Ändern erneut geprüft. Wurde er inzwischen übernommen oder beendet oder kam er voran, bleibt er unberührt.</translation>
    </message>
    <message>
        <source>Once a worker has taken a job, undo cannot call it back.</source>
        <translation>Hat ein Worker einen Job übernommen, lässt sich das nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Cannot keep the plan in the temporary folder: %1</source>
        <translation>Der Plan lässt sich nicht im temporären Ordner ablegen: %1</translation>
    </message>
    <message>
        <source>Orphan, due in %1</source>
        <translation>Verwaist, fällig in %1</translation>
    </message>
    <message>
        <source>Due within min-ttl</source>
        <translation>Innerhalb von min-ttl fällig</translation>
    </message>
    <message>
        <source>Only timers whose owner is closed or gone, checked again as each is deleted. Those due within %1 fire by themselves.</source>
        <translation>Nur Timer, deren Besitzer geschlossen oder verschwunden ist; jeder wird beim Löschen erneut geprüft. Die binnen %1 fälligen lösen von selbst aus.</translation>
    </message>
    <message>
        <source>It has no row; it may have fired</source>
        <translation>Hat keine Zeile und womöglich schon ausgelöst</translation>
    </message>
    <message>
        <source>Its row comes back; the process does not</source>
        <translation>Seine Zeile kommt zurück, der Prozess nicht</translation>
    </message>
    <message>
        <source>Restored exactly as it was</source>
        <translation>Wird genau wie zuvor wiederhergestellt</translation>
    </message>
    <message>
        <source>Restored rows count against the worker limit again, and may block new workers.</source>
        <translation>Wiederhergestellte Zeilen zählen wieder zum Worker-Limit und können neue Worker blockieren.</translation>
    </message>
    <message>
        <source>This fills the worker limit on %1, and blocks new workers there again.</source>
        <translation>Dies füllt das Worker-Limit auf %1 und blockiert dort wieder neue Worker.</translation>
    </message>
    <message>
        <source>A restored row blocks a new worker that gets the same pid.</source>
        <translation>Eine wiederhergestellte Zeile blockiert einen neuen Worker, der dieselbe PID erhält.</translation>
    </message>
    <message>
        <source>Receipt %1 belongs to another database, %2</source>
        <translation>Beleg %1 gehört zu einer anderen Datenbank, %2</translation>
    </message>
    <message>
        <source>Receipt %1 is itself an undo; repeat the original action instead</source>
        <translation>Beleg %1 macht selbst etwas rückgängig; wiederholen Sie stattdessen die ursprüngliche Aktion</translation>
    </message>
    <message>
        <source>Receipt %1 cannot be undone: only its module can set a timer</source>
        <translation>Beleg %1 lässt sich nicht rückgängig machen: Nur das Modul selbst kann einen Timer setzen</translation>
    </message>
    <message>
        <source>heard %1 ago</source>
        <translation>vor %1 gehört</translation>
    </message>
    <message>
        <source>never heard</source>
        <translation>nie gehört</translation>
    </message>
    <message>
        <source>No worker has this key</source>
        <translation>Kein Worker hat diesen Schlüssel</translation>
    </message>
    <message>
        <source>If it is alive, it ends its jobs, which then run again, and registers anew</source>
        <translation>Falls er lebt, beendet er seine Jobs, die dann erneut laufen, und registriert sich neu</translation>
    </message>
    <message>
        <source>It looks alive; if so, it exits at its next heartbeat</source>
        <translation>Er wirkt aktiv; dann beendet er sich beim nächsten Heartbeat</translation>
    </message>
    <message>
        <source>%1 releases no jobs</source>
        <translation>%1 gibt keine Jobs frei</translation>
    </message>
    <message>
        <source>%1 is released and runs again</source>
        <translation>%1 wird freigegeben und läuft erneut</translation>
    </message>
    <message>
        <source>%1 stays claimed until it is rescued or released</source>
        <translation>%1 bleibt übernommen, bis er gerettet oder freigegeben wird</translation>
    </message>
    <message>
        <source>%1 stays claimed until its timeout</source>
        <translation>%1 bleibt bis zu seinem Timeout übernommen</translation>
    </message>
    <message>
        <source>%1 stays claimed until it is released</source>
        <translation>%1 bleibt übernommen, bis er freigegeben wird</translation>
    </message>
    <message>
        <source>A released job runs twice if its worker is in fact alive.</source>
        <translation>Ein freigegebener Job läuft doppelt, falls sein Worker doch lebt.</translation>
    </message>
    <message>
        <source>It holds %1 and may be alive</source>
        <translation>Er hält %1 und lebt womöglich</translation>
    </message>
    <message>
        <source>It is alive; ask it to stop, or evict it by force</source>
        <translation>Er ist aktiv; fordern Sie ihn zum Stopp auf oder erzwingen Sie das Austragen</translation>
    </message>
    <message>
        <source>%1 lies in the future, so it would reach living workers; give the time of the restart</source>
        <translation>%1 liegt in der Zukunft und träfe daher lebende Worker; geben Sie die Zeit des Neustarts an</translation>
    </message>
    <message>
        <source>Heard since the restart</source>
        <translation>Seit dem Neustart gehört</translation>
    </message>
    <message>
        <source>Each row is checked again as it is removed. A worker that has sent a heartbeat by then is left alone.</source>
        <translation>Jede Zeile wird beim Entfernen erneut geprüft. Ein Worker, der inzwischen einen Heartbeat gesendet hat, bleibt unberührt.</translation>
    </message>
    <message>
        <source>This only sets a flag that the worker reads between jobs. Undo clears the flag, but restarts nothing.</source>
        <translation>Dies setzt nur ein Flag, das der Worker zwischen Jobs liest. Rückgängigmachen löscht das Flag, startet aber nichts neu.</translation>
    </message>
    <message>
        <source>Already asked to stop</source>
        <translation>Bereits zum Stopp aufgefordert</translation>
    </message>
    <message>
        <source>This system cannot check a row inside the write; it is checked just before.</source>
        <translation>Dieses System kann eine Zeile nicht beim Schreiben prüfen; sie wird unmittelbar davor geprüft.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln applied</source>
        <translation>
            <numerusform>%Ln angewendet</numerusform>
            <numerusform>%Ln angewendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unknown</source>
        <translation>
            <numerusform>%Ln unbekannt</numerusform>
            <numerusform>%Ln unbekannt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not tried</source>
        <translation>
            <numerusform>%Ln nicht versucht</numerusform>
            <numerusform>%Ln nicht versucht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln undone</source>
        <translation>
            <numerusform>%Ln rückgängig gemacht</numerusform>
            <numerusform>%Ln rückgängig gemacht</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored row images are damaged and cannot be used</source>
        <translation>Die gespeicherten Zeilenabbilder sind beschädigt und unbrauchbar</translation>
    </message>
    <message>
        <source>Interrupted before it was committed</source>
        <translation>Vor dem Commit unterbrochen</translation>
    </message>
    <message>
        <source>Interrupted, and its rows no longer show whether it was committed</source>
        <translation>Unterbrochen; die Zeilen zeigen nicht mehr, ob der Commit erfolgte</translation>
    </message>
    <message>
        <source>(error text left out)</source>
        <translation>(Fehlertext ausgelassen)</translation>
    </message>
    <message>
        <source>The recordings cannot be opened: %1</source>
        <translation>Die Aufzeichnungen lassen sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>This attempt failed; it may have been tried again</source>
        <translation>Dieser Versuch ist gescheitert; womöglich folgte ein weiterer</translation>
    </message>
    <message>
        <source>no answer from the source</source>
        <translation>keine Antwort von der Quelle</translation>
    </message>
    <message>
        <source>not watching</source>
        <translation>nicht beobachtet</translation>
    </message>
    <message>
        <source>not kept</source>
        <translation>nicht aufbewahrt</translation>
    </message>
    <message>
        <source>Recorded: the jobs claimed then, and up to %L1 that ended in the %2 before. Others were only counted.</source>
        <translation>Aufgezeichnet: die damals übernommenen Jobs und bis zu %L1, die in den %2 davor endeten. Andere wurden nur gezählt.</translation>
    </message>
    <message>
        <source>Recorded: up to %1 timers, the soonest.</source>
        <translation>Aufgezeichnet: bis zu %1 Timer, die frühesten.</translation>
    </message>
    <message>
        <source>%1, by %2: %3</source>
        <translation>%1, von %2: %3</translation>
    </message>
    <message>
        <source>evicted by %1</source>
        <translation>von %1 ausgetragen</translation>
    </message>
    <message>
        <source>asked to stop by %1</source>
        <translation>von %1 zum Stopp aufgefordert</translation>
    </message>
    <message>
        <source>more ran than was read</source>
        <translation>es lief mehr, als gelesen wurde</translation>
    </message>
    <message>
        <source>%1. Heartbeats are blocked too, by %2</source>
        <translation>%1. Auch Heartbeats sind blockiert, durch %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>„%1“ muss %2 sein</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>ein Array</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a duration such as &quot;90s&quot;</source>
        <translation>eine Dauer wie &quot;90s&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number</source>
        <translation>„%1“ muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>exactly one of %1 is needed</source>
        <translation>genau eines von %1 ist nötig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key that belongs here</source>
        <translation>der Schlüssel „%1“ gehört nicht hierher</translation>
    </message>
    <message>
        <source>Line %1: %2; nothing was added</source>
        <translation>Zeile %1: %2; nichts wurde hinzugefügt</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>A handler&apos;s name</source>
        <translation>Der Name eines Handlers</translation>
    </message>
    <message>
        <source>%1 must have 1 to 200 printable characters</source>
        <translation>%1 muss 1 bis 200 druckbare Zeichen haben</translation>
    </message>
    <message>
        <source>A queue&apos;s name</source>
        <translation>Der Name einer Queue</translation>
    </message>
    <message>
        <source>A unique key</source>
        <translation>Ein eindeutiger Schlüssel</translation>
    </message>
    <message>
        <source>A schedule&apos;s name</source>
        <translation>Der Name eines Zeitplans</translation>
    </message>
    <message>
        <source>once, at %1</source>
        <translation>einmal, am %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>a SQL statement</source>
        <translation>eine SQL-Anweisung</translation>
    </message>
    <message numerus="yes">
        <source>%n {step|steps}</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>The cron field for the %1 takes %2 to %3, not &quot;%4&quot;</source>
        <translation>Das Cron-Feld „%1“ erwartet %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value, range or step that fits the cron field for the %2</source>
        <translation>„%1“ passt weder als Wert noch als Bereich oder Schrittweite zum Cron-Feld „%2“</translation>
    </message>
    <message>
        <source>The cron range &quot;%1&quot; runs backwards; write it as two ranges</source>
        <translation>Der Cron-Bereich „%1“ läuft rückwärts; schreiben Sie ihn als zwei Bereiche</translation>
    </message>
    <message>
        <source>A cron expression has five fields (minute, hour, day, month, weekday), or is one of %1</source>
        <translation>Ein Cron-Ausdruck hat fünf Felder (Minute, Stunde, Tag, Monat, Wochentag) oder ist einer von %1</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>The cron expression &quot;%1&quot; never fires: no such date exists</source>
        <translation>Der Cron-Ausdruck „%1“ löst nie aus: Ein solches Datum gibt es nicht</translation>
    </message>
    <message>
        <source>Over its budget of %1, and rolled back</source>
        <translation>Budget von %1 überschritten und zurückgerollt</translation>
    </message>
    <message>
        <source>No schedule is named &quot;%1&quot;; list the schedules to see them</source>
        <translation>Kein Zeitplan heißt „%1“; lassen Sie sich die Zeitpläne auflisten</translation>
    </message>
    <message>
        <source>Its schedule was changed, paused or removed</source>
        <translation>Sein Zeitplan wurde geändert, pausiert oder entfernt</translation>
    </message>
    <message>
        <source>The previous run of %1 has not ended, and a schedule never overlaps itself</source>
        <translation>Der vorige Lauf von %1 ist nicht beendet, und die Läufe eines Zeitplans überlappen sich nie</translation>
    </message>
    <message>
        <source>A schedule&apos;s time must lie between the years 1970 and 9970</source>
        <translation>Die Zeit eines Zeitplans muss zwischen den Jahren 1970 und 9970 liegen</translation>
    </message>
    <message>
        <source>An interval must be from 10ms to 100 years</source>
        <translation>Ein Intervall muss zwischen 10ms und 100 Jahren liegen</translation>
    </message>
    <message>
        <source>The job with the unique key %1 could not be added; try again</source>
        <translation>Der Job mit dem eindeutigen Schlüssel %1 ließ sich nicht einreihen; versuchen Sie es erneut</translation>
    </message>
    <message numerus="yes">
        <source>%1 already has %n {worker|workers}, which is max-workers; stop one, or raise the limit</source>
        <translation>
            <numerusform>%1 hat bereits %n Worker und damit max-workers erreicht; stoppen Sie einen oder erhöhen Sie das Limit</numerusform>
            <numerusform>%1 hat bereits %n Worker und damit max-workers erreicht; stoppen Sie einen oder erhöhen Sie das Limit</numerusform>
        </translation>
    </message>
    <message>
        <source>Its worker&apos;s process died</source>
        <translation>Der Prozess seines Workers ist gestorben</translation>
    </message>
    <message>
        <source>Its worker was silent past the requeue timeout</source>
        <translation>Sein Worker war über das Requeue-Timeout hinaus still</translation>
    </message>
    <message>
        <source>The runtime has no use for the setting %1</source>
        <translation>Die Runtime verwendet die Einstellung %1 nicht</translation>
    </message>
    <message>
        <source>A runtime store is a SQLite file or a PostgreSQL database; MySQL is not supported</source>
        <translation>Ein Runtime-Store ist eine SQLite-Datei oder eine PostgreSQL-Datenbank; MySQL wird nicht unterstützt</translation>
    </message>
    <message>
        <source>The folder %1 does not exist; check the path</source>
        <translation>Der Ordner %1 existiert nicht; prüfen Sie den Pfad</translation>
    </message>
    <message>
        <source>%1 is not a runtime store; check the address</source>
        <translation>%1 ist kein Runtime-Store; prüfen Sie die Adresse</translation>
    </message>
    <message>
        <source>[%1 bytes left out]</source>
        <translation>[%1 Bytes ausgelassen]</translation>
    </message>
    <message>
        <source>The handler threw something that is not a std::exception</source>
        <translation>Der Handler hat etwas geworfen, das keine std::exception ist</translation>
    </message>
    <message>
        <source>Timed out after %1</source>
        <translation>Timeout nach %1</translation>
    </message>
    <message>
        <source>Cancelled while running</source>
        <translation>Während des Laufs abgebrochen</translation>
    </message>
    <message>
        <source>Its worker quit</source>
        <translation>Sein Worker hat sich beendet</translation>
    </message>
    <message>
        <source>Its worker was evicted, or lost touch with the store</source>
        <translation>Sein Worker wurde ausgetragen oder verlor den Kontakt zum Store</translation>
    </message>
    <message>
        <source>This worker was evicted; it ends its jobs and registers anew</source>
        <translation>Dieser Worker wurde ausgetragen; er beendet seine Jobs und registriert sich neu</translation>
    </message>
    <message>
        <source>Cannot make a pipe: %1</source>
        <translation>Eine Pipe lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>The program&apos;s exit status was lost; the worker&apos;s process must not ignore SIGCHLD</source>
        <translation>Der Exit-Status des Programms ging verloren; der Prozess des Workers darf SIGCHLD nicht ignorieren</translation>
    </message>
    <message>
        <source>The worker&apos;s environment has no one-line value in %1</source>
        <translation>Die Umgebung des Workers hat in %1 keinen einzeiligen Wert</translation>
    </message>
    <message>
        <source>libcurl could not be started</source>
        <translation>libcurl ließ sich nicht starten</translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP-Status %1</translation>
    </message>
    <message>
        <source>pool-size must be from 1 to %1</source>
        <translation>pool-size muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>A workflow&apos;s id</source>
        <translation>Die ID eines Workflows</translation>
    </message>
    <message>
        <source>The workflow %1 is already open; close it, or choose another id</source>
        <translation>Der Workflow %1 ist bereits offen; schließen Sie ihn oder wählen Sie eine andere ID</translation>
    </message>
    <message>
        <source>No workflow has the id &quot;%1&quot;; list the workflows to see them</source>
        <translation>Kein Workflow hat die ID „%1“; lassen Sie sich die Workflows auflisten</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more {line is|lines are} in the snapshot</source>
        <translation>
            <numerusform>%Ln weitere Zeile steht im Snapshot</numerusform>
            <numerusform>%Ln weitere Zeilen stehen im Snapshot</numerusform>
        </translation>
    </message>
    <message>
        <source>The snapshot holds only the newest %L1 jobs that are %2.</source>
        <translation>Der Snapshot enthält nur die neuesten %L1 Jobs im Zustand %2.</translation>
    </message>
    <message>
        <source>The snapshot holds only the first %L1 timers.</source>
        <translation>Der Snapshot enthält nur die ersten %L1 Timer.</translation>
    </message>
    <message>
        <source>Nothing has been read from %1, and nothing of it is recorded; leave it out</source>
        <translation>Von %1 wurde nichts gelesen und nichts aufgezeichnet; lassen Sie die Quelle weg</translation>
    </message>
    <message>
        <source>The history would begin at %1, after its end at %2</source>
        <translation>Der Verlauf begänne am %1, nach seinem Ende am %2</translation>
    </message>
    <message>
        <source>The note is longer than the limit of %L1 characters</source>
        <translation>Die Notiz überschreitet die Grenze von %L1 Zeichen</translation>
    </message>
    <message>
        <source>Cancelled; no file was written</source>
        <translation>Abgebrochen; keine Datei wurde geschrieben</translation>
    </message>
    <message>
        <source>The history of %1 is missing. %2</source>
        <translation>Der Verlauf von %1 fehlt. %2</translation>
    </message>
    <message>
        <source>The jobs and timers of %1 are missing. %2</source>
        <translation>Die Jobs und Timer von %1 fehlen. %2</translation>
    </message>
    <message>
        <source>The source could not be read when the snapshot was taken, so rows are missing.</source>
        <translation>Die Quelle war bei der Aufnahme des Snapshots nicht lesbar, daher fehlen Zeilen.</translation>
    </message>
    <message>
        <source>The receipts of %1 are missing. %2</source>
        <translation>Die Belege von %1 fehlen. %2</translation>
    </message>
    <message>
        <source>The snapshot would be too large to open again; choose a shorter time or fewer sources</source>
        <translation>Der Snapshot wäre zu groß, um ihn wieder zu öffnen; wählen Sie einen kürzeren Zeitraum oder weniger Quellen</translation>
    </message>
    <message>
        <source>%1 is a database, not a QueueScope snapshot</source>
        <translation>%1 ist eine Datenbank, kein QueueScope-Snapshot</translation>
    </message>
    <message>
        <source>%1 is empty; ask for the snapshot again</source>
        <translation>%1 ist leer; fordern Sie den Snapshot erneut an</translation>
    </message>
    <message>
        <source>%1 is not a QueueScope snapshot</source>
        <translation>%1 ist kein QueueScope-Snapshot</translation>
    </message>
    <message>
        <source>%1 is cut short; copy the snapshot again</source>
        <translation>%1 ist unvollständig; kopieren Sie den Snapshot erneut</translation>
    </message>
    <message>
        <source>%1 is damaged; copy the snapshot again</source>
        <translation>%1 ist beschädigt; kopieren Sie den Snapshot erneut</translation>
    </message>
    <message>
        <source>%1 is too large: a snapshot unpacks to at most %2, in lines of at most %3</source>
        <translation>%1 ist zu groß: Ein Snapshot umfasst entpackt höchstens %2, in Zeilen von höchstens %3</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2; ask for the snapshot again</source>
        <translation>%1 ist in Zeile %2 beschädigt; fordern Sie den Snapshot erneut an</translation>
    </message>
    <message>
        <source>%1 holds more sources or rows than a snapshot can</source>
        <translation>%1 enthält mehr Quellen oder Zeilen, als ein Snapshot fassen kann</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more {is|are} in the snapshot.</source>
        <translation>
            <numerusform>%Ln weiterer Eintrag steht im Snapshot.</numerusform>
            <numerusform>%Ln weitere Einträge stehen im Snapshot.</numerusform>
        </translation>
    </message>
    <message>
        <source>· since %1</source>
        <translation>· seit %1</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message numerus="yes">
        <source>%Ln routine or earlier {event is|events are} only in the snapshot.</source>
        <translation>
            <numerusform>%Ln routinemäßiges oder früheres Ereignis steht nur im Snapshot.</numerusform>
            <numerusform>%Ln routinemäßige oder frühere Ereignisse stehen nur im Snapshot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs waiting</source>
        <translation>Wartende Jobs</translation>
    </message>
    <message>
        <source>doubts set aside: %1</source>
        <translation>übergangene Zweifel: %1</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The module has no schedule table.</source>
        <translation>Das Modul hat keine Zeitplantabelle.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>recorded since %1</source>
        <translation>aufgezeichnet seit %1</translation>
    </message>
    <message>
        <source>none was recorded; runs are as far as the database still showed them</source>
        <translation>nicht aufgezeichnet; Läufe nur, soweit die Datenbank sie noch zeigte</translation>
    </message>
    <message>
        <source>Database clock</source>
        <translation>Datenbankuhr</translation>
    </message>
    <message>
        <source>%1 against the console&apos;s</source>
        <translation>%1 gegenüber der Konsole</translation>
    </message>
    <message>
        <source>Times stored in</source>
        <translation>Zeiten gespeichert in</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>Obergrenzen</translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation>%1 (Produktion)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Order of events</source>
        <translation>Ablauf der Ereignisse</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Bars are runs, and taller red ones failures. A solid line is a wait, a dashed one silence. Shaded time was not watched.</source>
        <translation>Balken sind Läufe, höhere rote sind Fehlschläge. Eine durchgezogene Linie ist Wartezeit, eine gestrichelte Stille. Schattierte Zeit wurde nicht beobachtet.</translation>
    </message>
    <message>
        <source>Actions taken</source>
        <translation>Ausgeführte Aktionen</translation>
    </message>
    <message>
        <source>Scheduled functions</source>
        <translation>Geplante Funktionen</translation>
    </message>
    <message>
        <source>Counts, clocks and settings</source>
        <translation>Zahlen, Uhren und Einstellungen</translation>
    </message>
    <message>
        <source>Incident report: %1</source>
        <translation>Vorfallsbericht: %1</translation>
    </message>
    <message>
        <source>Payloads, command arguments, output and error text are included, also as row images in receipts.</source>
        <translation>Payloads, Befehlsargumente, Ausgaben und Fehlertexte sind enthalten, auch als Zeilenabbilder in Belegen.</translation>
    </message>
    <message>
        <source>Payloads and command arguments are included. Output and error text are left out.</source>
        <translation>Payloads und Befehlsargumente sind enthalten. Ausgaben und Fehlertexte sind ausgelassen.</translation>
    </message>
    <message>
        <source>Output and error text are included. Payloads and command arguments are left out.</source>
        <translation>Ausgaben und Fehlertexte sind enthalten. Payloads und Befehlsargumente sind ausgelassen.</translation>
    </message>
    <message>
        <source>Payloads, command arguments, output and error text are left out, also in receipts.</source>
        <translation>Payloads, Befehlsargumente, Ausgaben und Fehlertexte sind ausgelassen, auch in Belegen.</translation>
    </message>
    <message>
        <source>The snapshot holds nothing of %1. It was taken at %2; its timeline shows when it has history</source>
        <translation>Der Snapshot enthält nichts zu %1. Er wurde am %2 aufgenommen; seine Zeitleiste zeigt, für wann er einen Verlauf hat</translation>
    </message>
    <message>
        <source>%1 holds no source named &quot;%2&quot;; it has %3</source>
        <translation>%1 enthält keine Quelle namens „%2“, sondern %3</translation>
    </message>
    <message>
        <source>**%1: %2** (%3 on %4, as of %5)</source>
        <translation>**%1: %2** (%3 auf %4, Stand %5)</translation>
    </message>
    <message>
        <source>Workers: %1. Jobs: %2. Timers: %3.</source>
        <translation>Worker: %1. Jobs: %2. Timer: %3.</translation>
    </message>
    <message>
        <source>%1 %2, by %3: %4</source>
        <translation>%1 %2, von %3: %4</translation>
    </message>
    <message>
        <source>Latest actions:</source>
        <translation>Letzte Aktionen:</translation>
    </message>
    <message>
        <source>From version 1.4.1, system.enableWorkflowTimerTaskCleanup deletes a run&apos;s far timers when its retention ends. It is off by default, and covers only timers written while it is on.</source>
        <translation>Ab Version 1.4.1 löscht system.enableWorkflowTimerTaskCleanup die fernen Timer eines Laufs am Ende seiner Aufbewahrungsfrist. Die Einstellung ist standardmäßig aus und erfasst nur Timer, die geschrieben werden, während sie an ist.</translation>
    </message>
    <message>
        <source>Cadence&apos;s own setting, system.enableWorkflowTimerTaskCleanup, works only on Cassandra. Here only shorter timeouts help.</source>
        <translation>Die Cadence-Einstellung system.enableWorkflowTimerTaskCleanup wirkt nur auf Cassandra. Hier helfen nur kürzere Timeouts.</translation>
    </message>
    <message>
        <source>Retention: it removes the closed run&apos;s history</source>
        <translation>Aufbewahrungsfrist: Er entfernt den Verlauf des geschlossenen Laufs</translation>
    </message>
    <message>
        <source>Its type is unknown</source>
        <translation>Sein Typ ist unbekannt</translation>
    </message>
    <message>
        <source>More than %L1 jobs are claimed; the rest are not read.</source>
        <translation>Mehr als %L1 Jobs sind übernommen; die übrigen werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Without an index, only the newest %L1 jobs are read. This would show them all: %2</source>
        <translation>Ohne Index werden nur die neuesten %L1 Jobs gelesen. Hiermit wären alle zu sehen: %2</translation>
    </message>
    <message>
        <source>Row removed; frees a slot on %1</source>
        <translation>Zeile wird entfernt; macht einen Platz auf %1 frei</translation>
    </message>
    <message>
        <source>Exits after its current job, if it is alive</source>
        <translation>Beendet sich nach dem aktuellen Job, falls er lebt</translation>
    </message>
    <message>
        <source>Runs again from the start, with its attempts reset</source>
        <translation>Läuft erneut von vorn, mit zurückgesetzten Versuchen</translation>
    </message>
    <message>
        <source>Runs again, with its attempts reset</source>
        <translation>Läuft erneut, mit zurückgesetzten Versuchen</translation>
    </message>
    <message>
        <source>Row deleted; it never runs</source>
        <translation>Zeile wird gelöscht; er läuft nie</translation>
    </message>
    <message>
        <source>Row deleted</source>
        <translation>Zeile gelöscht</translation>
    </message>
    <message>
        <source>%1 is not an action on a job</source>
        <translation>%1 ist keine Aktion für einen Job</translation>
    </message>
    <message>
        <source>This source has no check named %1</source>
        <translation>Diese Quelle hat keine Prüfung namens %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Failed; may run again %1 after its claim</source>
        <translation>Gescheitert; kann %1 nach der Übernahme erneut laufen</translation>
    </message>
    <message>
        <source>Failed with no attempt left</source>
        <translation>Gescheitert, kein Versuch übrig</translation>
    </message>
    <message>
        <source>Not due yet</source>
        <translation>Noch nicht fällig</translation>
    </message>
    <message>
        <source>Due, and waiting for a worker</source>
        <translation>Fällig, wartet auf einen Worker</translation>
    </message>
    <message>
        <source>timeout %1</source>
        <translation>Timeout %1</translation>
    </message>
    <message numerus="yes">
        <source>%n {retry|retries}</source>
        <translation>
            <numerusform>%n Wiederholung</numerusform>
            <numerusform>%n Wiederholungen</numerusform>
        </translation>
    </message>
    <message>
        <source>A job that is not due yet</source>
        <translation>Ein Job, der noch nicht fällig ist</translation>
    </message>
    <message>
        <source>The table %1 lacks %2, so it is not that of cakephp-queue 6, 7 or 8; run the plugin&apos;s migrations</source>
        <translation>Der Tabelle %1 fehlt %2, sie stammt also nicht von cakephp-queue 6, 7 oder 8; führen Sie die Migrationen des Plugins aus</translation>
    </message>
    <message>
        <source>The table %1 is missing; run cakephp-queue&apos;s migrations</source>
        <translation>Die Tabelle %1 fehlt; führen Sie die Migrationen von cakephp-queue aus</translation>
    </message>
    <message>
        <source>This is cakephp-queue 5 or older; versions 6, 7 and 8 are supported</source>
        <translation>Dies ist cakephp-queue 5 oder älter; unterstützt werden die Versionen 6, 7 und 8</translation>
    </message>
    <message>
        <source>Attempts count every claim</source>
        <translation>Jede Übernahme zählt als Versuch</translation>
    </message>
    <message>
        <source>Attempts count only caught failures</source>
        <translation>Nur abgefangene Fehler zählen als Versuch</translation>
    </message>
    <message>
        <source>(pid, server) is unique: a dead row can block a new worker</source>
        <translation>(pid, server) ist eindeutig: Eine tote Zeile kann einen neuen Worker blockieren</translation>
    </message>
    <message>
        <source>(pid, server) is not unique</source>
        <translation>(pid, server) ist nicht eindeutig</translation>
    </message>
    <message>
        <source>Unfinished jobs are indexed</source>
        <translation>Unerledigte Jobs sind indiziert</translation>
    </message>
    <message>
        <source>Unfinished jobs are not indexed</source>
        <translation>Unerledigte Jobs sind nicht indiziert</translation>
    </message>
    <message>
        <source>PHP serialized</source>
        <translation>PHP-serialisiert</translation>
    </message>
    <message>
        <source>The table %1 has no column %2</source>
        <translation>Die Tabelle %1 hat keine Spalte %2</translation>
    </message>
    <message>
        <source>The condition &quot;detect&quot; does not hold</source>
        <translation>Die Bedingung „detect“ ist nicht erfüllt</translation>
    </message>
    <message>
        <source>a page of jobs</source>
        <translation>eine Seite Jobs</translation>
    </message>
    <message>
        <source>a page of timers</source>
        <translation>eine Seite Timer</translation>
    </message>
    <message>
        <source>a job&apos;s details</source>
        <translation>Details eines Jobs</translation>
    </message>
    <message>
        <source>This login may not read its payload. %1</source>
        <translation>Dieses Login darf die Payload nicht lesen. %1</translation>
    </message>
    <message>
        <source>Failed, and waits for its next attempt</source>
        <translation>Gescheitert, wartet auf den nächsten Versuch</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an engine; use %2</source>
        <translation>„%1“ ist keine Engine; möglich sind %2</translation>
    </message>
    <message>
        <source>This must be part of one statement, with no semicolon and no open comment</source>
        <translation>Dies muss Teil einer einzigen Anweisung sein, ohne Semikolon und ohne offenen Kommentar</translation>
    </message>
    <message>
        <source>A question mark outside quotes would be taken for a parameter; use a function such as jsonb_exists</source>
        <translation>Ein Fragezeichen außerhalb von Anführungszeichen gälte als Parameter; nutzen Sie eine Funktion wie jsonb_exists</translation>
    </message>
    <message>
        <source>Its parentheses or quotes do not match</source>
        <translation>Klammern oder Anführungszeichen passen nicht zusammen</translation>
    </message>
    <message>
        <source>%1 stands for nothing; there are {%2}</source>
        <translation>%1 steht für nichts; es gibt {%2}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty</source>
        <translation>„%1“ ist leer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of %2</source>
        <translation>„%1“ muss eines von %2 sein</translation>
    </message>
    <message>
        <source>The name %1 does not begin with the prefix</source>
        <translation>Der Name %1 beginnt nicht mit dem Präfix</translation>
    </message>
    <message>
        <source>The state %1 needs jobs.%2</source>
        <translation>Der Zustand %1 braucht jobs.%2</translation>
    </message>
    <message>
        <source>A write needs either columns to set, or delete = true</source>
        <translation>Ein Schreibzugriff braucht entweder zu setzende Spalten oder delete = true</translation>
    </message>
    <message>
        <source>To be written, tables.%1 needs a key and columns to watch</source>
        <translation>Zum Schreiben braucht tables.%1 einen Schlüssel und zu überwachende Spalten</translation>
    </message>
    <message>
        <source>Say with &quot;rows&quot; which rows r of %1 are meant</source>
        <translation>Geben Sie mit „rows“ an, welche Zeilen r von %1 gemeint sind</translation>
    </message>
    <message>
        <source>A write may not change the key %1</source>
        <translation>Ein Schreibzugriff darf den Schlüssel %1 nicht ändern</translation>
    </message>
    <message>
        <source>%1 needs [workers]</source>
        <translation>%1 braucht [workers]</translation>
    </message>
    <message>
        <source>%1 takes one case, with writes and with no &quot;when&quot;</source>
        <translation>%1 erwartet genau einen Fall, mit Schreibzugriffen und ohne „when“</translation>
    </message>
    <message>
        <source>%1 needs jobs.finished</source>
        <translation>%1 braucht jobs.finished</translation>
    </message>
    <message>
        <source>Read by the profile %1</source>
        <translation>Gelesen mit dem Profil %1</translation>
    </message>
    <message>
        <source>Read-only: its profile offers no action here</source>
        <translation>Schreibgeschützt: Das Profil bietet hier keine Aktion an</translation>
    </message>
    <message>
        <source>%1 stores no workers and no heartbeats, so a dead worker looks like a slow one. A job is judged by the age of its claim alone.</source>
        <translation>%1 speichert weder Worker noch Heartbeats; ein toter Worker sieht daher aus wie ein langsamer. Ein Job wird allein nach dem Alter seiner Übernahme beurteilt.</translation>
    </message>
    <message>
        <source>In &quot;from&quot;, the table that has a key must go by the alias %1. %2</source>
        <translation>In „from“ muss die Tabelle mit dem Schlüssel den Alias %1 tragen. %2</translation>
    </message>
    <message>
        <source>%1 must never be NULL</source>
        <translation>%1 darf nie NULL sein</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is not of the kind that id_type says</source>
        <translation>Die ID „%1“ ist nicht von der Art, die id_type angibt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of the kind that &quot;times&quot; says</source>
        <translation>„%1“ ist keine Zeit der Art, die „times“ angibt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>Several rows have the %1 &quot;%2&quot;</source>
        <translation>Mehrere Zeilen haben als %1 den Wert „%2“</translation>
    </message>
    <message>
        <source>The job %1 is in none of the states, and would not be shown</source>
        <translation>Der Job %1 ist in keinem der Zustände und würde nicht gezeigt</translation>
    </message>
    <message>
        <source>The job %1 is in several states: %2</source>
        <translation>Der Job %1 ist in mehreren Zuständen: %2</translation>
    </message>
    <message>
        <source>silence allowed</source>
        <translation>erlaubte Stille</translation>
    </message>
    <message>
        <source>workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>There are more than %L1 workers; narrow them with workers.where</source>
        <translation>Es gibt mehr als %L1 Worker; grenzen Sie sie mit workers.where ein</translation>
    </message>
    <message>
        <source>claims</source>
        <translation>Übernahmen</translation>
    </message>
    <message>
        <source>count of %1</source>
        <translation>Anzahl %1</translation>
    </message>
    <message>
        <source>schedules</source>
        <translation>Zeitpläne</translation>
    </message>
    <message>
        <source>recent successes</source>
        <translation>letzte Erfolge</translation>
    </message>
    <message>
        <source>recent failures</source>
        <translation>letzte Fehlschläge</translation>
    </message>
    <message>
        <source>Its row is gone</source>
        <translation>Seine Zeile ist verschwunden</translation>
    </message>
    <message>
        <source>Several rows share its key</source>
        <translation>Mehrere Zeilen teilen seinen Schlüssel</translation>
    </message>
    <message>
        <source>The profile would change more than %L1 other rows with it</source>
        <translation>Das Profil würde dabei mehr als %L1 andere Zeilen ändern</translation>
    </message>
    <message>
        <source>The profile of %1 has no way to do that to this job</source>
        <translation>Das Profil von %1 sieht das für diesen Job nicht vor</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>A line may have %L1 characters at most</source>
        <translation>Eine Zeile darf höchstens %L1 Zeichen haben</translation>
    </message>
    <message>
        <source>This is not TOML: %1</source>
        <translation>Dies ist kein TOML: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here; the keys are %2</source>
        <translation>„%1“ hat hier keine Bedeutung; die Schlüssel sind %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>„%1“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold only text in quotes</source>
        <translation>„%1“ darf nur Text in Anführungszeichen enthalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be longer than zero</source>
        <translation>„%1“ muss länger als null sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold only tables</source>
        <translation>„%1“ darf nur Tabellen enthalten</translation>
    </message>
    <message>
        <source>being cancelled</source>
        <translation>wird abgebrochen</translation>
    </message>
    <message>
        <source>Row removed</source>
        <translation>Zeile wird entfernt</translation>
    </message>
    <message>
        <source>Finishes its running jobs and exits, if it is alive</source>
        <translation>Führt laufende Jobs zu Ende und beendet sich, falls er lebt</translation>
    </message>
    <message>
        <source>Runs again at once; its worker can no longer finish it</source>
        <translation>Läuft sofort erneut; sein Worker kann ihn nicht mehr abschließen</translation>
    </message>
    <message>
        <source>It is a step of a workflow that has closed; start the workflow again</source>
        <translation>Er ist ein Schritt eines geschlossenen Workflows; starten Sie den Workflow erneut</translation>
    </message>
    <message>
        <source>Its worker ends it, and undo cannot bring that back</source>
        <translation>Sein Worker beendet ihn; das lässt sich nicht rückgängig machen</translation>
    </message>
    <message>
        <source>It never runs</source>
        <translation>Er läuft nie</translation>
    </message>
    <message>
        <source>It never runs, and its workflow closes for good</source>
        <translation>Er läuft nie, und sein Workflow wird endgültig geschlossen</translation>
    </message>
    <message>
        <source>A new job in the queue %1</source>
        <translation>Ein neuer Job in der Queue %1</translation>
    </message>
    <message>
        <source>Runs in %1</source>
        <translation>Läuft in %1</translation>
    </message>
    <message>
        <source>Runs as soon as a worker is free</source>
        <translation>Läuft, sobald ein Worker frei ist</translation>
    </message>
    <message>
        <source>Fires no more until resumed; a run under way goes on, and a waiting one is cancelled</source>
        <translation>Löst bis zum Fortsetzen nicht mehr aus; ein begonnener Lauf geht weiter, ein wartender wird abgebrochen</translation>
    </message>
    <message>
        <source>Fires again from its next tick</source>
        <translation>Löst ab dem nächsten Tick wieder aus</translation>
    </message>
    <message>
        <source>Runs once more, now</source>
        <translation>Läuft jetzt einmal zusätzlich</translation>
    </message>
    <message>
        <source>Never fires again; a run under way goes on, and a waiting one is cancelled</source>
        <translation>Löst nie mehr aus; ein begonnener Lauf geht weiter, ein wartender wird abgebrochen</translation>
    </message>
    <message>
        <source>Replaced: runs %1, %2</source>
        <translation>Wird ersetzt: führt %1 aus, %2</translation>
    </message>
    <message>
        <source>Added: runs %1, %2</source>
        <translation>Wird angelegt: führt %1 aus, %2</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>A new schedule</source>
        <translation>Ein neuer Zeitplan</translation>
    </message>
    <message>
        <source>A job with a unique key cannot be enqueued from here</source>
        <translation>Ein Job mit eindeutigem Schlüssel lässt sich von hier nicht einreihen</translation>
    </message>
    <message>
        <source>Heartbeats go on during jobs</source>
        <translation>Heartbeats laufen während Jobs weiter</translation>
    </message>
    <message>
        <source>Settings come from the store</source>
        <translation>Die Einstellungen kommen aus dem Store</translation>
    </message>
    <message>
        <source>Due, and not fired yet</source>
        <translation>Fällig, noch nicht ausgelöst</translation>
    </message>
    <message>
        <source>Its workflow is open</source>
        <translation>Sein Workflow ist offen</translation>
    </message>
    <message>
        <source>Its workflow is gone</source>
        <translation>Sein Workflow ist verschwunden</translation>
    </message>
    <message>
        <source>Its workflow has ended: %1</source>
        <translation>Sein Workflow ist beendet: %1</translation>
    </message>
    <message>
        <source>A schedule&apos;s next tick</source>
        <translation>Der nächste Tick eines Zeitplans</translation>
    </message>
    <message>
        <source>A SpacetimeDB database&apos;s name has only letters, digits, - and _</source>
        <translation>Der Name einer SpacetimeDB-Datenbank besteht nur aus Buchstaben, Ziffern, - und _</translation>
    </message>
    <message>
        <source>The token holds a space or a line break; give the token alone</source>
        <translation>Das Token enthält ein Leerzeichen oder einen Zeilenumbruch; geben Sie nur das Token an</translation>
    </message>
    <message>
        <source>%1 sent a reply of over %2 MiB, which is not read</source>
        <translation>%1 hat eine Antwort von über %2 MiB gesendet, die nicht gelesen wird</translation>
    </message>
    <message>
        <source>%1 did not answer in time; a long reducer can stall the whole server, and its timers with it</source>
        <translation>%1 hat nicht rechtzeitig geantwortet; ein langer Reducer kann den ganzen Server samt seinen Timern aufhalten</translation>
    </message>
    <message>
        <source>%1 redirects, which is never followed; give the address that it leads to, perhaps with spacetimedbs://</source>
        <translation>%1 leitet um, und Umleitungen wird nie gefolgt; geben Sie die Zieladresse an, eventuell mit spacetimedbs://</translation>
    </message>
    <message>
        <source>%1 refused the token; check the one given as the password or in %2 (%3)</source>
        <translation>%1 hat das Token abgelehnt; prüfen Sie das als Passwort oder in %2 angegebene (%3)</translation>
    </message>
    <message>
        <source>The server does not show its metrics (HTTP %1)</source>
        <translation>Der Server zeigt seine Metriken nicht (HTTP %1)</translation>
    </message>
    <message>
        <source>%1 did not answer SQL as SpacetimeDB does</source>
        <translation>%1 hat SQL nicht wie SpacetimeDB beantwortet</translation>
    </message>
    <message>
        <source>The reply is not the JSON that SpacetimeDB sends; check the host and port</source>
        <translation>Die Antwort ist nicht das JSON, das SpacetimeDB sendet; prüfen Sie Host und Port</translation>
    </message>
    <message>
        <source>The table %1 is private; only the owner&apos;s token can read it</source>
        <translation>Die Tabelle %1 ist privat; nur das Token des Besitzers kann sie lesen</translation>
    </message>
    <message>
        <source>An open connection, which has no heartbeat</source>
        <translation>Eine offene Verbindung, die keinen Heartbeat hat</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a timer&apos;s key; an id reads TABLE/NUMBER</source>
        <translation>„%1“ ist kein Timer-Schlüssel; eine ID hat die Form TABLE/NUMBER</translation>
    </message>
    <message>
        <source>A row of %1 has no key, or no time that can be read</source>
        <translation>Eine Zeile von %1 hat keinen Schlüssel oder keine lesbare Zeit</translation>
    </message>
    <message>
        <source>The server sent no module definition that QueueScope can read</source>
        <translation>Der Server hat keine Moduldefinition gesendet, die QueueScope lesen kann</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no schedule table; list the timers to see their ids</source>
        <translation>„%1“ ist keine Zeitplantabelle; listen Sie die Timer auf, um ihre IDs zu sehen</translation>
    </message>
    <message>
        <source>%1 does not answer as SpacetimeDB does; check the host and port</source>
        <translation>%1 antwortet nicht wie SpacetimeDB; prüfen Sie Host und Port</translation>
    </message>
    <message>
        <source>The rows have not been read yet</source>
        <translation>Die Zeilen wurden noch nicht gelesen</translation>
    </message>
    <message>
        <source>The server&apos;s metrics say nothing of this database</source>
        <translation>Die Metriken des Servers sagen nichts über diese Datenbank</translation>
    </message>
    <message>
        <source>Only the database&apos;s owner can cancel a timer; give the owner&apos;s token</source>
        <translation>Nur der Besitzer der Datenbank kann einen Timer abbrechen; geben Sie sein Token an</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>This job stops, until the module inserts its row again</source>
        <translation>Dieser Job ruht, bis das Modul seine Zeile wieder einfügt</translation>
    </message>
    <message>
        <source>Cancelling an interval stops that job.</source>
        <translation>Das Abbrechen eines Intervalls stoppt diesen Job.</translation>
    </message>
    <message>
        <source>Due %1 ago</source>
        <translation>Fällig seit %1</translation>
    </message>
    <message>
        <source>Due in %1</source>
        <translation>Fällig in %1</translation>
    </message>
    <message>
        <source>It never fires, unless its call has begun</source>
        <translation>Er löst nie aus, sofern sein Aufruf nicht schon begonnen hat</translation>
    </message>
    <message>
        <source>SpacetimeDB has no workers. These are up to %L1 connected clients, by identity, as of the latest read of the rows. A connection is no heartbeat.</source>
        <translation>SpacetimeDB hat keine Worker. Dies sind bis zu %L1 verbundene Clients, nach Identität, zum Stand des letzten Lesens der Zeilen. Eine Verbindung ist kein Heartbeat.</translation>
    </message>
    <message>
        <source>SpacetimeDB keeps timers, not jobs. They are under Timers.</source>
        <translation>SpacetimeDB führt Timer, keine Jobs. Sie stehen unter „Timer“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln schedule {table|tables}</source>
        <translation>
            <numerusform>%Ln Zeitplantabelle</numerusform>
            <numerusform>%Ln Zeitplantabellen</numerusform>
        </translation>
    </message>
    <message>
        <source>The token is the owner&apos;s</source>
        <translation>Das Token gehört dem Besitzer</translation>
    </message>
    <message>
        <source>Without the owner&apos;s token, private tables cannot be read, nor timers cancelled</source>
        <translation>Ohne das Token des Besitzers lassen sich weder private Tabellen lesen noch Timer abbrechen</translation>
    </message>
    <message>
        <source>The token is sent unencrypted; spacetimedbs:// uses TLS</source>
        <translation>Das Token wird unverschlüsselt gesendet; spacetimedbs:// nutzt TLS</translation>
    </message>
    <message>
        <source>Before version 2.8 the server does not count a procedure&apos;s starts</source>
        <translation>Vor Version 2.8 zählt der Server die Starts einer Prozedur nicht</translation>
    </message>
    <message>
        <source>The server did not tell its time</source>
        <translation>Der Server hat seine Zeit nicht mitgeteilt</translation>
    </message>
    <message>
        <source>These rows were opened for reading</source>
        <translation>Diese Zeilen wurden zum Lesen geöffnet</translation>
    </message>
    <message>
        <source>Its row has changed since the preview</source>
        <translation>Seine Zeile hat sich seit der Vorschau geändert</translation>
    </message>
    <message>
        <source>Its row is gone; it may have fired</source>
        <translation>Seine Zeile ist verschwunden; er hat womöglich ausgelöst</translation>
    </message>
    <message>
        <source>Its row went just before the delete; it may have fired</source>
        <translation>Seine Zeile verschwand kurz vor dem Löschen; er hat womöglich ausgelöst</translation>
    </message>
    <message>
        <source>The table %1 no longer has a column %2</source>
        <translation>Die Tabelle %1 hat keine Spalte %2 mehr</translation>
    </message>
    <message>
        <source>This source has no table %1</source>
        <translation>Diese Quelle hat keine Tabelle %1</translation>
    </message>
    <message>
        <source>A change without a key would reach every row</source>
        <translation>Eine Änderung ohne Schlüssel träfe jede Zeile</translation>
    </message>
    <message>
        <source>Several rows of %1 share one key; restore its primary key</source>
        <translation>Mehrere Zeilen von %1 teilen einen Schlüssel; stellen Sie den Primärschlüssel wieder her</translation>
    </message>
    <message>
        <source>A row with its key exists</source>
        <translation>Eine Zeile mit diesem Schlüssel existiert bereits</translation>
    </message>
    <message>
        <source>It has changed since, and was left alone</source>
        <translation>Wurde inzwischen geändert und blieb unberührt</translation>
    </message>
    <message>
        <source>This type may act on a closed run</source>
        <translation>Dieser Typ kann auf einen geschlossenen Lauf wirken</translation>
    </message>
    <message>
        <source>Each deletion leaves a tombstone in its shard&apos;s partition, and very many can make reads fail: clean a large shard in parts. Space returns only after gc_grace_seconds and a compaction.</source>
        <translation>Jede Löschung hinterlässt einen Tombstone in der Partition ihres Shards, und sehr viele können Lesezugriffe scheitern lassen: Räumen Sie einen großen Shard in Teilen auf. Speicher wird erst nach gc_grace_seconds und einer Compaction frei.</translation>
    </message>
    <message>
        <source>changing</source>
        <translation>ändert sich gerade</translation>
    </message>
    <message>
        <source>another chain has its id now</source>
        <translation>eine andere Kette hat inzwischen ihre ID</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Long past due, and its run is open</source>
        <translation>Lange überfällig, und sein Lauf ist offen</translation>
    </message>
    <message>
        <source>Its run has ended here, but another cluster can reopen it</source>
        <translation>Sein Lauf ist hier beendet, aber ein anderer Cluster kann ihn wieder öffnen</translation>
    </message>
    <message>
        <source>Its run has ended, but its domain is not in this database</source>
        <translation>Sein Lauf ist beendet, aber seine Domain ist nicht in dieser Datenbank</translation>
    </message>
    <message>
        <source>Its chain of runs is open</source>
        <translation>Seine Kette von Läufen ist offen</translation>
    </message>
    <message>
        <source>Its run is open</source>
        <translation>Sein Lauf ist offen</translation>
    </message>
    <message>
        <source>Its run is neither open nor closed: %1</source>
        <translation>Sein Lauf ist weder offen noch geschlossen: %1</translation>
    </message>
    <message>
        <source>Its run cannot be read</source>
        <translation>Sein Lauf ist nicht lesbar</translation>
    </message>
    <message>
        <source>Its run is gone</source>
        <translation>Sein Lauf ist verschwunden</translation>
    </message>
    <message>
        <source>Its chain of runs has closed: %1</source>
        <translation>Seine Kette von Läufen ist geschlossen: %1</translation>
    </message>
    <message>
        <source>Its run has closed: %1</source>
        <translation>Sein Lauf ist geschlossen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Activity worker: holds %Ln {activity|activities}, and is silent past the timeout of %1</source>
        <translation>
            <numerusform>Aktivitäts-Worker: hält %Ln Aktivität und ist über das Timeout von %1 hinaus still</numerusform>
            <numerusform>Aktivitäts-Worker: hält %Ln Aktivitäten und ist über das Timeout von %1 hinaus still</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has changed to WAL mode, and must be opened again</source>
        <translation>%1 ist in den WAL-Modus gewechselt und muss neu geöffnet werden</translation>
    </message>
    <message>
        <source>%1 is outside this login&apos;s search_path; add its schema there</source>
        <translation>%1 liegt außerhalb des search_path dieses Logins; ergänzen Sie dort das Schema</translation>
    </message>
    <message>
        <source>Not in WAL mode: read without locks, and written only with its server stopped</source>
        <translation>Nicht im WAL-Modus: wird ohne Sperren gelesen und nur bei gestopptem Server beschrieben</translation>
    </message>
    <message>
        <source>Set bytea_output to hex for this login</source>
        <translation>Setzen Sie bytea_output für dieses Login auf hex</translation>
    </message>
    <message>
        <source>%1 keeps workflows, not jobs. Their timers are under Timers.</source>
        <translation>%1 führt Workflows, keine Jobs. Deren Timer stehen unter „Timer“.</translation>
    </message>
    <message>
        <source>Server process (%1), heard within %2</source>
        <translation>Serverprozess (%1), innerhalb von %2 gehört</translation>
    </message>
    <message>
        <source>Server process (%1), silent for over %2; its row expires by itself</source>
        <translation>Serverprozess (%1), seit über %2 still; seine Zeile verfällt von selbst</translation>
    </message>
    <message>
        <source>No domain or namespace is named &quot;%1&quot;</source>
        <translation>Keine Domain und kein Namespace heißt „%1“</translation>
    </message>
    <message>
        <source>There is no shard %1</source>
        <translation>Es gibt keinen Shard %1</translation>
    </message>
    <message>
        <source>Row deleted. %1</source>
        <translation>Zeile wird gelöscht. %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln critical {finding|findings}</source>
        <translation>
            <numerusform>%1: %Ln kritischer Befund</numerusform>
            <numerusform>%1: %Ln kritische Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep in the system &amp;keychain</source>
        <translation>Im &amp;Schlüsselbund speichern</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>&amp;URL</translation>
    </message>
    <message>
        <source>Paste a URL or a file&apos;s path, or fill in the fields</source>
        <translation>URL oder Dateipfad einfügen oder die Felder ausfüllen</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>&amp;Engine</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>&amp;Host and port</source>
        <translation>&amp;Host und Port</translation>
    </message>
    <message>
        <source>&amp;Database</source>
        <translation>Daten&amp;bank</translation>
    </message>
    <message>
        <source>Use&amp;r</source>
        <translation>Benutze&amp;r</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>T&amp;LS mode</source>
        <translation>T&amp;LS-Modus</translation>
    </message>
    <message>
        <source>&amp;CA certificate</source>
        <translation>&amp;CA-Zertifikat</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>To&amp;ken</source>
        <translation>To&amp;ken</translation>
    </message>
    <message>
        <source>the keyspace</source>
        <translation>der Keyspace</translation>
    </message>
    <message>
        <source>Export a snapshot</source>
        <translation>Snapshot exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>&amp;Payloads and command arguments</source>
        <translation>&amp;Payloads und Befehlsargumente</translation>
    </message>
    <message>
        <source>&amp;Output and error text</source>
        <translation>&amp;Ausgaben und Fehlertexte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The last 15 minutes</source>
        <translation>Die letzten 15 Minuten</translation>
    </message>
    <message>
        <source>The last hour</source>
        <translation>Die letzte Stunde</translation>
    </message>
    <message>
        <source>The last 6 hours</source>
        <translation>Die letzten 6 Stunden</translation>
    </message>
    <message>
        <source>The last 24 hours</source>
        <translation>Die letzten 24 Stunden</translation>
    </message>
    <message>
        <source>From … to …</source>
        <translation>Von … bis …</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>What you saw, for whoever opens it</source>
        <translation>Was Sie gesehen haben, für die Person, die ihn öffnet</translation>
    </message>
    <message>
        <source>The file will hold</source>
        <translation>Die Datei enthält</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>QueueScope snapshots</source>
        <translation>QueueScope-Snapshots</translation>
    </message>
    <message>
        <source>&amp;Sources</source>
        <translation>&amp;Quellen</translation>
    </message>
    <message>
        <source>Also include</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
    <message>
        <source>%1 and %2, with host names; each source&apos;s address, settings and clocks.</source>
        <translation>%1 und %2, mit Hostnamen; Adresse, Einstellungen und Uhren jeder Quelle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker|workers}</source>
        <translation>
            <numerusform>%Ln Worker</numerusform>
            <numerusform>%Ln Worker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {finding|findings}</source>
        <translation>
            <numerusform>%Ln Befund</numerusform>
            <numerusform>%Ln Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %L1 jobs of each state, with task, group and reference; up to %L2 timers.</source>
        <translation>Bis zu %L1 Jobs je Zustand, mit Aufgabe, Gruppe und Referenz; bis zu %L2 Timer.</translation>
    </message>
    <message>
        <source>Never a source&apos;s password. What looks like a credential is blanked, but read the texts before you share them.</source>
        <translation>Nie das Passwort einer Quelle. Was nach Zugangsdaten aussieht, wird geschwärzt; lesen Sie die Texte dennoch vor dem Weitergeben.</translation>
    </message>
    <message>
        <source>Never a password.</source>
        <translation>Nie ein Passwort.</translation>
    </message>
    <message>
        <source>Tick at least one source.</source>
        <translation>Wählen Sie mindestens eine Quelle.</translation>
    </message>
    <message>
        <source>%1 exists. Export again to replace it.</source>
        <translation>%1 existiert bereits. Zum Ersetzen erneut exportieren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more {host|hosts}</source>
        <translation>
            <numerusform>und %Ln weiterer Host</numerusform>
            <numerusform>und %Ln weitere Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more {row is|rows are} in the plan, beyond those listed.</source>
        <translation>
            <numerusform>Der Plan enthält neben den gezeigten %Ln weitere Zeile.</numerusform>
            <numerusform>Der Plan enthält neben den gezeigten %Ln weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a production source. Type “%1” to go on.</source>
        <translation>Dies ist eine Produktionsquelle. Geben Sie zum Fortfahren „%1“ ein.</translation>
    </message>
    <message>
        <source>&amp;Plan again</source>
        <translation>Neu &amp;planen</translation>
    </message>
    <message>
        <source>Reason, for the journal (optional)</source>
        <translation>Grund, für das Journal (optional)</translation>
    </message>
    <message>
        <source>&amp;Allow changes</source>
        <translation>Änderungen &amp;erlauben</translation>
    </message>
    <message>
        <source>Go on despite this</source>
        <translation>Trotzdem fortfahren</translation>
    </message>
    <message>
        <source>%1 on %2?</source>
        <translation>Auf %2: %1?</translation>
    </message>
    <message>
        <source>Nothing to do on %1</source>
        <translation>Auf %1 ist nichts zu tun</translation>
    </message>
    <message>
        <source>No plan could be made</source>
        <translation>Es ließ sich kein Plan erstellen</translation>
    </message>
    <message>
        <source>Drawing up the plan…</source>
        <translation>Plan wird erstellt…</translation>
    </message>
    <message>
        <source>Saved to the journal first. Undo restores the rows.</source>
        <translation>Wird zuerst im Journal gesichert. „Rückgängig“ stellt die Zeilen wieder her.</translation>
    </message>
    <message>
        <source>Saved to the journal first.</source>
        <translation>Wird zuerst im Journal gesichert.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>Bleibt: %1</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Bleibt unberührt</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Rows of the plan</source>
        <translation>Zeilen des Plans</translation>
    </message>
    <message>
        <source>Restarted hosts</source>
        <translation>Neu gestartete Hosts</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln {worker|workers})</source>
        <translation>
            <numerusform>%1 (%Ln Worker)</numerusform>
            <numerusform>%1 (%Ln Worker)</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick the hosts that were restarted.</source>
        <translation>Wählen Sie die Hosts, die neu gestartet wurden.</translation>
    </message>
    <message>
        <source>Write the time like %1, or how long ago it was, like 5m.</source>
        <translation>Schreiben Sie die Zeit wie %1, oder wie lange es her ist, etwa 5m.</translation>
    </message>
    <message>
        <source>Which hosts were restarted?</source>
        <translation>Welche Hosts wurden neu gestartet?</translation>
    </message>
    <message>
        <source>Show the plan</source>
        <translation>Plan zeigen</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Time of the restart</source>
        <translation>Zeit des Neustarts</translation>
    </message>
    <message>
        <source>%1, or 5m for five minutes ago</source>
        <translation>%1, oder 5m für vor fünf Minuten</translation>
    </message>
    <message>
        <source>Also &amp;release their jobs, so that they run again</source>
        <translation>Auch ihre Jobs &amp;freigeben, damit sie erneut laufen</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>Wann?</translation>
    </message>
    <message>
        <source>Delete old finished jobs</source>
        <translation>Alte beendete Jobs löschen</translation>
    </message>
    <message>
        <source>Jobs that finished longer ago than (such as 12h or 30d):</source>
        <translation>Jobs, deren Ende länger zurückliegt als (etwa 12h oder 30d):</translation>
    </message>
    <message>
        <source>Password for %1</source>
        <translation>Passwort für %1</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>&amp;Keep it in the system keychain</source>
        <translation>Im &amp;Schlüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>Once, at</source>
        <translation>Einmal, am</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Next times</source>
        <translation>Nächste Termine</translation>
    </message>
    <message>
        <source>Enqueue a job</source>
        <translation>Job einreihen</translation>
    </message>
    <message>
        <source>now; or such as 10m</source>
        <translation>jetzt; oder z. B. 10m</translation>
    </message>
    <message>
        <source>Run &amp;in</source>
        <translation>S&amp;tart in</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>New schedule</source>
        <translation>Neuer Zeitplan</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Run once for them</source>
        <translation>Einmal nachholen</translation>
    </message>
    <message>
        <source>Skip them</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Missed &amp;ticks</source>
        <translation>&amp;Verpasste Ticks</translation>
    </message>
    <message>
        <source>Copy these from the application&apos;s configuration.
A verdict that rests on an empty field says &quot;assumed&quot;.</source>
        <translation>Übernehmen Sie diese Werte aus der Konfiguration der Anwendung.
Ein Urteil, das auf einem leeren Feld beruht, trägt den Zusatz „angenommen“.</translation>
    </message>
    <message>
        <source>&amp;Leave orphans due within</source>
        <translation>Verwaiste belassen, wenn &amp;fällig binnen</translation>
    </message>
    <message>
        <source>&amp;Evict stale workers every</source>
        <translation>Verstu&amp;mmte Worker austragen alle</translation>
    </message>
    <message>
        <source>never; or such as 5m</source>
        <translation>nie; oder z. B. 5m</translation>
    </message>
    <message>
        <source>S&amp;weep orphaned timers every</source>
        <translation>Ver&amp;waiste Timer aufräumen alle</translation>
    </message>
    <message>
        <source>never; or such as 1h</source>
        <translation>nie; oder z. B. 1h</translation>
    </message>
    <message>
        <source>At &amp;most, in one run</source>
        <translation>&amp;Höchstens pro Lauf</translation>
    </message>
    <message>
        <source>Time &amp;zone</source>
        <translation>Zeit&amp;zone</translation>
    </message>
    <message>
        <source>measured from moving heartbeats</source>
        <translation>wird an neuen Heartbeats gemessen</translation>
    </message>
    <message>
        <source>measured as UTC%1</source>
        <translation>gemessen: UTC%1</translation>
    </message>
    <message>
        <source>&amp;Workers per host</source>
        <translation>&amp;Worker pro Host</translation>
    </message>
    <message>
        <source>no limit known</source>
        <translation>kein Limit bekannt</translation>
    </message>
    <message>
        <source>&amp;Job timeout</source>
        <translation>&amp;Job-Timeout</translation>
    </message>
    <message>
        <source>the system&apos;s default; write it like 10m</source>
        <translation>Standard des Systems; Schreibweise: 10m</translation>
    </message>
    <message>
        <source>&amp;Retries</source>
        <translation>W&amp;iederholungen</translation>
    </message>
    <message>
        <source>the system&apos;s default</source>
        <translation>Standard des Systems</translation>
    </message>
    <message>
        <source>St&amp;ale after</source>
        <translation>&amp;Verstummt nach</translation>
    </message>
    <message>
        <source>&amp;Query budget</source>
        <translation>Abfragebud&amp;get</translation>
    </message>
    <message>
        <source>5% of the database&apos;s time</source>
        <translation>5 % der Datenbankzeit</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>&amp;Per task</source>
        <translation>Pro T&amp;ask</translation>
    </message>
    <message numerus="yes">
        <source>Found %1 on %2, with %Ln {worker|workers}.</source>
        <translation>
            <numerusform>%1 auf %2 gefunden, mit %Ln Worker.</numerusform>
            <numerusform>%1 auf %2 gefunden, mit %Ln Workern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Found %1 on %2.</source>
        <translation>%1 auf %2 gefunden.</translation>
    </message>
    <message>
        <source>It is a read replica</source>
        <translation>Es ist ein Lesereplikat</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Quelle hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Pr&amp;oduction</source>
        <translation>Pr&amp;oduktion</translation>
    </message>
    <message>
        <source>A new source is read-only until you allow changes.</source>
        <translation>Eine neue Quelle ist schreibgeschützt, bis Sie Änderungen erlauben.</translation>
    </message>
    <message>
        <source>Every change asks for the source&apos;s name, and changes are allowed for 15 minutes at a time.</source>
        <translation>Jede Änderung verlangt den Namen der Quelle; Änderungen sind jeweils 15 Minuten lang erlaubt.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Pflege</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>&amp;Work</source>
        <translation>&amp;Arbeit</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Methode</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Queue</translation>
    </message>
    <message>
        <source>Time &amp;limit</source>
        <translation>Zeit&amp;limit</translation>
    </message>
    <message>
        <source>Run a program</source>
        <translation>Programm ausführen</translation>
    </message>
    <message>
        <source>Make an HTTP request</source>
        <translation>HTTP-Anfrage senden</translation>
    </message>
    <message>
        <source>Call a job handler</source>
        <translation>Job-Handler aufrufen</translation>
    </message>
    <message>
        <source>Reducer: one SQL statement</source>
        <translation>Reducer: eine SQL-Anweisung</translation>
    </message>
    <message>
        <source>Reducer: a handler</source>
        <translation>Reducer: ein Handler</translation>
    </message>
    <message>
        <source>Start a workflow</source>
        <translation>Workflow starten</translation>
    </message>
    <message>
        <source>none, if it recurs</source>
        <translation>keine, wenn wiederkehrend</translation>
    </message>
    <message>
        <source>as the store says</source>
        <translation>wie im Store eingestellt</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Programm</translation>
    </message>
    <message>
        <source>&amp;Handler</source>
        <translation>&amp;Handler</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>A&amp;rgumente</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>&amp;Body</translation>
    </message>
    <message>
        <source>&amp;Payload</source>
        <translation>&amp;Payload</translation>
    </message>
    <message>
        <source>&amp;Statement</source>
        <translation>An&amp;weisung</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>&amp;Schritte</translation>
    </message>
    <message>
        <source>One on each line; there is no shell</source>
        <translation>Eines je Zeile; es gibt keine Shell</translation>
    </message>
    <message>
        <source>required, such as 24h</source>
        <translation>erforderlich, z. B. 24h</translation>
    </message>
    <message>
        <source>Timers by due time</source>
        <translation>Timer nach Fälligkeit</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>Name a file to write.</source>
        <translation>Nennen Sie eine Datei zum Schreiben.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>%1  (stored as %2)</source>
        <translation>%1  (gespeichert als %2)</translation>
    </message>
    <message>
        <source>All states</source>
        <translation>Alle Zustände</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing has been read from this source yet.</source>
        <translation>Aus dieser Quelle wurde noch nichts gelesen.</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>Aufzeichnung wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing is recorded of this instant.</source>
        <translation>Zu diesem Zeitpunkt ist nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>&amp;Add source…</source>
        <translation>Quelle &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Open a snapshot or database…</source>
        <translation>Snapshot oder Datenbank ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a snapshot or a SQLite database</source>
        <translation>Snapshot oder SQLite-Datenbank öffnen</translation>
    </message>
    <message>
        <source>&amp;Export snapshot…</source>
        <translation>Snapshot &amp;exportieren…</translation>
    </message>
    <message>
        <source>Save &amp;report…</source>
        <translation>Bericht &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy summary</source>
        <translation>Zusammenfassung &amp;kopieren</translation>
    </message>
    <message>
        <source>Export &amp;table as CSV…</source>
        <translation>&amp;Tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>This tab has no table.</source>
        <translation>Dieser Tab hat keine Tabelle.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>&amp;Worker</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>&amp;Jobs</translation>
    </message>
    <message>
        <source>&amp;Timers</source>
        <translation>&amp;Timer</translation>
    </message>
    <message>
        <source>S&amp;chedules</source>
        <translation>Zeit&amp;pläne</translation>
    </message>
    <message>
        <source>Ti&amp;meline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Freeze or unfreeze</source>
        <translation>&amp;Einfrieren oder fortsetzen</translation>
    </message>
    <message>
        <source>S&amp;ystem theme</source>
        <translation>S&amp;ystemdesign</translation>
    </message>
    <message>
        <source>L&amp;ight</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Next source</source>
        <translation>&amp;Nächste Quelle</translation>
    </message>
    <message>
        <source>&amp;Previous source</source>
        <translation>&amp;Vorherige Quelle</translation>
    </message>
    <message>
        <source>Re&amp;fresh now</source>
        <translation>Jetzt &amp;aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>QueueScope forgets its address, settings and password. The database and the journal are untouched.</source>
        <translation>QueueScope vergisst Adresse, Einstellungen und Passwort. Datenbank und Journal bleiben unberührt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Unattended care is allowed, for the sources whose settings ask for it.</source>
        <translation>Die automatische Pflege ist erlaubt, für die Quellen, deren Einstellungen sie verlangen.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About QueueScope</source>
        <translation>Über &amp;QueueScope</translation>
    </message>
    <message>
        <source>About QueueScope</source>
        <translatorcomment>This whole catalog is model-made: a language model wrote it, and no native speaker has reviewed it.</translatorcomment>
        <translation>Über QueueScope</translation>
    </message>
    <message>
        <source>QueueScope %1

A console for the people on call for job queues.
Built with Qt %2; Qt Charts is under the GPL, version 3.</source>
        <translation>QueueScope %1

Eine Konsole für alle, die für Job-Queues Bereitschaft haben.
Erstellt mit Qt %2; Qt Charts steht unter der GPL, Version 3.</translation>
    </message>
    <message>
        <source>%1 – QueueScope</source>
        <translation>%1 – QueueScope</translation>
    </message>
    <message>
        <source>%L1 overdue; %2</source>
        <translation>%L1 überfällig; %2</translation>
    </message>
    <message>
        <source>Runs a minute</source>
        <translation>Läufe/min</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Runs a minute · %1</source>
        <translation>Läufe pro Minute · %1</translation>
    </message>
    <message>
        <source>of the runs that started</source>
        <translation>der gestarteten Läufe</translation>
    </message>
    <message>
        <source>this server does not measure it</source>
        <translation>dieser Server misst ihn nicht</translation>
    </message>
    <message>
        <source>No longer found</source>
        <translation>Nicht mehr festgestellt</translation>
    </message>
    <message>
        <source>· for %1</source>
        <translation>· seit %1</translation>
    </message>
    <message>
        <source>Zoom to it</source>
        <translation>Hinzoomen</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Show only the worst findings</source>
        <translation>Nur die schwersten Befunde zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more {finding|findings}</source>
        <translation>
            <numerusform>%Ln weiteren Befund zeigen</numerusform>
            <numerusform>%Ln weitere Befunde zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Payload</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Recordings hold no payloads and no output.</source>
        <translation>Aufzeichnungen enthalten weder Payloads noch Ausgaben.</translation>
    </message>
    <message>
        <source>Texts were read only for the newest jobs.</source>
        <translation>Texte wurden nur für die neuesten Jobs gelesen.</translation>
    </message>
    <message>
        <source>The payload is %1.</source>
        <translation>Die Payload ist %1.</translation>
    </message>
    <message>
        <source>Long texts are cut short.</source>
        <translation>Lange Texte sind gekürzt.</translation>
    </message>
    <message>
        <source>These texts are shown only while the view is live.</source>
        <translation>Diese Texte werden nur in der Live-Ansicht gelesen.</translation>
    </message>
    <message>
        <source>The job is gone.</source>
        <translation>Der Job ist verschwunden.</translation>
    </message>
    <message>
        <source>due in %1</source>
        <translation>fällig in %1</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Vers.</translation>
    </message>
    <message>
        <source>Re&amp;lease…</source>
        <translation>&amp;Freigeben…</translation>
    </message>
    <message>
        <source>Retr&amp;y…</source>
        <translation>&amp;Wiederholen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Cancel…</source>
        <translation>A&amp;bbrechen…</translation>
    </message>
    <message>
        <source>&amp;Enqueue…</source>
        <translation>&amp;Einreihen…</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Release all stuck jobs…</source>
        <translation>Alle hängenden Jobs freigeben…</translation>
    </message>
    <message>
        <source>Retry all failed jobs…</source>
        <translation>Alle gescheiterten Jobs wiederholen…</translation>
    </message>
    <message>
        <source>Delete all failed jobs…</source>
        <translation>Alle gescheiterten Jobs löschen…</translation>
    </message>
    <message>
        <source>Delete old finished jobs…</source>
        <translation>Alte beendete Jobs löschen…</translation>
    </message>
    <message>
        <source>In &amp;bulk</source>
        <translation>&amp;Mehrere</translation>
    </message>
    <message>
        <source>No job matches the filter.</source>
        <translation>Kein Job passt zum Filter.</translation>
    </message>
    <message>
        <source>There are no jobs.</source>
        <translation>Es gibt keine Jobs.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is|jobs are} selected.</source>
        <translation>
            <numerusform>%Ln Job ist ausgewählt.</numerusform>
            <numerusform>%Ln Jobs sind ausgewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Receipt %1</source>
        <translation>Beleg %1</translation>
    </message>
    <message>
        <source>takes back %1</source>
        <translation>macht %1 rückgängig</translation>
    </message>
    <message>
        <source>Receipts</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Rows of the receipt</source>
        <translation>Zeilen des Belegs</translation>
    </message>
    <message>
        <source>Un&amp;do…</source>
        <translation>Rück&amp;gängig…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Select a receipt to see what happened to each row.</source>
        <translation>Wählen Sie einen Beleg, um zu sehen, was mit jeder Zeile geschah.</translation>
    </message>
    <message>
        <source>No action had been taken in this time.</source>
        <translation>In dieser Zeit wurde keine Aktion ausgeführt.</translation>
    </message>
    <message>
        <source>Nothing has been changed in this source from this account.</source>
        <translation>Von diesem Konto wurde in dieser Quelle nichts geändert.</translation>
    </message>
    <message>
        <source>none registered</source>
        <translation>keiner registriert</translation>
    </message>
    <message>
        <source>all heard recently</source>
        <translation>alle kürzlich gehört</translation>
    </message>
    <message>
        <source>oldest %1</source>
        <translation>ältester %1</translation>
    </message>
    <message>
        <source>none is due</source>
        <translation>keiner fällig</translation>
    </message>
    <message>
        <source>No interval is starved and no one-shot overdue, in the time that we have watched.</source>
        <translation>In der beobachteten Zeit kein ausgehungertes Intervall und kein überfälliger Einmal-Timer.</translation>
    </message>
    <message>
        <source>No orphaned or missing timer and no lagging shard, as far as the scan has come.</source>
        <translation>Kein verwaister oder fehlender Timer und kein Shard im Rückstand, soweit der Scan gekommen ist.</translation>
    </message>
    <message>
        <source>%1 retrying</source>
        <translation>%1 neu geplant</translation>
    </message>
    <message>
        <source>Workers alive</source>
        <translation>Aktive Worker</translation>
    </message>
    <message>
        <source>Pending timers</source>
        <translation>Ausstehende Timer</translation>
    </message>
    <message>
        <source>Failed for good</source>
        <translation>Endgültig gescheitert</translation>
    </message>
    <message>
        <source>No worker is registered.</source>
        <translation>Kein Worker ist registriert.</translation>
    </message>
    <message>
        <source>Database: %1</source>
        <translation>Datenbank: %1</translation>
    </message>
    <message>
        <source>Nothing needs attention</source>
        <translation>Kein Handlungsbedarf</translation>
    </message>
    <message>
        <source>No findings yet</source>
        <translation>Noch keine Befunde</translation>
    </message>
    <message>
        <source>Jobs counted at %1</source>
        <translation>Jobs gezählt: %1</translation>
    </message>
    <message>
        <source>Jobs counted %1 ago</source>
        <translation>Jobs vor %1 gezählt</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>next in %1</source>
        <translation>nächster in %1</translation>
    </message>
    <message>
        <source>none is set</source>
        <translation>keiner gesetzt</translation>
    </message>
    <message>
        <source>Orphaned timers</source>
        <translation>Verwaiste Timer</translation>
    </message>
    <message>
        <source>Protected timers</source>
        <translation>Geschützte Timer</translation>
    </message>
    <message>
        <source>Rows read %1 ago</source>
        <translation>Zeilen vor %1 gelesen</translation>
    </message>
    <message>
        <source>Waiting for the rows</source>
        <translation>Warten auf die Zeilen</translation>
    </message>
    <message>
        <source>Functions firing</source>
        <translation>Auslösende Funktionen</translation>
    </message>
    <message>
        <source>%L1 starved · %L2 unknown</source>
        <translation>%L1 ausgehungert · %L2 unbekannt</translation>
    </message>
    <message>
        <source>Overdue one-shots</source>
        <translation>Überfällige Einmal-Timer</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>clients, not heartbeats</source>
        <translation>Clients, keine Heartbeats</translation>
    </message>
    <message>
        <source>no one-shot is known to come</source>
        <translation>kein Einmal-Timer in Sicht</translation>
    </message>
    <message>
        <source>%1 due beyond min-ttl</source>
        <translation>%1 nach min-ttl fällig</translation>
    </message>
    <message>
        <source>never deleted</source>
        <translation>werden nie gelöscht</translation>
    </message>
    <message>
        <source>counted up to %1</source>
        <translation>gezählt bis %1</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Ne&amp;xt</source>
        <translation>We&amp;iter</translation>
    </message>
    <message>
        <source>These rows are shown only while the view is live.</source>
        <translation>Diese Zeilen werden nur in der Live-Ansicht gelesen.</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Scheitert</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 zu spät</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>fired %1</source>
        <translation>ausgelöst %1</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>Zeitpläne</translation>
    </message>
    <message>
        <source>&amp;New schedule…</source>
        <translation>&amp;Neuer Zeitplan…</translation>
    </message>
    <message>
        <source>Run no&amp;w…</source>
        <translation>&amp;Jetzt ausführen…</translation>
    </message>
    <message>
        <source>There was no schedule.</source>
        <translation>Es gab keinen Zeitplan.</translation>
    </message>
    <message>
        <source>There is no schedule yet.</source>
        <translation>Es gibt noch keinen Zeitplan.</translation>
    </message>
    <message>
        <source>Resu&amp;me…</source>
        <translation>&amp;Fortsetzen…</translation>
    </message>
    <message>
        <source>&amp;Pause…</source>
        <translation>&amp;Pausieren…</translation>
    </message>
    <message>
        <source>%1 runs %2, %3.</source>
        <translation>%1 führt %2 aus, %3.</translation>
    </message>
    <message>
        <source>It has no next time.</source>
        <translation>Es gibt keinen nächsten Termin.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Nächste Termine: %1</translation>
    </message>
    <message>
        <source>Progress of the scan</source>
        <translation>Fortschritt des Scans</translation>
    </message>
    <message>
        <source>Due within</source>
        <translation>Fällig binnen</translation>
    </message>
    <message>
        <source>Pending timers by run</source>
        <translation>Ausstehende Timer nach Lauf</translation>
    </message>
    <message>
        <source>scanned %1 ago</source>
        <translation>vor %1 gescannt</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>bisher</translation>
    </message>
    <message>
        <source>scanning is stopped</source>
        <translation>Scan gestoppt</translation>
    </message>
    <message>
        <source>scanning shard %L1 of %L2</source>
        <translation>scannt Shard %L1 von %L2</translation>
    </message>
    <message>
        <source>Scan on</source>
        <translation>Weiter scannen</translation>
    </message>
    <message>
        <source>Stop scanning</source>
        <translation>Scan stoppen</translation>
    </message>
    <message>
        <source>Follow now</source>
        <translation>Live folgen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Hineinzoomen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Herauszoomen</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>eingefroren</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Jobs waiting, last %1</source>
        <translation>Wartende Jobs, letzte %1</translation>
    </message>
    <message>
        <source>Lateness in ms, last %1</source>
        <translation>Verspätung in ms, letzte %1</translation>
    </message>
    <message>
        <source>Watched since %1</source>
        <translation>Beobachtet seit %1</translation>
    </message>
    <message>
        <source>Nothing is recorded yet</source>
        <translation>Noch nichts aufgezeichnet</translation>
    </message>
    <message>
        <source>%1 · finished jobs are drawn once the time zone is known</source>
        <translation>%1 · beendete Jobs erscheinen, sobald die Zeitzone bekannt ist</translation>
    </message>
    <message>
        <source>Not recording. %1</source>
        <translation>Keine Aufzeichnung. %1</translation>
    </message>
    <message>
        <source>No worker, run or timer is known in this time.</source>
        <translation>In dieser Zeit ist kein Worker, Lauf oder Timer bekannt.</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Table and key</source>
        <translation>Tabelle und Schlüssel</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>&amp;Clean up orphans…</source>
        <translation>&amp;Verwaiste aufräumen…</translation>
    </message>
    <message>
        <source>Cancel t&amp;imer…</source>
        <translation>Timer a&amp;bbrechen…</translation>
    </message>
    <message>
        <source>Domain or namespace</source>
        <translation>Domain oder Namespace</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Shard</translation>
    </message>
    <message>
        <source>Workflow id</source>
        <translation>Workflow-ID</translation>
    </message>
    <message>
        <source>&amp;Clean up these orphans…</source>
        <translation>Diese &amp;Verwaisten aufräumen…</translation>
    </message>
    <message>
        <source>No timer matches the filter.</source>
        <translation>Kein Timer passt zum Filter.</translation>
    </message>
    <message>
        <source>Nothing is scheduled for later.</source>
        <translation>Für später ist nichts geplant.</translation>
    </message>
    <message>
        <source>None among the rows that could be read; the Overview says which could not.</source>
        <translation>Keine unter den lesbaren Zeilen; die Übersicht nennt die nicht lesbaren.</translation>
    </message>
    <message>
        <source>These rows are as of %1; F5 reads them now.</source>
        <translation>Stand dieser Zeilen: %1; F5 liest sie neu.</translation>
    </message>
    <message>
        <source>These rows are as of %1.</source>
        <translation>Stand dieser Zeilen: %1.</translation>
    </message>
    <message>
        <source>Select a timer to see its arguments.</source>
        <translation>Wählen Sie einen Timer, um seine Argumente zu sehen.</translation>
    </message>
    <message>
        <source>Its arguments, if it has any, were not kept.</source>
        <translation>Etwaige Argumente wurden nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 · %2%</source>
        <translation>%1 · %2 %</translation>
    </message>
    <message>
        <source>Ticks: heartbeats. Bar: in a job. Line: silent. Dots: before we watched.</source>
        <translation>Striche: Heartbeats. Balken: in einem Job. Linie: still. Punkte: vor der Beobachtung.</translation>
    </message>
    <message>
        <source>Evict</source>
        <translation>Austragen</translation>
    </message>
    <message>
        <source>Key %1, asked to stop</source>
        <translation>Schlüssel %1, zum Stopp aufgefordert</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>Gestartet %1</translation>
    </message>
    <message>
        <source>Heartbeat %1</source>
        <translation>Heartbeat %1</translation>
    </message>
    <message>
        <source>Hosts were restar&amp;ted…</source>
        <translation>Hosts &amp;neu gestartet…</translation>
    </message>
    <message>
        <source>&amp;Ask to stop…</source>
        <translation>&amp;Stopp anfordern…</translation>
    </message>
    <message>
        <source>Host, pid, key or job</source>
        <translation>Host, PID, Schlüssel oder Job</translation>
    </message>
    <message>
        <source>Search workers</source>
        <translation>Worker suchen</translation>
    </message>
    <message>
        <source>No worker matches the filter.</source>
        <translation>Kein Worker passt zum Filter.</translation>
    </message>
    <message numerus="yes">
        <source>Evict %Ln stale {worker|workers}…</source>
        <translation>
            <numerusform>%Ln Verstummten austragen…</numerusform>
            <numerusform>%Ln Verstummte austragen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Evict stale workers…</source>
        <translation>Verstummte austragen…</translation>
    </message>
    <message>
        <source>Select a worker to see its key and stored times.</source>
        <translation>Wählen Sie einen Worker, um Schlüssel und gespeicherte Zeiten zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker is|workers are} selected. In bulk, only stale ones are evicted.</source>
        <translation>
            <numerusform>%Ln Worker ist ausgewählt. Bei mehreren werden nur verstummte ausgetragen.</numerusform>
            <numerusform>%Ln Worker sind ausgewählt. Bei mehreren werden nur verstummte ausgetragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Evict</source>
        <translation>A&amp;ustragen</translation>
    </message>
    <message>
        <source>&amp;Evict by force…</source>
        <translation>A&amp;ustragen erzwingen…</translation>
    </message>
    <message>
        <source>&amp;Evict…</source>
        <translation>A&amp;ustragen…</translation>
    </message>
    <message>
        <source>&amp;Runtime</source>
        <translation>&amp;Runtime</translation>
    </message>
    <message>
        <source>&amp;Start the local workers</source>
        <translation>Lokale Worker &amp;starten</translation>
    </message>
    <message>
        <source>Stop all &amp;unattended care</source>
        <translation>Automatische &amp;Pflege stoppen</translation>
    </message>
    <message>
        <source>&amp;Allow unattended care</source>
        <translation>Automatische Pflege &amp;erlauben</translation>
    </message>
    <message>
        <source>Start a &amp;drill</source>
        <translation>Ü&amp;bung starten</translation>
    </message>
    <message>
        <source>Stopping: jobs are finishing</source>
        <translation>Wird gestoppt: Jobs laufen zu Ende</translation>
    </message>
    <message>
        <source>S&amp;top the local workers</source>
        <translation>Lokale Worker s&amp;toppen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is|jobs are} running in the local runtime</source>
        <translation>
            <numerusform>%Ln Job läuft in der lokalen Runtime</numerusform>
            <numerusform>%Ln Jobs laufen in der lokalen Runtime</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit when finished</source>
        <translation>Danach beenden</translation>
    </message>
    <message>
        <source>End and quit now</source>
        <translation>Sofort beenden</translation>
    </message>
    <message>
        <source>A job that is ended goes back to its queue, and starts over when a worker next runs.</source>
        <translation>Ein vorzeitig beendeter Job kehrt in seine Queue zurück und beginnt von vorn, sobald wieder ein Worker läuft.</translation>
    </message>
    <message>
        <source>Wrote %1 (%2).</source>
        <translation>%1 geschrieben (%2).</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>The summary is on the clipboard, as Markdown.</source>
        <translation>Die Zusammenfassung liegt als Markdown in der Zwischenablage.</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the %Ln {row|rows} shown to %1.</source>
        <translation>
            <numerusform>%Ln gezeigte Zeile in %1 geschrieben.</numerusform>
            <numerusform>%Ln gezeigte Zeilen in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>connecting…</source>
        <translation>verbindet…</translation>
    </message>
    <message>
        <source>out of touch for %1</source>
        <translation>kein Kontakt seit %1</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>snapshot · read-only</source>
        <translation>Snapshot · nur lesen</translation>
    </message>
    <message>
        <source>no answer for %1</source>
        <translation>keine Antwort seit %1</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>+ Add source…</source>
        <translation>+ Quelle hinzufügen…</translation>
    </message>
    <message>
        <source>SOURCES</source>
        <translation>QUELLEN</translation>
    </message>
    <message>
        <source>PRODUCTION</source>
        <translation>PRODUKTION</translation>
    </message>
    <message>
        <source>Freeze view</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Enter password…</source>
        <translation>Passwort eingeben…</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Edit source…</source>
        <translation>Quelle bearbeiten…</translation>
    </message>
    <message>
        <source>Changes allowed for %1</source>
        <translation>Änderungen erlaubt für %1</translation>
    </message>
    <message>
        <source>Changes allowed</source>
        <translation>Änderungen erlaubt</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>Make read-only</source>
        <translation>Schreibschutz ein</translation>
    </message>
    <message>
        <source>Back to the end</source>
        <translation>Zurück zum Ende</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zur Gegenwart</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Export snapshot…</source>
        <translation>Snapshot exportieren…</translation>
    </message>
    <message>
        <source>A snapshot of %1, as of %2. Nothing here is live, and nothing can be changed.</source>
        <translation>Ein Snapshot von %1, Stand %2. Nichts hier ist live, und nichts lässt sich ändern.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>What you see is %1 old.</source>
        <translation>Was Sie sehen, ist %1 alt.</translation>
    </message>
    <message>
        <source>QueueScope keeps trying.</source>
        <translation>QueueScope versucht es weiter.</translation>
    </message>
    <message>
        <source>LOOKING BACK to %1, %2 earlier; actions are off</source>
        <translation>RÜCKBLICK auf %1, %2 früher; Aktionen sind aus</translation>
    </message>
    <message>
        <source>Frozen %1 ago; actions are off</source>
        <translation>Vor %1 eingefroren; Aktionen sind aus</translation>
    </message>
    <message>
        <source>Outdated: %1 old</source>
        <translation>Veraltet: %1 alt</translation>
    </message>
    <message>
        <source>Actions need a live view of the source.</source>
        <translation>Aktionen brauchen eine Live-Ansicht der Quelle.</translation>
    </message>
    <message>
        <source>The Journal tab says why.</source>
        <translation>Den Grund nennt der Tab „Journal“.</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>Rüc&amp;kgängig…</translation>
    </message>
    <message>
        <source>Query load %L1% (budget %L2%)</source>
        <translation>Abfragelast %L1 % (Budget %L2 %)</translation>
    </message>
    <message>
        <source>Database clock %1 s</source>
        <translation>Datenbankuhr %1 s</translation>
    </message>
    <message>
        <source>Stored in %1 (assumed)</source>
        <translation>Gespeichert in %1 (angenommen)</translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Stored in %1 (measured)</source>
        <translation>Gespeichert in %1 (gemessen)</translation>
    </message>
    <message>
        <source>Times shown in %1</source>
        <translation>Anzeige in %1</translation>
    </message>
    <message>
        <source>Not recording; the Timeline tab says why</source>
        <translation>Keine Aufzeichnung; siehe Tab „Zeitleiste“</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Register handlers before the worker runs</source>
        <translation>Registrieren Sie Handler, bevor der Worker läuft</translation>
    </message>
    <message>
        <source>A worker runs only once; make another</source>
        <translation>Ein Worker läuft nur einmal; erzeugen Sie einen neuen</translation>
    </message>
    <message>
        <source>A payload, body or statement can hold at most 1 MiB</source>
        <translation>Payload, Body oder Anweisung dürfen höchstens 1 MiB groß sein</translation>
    </message>
    <message>
        <source>A job&apos;s text must be UTF-8 with no NUL; encode binary data, as Base64 for one</source>
        <translation>Der Text eines Jobs muss UTF-8 ohne NUL sein; kodieren Sie Binärdaten, etwa als Base64</translation>
    </message>
    <message>
        <source>A delay, timeout or sleep must be from zero to 100 years</source>
        <translation>Verzögerung, Timeout oder Wartezeit müssen zwischen null und 100 Jahren liegen</translation>
    </message>
    <message>
        <source>Name the program to run</source>
        <translation>Nennen Sie das auszuführende Programm</translation>
    </message>
    <message>
        <source>A request needs a valid http:// or https:// URL</source>
        <translation>Eine Anfrage braucht eine gültige URL mit http:// oder https://</translation>
    </message>
    <message>
        <source>A request&apos;s URL may not hold a password; take an Authorization header from the environment</source>
        <translation>Die URL einer Anfrage darf kein Passwort enthalten; nehmen Sie einen Authorization-Header aus der Umgebung</translation>
    </message>
    <message>
        <source>An HTTP method is one word, such as GET or POST</source>
        <translation>Eine HTTP-Methode ist ein einzelnes Wort, etwa GET oder POST</translation>
    </message>
    <message>
        <source>A header needs a one-word name and a one-line value</source>
        <translation>Ein Header braucht einen Namen aus einem Wort und einen einzeiligen Wert</translation>
    </message>
    <message>
        <source>A job in a schedule or workflow takes no delay or unique key</source>
        <translation>Ein Job in einem Zeitplan oder Workflow erlaubt weder Verzögerung noch eindeutigen Schlüssel</translation>
    </message>
    <message>
        <source>Retries must be from 0 to 1000000</source>
        <translation>Die Zahl der Wiederholungen muss zwischen 0 und 1000000 liegen</translation>
    </message>
    <message>
        <source>A workflow needs a timeout</source>
        <translation>Ein Workflow braucht ein Timeout</translation>
    </message>
    <message>
        <source>A workflow can have at most 1000 steps</source>
        <translation>Ein Workflow darf höchstens 1000 Schritte haben</translation>
    </message>
    <message>
        <source>A reducer&apos;s budget must be from 1ms to 1h</source>
        <translation>Das Budget eines Reducers muss zwischen 1ms und 1h liegen</translation>
    </message>
    <message>
        <source>A scheduled workflow needs at least one step</source>
        <translation>Ein geplanter Workflow braucht mindestens einen Schritt</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>BEZEICHNUNG</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>BESCHREIBUNG</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>BEFEHLE</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <translation>EXIT-STATUS</translation>
    </message>
    <message>
        <source>0 on success, and 3 on any failure. status exits 1 on a warning, and 2 when critical.</source>
        <translation>0 bei Erfolg und 3 bei jedem Fehler. status endet bei einer Warnung mit 1, bei einem kritischen Befund mit 2.</translation>
    </message>
    <message>
        <source>SEE ALSO</source>
        <translation>SIEHE AUCH</translation>
    </message>
    <message>
        <source>Print the manual page, in roff</source>
        <translation>Die Handbuchseite ausgeben, in roff</translation>
    </message>
    <message>
        <source>For shells: print the ways to complete the last word</source>
        <translation>Für Shells: die möglichen Ergänzungen des letzten Wortes ausgeben</translation>
    </message>
    <message>
        <source>What was typed so far, after --</source>
        <translation>Die bisherige Eingabe, nach --</translation>
    </message>
    <message>
        <source>%1 is saved, read-only: %2</source>
        <translation>%1 ist gespeichert, schreibgeschützt: %2</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>Write saved sources as a file for a team, without secrets</source>
        <translation>Gespeicherte Quellen als Datei für ein Team schreiben, ohne Zugangsdaten</translation>
    </message>
    <message>
        <source>Their names; all by default</source>
        <translation>Ihre Namen; Standard sind alle</translation>
    </message>
    <message>
        <source>Where to write; standard output by default</source>
        <translation>Die Zieldatei; sonst die Standardausgabe</translation>
    </message>
    <message>
        <source>A file of exported sources</source>
        <translation>Eine Datei mit exportierten Quellen</translation>
    </message>
    <message>
        <source>Print Prometheus&apos; text format</source>
        <translation>Das Textformat von Prometheus ausgeben</translation>
    </message>
    <message>
        <source>Print as a Nagios plugin does, with performance data</source>
        <translation>Wie ein Nagios-Plugin ausgeben, mit Performance-Daten</translation>
    </message>
    <message>
        <source>No source is saved, so there is nothing to export</source>
        <translation>Keine Quelle ist gespeichert, es gibt also nichts zu exportieren</translation>
    </message>
    <message>
        <source>This may be the database that is saved as %1; use that name, or save this as a source of its own</source>
        <translation>Dies ist womöglich die als %1 gespeicherte Datenbank; verwenden Sie diesen Namen oder speichern Sie sie als eigene Quelle</translation>
    </message>
    <message>
        <source>%1 is not a file of exported sources (%2)</source>
        <translation>%1 ist keine Datei mit exportierten Quellen (%2)</translation>
    </message>
    <message>
        <source>%1 holds no source</source>
        <translation>%1 enthält keine Quelle</translation>
    </message>
    <message>
        <source>A SpacetimeDB URL takes only the options ssh and, with spacetimedbs://, sslrootcert</source>
        <translation>Eine SpacetimeDB-URL kennt nur die Optionen ssh und, mit spacetimedbs://, sslrootcert</translation>
    </message>
    <message>
        <source>Write the SSH host as host, user@host or user@host:port</source>
        <translation>Schreiben Sie den SSH-Host als host, user@host oder user@host:port</translation>
    </message>
    <message>
        <source>With an SSH host, the URL must name the server as that host sees it, and no socket, hostaddr or service</source>
        <translation>Mit einem SSH-Host muss die URL den Server so nennen, wie dieser Host ihn sieht, und ohne socket, hostaddr oder service</translation>
    </message>
    <message>
        <source>This source needs the program ssh; install OpenSSH&apos;s client</source>
        <translation>Diese Quelle braucht das Programm ssh; installieren Sie den OpenSSH-Client</translation>
    </message>
    <message>
        <source>Cannot open a local port for ssh: %1</source>
        <translation>Für ssh lässt sich kein lokaler Port öffnen: %1</translation>
    </message>
    <message>
        <source>ssh could not log in to %1; make that work in a terminal, with no question asked (%2)</source>
        <translation>ssh konnte sich nicht bei %1 anmelden; sorgen Sie dafür, dass es im Terminal ohne Rückfrage gelingt (%2)</translation>
    </message>
    <message>
        <source>Cannot reach %1 through the SSH host %2 (%3)</source>
        <translation>%1 ist über den SSH-Host %2 nicht erreichbar (%3)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Times in &amp;UTC</source>
        <translation>Zeiten in &amp;UTC</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>Through &amp;SSH host</source>
        <translation>V&amp;ia SSH-Host</translation>
    </message>
    <message>
        <source>none; or user@bastion, or a name from ~/.ssh/config</source>
        <translation>keiner; oder user@bastion oder ein Name aus ~/.ssh/config</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command has these words</source>
        <translation>Kein Befehl enthält diese Wörter</translation>
    </message>
    <message>
        <source>Table › Copy the selected rows</source>
        <translation>Tabelle › Ausgewählte Zeilen kopieren</translation>
    </message>
    <message>
        <source>Table › Copy one cell</source>
        <translation>Tabelle › Eine Zelle kopieren</translation>
    </message>
    <message>
        <source>Plan › Take a row out, or put it back</source>
        <translation>Plan › Zeile herausnehmen oder wieder aufnehmen</translation>
    </message>
    <message>
        <source>Timeline › Zoom in, zoom out</source>
        <translation>Zeitleiste › Hineinzoomen, herauszoomen</translation>
    </message>
    <message>
        <source>Timeline › Earlier, later</source>
        <translation>Zeitleiste › Früher, später</translation>
    </message>
    <message>
        <source>Timeline › Follow the present</source>
        <translation>Zeitleiste › Live folgen</translation>
    </message>
    <message>
        <source>Timeline › Previous line, next line</source>
        <translation>Zeitleiste › Vorherige Zeile, nächste Zeile</translation>
    </message>
    <message>
        <source>Timeline › Previous event, next event</source>
        <translation>Zeitleiste › Vorheriges Ereignis, nächstes Ereignis</translation>
    </message>
    <message>
        <source>Timeline › Look back from here</source>
        <translation>Zeitleiste › Von hier zurückblicken</translation>
    </message>
    <message>
        <source>Timeline › Stop looking back</source>
        <translation>Zeitleiste › Rückblick beenden</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Import sources…</source>
        <translation>Quellen &amp;importieren…</translation>
    </message>
    <message>
        <source>Export &amp;sources…</source>
        <translation>&amp;Quellen exportieren…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>Exported sources</source>
        <translation>Exportierte Quellen</translation>
    </message>
    <message>
        <source>Wrote the saved sources to %1, without passwords.</source>
        <translation>Die gespeicherten Quellen wurden ohne Passwörter in %1 geschrieben.</translation>
    </message>
    <message>
        <source>Import sources</source>
        <translation>Quellen importieren</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln {source|sources}.</source>
        <translation>
            <numerusform>%Ln Quelle importiert.</numerusform>
            <numerusform>%Ln Quellen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as their name or database is saved already: %1</source>
        <translation>Ausgelassen, da Name oder Datenbank bereits gespeichert ist: %1</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln {source|sources}?</source>
        <translation>
            <numerusform>%Ln Quelle importieren?</numerusform>
            <numerusform>%Ln Quellen importieren?</numerusform>
        </translation>
    </message>
    <message>
        <source>QueueScope will connect to these, read-only:</source>
        <translation>QueueScope verbindet sich schreibgeschützt mit:</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>A setting: time-zone, stale-threshold, requeue-timeout, retries, max-workers, min-ttl, retention, query-budget, care-evict, care-sweep, care-max, task.NAME.timeout, task.NAME.retries</source>
        <translation>Eine Einstellung: time-zone, stale-threshold, requeue-timeout, retries, max-workers, min-ttl, retention, query-budget, care-evict, care-sweep, care-max, task.NAME.timeout, task.NAME.retries</translation>
    </message>
    <message>
        <source>reducer</source>
        <translation>Reducer</translation>
    </message>
    <message>
        <source>procedure</source>
        <translation>Prozedur</translation>
    </message>
    <message>
        <source>workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>abgelaufen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>Timeline › Previous run, next run</source>
        <translation>Zeitleiste › Voriger Lauf, nächster Lauf</translation>
    </message>
    <message>
        <source>Timeline › Open that run</source>
        <translation>Zeitleiste › Diesen Lauf öffnen</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>To do that, add --override %1</source>
        <translation>Fügen Sie dazu --override %1 hinzu</translation>
    </message>
    <message>
        <source>This is the database that is saved as %1; make the change there</source>
        <translation>Diese Datenbank ist als %1 gespeichert; nehmen Sie die Änderung dort vor</translation>
    </message>
    <message>
        <source>The value of %1 is not a TLS mode; write sslmode with one of %2</source>
        <translation>Der Wert von %1 ist kein TLS-Modus; schreiben Sie sslmode mit einem von %2</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; is about TLS, and QueueScope cannot apply it; say what you need with sslmode, sslrootcert, sslcert and sslkey</source>
        <translation>Der Parameter „%1“ betrifft TLS, und QueueScope kann ihn nicht anwenden; geben Sie das Nötige mit sslmode, sslrootcert, sslcert und sslkey an</translation>
    </message>
    <message>
        <source>locks (SELECT on performance_schema)</source>
        <translation>Sperren (SELECT auf performance_schema)</translation>
    </message>
    <message>
        <source>replica lag (REPLICATION CLIENT)</source>
        <translation>Rückstand des Replikats (REPLICATION CLIENT)</translation>
    </message>
    <message>
        <source>The address holds a variable, ${…}; write its value in its place</source>
        <translation>Die Adresse enthält eine Variable, ${…}; setzen Sie ihren Wert ein</translation>
    </message>
    <message>
        <source>The address holds a placeholder, %…%; write its value in its place</source>
        <translation>Die Adresse enthält einen Platzhalter, %…%; setzen Sie seinen Wert ein</translation>
    </message>
    <message>
        <source>This database is in its application&apos;s memory, where no other program can read it</source>
        <translation>Diese Datenbank liegt im Arbeitsspeicher ihrer Anwendung, wo kein anderes Programm sie lesen kann</translation>
    </message>
    <message>
        <source>Write each part as key=value, and put a value with spaces in single quotes</source>
        <translation>Schreiben Sie jeden Teil als Schlüssel=Wert, und setzen Sie einen Wert mit Leerzeichen in einfache Anführungszeichen</translation>
    </message>
    <message>
        <source>Its worker is silent, and may be finishing it before it exits; recent runs took up to %1</source>
        <translation>Sein Worker schweigt und schließt ihn vielleicht vor dem Beenden ab; die letzten Läufe dauerten bis zu %1</translation>
    </message>
    <message>
        <source>Its worker is silent, and recent runs took no more than %1</source>
        <translation>Sein Worker schweigt, und die letzten Läufe dauerten höchstens %1</translation>
    </message>
    <message>
        <source>Its worker is silent, and may be finishing it before it exits</source>
        <translation>Sein Worker schweigt und schließt ihn vielleicht vor dem Beenden ab</translation>
    </message>
    <message>
        <source>Its worker has been silent for longer than a shutdown takes</source>
        <translation>Sein Worker schweigt länger, als ein Herunterfahren dauert</translation>
    </message>
    <message>
        <source>a shutdown takes up to %1</source>
        <translation>ein Herunterfahren dauert bis zu %1</translation>
    </message>
    <message>
        <source>Silent with a job: finishing it before it exits, or dead</source>
        <translation>Schweigt mit einem Job: schließt ihn vor dem Beenden ab oder ist tot</translation>
    </message>
    <message>
        <source>Silent, and has held %1 for longer than that should take</source>
        <translation>Schweigt und hält %1 länger, als das dauern sollte</translation>
    </message>
    <message>
        <source>Fell silent when it could have taken %1, and may still be running it</source>
        <translation>Verstummte, als er %1 übernommen haben könnte, und führt ihn vielleicht noch aus</translation>
    </message>
    <message>
        <source>Only those that hold the text “%1”.</source>
        <translation>Nur die, die den Text „%1“ enthalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more {row has such a warning|rows have such warnings}.</source>
        <translation>
            <numerusform>%Ln weitere Zeile hat eine solche Warnung.</numerusform>
            <numerusform>%Ln weitere Zeilen haben solche Warnungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {column %1 has|columns %1 have} been dropped since. The rows can be restored without {it|them}.</source>
        <translation>
            <numerusform>Die Spalte %1 wurde inzwischen entfernt. Die Zeilen lassen sich ohne sie wiederherstellen.</numerusform>
            <numerusform>Die Spalten %1 wurden inzwischen entfernt. Die Zeilen lassen sich ohne sie wiederherstellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Was asked to cancel, and so is cancelled and not run again</source>
        <translation>Sollte abgebrochen werden; wird daher abgebrochen und läuft nicht erneut</translation>
    </message>
    <message>
        <source>Restored without the columns that were dropped</source>
        <translation>Ohne die entfernten Spalten wiederhergestellt</translation>
    </message>
    <message>
        <source>Too large to write</source>
        <translation>Zu groß zum Schreiben</translation>
    </message>
    <message>
        <source>Too large for undo to restore</source>
        <translation>Zu groß, um sie wiederherzustellen</translation>
    </message>
    <message>
        <source>Each eviction makes the database search %1, which is so slow that it will probably time out. An index helps: %2</source>
        <translation>Bei jedem Austragen durchsucht die Datenbank %1; das ist so langsam, dass es wohl die Zeit überschreitet. Ein Index hilft: %2</translation>
    </message>
    <message>
        <source>Other rows go with it</source>
        <translation>Weitere Zeilen verschwinden mit</translation>
    </message>
    <message numerus="yes">
        <source>A foreign key deletes %Ln {row|rows} of %1 with it, and undo cannot bring that back.</source>
        <translation>
            <numerusform>Ein Fremdschlüssel löscht %Ln Zeile von %1 mit, und das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>Ein Fremdschlüssel löscht %Ln Zeilen von %1 mit, und das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>May time out</source>
        <translation>Kann die Zeit überschreiten</translation>
    </message>
    <message>
        <source>A foreign key changes %1 rows of %2 with it, in one statement that may time out. Delete old finished jobs first, or repeat this until it changes no row, and then evict: %3</source>
        <translation>Ein Fremdschlüssel ändert %1 Zeilen von %2 mit, in einer Anweisung, die die Zeit überschreiten kann. Löschen Sie zuerst alte beendete Jobs, oder wiederholen Sie dies, bis es keine Zeile mehr ändert, und tragen Sie ihn dann aus: %3</translation>
    </message>
    <message>
        <source>Its row has %1, and the server&apos;s max_allowed_packet is %2. Undo can restore it only after SET GLOBAL max_allowed_packet = %3</source>
        <translation>Die Zeile hat %1, und max_allowed_packet des Servers ist %2. Wiederherstellen lässt sie sich erst nach SET GLOBAL max_allowed_packet = %3</translation>
    </message>
    <message>
        <source>Writing it timed out; the plan&apos;s warnings may say what helps</source>
        <translation>Das Schreiben hat die Zeit überschritten; die Warnungen des Plans sagen vielleicht, was hilft</translation>
    </message>
    <message>
        <source>The source&apos;s address has changed since this plan was made.</source>
        <translation>Die Adresse der Quelle hat sich geändert, seit dieser Plan erstellt wurde.</translation>
    </message>
    <message>
        <source>&amp;Make read-only</source>
        <translation>&amp;Schreibschutz ein</translation>
    </message>
    <message>
        <source>Release the stuck jobs that match…</source>
        <translation>Passende hängende Jobs freigeben…</translation>
    </message>
    <message>
        <source>Retry the failed jobs that match…</source>
        <translation>Passende gescheiterte Jobs wiederholen…</translation>
    </message>
    <message>
        <source>Delete the failed jobs that match…</source>
        <translation>Passende gescheiterte Jobs löschen…</translation>
    </message>
    <message>
        <source>Delete old finished jobs that match…</source>
        <translation>Passende alte beendete Jobs löschen…</translation>
    </message>
    <message>
        <source>No scheduled run held it up. Other jobs may have filled the pool, or no worker could write.</source>
        <translation>Kein geplanter Lauf hat ihn aufgehalten. Vielleicht füllten andere Jobs den Pool, oder kein Worker konnte schreiben.</translation>
    </message>
    <message>
        <source>%1 fell due before it and has not finished, so it most likely holds the reducer thread.</source>
        <translation>%1 wurde vorher fällig und ist nicht fertig, belegt also sehr wahrscheinlich den Reducer-Thread.</translation>
    </message>
    <message>
        <source>A long transaction, most likely a reducer, blocks the scheduler: our own read has waited %1.</source>
        <translation>Eine lange Transaktion, sehr wahrscheinlich ein Reducer, blockiert den Scheduler: Unsere eigene Abfrage wartet seit %1.</translation>
    </message>
    <message>
        <source>The action %1 takes a filter, not keys</source>
        <translation>Die Aktion %1 nimmt einen Filter, keine Schlüssel</translation>
    </message>
    <message>
        <source>The action %1 needs the keys of its targets</source>
        <translation>Die Aktion %1 braucht die Schlüssel ihrer Ziele</translation>
    </message>
    <message>
        <source>This runtime store</source>
        <translation>Dieser Runtime-Speicher</translation>
    </message>
    <message>
        <source>Each SQL request waits in line with the reducers, and from version 2.2 runs the module&apos;s connect and disconnect hooks. So metrics are polled every second, but rows only every 30 s, or when the two disagree.</source>
        <translation>Jede SQL-Anfrage reiht sich bei den Reducern ein und führt ab Version 2.2 die Connect- und Disconnect-Hooks des Moduls aus. Daher werden Metriken jede Sekunde gelesen, Zeilen aber nur alle 30 s oder wenn beide sich widersprechen.</translation>
    </message>
    <message>
        <source>Show or switch off the automatic evictions and cleanups of saved sources</source>
        <translation>Automatisches Austragen und Aufräumen gespeicherter Quellen anzeigen oder abschalten</translation>
    </message>
    <message>
        <source>Switch it off for all sources, and stop what is running</source>
        <translation>Für alle Quellen abschalten und Laufendes anhalten</translation>
    </message>
    <message>
        <source>The newest worker with this pid, on --host or on this machine</source>
        <translation>Der neueste Worker mit dieser PID, auf --host oder auf diesem Rechner</translation>
    </message>
    <message>
        <source>When the hosts were restarted; evicts every worker whose last heartbeat is older</source>
        <translation>Zeitpunkt des Neustarts der Hosts; trägt jeden Worker aus, dessen letzter Heartbeat älter ist</translation>
    </message>
    <message>
        <source>Delete only jobs that finished longer ago than this (default: the retention setting, or 30d)</source>
        <translation>Nur Jobs löschen, deren Ende länger zurückliegt (Standard: die Einstellung retention oder 30d)</translation>
    </message>
    <message>
        <source>The receipt&apos;s id, which the action printed and the journal lists</source>
        <translation>Die ID des Belegs, die die Aktion ausgegeben hat und die im Journal steht</translation>
    </message>
    <message>
        <source>Use this address for the receipt&apos;s database, to log in as another user</source>
        <translation>Diese Adresse für die Datenbank des Belegs verwenden, um sich als anderer Benutzer anzumelden</translation>
    </message>
    <message>
        <source>More rows qualify, but --max limits the plan to these.</source>
        <translation>Weitere Zeilen kämen in Frage, aber --max begrenzt den Plan auf diese.</translation>
    </message>
    <message>
        <source>If you are sure that it is safe, add --override %1</source>
        <translation>Wenn Sie sicher sind, dass es unbedenklich ist, fügen Sie --override %1 hinzu</translation>
    </message>
    <message>
        <source>Go ahead despite this doubt. One of: %1</source>
        <translation>Trotz dieses Zweifels fortfahren. Einer von: %1</translation>
    </message>
    <message>
        <source>Change at most this many</source>
        <translation>Höchstens so viele ändern</translation>
    </message>
    <message>
        <source>watch and fix job queues from the command line</source>
        <translation>Job-Queues von der Befehlszeile aus beobachten und reparieren</translation>
    </message>
    <message>
        <source>Show what happened to each row of this receipt</source>
        <translation>Anzeigen, was mit jeder Zeile dieses Belegs geschah</translation>
    </message>
    <message>
        <source>List the workers, each with its state and the reason for it</source>
        <translation>Die Worker auflisten, jeweils mit Zustand und Begründung</translation>
    </message>
    <message>
        <source>Show one job&apos;s payload, error and output</source>
        <translation>Payload, Fehler und Ausgabe eines Jobs anzeigen</translation>
    </message>
    <message>
        <source>List timers and future jobs, soonest first</source>
        <translation>Timer und künftige Jobs auflisten, die nächsten zuerst</translation>
    </message>
    <message>
        <source>List the changes made from this account, newest first</source>
        <translation>Die Änderungen dieses Kontos auflisten, die neuesten zuerst</translation>
    </message>
    <message>
        <source>It offers these actions: %1. Their SQL is valid; their effect was not tested.</source>
        <translation>Es bietet diese Aktionen: %1. Ihr SQL ist gültig; ihre Wirkung wurde nicht getestet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {mistake|mistakes} to fix; the first is %1</source>
        <translation>
            <numerusform>%Ln Fehler zu beheben; der erste ist %1</numerusform>
            <numerusform>%Ln Fehler zu beheben; der erste ist %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep history for this long; the choice is remembered (default 24h)</source>
        <translation>Verlauf so lange aufbewahren; die Wahl bleibt gespeichert (Standard 24h)</translation>
    </message>
    <message>
        <source>Keep history around critical findings and actions for this long (default 30d)</source>
        <translation>Verlauf rund um kritische Befunde und Aktionen so lange aufbewahren (Standard 30d)</translation>
    </message>
    <message>
        <source>Keep at most this many megabytes of history (default 512)</source>
        <translation>Höchstens so viele Megabyte Verlauf aufbewahren (Standard 512)</translation>
    </message>
    <message>
        <source>Say what to run: -- PROGRAM ARG..., --url, --handler or --jsonl</source>
        <translation>Geben Sie an, was laufen soll: -- PROGRAM ARG..., --url, --handler oder --jsonl</translation>
    </message>
    <message>
        <source>Run a store&apos;s jobs, schedules and workflows. On SIGTERM it finishes its jobs and exits; a second SIGTERM ends them</source>
        <translation>Jobs, Zeitpläne und Workflows eines Speichers ausführen. Bei SIGTERM werden die Jobs noch fertig; ein zweites SIGTERM bricht sie ab</translation>
    </message>
    <message>
        <source>Wait this long before the job may start</source>
        <translation>So lange warten, bevor der Job starten darf</translation>
    </message>
    <message>
        <source>Delete the job&apos;s row when it succeeds</source>
        <translation>Die Zeile des Jobs löschen, wenn er gelingt</translation>
    </message>
    <message>
        <source>A file with one JSON job on each line, or - for standard input. Adds all of them or none</source>
        <translation>Eine Datei mit einem JSON-Job je Zeile oder - für die Standardeingabe. Fügt alle hinzu oder keinen</translation>
    </message>
    <message>
        <source>Say what to run: --sql, -- PROGRAM ARG..., --url, --handler, --reducer or --steps</source>
        <translation>Geben Sie an, was laufen soll: --sql, -- PROGRAM ARG..., --url, --handler, --reducer oder --steps</translation>
    </message>
    <message>
        <source>The time zone of the cron expression, such as Europe/Berlin (default UTC)</source>
        <translation>Die Zeitzone des Cron-Ausdrucks, etwa Europe/Berlin (Standard UTC)</translation>
    </message>
    <message>
        <source>A cron expression with five fields, or a name such as @daily</source>
        <translation>Ein Cron-Ausdruck mit fünf Feldern oder ein Name wie @daily</translation>
    </message>
    <message>
        <source>Run this SQL statement in the store&apos;s database, exactly once for each tick (a reducer)</source>
        <translation>Diese SQL-Anweisung in der Datenbank des Speichers ausführen, genau einmal je Takt (ein Reducer)</translation>
    </message>
    <message>
        <source>A reducer&apos;s time limit (default 5s)</source>
        <translation>Das Zeitlimit eines Reducers (Standard 5s)</translation>
    </message>
    <message>
        <source>Start after this time (default now)</source>
        <translation>Nach diesem Zeitpunkt beginnen (Standard: jetzt)</translation>
    </message>
    <message>
        <source>Where the history begins: a time, or how long ago (default: an hour before its end)</source>
        <translation>Beginn des Verlaufs: ein Zeitpunkt oder wie lange es her ist (Standard: eine Stunde vor seinem Ende)</translation>
    </message>
    <message>
        <source>Where the history ends (default now)</source>
        <translation>Ende des Verlaufs (Standard: jetzt)</translation>
    </message>
    <message>
        <source>Include payloads and command arguments</source>
        <translation>Payloads und Befehlsargumente einschließen</translation>
    </message>
    <message>
        <source>Include output and error text</source>
        <translation>Ausgabe und Fehlertexte einschließen</translation>
    </message>
    <message>
        <source>The password was not saved, because no system keychain accepted it; give --password-file, or use ~/.pgpass, ~/.my.cnf or SPACETIMEDB_TOKEN</source>
        <translation>Das Passwort wurde nicht gespeichert, weil kein Schlüsselbund es angenommen hat; geben Sie --password-file an oder verwenden Sie ~/.pgpass, ~/.my.cnf oder SPACETIMEDB_TOKEN</translation>
    </message>
    <message>
        <source>Mark it as production: each change asks for its name, and changes are allowed for 15 minutes at a time</source>
        <translation>Als Produktion markieren: Jede Änderung fragt nach dem Namen, und Änderungen sind jeweils 15 Minuten erlaubt</translation>
    </message>
    <message>
        <source>Add the sources in an exported file, as read-only. Sources that you already have are not changed</source>
        <translation>Die Quellen einer exportierten Datei schreibgeschützt hinzufügen. Vorhandene Quellen bleiben unverändert</translation>
    </message>
    <message>
        <source>Watch for this long before answering. That shows which heartbeats move, and measures the time zone</source>
        <translation>Vor der Antwort so lange beobachten. Das zeigt, welche Heartbeats sich bewegen, und misst die Zeitzone</translation>
    </message>
    <message>
        <source>Treat this as the current time, for example to examine a restored backup</source>
        <translation>Dies als aktuelle Zeit ansehen, etwa um eine wiederhergestellte Sicherung zu untersuchen</translation>
    </message>
    <message>
        <source>Say what is wrong, and count workers and jobs. Exits 0 when fine, 1 on a warning, 2 when critical</source>
        <translation>Sagen, was nicht stimmt, und Worker und Jobs zählen. Endet mit 0, wenn alles in Ordnung ist, mit 1 bei einer Warnung und mit 2, wenn es kritisch ist</translation>
    </message>
    <message>
        <source>Jobs with a lower number run first (default 0)</source>
        <translation>Jobs mit kleinerer Zahl laufen zuerst (Standard 0)</translation>
    </message>
    <message>
        <source>The wait before the first retry; it doubles with each retry (default 1s)</source>
        <translation>Die Wartezeit vor der ersten Wiederholung; sie verdoppelt sich mit jeder weiteren (Standard 1s)</translation>
    </message>
    <message>
        <source>Ignored these parameters of the address, which QueueScope does not need: %1</source>
        <translation>Diese Parameter der Adresse wurden ignoriert, weil QueueScope sie nicht braucht: %1</translation>
    </message>
    <message>
        <source>Another client holds a lock on %1, so QueueScope stopped waiting; try again (%2)</source>
        <translation>Ein anderer Client hält eine Sperre auf %1, daher hat QueueScope nicht länger gewartet; versuchen Sie es erneut (%2)</translation>
    </message>
    <message>
        <source>The database stores times without a zone. They are read as %1 until you set time-zone, or until a new heartbeat shows the zone.</source>
        <translation>Die Datenbank speichert Zeiten ohne Zone. Sie werden als %1 gelesen, bis Sie time-zone setzen oder ein neuer Heartbeat die Zone zeigt.</translation>
    </message>
    <message>
        <source>Living workers cannot write their heartbeats until this connection ends its transaction: %1</source>
        <translation>Lebende Worker können keine Heartbeats schreiben, bis diese Verbindung ihre Transaktion beendet: %1</translation>
    </message>
    <message>
        <source>Each refresh reads all unfinished jobs. QueueScope never creates an index; you can, with: %1</source>
        <translation>Jede Aktualisierung liest alle offenen Jobs. QueueScope legt nie einen Index an; Sie können es so tun: %1</translation>
    </message>
    <message>
        <source>About %L1 dead rows and %L2 live rows; %3.</source>
        <translation>Etwa %L1 tote und %L2 lebende Zeilen; %3.</translation>
    </message>
    <message numerus="yes">
        <source>No worker sends heartbeats, and the last %Ln {worker|workers} fell silent together. A network fault or a wrong time zone would look the same.</source>
        <translation>
            <numerusform>Kein Worker sendet Heartbeats, und der letzte %Ln Worker ist zugleich verstummt. Ein Netzwerkfehler oder eine falsche Zeitzone sähe genauso aus.</numerusform>
            <numerusform>Kein Worker sendet Heartbeats, und die letzten %Ln Worker sind zugleich verstummt. Ein Netzwerkfehler oder eine falsche Zeitzone sähe genauso aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. A timeout does not end the earlier process, so check whether it is still running.</source>
        <translation>%1. Ein Timeout beendet den früheren Prozess nicht; prüfen Sie daher, ob er noch läuft.</translation>
    </message>
    <message>
        <source>Process %1 holds it, so no job can start or finish. Workers are not called stale for this time.</source>
        <translation>Prozess %1 hält sie, daher kann kein Job beginnen oder enden. Für diese Zeit gelten Worker nicht als verstummt.</translation>
    </message>
    <message>
        <source>It was held for %1 of the last minute, perhaps by a slow reducer or another client. Workers are not called stale for this time.</source>
        <translation>Sie wurde in der letzten Minute %1 lang gehalten, vielleicht von einem langsamen Reducer oder einem anderen Client. Für diese Zeit gelten Worker nicht als verstummt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker sends|workers send} heartbeats and jobs are waiting, but no job has started, finished or made progress.</source>
        <translation>
            <numerusform>%Ln Worker sendet Heartbeats und Jobs warten, aber kein Job hat begonnen, geendet oder Fortschritt gemacht.</numerusform>
            <numerusform>%Ln Worker senden Heartbeats und Jobs warten, aber kein Job hat begonnen, geendet oder Fortschritt gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows of dead workers fill the worker limit on %1</source>
        <translation>Zeilen toter Worker füllen das Worker-Limit auf %1</translation>
    </message>
    <message>
        <source>Silent, but only while the database was locked for all workers</source>
        <translation>Still, aber nur solange die Datenbank für alle Worker gesperrt war</translation>
    </message>
    <message>
        <source>The cron workflow %1 keeps leaving orphans</source>
        <translation>Der Cron-Workflow %1 hinterlässt ständig verwaiste Timer</translation>
    </message>
    <message>
        <source>It will never fire, and a restart does not help. This command creates the timer again: %1</source>
        <translation>Er wird nie auslösen, und ein Neustart hilft nicht. Dieser Befehl legt den Timer neu an: %1</translation>
    </message>
    <message>
        <source>Timers that were due long ago have not fired: %1. The server that owns the shard may be down or overloaded. Do not delete them.</source>
        <translation>Längst fällige Timer haben nicht ausgelöst: %1. Der Server, dem der Shard gehört, ist vielleicht ausgefallen oder überlastet. Löschen Sie sie nicht.</translation>
    </message>
    <message>
        <source>Runs twice if %1 is still working on it</source>
        <translation>Läuft doppelt, falls %1 noch daran arbeitet</translation>
    </message>
    <message>
        <source>Runs twice if its worker is still working on it</source>
        <translation>Läuft doppelt, falls sein Worker noch daran arbeitet</translation>
    </message>
    <message>
        <source>This assumes default settings that you have not confirmed</source>
        <translation>Das setzt Standardwerte voraus, die Sie nicht bestätigt haben</translation>
    </message>
    <message>
        <source>Deletes the timer&apos;s row; the journal keeps a copy. A call that has already started keeps running, and keeps holding up other timers.</source>
        <translation>Löscht die Zeile des Timers; das Journal behält eine Kopie. Ein schon begonnener Aufruf läuft weiter und hält andere Timer weiterhin auf.</translation>
    </message>
    <message>
        <source>No worker is registered on the host %1.</source>
        <translation>Auf dem Host %1 ist kein Worker eingetragen.</translation>
    </message>
    <message>
        <source>This system has no read-only connections, so read-only is enforced by QueueScope alone.</source>
        <translation>Dieses System kennt keine schreibgeschützten Verbindungen, daher sorgt allein QueueScope für den Schreibschutz.</translation>
    </message>
    <message>
        <source>An eviction must say what happens to each of the worker&apos;s running jobs; end actions.held with a case that has no &quot;when&quot;</source>
        <translation>Ein Austragen muss sagen, was mit jedem laufenden Job des Workers geschieht; beenden Sie actions.held mit einem Fall ohne &quot;when&quot;</translation>
    </message>
    <message>
        <source>Another row has the same unique key, or a constraint forbids it. Fix that and try again: %1</source>
        <translation>Eine andere Zeile hat denselben eindeutigen Schlüssel, oder ein Constraint verbietet es. Beheben Sie das und versuchen Sie es erneut: %1</translation>
    </message>
    <message>
        <source>The database refused it. Fix the cause and try again: %1</source>
        <translation>Die Datenbank hat es abgelehnt. Beheben Sie die Ursache und versuchen Sie es erneut: %1</translation>
    </message>
    <message>
        <source>The source&apos;s settings no longer ask for this.</source>
        <translation>Die Einstellungen der Quelle verlangen das nicht mehr.</translation>
    </message>
    <message>
        <source>The password for %1 could not be saved in a system keychain. It is kept until you quit; next time you will be asked for it.</source>
        <translation>Das Passwort für %1 ließ sich in keinem Schlüsselbund speichern. Es bleibt bis zum Beenden erhalten; beim nächsten Mal werden Sie danach gefragt.</translation>
    </message>
    <message>
        <source>Not used, because it has a mistake: %1</source>
        <translation>Wegen eines Fehlers nicht verwendet: %1</translation>
    </message>
    <message>
        <source>The saved sources in %1 cannot be read (%2); fix the file or move it away</source>
        <translation>Die gespeicherten Quellen in %1 sind nicht lesbar (%2); korrigieren Sie die Datei oder verschieben Sie sie</translation>
    </message>
    <message>
        <source>The plan will evict every worker on these hosts whose last heartbeat is from before the restart, whatever its state.</source>
        <translation>Der Plan trägt jeden Worker auf diesen Hosts aus, dessen letzter Heartbeat vor dem Neustart liegt, gleich in welchem Zustand.</translation>
    </message>
    <message>
        <source>
Unattended care evicts and cleans up by itself, with the same checks as you get. When in doubt it does nothing.
It needs a source that allows changes and is not marked production.</source>
        <translation>
Die unbeaufsichtigte Pflege trägt selbst aus und räumt auf, mit denselben Prüfungen wie bei Ihnen. Im Zweifel tut sie nichts.
Sie braucht eine Quelle, die Änderungen erlaubt und nicht als Produktion markiert ist.</translation>
    </message>
    <message>
        <source>Orphan, due %1 ago</source>
        <translation>Verwaist, vor %1 fällig</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>Ältester</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>In / out per min</source>
        <translation>Ein / aus je Minute</translation>
    </message>
    <message>
        <source>Empty in</source>
        <translation>Leer in</translation>
    </message>
    <message>
        <source>Done per min</source>
        <translation>Fertig je Minute</translation>
    </message>
    <message>
        <source>Run time, median</source>
        <translation>Laufzeit, Median</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>List the queues, worst first, each with its backlog and throughput</source>
        <translation>Die Queues auflisten, die schlimmste zuerst, je mit Rückstau und Durchsatz</translation>
    </message>
    <message>
        <source>List the tasks, worst first, each with its run times and failure rate</source>
        <translation>Die Aufgaben auflisten, die schlimmste zuerst, je mit Laufzeiten und Fehlerquote</translation>
    </message>
    <message>
        <source>List the schedules and regular tasks, each with the slots that it has missed</source>
        <translation>Die Zeitpläne und regelmäßigen Aufgaben auflisten, je mit ihren versäumten Terminen</translation>
    </message>
    <message>
        <source>Say why a job is not done, and what helps</source>
        <translation>Sagen, warum ein Job nicht erledigt ist und was hilft</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>As a result: %1</source>
        <translation>Folge: %1</translation>
    </message>
    <message>
        <source>Cancel jobs, or timers in SpacetimeDB</source>
        <translation>Jobs abbrechen, oder Timer in SpacetimeDB</translation>
    </message>
    <message>
        <source>Make jobs that are scheduled, or that wait for a retry, due now</source>
        <translation>Geplante oder auf Wiederholung wartende Jobs sofort fällig machen</translation>
    </message>
    <message>
        <source>Let no more jobs of a queue start, where the system stores a pause</source>
        <translation>Keine Jobs einer Queue mehr starten lassen, wo das System eine Pause speichert</translation>
    </message>
    <message>
        <source>Let the jobs of a paused queue start again</source>
        <translation>Die Jobs einer pausierten Queue wieder starten lassen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Only jobs in this queue</source>
        <translation>Nur Jobs in dieser Queue</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Run one job with this key at a time</source>
        <translation>Nur einen Job mit diesem Schlüssel zugleich ausführen</translation>
    </message>
    <message>
        <source>Whether the id sequence %1 is running out: this login may not read it.</source>
        <translation>Ob die ID-Sequenz %1 zur Neige geht: Dieses Konto darf sie nicht lesen.</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln {job|jobs} now</source>
        <translation>
            <numerusform>%Ln Job jetzt ausführen</numerusform>
            <numerusform>%Ln Jobs jetzt ausführen</numerusform>
        </translation>
    </message>
    <message>
        <source>Run &amp;now…</source>
        <translation>&amp;Jetzt ausführen…</translation>
    </message>
    <message numerus="yes">
        <source>Pause %Ln {queue|queues}</source>
        <translation>
            <numerusform>%Ln Queue pausieren</numerusform>
            <numerusform>%Ln Queues pausieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resume %Ln {queue|queues}</source>
        <translation>
            <numerusform>%Ln Queue fortsetzen</numerusform>
            <numerusform>%Ln Queues fortsetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>It is at its maximum of %L1, so every insert into %2 fails.</source>
        <translation>Sie steht auf ihrem Höchstwert %L1, daher scheitert jedes Einfügen in %2.</translation>
    </message>
    <message>
        <source>%L1 of its %L2 ids are left. After the last, every insert into %3 fails.</source>
        <translation>Von ihren %L2 IDs sind %L1 übrig. Nach der letzten scheitert jedes Einfügen in %3.</translation>
    </message>
    <message>
        <source>%1 At the present rate of jobs that is in %2.</source>
        <translation>%1 Beim jetzigen Tempo der Jobs ist das in %2.</translation>
    </message>
    <message>
        <source>The id sequence %1 is used up</source>
        <translation>Die ID-Sequenz %1 ist aufgebraucht</translation>
    </message>
    <message>
        <source>The id sequence %1 is running out</source>
        <translation>Die ID-Sequenz %1 geht zur Neige</translation>
    </message>
    <message>
        <source>Most of its ids were never used, so set it back to the highest one in the table. Do that before you restart any worker.</source>
        <translation>Die meisten ihrer IDs wurden nie benutzt; setzen Sie sie auf die höchste in der Tabelle zurück, bevor Sie einen Worker neu starten.</translation>
    </message>
    <message>
        <source>Widen the column. That rewrites the table and locks it meanwhile.</source>
        <translation>Verbreitern Sie die Spalte. Das schreibt die Tabelle neu und sperrt sie währenddessen.</translation>
    </message>
    <message>
        <source>Finished jobs are never cleared</source>
        <translation>Beendete Jobs werden nie gelöscht</translation>
    </message>
    <message>
        <source>%1 are stored, the oldest for %2, against a retention of %3. The table grows until the disk is full.</source>
        <translation>%1 sind gespeichert, der älteste seit %2, bei einer Aufbewahrung von %3. Die Tabelle wächst, bis die Platte voll ist.</translation>
    </message>
    <message>
        <source>If they are kept on purpose, set retention to that time.</source>
        <translation>Wenn sie absichtlich bleiben, setzen Sie retention auf diese Dauer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting {job expires|jobs expire} without having run</source>
        <translation>
            <numerusform>%Ln wartender Job verfällt, ohne gelaufen zu sein</numerusform>
            <numerusform>%Ln wartende Jobs verfallen, ohne gelaufen zu sein</numerusform>
        </translation>
    </message>
    <message>
        <source>The system drops the first in %1: %2</source>
        <translation>Das System verwirft den ersten in %1: %2</translation>
    </message>
    <message>
        <source>The first expired %1 ago: %2</source>
        <translation>Der erste verfiel vor %1: %2</translation>
    </message>
    <message>
        <source>Get them running, or enqueue them again with a later expiry.</source>
        <translation>Bringen Sie sie zum Laufen, oder reihen Sie sie mit späterem Verfall neu ein.</translation>
    </message>
    <message>
        <source>Claimed %1 ago; jobs of this task usually take %2.</source>
        <translation>Vor %1 übernommen; Jobs dieser Aufgabe dauern meist %2.</translation>
    </message>
    <message>
        <source>Claimed %1 ago.</source>
        <translation>Vor %1 übernommen.</translation>
    </message>
    <message>
        <source>It has waited %1.</source>
        <translation>Er wartet seit %1.</translation>
    </message>
    <message>
        <source>It is due in %1.</source>
        <translation>Er ist in %1 fällig.</translation>
    </message>
    <message>
        <source>It ended %1 ago.</source>
        <translation>Er endete vor %1.</translation>
    </message>
    <message>
        <source>the queue %1</source>
        <translation>der Queue %1</translation>
    </message>
    <message>
        <source>no job</source>
        <translation>keinem Job</translation>
    </message>
    <message>
        <source>Nothing holds it, so nothing will give it back.</source>
        <translation>Nichts hält es, also gibt es auch nichts zurück.</translation>
    </message>
    <message>
        <source>Last heard %1 ago.</source>
        <translation>Zuletzt vor %1 gehört.</translation>
    </message>
    <message>
        <source>a worker that is gone</source>
        <translation>einem Worker, der fort ist</translation>
    </message>
    <message>
        <source>It has no row any more.</source>
        <translation>Er hat keine Zeile mehr.</translation>
    </message>
    <message numerus="yes">
        <source>Retry %Ln {job|jobs}…</source>
        <translation>
            <numerusform>%Ln Job wiederholen…</numerusform>
            <numerusform>%Ln Jobs wiederholen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the cause of its error, and retry it.</source>
        <translation>Beheben Sie die Ursache seines Fehlers, und wiederholen Sie ihn.</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln {job|jobs}…</source>
        <translation>
            <numerusform>%Ln Job abbrechen…</numerusform>
            <numerusform>%Ln Jobs abbrechen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel it: a waiting job has the same unique key, and does its work.</source>
        <translation>Brechen Sie ihn ab: Ein wartender Job hat denselben eindeutigen Schlüssel und erledigt seine Arbeit.</translation>
    </message>
    <message>
        <source>Release it, so that it runs again.</source>
        <translation>Geben Sie ihn frei, damit er erneut läuft.</translation>
    </message>
    <message>
        <source>Nothing to do: it has ended.</source>
        <translation>Nichts zu tun: Er ist beendet.</translation>
    </message>
    <message>
        <source>It runs once its hold is lifted.</source>
        <translation>Er läuft, sobald ihn nichts mehr zurückhält.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>waits in %1</source>
        <translation>wartet in %1</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>gehalten von %1</translation>
    </message>
    <message>
        <source>Fix the cause of the error, then retry the failed jobs. More workers would not help.</source>
        <translation>Beheben Sie die Ursache des Fehlers, und wiederholen Sie dann die gescheiterten Jobs. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>%L1 of %L2 failed in the last %3.</source>
        <translation>%L1 von %L2 scheiterten in den letzten %3.</translation>
    </message>
    <message>
        <source>%L1 failed in the last %2.</source>
        <translation>%L1 scheiterten in den letzten %2.</translation>
    </message>
    <message>
        <source>%1 Usually %2% do.</source>
        <translation>%1 Üblich sind %2 %.</translation>
    </message>
    <message>
        <source>Jobs of %1 are failing</source>
        <translation>Jobs von %1 scheitern</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln failed for good.</source>
        <translation>
            <numerusform>Der letzte %Ln ist endgültig gescheitert.</numerusform>
            <numerusform>Die letzten %Ln sind endgültig gescheitert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs of %1 fail with a new error</source>
        <translation>Jobs von %1 scheitern mit einem neuen Fehler</translation>
    </message>
    <message numerus="yes">
        <source>Jobs of %Ln {task|tasks} are failing</source>
        <translation>
            <numerusform>Jobs von %Ln Aufgabe scheitern</numerusform>
            <numerusform>Jobs von %Ln Aufgaben scheitern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job of %1 is|jobs of %1 are} retried without end</source>
        <translation>
            <numerusform>%Ln Job von %1 wird endlos wiederholt</numerusform>
            <numerusform>%Ln Jobs von %1 werden endlos wiederholt</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %L1 attempts so far, where the jobs that finished needed %L2 at most.</source>
        <translation>Bisher bis zu %L1 Versuche, während die beendeten Jobs höchstens %L2 brauchten.</translation>
    </message>
    <message>
        <source>Up to %L1 attempts so far.</source>
        <translation>Bisher bis zu %L1 Versuche.</translation>
    </message>
    <message>
        <source>Remove those jobs or fix what they wait for, and put a limit on the task&apos;s retries.</source>
        <translation>Entfernen Sie diese Jobs oder beheben Sie, worauf sie warten, und begrenzen Sie die Wiederholungen der Aufgabe.</translation>
    </message>
    <message>
        <source>%1 is far slower than usual</source>
        <translation>%1 ist weit langsamer als üblich</translation>
    </message>
    <message>
        <source>Its latest runs took %1 each, where it usually takes %2.</source>
        <translation>Die letzten Läufe dauerten je %1, üblich sind %2.</translation>
    </message>
    <message>
        <source>Look at what changed: a deploy, its data, or a service that it calls.</source>
        <translation>Sehen Sie nach, was sich geändert hat: ein Deployment, die Daten oder ein aufgerufener Dienst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job of %1 runs|jobs of %1 run} far longer than usual</source>
        <translation>
            <numerusform>%Ln Job von %1 läuft weit länger als üblich</numerusform>
            <numerusform>%Ln Jobs von %1 laufen weit länger als üblich</numerusform>
        </translation>
    </message>
    <message>
        <source>Check whether the worker is still working on them. If it is not, release them; if it hangs, restart it.</source>
        <translation>Prüfen Sie, ob der Worker noch daran arbeitet. Wenn nicht, geben Sie sie frei; wenn er hängt, starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>Free the key in the system itself. More workers would not help.</source>
        <translation>Geben Sie den Schlüssel im System selbst frei. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>No job holds it, so nothing will give it back.</source>
        <translation>Kein Job hält es, also gibt es auch nichts zurück.</translation>
    </message>
    <message>
        <source>Its holder has ended without giving it back: %1.</source>
        <translation>Der Halter hat geendet, ohne es zurückzugeben: %1.</translation>
    </message>
    <message>
        <source>Its holder is not getting anywhere: %1.</source>
        <translation>Der Halter kommt nicht voran: %1.</translation>
    </message>
    <message>
        <source>Deal with the holder; more workers would not help.</source>
        <translation>Kümmern Sie sich um den Halter; mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Its holder was claimed %1 ago, and nothing shows that its worker still lives: %2.</source>
        <translation>Der Halter wurde vor %1 übernommen, und nichts zeigt, dass sein Worker noch lebt: %2.</translation>
    </message>
    <message>
        <source>Its holder has been running for %1, through many slots of its own schedule: %2.</source>
        <translation>Der Halter läuft seit %1, über viele Termine seines eigenen Zeitplans hinweg: %2.</translation>
    </message>
    <message>
        <source>See what that run is doing, and restart its process if it hangs. More workers would not help.</source>
        <translation>Sehen Sie nach, was dieser Lauf tut, und starten Sie seinen Prozess neu, wenn er hängt. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Its holder has failed for good, and keeps it until someone acts: %1.</source>
        <translation>Der Halter ist endgültig gescheitert und behält es, bis jemand eingreift: %1.</translation>
    </message>
    <message>
        <source>Retry the failed job, or delete it. More workers would not help.</source>
        <translation>Wiederholen Sie den gescheiterten Job, oder löschen Sie ihn. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Its holder is first in line, and is not due for another %1: %2.</source>
        <translation>Der Halter ist als Erster an der Reihe und erst in %1 fällig: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln {job|jobs} now…</source>
        <translation>
            <numerusform>%Ln Job jetzt ausführen…</numerusform>
            <numerusform>%Ln Jobs jetzt ausführen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Run the holder now, or cancel it. More workers would not help.</source>
        <translation>Führen Sie den Halter jetzt aus, oder brechen Sie ihn ab. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Another due job has the same key, and no fetch can take both, so the whole queue stands still: %1.</source>
        <translation>Ein anderer fälliger Job hat denselben Schlüssel, und kein Abruf kann beide nehmen; so steht die ganze Queue still: %1.</translation>
    </message>
    <message>
        <source>Cancel one of the two, or fetch one job at a time. Restarting or adding workers would not help.</source>
        <translation>Brechen Sie einen der beiden ab, oder rufen Sie Jobs einzeln ab. Ein Neustart oder mehr Worker würden nicht helfen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job waits|jobs wait} for %1</source>
        <translation>
            <numerusform>%Ln Job wartet auf %1</numerusform>
            <numerusform>%Ln Jobs warten auf %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job waits|jobs wait} for %1 keys: %2</source>
        <translation>
            <numerusform>%Ln Job wartet auf %1 Schlüssel: %2</numerusform>
            <numerusform>%Ln Jobs warten auf %1 Schlüssel: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Held: %2, in %3.</source>
        <translation>%1 Zurückgehalten: %2, in %3.</translation>
    </message>
    <message>
        <source>Restart the process that enqueues it, and check that it still has this schedule. More workers would not help.</source>
        <translation>Starten Sie den Prozess neu, der ihn einreiht, und prüfen Sie, dass er diesen Zeitplan noch hat. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has missed %Ln {slot|slots}</source>
        <translation>
            <numerusform>%1 hat %Ln Termin versäumt</numerusform>
            <numerusform>%1 hat %Ln Termine versäumt</numerusform>
        </translation>
    </message>
    <message>
        <source>Its timing: %1. It last fired %2 ago.</source>
        <translation>Sein Takt: %1. Zuletzt vor %2 ausgelöst.</translation>
    </message>
    <message>
        <source>Its timing: %1. There is no trace that it has fired.</source>
        <translation>Sein Takt: %1. Nichts zeigt, dass er je ausgelöst hat.</translation>
    </message>
    <message>
        <source>%1 Its task is %2.</source>
        <translation>%1 Seine Aufgabe ist %2.</translation>
    </message>
    <message>
        <source>%1 The series ends at %2, which failed for good and so never enqueued the next.</source>
        <translation>%1 Die Reihe endet bei %2, der endgültig scheiterte und daher keinen Nachfolger einreihte.</translation>
    </message>
    <message>
        <source>%1 The series ends at %2, which failed for good and still counts as queued under the reference %3.</source>
        <translation>%1 Die Reihe endet bei %2, der endgültig scheiterte und unter der Referenz %3 noch als eingereiht gilt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 fires %Ln {time|times} in each slot</source>
        <translation>
            <numerusform>%1 löst zu jedem Termin %Ln-mal aus</numerusform>
            <numerusform>%1 löst zu jedem Termin %Ln-mal aus</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of its last three slots made that many jobs of %1.</source>
        <translation>Jeder seiner letzten drei Termine erzeugte so viele Jobs von %1.</translation>
    </message>
    <message>
        <source>Look for a second scheduler or crontab that enqueues it, and stop that one.</source>
        <translation>Suchen Sie einen zweiten Scheduler oder eine Crontab, die ihn einreiht, und halten Sie diese an.</translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is|jobs are} held in %1</source>
        <translation>
            <numerusform>%Ln Job wird in %1 zurückgehalten</numerusform>
            <numerusform>%Ln Jobs werden in %1 zurückgehalten</numerusform>
        </translation>
    </message>
    <message>
        <source>No fault was found with that. This hold is the oldest:</source>
        <translation>Daran wurde kein Fehler gefunden. Am längsten besteht dies:</translation>
    </message>
    <message>
        <source>Start a worker, and look in the logs for why the others stopped.</source>
        <translation>Starten Sie einen Worker, und suchen Sie in den Logs, warum die anderen endeten.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody takes %1 due {job|jobs} in the queue %2</source>
        <translation>
            <numerusform>Niemand nimmt %1 fälligen Job in der Queue %2</numerusform>
            <numerusform>Niemand nimmt %1 fällige Jobs in der Queue %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The oldest has waited %1. %2 Waiting: %3</source>
        <translation>Der älteste wartet seit %1. %2 Es warten: %3</translation>
    </message>
    <message>
        <source>Add a worker for this queue, or move the long jobs to a queue of their own.</source>
        <translation>Fügen Sie einen Worker für diese Queue hinzu, oder geben Sie den langen Jobs eine eigene Queue.</translation>
    </message>
    <message>
        <source>Add this queue to a worker&apos;s configuration, or enqueue its jobs to a queue that is served.</source>
        <translation>Tragen Sie diese Queue in die Konfiguration eines Workers ein, oder reihen Sie ihre Jobs in eine bediente Queue ein.</translation>
    </message>
    <message>
        <source>Check that a worker is set up for this queue and knows its tasks. If one is, restart it.</source>
        <translation>Prüfen Sie, dass ein Worker für diese Queue eingerichtet ist und ihre Aufgaben kennt. Wenn ja, starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>Add workers for this queue, or slow down what fills it.</source>
        <translation>Fügen Sie Worker für diese Queue hinzu, oder bremsen Sie, was sie füllt.</translation>
    </message>
    <message>
        <source>Jobs of %1 are passed over</source>
        <translation>Jobs von %1 werden übergangen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {waits|wait} in the queue %1, the oldest for %2, while younger jobs start there: %3</source>
        <translation>
            <numerusform>%Ln wartet in der Queue %1, der älteste seit %2, während dort jüngere Jobs starten: %3</numerusform>
            <numerusform>%Ln warten in der Queue %1, der älteste seit %2, während dort jüngere Jobs starten: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the workers know this task. If they do, jobs with a higher priority crowd it out: raise its priority, or give it a queue of its own.</source>
        <translation>Prüfen Sie, dass die Worker diese Aufgabe kennen. Wenn ja, verdrängen sie Jobs höherer Priorität: Erhöhen Sie ihre Priorität, oder geben Sie ihr eine eigene Queue.</translation>
    </message>
    <message>
        <source>No worker is alive</source>
        <translation>Kein Worker lebt</translation>
    </message>
    <message>
        <source>No worker takes jobs</source>
        <translation>Kein Worker nimmt Jobs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due {job waits|jobs wait}, in %1 queues.</source>
        <translation>
            <numerusform>%Ln fälliger Job wartet, in %1 Queues.</numerusform>
            <numerusform>%Ln fällige Jobs warten, in %1 Queues.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queue %1 is paused</source>
        <translation>Die Queue %1 ist pausiert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due {job waits|jobs wait} until it is resumed.</source>
        <translation>
            <numerusform>%Ln fälliger Job wartet, bis sie fortgesetzt wird.</numerusform>
            <numerusform>%Ln fällige Jobs warten, bis sie fortgesetzt wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen…</translation>
    </message>
    <message>
        <source>Resume it, once the reason for the pause is gone.</source>
        <translation>Setzen Sie sie fort, sobald der Grund der Pause entfallen ist.</translation>
    </message>
    <message>
        <source>Jobs of other queues are being taken, so no worker seems to serve this one.</source>
        <translation>Jobs anderer Queues werden genommen, also scheint kein Worker diese zu bedienen.</translation>
    </message>
    <message>
        <source>No job has been taken lately, and no heartbeats are stored, so the workers may be gone.</source>
        <translation>Zuletzt wurde kein Job genommen, und Heartbeats werden nicht gespeichert; die Worker könnten fort sein.</translation>
    </message>
    <message>
        <source>Its workers hold other jobs, and come back for none of these.</source>
        <translation>Ihre Worker halten andere Jobs und holen keinen von diesen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker that serves it is|workers that serve it are} idle, and may be hung or not know the task.</source>
        <translation>
            <numerusform>%Ln zuständiger Worker ist untätig und hängt vielleicht oder kennt die Aufgabe nicht.</numerusform>
            <numerusform>%Ln zuständige Worker sind untätig und hängen vielleicht oder kennen die Aufgabe nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker is|workers are} idle, but may serve other queues or not know the task.</source>
        <translation>
            <numerusform>%Ln Worker ist untätig, bedient aber vielleicht andere Queues oder kennt die Aufgabe nicht.</numerusform>
            <numerusform>%Ln Worker sind untätig, bedienen aber vielleicht andere Queues oder kennen die Aufgabe nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>No living worker serves it. They serve only: %1.</source>
        <translation>Kein lebender Worker bedient sie. Bedient werden nur: %1.</translation>
    </message>
    <message>
        <source>Someone paused it.</source>
        <translation>Jemand hat pausiert.</translation>
    </message>
    <message>
        <source>Its workers are busy with other jobs.</source>
        <translation>Ihre Worker sind mit anderen Jobs beschäftigt.</translation>
    </message>
    <message>
        <source>No job has waited long.</source>
        <translation>Kein Job wartet schon lange.</translation>
    </message>
    <message>
        <source>Set time-zone to the zone in which the application writes its times.</source>
        <translation>Setzen Sie time-zone auf die Zone, in der die Anwendung ihre Zeiten schreibt.</translation>
    </message>
    <message>
        <source>Synchronise the clocks, for example with chrony or systemd-timesyncd.</source>
        <translation>Gleichen Sie die Uhren ab, etwa mit chrony oder systemd-timesyncd.</translation>
    </message>
    <message>
        <source>If those hosts were restarted, evict their workers with --dead-before.</source>
        <translation>Wenn diese Hosts neu gestartet wurden, tragen Sie ihre Worker mit --dead-before aus.</translation>
    </message>
    <message>
        <source>End that transaction, or the process that keeps it open.</source>
        <translation>Beenden Sie diese Transaktion oder den Prozess, der sie offen hält.</translation>
    </message>
    <message>
        <source>Run VACUUM on the table, and find out what holds autovacuum back.</source>
        <translation>Führen Sie VACUUM auf der Tabelle aus, und finden Sie heraus, was autovacuum aufhält.</translation>
    </message>
    <message>
        <source>Watch the primary, and look at the replica&apos;s load and its link to the primary.</source>
        <translation>Beobachten Sie den Primärserver, und prüfen Sie Last und Anbindung des Replikats.</translation>
    </message>
    <message>
        <source>Create the index in a quiet hour.</source>
        <translation>Legen Sie den Index in einer ruhigen Stunde an.</translation>
    </message>
    <message>
        <source>Create the index if one is named. Otherwise treat the counts as lower bounds.</source>
        <translation>Legen Sie den Index an, falls einer genannt ist. Sonst gelten die Zahlen als Untergrenzen.</translation>
    </message>
    <message>
        <source>Look at what the workers are doing, and restart one that hangs.</source>
        <translation>Sehen Sie nach, was die Worker tun, und starten Sie einen hängenden neu.</translation>
    </message>
    <message>
        <source>Read the host&apos;s logs for why they die: memory, a bad deploy, or one job that kills them.</source>
        <translation>Lesen Sie in den Logs des Hosts, woran sie sterben: Speicher, ein schlechtes Deployment oder ein einzelner Job.</translation>
    </message>
    <message>
        <source>Fix the cause of the error; the schedule then fires again.</source>
        <translation>Beheben Sie die Ursache des Fehlers; dann löst der Zeitplan wieder aus.</translation>
    </message>
    <message>
        <source>Shorten or pause the work that holds the scheduler up.</source>
        <translation>Kürzen oder pausieren Sie die Arbeit, die den Scheduler aufhält.</translation>
    </message>
    <message>
        <source>Look for a second copy of the schedule, or for a client that starts it.</source>
        <translation>Suchen Sie eine zweite Kopie des Zeitplans oder einen Client, der ihn startet.</translation>
    </message>
    <message>
        <source>Start a worker that has the schedule&apos;s handler.</source>
        <translation>Starten Sie einen Worker, der den Handler des Zeitplans hat.</translation>
    </message>
    <message>
        <source>Delete the orphaned timers.</source>
        <translation>Löschen Sie die verwaisten Timer.</translation>
    </message>
    <message>
        <source>Give the workflows shorter timeouts, and cancel the timers that they no longer need.</source>
        <translation>Geben Sie den Workflows kürzere Zeitlimits, und brechen Sie Timer ab, die sie nicht mehr brauchen.</translation>
    </message>
    <message>
        <source>Have the server create the run&apos;s timers again, with the command shown.</source>
        <translation>Lassen Sie den Server die Timer des Laufs mit dem gezeigten Befehl neu anlegen.</translation>
    </message>
    <message>
        <source>Check the server that owns the shard, and restart it if it hangs.</source>
        <translation>Prüfen Sie den Server, dem der Shard gehört, und starten Sie ihn neu, wenn er hängt.</translation>
    </message>
    <message>
        <source>Check the login&apos;s privileges and the server&apos;s log.</source>
        <translation>Prüfen Sie die Rechte des Kontos und das Log des Servers.</translation>
    </message>
    <message>
        <source>Keep watching, with a login that can read the server&apos;s metrics.</source>
        <translation>Beobachten Sie weiter, mit einem Konto, das die Metriken des Servers lesen darf.</translation>
    </message>
    <message>
        <source>Leave them: they go when they are due.</source>
        <translation>Lassen Sie sie stehen: Sie verschwinden, wenn sie fällig sind.</translation>
    </message>
    <message>
        <source>Add each of them as a source, if you want it watched.</source>
        <translation>Fügen Sie jedes davon als Quelle hinzu, wenn es beobachtet werden soll.</translation>
    </message>
    <message>
        <source>Run queuescopectl profile check on the file, and fix what it names.</source>
        <translation>Führen Sie queuescopectl profile check mit der Datei aus, und beheben Sie, was es nennt.</translation>
    </message>
    <message>
        <source>No living process has that role.</source>
        <translation>Kein lebender Prozess hat diese Rolle.</translation>
    </message>
    <message>
        <source>No process has taken that role.</source>
        <translation>Kein Prozess hat diese Rolle übernommen.</translation>
    </message>
    <message>
        <source>It last did its work %1 ago.</source>
        <translation>Er hat zuletzt vor %1 gearbeitet.</translation>
    </message>
    <message>
        <source>The lease of %2 ran out %1 ago, and nobody took over.</source>
        <translation>Die Lease von %2 lief vor %1 ab, und niemand hat übernommen.</translation>
    </message>
    <message>
        <source>There is no %1</source>
        <translation>Es gibt keinen %1</translation>
    </message>
    <message>
        <source>The %1 is not doing its work</source>
        <translation>Der %1 tut seine Arbeit nicht</translation>
    </message>
    <message>
        <source>It looks alive.</source>
        <translation>Er scheint zu leben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln due {job waits|jobs wait} for it, the oldest for %1: %2</source>
        <translation>
            <numerusform>%Ln fälliger Job wartet auf ihn, der älteste seit %1: %2</numerusform>
            <numerusform>%Ln fällige Jobs warten auf ihn, der älteste seit %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Start or restart the %1. More workers would not help.</source>
        <translation>Starten Sie den %1 (neu). Mehr Worker würden nicht helfen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {schedule has|schedules have} stopped firing</source>
        <translation>
            <numerusform>%Ln Zeitplan löst nicht mehr aus</numerusform>
            <numerusform>%Ln Zeitpläne lösen nicht mehr aus</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing holds their jobs back, so look at what enqueues them: %1.</source>
        <translation>Nichts hält ihre Jobs zurück; prüfen Sie also, was sie einreiht: %1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>about every %1</source>
        <translation>etwa alle %1</translation>
    </message>
    <message>
        <source>It cannot fire.</source>
        <translation>Er kann nicht auslösen.</translation>
    </message>
    <message>
        <source>Its current run has not ended.</source>
        <translation>Sein aktueller Lauf ist nicht beendet.</translation>
    </message>
    <message numerus="yes">
        <source>It has missed %Ln {slot|slots}.</source>
        <translation>
            <numerusform>Er hat %Ln Termin versäumt.</numerusform>
            <numerusform>Er hat %Ln Termine versäumt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its last run failed.</source>
        <translation>Sein letzter Lauf ist gescheitert.</translation>
    </message>
    <message>
        <source>The rows do not tell when it should have fired.</source>
        <translation>Die Zeilen verraten nicht, wann er hätte auslösen sollen.</translation>
    </message>
    <message>
        <source>It has missed no slot.</source>
        <translation>Er hat keinen Termin versäumt.</translation>
    </message>
    <message>
        <source>Whether workers are alive: no heartbeats are stored.</source>
        <translation>Ob Worker leben: Es werden keine Heartbeats gespeichert.</translation>
    </message>
    <message>
        <source>Which queues the workers serve: that is not stored.</source>
        <translation>Welche Queues die Worker bedienen: Das wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Failure rates, run times and regular tasks: no finished jobs are stored.</source>
        <translation>Fehlerquoten, Laufzeiten und regelmäßige Aufgaben: Es sind keine beendeten Jobs gespeichert.</translation>
    </message>
    <message>
        <source>Run times: finished jobs do not say when they began.</source>
        <translation>Laufzeiten: Beendete Jobs sagen nicht, wann sie begannen.</translation>
    </message>
    <message>
        <source>Regular tasks and long runs: the time zone is not known yet.</source>
        <translation>Regelmäßige Aufgaben und lange Läufe: Die Zeitzone ist noch unbekannt.</translation>
    </message>
    <message>
        <source>Due jobs beyond the first %1: counting stops there.</source>
        <translation>Fällige Jobs nach den ersten %1: Dort endet das Zählen.</translation>
    </message>
    <message>
        <source>Whether some holds will end: their holders are not stored.</source>
        <translation>Ob manche Sperren enden werden: Ihre Halter werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Whether these schedules are on time, as the rows do not tell when they should fire: %1.</source>
        <translation>Ob diese Zeitpläne pünktlich sind, da die Zeilen nicht verraten, wann sie auslösen sollen: %1.</translation>
    </message>
    <message>
        <source>%1 As a result: %2</source>
        <translation>%1 Folge: %2</translation>
    </message>
    <message>
        <source>the pause of %1</source>
        <translation>das Ende der Pause von %1</translation>
    </message>
    <message>
        <source>the lock %1</source>
        <translation>die Sperre %1</translation>
    </message>
    <message>
        <source>the semaphore %1</source>
        <translation>das Semaphor %1</translation>
    </message>
    <message>
        <source>the key %1</source>
        <translation>den Schlüssel %1</translation>
    </message>
    <message>
        <source>the limit %1</source>
        <translation>das Limit %1</translation>
    </message>
    <message>
        <source>the parent job %1</source>
        <translation>den Vorgängerjob %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>den %1</translation>
    </message>
    <message>
        <source>a hold</source>
        <translation>eine Freigabe</translation>
    </message>
    <message>
        <source>the hold %1</source>
        <translation>die Freigabe %1</translation>
    </message>
    <message>
        <source>(no queue)</source>
        <translation>(keine Queue)</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>erschlossen</translation>
    </message>
    <message>
        <source>Unserved</source>
        <translation>Unbedient</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Im Verzug</translation>
    </message>
    <message>
        <source>Flowing</source>
        <translation>Fließt</translation>
    </message>
    <message>
        <source>Overtaken</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Pünktlich</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Semaphore</source>
        <translation>Semaphor</translation>
    </message>
    <message>
        <source>Unique key</source>
        <translation>Eindeutiger Schlüssel</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Vorgänger</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Nothing to do unless it returns.</source>
        <translation>Nichts zu tun, solange es nicht wiederkehrt.</translation>
    </message>
    <message>
        <source>Release the stuck jobs, so that they run again.</source>
        <translation>Geben Sie die hängenden Jobs frei, damit sie erneut laufen.</translation>
    </message>
    <message>
        <source>Cancel %1, which cannot wait again because a waiting job has the same unique key. Then release what is still stuck.</source>
        <translation>Brechen Sie %1 ab: Ein wartender Job hat denselben eindeutigen Schlüssel. Geben Sie dann frei, was noch hängt.</translation>
    </message>
    <message>
        <source>Raise the task&apos;s timeout in the application above its real run time, and end the extra processes.</source>
        <translation>Setzen Sie das Zeitlimit der Aufgabe in der Anwendung über ihre echte Laufzeit, und beenden Sie die überzähligen Prozesse.</translation>
    </message>
    <message>
        <source>Its own heartbeat stopped %1 ago</source>
        <translation>Sein eigener Heartbeat endete vor %1</translation>
    </message>
    <message>
        <source>Its own heartbeat is recent</source>
        <translation>Sein eigener Heartbeat ist frisch</translation>
    </message>
    <message>
        <source>timeout %1, twice its longest run</source>
        <translation>Zeitlimit %1, das Doppelte seines längsten Laufs</translation>
    </message>
    <message>
        <source>Evict the stale workers, and start new ones if nothing else does.</source>
        <translation>Tragen Sie die verstummten Worker aus, und starten Sie neue, falls das sonst nichts tut.</translation>
    </message>
    <message>
        <source>Only those that wait for %1.</source>
        <translation>Nur die, die auf %1 warten.</translation>
    </message>
    <message>
        <source>A lock&apos;s key</source>
        <translation>Der Schlüssel einer Sperre</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Delete the old ones, and set the plugin&apos;s cleanuptimeout.</source>
        <translation>Löschen Sie die alten, und setzen Sie cleanuptimeout des Plugins.</translation>
    </message>
    <message>
        <source>Check the cron entry or scheduler that enqueues it. More workers would not help.</source>
        <translation>Prüfen Sie den Cron-Eintrag oder Scheduler, der ihn einreiht. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>An insert must give the key %1, by which undo finds the row</source>
        <translation>Ein Einfügen muss den Schlüssel %1 angeben, über den das Rückgängigmachen die Zeile findet</translation>
    </message>
    <message>
        <source>An insert takes no &quot;rows&quot;</source>
        <translation>Ein Einfügen nimmt kein „rows“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name one of [tables], or a column of one as TABLE.COLUMN</source>
        <translation>„%1“ muss eine der [tables] nennen, oder eine Spalte davon als TABELLE.SPALTE</translation>
    </message>
    <message>
        <source>their holds</source>
        <translation>was sie zurückhält</translation>
    </message>
    <message>
        <source>the oldest holds</source>
        <translation>die ältesten Sperren</translation>
    </message>
    <message>
        <source>This QueueScope reads formats 1 to %1, not %2; upgrade it</source>
        <translation>Dieses QueueScope liest die Formate 1 bis %1, nicht %2; aktualisieren Sie es</translation>
    </message>
    <message>
        <source>A role needs either &quot;seen&quot; and &quot;grace&quot;, or workers.role</source>
        <translation>Eine Rolle braucht entweder „seen“ und „grace“ oder workers.role</translation>
    </message>
    <message>
        <source>The queue %1 is unknown, or paused already</source>
        <translation>Die Queue %1 ist unbekannt oder schon pausiert</translation>
    </message>
    <message>
        <source>The queue %1 is not paused</source>
        <translation>Die Queue %1 ist nicht pausiert</translation>
    </message>
    <message>
        <source>the jobs next in line</source>
        <translation>die nächsten Jobs</translation>
    </message>
    <message>
        <source>queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>the role %1</source>
        <translation>die Rolle %1</translation>
    </message>
    <message>
        <source>What this login may not read: %1.</source>
        <translation>Was dieses Konto nicht lesen darf: %1.</translation>
    </message>
    <message>
        <source>retention</source>
        <translation>Aufbewahrung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in the future; check &quot;times&quot; and the time zone</source>
        <translation>„%1“ liegt in der Zukunft; prüfen Sie „times“ und die Zeitzone</translation>
    </message>
    <message>
        <source>The key %1 is not unique: several rows of %2 share one</source>
        <translation>Der Schlüssel %1 ist nicht eindeutig: Mehrere Zeilen von %2 teilen einen</translation>
    </message>
    <message>
        <source>Held back: another job has its lock</source>
        <translation>Zurückgehalten: Ein anderer Job hat seine Sperre</translation>
    </message>
    <message>
        <source>Holds: they could not be read. %1</source>
        <translation>Sperren: Sie waren nicht lesbar. %1</translation>
    </message>
    <message>
        <source>the oldest finished job</source>
        <translation>der älteste beendete Job</translation>
    </message>
    <message>
        <source>&amp;Queues</source>
        <translation>&amp;Queues</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>War&amp;um?</translation>
    </message>
    <message>
        <source>%1. Click to show the others too.</source>
        <translation>%1. Klicken Sie, um auch die übrigen zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was found, but %Ln {thing|things} could not be checked; see the end of this page.</source>
        <translation>
            <numerusform>Nichts gefunden, aber %Ln Punkt ließ sich nicht prüfen; siehe das Ende dieser Seite.</numerusform>
            <numerusform>Nichts gefunden, aber %Ln Punkte ließen sich nicht prüfen; siehe das Ende dieser Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Workers, queues, holds, schedules, failures and capacity were all checked.</source>
        <translation>Worker, Queues, Sperren, Zeitpläne, Fehler und Kapazität wurden alle geprüft.</translation>
    </message>
    <message>
        <source>%1 · %L2 more held</source>
        <translation>%1 · %L2 weitere gehalten</translation>
    </message>
    <message>
        <source>Show &amp;jobs</source>
        <translation>&amp;Jobs zeigen</translation>
    </message>
    <message>
        <source>No task has jobs here.</source>
        <translation>Keine Aufgabe hat hier Jobs.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {queue|queues}, worst first</source>
        <translation>
            <numerusform>%Ln Queue, die schlimmste zuerst</numerusform>
            <numerusform>%Ln Queues, die schlimmste zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>No queue has jobs.</source>
        <translation>Keine Queue hat Jobs.</translation>
    </message>
    <message>
        <source>No schedule is stored for %1, but its jobs come %2.</source>
        <translation>Für %1 ist kein Zeitplan gespeichert, aber die Jobs kommen %2.</translation>
    </message>
    <message>
        <source>%1 runs %2.</source>
        <translation>%1 führt %2 aus.</translation>
    </message>
    <message>
        <source>The first slot that it missed: %1</source>
        <translation>Der erste versäumte Termin: %1</translation>
    </message>
    <message>
        <source>none; it is the %1</source>
        <translation>keiner; er ist der %1</translation>
    </message>
    <message>
        <source>Queues: %1</source>
        <translation>Queues: %1</translation>
    </message>
    <message>
        <source>The error of job %1:</source>
        <translation>Der Fehler von Job %1:</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Will retry</source>
        <translation>Wird wiederholt</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>The newest %1 so far, mostly: %2</source>
        <translation>Bisher die neuesten %1, meist: %2</translation>
    </message>
    <message>
        <source>This is partial: only the newest %L1 failures were read</source>
        <translation>Das ist unvollständig: Nur die neuesten %L1 Fehlschläge wurden gelesen</translation>
    </message>
    <message>
        <source>There are too many groups; %L1 jobs are in none of these</source>
        <translation>Es gibt zu viele Gruppen; %L1 Jobs sind in keiner davon</translation>
    </message>
    <message>
        <source>List the failed and retrying jobs, grouped by their cause</source>
        <translation>Gescheiterte und zu wiederholende Jobs nach ihrer Ursache gruppiert auflisten</translation>
    </message>
    <message>
        <source>Answer at once, from the newest failures only</source>
        <translation>Sofort antworten, nur anhand der neuesten Fehlschläge</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>Say which jobs: --job is required, or one of %1</source>
        <translation>Geben Sie an, welche Jobs gemeint sind: Nötig ist --job oder eines von %1</translation>
    </message>
    <message>
        <source>Make the jobs due at times spread over this period</source>
        <translation>Die Jobs über diesen Zeitraum verteilt fällig machen</translation>
    </message>
    <message>
        <source>Run this many first, and go on only if they all succeed</source>
        <translation>So viele zuerst ausführen und nur fortfahren, wenn alle gelingen</translation>
    </message>
    <message>
        <source>How long those may take (default 2m)</source>
        <translation>Wie lange diese dauern dürfen (Vorgabe 2m)</translation>
    </message>
    <message>
        <source>Delete jobs that are not running</source>
        <translation>Jobs löschen, die nicht laufen</translation>
    </message>
    <message>
        <source>Free the lock that a job waits for, if no job holds it</source>
        <translation>Die Sperre aufheben, auf die ein Job wartet, wenn kein Job sie hält</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>Planning: %L1 so far…</source>
        <translation>Planung: bisher %L1…</translation>
    </message>
    <message>
        <source>Of the first %1 (receipt %2): %3. The rest were left alone</source>
        <translation>Von den ersten %1 (Beleg %2): %3. Die übrigen blieben unverändert</translation>
    </message>
    <message>
        <source>Give the database no rest between batches</source>
        <translation>Der Datenbank zwischen den Stapeln keine Pause lassen</translation>
    </message>
    <message>
        <source>Of the first %1 (receipt %2): %3.</source>
        <translation>Von den ersten %1 (Beleg %2): %3.</translation>
    </message>
    <message>
        <source>Only jobs in this group of failures, by the id that &quot;failures&quot; lists</source>
        <translation>Nur Jobs dieser Fehlergruppe, nach der ID, die &quot;failures&quot; nennt</translation>
    </message>
    <message>
        <source>Only jobs that ended, or else began or were made, longer ago than this</source>
        <translation>Nur Jobs, deren Ende, sonst Beginn oder Anlage, länger als so lange zurückliegt</translation>
    </message>
    <message>
        <source>Only jobs that ended, or else began or were made, within this time</source>
        <translation>Nur Jobs, deren Ende, sonst Beginn oder Anlage, in dieser Zeit liegt</translation>
    </message>
    <message>
        <source>Searched back to %1…</source>
        <translation>Zurück bis %1 gesucht…</translation>
    </message>
    <message>
        <source>Attempt %1, %2: %3</source>
        <translation>Versuch %1, %2: %3</translation>
    </message>
    <message>
        <source>Cancel all waiting jobs…</source>
        <translation>Alle wartenden Jobs abbrechen…</translation>
    </message>
    <message>
        <source>Cancel the jobs that match…</source>
        <translation>Die passenden Jobs abbrechen…</translation>
    </message>
    <message>
        <source>Run all future jobs now…</source>
        <translation>Alle künftigen Jobs jetzt ausführen…</translation>
    </message>
    <message>
        <source>Run the future jobs that match now…</source>
        <translation>Die passenden künftigen Jobs jetzt ausführen…</translation>
    </message>
    <message numerus="yes">
        <source>Free %Ln {key|keys}</source>
        <translation>
            <numerusform>%Ln Sperre aufheben</numerusform>
            <numerusform>%Ln Sperren aufheben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln {job|jobs}</source>
        <translation>
            <numerusform>%Ln Job löschen</numerusform>
            <numerusform>%Ln Jobs löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the jobs that match…</source>
        <translation>Die passenden Jobs löschen…</translation>
    </message>
    <message numerus="yes">
        <source>Free %Ln {key|keys}…</source>
        <translation>
            <numerusform>%Ln Sperre aufheben…</numerusform>
            <numerusform>%Ln Sperren aufheben…</numerusform>
        </translation>
    </message>
    <message>
        <source>(no error text is stored)</source>
        <translation>(kein Fehlertext gespeichert)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Ongoing</source>
        <translation>Anhaltend</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>%1 cannot spread the action %2 over a period</source>
        <translation>%1 kann die Aktion %2 nicht über einen Zeitraum verteilen</translation>
    </message>
    <message>
        <source>%1 of other tasks or queues</source>
        <translation>%1 von anderen Aufgaben oder Queues</translation>
    </message>
    <message>
        <source>Only those older than %1.</source>
        <translation>Nur die, die älter sind als %1.</translation>
    </message>
    <message>
        <source>Only those newer than %1.</source>
        <translation>Nur die, die jünger sind als %1.</translation>
    </message>
    <message>
        <source>The action %1 is not for jobs that are %2</source>
        <translation>Die Aktion %1 gilt nicht für Jobs im Zustand %2</translation>
    </message>
    <message>
        <source>They become due at times spread over the next %1.</source>
        <translation>Sie werden über die nächsten %1 verteilt fällig.</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%L1 done</source>
        <translation>%L1 erledigt</translation>
    </message>
    <message>
        <source>%L1 not ended yet</source>
        <translation>%L1 noch nicht beendet</translation>
    </message>
    <message>
        <source>%L1 failed again</source>
        <translation>%L1 erneut gescheitert</translation>
    </message>
    <message>
        <source>%1 failed again: %2</source>
        <translation>%1 erneut gescheitert: %2</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>a slice of jobs</source>
        <translation>ein Ausschnitt der Jobs</translation>
    </message>
    <message>
        <source>%L1 so far</source>
        <translation>bisher %L1</translation>
    </message>
    <message>
        <source>&amp;Try %1 first</source>
        <translation>&amp;Erst %1 versuchen</translation>
    </message>
    <message>
        <source>When they become due</source>
        <translation>Wann sie fällig werden</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alle auf einmal</translation>
    </message>
    <message>
        <source>Spread over %1</source>
        <translation>Über %1 verteilen</translation>
    </message>
    <message>
        <source>Of the first %1: %2.</source>
        <translation>Von den ersten %1: %2.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Fail&amp;ures</source>
        <translation>F&amp;ehlschläge</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation>Als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>First seen %1, last seen %2.</source>
        <translation>Zuerst %1, zuletzt %2.</translation>
    </message>
    <message>
        <source>&amp;Delete %L1…</source>
        <translation>%L1 &amp;löschen…</translation>
    </message>
    <message>
        <source>Retr&amp;y %L1…</source>
        <translation>%L1 &amp;wiederholen…</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs}</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>%Ln Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {group|groups}</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>Letzte %1</translation>
    </message>
    <message>
        <source>Over %1 old</source>
        <translation>Älter als %1</translation>
    </message>
    <message>
        <source>Attempt %1, %2</source>
        <translation>Versuch %1, %2</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>Anhal&amp;ten</translation>
    </message>
    <message>
        <source>No match so far.</source>
        <translation>Bisher kein Treffer.</translation>
    </message>
    <message>
        <source>Stopped. Press Next to search further.</source>
        <translation>Angehalten. Mit Weiter suchen Sie weiter.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Looked back to %1.</source>
        <translation>Zurück bis %1 gesucht.</translation>
    </message>
    <message>
        <source>Jobs that will retry by themselves are taken only if you choose the state retrying.</source>
        <translation>Jobs, die von selbst wiederholt werden, werden nur genommen, wenn Sie den Zustand retrying wählen.</translation>
    </message>
    <message>
        <source>To fix, in line %1: %2</source>
        <translation>Zu beheben, in Zeile %1: %2</translation>
    </message>
    <message>
        <source>Check the guesses, and save this as %1</source>
        <translation>Prüfen Sie die Vermutungen, und speichern Sie dies als %1</translation>
    </message>
    <message>
        <source>Propose a profile for a table of your own, with sample rows as it would read them; changes nothing</source>
        <translation>Ein Profil für eine eigene Tabelle vorschlagen, mit Beispielzeilen, wie es sie lesen würde; ändert nichts</translation>
    </message>
    <message>
        <source>The table that holds the jobs</source>
        <translation>Die Tabelle, die die Jobs enthält</translation>
    </message>
    <message>
        <source>&quot;in&quot; must name one of [tables]</source>
        <translation>&quot;in&quot; muss einen Eintrag aus [tables] nennen</translation>
    </message>
    <message>
        <source>from the columns&apos; types and values</source>
        <translation>nach den Typen und Werten der Spalten</translation>
    </message>
    <message>
        <source>%1 has no id and no unique key, so nothing tells its rows apart</source>
        <translation>%1 hat keine ID und keinen eindeutigen Schlüssel, daher unterscheidet nichts ihre Zeilen</translation>
    </message>
    <message>
        <source>it tells the rows apart</source>
        <translation>sie unterscheidet die Zeilen</translation>
    </message>
    <message>
        <source>no column seems to name the task</source>
        <translation>keine Spalte scheint die Aufgabe zu nennen</translation>
    </message>
    <message>
        <source>from the values of the column %1</source>
        <translation>nach den Werten der Spalte %1</translation>
    </message>
    <message>
        <source>from which columns are filled in</source>
        <translation>danach, welche Spalten gefüllt sind</translation>
    </message>
    <message>
        <source>Its functions are nested too deeply</source>
        <translation>Seine Funktionen sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>%1 is already the name of a table</source>
        <translation>%1 ist bereits der Name einer Tabelle</translation>
    </message>
    <message>
        <source>There is no function qs_%1; there are qs_%2</source>
        <translation>Es gibt keine Funktion qs_%1; es gibt qs_%2</translation>
    </message>
    <message numerus="yes">
        <source>qs_%1 takes %n {argument|arguments}</source>
        <translation>
            <numerusform>qs_%1 nimmt %n Argument</numerusform>
            <numerusform>qs_%1 nimmt %n Argumente</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;table&quot; must name one of [tables] other than jobs</source>
        <translation>&quot;table&quot; muss einen anderen Eintrag aus [tables] als jobs nennen</translation>
    </message>
    <message>
        <source>A further table takes the states failed, cancelled and done, and none that another table has</source>
        <translation>Eine weitere Tabelle nimmt die Zustände failed, cancelled und done, und keinen, den eine andere Tabelle hat</translation>
    </message>
    <message>
        <source>%1 stores no heartbeats of idle workers. A running job is judged by the heartbeat on its own row.</source>
        <translation>%1 speichert keine Heartbeats untätiger Worker. Ein laufender Job wird nach dem Heartbeat in seiner eigenen Zeile beurteilt.</translation>
    </message>
    <message>
        <source>There is a profile %1 already; edit or remove that file</source>
        <translation>Es gibt bereits ein Profil %1; bearbeiten oder entfernen Sie diese Datei</translation>
    </message>
    <message>
        <source>%1 holds no queue that QueueScope knows, but its table %2 looks like one. For a profile that reads it, run: queuescopectl profile draft %3 %4</source>
        <translation>%1 enthält keine Queue, die QueueScope kennt, aber die Tabelle %2 sieht wie eine aus. Ein Profil, das sie liest, erhalten Sie mit: queuescopectl profile draft %3 %4</translation>
    </message>
    <message>
        <source>%1 holds no queue that QueueScope knows; check that it is the right database. Looked for: %2. For a jobs table of your own, queuescopectl profile draft proposes a profile.</source>
        <translation>%1 enthält keine Queue, die QueueScope kennt; prüfen Sie, ob es die richtige Datenbank ist. Gesucht wurde: %2. Für eine eigene Job-Tabelle schlägt queuescopectl profile draft ein Profil vor.</translation>
    </message>
    <message>
        <source>Describe your own jobs table</source>
        <translation>Eigene Job-Tabelle beschreiben</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>Beispielzeilen</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>T&amp;abelle</translation>
    </message>
    <message>
        <source>This database has no tables that this login can see.</source>
        <translation>Diese Datenbank hat keine Tabellen, die dieser Zugang sehen kann.</translation>
    </message>
    <message>
        <source>&amp;Describe my own table…</source>
        <translation>Eigene Tabelle &amp;beschreiben…</translation>
    </message>
    <message>
        <source>Describe my own table…</source>
        <translation>Eigene Tabelle beschreiben…</translation>
    </message>
    <message>
        <source>Give a reason, for whoever finds the silence later</source>
        <translation>Geben Sie einen Grund an, für alle, die die Stummschaltung später finden</translation>
    </message>
    <message>
        <source>--finding needs a finding&apos;s id or kind, as status --json gives them</source>
        <translation>--finding braucht die ID oder Art eines Befunds, wie status --json sie nennt</translation>
    </message>
    <message>
        <source>Silence %1: %2 on %3, until %4.</source>
        <translation>Stummschaltung %1: %2 auf %3, bis %4.</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The silence has ended.</source>
        <translation>Die Stummschaltung ist beendet.</translation>
    </message>
    <message>
        <source>Give one of --webhook-file, --alertmanager-file and --program</source>
        <translation>Geben Sie genau eines von --webhook-file, --alertmanager-file und --program an</translation>
    </message>
    <message>
        <source>Saved. queuescopectl watch sends its alerts there; queuescopectl receiver test sends a sample.</source>
        <translation>Gespeichert. queuescopectl watch sendet seine Alarme dorthin; queuescopectl receiver test sendet eine Probe.</translation>
    </message>
    <message>
        <source>Removed, with the alerts that waited for it.</source>
        <translation>Entfernt, samt den Alarmen, die auf ihn warteten.</translation>
    </message>
    <message>
        <source>There is no such receiver; add one, or give --webhook-file</source>
        <translation>Diesen Empfänger gibt es nicht; fügen Sie einen hinzu oder geben Sie --webhook-file an</translation>
    </message>
    <message>
        <source>%1 did not take the sample: %2</source>
        <translation>%1 hat die Probe nicht angenommen: %2</translation>
    </message>
    <message>
        <source>%1 took the sample.</source>
        <translation>%1 hat die Probe angenommen.</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Wie lange</translation>
    </message>
    <message>
        <source>Only this finding, by its id or kind</source>
        <translation>Nur dieser Befund, nach ID oder Art</translation>
    </message>
    <message>
        <source>Only the findings about this queue</source>
        <translation>Nur die Befunde zu dieser Queue</translation>
    </message>
    <message>
        <source>The receiver&apos;s name</source>
        <translation>Der Name des Empfängers</translation>
    </message>
    <message>
        <source>Keep a finding, a queue or a source from raising alerts, for a time</source>
        <translation>Einen Befund, eine Queue oder eine Quelle eine Zeit lang keine Alarme auslösen lassen</translation>
    </message>
    <message>
        <source>Silence a source, or a part of it</source>
        <translation>Eine Quelle oder einen Teil davon stummschalten</translation>
    </message>
    <message>
        <source>List the silences that are in force</source>
        <translation>Die geltenden Stummschaltungen auflisten</translation>
    </message>
    <message>
        <source>End a silence now</source>
        <translation>Eine Stummschaltung jetzt beenden</translation>
    </message>
    <message>
        <source>The silence&apos;s id</source>
        <translation>Die ID der Stummschaltung</translation>
    </message>
    <message>
        <source>Save a receiver</source>
        <translation>Einen Empfänger speichern</translation>
    </message>
    <message>
        <source>List the receivers, and what waits for each</source>
        <translation>Die Empfänger auflisten, und was auf jeden wartet</translation>
    </message>
    <message>
        <source>Forget a receiver</source>
        <translation>Einen Empfänger vergessen</translation>
    </message>
    <message>
        <source>Send a sample alert to one receiver, or to all</source>
        <translation>Einen Probealarm an einen oder alle Empfänger senden</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>gleichbleibend</translation>
    </message>
    <message>
        <source>growing</source>
        <translation>wachsend</translation>
    </message>
    <message>
        <source>shrinking</source>
        <translation>schrumpfend</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>No source is saved; save one with: queuescopectl source add NAME URL</source>
        <translation>Es ist keine Quelle gespeichert; speichern Sie eine mit: queuescopectl source add NAME URL</translation>
    </message>
    <message>
        <source>--listen takes HOST:PORT, such as 127.0.0.1:9466</source>
        <translation>--listen erwartet HOST:PORT, etwa 127.0.0.1:9466</translation>
    </message>
    <message>
        <source>Cannot listen on %1; check that the address is this machine&apos;s and the port is free</source>
        <translation>Auf %1 kann nicht gelauscht werden; prüfen Sie, ob die Adresse zu diesem Rechner gehört und der Port frei ist</translation>
    </message>
    <message>
        <source>A file that holds a webhook&apos;s URL, such as Slack&apos;s or Mattermost&apos;s</source>
        <translation>Eine Datei mit der URL eines Webhooks, etwa von Slack oder Mattermost</translation>
    </message>
    <message>
        <source>A file that holds the URL of a Prometheus Alertmanager</source>
        <translation>Eine Datei mit der URL eines Prometheus Alertmanagers</translation>
    </message>
    <message>
        <source>A program that gets each alert as JSON on its standard input</source>
        <translation>Ein Programm, das jeden Alarm als JSON auf der Standardeingabe erhält</translation>
    </message>
    <message>
        <source>SOURCE is required; name a source, or give --all for all that are saved</source>
        <translation>SOURCE fehlt; nennen Sie eine Quelle oder geben Sie --all für alle gespeicherten an</translation>
    </message>
    <message>
        <source>All saved sources at a glance, worst first</source>
        <translation>Alle gespeicherten Quellen auf einen Blick, die schlimmste zuerst</translation>
    </message>
    <message>
        <source>--poll-every must be from 100ms to 5m</source>
        <translation>--poll-every muss zwischen 100ms und 5m liegen</translation>
    </message>
    <message>
        <source>Serving http://%1/metrics</source>
        <translation>Stellt http://%1/metrics bereit</translation>
    </message>
    <message>
        <source>There is no receiver, so alerts are only printed here</source>
        <translation>Es gibt keinen Empfänger, daher werden Alarme nur hier ausgegeben</translation>
    </message>
    <message>
        <source>Alerts go to %1</source>
        <translation>Alarme gehen an %1</translation>
    </message>
    <message>
        <source>Unattended care cannot run: %1</source>
        <translation>Die automatische Pflege kann nicht laufen: %1</translation>
    </message>
    <message>
        <source>No source is saved yet; each is watched as soon as it is</source>
        <translation>Noch ist keine Quelle gespeichert; jede wird beobachtet, sobald sie es ist</translation>
    </message>
    <message>
        <source>no longer watched</source>
        <translation>wird nicht mehr beobachtet</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>wird beobachtet</translation>
    </message>
    <message>
        <source>Serve /metrics and /healthz there</source>
        <translation>Dort /metrics und /healthz bereitstellen</translation>
    </message>
    <message>
        <source>Keep at most this many megabytes of snapshots of incidents; 0 saves none (default %1)</source>
        <translation>Höchstens so viele Megabyte an Snapshots von Vorfällen behalten; 0 speichert keine (Vorgabe %1)</translation>
    </message>
    <message>
        <source>Read each source this often (default 1s, and less often with many sources)</source>
        <translation>Jede Quelle so oft lesen (Vorgabe 1s, bei vielen Quellen seltener)</translation>
    </message>
    <message>
        <source>Watch and record sources, send alerts and do unattended care, until stopped</source>
        <translation>Quellen beobachten und aufzeichnen, Alarme senden und automatisch pflegen, bis zum Beenden</translation>
    </message>
    <message>
        <source>Resolved: %1: %2</source>
        <translation>Behoben: %1: %2</translation>
    </message>
    <message>
        <source>Snapshot: %1</source>
        <translation>Snapshot: %1</translation>
    </message>
    <message>
        <source>This is a test, and nothing is wrong</source>
        <translation>Dies ist ein Test, und alles ist in Ordnung</translation>
    </message>
    <message>
        <source>%1 takes alerts again</source>
        <translation>%1 nimmt wieder Alarme an</translation>
    </message>
    <message>
        <source>%1 takes no alerts, so they wait: %2</source>
        <translation>%1 nimmt keine Alarme an, daher warten sie: %2</translation>
    </message>
    <message>
        <source>The silences and alerts cannot be opened: %1</source>
        <translation>Die Stummschaltungen und Alarme lassen sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>A silence must end in the future, and within a year</source>
        <translation>Eine Stummschaltung muss in der Zukunft enden, und zwar binnen eines Jahres</translation>
    </message>
    <message>
        <source>There is no silence %1; list the silences to see them</source>
        <translation>Es gibt keine Stummschaltung %1; listen Sie die Stummschaltungen auf, um sie zu sehen</translation>
    </message>
    <message>
        <source>There is a receiver %1 already; remove it first</source>
        <translation>Es gibt schon einen Empfänger %1; entfernen Sie ihn zuerst</translation>
    </message>
    <message>
        <source>There is no receiver %1; list the receivers to see them</source>
        <translation>Es gibt keinen Empfänger %1; listen Sie die Empfänger auf, um sie zu sehen</translation>
    </message>
    <message>
        <source>%1 must hold one URL that begins with http:// or https://, and nothing else</source>
        <translation>%1 muss genau eine URL enthalten, die mit http:// oder https:// beginnt, und sonst nichts</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1</source>
        <translation>Er antwortete mit dem HTTP-Status %1</translation>
    </message>
    <message>
        <source>It crashed, or did not end within %1</source>
        <translation>Es ist abgestürzt oder endete nicht binnen %1</translation>
    </message>
    <message>
        <source>It exited with status %1</source>
        <translation>Es endete mit dem Status %1</translation>
    </message>
    <message>
        <source>A receiver&apos;s URL is a secret: put it in a file, and name that file</source>
        <translation>Die URL eines Empfängers ist ein Geheimnis: Schreiben Sie sie in eine Datei und nennen Sie diese</translation>
    </message>
    <message>
        <source>%1 is not a program that this user can run; give its path</source>
        <translation>%1 ist kein Programm, das dieser Benutzer ausführen kann; geben Sie seinen Pfad an</translation>
    </message>
    <message>
        <source>The database cannot be reached</source>
        <translation>Die Datenbank ist nicht erreichbar</translation>
    </message>
    <message>
        <source>The source cannot be read</source>
        <translation>Die Quelle lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Check the server and the network. Its workers may be cut off too.</source>
        <translation>Prüfen Sie Server und Netzwerk. Auch die Worker können abgeschnitten sein.</translation>
    </message>
    <message>
        <source>Check the source&apos;s address, login and privileges.</source>
        <translation>Prüfen Sie Adresse, Anmeldung und Rechte der Quelle.</translation>
    </message>
    <message>
        <source>The source does not answer</source>
        <translation>Die Quelle antwortet nicht</translation>
    </message>
    <message>
        <source>A reading has been under way for %1, so what is shown is out of date.</source>
        <translation>Eine Abfrage läuft seit %1, daher ist das Gezeigte veraltet.</translation>
    </message>
    <message>
        <source>%L1 critical</source>
        <translation>%L1 kritisch</translation>
    </message>
    <message>
        <source>%L1 with warnings</source>
        <translation>%L1 mit Warnungen</translation>
    </message>
    <message>
        <source>%L1 fine</source>
        <translation>%L1 in Ordnung</translation>
    </message>
    <message>
        <source>%L1 not read yet</source>
        <translation>%L1 noch nicht gelesen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting; use one of %2, queue.NAME.max-wait, task.NAME.timeout or task.NAME.retries</source>
        <translation>&quot;%1&quot; ist keine Einstellung; verwenden Sie eine von %2, queue.NAME.max-wait, task.NAME.timeout oder task.NAME.retries</translation>
    </message>
    <message>
        <source>Jobs in the queue %1 wait too long</source>
        <translation>Jobs in der Queue %1 warten zu lange</translation>
    </message>
    <message>
        <source>The oldest has waited %1, and its max-wait is %2.</source>
        <translation>Der älteste wartet seit %1, und ihr max-wait ist %2.</translation>
    </message>
    <message>
        <source>No job has waited longer than the %1 that it may.</source>
        <translation>Kein Job wartet länger als die erlaubten %1.</translation>
    </message>
    <message>
        <source>the whole source</source>
        <translation>die ganze Quelle</translation>
    </message>
    <message>
        <source>the finding %1</source>
        <translation>den Befund %1</translation>
    </message>
    <message>
        <source>Silenced until %1.</source>
        <translation>Stumm bis %1.</translation>
    </message>
    <message>
        <source>Silenced until %1: %2</source>
        <translation>Stumm bis %1: %2</translation>
    </message>
    <message>
        <source>Saved the snapshot %1</source>
        <translation>Snapshot %1 gespeichert</translation>
    </message>
    <message>
        <source>No snapshot was saved: %1</source>
        <translation>Es wurde kein Snapshot gespeichert: %1</translation>
    </message>
    <message>
        <source>It is larger than the limit for all snapshots</source>
        <translation>Er ist größer als die Grenze für alle Snapshots</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Sent to %1 at %2.</source>
        <translation>An %1 gesendet um %2.</translation>
    </message>
    <message>
        <source>Not taken yet by %1.</source>
        <translation>Von %1 noch nicht angenommen.</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Alle Quellen</translation>
    </message>
    <message>
        <source>%1 (frozen)</source>
        <translation>%1 (eingefroren)</translation>
    </message>
    <message>
        <source>Only snapshots are open, and nothing happens in those.</source>
        <translation>Es sind nur Snapshots geöffnet, und darin geschieht nichts.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>End silence</source>
        <translation>Wieder melden</translation>
    </message>
    <message>
        <source>Silence…</source>
        <translation>Stummschalten…</translation>
    </message>
    <message>
        <source>Silences</source>
        <translation>Stummschaltungen</translation>
    </message>
    <message>
        <source>Receivers</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>&amp;End silence</source>
        <translation>Stummschaltung b&amp;eenden</translation>
    </message>
    <message>
        <source>Send a &amp;test</source>
        <translation>&amp;Test senden</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Silences and receivers</source>
        <translation>Stummschaltungen und Empfänger</translation>
    </message>
    <message>
        <source>Nothing is silenced.</source>
        <translation>Nichts ist stummgeschaltet.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>It gets no more alerts, and those that wait for it are dropped.</source>
        <translation>Er erhält keine Alarme mehr, und die auf ihn wartenden werden verworfen.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Add a receiver</source>
        <translation>Empfänger hinzufügen</translation>
    </message>
    <message>
        <source>A webhook, such as Slack&apos;s or Mattermost&apos;s</source>
        <translation>Ein Webhook, etwa von Slack oder Mattermost</translation>
    </message>
    <message>
        <source>A program of your own</source>
        <translation>Ein eigenes Programm</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Row %1 has nothing under %2</source>
        <translation>In Zeile %1 steht nichts unter %2</translation>
    </message>
    <message>
        <source>May wait, such as 6h</source>
        <translation>Darf warten, etwa 6h</translation>
    </message>
    <message>
        <source>A queue that is listed here raises nothing while its oldest job has waited less, and a warning once it has waited longer.</source>
        <translation>Eine hier genannte Queue löst nichts aus, solange ihr ältester Job kürzer wartet, und eine Warnung, sobald er länger wartet.</translation>
    </message>
    <message>
        <source>Silence alerts</source>
        <translation>Alarme stummschalten</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>This finding: %1</source>
        <translation>Dieser Befund: %1</translation>
    </message>
    <message>
        <source>All about the queue %1</source>
        <translation>Alles zur Queue %1</translation>
    </message>
    <message>
        <source>All about %1</source>
        <translation>Alles zu %1</translation>
    </message>
    <message>
        <source>For whoever finds the silence later</source>
        <translation>Für alle, die die Stummschaltung später finden</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Was</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Dauer</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Grund</translation>
    </message>
    <message>
        <source>A&amp;ll sources</source>
        <translation>A&amp;lle Quellen</translation>
    </message>
    <message>
        <source>&amp;Silence…</source>
        <translation>Stummschal&amp;ten…</translation>
    </message>
    <message>
        <source>Silences and re&amp;ceivers…</source>
        <translation>Stummschaltungen und E&amp;mpfänger…</translation>
    </message>
    <message>
        <source>Argument %1 is not UTF-8 text; encode other bytes, as Base64 for one</source>
        <translation>Argument %1 ist kein UTF-8-Text; kodieren Sie andere Bytes, etwa als Base64</translation>
    </message>
    <message>
        <source>Give --concurrency, --rate or both; none lifts a limit</source>
        <translation>Geben Sie --concurrency, --rate oder beides an; none hebt eine Grenze auf</translation>
    </message>
    <message>
        <source>Limit a queue of a store, across all its workers</source>
        <translation>Eine Queue eines Speichers begrenzen, über alle Worker hinweg</translation>
    </message>
    <message>
        <source>Set or lift a queue&apos;s limits; one that is not given stays as it is</source>
        <translation>Die Grenzen einer Queue setzen oder aufheben; eine nicht genannte bleibt, wie sie ist</translation>
    </message>
    <message>
        <source>How many of its jobs may run at once, or none</source>
        <translation>Wie viele ihrer Jobs gleichzeitig laufen dürfen, oder none</translation>
    </message>
    <message>
        <source>How many may start in any stretch of that length, or none</source>
        <translation>Wie viele in jeder Spanne dieser Länge starten dürfen, oder none</translation>
    </message>
    <message>
        <source>Run only the tasks that this TOML file names, and nothing that the store names</source>
        <translation>Nur die Aufgaben ausführen, die diese TOML-Datei nennt, und nichts, was der Speicher nennt</translation>
    </message>
    <message>
        <source>Run a task from a worker&apos;s --tasks file, or a C++ worker&apos;s handler, instead</source>
        <translation>Stattdessen eine Aufgabe aus der --tasks-Datei eines Workers oder den Handler eines C++-Workers ausführen</translation>
    </message>
    <message>
        <source>Put the program and each of its arguments in quotes</source>
        <translation>Setzen Sie das Programm und jedes seiner Argumente in Anführungszeichen</translation>
    </message>
    <message>
        <source>A task&apos;s name</source>
        <translation>Der Name einer Aufgabe</translation>
    </message>
    <message>
        <source>Begin each task with its name in brackets, such as [send-mail]</source>
        <translation>Beginnen Sie jede Aufgabe mit ihrem Namen in eckigen Klammern, etwa [send-mail]</translation>
    </message>
    <message>
        <source>Put a task&apos;s name in quotes if it has a dot, such as [&quot;mail.send&quot;]</source>
        <translation>Setzen Sie den Namen einer Aufgabe in Anführungszeichen, wenn er einen Punkt enthält, etwa [&quot;mail.send&quot;]</translation>
    </message>
    <message>
        <source>%1 names no task</source>
        <translation>%1 nennt keine Aufgabe</translation>
    </message>
    <message>
        <source>The jobs of %1 will fail while %2 cannot be run</source>
        <translation>Die Jobs von %1 scheitern, solange sich %2 nicht ausführen lässt</translation>
    </message>
    <message numerus="yes">
        <source>Set the limits of %Ln {queue|queues}</source>
        <translation>
            <numerusform>Die Grenzen von %Ln Queue setzen</numerusform>
            <numerusform>Die Grenzen von %Ln Queues setzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No worker has the {task|tasks} %1</source>
        <translation>
            <numerusform>Kein Worker hat die Aufgabe %1</numerusform>
            <numerusform>Kein Worker hat die Aufgaben %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job waits|jobs wait} in the queue %1, whose workers are alive and run only other tasks.</source>
        <translation>
            <numerusform>%Ln Job wartet in der Queue %1, deren Worker leben und nur andere Aufgaben ausführen.</numerusform>
            <numerusform>%Ln Jobs warten in der Queue %1, deren Worker leben und nur andere Aufgaben ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a worker that task and restart it. If the name is a mistake, cancel the jobs. More of the same workers would not help.</source>
        <translation>Geben Sie einem Worker diese Aufgabe und starten Sie ihn neu. Ist der Name ein Irrtum, brechen Sie die Jobs ab. Mehr gleiche Worker würden nicht helfen.</translation>
    </message>
    <message numerus="yes">
        <source>None of its workers has the {task|tasks} %1.</source>
        <translation>
            <numerusform>Keiner ihrer Worker hat die Aufgabe %1.</numerusform>
            <numerusform>Keiner ihrer Worker hat die Aufgaben %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its jobs wait their turn, at its limit of %1.</source>
        <translation>Ihre Jobs warten, bis sie an der Reihe sind, bei ihrer Grenze von %1.</translation>
    </message>
    <message>
        <source>A limit is a number from 1 to 1000000, or none, and not &quot;%1&quot;; to let no job start, pause the queue</source>
        <translation>Eine Grenze ist eine Zahl von 1 bis 1000000 oder none, nicht &quot;%1&quot;; damit kein Job startet, pausieren Sie die Queue</translation>
    </message>
    <message>
        <source>A rate is a number of jobs and a time of up to a day, such as 100/1m, and not &quot;%1&quot;</source>
        <translation>Eine Rate ist eine Anzahl Jobs und eine Zeit bis zu einem Tag, etwa 100/1m, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%L1 at once</source>
        <translation>%L1 gleichzeitig</translation>
    </message>
    <message>
        <source>%L1 in %2</source>
        <translation>%L1 in %2</translation>
    </message>
    <message>
        <source>The reducer %1 held the reducer thread for %2 of that wait. Work that long belongs in a procedure.</source>
        <translation>Der Reducer %1 belegte den Reducer-Thread für %2 dieser Wartezeit. So lange Arbeit gehört in eine Prozedur.</translation>
    </message>
    <message>
        <source>Its last run kept the reducer thread for %1, shared with %2. Long work belongs in a procedure.</source>
        <translation>Sein letzter Lauf belegte den Reducer-Thread für %1, den er mit %2 teilt. Lange Arbeit gehört in eine Prozedur.</translation>
    </message>
    <message>
        <source>%1 of the kind &quot;%2&quot;</source>
        <translation>%1 der Art &quot;%2&quot;</translation>
    </message>
    <message>
        <source>The steps are empty; write one on each line</source>
        <translation>Die Schritte sind leer; schreiben Sie einen in jede Zeile</translation>
    </message>
    <message>
        <source>This store is too old for that; start a worker of this release on it once, which upgrades it</source>
        <translation>Dieser Speicher ist dafür zu alt; starten Sie darauf einmal einen Worker dieser Version, der ihn aktualisiert</translation>
    </message>
    <message>
        <source>This worker runs only the tasks in its own file</source>
        <translation>Dieser Worker führt nur die Aufgaben aus seiner eigenen Datei aus</translation>
    </message>
    <message>
        <source>Cannot pass the payload on: %1</source>
        <translation>Die Payload lässt sich nicht weitergeben: %1</translation>
    </message>
    <message>
        <source>Held back: its queue is at its limit of %1</source>
        <translation>Zurückgehalten: Seine Queue ist an ihrer Grenze von %1</translation>
    </message>
    <message>
        <source>Held back: its queue is paused</source>
        <translation>Zurückgehalten: Seine Queue ist pausiert</translation>
    </message>
    <message>
        <source>The queue %1 is paused already</source>
        <translation>Die Queue %1 ist schon pausiert</translation>
    </message>
    <message>
        <source>From now on: %1. Running jobs go on</source>
        <translation>Ab jetzt: %1. Laufende Jobs laufen weiter</translation>
    </message>
    <message>
        <source>No more of its jobs start; running ones go on</source>
        <translation>Keiner ihrer Jobs startet mehr; laufende laufen weiter</translation>
    </message>
    <message>
        <source>Its jobs start again</source>
        <translation>Ihre Jobs starten wieder</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {timer|timers}</source>
        <translation>
            <numerusform>%Ln Timer</numerusform>
            <numerusform>%Ln Timer</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is|jobs are} still claimed.</source>
        <translation>
            <numerusform>%Ln Job ist noch übernommen.</numerusform>
            <numerusform>%Ln Jobs sind noch übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the time zone…</source>
        <translation>Zeitzone festlegen…</translation>
    </message>
    <message>
        <source>Limit the queue %1</source>
        <translation>Die Queue %1 begrenzen</translation>
    </message>
    <message>
        <source>no limit; for example 100/1m</source>
        <translation>keine Grenze; zum Beispiel 100/1m</translation>
    </message>
    <message>
        <source>The limits hold for all workers together.</source>
        <translation>Die Grenzen gelten für alle Worker zusammen.</translation>
    </message>
    <message>
        <source>Jobs at &amp;once</source>
        <translation>Jobs &amp;gleichzeitig</translation>
    </message>
    <message>
        <source>&amp;Rate of starts</source>
        <translation>&amp;Rate der Starts</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>S&amp;perre</translation>
    </message>
    <message>
        <source>none; of the jobs with one lock, one runs at a time</source>
        <translation>keine; von den Jobs mit einer Sperre läuft jeweils einer</translation>
    </message>
    <message>
        <source>End the drill</source>
        <translation>Übung beenden</translation>
    </message>
    <message>
        <source>two killed workers</source>
        <translation>zwei getötete Worker</translation>
    </message>
    <message>
        <source>a stuck job</source>
        <translation>ein hängender Job</translation>
    </message>
    <message>
        <source>Next: release the stuck job, which frees the lock that three others wait for.</source>
        <translation>Als Nächstes: Geben Sie den hängenden Job frei; das löst die Sperre, auf die drei andere warten.</translation>
    </message>
    <message>
        <source>orphaned timers</source>
        <translation>verwaiste Timer</translation>
    </message>
    <message>
        <source>Next: delete the timers that closed workflows left behind.</source>
        <translation>Als Nächstes: Löschen Sie die Timer, die geschlossene Workflows hinterlassen haben.</translation>
    </message>
    <message>
        <source>a slow reducer</source>
        <translation>ein langsamer Reducer</translation>
    </message>
    <message>
        <source>Next: pause the reducer that holds up the others.</source>
        <translation>Als Nächstes: Pausieren Sie den Reducer, der die anderen aufhält.</translation>
    </message>
    <message>
        <source>Staged: %1</source>
        <translation>Gestellt: %1</translation>
    </message>
    <message>
        <source>The incidents take a few seconds to show.</source>
        <translation>Die Vorfälle zeigen sich nach einigen Sekunden.</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>Zeigen: %1</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Export all &amp;jobs that match…</source>
        <translation>Alle passenden &amp;Jobs exportieren…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Forwa&amp;rd</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Fold or unfold the si&amp;debar</source>
        <translation>Seitenleiste ein- oder aus&amp;klappen</translation>
    </message>
    <message>
        <source>Go to the queue %1 of %2</source>
        <translation>Zur Queue %1 von %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Export jobs</source>
        <translation>Jobs exportieren</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>Es wurde nichts geschrieben. %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln {job|jobs} to %1.</source>
        <translation>
            <numerusform>%Ln Job in %1 geschrieben.</numerusform>
            <numerusform>%Ln Jobs in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs} so far…</source>
        <translation>
            <numerusform>Bisher %Ln Job…</numerusform>
            <numerusform>Bisher %Ln Jobs…</numerusform>
        </translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Only this &amp;task</source>
        <translation>Nur diese &amp;Aufgabe</translation>
    </message>
    <message>
        <source>Export &amp;all that match…</source>
        <translation>Alle passenden e&amp;xportieren…</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 von %2</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · Seite %2</translation>
    </message>
    <message>
        <source>Reading all rows to sort them: %L1 so far…</source>
        <translation>Alle Zeilen werden zum Sortieren gelesen: bisher %L1…</translation>
    </message>
    <message>
        <source>%1 · read %2 ago in %3 ms</source>
        <translation>%1 · vor %2 in %3 ms gelesen</translation>
    </message>
    <message>
        <source>&amp;Limits…</source>
        <translation>&amp;Grenzen…</translation>
    </message>
    <message>
        <source>Rece&amp;nt snapshots</source>
        <translation>&amp;Letzte Snapshots</translation>
    </message>
    <message>
        <source>Delete orphaned timers…</source>
        <translation>Verwaiste Timer löschen…</translation>
    </message>
    <message>
        <source>Resume the queue %1…</source>
        <translation>Die Queue %1 fortsetzen…</translation>
    </message>
    <message>
        <source>Pause the queue %1…</source>
        <translation>Die Queue %1 pausieren…</translation>
    </message>
    <message>
        <source>%1; reading every %2 to stay within it</source>
        <translation>%1; gelesen wird alle %2, um darunter zu bleiben</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Zu einer Zeit springen</translation>
    </message>
    <message>
        <source>Go to, such as 03:15</source>
        <translation>Gehe zu, etwa 03:15</translation>
    </message>
    <message>
        <source>Evicted %1.</source>
        <translation>%1 ausgetragen.</translation>
    </message>
    <message>
        <source>Asked %1 to stop.</source>
        <translation>%1 zum Beenden aufgefordert.</translation>
    </message>
    <message>
        <source>Released %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Retried %1.</source>
        <translation>%1 wiederholt.</translation>
    </message>
    <message>
        <source>Cancelled %1.</source>
        <translation>%1 abgebrochen.</translation>
    </message>
    <message>
        <source>Made %1 due now.</source>
        <translation>%1 jetzt fällig gemacht.</translation>
    </message>
    <message>
        <source>Freed the key for %1.</source>
        <translation>Den Schlüssel für %1 freigegeben.</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message>
        <source>Undid what was done to %1.</source>
        <translation>Die Änderung an %1 rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Paused %1.</source>
        <translation>%1 pausiert.</translation>
    </message>
    <message>
        <source>Resumed %1.</source>
        <translation>%1 fortgesetzt.</translation>
    </message>
    <message>
        <source>Set the limits of %1.</source>
        <translation>Die Grenzen von %1 gesetzt.</translation>
    </message>
    <message>
        <source>Enqueued %1.</source>
        <translation>%1 eingereiht.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Started %1.</source>
        <translation>%1 gestartet.</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln {notice|notices}</source>
        <translation>
            <numerusform>%Ln Hinweis zeigen</numerusform>
            <numerusform>%Ln Hinweise zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2, %3 late</source>
        <translation>%1 in %2, %3 verspätet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs} of the task %1 in the queue %2</source>
        <translation>
            <numerusform>%Ln Job der Aufgabe %1 in der Queue %2</numerusform>
            <numerusform>%Ln Jobs der Aufgabe %1 in der Queue %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Only those that are held.</source>
        <translation>Nur die gehaltenen.</translation>
    </message>
    <message>
        <source>Only those that are not held.</source>
        <translation>Nur die nicht gehaltenen.</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>So viele, wie passen</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>Nicht gehalten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {receipt|receipts}</source>
        <translation>
            <numerusform>%Ln Beleg</numerusform>
            <numerusform>%Ln Belege</numerusform>
        </translation>
    </message>
    <message>
        <source>The newest %L1 receipts</source>
        <translation>Die neuesten %L1 Belege</translation>
    </message>
    <message>
        <source>Only this &amp;host</source>
        <translation>Nur dieser &amp;Host</translation>
    </message>
    <message>
        <source>an unserved queue</source>
        <translation>eine unbediente Queue</translation>
    </message>
    <message>
        <source>Next: run the command that starts a worker for the queue invoices, or cancel its jobs.</source>
        <translation>Als Nächstes: Führen Sie den Befehl aus, der einen Worker für die Queue invoices startet, oder brechen Sie ihre Jobs ab.</translation>
    </message>
    <message>
        <source>an overdue schedule</source>
        <translation>ein überfälliger Zeitplan</translation>
    </message>
    <message>
        <source>Next: no worker has the handler of send-digest, so pause it on the Schedules tab.</source>
        <translation>Als Nächstes: Kein Worker hat den Handler von send-digest, pausieren Sie ihn also im Tab „Zeitpläne“.</translation>
    </message>
    <message>
        <source>All are cured. Try Undo in the Journal, look back on the Timeline, or end the drill.</source>
        <translation>Alle sind behoben. Probieren Sie Rückgängig im Journal, blicken Sie in der Zeitleiste zurück, oder beenden Sie die Übung.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 gave up and %L2 will retry, in the {task|tasks} %3.</source>
        <translation>
            <numerusform>%L1 aufgegeben, %L2 mit weiterem Versuch, in der Aufgabe %3.</numerusform>
            <numerusform>%L1 aufgegeben, %L2 mit weiterem Versuch, in den Aufgaben %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln {notice|notices}</source>
        <translation>
            <numerusform>%1 und %Ln Hinweis</numerusform>
            <numerusform>%1 und %Ln Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>the next is due now</source>
        <translation>der nächste ist jetzt fällig</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1, vor %2</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Einen Bericht speichern</translation>
    </message>
    <message>
        <source>QueueScope cannot do that here, so use the application&apos;s own tools.</source>
        <translation>QueueScope kann das hier nicht; nutzen Sie also die Werkzeuge der Anwendung.</translation>
    </message>
    <message>
        <source>Its profile has no action for that: use the application&apos;s own tools, or describe the action in a profile.</source>
        <translation>Das Profil hat dafür keine Aktion: Nutzen Sie die Werkzeuge der Anwendung, oder beschreiben Sie die Aktion in einem Profil.</translation>
    </message>
    <message>
        <source>Failure rates, run times and regular tasks: it is not known when jobs finished.</source>
        <translation>Fehlerquoten, Laufzeiten und regelmäßige Aufgaben: Es ist nicht bekannt, wann Jobs endeten.</translation>
    </message>
    <message>
        <source>It started as soon as the reducer %1 ended, so it most likely waited for that reducer&apos;s lock.</source>
        <translation>Der Lauf begann, sobald der Reducer %1 endete, wartete also wohl auf dessen Sperre.</translation>
    </message>
    <message>
        <source>The pool may have been full. Running throughout: %1.</source>
        <translation>Der Pool war vielleicht voll. Durchgehend lief: %1.</translation>
    </message>
    <message>
        <source>Only those of the worker %1.</source>
        <translation>Nur die des Workers %1.</translation>
    </message>
    <message>
        <source>No worker is alive, so the jobs will wait until one starts.</source>
        <translation>Kein Worker lebt; die Jobs warten also, bis einer startet.</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Seither geändert</translation>
    </message>
    <message>
        <source>Skipped, unless it changes back</source>
        <translation>Übersprungen, außer sie ändert sich zurück</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the rows listed {has|have} changed since, and will be skipped.</source>
        <translation>
            <numerusform>%Ln der aufgeführten Zeilen hat sich seither geändert und wird übersprungen.</numerusform>
            <numerusform>%Ln der aufgeführten Zeilen haben sich seither geändert und werden übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These jobs name tasks, so give the worker your own tasks file, or start the program that has their handlers.</source>
        <translation>Diese Jobs nennen Aufgaben. Geben Sie dem Worker also Ihre eigene Aufgabendatei, oder starten Sie das Programm, das ihre Handler hat.</translation>
    </message>
    <message>
        <source>%1 is read-only. Allowing changes lasts 15 minutes.</source>
        <translation>%1 ist schreibgeschützt. Die Erlaubnis zu Änderungen gilt 15 Minuten.</translation>
    </message>
    <message>
        <source>%1 is read-only. Allowing changes lasts until you make it read-only again.</source>
        <translation>%1 ist schreibgeschützt. Die Erlaubnis zu Änderungen gilt, bis Sie sie zurücknehmen.</translation>
    </message>
    <message>
        <source>%L1 rows, and more follow</source>
        <translation>%L1 Zeilen, und weitere folgen</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>Worker %1</translation>
    </message>
    <message>
        <source>%1 · only these are sorted, as sorting all would be costly; narrow the filter</source>
        <translation>%1 · nur diese sind sortiert, da alle zu sortieren teuer wäre; engen Sie den Filter ein</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {queue|queues}</source>
        <translation>
            <numerusform>%Ln Queue</numerusform>
            <numerusform>%Ln Queues</numerusform>
        </translation>
    </message>
    <message>
        <source>in the task “%1”</source>
        <translation>in der Aufgabe „%1“</translation>
    </message>
    <message numerus="yes">
        <source>Release %Ln {j&amp;ob|j&amp;obs}…</source>
        <translation>
            <numerusform>%Ln J&amp;ob freigeben…</numerusform>
            <numerusform>%Ln J&amp;obs freigeben…</numerusform>
        </translation>
    </message>
    <message>
        <source>Future orphans by shard</source>
        <translation>Künftige Verwaiste je Shard</translation>
    </message>
    <message>
        <source>Future orphans by workflow</source>
        <translation>Künftige Verwaiste je Workflow</translation>
    </message>
    <message>
        <source>Only future</source>
        <translation>Nur künftige</translation>
    </message>
    <message>
        <source>Due in over %1. The others are about to fire, or have.</source>
        <translation>Fällig in über %1. Die anderen lösen gleich aus oder haben schon ausgelöst.</translation>
    </message>
    <message>
        <source>Out per min</source>
        <translation>Aus je Minute</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is|jobs are} due, and will wait until a worker starts.</source>
        <translation>
            <numerusform>%Ln Job ist fällig und wartet, bis ein Worker startet.</numerusform>
            <numerusform>%Ln Jobs sind fällig und warten, bis ein Worker startet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reducer thread is busy, or no worker has the handler that is needed for %1.</source>
        <translation>Der Reducer-Thread ist belegt, oder kein Worker hat den Handler, der für %1 nötig ist.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>In all, with those left alone: %1</source>
        <translation>Insgesamt, mit den ausgelassenen: %1</translation>
    </message>
    <message>
        <source>The job&apos;s status: %1</source>
        <translation>Status des Jobs: %1</translation>
    </message>
    <message>
        <source>%1 in the task “%2”</source>
        <translation>%1 in der Aufgabe „%2“</translation>
    </message>
    <message>
        <source>Due since %1</source>
        <translation>Fällig seit %1</translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln {queue|queues}</source>
        <translation>
            <numerusform>%Ln Queue zeigen</numerusform>
            <numerusform>Alle %Ln Queues zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>A run can wait for more timers than are listed: some may be overdue, and only its earliest user timer has a row.</source>
        <translation>Ein Lauf kann auf mehr Timer warten, als hier stehen: Manche können überfällig sein, und nur sein frühester Benutzer-Timer hat eine Zeile.</translation>
    </message>
    <message>
        <source>First watch for a whole stale threshold, so that every living worker is heard</source>
        <translation>Zuerst so lange beobachten, wie ein Worker still sein darf, damit jeder lebende gehört wird</translation>
    </message>
    <message>
        <source>the password would be sent unencrypted; add sslmode=verify-full to the address, or sslmode=disable to allow that</source>
        <translation>das Passwort würde unverschlüsselt gesendet; ergänzen Sie die Adresse um sslmode=verify-full, oder um sslmode=disable, um das zu erlauben</translation>
    </message>
    <message>
        <source>a login protocol older than that of MySQL 5.5</source>
        <translation>ein älteres Anmeldeprotokoll als das von MySQL 5.5</translation>
    </message>
    <message>
        <source>the server offers no TLS, and its login method would show the password</source>
        <translation>der Server bietet kein TLS an, und sein Anmeldeverfahren würde das Passwort offenlegen</translation>
    </message>
    <message>
        <source>MariaDB&apos;s client library could not be started</source>
        <translation>Die Client-Bibliothek von MariaDB konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>the statement has not as many values as placeholders</source>
        <translation>die Anweisung hat nicht so viele Werte wie Platzhalter</translation>
    </message>
    <message>
        <source>the system has no list of authorities; install ca-certificates, or give sslrootcert</source>
        <translation>das System hat keine Liste von Zertifizierungsstellen; installieren Sie ca-certificates, oder geben Sie sslrootcert an</translation>
    </message>
    <message>
        <source>the authority&apos;s certificate %1 cannot be read</source>
        <translation>das Zertifikat %1 der Zertifizierungsstelle ist nicht lesbar</translation>
    </message>
    <message>
        <source>This Qt has no %1 driver; on Debian, install libqt6sql6-sqlite</source>
        <translation>Diesem Qt fehlt der Treiber %1; installieren Sie unter Debian libqt6sql6-sqlite</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more {job|jobs}</source>
        <translation>
            <numerusform>%Ln weiterer Job</numerusform>
            <numerusform>%Ln weitere Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Each waits for the next.</source>
        <translation>Jeder wartet auf den nächsten.</translation>
    </message>
    <message>
        <source>It waits behind other jobs, and the end of that chain was not read. Ask why about the job %1.</source>
        <translation>Er wartet hinter anderen Jobs, und das Ende dieser Kette wurde nicht gelesen. Fragen Sie mit why nach dem Job %1.</translation>
    </message>
    <message>
        <source>Break the circle: take away what one of them waits for, or delete it and enqueue it anew. More workers would not help.</source>
        <translation>Brechen Sie den Kreis auf: Nehmen Sie einem von ihnen die Abhängigkeit, oder löschen Sie ihn und reihen Sie ihn neu ein. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Check whether the worker is still working on them. If it is not, release them by force; if it hangs, restart it.</source>
        <translation>Prüfen Sie, ob der Worker noch daran arbeitet. Wenn nicht, erzwingen Sie ihre Freigabe; wenn er hängt, starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>They wait for each other in a circle, so none can ever start. It runs through %1.</source>
        <translation>Sie warten im Kreis aufeinander, sodass keiner je starten kann. Der Kreis führt über %1.</translation>
    </message>
    <message>
        <source>The command covers the first %1 of %2; look again afterwards for the rest.</source>
        <translation>Der Befehl erfasst die ersten %1 von %2; sehen Sie danach erneut nach, um den Rest zu erhalten.</translation>
    </message>
    <message>
        <source>Whether future jobs expire before they are due, beyond the first %1.</source>
        <translation>Ob künftige Jobs verfallen, bevor sie fällig sind, jenseits der ersten %1.</translation>
    </message>
    <message numerus="yes">
        <source>What %Ln held {job waits|jobs wait} for: only the %1 oldest holders are read.</source>
        <translation>
            <numerusform>Worauf %Ln zurückgehaltener Job wartet: Nur die %1 ältesten Halter werden gelesen.</numerusform>
            <numerusform>Worauf %Ln zurückgehaltene Jobs warten: Nur die %1 ältesten Halter werden gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The command holds a secret, so run queuescopectl status to see it.</source>
        <translation>Der Befehl enthält ein Geheimnis; queuescopectl status zeigt ihn.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 commands; look again afterwards for the rest.</source>
        <translation>Das sind die ersten %1 von %2 Befehlen; sehen Sie danach erneut nach, um den Rest zu erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>No command is given for %Ln {name|names} that it could not hold safely.</source>
        <translation>
            <numerusform>Für %Ln Namen, den er nicht sicher aufnehmen könnte, wird kein Befehl genannt.</numerusform>
            <numerusform>Für %Ln Namen, die er nicht sicher aufnehmen könnte, wird kein Befehl genannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stuck only by an assumed timeout. If its worker lives, a release makes it run twice. Set requeue-timeout to the longest that the application lets a job run.</source>
        <translation>%1 hängt nur nach einem angenommenen Timeout. Wenn sein Worker lebt, läuft er durch eine Freigabe doppelt. Setzen Sie requeue-timeout auf die längste Zeit, die die Anwendung einen Job laufen lässt.</translation>
    </message>
    <message>
        <source>%1 has failed for good only by an assumed number of retries. If it has more, deleting it loses it. Set retries to the application&apos;s value.</source>
        <translation>%1 ist nur nach einer angenommenen Zahl von Wiederholungen endgültig fehlgeschlagen. Hat er mehr, geht er durch das Löschen verloren. Setzen Sie retries auf den Wert der Anwendung.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job has|jobs have} run past the assumed timeout</source>
        <translation>
            <numerusform>%Ln Job läuft über den angenommenen Timeout hinaus</numerusform>
            <numerusform>%Ln Jobs laufen über den angenommenen Timeout hinaus</numerusform>
        </translation>
    </message>
    <message>
        <source>Workers take later jobs, so the real timeout is longer. Nothing tells whether these still run: %1</source>
        <translation>Worker nehmen spätere Jobs, der wirkliche Timeout ist also länger. Nichts zeigt, ob diese noch laufen: %1</translation>
    </message>
    <message>
        <source>Set requeue-timeout to the application&apos;s value.</source>
        <translation>Setzen Sie requeue-timeout auf den Wert der Anwendung.</translation>
    </message>
    <message>
        <source>Workers have taken later jobs and left this one, so its real timeout is over %1</source>
        <translation>Worker haben spätere Jobs genommen und diesen ausgelassen, sein wirklicher Timeout liegt also über %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker is|workers are} silent, and may be dead</source>
        <translation>
            <numerusform>%Ln Worker ist still und vielleicht tot</numerusform>
            <numerusform>%Ln Worker sind still und vielleicht tot</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows cannot tell a long job from a death: %1.</source>
        <translation>In den Zeilen sieht ein langer Job aus wie ein toter Worker: %1.</translation>
    </message>
    <message>
        <source>The rows cannot tell a long job from a death: %1, with %2.</source>
        <translation>In den Zeilen sieht ein langer Job aus wie ein toter Worker: %1, mit %2.</translation>
    </message>
    <message>
        <source>Check whether the process is still running. If it is not, start another.</source>
        <translation>Prüfen Sie, ob der Prozess noch läuft. Wenn nicht, starten Sie einen neuen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job waits|jobs wait} behind that.</source>
        <translation>
            <numerusform>%Ln Job wartet dahinter.</numerusform>
            <numerusform>%Ln Jobs warten dahinter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Overdue one-shots and intervals beyond the rows that were read, and the rate of starts: %1.</source>
        <translation>Überfällige Einmal-Timer und Intervalle jenseits der gelesenen Zeilen sowie die Startrate: %1.</translation>
    </message>
    <message>
        <source>Whether these functions fire: %1.</source>
        <translation>Ob diese Funktionen auslösen: %1.</translation>
    </message>
    <message>
        <source>This database is a read replica, so they can be deleted only on the primary.</source>
        <translation>Diese Datenbank ist ein Lesereplikat, daher lassen sie sich nur auf dem Primärserver löschen.</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %1 {orphan that is|orphans that are} due beyond min-ttl.</source>
        <translation>
            <numerusform>Löschen Sie %1 verwaisten Timer, der erst nach min-ttl fällig ist.</numerusform>
            <numerusform>Löschen Sie die %1 verwaisten Timer, die erst nach min-ttl fällig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The worst %1, of perhaps more: %2</source>
        <translation>Die %1 schlimmsten von vielleicht mehr: %2</translation>
    </message>
    <message>
        <source>Nothing was restored, because every row has changed since</source>
        <translation>Nichts wurde wiederhergestellt, weil sich jede Zeile seitdem geändert hat</translation>
    </message>
    <message>
        <source>Cadence keeps no table of workers. These are the identities behind started activities; an idle worker does not show.</source>
        <translation>Cadence führt keine Tabelle der Worker. Dies sind die Identitäten hinter begonnenen Aktivitäten; ein untätiger Worker erscheint nicht.</translation>
    </message>
    <message>
        <source>A case that refuses takes no writes</source>
        <translation>Ein Fall, der ablehnt, nimmt kein „writes“</translation>
    </message>
    <message>
        <source>On MySQL, &quot;with-zone&quot; is for a whole profile; for one column, use UNIX_TIMESTAMP() with &quot;epoch-seconds&quot;</source>
        <translation>Auf MySQL gilt &quot;with-zone&quot; für ein ganzes Profil; nutzen Sie für eine einzelne Spalte UNIX_TIMESTAMP() mit &quot;epoch-seconds&quot;</translation>
    </message>
    <message>
        <source>Schedules beyond the first %1.</source>
        <translation>Zeitpläne jenseits der ersten %1.</translation>
    </message>
    <message>
        <source>Queues without jobs, beyond the first %1.</source>
        <translation>Queues ohne Jobs, jenseits der ersten %1.</translation>
    </message>
    <message>
        <source>Whether a worker has each task that waits, beyond the first %1.</source>
        <translation>Ob ein Worker jeden wartenden Task kennt, jenseits der ersten %1.</translation>
    </message>
    <message>
        <source>The token in %1 would be sent unencrypted; use spacetimedbs://, or give the token as this source&apos;s password</source>
        <translation>Das Token in %1 würde unverschlüsselt gesendet; verwenden Sie spacetimedbs://, oder geben Sie das Token als Passwort dieser Quelle an</translation>
    </message>
    <message>
        <source>Connections beyond the first %L1: counting stops there.</source>
        <translation>Verbindungen jenseits der ersten %L1: Dort endet die Zählung.</translation>
    </message>
    <message>
        <source>Jobs in the state %1, beyond the newest %2.</source>
        <translation>Jobs im Zustand %1, jenseits der neuesten %2.</translation>
    </message>
    <message>
        <source>Jobs in the state %1, beyond the first %2.</source>
        <translation>Jobs im Zustand %1, jenseits der ersten %2.</translation>
    </message>
    <message>
        <source>Temporal keeps no table of workers. These are its server processes, and the identities behind started activities; an idle worker does not show.</source>
        <translation>Temporal führt keine Tabelle der Worker. Dies sind seine Serverprozesse und die Identitäten hinter begonnenen Aktivitäten; ein untätiger Worker erscheint nicht.</translation>
    </message>
    <message>
        <source>The shards that the scan has not reached yet.</source>
        <translation>Die Shards, die der Scan noch nicht erreicht hat.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {shard|shards} that the server could not read to the end.</source>
        <translation>
            <numerusform>%Ln Shard, den der Server nicht bis zum Ende lesen konnte.</numerusform>
            <numerusform>%Ln Shards, die der Server nicht bis zum Ende lesen konnte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more {run waits|runs wait} for a timer that has no row. Repair those named to see the next.</source>
        <translation>
            <numerusform>%Ln weiterer Lauf wartet auf einen Timer ohne Zeile. Nach der Reparatur der genannten erscheint der nächste.</numerusform>
            <numerusform>%Ln weitere Läufe warten auf einen Timer ohne Zeile. Nach der Reparatur der genannten erscheinen die nächsten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more {shard holds|shards hold} timers that are long past due. List the overdue timers to see which.</source>
        <translation>
            <numerusform>%Ln weiterer Shard enthält längst fällige Timer. Die Liste der überfälligen Timer zeigt, welcher.</numerusform>
            <numerusform>%Ln weitere Shards enthalten längst fällige Timer. Die Liste der überfälligen Timer zeigt, welche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Which workflows have the most timers in %Ln {shard|shards}: there are too many to count each.</source>
        <translation>
            <numerusform>Welche Workflows in %Ln Shard die meisten Timer haben: Es sind zu viele, um jeden zu zählen.</numerusform>
            <numerusform>Welche Workflows in %Ln Shards die meisten Timer haben: Es sind zu viele, um jeden zu zählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Workers beyond the first %L1: counting stops there.</source>
        <translation>Worker jenseits der ersten %L1: Dort endet die Zählung.</translation>
    </message>
    <message numerus="yes">
        <source>Activity worker: holds %Ln {activity|activities}, and is silent for over %1: busy or dead</source>
        <translation>
            <numerusform>Aktivitäts-Worker: hält %Ln Aktivität und ist seit über %1 still: beschäftigt oder tot</numerusform>
            <numerusform>Aktivitäts-Worker: hält %Ln Aktivitäten und ist seit über %1 still: beschäftigt oder tot</numerusform>
        </translation>
    </message>
    <message>
        <source>Activity worker: its activities have not been scanned again yet</source>
        <translation>Aktivitäts-Worker: Seine Aktivitäten wurden noch nicht erneut gescannt</translation>
    </message>
    <message numerus="yes">
        <source>Activity worker: holds %Ln {activity|activities}, and was heard within %1</source>
        <translation>
            <numerusform>Aktivitäts-Worker: hält %Ln Aktivität und wurde innerhalb von %1 gehört</numerusform>
            <numerusform>Aktivitäts-Worker: hält %Ln Aktivitäten und wurde innerhalb von %1 gehört</numerusform>
        </translation>
    </message>
    <message>
        <source>What has changed since the last scan: scanning is stopped.</source>
        <translation>Was sich seit dem letzten Scan geändert hat: Das Scannen ist angehalten.</translation>
    </message>
    <message>
        <source>Whether timers fire in time: the time zone is not known yet.</source>
        <translation>Ob Timer rechtzeitig auslösen: Die Zeitzone ist noch nicht bekannt.</translation>
    </message>
    <message>
        <source>Alerts cannot be kept on disk, so they are sent from memory: %1</source>
        <translation>Alarme lassen sich nicht speichern und werden daher aus dem Arbeitsspeicher gesendet: %1</translation>
    </message>
    <message>
        <source>Alerts are kept on disk again</source>
        <translation>Alarme werden wieder gespeichert</translation>
    </message>
    <message>
        <source>%L1 with a silent worker</source>
        <translation>%L1 mit einem stillen Worker</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Nicht gelistet</translation>
    </message>
    <message>
        <source>No failed or retrying job is stored.</source>
        <translation>Es ist kein gescheiterter oder zu wiederholender Job gespeichert.</translation>
    </message>
    <message>
        <source>The source stores no payload for this job.</source>
        <translation>Die Quelle speichert für diesen Job keine Payload.</translation>
    </message>
    <message>
        <source>The source stores no error text for this job.</source>
        <translation>Die Quelle speichert für diesen Job keinen Fehlertext.</translation>
    </message>
    <message>
        <source>The job is no longer in this list.</source>
        <translation>Der Job steht nicht mehr in dieser Liste.</translation>
    </message>
    <message>
        <source>idle ones do not show</source>
        <translation>untätige erscheinen nicht</translation>
    </message>
    <message>
        <source>A worker that holds one of its jobs is silent: busy or dead.</source>
        <translation>Ein Worker, der einen dieser Jobs hält, ist still: beschäftigt oder tot.</translation>
    </message>
    <message>
        <source>No worker is seen in an activity.</source>
        <translation>In keiner Aktivität ist ein Worker zu sehen.</translation>
    </message>
    <message>
        <source>Jobs that failed for good: this database does not keep them.</source>
        <translation>Endgültig fehlgeschlagene Jobs: Diese Datenbank bewahrt sie nicht auf.</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>[Shared options](#shared-options): %1.</source>
        <translation>[Gemeinsame Optionen](#gemeinsame-optionen): %1.</translation>
    </message>
    <message>
        <source>Shared options</source>
        <translation>Gemeinsame Optionen</translation>
    </message>
    <message>
        <source>Print it in Markdown instead</source>
        <translation>Stattdessen in Markdown ausgeben</translation>
    </message>
    <message>
        <source>A draft: check each line that is marked as a guess. docs/reference/profiles.md explains the keys.</source>
        <translation>Ein Entwurf: Prüfen Sie jede Zeile, die mit guess markiert ist. docs/reference/profiles.md erklärt die Schlüssel.</translation>
    </message>
    <message>
        <source>or from %1</source>
        <translation>oder aus %1</translation>
    </message>
    <message>
        <source>Only jobs whose latest event was at or after this: an instant, or a duration ago</source>
        <translation>Nur Jobs, deren letztes Ereignis nicht davor lag: ein Zeitpunkt, oder wie lange es her ist</translation>
    </message>
    <message>
        <source>Only jobs whose latest event was before this</source>
        <translation>Nur Jobs, deren letztes Ereignis davor lag</translation>
    </message>
    <message>
        <source>--from is later than --to; swap them</source>
        <translation>--from liegt nach --to; vertauschen Sie beide</translation>
    </message>
    <message>
        <source>Print the reference of findings instead, in Markdown</source>
        <translation>Stattdessen die Referenz der Befunde ausgeben, in Markdown</translation>
    </message>
    <message>
        <source>Say which jobs to compare, such as with --state failed or --from 10m</source>
        <translation>Geben Sie an, welche Jobs zu vergleichen sind, etwa mit --state failed oder --from 10m</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>These</source>
        <translation>Diese</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>List what some jobs have in common, against like jobs that went well; the strongest first</source>
        <translation>Auflisten, was Jobs gemeinsam haben, verglichen mit ähnlichen, die gut liefen; das Stärkste zuerst</translation>
    </message>
    <message>
        <source>about %1 over %2</source>
        <translation>etwa %1 über %2</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>--clear-in must be at least 1s</source>
        <translation>--clear-in muss mindestens 1s sein</translation>
    </message>
    <message>
        <source>Usual wait</source>
        <translation>Übliche Wartezeit</translation>
    </message>
    <message>
        <source>Slots busy</source>
        <translation>Slots belegt</translation>
    </message>
    <message>
        <source>Slots needed</source>
        <translation>Slots nötig</translation>
    </message>
    <message>
        <source>To clear in %1</source>
        <translation>Zum Leeren in %1</translation>
    </message>
    <message>
        <source>Also say how many slots would clear each backlog in this time</source>
        <translation>Auch sagen, wie viele Slots jeden Rückstau in dieser Zeit abbauen würden</translation>
    </message>
    <message>
        <source>The trend would begin at %1, which is not before its end at %2</source>
        <translation>Der Trend begänne um %1, also nicht vor seinem Ende um %2</translation>
    </message>
    <message>
        <source>--step must be a multiple of 10s, and at most %1</source>
        <translation>--step muss ein Vielfaches von 10s sein, und höchstens %1</translation>
    </message>
    <message>
        <source>That would be %L1 steps, and %L2 is the most; give a longer --step or a shorter time</source>
        <translation>Das wären %L1 Schritte, möglich sind höchstens %L2; geben Sie einen längeren --step oder eine kürzere Zeit an</translation>
    </message>
    <message>
        <source>No queue is named &quot;%1&quot;; the queues command lists them</source>
        <translation>Keine Queue heißt „%1“; der Befehl queues listet sie auf</translation>
    </message>
    <message>
        <source>No task is named &quot;%1&quot;; the tasks command lists them</source>
        <translation>Keine Aufgabe heißt „%1“; der Befehl tasks listet sie auf</translation>
    </message>
    <message>
        <source>Some of this time is known only in longer steps; give a --step that is a multiple of %1</source>
        <translation>Ein Teil dieser Zeit ist nur in längeren Schritten bekannt; geben Sie als --step ein Vielfaches von %1 an</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Eingegangen</translation>
    </message>
    <message>
        <source>Wait, median</source>
        <translation>Wartezeit, Median</translation>
    </message>
    <message>
        <source>Wait, 95%</source>
        <translation>Wartezeit, 95 %</translation>
    </message>
    <message>
        <source>Run time, 95%</source>
        <translation>Laufzeit, 95 %</translation>
    </message>
    <message>
        <source>This source has timers, and no queues or tasks to choose from</source>
        <translation>Diese Quelle hat Timer, aber keine Queues oder Aufgaben zur Auswahl</translation>
    </message>
    <message>
        <source>Read back to %1…</source>
        <translation>Zurück bis %1 gelesen…</translation>
    </message>
    <message>
        <source>Only this queue</source>
        <translation>Nur diese Queue</translation>
    </message>
    <message>
        <source>Only this task, or scheduled function</source>
        <translation>Nur diese Aufgabe oder geplante Funktion</translation>
    </message>
    <message>
        <source>Where it begins: a time, or how long ago (default: a day before its end)</source>
        <translation>Beginn: ein Zeitpunkt oder wie lange es her ist (Standard: ein Tag vor dem Ende)</translation>
    </message>
    <message>
        <source>Where it ends (default now)</source>
        <translation>Ende (Standard: jetzt)</translation>
    </message>
    <message>
        <source>The length of each step, such as 5m, 1h or 1d</source>
        <translation>Die Länge jedes Schritts, etwa 5m, 1h oder 1d</translation>
    </message>
    <message>
        <source>List what arrived, waited, ran and failed over time, oldest first</source>
        <translation>Auflisten, was im Lauf der Zeit einging, wartete, lief und scheiterte, das Älteste zuerst</translation>
    </message>
    <message>
        <source>(value left out)</source>
        <translation>(Wert ausgelassen)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time; write an instant like 2026-03-12T03:15:00Z, or how long ago, like 90s, 10m, 24h or 30d</source>
        <translation>„%1“ ist keine Zeitangabe; schreiben Sie einen Zeitpunkt wie 2026-03-12T03:15:00Z oder, wie lange es her ist, etwa 90s, 10m, 24h oder 30d</translation>
    </message>
    <message>
        <source>One of its jobs is stuck.</source>
        <translation>Einer der Jobs hängt.</translation>
    </message>
    <message>
        <source>No finished run tells how long it should take. If %1 is too long, look at its worker.</source>
        <translation>Kein beendeter Lauf zeigt, wie lange er dauern sollte. Falls %1 zu lang ist, sehen Sie sich seinen Worker an.</translation>
    </message>
    <message>
        <source>It has run for %1, and no finished run took over %2. See whether its worker still works on it.</source>
        <translation>Er läuft seit %1, und kein beendeter Lauf dauerte über %2. Prüfen Sie, ob sein Worker noch daran arbeitet.</translation>
    </message>
    <message>
        <source>Nothing to do but wait: such a job usually takes %2, and has taken up to %1.</source>
        <translation>Nichts zu tun, außer zu warten: Ein solcher Job dauert meist %2 und hat bis zu %1 gedauert.</translation>
    </message>
    <message>
        <source>Nothing to do but wait: such a job has taken up to %1.</source>
        <translation>Nichts zu tun, außer zu warten: Ein solcher Job hat bis zu %1 gedauert.</translation>
    </message>
    <message>
        <source>It has waited %1, and should start within %2. See why its hold lasts so long; more workers would not help.</source>
        <translation>Er wartet seit %1 und sollte innerhalb von %2 starten. Prüfen Sie, warum er so lange zurückgehalten wird; mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>It has waited %1, and should start within %2. See what its queue&apos;s workers are doing.</source>
        <translation>Er wartet seit %1 und sollte innerhalb von %2 starten. Prüfen Sie, was die Worker seiner Queue tun.</translation>
    </message>
    <message numerus="yes">
        <source>It has had %Ln {attempt|attempts}, which is more than usual, and the next is due in %1. See why they do not succeed.</source>
        <translation>
            <numerusform>Er hatte %Ln Versuch, mehr als üblich, und der nächste ist in %1 fällig. Prüfen Sie, warum sie nicht gelingen.</numerusform>
            <numerusform>Er hatte %Ln Versuche, mehr als üblich, und der nächste ist in %1 fällig. Prüfen Sie, warum sie nicht gelingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to do but wait: it is due in %1.</source>
        <translation>Nichts zu tun, außer zu warten: Er ist in %1 fällig.</translation>
    </message>
    <message>
        <source>Nothing to do but wait: jobs here usually start after %2, and within %1.</source>
        <translation>Nichts zu tun, außer zu warten: Jobs starten hier meist nach %2 und innerhalb von %1.</translation>
    </message>
    <message>
        <source>Nothing to do but wait: jobs here should start within %1.</source>
        <translation>Nichts zu tun, außer zu warten: Jobs sollten hier innerhalb von %1 starten.</translation>
    </message>
    <message>
        <source>within a minute of that</source>
        <translation>binnen einer Minute</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1 davor</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>%1 danach</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the workers started %1.</source>
        <translation>
            <numerusform>%Ln der Worker startete %1.</numerusform>
            <numerusform>%Ln der Worker starteten %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker was|workers were} last heard %1.</source>
        <translation>
            <numerusform>%Ln Worker wurde zuletzt %1 gehört.</numerusform>
            <numerusform>%Ln Worker wurden zuletzt %1 gehört.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first jobs of %1 arrived then.</source>
        <translation>Damals kamen die ersten Jobs von %1.</translation>
    </message>
    <message>
        <source>It was served until the workers were replaced %1 ago, so look at what that deploy changed.</source>
        <translation>Sie wurde bedient, bis die Worker vor %1 ersetzt wurden; prüfen Sie, was dieses Deployment geändert hat.</translation>
    </message>
    <message>
        <source>%1 fills %L2 of the %L3 slots in use, for up to %4.</source>
        <translation>%1 belegt %L2 der %L3 genutzten Plätze, seit bis zu %4.</translation>
    </message>
    <message>
        <source>First in line is %1.</source>
        <translation>Als Erster an der Reihe ist %1.</translation>
    </message>
    <message numerus="yes">
        <source>First in line is %1, which has had %Ln {attempt|attempts}; see whether claiming it fails.</source>
        <translation>
            <numerusform>Als Erster an der Reihe ist %1, der schon %Ln Versuch hatte; prüfen Sie, ob seine Übernahme scheitert.</numerusform>
            <numerusform>Als Erster an der Reihe ist %1, der schon %Ln Versuche hatte; prüfen Sie, ob seine Übernahme scheitert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that give up are parked in %1, which needs no worker.</source>
        <translation>Aufgegebene werden in %1 abgelegt, wofür kein Worker nötig ist.</translation>
    </message>
    <message>
        <source>The %1 is alive.</source>
        <translation>Die Rolle %1 ist besetzt.</translation>
    </message>
    <message>
        <source>Other schedules have fired since.</source>
        <translation>Andere Zeitpläne haben seither ausgelöst.</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>das Argument %1</translation>
    </message>
    <message>
        <source>the host %1</source>
        <translation>Host %1</translation>
    </message>
    <message>
        <source>the worker %1</source>
        <translation>Worker %1</translation>
    </message>
    <message>
        <source>%L1 of the latest %L2 ran on %3, against %4% of the other jobs.</source>
        <translation>%L1 der letzten %L2 liefen auf %3, gegenüber %4 % der anderen Jobs.</translation>
    </message>
    <message>
        <source>%L1 of the latest %L2 have %3, against %4% of the other jobs.</source>
        <translation>%L1 der letzten %L2 haben %3, gegenüber %4 % der anderen Jobs.</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Look at %1 first, and stop it from taking jobs until it is mended.</source>
        <translation>Prüfen Sie zuerst %1, und lassen Sie ihn keine Jobs annehmen, bis der Fehler behoben ist.</translation>
    </message>
    <message>
        <source>It is alike on every host.</source>
        <translation>Es ist auf allen Hosts gleich.</translation>
    </message>
    <message>
        <source>Nearly all have %1; too few other jobs are stored to compare with.</source>
        <translation>Fast alle haben %1; zum Vergleich sind zu wenige andere Jobs gespeichert.</translation>
    </message>
    <message>
        <source>The tasks: %1.</source>
        <translation>Die Aufgaben: %1.</translation>
    </message>
    <message>
        <source>%1 The latest error: %2</source>
        <translation>%1 Der letzte Fehler: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job of %1 starts|jobs of %1 start} again and again, and never {ends|end}</source>
        <translation>
            <numerusform>%Ln Job von %1 startet immer wieder und endet nie</numerusform>
            <numerusform>%Ln Jobs von %1 starten immer wieder und enden nie</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %L1 attempts were cut off with no result, so the job kills its worker, or runs for longer than it may: %2.</source>
        <translation>Bis zu %L1 Versuche brachen ohne Ergebnis ab; der Job bringt also seinen Worker zum Absturz oder läuft länger, als er darf: %2.</translation>
    </message>
    <message>
        <source>Workers keep dying in jobs of %1</source>
        <translation>Worker sterben immer wieder in Jobs von %1</translation>
    </message>
    <message>
        <source>%L1 attempts were interrupted in %2.</source>
        <translation>%L1 Versuche wurden in %2 unterbrochen.</translation>
    </message>
    <message>
        <source>Jobs of %1 run for longer than their timeout</source>
        <translation>Jobs von %1 laufen länger als ihr Timeout</translation>
    </message>
    <message>
        <source>%L1 attempts timed out in %2.</source>
        <translation>%L1 Versuche liefen in %2 ins Timeout.</translation>
    </message>
    <message>
        <source>Results of %1 are not written</source>
        <translation>Ergebnisse von %1 werden nicht geschrieben</translation>
    </message>
    <message>
        <source>%L1 attempts had to be rescued in %2, and may have done their work all the same.</source>
        <translation>%L1 Versuche mussten in %2 zurückgeholt werden und haben ihre Arbeit womöglich dennoch getan.</translation>
    </message>
    <message>
        <source>It is no crash: %1 went on to finish other jobs.</source>
        <translation>Es ist kein Absturz: %1 hat danach andere Jobs beendet.</translation>
    </message>
    <message>
        <source>Take those jobs out, and read the workers&apos; logs for why they end: mostly memory, or a time limit. Retrying them or restarting workers would only go on with it.</source>
        <translation>Nehmen Sie diese Jobs heraus, und lesen Sie in den Logs der Worker, warum sie enden: meist wegen Speicher oder eines Zeitlimits. Sie zu wiederholen oder Worker neu zu starten, setzte es nur fort.</translation>
    </message>
    <message>
        <source>Find what makes them slow, or raise the task&apos;s timeout above its real run time.</source>
        <translation>Finden Sie heraus, was sie langsam macht, oder erhöhen Sie das Timeout des Tasks über seine wirkliche Laufzeit.</translation>
    </message>
    <message>
        <source>Read the workers&apos; logs: they die, hang, outlast the claim, or cannot write to the database. A job that is taken back may run twice.</source>
        <translation>Lesen Sie die Logs der Worker: Sie sterben, hängen, überdauern die Übernahme oder können nicht in die Datenbank schreiben. Ein zurückgenommener Job kann doppelt laufen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job of %1 is|jobs of %1 are} put off again and again</source>
        <translation>
            <numerusform>%Ln Job von %1 wird immer wieder aufgeschoben</numerusform>
            <numerusform>%Ln Jobs von %1 werden immer wieder aufgeschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to do if they are meant to poll. Otherwise see what they wait for.</source>
        <translation>Nichts zu tun, wenn sie regelmäßig nachsehen sollen. Prüfen Sie sonst, worauf sie warten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {activity on %1 is|activities on %1 are} retried without end</source>
        <translation>
            <numerusform>%Ln Aktivität auf %1 wird endlos wiederholt</numerusform>
            <numerusform>%Ln Aktivitäten auf %1 werden endlos wiederholt</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %L1 attempts so far, in the workflow %2.</source>
        <translation>Bisher bis zu %L1 Versuche, im Workflow %2.</translation>
    </message>
    <message>
        <source>Describe that workflow to see the last error, and fix its cause. Give the activity&apos;s retry policy a limit.</source>
        <translation>Lassen Sie sich diesen Workflow beschreiben, um den letzten Fehler zu sehen, und beheben Sie dessen Ursache. Begrenzen Sie die Wiederholungen der Aktivität.</translation>
    </message>
    <message>
        <source>%1% of their attempts fail, where usually %2% do: %3.</source>
        <translation>%1 % ihrer Versuche schlagen fehl, sonst sind es %2 %: %3.</translation>
    </message>
    <message>
        <source>%L1 attempts of %2 have failed with an error that none had before: %3</source>
        <translation>%L1 Versuche von %2 sind mit einem Fehler gescheitert, den zuvor keiner hatte: %3</translation>
    </message>
    <message>
        <source>Jobs of %1 keep backing off</source>
        <translation>Jobs von %1 werden immer weiter aufgeschoben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wait for another attempt, the oldest since %1 ago. Such jobs are usually done within %2.</source>
        <translation>
            <numerusform>%Ln wartet seit %1 auf einen weiteren Versuch. Solche Jobs sind sonst binnen %2 erledigt.</numerusform>
            <numerusform>%Ln warten auf einen weiteren Versuch, der älteste seit %1. Solche Jobs sind sonst binnen %2 erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The latest error: %1</source>
        <translation>Der letzte Fehler: %1</translation>
    </message>
    <message>
        <source>Fix the cause of the error, then run them now, or they wait out their backoff.</source>
        <translation>Beheben Sie die Ursache des Fehlers und führen Sie sie dann sofort aus, sonst warten sie ihren Aufschub ab.</translation>
    </message>
    <message>
        <source>Its latest jobs were done %1 after they fell due, where that usually takes %2.</source>
        <translation>Die letzten Jobs waren %1 nach ihrer Fälligkeit erledigt, sonst dauert das %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors: %1</source>
        <translation>
            <numerusform>%Ln Fehler: %1</numerusform>
            <numerusform>%Ln Fehler: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The error: %1</source>
        <translation>Der Fehler: %1</translation>
    </message>
    <message>
        <source>jobs of %1 run far longer than usual</source>
        <translation>Jobs von %1 weit länger laufen als sonst</translation>
    </message>
    <message>
        <source>Find what slowed it down.</source>
        <translation>Finden Sie heraus, was sie bremst.</translation>
    </message>
    <message>
        <source>more jobs of %1 arrive</source>
        <translation>mehr Jobs von %1 eintreffen</translation>
    </message>
    <message>
        <source>%1 of them came each minute, against %2 before.</source>
        <translation>Davon kamen %1 je Minute, zuvor %2.</translation>
    </message>
    <message>
        <source>Find what sends them, or give them a queue of their own.</source>
        <translation>Finden Sie heraus, was sie einreiht, oder geben Sie ihnen eine eigene Queue.</translation>
    </message>
    <message>
        <source>too few workers take its jobs</source>
        <translation>zu wenige Worker ihre Jobs nehmen</translation>
    </message>
    <message>
        <source>Before, it got through %1 jobs a minute.</source>
        <translation>Zuvor schaffte sie %1 Jobs je Minute.</translation>
    </message>
    <message>
        <source>Find out where its workers went.</source>
        <translation>Finden Sie heraus, wo ihre Worker geblieben sind.</translation>
    </message>
    <message>
        <source>No more jobs arrive than before.</source>
        <translation>Es treffen nicht mehr Jobs ein als zuvor.</translation>
    </message>
    <message>
        <source>Jobs run as long as usual.</source>
        <translation>Die Jobs laufen so lange wie sonst.</translation>
    </message>
    <message>
        <source>No job is held.</source>
        <translation>Kein Job wird zurückgehalten.</translation>
    </message>
    <message>
        <source>%1 fills %L2 of the %L3 slots that are at work, for up to %4.</source>
        <translation>%1 belegt %L2 der %L3 arbeitenden Slots, seit bis zu %4.</translation>
    </message>
    <message numerus="yes">
        <source>It concerns %1 {job|jobs}: %2.</source>
        <translation>
            <numerusform>Das betrifft %1 Job: %2.</numerusform>
            <numerusform>Das betrifft %1 Jobs: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>Gefunden: %1.</translation>
    </message>
    <message>
        <source>Found: %1, of %2.</source>
        <translation>Gefunden: %1, von %2.</translation>
    </message>
    <message>
        <source>It lies %1 ahead, so nothing may take its turn until then.</source>
        <translation>Sie liegt %1 voraus; bis dahin kommt womöglich nichts zum Zug.</translation>
    </message>
    <message>
        <source>Correct the clock and the time zone of the host that wrote it, and then that row.</source>
        <translation>Korrigieren Sie Uhr und Zeitzone des Hosts, der sie geschrieben hat, und dann diese Zeile.</translation>
    </message>
    <message>
        <source>The time stored for the %1 lies in the future</source>
        <translation>Die für die Rolle %1 gespeicherte Zeit liegt in der Zukunft</translation>
    </message>
    <message>
        <source>The last firing of %1 lies in the future</source>
        <translation>Die letzte Auslösung von %1 liegt in der Zukunft</translation>
    </message>
    <message>
        <source>Mend or remove those rows. More workers would not help.</source>
        <translation>Reparieren oder entfernen Sie diese Zeilen. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message>
        <source>Review them, and send back those that can succeed now.</source>
        <translation>Sehen Sie sie durch, und schicken Sie die zurück, die jetzt gelingen können.</translation>
    </message>
    <message>
        <source>Each minute %1 arrive and %2 finish, so it will not empty by itself.</source>
        <translation>Je Minute treffen %1 ein und %2 enden, also leert sie sich nicht von selbst.</translation>
    </message>
    <message>
        <source>Each minute %1 arrive and %2 finish, so it is empty in about %3.</source>
        <translation>Je Minute treffen %1 ein und %2 enden, also ist sie in etwa %3 leer.</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, weil %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 {job waits|jobs wait}, the oldest of %2 for %3.</source>
        <translation>
            <numerusform>%1 Job von %2 wartet seit %3.</numerusform>
            <numerusform>%1 Jobs warten, der älteste von %2 seit %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>At this time they usually take up to %1.</source>
        <translation>Um diese Zeit dauert das sonst bis zu %1.</translation>
    </message>
    <message>
        <source>Too little of its past is known to say what is usual, so %1 counts as late.</source>
        <translation>Von ihrer Vergangenheit ist zu wenig bekannt, um zu sagen, was üblich ist; daher gelten %1 als verspätet.</translation>
    </message>
    <message>
        <source>The queue %1 is %2 behind</source>
        <translation>Die Queue %1 liegt %2 zurück</translation>
    </message>
    <message>
        <source>The backlog of the queue %1 is growing</source>
        <translation>Der Rückstau der Queue %1 wächst</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job piles|jobs pile} up behind %1</source>
        <translation>
            <numerusform>%Ln Job staut sich und wartet auf %1</numerusform>
            <numerusform>%Ln Jobs stauen sich und warten auf %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It is handed on, but too slowly: the oldest has waited %1. Held: %2.</source>
        <translation>Die Weitergabe läuft, aber zu langsam: Der älteste wartet seit %1. Zurückgehalten: %2.</translation>
    </message>
    <message>
        <source>In the last %1, %L2 arrived and %L3 finished, with %L4 running now.</source>
        <translation>In den letzten %1 kamen %L2 an und %L3 wurden fertig; %L4 laufen gerade.</translation>
    </message>
    <message numerus="yes">
        <source>Workers are not short: %Ln {slot is|slots are} free.</source>
        <translation>
            <numerusform>An Workern fehlt es nicht: %Ln Platz ist frei.</numerusform>
            <numerusform>An Workern fehlt es nicht: %Ln Plätze sind frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the key finer or raise its limit, or enqueue fewer of these jobs. More workers would not help.</source>
        <translation>Verfeinern Sie den Schlüssel oder erhöhen Sie sein Limit, oder reihen Sie weniger dieser Jobs ein. Mehr Worker würden nicht helfen.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody takes the due jobs of %Ln queues</source>
        <translation>
            <numerusform>Niemand nimmt die fälligen Jobs von %Ln Queue</numerusform>
            <numerusform>Niemand nimmt die fälligen Jobs von %Ln Queues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job waits|jobs wait} in them: %1.</source>
        <translation>
            <numerusform>%Ln Job wartet darin: %1.</numerusform>
            <numerusform>%Ln Jobs warten darin: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs of %1 have stopped arriving</source>
        <translation>Jobs von %1 bleiben aus</translation>
    </message>
    <message>
        <source>None was enqueued for %1. On earlier days at least %L2 came in that time, at most %3 apart.</source>
        <translation>Seit %1 wurde keiner eingereiht. An früheren Tagen kamen in dieser Zeit mindestens %L2, im Abstand von höchstens %3.</translation>
    </message>
    <message>
        <source>None was enqueued for %1. At its earlier pace %L2 would have come, at most %3 apart. No earlier day is known to compare with.</source>
        <translation>Seit %1 wurde keiner eingereiht. Im früheren Takt wären %L2 gekommen, im Abstand von höchstens %3. Zum Vergleich ist kein früherer Tag bekannt.</translation>
    </message>
    <message>
        <source>Check what enqueues them. The workers are not the cause. If the task was retired, silence this.</source>
        <translation>Prüfen Sie, was sie einreiht. An den Workern liegt es nicht. Wurde der Task eingestellt, schalten Sie dies stumm.</translation>
    </message>
    <message>
        <source>The oldest has waited %1, in the workflow %2.</source>
        <translation>Die älteste wartet seit %1, im Workflow %2.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody takes %Ln {activity|activities} on %1</source>
        <translation>
            <numerusform>Niemand übernimmt %Ln Aktivität auf %1</numerusform>
            <numerusform>Niemand übernimmt %Ln Aktivitäten auf %1</numerusform>
        </translation>
    </message>
    <message>
        <source>None is running there, so no worker seems to poll it.</source>
        <translation>Dort läuft keine; offenbar fragt kein Worker sie ab.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {activity waits|activities wait} on %1</source>
        <translation>
            <numerusform>%Ln Aktivität wartet auf %1</numerusform>
            <numerusform>%Ln Aktivitäten warten auf %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {is|are} running there; the last started %1 ago.</source>
        <translation>
            <numerusform>%Ln läuft dort; die letzte startete vor %1.</numerusform>
            <numerusform>%Ln laufen dort; die letzte startete vor %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>See whether the running ones hang. If they do not, add workers or raise their limit on activities.</source>
        <translation>Prüfen Sie, ob die laufenden hängen. Wenn nicht, fügen Sie Worker hinzu oder erhöhen Sie deren Limit für Aktivitäten.</translation>
    </message>
    <message>
        <source>Start a worker that polls this task list, or correct its name in the workflow.</source>
        <translation>Starten Sie einen Worker, der diese Task-Liste abfragt, oder korrigieren Sie ihren Namen im Workflow.</translation>
    </message>
    <message>
        <source>It is working off a backlog.</source>
        <translation>Sie arbeitet einen Rückstau ab.</translation>
    </message>
    <message>
        <source>No job is late before it has waited %1.</source>
        <translation>Ein Job ist erst nach %1 Wartezeit verspätet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {worker was replaced, and left its row|workers were replaced, and left their rows}</source>
        <translation>
            <numerusform>%Ln Worker wurde ersetzt und hat seine Zeile hinterlassen</numerusform>
            <numerusform>%Ln Worker wurden ersetzt und haben ihre Zeilen hinterlassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is held or blocked by that: %1</source>
        <translation>Dadurch wird nichts gehalten oder blockiert: %1</translation>
    </message>
    <message>
        <source>Evict them to tidy up, and have workers shut down in good order.</source>
        <translation>Tragen Sie sie aus, um aufzuräumen, und lassen Sie Worker geordnet herunterfahren.</translation>
    </message>
    <message numerus="yes">
        <source>It affects %Ln {job|jobs}.</source>
        <translation>
            <numerusform>Das betrifft %Ln Job.</numerusform>
            <numerusform>Das betrifft %Ln Jobs.</numerusform>
        </translation>
    </message>
    <message>
        <source>At that time: %1</source>
        <translation>Zu dieser Zeit: %1</translation>
    </message>
    <message>
        <source>Ruled out: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>More slots would not help: its jobs wait for a key or for other jobs.</source>
        <translation>Mehr Slots würden nicht helfen: Ihre Jobs warten auf einen Schlüssel oder auf andere Jobs.</translation>
    </message>
    <message>
        <source>More slots would not help: it runs at its limit of %1.</source>
        <translation>Mehr Slots würden nicht helfen: Sie läuft an ihrer Grenze von %1.</translation>
    </message>
    <message>
        <source>How many slots it needs is not known: the rows do not tell how long its jobs run.</source>
        <translation>Wie viele Slots sie braucht, ist nicht bekannt: Die Zeilen sagen nicht, wie lange ihre Jobs laufen.</translation>
    </message>
    <message>
        <source>How many slots it needs is not known: the rows do not tell how many jobs arrive.</source>
        <translation>Wie viele Slots sie braucht, ist nicht bekannt: Die Zeilen sagen nicht, wie viele Jobs eintreffen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {slot|slots} would keep up.</source>
        <translation>
            <numerusform>%Ln Slot würde mithalten.</numerusform>
            <numerusform>%Ln Slots würden mithalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %L2 would clear the backlog in %3.</source>
        <translation>%1 %L2 würden den Rückstau in %3 abbauen.</translation>
    </message>
    <message>
        <source>Only those from %1 on.</source>
        <translation>Nur die ab %1.</translation>
    </message>
    <message>
        <source>Only those before %1.</source>
        <translation>Nur die vor %1.</translation>
    </message>
    <message>
        <source>What is usual, failure rates and regular tasks: past jobs could not be read. %1</source>
        <translation>Das Übliche, Fehlerquoten und regelmäßige Tasks: Frühere Jobs konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>%1 is damaged; delete it, and the flow is read from the rows again</source>
        <translation>%1 ist beschädigt; nach dem Löschen wird der Durchfluss neu aus den Zeilen gelesen</translation>
    </message>
    <message>
        <source>The stored flow cannot be opened: %1</source>
        <translation>Der gespeicherte Durchfluss lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>The flow of %1 is incomplete. %2</source>
        <translation>Der Durchfluss von %1 ist unvollständig. %2</translation>
    </message>
    <message>
        <source>None of the newest jobs matches. Narrow the filter.</source>
        <translation>Keiner der neuesten Jobs passt. Grenzen Sie den Filter ein.</translation>
    </message>
    <message>
        <source>This is a sample: the newest %L1 jobs that match.</source>
        <translation>Dies ist eine Stichprobe: die neuesten %L1 passenden Jobs.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs}, against %L1 of the same tasks that succeeded at about the same time.</source>
        <translation>
            <numerusform>%Ln Job, verglichen mit %L1 derselben Aufgaben, die etwa zur selben Zeit gelangen.</numerusform>
            <numerusform>%Ln Jobs, verglichen mit %L1 derselben Aufgaben, die etwa zur selben Zeit gelangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs}, against %L1 of the same tasks that have not failed or came at another time, since no success is stored.</source>
        <translation>
            <numerusform>%Ln Job, verglichen mit %L1 derselben Aufgaben, die nicht fehlschlugen oder zu anderer Zeit kamen, da kein Erfolg gespeichert ist.</numerusform>
            <numerusform>%Ln Jobs, verglichen mit %L1 derselben Aufgaben, die nicht fehlschlugen oder zu anderer Zeit kamen, da kein Erfolg gespeichert ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs}, against %L1 of the same tasks from just outside that time.</source>
        <translation>
            <numerusform>%Ln Job, verglichen mit %L1 derselben Aufgaben knapp außerhalb dieser Zeit.</numerusform>
            <numerusform>%Ln Jobs, verglichen mit %L1 derselben Aufgaben knapp außerhalb dieser Zeit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs} that ran over three times as long as most of their task, against %L1 that did not.</source>
        <translation>
            <numerusform>%Ln Job mit mehr als der dreifachen üblichen Laufzeit der Aufgabe, verglichen mit %L1 anderen.</numerusform>
            <numerusform>%Ln Jobs mit mehr als der dreifachen üblichen Laufzeit der Aufgabe, verglichen mit %L1 anderen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs}, against %L1 of the newest others.</source>
        <translation>
            <numerusform>%Ln Job, verglichen mit %L1 der neuesten anderen.</numerusform>
            <numerusform>%Ln Jobs, verglichen mit %L1 der neuesten anderen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Arguments are not compared, since this login may not read payloads.</source>
        <translation>Argumente werden nicht verglichen, da diese Anmeldung keine Payloads lesen darf.</translation>
    </message>
    <message>
        <source>Arguments are compared only for the jobs whose payloads were read.</source>
        <translation>Argumente werden nur bei den Jobs verglichen, deren Payloads gelesen wurden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs}. No others of the same tasks are stored, so nothing shows whether their hosts or arguments are unusual.</source>
        <translation>
            <numerusform>%Ln Job. Es sind keine anderen derselben Aufgaben gespeichert; daher zeigt nichts, ob ihre Hosts oder Argumente ungewöhnlich sind.</numerusform>
            <numerusform>%Ln Jobs. Es sind keine anderen derselben Aufgaben gespeichert; daher zeigt nichts, ob ihre Hosts oder Argumente ungewöhnlich sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another flaw has the name %1</source>
        <translation>Ein anderer Eintrag unter flaws hat den Namen %1</translation>
    </message>
    <message>
        <source>past attempts</source>
        <translation>frühere Versuche</translation>
    </message>
    <message>
        <source>the jobs with most attempts</source>
        <translation>die Jobs mit den meisten Versuchen</translation>
    </message>
    <message>
        <source>Jobs were made in the future</source>
        <translation>Jobs wurden in der Zukunft erstellt</translation>
    </message>
    <message>
        <source>The clock or the time zone of what enqueues them is up to %1 ahead, so they start that much too late.</source>
        <translation>Uhr oder Zeitzone dessen, was sie einreiht, geht bis zu %1 vor; um so viel starten sie zu spät.</translation>
    </message>
    <message>
        <source>Give the hosts that enqueue and the workers the same clock and time zone. Then run now those jobs that were meant to start at once.</source>
        <translation>Geben Sie den einreihenden Hosts und den Workern dieselbe Uhrzeit und Zeitzone. Führen Sie dann die Jobs jetzt aus, die sofort starten sollten.</translation>
    </message>
    <message>
        <source>The check %1: it could not be made. %2</source>
        <translation>Die Prüfung %1: Sie war nicht möglich. %2</translation>
    </message>
    <message>
        <source>some jobs&apos; arguments</source>
        <translation>die Argumente einiger Jobs</translation>
    </message>
    <message>
        <source>Task lists beyond the first %L1: counting stops there.</source>
        <translation>Task-Listen nach den ersten %L1: Dort endet die Zählung.</translation>
    </message>
    <message>
        <source>Whether workers that hold no activity are alive, and whether any takes the waiting workflow tasks: that is not stored.</source>
        <translation>Ob Worker ohne Aktivität leben und ob einer die wartenden Workflow-Tasks übernimmt: Das wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Nothing sets them apart from the others.</source>
        <translation>Nichts unterscheidet sie von den anderen.</translation>
    </message>
    <message>
        <source>%1 of them have %2, against %3 of the others.</source>
        <translation>%1 von ihnen haben %2, gegenüber %3 der anderen.</translation>
    </message>
    <message>
        <source>What do these have in common?</source>
        <translation>Was haben diese gemeinsam?</translation>
    </message>
    <message>
        <source>No value is common among them.</source>
        <translation>Kein Wert ist unter ihnen häufig.</translation>
    </message>
    <message>
        <source>Shared values</source>
        <translation>Gemeinsame Werte</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>From due to done</source>
        <translation>Von fällig bis fertig</translation>
    </message>
    <message>
        <source>Jobs a minute</source>
        <translation>Jobs je Minute</translation>
    </message>
    <message>
        <source>in</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>Jobs in, a minute</source>
        <translation>Eingehende Jobs je Minute</translation>
    </message>
    <message>
        <source>Failures a minute</source>
        <translation>Fehlschläge je Minute</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>no jobs</source>
        <translation>keine Jobs</translation>
    </message>
    <message>
        <source>usually %1</source>
        <translation>üblich %1</translation>
    </message>
    <message>
        <source>usually %1 to %2</source>
        <translation>üblich %1 bis %2</translation>
    </message>
    <message>
        <source>began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>üblich</translation>
    </message>
    <message>
        <source>What do these have in co&amp;mmon?</source>
        <translation>Was haben diese &amp;gemeinsam?</translation>
    </message>
    <message>
        <source>At that time</source>
        <translation>Zu dieser Zeit</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>As a result</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>Was hilft</translation>
    </message>
    <message>
        <source>Since %1, for %2</source>
        <translation>Seit %1, also seit %2</translation>
    </message>
    <message>
        <source>it has stopped</source>
        <translation>es hat aufgehört</translation>
    </message>
    <message>
        <source>Nothing is known of this time.</source>
        <translation>Über diese Zeit ist nichts bekannt.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Vor %1</translation>
    </message>
    <message>
        <source>%1, over the last %2</source>
        <translation>%1, über die letzten %2</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>The slots are not stored. So many jobs ran at once while others waited.</source>
        <translation>Die Slots sind nicht gespeichert. So viele Jobs liefen gleichzeitig, während andere warteten.</translation>
    </message>
    <message>
        <source>Its jobs take %1 on average, and took %2 a week earlier.</source>
        <translation>Ihre Jobs brauchen im Mittel %1, eine Woche zuvor waren es %2.</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>Wait, last hour</source>
        <translation>Wartezeit, 1 h</translation>
    </message>
    <message>
        <source>In / out per min, now</source>
        <translation>Ein / aus je Min., jetzt</translation>
    </message>
    <message>
        <source>Run time now</source>
        <translation>Laufzeit jetzt</translation>
    </message>
    <message>
        <source>Done in the range</source>
        <translation>Fertig im Zeitraum</translation>
    </message>
    <message>
        <source>Against last week</source>
        <translation>Zur Vorwoche</translation>
    </message>
    <message>
        <source>Share of slot time</source>
        <translation>Anteil der Slot-Zeit</translation>
    </message>
    <message>
        <source>(other tasks)</source>
        <translation>(andere Aufgaben)</translation>
    </message>
    <message>
        <source>there are now</source>
        <translation>jetzt vorhanden</translation>
    </message>
    <message>
        <source>Time in which to clear the backlog</source>
        <translation>Zeit, in der der Rückstau abgebaut sein soll</translation>
    </message>
    <message>
        <source>Clear the backlog within %1</source>
        <translation>Rückstau in %1 abbauen</translation>
    </message>
    <message>
        <source>No job was measured in this time.</source>
        <translation>In dieser Zeit wurde kein Job gemessen.</translation>
    </message>
    <message>
        <source>Drag over a chart to see those jobs, and what they have in common.</source>
        <translation>Ziehen Sie über ein Diagramm, um diese Jobs und ihre Gemeinsamkeiten zu sehen.</translation>
    </message>
    <message>
        <source>%1 expected now</source>
        <translation>%1 jetzt erwartet</translation>
    </message>
    <message>
        <source>Dispatch delay · %1</source>
        <translation>Startverzug · %1</translation>
    </message>
    <message>
        <source>Orphans over time</source>
        <translation>Waisen im Verlauf</translation>
    </message>
    <message>
        <source>It waits for a worker, and nothing tells how long that usually takes.</source>
        <translation>Er wartet auf einen Worker, und nichts zeigt, wie lange das meist dauert.</translation>
    </message>
    <message>
        <source>Look at what that run is doing, and restart its worker if it hangs.</source>
        <translation>Sehen Sie nach, was dieser Lauf tut, und starten Sie seinen Worker neu, wenn er hängt.</translation>
    </message>
    <message numerus="yes">
        <source>{The only worker|All workers} started %1.</source>
        <translation>
            <numerusform>Der einzige Worker startete %1.</numerusform>
            <numerusform>Alle Worker starteten %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say where alerts are sent</source>
        <translation>Festlegen, wohin Alarme gesendet werden</translation>
    </message>
    <message>
        <source>Tell of a fault once it has lasted this long (default 1m)</source>
        <translation>Eine Störung melden, sobald sie so lange besteht (Standard: 1m)</translation>
    </message>
    <message>
        <source>Only jobs that were given this whole value as this argument</source>
        <translation>Nur Jobs, die genau diesen Wert als dieses Argument erhalten haben</translation>
    </message>
    <message>
        <source>The time zone of its rows is not known, so these times may be hours off and are not kept; give --set time-zone=ZONE</source>
        <translation>Die Zeitzone der Zeilen ist unbekannt, daher können diese Zeiten um Stunden abweichen und werden nicht gespeichert; geben Sie --set time-zone=ZONE an</translation>
    </message>
    <message>
        <source>The rows were read only back to %1; earlier incidents are listed if they were found before</source>
        <translation>Die Zeilen wurden nur bis %1 zurück gelesen; frühere Vorfälle erscheinen, wenn sie schon gefunden waren</translation>
    </message>
    <message>
        <source>No incident has the id &quot;%1&quot;; the incidents command lists them</source>
        <translation>Kein Vorfall hat die ID „%1“; der Befehl incidents listet sie auf</translation>
    </message>
    <message>
        <source>--from is %1, which is not before --to at %2</source>
        <translation>--from ist %1 und liegt damit nicht vor --to um %2</translation>
    </message>
    <message>
        <source>%1 cannot be read, so only its stored incidents are listed: %2</source>
        <translation>%1 ist nicht lesbar, daher erscheinen nur die gespeicherten Vorfälle: %2</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>ongoing</source>
        <translation>andauernd</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Lasted</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>Still failed</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Name a source, or give --all</source>
        <translation>Nennen Sie eine Quelle oder geben Sie --all an</translation>
    </message>
    <message>
        <source>A snapshot cannot be changed; add the note to its source</source>
        <translation>Ein Snapshot lässt sich nicht ändern; fügen Sie die Notiz seiner Quelle hinzu</translation>
    </message>
    <message>
        <source>A note must be for a time from 13 months ago until tomorrow, and %1 is not</source>
        <translation>Eine Notiz braucht eine Zeit zwischen vor 13 Monaten und morgen, und %1 liegt außerhalb</translation>
    </message>
    <message>
        <source>Noted for %1 at %2.</source>
        <translation>Für %1 um %2 notiert.</translation>
    </message>
    <message>
        <source>All saved sources</source>
        <translation>Alle gespeicherten Quellen</translation>
    </message>
    <message>
        <source>Those since then: a time, or how long ago (default 7d)</source>
        <translation>Die seitdem: eine Zeit oder wie lange her (Vorgabe 7d)</translation>
    </message>
    <message>
        <source>Those until then (default now)</source>
        <translation>Die bis dahin (Vorgabe: jetzt)</translation>
    </message>
    <message>
        <source>List what went wrong and what it cost, newest first, also from before anybody watched</source>
        <translation>Auflisten, was schiefging und was es kostete, das Neueste zuerst, auch aus unbeobachteter Zeit</translation>
    </message>
    <message>
        <source>Mark a release or anything else on a source&apos;s charts and in its incidents</source>
        <translation>Ein Release oder etwas anderes in den Diagrammen und Vorfällen einer Quelle markieren</translation>
    </message>
    <message>
        <source>When: a time, or how long ago (default now)</source>
        <translation>Wann: eine Zeit oder wie lange her (Vorgabe: jetzt)</translation>
    </message>
    <message>
        <source>Wrote %1 (%2). Jobs: %3, timers: %4, receipts: %5, incidents: %6.</source>
        <translation>%1 geschrieben (%2). Jobs: %3, Timer: %4, Belege: %5, Vorfälle: %6.</translation>
    </message>
    <message>
        <source>That is a database, not a snapshot; name one of its incidents with --incident ID</source>
        <translation>Das ist eine Datenbank, kein Snapshot; nennen Sie mit --incident ID einen ihrer Vorfälle</translation>
    </message>
    <message>
        <source>Take it for this incident, with the history around it</source>
        <translation>Für diesen Vorfall erstellen, mit dem Verlauf davor und danach</translation>
    </message>
    <message>
        <source>Tell an incident on one HTML page, or in a few lines for a chat</source>
        <translation>Einen Vorfall auf einer HTML-Seite schildern oder in wenigen Zeilen für einen Chat</translation>
    </message>
    <message>
        <source>A snapshot, or with --incident any source</source>
        <translation>Ein Snapshot oder, mit --incident, eine beliebige Quelle</translation>
    </message>
    <message>
        <source>The incident, by the id that the incidents command gives</source>
        <translation>Der Vorfall, mit der ID, die der Befehl incidents nennt</translation>
    </message>
    <message>
        <source>Include error text; a snapshot&apos;s report has all that the snapshot holds</source>
        <translation>Fehlertexte aufnehmen; der Bericht zu einem Snapshot enthält alles, was der Snapshot enthält</translation>
    </message>
    <message>
        <source>The snapshot was taken without error text.</source>
        <translation>Der Snapshot wurde ohne Fehlertexte erstellt.</translation>
    </message>
    <message>
        <source>Say what to find, such as 48213 or order_id:48213</source>
        <translation>Geben Sie an, was gesucht wird, etwa 48213 oder order_id:48213</translation>
    </message>
    <message>
        <source>Enqueued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Treffer in</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>%1 was not searched: %2</source>
        <translation>%1 wurde nicht durchsucht: %2</translation>
    </message>
    <message>
        <source>Still looking in %1…</source>
        <translation>Die Suche läuft noch in %1…</translation>
    </message>
    <message>
        <source>Find jobs in several sources at once, newest first</source>
        <translation>Jobs in mehreren Quellen zugleich finden, die neuesten zuerst</translation>
    </message>
    <message>
        <source>A value, some words of an error, NAME:VALUE for an argument, or #ID</source>
        <translation>Ein Wert, Wörter aus einem Fehler, NAME:WERT für ein Argument oder #ID</translation>
    </message>
    <message>
        <source>The sources to look in; all saved sources if none is named</source>
        <translation>Die zu durchsuchenden Quellen; ohne Angabe alle gespeicherten</translation>
    </message>
    <message>
        <source>It began at %1 UTC.</source>
        <translation>Beginn: %1 UTC.</translation>
    </message>
    <message>
        <source>From %1 to %2 UTC (%3).</source>
        <translation>Von %1 bis %2 UTC (%3).</translation>
    </message>
    <message>
        <source>Incident: %1</source>
        <translation>Vorfall: %1</translation>
    </message>
    <message>
        <source>%1 (update)</source>
        <translation>%1 (Aktualisierung)</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>%1: %L2 failed, %L3 recovered, %L4 still failed</source>
        <translation>%1: %L2 fehlgeschlagen, %L3 nachgeholt, %L4 weiterhin fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1, %L2 being tried again</source>
        <translation>%1, %L2 im erneuten Versuch</translation>
    </message>
    <message>
        <source>Paste one URL that begins with http:// or https://, and nothing else</source>
        <translation>Fügen Sie genau eine URL ein, die mit http:// oder https:// beginnt</translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln {workflow|workflows}</source>
        <translation>
            <numerusform>%Ln Workflow starten</numerusform>
            <numerusform>%Ln Workflows starten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close %Ln {workflow|workflows}</source>
        <translation>
            <numerusform>%Ln Workflow schließen</numerusform>
            <numerusform>%Ln Workflows schließen</numerusform>
        </translation>
    </message>
    <message>
        <source>under 1 s</source>
        <translation>unter 1 s</translation>
    </message>
    <message>
        <source>A doubt blocks that for now: %1 If you are sure all the same, override it in the plan.</source>
        <translation>Ein Zweifel verhindert das vorerst: %1 Wenn Sie trotzdem sicher sind, übergehen Sie ihn im Plan.</translation>
    </message>
    <message>
        <source>Jobs of %1 failed</source>
        <translation>Jobs von %1 schlugen fehl</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job failed, and has|jobs failed, and all have} recovered.</source>
        <translation>
            <numerusform>%Ln Job schlug fehl und ist inzwischen gelungen.</numerusform>
            <numerusform>%Ln Jobs schlugen fehl, und alle sind inzwischen gelungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {has|have} recovered</source>
        <translation>
            <numerusform>%Ln ist inzwischen gelungen</numerusform>
            <numerusform>%Ln sind inzwischen gelungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {is|are} being tried again</source>
        <translation>
            <numerusform>%Ln wird erneut versucht</numerusform>
            <numerusform>%Ln werden erneut versucht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still {needs|need} a retry</source>
        <translation>
            <numerusform>%Ln muss noch wiederholt werden</numerusform>
            <numerusform>%Ln müssen noch wiederholt werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs} failed.</source>
        <translation>
            <numerusform>%Ln Job schlug fehl.</numerusform>
            <numerusform>%Ln Jobs schlugen fehl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs} failed: %1.</source>
        <translation>
            <numerusform>%Ln Job schlug fehl: %1.</numerusform>
            <numerusform>%Ln Jobs schlugen fehl: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>The first failure.</source>
        <translation>Der erste Fehlschlag.</translation>
    </message>
    <message>
        <source>Jobs began to be delayed.</source>
        <translation>Jobs begannen sich zu verzögern.</translation>
    </message>
    <message>
        <source>It began.</source>
        <translation>Es begann.</translation>
    </message>
    <message>
        <source>Noticed: %1.</source>
        <translation>Bemerkt: %1.</translation>
    </message>
    <message>
        <source>The last failure.</source>
        <translation>Der letzte Fehlschlag.</translation>
    </message>
    <message>
        <source>Jobs were on time again.</source>
        <translation>Die Jobs waren wieder pünktlich.</translation>
    </message>
    <message>
        <source>It was over.</source>
        <translation>Es war vorbei.</translation>
    </message>
    <message numerus="yes">
        <source>By now %Ln of the failed jobs had succeeded.</source>
        <translation>
            <numerusform>Bis dahin war %Ln der fehlgeschlagenen Jobs gelungen.</numerusform>
            <numerusform>Bis dahin waren %Ln der fehlgeschlagenen Jobs gelungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watched as it happened</source>
        <translation>Laufend beobachtet</translation>
    </message>
    <message>
        <source>Partly watched</source>
        <translation>Teilweise beobachtet</translation>
    </message>
    <message>
        <source>Worked out afterwards</source>
        <translation>Nachträglich ermittelt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job was|jobs were} late.</source>
        <translation>
            <numerusform>%Ln Job war verspätet.</numerusform>
            <numerusform>%Ln Jobs waren verspätet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job has|jobs have} been late so far.</source>
        <translation>
            <numerusform>Bisher ist %Ln Job verspätet.</numerusform>
            <numerusform>Bisher sind %Ln Jobs verspätet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No job failed, and none was late.</source>
        <translation>Kein Job schlug fehl, und keiner war verspätet.</translation>
    </message>
    <message>
        <source>The queue %1 fell up to %2 behind</source>
        <translation>Die Queue %1 lag bis zu %2 zurück</translation>
    </message>
    <message>
        <source>%1 became slower</source>
        <translation>%1 langsamer wurde</translation>
    </message>
    <message>
        <source>No job of the queue %1 was done for %2</source>
        <translation>In der Queue %1 wurde %2 lang kein Job erledigt</translation>
    </message>
    <message>
        <source>more jobs of %1 arrived</source>
        <translation>mehr Jobs von %1 eintrafen</translation>
    </message>
    <message>
        <source>%1 jobs of %2 came each minute, against %3 before.</source>
        <translation>Pro Minute kamen %1 Jobs von %2, zuvor %3.</translation>
    </message>
    <message>
        <source>its jobs were done more slowly than they arrived</source>
        <translation>ihre Jobs langsamer erledigt wurden, als sie eintrafen</translation>
    </message>
    <message>
        <source>%1 became far slower, and ran for up to %2</source>
        <translation>%1 wurde viel langsamer und lief bis zu %2</translation>
    </message>
    <message>
        <source>No job of %1 arrived, where about %L2 usually do</source>
        <translation>Von %1 traf kein Job ein, wo es sonst etwa %L2 sind</translation>
    </message>
    <message numerus="yes">
        <source>{The only worker was|All %Ln workers were} replaced.</source>
        <translation>
            <numerusform>%Ln Worker, der einzige, wurde ersetzt.</numerusform>
            <numerusform>Alle %Ln Worker wurden ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The workers were replaced by %Ln new {one|ones}.</source>
        <translation>
            <numerusform>Die Worker wurden durch %Ln neuen ersetzt.</numerusform>
            <numerusform>Die Worker wurden durch %Ln neue ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>The note is empty; say what happened, such as &quot;release 411&quot;</source>
        <translation>Die Notiz ist leer; schreiben Sie, was geschah, etwa „Release 411“</translation>
    </message>
    <message>
        <source>The note has %L1 characters, and %L2 is the most</source>
        <translation>Die Notiz hat %L1 Zeichen, erlaubt sind höchstens %L2</translation>
    </message>
    <message>
        <source>Note: “%1”</source>
        <translation>Notiz: „%1“</translation>
    </message>
    <message>
        <source>Jobs of %1 fail</source>
        <translation>Jobs von %1 schlagen fehl</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln {error|errors}</source>
        <translation>
            <numerusform>%1, mit %Ln Fehler</numerusform>
            <numerusform>%1, mit %Ln Fehlern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>An error of %1 that the rows do not hold</source>
        <translation>Ein Fehler von %1, den die Zeilen nicht enthalten</translation>
    </message>
    <message>
        <source>Other errors</source>
        <translation>Andere Fehler</translation>
    </message>
    <message>
        <source>It had more than %L1 jobs, so its counts are the least that it cost.</source>
        <translation>Er betraf mehr als %L1 Jobs, daher sind seine Zahlen Untergrenzen.</translation>
    </message>
    <message>
        <source>The finished jobs of that time were cleaned up, so some that were late or that recovered are not counted.</source>
        <translation>Die erledigten Jobs jener Zeit wurden aufgeräumt, daher fehlen einige, die verspätet waren oder später gelangen.</translation>
    </message>
    <message>
        <source>This system deletes a job when it succeeds, so some that were late or that recovered are not counted.</source>
        <translation>Dieses System löscht einen Job, sobald er gelingt, daher fehlen einige, die verspätet waren oder später gelangen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the failed jobs {was|were} deleted or cancelled since.</source>
        <translation>
            <numerusform>%Ln der fehlgeschlagenen Jobs wurde seither gelöscht oder abgebrochen.</numerusform>
            <numerusform>%Ln der fehlgeschlagenen Jobs wurden seither gelöscht oder abgebrochen.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the command line, add --override %1.</source>
        <translation>Ergänzen Sie auf der Kommandozeile --override %1.</translation>
    </message>
    <message>
        <source>not by itself</source>
        <translation>nicht von selbst</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>--arg takes NAME=VALUE, such as order_id=48213, not &quot;%1&quot;</source>
        <translation>--arg erwartet NAME=WERT, etwa order_id=48213, nicht „%1“</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>gestern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time; write 2h, 14:30, yesterday, monday or 2026-03-12T14:30</source>
        <translation>„%1“ ist keine Zeit; schreiben Sie 2h, 14:30, gestern, Montag oder 2026-03-12T14:30</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a state; write one of %2</source>
        <translation>„%1“ ist kein Zustand; möglich sind %2</translation>
    </message>
    <message>
        <source>Type a value after &quot;%1:&quot;</source>
        <translation>Geben Sie nach „%1:“ einen Wert ein</translation>
    </message>
    <message>
        <source>That range of time ends before it begins</source>
        <translation>Dieser Zeitraum endet, bevor er beginnt</translation>
    </message>
    <message>
        <source>Enqueued.</source>
        <translation>Eingereiht.</translation>
    </message>
    <message>
        <source>Enqueued in %1.</source>
        <translation>Eingereiht in %1.</translation>
    </message>
    <message>
        <source>A schedule made it.</source>
        <translation>Ein Zeitplan hat ihn erzeugt.</translation>
    </message>
    <message>
        <source>The schedule %1 made it.</source>
        <translation>Der Zeitplan %1 hat ihn erzeugt.</translation>
    </message>
    <message>
        <source>A workflow made it.</source>
        <translation>Ein Workflow hat ihn erzeugt.</translation>
    </message>
    <message>
        <source>The workflow %1 made it.</source>
        <translation>Der Workflow %1 hat ihn erzeugt.</translation>
    </message>
    <message>
        <source>An enqueue made it, not a schedule or a workflow.</source>
        <translation>Er wurde direkt eingereiht, nicht von einem Zeitplan oder Workflow.</translation>
    </message>
    <message>
        <source>Its reference is %1.</source>
        <translation>Seine Referenz ist %1.</translation>
    </message>
    <message>
        <source>Its priority is %1.</source>
        <translation>Seine Priorität ist %1.</translation>
    </message>
    <message>
        <source>The rows do not tell when and where try %1 ran.</source>
        <translation>Die Zeilen zeigen nicht, wann und wo Versuch %1 lief.</translation>
    </message>
    <message>
        <source>The rows do not tell when and where tries %1 to %2 ran.</source>
        <translation>Die Zeilen zeigen nicht, wann und wo die Versuche %1 bis %2 liefen.</translation>
    </message>
    <message>
        <source>The last error: %1</source>
        <translation>Der letzte Fehler: %1</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Try %1 on %2</source>
        <translation>Versuch %1 auf %2</translation>
    </message>
    <message>
        <source>Try %1 on the worker %2</source>
        <translation>Versuch %1 auf dem Worker %2</translation>
    </message>
    <message>
        <source>%1, after a wait of %2</source>
        <translation>%1, nach %2 Wartezeit</translation>
    </message>
    <message>
        <source>It is under way, and %1% done.</source>
        <translation>Er läuft und ist zu %1 % fertig.</translation>
    </message>
    <message>
        <source>It is under way.</source>
        <translation>Er läuft.</translation>
    </message>
    <message>
        <source>It ended with no result.</source>
        <translation>Er endete ohne Ergebnis.</translation>
    </message>
    <message>
        <source>Put off</source>
        <translation>Aufgeschoben</translation>
    </message>
    <message>
        <source>%1, with the same error.</source>
        <translation>%1, mit demselben Fehler.</translation>
    </message>
    <message>
        <source>It gave up.</source>
        <translation>Er hat aufgegeben.</translation>
    </message>
    <message>
        <source>%1 used “%2”.</source>
        <translation>%1 hat „%2“ ausgeführt.</translation>
    </message>
    <message>
        <source>%1 used “%2”, with the reason “%3”.</source>
        <translation>%1 hat „%2“ ausgeführt, mit dem Grund „%3“.</translation>
    </message>
    <message>
        <source>This job was skipped: %1</source>
        <translation>Dieser Job wurde übersprungen: %1</translation>
    </message>
    <message>
        <source>Held: it waits for %1.</source>
        <translation>Zurückgehalten: Er wartet auf %1.</translation>
    </message>
    <message>
        <source>Held: it waits for %1, which the job #%2 has.</source>
        <translation>Zurückgehalten: Er wartet auf %1, belegt vom Job #%2.</translation>
    </message>
    <message>
        <source>It has been due for %1.</source>
        <translation>Er ist seit %1 fällig.</translation>
    </message>
    <message>
        <source>It was part of the incident “%1”.</source>
        <translation>Er gehörte zum Vorfall „%1“.</translation>
    </message>
    <message>
        <source>It is part of the ongoing incident “%1”.</source>
        <translation>Er gehört zum laufenden Vorfall „%1“.</translation>
    </message>
    <message>
        <source>It is part of no known incident.</source>
        <translation>Er gehört zu keinem bekannten Vorfall.</translation>
    </message>
    <message>
        <source>%1 in %2 is stuck.</source>
        <translation>%1 in %2 hängt.</translation>
    </message>
    <message>
        <source>%1 in %2 has failed, and will not run again by itself.</source>
        <translation>%1 in %2 ist fehlgeschlagen und läuft nicht von selbst erneut.</translation>
    </message>
    <message>
        <source>%1 in %2 has failed, and will try again.</source>
        <translation>%1 in %2 ist fehlgeschlagen und wird erneut versucht.</translation>
    </message>
    <message>
        <source>%1 in %2 is running.</source>
        <translation>%1 in %2 läuft.</translation>
    </message>
    <message>
        <source>%1 in %2 is waiting.</source>
        <translation>%1 in %2 wartet.</translation>
    </message>
    <message>
        <source>%1 in %2 is not due yet.</source>
        <translation>%1 in %2 ist noch nicht fällig.</translation>
    </message>
    <message>
        <source>%1 in %2 was cancelled.</source>
        <translation>%1 in %2 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 in %2 is done.</source>
        <translation>%1 in %2 ist erledigt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs}: %1.</source>
        <translation>
            <numerusform>%Ln Job: %1.</numerusform>
            <numerusform>%Ln Jobs: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Times are in %1.</source>
        <translation>Alle Zeiten in %1.</translation>
    </message>
    <message>
        <source>%1 of %2, run %3</source>
        <translation>%1 von %2, Lauf %3</translation>
    </message>
    <message>
        <source>from %L1 to %L2</source>
        <translation>von %L1 auf %L2</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more {schedule|schedules}</source>
        <translation>
            <numerusform>%Ln weiteren Zeitplan zeigen</numerusform>
            <numerusform>%Ln weitere Zeitpläne zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 of them not on time</source>
        <translation>%1, davon %L2 nicht pünktlich</translation>
    </message>
    <message>
        <source>incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>other jobs</source>
        <translation>andere Jobs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {orphan|orphans}</source>
        <translation>
            <numerusform>%Ln verwaister Timer</numerusform>
            <numerusform>%Ln verwaiste Timer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {timer falls|timers fall} due</source>
        <translation>
            <numerusform>%Ln Timer wird fällig</numerusform>
            <numerusform>%Ln Timer werden fällig</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%L1 waiting</source>
        <translation>%L1 wartend</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>versäumt</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>late</source>
        <translation>verspätet</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>pünktlich</translation>
    </message>
    <message>
        <source>coming</source>
        <translation>anstehend</translation>
    </message>
    <message>
        <source>The run before it had not ended.</source>
        <translation>Der vorige Lauf war noch nicht beendet.</translation>
    </message>
    <message>
        <source>No job was made for it.</source>
        <translation>Dafür wurde kein Job angelegt.</translation>
    </message>
    <message>
        <source>The rows do not tell whether it fired.</source>
        <translation>Die Zeilen zeigen nicht, ob er ausgelöst wurde.</translation>
    </message>
    <message numerus="yes">
        <source>It fired %Ln {time|times}.</source>
        <translation>
            <numerusform>Er wurde %Ln-mal ausgelöst.</numerusform>
            <numerusform>Er wurde %Ln-mal ausgelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>It fired; no row tells of its job.</source>
        <translation>Er wurde ausgelöst; keine Zeile zeigt seinen Job.</translation>
    </message>
    <message>
        <source>It began after %1, and ended %2 later.</source>
        <translation>Er begann nach %1 und endete %2 später.</translation>
    </message>
    <message>
        <source>It began after %1, and has not ended.</source>
        <translation>Er begann nach %1 und ist nicht beendet.</translation>
    </message>
    <message>
        <source>It ended after %1; its start is not stored.</source>
        <translation>Er endete nach %1; sein Beginn ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Its job has waited for %1.</source>
        <translation>Sein Job wartet seit %1.</translation>
    </message>
    <message>
        <source>The timing is not stored, so this slot follows from the rhythm of the others.</source>
        <translation>Die Zeitangabe ist nicht gespeichert; dieser Termin ergibt sich aus dem Takt der anderen.</translation>
    </message>
    <message>
        <source>Noted by %1</source>
        <translation>Notiert von %1</translation>
    </message>
    <message>
        <source>Only those whose argument %1 is “%2”.</source>
        <translation>Nur die, deren Argument %1 „%2“ ist.</translation>
    </message>
    <message>
        <source>Only jobs that finished more than %1 ago.</source>
        <translation>Nur Jobs, die vor mehr als %1 fertig wurden.</translation>
    </message>
    <message>
        <source>A job that has been restarted by then is left alone.</source>
        <translation>Ein Job, der bis dahin neu gestartet wurde, bleibt unberührt.</translation>
    </message>
    <message>
        <source>The errors are like this one: %1</source>
        <translation>Die Fehler gleichen diesem: %1</translation>
    </message>
    <message>
        <source>The errors differ. A common one: %1</source>
        <translation>Die Fehler sind verschieden. Ein häufiger: %1</translation>
    </message>
    <message>
        <source>Each: %1</source>
        <translation>Jeweils: %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>%L1 of them: %2</source>
        <translation>%L1 davon: %2</translation>
    </message>
    <message>
        <source>At worst: %1</source>
        <translation>Schlimmstenfalls: %1</translation>
    </message>
    <message>
        <source>If it is stopped, the same cleanup goes on with the rest.</source>
        <translation>Nach einem Abbruch macht dieselbe Bereinigung mit dem Rest weiter.</translation>
    </message>
    <message>
        <source>Receipt %1 cannot be undone</source>
        <translation>Der Beleg %1 lässt sich nicht rückgängig machen</translation>
    </message>
    <message>
        <source>Takes back &quot;%1&quot;.</source>
        <translation>Nimmt „%1“ zurück.</translation>
    </message>
    <message>
        <source>A row is restored only if nothing has touched it since.</source>
        <translation>Eine Zeile wird nur wiederhergestellt, wenn sie seitdem unberührt blieb.</translation>
    </message>
    <message>
        <source>If it is alive, it goes on working with no row</source>
        <translation>Falls er lebt, arbeitet er ohne Zeile weiter</translation>
    </message>
    <message>
        <source>If it is alive, it exits after its current job</source>
        <translation>Falls er lebt, endet er nach seinem aktuellen Job</translation>
    </message>
    <message numerus="yes">
        <source>each of %Ln {job|jobs}</source>
        <translation>
            <numerusform>%Ln Job</numerusform>
            <numerusform>jeder von %Ln Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>A worker&apos;s running jobs are changed too.</source>
        <translation>Auch die laufenden Jobs eines Workers werden geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {schedule|schedules}</source>
        <translation>
            <numerusform>%Ln Zeitplan</numerusform>
            <numerusform>%Ln Zeitpläne</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 Reason: “%2”</source>
        <translation>%1 Grund: „%2“</translation>
    </message>
    <message>
        <source>%1 was not searched to its end: %2</source>
        <translation>%1 wurde nicht bis zum Ende durchsucht: %2</translation>
    </message>
    <message>
        <source>%1 may have more than these %2</source>
        <translation>%1 hat vielleicht mehr als diese %2</translation>
    </message>
    <message>
        <source>%1 was searched only %2 back; its Jobs tab goes further</source>
        <translation>%1 wurde nur %2 weit zurück durchsucht; der Tab Jobs sucht weiter</translation>
    </message>
    <message>
        <source>%1 was searched only in part; its Jobs tab goes further</source>
        <translation>%1 wurde nur zum Teil durchsucht; der Tab Jobs sucht weiter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job|jobs} found.</source>
        <translation>
            <numerusform>%Ln Job gefunden.</numerusform>
            <numerusform>%Ln Jobs gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looked through %Ln {source|sources}.</source>
        <translation>
            <numerusform>%Ln Quelle ganz durchsucht.</numerusform>
            <numerusform>%Ln Quellen ganz durchsucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was too large to tell whether it included this job.</source>
        <translation>„%1“ war zu groß, um festzustellen, ob dieser Job dazugehörte.</translation>
    </message>
    <message>
        <source>Our own actions on it could not be read: %1</source>
        <translation>Unsere eigenen Aktionen an ihm konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Its incidents could not be read: %1</source>
        <translation>Seine Vorfälle konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>This source lists no workflow runs</source>
        <translation>Diese Quelle listet keine Workflow-Läufe auf</translation>
    </message>
    <message>
        <source>The schedules&apos; past could not be read. %1</source>
        <translation>Die Vergangenheit der Zeitpläne ließ sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>This is as it was last listed; it could not be read again.</source>
        <translation>Das ist der zuletzt gelistete Stand; er konnte nicht erneut gelesen werden.</translation>
    </message>
    <message>
        <source>The stored incidents cannot be opened: %1</source>
        <translation>Die gespeicherten Vorfälle lassen sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation>%1 warten</translation>
    </message>
    <message>
        <source>incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>usually failed</source>
        <translation>üblich bei Fehlern</translation>
    </message>
    <message>
        <source>failed attempts</source>
        <translation>Fehlversuche</translation>
    </message>
    <message>
        <source>The incidents of %1 are missing. %2</source>
        <translation>Die Vorfälle von %1 fehlen. %2</translation>
    </message>
    <message>
        <source>an unnamed error</source>
        <translation>ein unbenannter Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln {job|jobs})</source>
        <translation>
            <numerusform>%1 (%Ln Job)</numerusform>
            <numerusform>%1 (%Ln Jobs)</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>ddd, d. MMM yyyy</translation>
    </message>
    <message>
        <source>Since %1, %2, and still going on after %3</source>
        <translation>Seit %1, %2, und nach %3 noch nicht vorbei</translation>
    </message>
    <message>
        <source>%1, %2 to %3 (%4)</source>
        <translation>%1, %2 bis %3 (%4)</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>The rows do not tell how many jobs it concerned.</source>
        <translation>Die Zeilen sagen nicht, wie viele Jobs betroffen waren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {error|errors}: %1.</source>
        <translation>
            <numerusform>%Ln Fehler: %1.</numerusform>
            <numerusform>%Ln Fehler: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows do not show a cause.</source>
        <translation>Die Zeilen zeigen keine Ursache.</translation>
    </message>
    <message>
        <source>“%1” was noted.</source>
        <translation>„%1“ wurde notiert.</translation>
    </message>
    <message>
        <source>Just before it: %1</source>
        <translation>Kurz davor: %1</translation>
    </message>
    <message>
        <source>It has not ended yet.</source>
        <translation>Er ist noch nicht vorbei.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job still needs|jobs still need} a retry.</source>
        <translation>
            <numerusform>%Ln Job muss noch wiederholt werden.</numerusform>
            <numerusform>%Ln Jobs müssen noch wiederholt werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job is|jobs are} being tried again.</source>
        <translation>
            <numerusform>%Ln Job wird erneut versucht.</numerusform>
            <numerusform>%Ln Jobs werden erneut versucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing. No job needs a retry.</source>
        <translation>Nichts. Kein Job muss wiederholt werden.</translation>
    </message>
    <message>
        <source>Nothing that the rows show.</source>
        <translation>Nichts, was die Zeilen zeigen.</translation>
    </message>
    <message>
        <source>It was watched as it happened.</source>
        <translation>Er wurde beobachtet, während er geschah.</translation>
    </message>
    <message>
        <source>Part of it was watched, and the rest was worked out afterwards from the rows.</source>
        <translation>Ein Teil wurde beobachtet, der Rest nachträglich aus den Zeilen ermittelt.</translation>
    </message>
    <message>
        <source>It was not watched, but worked out afterwards from the rows.</source>
        <translation>Er wurde nicht beobachtet, sondern nachträglich aus den Zeilen ermittelt.</translation>
    </message>
    <message>
        <source>Workers changed</source>
        <translation>Worker gewechselt</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Nachgeholt</translation>
    </message>
    <message numerus="yes">
        <source>{Queue|Queues}: %1.</source>
        <translation>
            <numerusform>Queue: %1.</numerusform>
            <numerusform>Queues: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{Task|Tasks}: %1.</source>
        <translation>
            <numerusform>Task: %1.</numerusform>
            <numerusform>Tasks: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln smaller {cause|causes}</source>
        <translation>
            <numerusform>%Ln kleinere Ursache</numerusform>
            <numerusform>%Ln kleinere Ursachen</numerusform>
        </translation>
    </message>
    <message>
        <source>As it stood at %1, by QueueScope %2.</source>
        <translation>Stand %1, von QueueScope %2.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>No action or note was recorded.</source>
        <translation>Es ist keine Aktion und keine Notiz verzeichnet.</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>Was noch offen ist</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln events</source>
        <translation>
            <numerusform>%Ln Ereignis</numerusform>
            <numerusform>Alle %Ln Ereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Incident in %1</source>
        <translation>Vorfall in %1</translation>
    </message>
    <message>
        <source>The %L1 largest are listed.</source>
        <translation>Die %L1 größten sind aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln incidents</source>
        <translation>
            <numerusform>%Ln Vorfall</numerusform>
            <numerusform>%Ln Vorfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>The other incidents</source>
        <translation>Die anderen Vorfälle</translation>
    </message>
    <message>
        <source>No incident was found in this time, and nothing was wrong at its end.</source>
        <translation>In dieser Zeit wurde kein Vorfall gefunden, und an ihrem Ende war alles in Ordnung.</translation>
    </message>
    <message>
        <source>Nothing was wrong when the snapshot was taken.</source>
        <translation>Als der Snapshot erstellt wurde, war alles in Ordnung.</translation>
    </message>
    <message>
        <source>Earlier incidents</source>
        <translation>Frühere Vorfälle</translation>
    </message>
    <message>
        <source>Detail of %1</source>
        <translation>Einzelheiten zu %1</translation>
    </message>
    <message>
        <source>Findings at %1</source>
        <translation>Befunde, Stand %1</translation>
    </message>
    <message>
        <source>Failed jobs by error, at %1</source>
        <translation>Fehlgeschlagene Jobs nach Fehler, Stand %1</translation>
    </message>
    <message>
        <source>Queues, tasks and workers at %1</source>
        <translation>Queues, Tasks und Worker, Stand %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Recorded events</source>
        <translation>Aufgezeichnete Ereignisse</translation>
    </message>
    <message numerus="yes">
        <source>The snapshot holds %Ln smaller {incident|incidents} too.</source>
        <translation>
            <numerusform>Der Snapshot enthält außerdem %Ln kleineren Vorfall.</numerusform>
            <numerusform>Der Snapshot enthält außerdem %Ln kleinere Vorfälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>the jobs of schedules</source>
        <translation>die Jobs der Zeitpläne</translation>
    </message>
    <message>
        <source>A new run, with a time limit of %1</source>
        <translation>Ein neuer Lauf mit einem Zeitlimit von %1</translation>
    </message>
    <message>
        <source>Stays open until it is closed</source>
        <translation>Bleibt offen, bis er geschlossen wird</translation>
    </message>
    <message>
        <source>This run has already ended</source>
        <translation>Dieser Lauf ist schon beendet</translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation>Offen seit %1</translation>
    </message>
    <message>
        <source>Its present step is cancelled, and no later one runs</source>
        <translation>Sein aktueller Schritt wird abgebrochen, und kein späterer läuft</translation>
    </message>
    <message>
        <source>Another watcher or a window raises its alerts; this one takes over when that lets go</source>
        <translation>Ein anderer Wächter oder ein Fenster löst ihre Alarme aus; dieser übernimmt, sobald sie frei werden</translation>
    </message>
    <message>
        <source>The source is no longer watched, so the fault may go on.</source>
        <translation>Die Quelle wird nicht mehr überwacht, die Störung kann also andauern.</translation>
    </message>
    <message>
        <source>%1 was told that it is over.</source>
        <translation>%1 wurde über das Ende benachrichtigt.</translation>
    </message>
    <message>
        <source>%1 was sent an update.</source>
        <translation>%1 erhielt eine Aktualisierung.</translation>
    </message>
    <message>
        <source>%1 was told.</source>
        <translation>%1 wurde benachrichtigt.</translation>
    </message>
    <message>
        <source>Give the receiver a name of up to %1 characters with no slash, such as on-call</source>
        <translation>Geben Sie dem Empfänger einen Namen mit bis zu %1 Zeichen und ohne Schrägstrich, etwa on-call</translation>
    </message>
    <message>
        <source>Its URL is in the keychain, which cannot be read: %1</source>
        <translation>Seine URL liegt im Schlüsselbund, der nicht gelesen werden kann: %1</translation>
    </message>
    <message>
        <source>Start queuescopectl watch in some other way, or keep this window open.</source>
        <translation>Starten Sie queuescopectl watch auf andere Weise, oder lassen Sie dieses Fenster offen.</translation>
    </message>
    <message>
        <source>This machine has no systemd.</source>
        <translation>Dieser Rechner hat kein systemd.</translation>
    </message>
    <message>
        <source>systemctl did not answer: %1</source>
        <translation>systemctl hat nicht geantwortet: %1</translation>
    </message>
    <message>
        <source>systemd does not run for this account.</source>
        <translation>systemd läuft für dieses Konto nicht.</translation>
    </message>
    <message>
        <source>The service %1 is not installed. It comes with the package queuescope-cli.</source>
        <translation>Der Dienst %1 ist nicht installiert. Er gehört zum Paket queuescope-cli.</translation>
    </message>
    <message>
        <source>systemctl failed with status %1. %2</source>
        <translation>systemctl ist mit Status %1 fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>Nobody would be told</source>
        <translation>Niemand würde benachrichtigt</translation>
    </message>
    <message>
        <source>Click to add a receiver of alerts.</source>
        <translation>Klicken Sie, um einen Empfänger für Alarme hinzuzufügen.</translation>
    </message>
    <message>
        <source>The watcher sends alerts for %L1 of %L2 sources</source>
        <translation>Der Wächter sendet Alarme für %L1 von %L2 Quellen</translation>
    </message>
    <message>
        <source>The watcher sends alerts</source>
        <translation>Der Wächter sendet Alarme</translation>
    </message>
    <message>
        <source>They go to the receivers on its command line.</source>
        <translation>Sie gehen an die Empfänger auf seiner Befehlszeile.</translation>
    </message>
    <message>
        <source>Alerts do not reach %1</source>
        <translation>Alarme erreichen %1 nicht</translation>
    </message>
    <message>
        <source>The watcher sends them, also while this window is closed.</source>
        <translation>Der Wächter sendet sie, auch wenn dieses Fenster geschlossen ist.</translation>
    </message>
    <message>
        <source>This window sends them while it is open. Click to switch on the watcher.</source>
        <translation>Dieses Fenster sendet sie, solange es offen ist. Klicken Sie, um den Wächter einzuschalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {source is|sources are} silenced</source>
        <translation>
            <numerusform>%Ln Quelle ist stummgeschaltet</numerusform>
            <numerusform>%Ln Quellen sind stummgeschaltet</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting, last 15 min</source>
        <translation>Wartend, 15 min</translation>
    </message>
    <message>
        <source>How many jobs waited, on one scale for all sources</source>
        <translation>Wie viele Jobs warteten, im selben Maßstab für alle Quellen</translation>
    </message>
    <message>
        <source>Ended in the last day</source>
        <translation>In den letzten 24 Stunden beendet</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is wrong now. %Ln {incident|incidents} ended in the last day.</source>
        <translation>
            <numerusform>Jetzt ist alles in Ordnung. In den letzten 24 Stunden endete %Ln Vorfall.</numerusform>
            <numerusform>Jetzt ist alles in Ordnung. In den letzten 24 Stunden endeten %Ln Vorfälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The keychain</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>A private file</source>
        <translation>Private Datei</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {alert waits|alerts wait}</source>
        <translation>
            <numerusform>%Ln Alarm wartet</numerusform>
            <numerusform>%Ln Alarme warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing waits</source>
        <translation>Nichts wartet</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Abgelegt in</translation>
    </message>
    <message>
        <source>Nobody would be told. Add a receiver, such as a webhook of your chat.</source>
        <translation>Niemand würde benachrichtigt. Fügen Sie einen Empfänger hinzu, etwa einen Webhook Ihres Chats.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>It gets each alert as JSON on its standard input.</source>
        <translation>Es erhält jeden Alarm als JSON auf seiner Standardeingabe.</translation>
    </message>
    <message>
        <source>Paste the URL, or choose a file that holds it. It is a secret, so it is kept in the keychain, or else in a file that only you can read.</source>
        <translation>Fügen Sie die URL ein, oder wählen Sie eine Datei, die sie enthält. Sie ist ein Geheimnis und wird daher im Schlüsselbund abgelegt, sonst in einer Datei, die nur Sie lesen können.</translation>
    </message>
    <message>
        <source>Find a job or a command</source>
        <translation>Job oder Befehl finden</translation>
    </message>
    <message>
        <source>Type a value such as 48213 or order_id:48213, a command, or the name of a source or a queue</source>
        <translation>Einen Wert wie 48213 oder order_id:48213, einen Befehl oder den Namen einer Quelle oder Queue eingeben</translation>
    </message>
    <message>
        <source>Find jobs with “%1” in all sources</source>
        <translation>Jobs mit „%1“ in allen Quellen finden</translation>
    </message>
    <message>
        <source>Find › Copy the jobs for a ticket</source>
        <translation>Finden › Die Jobs für ein Ticket kopieren</translation>
    </message>
    <message>
        <source>Filter › Show the suggestions</source>
        <translation>Filter › Die Vorschläge zeigen</translation>
    </message>
    <message>
        <source>Each incident with its toll, causes, chart and order of events, as one web page.</source>
        <translation>Jeden Vorfall mit Folgen, Ursachen, Diagramm und Ablauf, als eine Webseite.</translation>
    </message>
    <message>
        <source>What was recorded in that time, incidents, notes, and the receipts of actions with who took them and why.</source>
        <translation>Was in dieser Zeit aufgezeichnet wurde, Vorfälle, Notizen und die Belege der Aktionen mit Person und Grund.</translation>
    </message>
    <message>
        <source>No job was found.</source>
        <translation>Kein Job gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Copy %Ln {job|jobs} for a ticket</source>
        <translation>
            <numerusform>%Ln Job für ein Ticket kopieren</numerusform>
            <numerusform>%Ln Jobs für ein Ticket kopieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Such as “release 411” or “rolled back”</source>
        <translation>Etwa „Release 411“ oder „zurückgerollt“</translation>
    </message>
    <message>
        <source>Now; or a time, or how long ago, such as 10m</source>
        <translation>Jetzt; oder eine Uhrzeit, oder wie lange her, etwa 10m</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Wann</translation>
    </message>
    <message>
        <source>It shows on charts, on the timeline and in incidents. The source&apos;s database is not changed.</source>
        <translation>Sie erscheint in Diagrammen, auf der Zeitleiste und in Vorfällen. Die Datenbank der Quelle bleibt unverändert.</translation>
    </message>
    <message>
        <source>The first %1 were tried. This is for the rest.</source>
        <translation>Die ersten %1 wurden versucht. Dies gilt für den Rest.</translation>
    </message>
    <message>
        <source>Hide the &amp;jobs</source>
        <translation>&amp;Jobs ausblenden</translation>
    </message>
    <message>
        <source>Show the &amp;jobs</source>
        <translation>&amp;Jobs zeigen</translation>
    </message>
    <message>
        <source>Some jobs are left alone. The list of jobs says why.</source>
        <translation>Einige Jobs bleiben unberührt. Die Liste der Jobs sagt, warum.</translation>
    </message>
    <message>
        <source>such as order-17</source>
        <translation>etwa order-17</translation>
    </message>
    <message>
        <source>&amp;Id</source>
        <translation>&amp;ID</translation>
    </message>
    <message>
        <source>The steps run one after another. With none, it stays open until you close it.</source>
        <translation>Die Schritte laufen nacheinander. Ohne Schritte bleibt er offen, bis Sie ihn schließen.</translation>
    </message>
    <message>
        <source>It stays on the screen, but raises no notification and no alert under this account.</source>
        <translation>Es bleibt sichtbar, löst aber unter diesem Konto keine Benachrichtigung und keinen Alarm aus.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add a &amp;job…</source>
        <translation>Neuer &amp;Job…</translation>
    </message>
    <message>
        <source>Add a w&amp;ait…</source>
        <translation>Neue &amp;Pause…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Change the step</source>
        <translation>Schritt ändern</translation>
    </message>
    <message>
        <source>Add the step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>such as 90s, 10m or 24h</source>
        <translation>etwa 90s, 10m oder 24h</translation>
    </message>
    <message>
        <source>&amp;Wait for</source>
        <translation>&amp;Wartezeit</translation>
    </message>
    <message>
        <source>Switch on the &amp;watcher</source>
        <translation>&amp;Wächter einschalten</translation>
    </message>
    <message>
        <source>Switch off the &amp;watcher</source>
        <translation>&amp;Wächter ausschalten</translation>
    </message>
    <message>
        <source>Asking systemd…</source>
        <translation>systemd wird gefragt…</translation>
    </message>
    <message>
        <source>The watcher runs, and sends the alerts of saved sources while this window is closed. To keep it running after you log out, run: loginctl enable-linger</source>
        <translation>Der Wächter läuft und sendet die Alarme gespeicherter Quellen auch bei geschlossenem Fenster. Damit er nach dem Abmelden weiterläuft: loginctl enable-linger</translation>
    </message>
    <message>
        <source>The watcher is switched on, but does not run. To see why, run: journalctl --user -u queuescope-watch</source>
        <translation>Der Wächter ist eingeschaltet, läuft aber nicht. Den Grund zeigt: journalctl --user -u queuescope-watch</translation>
    </message>
    <message>
        <source>A watcher that was started by hand sends the alerts. If it ends, this window takes over.</source>
        <translation>Ein von Hand gestarteter Wächter sendet die Alarme. Endet er, übernimmt dieses Fenster.</translation>
    </message>
    <message>
        <source>No watcher runs, so alerts are sent only while this window is open.</source>
        <translation>Es läuft kein Wächter, daher werden Alarme nur gesendet, solange dieses Fenster offen ist.</translation>
    </message>
    <message>
        <source>Switching it on moves the URLs from the keychain, which may be locked, to private files.</source>
        <translation>Beim Einschalten werden die URLs aus dem Schlüsselbund, der gesperrt sein kann, in private Dateien verschoben.</translation>
    </message>
    <message>
        <source>Next: on the Workers tab, evict the stale workers.</source>
        <translation>Als Nächstes: Tragen Sie im Tab Worker die verstummten Worker aus.</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>&amp;Notiz…</translation>
    </message>
    <message>
        <source>Save re&amp;port…</source>
        <translation>&amp;Bericht speichern…</translation>
    </message>
    <message>
        <source>Retry %L1…</source>
        <translation>%L1 wiederholen…</translation>
    </message>
    <message>
        <source>%L1 still failed</source>
        <translation>%L1 noch offen</translation>
    </message>
    <message>
        <source>Retr&amp;y all %L1…</source>
        <translation>Alle %L1 &amp;wiederholen…</translation>
    </message>
    <message>
        <source>Today %1</source>
        <translation>Heute %1</translation>
    </message>
    <message>
        <source>The rows cannot tell</source>
        <translation>Die Zeilen geben das nicht her</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>Die letzten 7 Tage</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Die letzten 30 Tage</translation>
    </message>
    <message>
        <source>The last 13 months</source>
        <translation>Die letzten 13 Monate</translation>
    </message>
    <message>
        <source>%1 cannot be read just now, so its latest incidents may be missing.</source>
        <translation>%1 ist gerade nicht lesbar, daher können die neuesten Vorfälle fehlen.</translation>
    </message>
    <message>
        <source>%L1 across all sources</source>
        <translation>%L1 in allen Quellen</translation>
    </message>
    <message>
        <source>%1, %L2 ongoing</source>
        <translation>%1, davon %L2 andauernd</translation>
    </message>
    <message>
        <source>No incident has been found in this time, as far as the rows go back.</source>
        <translation>In dieser Zeit wurde kein Vorfall gefunden, soweit die Zeilen zurückreichen.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>The selected &amp;rows</source>
        <translation>Die gewählten &amp;Zeilen</translation>
    </message>
    <message>
        <source>This ce&amp;ll</source>
        <translation>Diese Ze&amp;lle</translation>
    </message>
    <message>
        <source>&amp;Incidents</source>
        <translation>&amp;Vorfälle</translation>
    </message>
    <message>
        <source>Add a no&amp;te…</source>
        <translation>Noti&amp;z hinzufügen…</translation>
    </message>
    <message>
        <source>A note needs a live source; a snapshot cannot be changed.</source>
        <translation>Eine Notiz braucht eine verbundene Quelle; ein Snapshot lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>&amp;Query load and database</source>
        <translation>Abfragelast &amp;und Datenbank</translation>
    </message>
    <message>
        <source>&amp;Find a job or a command…</source>
        <translation>Job oder Befehl &amp;finden…</translation>
    </message>
    <message>
        <source>Copy for a tic&amp;ket</source>
        <translation>Für ein Ticket ko&amp;pieren</translation>
    </message>
    <message>
        <source>A snapshot has only whole groups, so these may count jobs that the filter leaves out</source>
        <translation>Ein Snapshot enthält nur ganze Gruppen; sie können also Jobs mitzählen, die der Filter ausschließt</translation>
    </message>
    <message>
        <source>Those that had failed by then and have not run since</source>
        <translation>Die bis dahin fehlgeschlagen waren und seither nicht mehr liefen</translation>
    </message>
    <message>
        <source>This snapshot holds no failures.</source>
        <translation>Dieser Snapshot enthält keine Fehlschläge.</translation>
    </message>
    <message>
        <source>Show the failures</source>
        <translation>Fehlschläge zeigen</translation>
    </message>
    <message>
        <source>2h, 14:30, monday</source>
        <translation>2h, 14:30, Montag</translation>
    </message>
    <message>
        <source>A range of time…</source>
        <translation>Ein Zeitraum…</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Copied only the first %1 of %2 jobs for a ticket.</source>
        <translation>Nur die ersten %1 von %2 Jobs wurden für ein Ticket kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln {job|jobs} for a ticket.</source>
        <translation>
            <numerusform>%Ln Job für ein Ticket kopiert.</numerusform>
            <numerusform>%Ln Jobs für ein Ticket kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>Queue %1</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Task %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Type a value, or state:, queue:, task:, since: or an argument&apos;s name</source>
        <translation>Einen Wert eingeben, oder state:, queue:, task:, since: oder den Namen eines Arguments</translation>
    </message>
    <message>
        <source>Type queue:, task:, since: or before:</source>
        <translation>queue:, task:, since: oder before: eingeben</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Failures take only queue:, task:, since: and before:</source>
        <translation>Für Fehler gelten nur queue:, task:, since: und before:</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>By each job&apos;s latest event. 14:30, yesterday 22:00 and 2h work too.</source>
        <translation>Nach dem letzten Ereignis jedes Jobs. Auch 14:30, gestern 22:00 und 2h sind möglich.</translation>
    </message>
    <message>
        <source>A range of time</source>
        <translation>Ein Zeitraum</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>&amp;Only this</source>
        <translation>&amp;Eingrenzen auf</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Task</translation>
    </message>
    <message>
        <source>&amp;Worker</source>
        <translation>&amp;Worker</translation>
    </message>
    <message>
        <source>%1 stuck</source>
        <translation>%1 hängend</translation>
    </message>
    <message>
        <source>oldest heartbeat %1</source>
        <translation>ältester Heartbeat %1</translation>
    </message>
    <message>
        <source>Jobs running</source>
        <translation>Laufende Jobs</translation>
    </message>
    <message>
        <source>these are the rows as they are now</source>
        <translation>das sind die Zeilen in ihrem jetzigen Stand</translation>
    </message>
    <message>
        <source>Workf&amp;lows</source>
        <translation>W&amp;orkflows</translation>
    </message>
    <message>
        <source>Jour&amp;nal</source>
        <translation>Journa&amp;l</translation>
    </message>
    <message>
        <source>Run time, last 15 min</source>
        <translation>Laufzeit, 15 min</translation>
    </message>
    <message>
        <source>No schedule is stored, and no task&apos;s jobs have come regularly so far.</source>
        <translation>Kein Zeitplan ist gespeichert, und bisher kamen die Jobs keines Tasks regelmäßig.</translation>
    </message>
    <message>
        <source>Select a schedule to see what it runs, and when.</source>
        <translation>Wählen Sie einen Zeitplan, um zu sehen, was er wann ausführt.</translation>
    </message>
    <message>
        <source>It ends an attempt that has begun and not finished by then.</source>
        <translation>Er beendet einen Versuch, der begonnen hat und bis dahin nicht fertig ist.</translation>
    </message>
    <message>
        <source>It ends an attempt that no worker has taken by then.</source>
        <translation>Er beendet einen Versuch, den bis dahin kein Worker übernommen hat.</translation>
    </message>
    <message>
        <source>It ends the activity, whatever attempts it has left.</source>
        <translation>Er beendet die Activity, auch wenn sie noch Versuche hat.</translation>
    </message>
    <message>
        <source>It ends an attempt whose worker has sent no further heartbeat by then.</source>
        <translation>Er beendet einen Versuch, dessen Worker bis dahin keinen weiteren Heartbeat gesendet hat.</translation>
    </message>
    <message>
        <source>It starts the workflow&apos;s next attempt.</source>
        <translation>Er startet den nächsten Versuch des Workflows.</translation>
    </message>
    <message>
        <source>It starts the workflow&apos;s next scheduled run.</source>
        <translation>Er startet den nächsten geplanten Lauf des Workflows.</translation>
    </message>
    <message>
        <source>It starts the workflow after its delay.</source>
        <translation>Er startet den Workflow nach seiner Verzögerung.</translation>
    </message>
    <message>
        <source>%1, attempt %2</source>
        <translation>%1, Versuch %2</translation>
    </message>
    <message>
        <source>Workflow %1, in %2</source>
        <translation>Workflow %1, in %2</translation>
    </message>
    <message>
        <source>Workflow %1, in %2 · run %3</source>
        <translation>Workflow %1, in %2 · Lauf %3</translation>
    </message>
    <message>
        <source>shard %1, task %2</source>
        <translation>Shard %1, Task %2</translation>
    </message>
    <message>
        <source>Due %1, in %2 · %3</source>
        <translation>Fällig %1, in %2 · %3</translation>
    </message>
    <message>
        <source>Due %1, %2 ago · %3</source>
        <translation>Fällig %1, vor %2 · %3</translation>
    </message>
    <message>
        <source>Where most timers are</source>
        <translation>Wo die meisten Timer sind</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Timers of this workflow</source>
        <translation>Timer dieses Workflows</translation>
    </message>
    <message>
        <source>Heartbeats, last 15 min</source>
        <translation>Heartbeats, 15 min</translation>
    </message>
    <message>
        <source>Holds %1</source>
        <translation>Hält %1</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>Due since %1, for %2</source>
        <translation>Fällig seit %1, also seit %2</translation>
    </message>
    <message>
        <source>Due at %1, in %2</source>
        <translation>Fällig am %1, in %2</translation>
    </message>
    <message>
        <source>To come</source>
        <translation>Steht aus</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>Lief nie</translation>
    </message>
    <message>
        <source>Ended at %1, after %2</source>
        <translation>Beendet am %1, nach %2</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>Läuft seit %1</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Timer: the end of the wait</source>
        <translation>Timer: das Ende der Pause</translation>
    </message>
    <message>
        <source>Timer: the time limit</source>
        <translation>Timer: das Zeitlimit</translation>
    </message>
    <message>
        <source>It does nothing, since the run has ended</source>
        <translation>Er bewirkt nichts, da der Lauf beendet ist</translation>
    </message>
    <message>
        <source>No run matches the filter.</source>
        <translation>Kein Lauf passt zum Filter.</translation>
    </message>
    <message>
        <source>No workflow has been started yet.</source>
        <translation>Noch wurde kein Workflow gestartet.</translation>
    </message>
    <message>
        <source>It has no steps, and no timer is left.</source>
        <translation>Er hat keine Schritte, und kein Timer ist übrig.</translation>
    </message>
    <message>
        <source>Select a run to see its steps and timers.</source>
        <translation>Wählen Sie einen Lauf, um seine Schritte und Timer zu sehen.</translation>
    </message>
    <message>
        <source>Workflow runs</source>
        <translation>Workflow-Läufe</translation>
    </message>
    <message>
        <source>Steps and timers</source>
        <translation>Schritte und Timer</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Search by id</source>
        <translation>Nach ID suchen</translation>
    </message>
    <message>
        <source>Only open runs</source>
        <translation>Nur offene Läufe</translation>
    </message>
    <message>
        <source>Start a &amp;workflow…</source>
        <translation>&amp;Workflow starten…</translation>
    </message>
    <message>
        <source>&amp;Close the run…</source>
        <translation>&amp;Lauf schließen…</translation>
    </message>
    <message>
        <source>&amp;Open the local runtime</source>
        <translation>Lokale Runtime ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>The last reading took %1 ms</source>
        <translation>Das letzte Lesen dauerte %1 ms</translation>
    </message>
    <message>
        <source>Show the query load and the database&apos;s health</source>
        <translation>Abfragelast und Zustand der Datenbank zeigen</translation>
    </message>
    <message>
        <source>Updated %1 ago</source>
        <translation>Aktualisiert vor %1</translation>
    </message>
    <message>
        <source>Add a note at %1…</source>
        <translation>Notiz für %1 hinzufügen…</translation>
    </message>
    <message>
        <source>Look back from here</source>
        <translation>Von hier zurückblicken</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>Voriges Problem</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Nächstes Problem</translation>
    </message>
    <message>
        <source>No later problem is known near this time.</source>
        <translation>Kein späteres Problem ist in dieser Zeit bekannt.</translation>
    </message>
    <message>
        <source>No earlier problem is known near this time.</source>
        <translation>Kein früheres Problem ist in dieser Zeit bekannt.</translation>
    </message>
    <message>
        <source>waited</source>
        <translation>gewartet</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>still</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>By worker</source>
        <translation>Nach Worker</translation>
    </message>
    <message>
        <source>By queue</source>
        <translation>Nach Queue</translation>
    </message>
    <message>
        <source>By task</source>
        <translation>Nach Task</translation>
    </message>
    <message>
        <source>Orphans, last %1</source>
        <translation>Verwaiste Timer, letzte %1</translation>
    </message>
    <message>
        <source>New jobs a minute, last %1</source>
        <translation>Neue Jobs pro Minute, letzte %1</translation>
    </message>
    <message>
        <source>Wheel or W/S zooms · drag or A/D pans · P/N steps through problems · a click on the axis looks back</source>
        <translation>Rad oder W/S zoomt · Ziehen oder A/D verschiebt · P/N springt zu Problemen · ein Klick auf die Achse blickt zurück</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>Your queue&apos;s database</source>
        <translation>Die Datenbank Ihrer Queue</translation>
    </message>
    <message>
        <source>Fill in a form instead…</source>
        <translation>Stattdessen ein Formular ausfüllen…</translation>
    </message>
    <message>
        <source>Welcome to QueueScope</source>
        <translation>Willkommen bei QueueScope</translation>
    </message>
    <message>
        <source>Paste the URL of your queue&apos;s database, or the path of a SQLite file. QueueScope finds out which queue it is, and only reads until you allow changes.</source>
        <translation>Fügen Sie die URL der Datenbank Ihrer Queue oder den Pfad einer SQLite-Datei ein. QueueScope erkennt, welche Queue es ist, und liest nur, bis Sie Änderungen erlauben.</translation>
    </message>
    <message>
        <source>No database at hand? Practise on a scratch queue that is broken on purpose.</source>
        <translation>Keine Datenbank zur Hand? Üben Sie an einer Queue, die absichtlich kaputt ist.</translation>
    </message>
    <message>
        <source>Paste an address first.</source>
        <translation>Fügen Sie zuerst eine Adresse ein.</translation>
    </message>
    <message>
        <source>Jobs wait if nothing starts a new worker in its place.</source>
        <translation>Jobs warten, wenn nichts an seiner Stelle einen neuen Worker startet.</translation>
    </message>
    <message>
        <source>A job that had done part of its work does that part again.</source>
        <translation>Ein Job, der einen Teil seiner Arbeit getan hatte, tut diesen Teil noch einmal.</translation>
    </message>
    <message>
        <source>A job&apos;s work is never done, or is left half done.</source>
        <translation>Die Arbeit eines Jobs wird nie oder nur halb getan.</translation>
    </message>
    <message>
        <source>A job runs earlier than the application meant it to.</source>
        <translation>Ein Job läuft früher, als die Anwendung es wollte.</translation>
    </message>
    <message>
        <source>Two jobs run at once that were meant to take turns.</source>
        <translation>Zwei Jobs laufen zugleich, die sich abwechseln sollten.</translation>
    </message>
    <message>
        <source>A job that was still wanted is lost, unless you undo this.</source>
        <translation>Ein noch benötigter Job ist verloren, wenn Sie dies nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The record of these jobs is gone from the database, unless you undo this.</source>
        <translation>Diese Jobs verschwinden aus der Datenbank, wenn Sie dies nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The deletions add load to the database while they last.</source>
        <translation>Das Löschen belastet die Datenbank, solange es dauert.</translation>
    </message>
    <message>
        <source>The call that it was set for is never made.</source>
        <translation>Der Aufruf, für den er gestellt war, findet nie statt.</translation>
    </message>
    <message>
        <source>What the change had cured comes back.</source>
        <translation>Was die Änderung behoben hatte, kehrt zurück.</translation>
    </message>
    <message>
        <source>Jobs pile up until somebody resumes it.</source>
        <translation>Jobs stauen sich, bis jemand sie fortsetzt.</translation>
    </message>
    <message>
        <source>All the jobs that have piled up are free to start.</source>
        <translation>Alle aufgestauten Jobs dürfen starten.</translation>
    </message>
    <message>
        <source>Jobs pile up behind a limit that is too low, or swamp what they call if it is too high.</source>
        <translation>Jobs stauen sich hinter einem zu niedrigen Limit oder überlasten bei einem zu hohen, was sie aufrufen.</translation>
    </message>
    <message>
        <source>Once a worker has taken the job, undo cannot call it back.</source>
        <translation>Hat ein Worker den Job übernommen, holt Rückgängig ihn nicht zurück.</translation>
    </message>
    <message>
        <source>Undo cannot call back a run that has begun.</source>
        <translation>Rückgängig holt keinen begonnenen Lauf zurück.</translation>
    </message>
    <message>
        <source>Its work is not done until somebody resumes it.</source>
        <translation>Seine Arbeit bleibt liegen, bis jemand ihn fortsetzt.</translation>
    </message>
    <message>
        <source>Its work is done once more than planned.</source>
        <translation>Seine Arbeit wird einmal öfter getan als geplant.</translation>
    </message>
    <message>
        <source>Its work is never done again, unless you undo this.</source>
        <translation>Seine Arbeit wird nie mehr getan, wenn Sie dies nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Closing it later does not take back the steps that have run.</source>
        <translation>Ihn später zu schließen nimmt die gelaufenen Schritte nicht zurück.</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>%1 geschlossen.</translation>
    </message>
    <message>
        <source>Its work is left half done.</source>
        <translation>Seine Arbeit bleibt halb getan.</translation>
    </message>
    <message>
        <source>Timeline › Previous problem, next problem</source>
        <translation>Zeitleiste › Voriges Problem, nächstes Problem</translation>
    </message>
    <message>
        <source>Timeline › Add a note here</source>
        <translation>Zeitleiste › Hier eine Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The time zone of its rows is not known, so what happened to these jobs was not kept as an incident; give --set time-zone=ZONE</source>
        <translation>Die Zeitzone der Zeilen ist unbekannt, daher wurde nicht als Vorfall festgehalten, was mit diesen Jobs geschah; geben Sie --set time-zone=ZONE an</translation>
    </message>
    <message>
        <source>%1 holds no arguments of jobs, so none can match</source>
        <translation>%1 enthält keine Argumente von Jobs, daher kann keines passen</translation>
    </message>
    <message>
        <source>--from is %1, which is in the future</source>
        <translation>--from ist %1 und liegt in der Zukunft</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a saved source nor a database file</source>
        <translation>„%1“ ist weder eine gespeicherte Quelle noch eine Datenbankdatei</translation>
    </message>
    <message>
        <source>Shows what is wrong with a job queue, and fixes it with actions that you can preview and undo.
SOURCE is a saved source&apos;s name, a SQLite or snapshot file, or a postgresql://, mysql://, redis://, cassandra:// or spacetimedb:// URL.</source>
        <translation>Zeigt, was mit einer Job-Queue nicht stimmt, und behebt es mit Aktionen, die Sie vorab ansehen und rückgängig machen können.
SOURCE ist der Name einer gespeicherten Quelle, eine SQLite- oder Snapshot-Datei oder eine URL mit postgresql://, mysql://, redis://, cassandra:// oder spacetimedb://.</translation>
    </message>
    <message>
        <source>A job is found by its #ID alone; leave out the other filters</source>
        <translation>Ein Job wird allein über seine #ID gefunden; lassen Sie die anderen Filter weg</translation>
    </message>
    <message>
        <source>No job has such an argument %1. To look for that text, put double quotes around it: &apos;&quot;…&quot;&apos;</source>
        <translation>Kein Job hat ein solches Argument %1. Um nach diesem Text zu suchen, setzen Sie ihn in doppelte Anführungszeichen: &apos;&quot;…&quot;&apos;</translation>
    </message>
    <message>
        <source>It reads %1 on %2, but perhaps wrongly. Nothing was changed.</source>
        <translation>Es liest %1 auf %2, aber vielleicht falsch. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>No row is in these states, so they were not tested: %1</source>
        <translation>Keine Zeile ist in diesen Zuständen, sie wurden also nicht geprüft: %1</translation>
    </message>
    <message numerus="yes">
        <source>This draft is unsure of %Ln {thing|things}. Settle what is under [unknown], and save it as %1</source>
        <translation>
            <numerusform>Dieser Entwurf ist in %Ln Punkt unsicher. Klären Sie, was unter [unknown] steht, und speichern Sie ihn als %1</numerusform>
            <numerusform>Dieser Entwurf ist in %Ln Punkten unsicher. Klären Sie, was unter [unknown] steht, und speichern Sie ihn als %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Report a profile&apos;s mistakes, or else show sample rows and what each query costs. Exits 1 on a doubt; changes nothing</source>
        <translation>Die Fehler eines Profils melden, sonst Beispielzeilen und die Kosten jeder Abfrage zeigen. Endet bei Zweifeln mit 1; ändert nichts</translation>
    </message>
    <message>
        <source>QueueScope does not read a Redis Cluster</source>
        <translation>QueueScope liest keinen Redis Cluster</translation>
    </message>
    <message>
        <source>rediss:// means TLS; to do without it, write redis://</source>
        <translation>rediss:// bedeutet TLS; ohne TLS schreiben Sie redis://</translation>
    </message>
    <message>
        <source>A Redis database is a number; write redis://host:port/0</source>
        <translation>Eine Redis-Datenbank ist eine Zahl; schreiben Sie redis://host:port/0</translation>
    </message>
    <message>
        <source>The URL must begin with postgresql://, mysql://, redis://, rediss://, cassandra://, spacetimedb:// or spacetimedbs://</source>
        <translation>Die URL muss mit postgresql://, mysql://, redis://, rediss://, cassandra://, spacetimedb:// oder spacetimedbs:// beginnen</translation>
    </message>
    <message>
        <source>Row security on %1 would hide rows from this login; use the table&apos;s owner, or a role with BYPASSRLS (%2)</source>
        <translation>Die Zeilensicherheit auf %1 würde diesem Login Zeilen verbergen; verwenden Sie den Eigentümer der Tabelle oder eine Rolle mit BYPASSRLS (%2)</translation>
    </message>
    <message>
        <source>%1 is a node of a Redis Cluster, which QueueScope does not read</source>
        <translation>%1 ist ein Knoten eines Redis Clusters, den QueueScope nicht liest</translation>
    </message>
    <message>
        <source>%1. If the server expects TLS, write rediss://</source>
        <translation>%1. Wenn der Server TLS erwartet, schreiben Sie rediss://</translation>
    </message>
    <message>
        <source>it is no Sentinel; give a Sentinel&apos;s port, or leave master out</source>
        <translation>es ist kein Sentinel; geben Sie den Port eines Sentinels an, oder lassen Sie master weg</translation>
    </message>
    <message>
        <source>it is a Sentinel; add master=NAME to the address, with one of: %1</source>
        <translation>es ist ein Sentinel; ergänzen Sie die Adresse um master=NAME, mit einem von: %1</translation>
    </message>
    <message>
        <source>no reply in Redis&apos;s protocol of at most 512 MiB; check the port and the TLS mode</source>
        <translation>keine Antwort im Protokoll von Redis mit höchstens 512 MiB; prüfen Sie den Port und den TLS-Modus</translation>
    </message>
    <message>
        <source>%1 are stored, and nothing removes any. They take memory until the server is full.</source>
        <translation>%1 sind gespeichert, und nichts entfernt sie. Sie belegen Speicher, bis der Server voll ist.</translation>
    </message>
    <message>
        <source>The server&apos;s memory is full</source>
        <translation>Der Speicher des Servers ist voll</translation>
    </message>
    <message>
        <source>The server&apos;s memory is nearly full</source>
        <translation>Der Speicher des Servers ist fast voll</translation>
    </message>
    <message>
        <source>It uses %1. At its limit it refuses writes, so no job can be enqueued.</source>
        <translation>Er belegt %1. An seiner Grenze verweigert er das Schreiben, sodass kein Job eingereiht werden kann.</translation>
    </message>
    <message>
        <source>It uses %1. At its limit it evicts keys.</source>
        <translation>Er belegt %1. An seiner Grenze verdrängt er Schlüssel.</translation>
    </message>
    <message>
        <source>The server may evict the queue&apos;s keys</source>
        <translation>Der Server darf die Schlüssel der Queue verdrängen</translation>
    </message>
    <message>
        <source>Under its policy %1, a full server drops any key, even a whole queue.</source>
        <translation>Mit der Richtlinie %1 verwirft ein voller Server beliebige Schlüssel, sogar eine ganze Queue.</translation>
    </message>
    <message>
        <source>Under its policy %1, a full server drops keys that expire, such as locks and heartbeats. Living workers then look dead, and jobs run twice.</source>
        <translation>Mit der Richtlinie %1 verwirft ein voller Server Schlüssel mit Ablaufzeit, etwa Sperren und Heartbeats. Lebende Worker wirken dann tot, und Jobs laufen doppelt.</translation>
    </message>
    <message>
        <source>The server is evicting keys</source>
        <translation>Der Server verdrängt Schlüssel</translation>
    </message>
    <message>
        <source>The server has evicted keys</source>
        <translation>Der Server hat Schlüssel verdrängt</translation>
    </message>
    <message numerus="yes">
        <source>It has evicted %Ln {key|keys} since it started.</source>
        <translation>
            <numerusform>Er hat seit seinem Start %Ln Schlüssel verdrängt.</numerusform>
            <numerusform>Er hat seit seinem Start %Ln Schlüssel verdrängt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No memory limit is set at present.</source>
        <translation>Zurzeit ist keine Speichergrenze gesetzt.</translation>
    </message>
    <message>
        <source>The server restarted or failed over</source>
        <translation>Der Server wurde neu gestartet oder per Failover ersetzt</translation>
    </message>
    <message>
        <source>Its last writes may be lost: jobs that were enqueued just before are then gone, and jobs that had just finished run again.</source>
        <translation>Seine letzten Schreibvorgänge können verloren sein: Kurz zuvor eingereihte Jobs fehlen dann, und eben beendete laufen noch einmal.</translation>
    </message>
    <message>
        <source>Delete finished and failed jobs that nobody needs, or raise maxmemory.</source>
        <translation>Löschen Sie erledigte und fehlgeschlagene Jobs, die niemand braucht, oder erhöhen Sie maxmemory.</translation>
    </message>
    <message>
        <source>Set maxmemory-policy to noeviction, and give caches a server of their own. On a managed server that is in its parameter group.</source>
        <translation>Setzen Sie maxmemory-policy auf noeviction, und geben Sie Caches einen eigenen Server. Bei einem verwalteten Server steht das in seiner Parametergruppe.</translation>
    </message>
    <message>
        <source>Check in the application whether the jobs of that moment have run, and run once.</source>
        <translation>Prüfen Sie in der Anwendung, ob die Jobs jenes Moments gelaufen sind, und zwar genau einmal.</translation>
    </message>
    <message>
        <source>The server has evicted keys to free memory. A living worker whose lock or heartbeat was among them looks dead.</source>
        <translation>Der Server hat Schlüssel verdrängt, um Speicher freizugeben. Ein lebender Worker, dessen Sperre oder Heartbeat darunter war, wirkt tot.</translation>
    </message>
    <message>
        <source>The server restarted or failed over less than %1 ago, and may have lost the latest locks and heartbeats.</source>
        <translation>Der Server wurde vor weniger als %1 neu gestartet oder ersetzt und hat vielleicht die neuesten Sperren und Heartbeats verloren.</translation>
    </message>
    <message>
        <source>Lost with its worker; only QueueScope&apos;s copy is left</source>
        <translation>Mit seinem Worker verloren; nur die Kopie von QueueScope ist übrig</translation>
    </message>
    <message>
        <source>No living worker serves it.</source>
        <translation>Kein lebender Worker bedient sie.</translation>
    </message>
    <message numerus="yes">
        <source>What is shown may be wrong: the profile %1 rests on %Ln {guess|guesses}</source>
        <translation>
            <numerusform>Die Anzeige kann falsch sein: Das Profil %1 beruht auf %Ln Vermutung</numerusform>
            <numerusform>Die Anzeige kann falsch sein: Das Profil %1 beruht auf %Ln Vermutungen</numerusform>
        </translation>
    </message>
    <message>
        <source>In the profile&apos;s file, settle each line under [unknown], and then delete that line.</source>
        <translation>Klären Sie in der Datei des Profils jede Zeile unter [unknown], und löschen Sie sie dann.</translation>
    </message>
    <message>
        <source>If the worker died, nothing will retry it: %1</source>
        <translation>Ist der Worker gestorben, wird nichts ihn wiederholen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job was lost with its worker|jobs were lost with their workers}</source>
        <translation>
            <numerusform>%Ln Job ging mit seinem Worker verloren</numerusform>
            <numerusform>%Ln Jobs gingen mit ihren Workern verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>The system has forgotten what ran at the last heartbeat, and QueueScope kept a copy: %1</source>
        <translation>Das System hat vergessen, was beim letzten Heartbeat lief, und QueueScope hat eine Kopie behalten: %1</translation>
    </message>
    <message numerus="yes">
        <source>Enqueue %Ln {job|jobs} again…</source>
        <translation>
            <numerusform>%Ln Job erneut einreihen…</numerusform>
            <numerusform>%Ln Jobs erneut einreihen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Release the lost jobs to enqueue them again. Cancel those that have finished, or are no longer wanted.</source>
        <translation>Geben Sie die verlorenen Jobs frei, um sie erneut einzureihen. Brechen Sie die ab, die fertig wurden oder nicht mehr gebraucht werden.</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>Speicher %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {row is|rows are} left out, since an interrupted undo may have restored {it|them} already.</source>
        <translation>
            <numerusform>%Ln Zeile wird ausgelassen, da ein unterbrochenes Rückgängigmachen sie schon wiederhergestellt haben kann.</numerusform>
            <numerusform>%Ln Zeilen werden ausgelassen, da ein unterbrochenes Rückgängigmachen sie schon wiederhergestellt haben kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>This leaves out every row of %1</source>
        <translation>Das lässt jede Zeile von %1 aus</translation>
    </message>
    <message>
        <source>No row can ever be in the state %1</source>
        <translation>Keine Zeile kann je im Zustand %1 sein</translation>
    </message>
    <message>
        <source>Every row is in the state %1, whatever it holds</source>
        <translation>Jede Zeile ist im Zustand %1, gleich was sie enthält</translation>
    </message>
    <message>
        <source>The job %1 has the time &quot;%2&quot;, thousands of years ahead. Check &quot;times&quot;, or turn such a stand-in into NULL</source>
        <translation>Der Job %1 hat die Zeit „%2“, Jahrtausende voraus. Prüfen Sie „times“, oder machen Sie einen solchen Platzhalter zu NULL</translation>
    </message>
    <message>
        <source>Most done jobs finished before this time</source>
        <translation>Die meisten erledigten Jobs endeten vor dieser Zeit</translation>
    </message>
    <message>
        <source>Rows whose %1 is &quot;%2&quot; are in the state %3</source>
        <translation>Zeilen, deren %1 „%2“ ist, sind im Zustand %3</translation>
    </message>
    <message>
        <source>Every row is in the state %1, although they differ in %2</source>
        <translation>Jede Zeile ist im Zustand %1, obwohl sie sich in %2 unterscheiden</translation>
    </message>
    <message>
        <source>Unknown: %1</source>
        <translation>Unbekannt: %1</translation>
    </message>
    <message>
        <source>The table is empty, so no guess could be checked against its values.</source>
        <translation>Die Tabelle ist leer, daher ließ sich keine Vermutung an ihren Werten prüfen.</translation>
    </message>
    <message>
        <source>Only its values suggest that %1 holds the state.</source>
        <translation>Nur die Werte sprechen dafür, dass %1 den Zustand enthält.</translation>
    </message>
    <message>
        <source>from the name and values of %1</source>
        <translation>nach Name und Werten von %1</translation>
    </message>
    <message>
        <source>The values of %1 cannot be read as times.</source>
        <translation>Die Werte von %1 lassen sich nicht als Zeiten lesen.</translation>
    </message>
    <message>
        <source>No column seems to name the task, so all jobs are called &quot;job&quot;.</source>
        <translation>Keine Spalte scheint den Task zu nennen, daher heißen alle Jobs „job“.</translation>
    </message>
    <message>
        <source>%1 may not be what names the task.</source>
        <translation>%1 nennt vielleicht nicht den Task.</translation>
    </message>
    <message>
        <source>Its primary key</source>
        <translation>Der Primärschlüssel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation>%1 bedeutet</translation>
    </message>
    <message>
        <source>Times are in</source>
        <translation>Zeiten sind in</translation>
    </message>
    <message>
        <source>The source&apos;s time-zone</source>
        <translation>time-zone der Quelle</translation>
    </message>
    <message>
        <source>no column seems to hold this time</source>
        <translation>keine Spalte scheint diese Zeit zu enthalten</translation>
    </message>
    <message>
        <source>Some jobs have a state that the profile does not know</source>
        <translation>Einige Jobs haben einen Zustand, den das Profil nicht kennt</translation>
    </message>
    <message>
        <source>They are neither shown nor counted.</source>
        <translation>Sie werden weder gezeigt noch gezählt.</translation>
    </message>
    <message>
        <source>In the profile, add the value to one of [jobs.states] and to the flaw unknown-state.</source>
        <translation>Ergänzen Sie den Wert im Profil bei einem der [jobs.states] und beim Eintrag unknown-state unter [[flaws]].</translation>
    </message>
    <message>
        <source>While a line stands here, the source has a warning. Settle each, and then delete it.</source>
        <translation>Solange hier eine Zeile steht, hat die Quelle eine Warnung. Klären Sie jede, und löschen Sie sie dann.</translation>
    </message>
    <message>
        <source>No column says when a job began, so a stuck job looks like one that runs.</source>
        <translation>Keine Spalte sagt, wann ein Job begann, daher sieht ein hängender Job wie ein laufender aus.</translation>
    </message>
    <message>
        <source>%1 in %2 is read as: %3. But %4 does not agree in some rows.</source>
        <translation>%1 in %2 wird gelesen als: %3. Aber %4 passt in einigen Zeilen nicht dazu.</translation>
    </message>
    <message>
        <source>%1 in %2 is read as: %3. But another value there seems to mean that.</source>
        <translation>%1 in %2 wird gelesen als: %3. Aber ein anderer Wert dort scheint das zu bedeuten.</translation>
    </message>
    <message>
        <source>Nothing in a row seems to mark a job that has failed for good.</source>
        <translation>Nichts in einer Zeile scheint einen endgültig fehlgeschlagenen Job zu kennzeichnen.</translation>
    </message>
    <message>
        <source>No column says when a job is due, so an overdue job looks like one that is scheduled.</source>
        <translation>Keine Spalte sagt, wann ein Job fällig ist, daher sieht ein überfälliger Job wie ein geplanter aus.</translation>
    </message>
    <message>
        <source>All retries seem due already, so %1 may not say when they run.</source>
        <translation>Alle Wiederholungen scheinen schon fällig, daher sagt %1 vielleicht nicht, wann sie laufen.</translation>
    </message>
    <message>
        <source>No column seems to say whether a job waits, runs or has ended. All are shown as waiting.</source>
        <translation>Keine Spalte scheint zu sagen, ob ein Job wartet, läuft oder beendet ist. Alle werden als wartend gezeigt.</translation>
    </message>
    <message>
        <source>Nothing in a row seems to mark a job that runs, so it is shown as waiting.</source>
        <translation>Nichts in einer Zeile scheint einen laufenden Job zu kennzeichnen, daher wird er als wartend gezeigt.</translation>
    </message>
    <message>
        <source>Some jobs that are shown as running may only bear the marks of an earlier attempt.</source>
        <translation>Einige als laufend gezeigte Jobs tragen vielleicht nur die Spuren eines früheren Versuchs.</translation>
    </message>
    <message>
        <source>It is not known whether a finished job with a value in %1 has failed, or succeeded later.</source>
        <translation>Es ist unbekannt, ob ein beendeter Job mit einem Wert in %1 fehlgeschlagen oder später gelungen ist.</translation>
    </message>
    <message>
        <source>Some jobs that are shown as failed may be tried again, or may have been.</source>
        <translation>Einige als fehlgeschlagen gezeigte Jobs werden oder wurden vielleicht erneut versucht.</translation>
    </message>
    <message>
        <source>Going by %1, some jobs that are shown as scheduled may be retries.</source>
        <translation>Nach %1 zu urteilen, sind einige als geplant gezeigte Jobs vielleicht Wiederholungen.</translation>
    </message>
    <message>
        <source>%1 is never 0, so jobs that are shown as retrying may not have run yet.</source>
        <translation>%1 ist nie 0, daher sind als Wiederholung gezeigte Jobs vielleicht noch nie gelaufen.</translation>
    </message>
    <message>
        <source>The jobs of %1 are shown as waiting, but may have failed for good.</source>
        <translation>Die Jobs von %1 werden als wartend gezeigt, sind aber vielleicht endgültig fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 may bear on a job&apos;s state, and is not used for it.</source>
        <translation>%1 betrifft vielleicht den Zustand eines Jobs und wird dafür nicht verwendet.</translation>
    </message>
    <message>
        <source>Jobs or their states may also be in %1, which this does not read.</source>
        <translation>Jobs oder ihre Zustände stehen vielleicht auch in %1, was hier nicht gelesen wird.</translation>
    </message>
    <message>
        <source>No value of %1 seems to mean that a job waits, so any new value is read that way.</source>
        <translation>Kein Wert von %1 scheint zu bedeuten, dass ein Job wartet, daher wird jeder neue Wert so gelesen.</translation>
    </message>
    <message>
        <source>Some jobs read as waiting in %1, and yet seem to be taken. They are shown as running.</source>
        <translation>Einige Jobs warten laut %1 und scheinen doch übernommen. Sie werden als laufend gezeigt.</translation>
    </message>
    <message>
        <source>It is not known what %1 means in %2. It is read as: %3.</source>
        <translation>Es ist unbekannt, was %1 in %2 bedeutet. Es wird gelesen als: %3.</translation>
    </message>
    <message>
        <source>Only its values suggest that %1 is the time called &quot;%2&quot;.</source>
        <translation>Nur die Werte sprechen dafür, dass %1 die Zeit „%2“ ist.</translation>
    </message>
    <message>
        <source>%1 has no time yet, so its unit is not known.</source>
        <translation>%1 enthält noch keine Zeit, daher ist die Einheit unbekannt.</translation>
    </message>
    <message>
        <source>Read as UTC, some past times lie in the future. Set time-zone to the application&apos;s.</source>
        <translation>Als UTC gelesen, liegen einige vergangene Zeiten in der Zukunft. Setzen Sie time-zone auf die der Anwendung.</translation>
    </message>
    <message>
        <source>No zone is stored with %1, and no row is fresh enough to show it. They are read as UTC.</source>
        <translation>Zu %1 ist keine Zeitzone gespeichert, und keine Zeile ist frisch genug, um sie zu zeigen. Sie werden als UTC gelesen.</translation>
    </message>
    <message>
        <source>%1 has times in the far future, which may mean &quot;never&quot;. They are read as &quot;at once&quot;.</source>
        <translation>%1 enthält Zeiten in ferner Zukunft, die „nie“ bedeuten können. Sie werden als „sofort“ gelesen.</translation>
    </message>
    <message>
        <source>No column says when a job was made or is due, so jobs that wait too long may go unnoticed.</source>
        <translation>Keine Spalte sagt, wann ein Job entstand oder fällig ist, daher fallen zu lange wartende Jobs vielleicht nicht auf.</translation>
    </message>
    <message>
        <source>Created at</source>
        <translation>Erstellt um</translation>
    </message>
    <message>
        <source>Due at</source>
        <translation>Fällig um</translation>
    </message>
    <message>
        <source>Next attempt at</source>
        <translation>Nächster Versuch um</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>Begonnen um</translation>
    </message>
    <message>
        <source>Locked until</source>
        <translation>Gesperrt bis</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Heartbeat</translation>
    </message>
    <message>
        <source>Finished at</source>
        <translation>Beendet um</translation>
    </message>
    <message>
        <source>Failed at</source>
        <translation>Fehlgeschlagen um</translation>
    </message>
    <message>
        <source>Cancelled at</source>
        <translation>Abgebrochen um</translation>
    </message>
    <message>
        <source>Changed at</source>
        <translation>Geändert um</translation>
    </message>
    <message>
        <source>Is running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Is done</source>
        <translation>Ist erledigt</translation>
    </message>
    <message>
        <source>Has failed</source>
        <translation>Ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Most attempts</source>
        <translation>Versuche höchstens</translation>
    </message>
    <message>
        <source>Timeout in seconds</source>
        <translation>Timeout in Sekunden</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>%1 must be a column&apos;s whole value, after an insert that leaves its key to the database</source>
        <translation>%1 muss der ganze Wert einer Spalte sein, nach einem Insert, der seinen Schlüssel der Datenbank überlässt</translation>
    </message>
    <message>
        <source>Its failure has changed its parent job; retry it with BullMQ&apos;s own Job.retry</source>
        <translation>Sein Fehlschlag hat den übergeordneten Job verändert; wiederholen Sie ihn mit Job.retry von BullMQ</translation>
    </message>
    <message>
        <source>Goes to the front of its queue, and runs again</source>
        <translation>Kommt an den Anfang seiner Queue und läuft erneut</translation>
    </message>
    <message>
        <source>It is the next job of a schedule, which would end without it</source>
        <translation>Er ist der nächste Job eines Zeitplans, der ohne ihn enden würde</translation>
    </message>
    <message>
        <source>It is part of a flow; remove it with BullMQ&apos;s own Job.remove, which tells the other jobs</source>
        <translation>Er gehört zu einem Flow; entfernen Sie ihn mit Job.remove von BullMQ, das die anderen Jobs benachrichtigt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Waits in its queue, and runs</source>
        <translation>Wartet in seiner Queue und läuft</translation>
    </message>
    <message>
        <source>Waits in its queue, which is paused</source>
        <translation>Wartet in seiner Queue, die pausiert ist</translation>
    </message>
    <message>
        <source>Two versions of BullMQ have left waiting jobs in two lists; use BullMQ&apos;s own Queue.resume</source>
        <translation>Zwei Versionen von BullMQ haben wartende Jobs in zwei Listen hinterlassen; verwenden Sie Queue.resume von BullMQ</translation>
    </message>
    <message>
        <source>BullMQ stores no workers and no heartbeats. These are the ones that are connected now, and a running job is judged by its lock.</source>
        <translation>BullMQ speichert weder Worker noch Heartbeats. Dies sind die gerade verbundenen, und ein laufender Job wird nach seiner Sperre beurteilt.</translation>
    </message>
    <message>
        <source>BullMQ stores no workers and no heartbeats, and the connections cannot be listed here. A running job is judged by its lock.</source>
        <translation>BullMQ speichert weder Worker noch Heartbeats, und die Verbindungen lassen sich hier nicht auflisten. Ein laufender Job wird nach seiner Sperre beurteilt.</translation>
    </message>
    <message>
        <source>As with BullMQ&apos;s own retry, the attempts are not counted anew, so a job that fails again has failed for good.</source>
        <translation>Wie bei der eigenen Wiederholung von BullMQ werden die Versuche nicht neu gezählt; ein Job, der wieder fehlschlägt, ist also endgültig fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The events that the change added to BullMQ&apos;s stream stay there.</source>
        <translation>Die Ereignisse, die die Änderung in den Stream von BullMQ geschrieben hat, bleiben dort.</translation>
    </message>
    <message>
        <source>That is a process with a BullMQ Worker for the queue&apos;s name and prefix.</source>
        <translation>Das ist ein Prozess mit einem BullMQ-Worker für den Namen und das Präfix der Queue.</translation>
    </message>
    <message>
        <source>Each run of a BullMQ scheduler makes the next, so its queue needs a worker.</source>
        <translation>Jeder Lauf eines BullMQ-Schedulers erzeugt den nächsten; seine Queue braucht also einen Worker.</translation>
    </message>
    <message>
        <source>Its worker died, or blocked its event loop until the lock ran out, more than once.</source>
        <translation>Sein Worker ist mehr als einmal gestorben oder hat seine Ereignisschleife blockiert, bis die Sperre ablief.</translation>
    </message>
    <message>
        <source>Which workers are connected: CLIENT LIST is denied, or would be too long.</source>
        <translation>Welche Worker verbunden sind: CLIENT LIST ist verboten oder wäre zu lang.</translation>
    </message>
    <message>
        <source>Its queue runs as many jobs at once as it may</source>
        <translation>Seine Queue führt so viele Jobs gleichzeitig aus, wie sie darf</translation>
    </message>
    <message>
        <source>Its queue has reached its rate limit</source>
        <translation>Seine Queue hat ihre Ratenbegrenzung erreicht</translation>
    </message>
    <message>
        <source>Waits for its child jobs</source>
        <translation>Wartet auf seine untergeordneten Jobs</translation>
    </message>
    <message>
        <source>It is connected</source>
        <translation>Er ist verbunden</translation>
    </message>
    <message>
        <source>Its next job is gone, and only that job would make the one after. Upsert the scheduler again.</source>
        <translation>Sein nächster Job ist verschwunden, und nur dieser würde den übernächsten erzeugen. Legen Sie den Scheduler per Upsert neu an.</translation>
    </message>
    <message>
        <source>Give the workers removeOnComplete and removeOnFail, such as { age: 86400, count: 1000 }.</source>
        <translation>Geben Sie den Workern removeOnComplete und removeOnFail, etwa { age: 86400, count: 1000 }.</translation>
    </message>
    <message>
        <source>It is not within %1 places of either end of its list, and a search of the whole list would block Redis</source>
        <translation>Er steht nicht innerhalb von %1 Plätzen an einem Ende seiner Liste, und die ganze Liste zu durchsuchen würde Redis blockieren</translation>
    </message>
    <message>
        <source>The key %1 has more than %2 members, and removing it would block Redis</source>
        <translation>Der Schlüssel %1 hat mehr als %2 Elemente, und ihn zu entfernen würde Redis blockieren</translation>
    </message>
    <message>
        <source>This change to %1 is not one for Redis</source>
        <translation>Diese Änderung an %1 ist keine für Redis</translation>
    </message>
    <message>
        <source>It has changed or moved since the plan was made</source>
        <translation>Seit dem Plan verändert oder verschoben</translation>
    </message>
    <message numerus="yes">
        <source>&lt;%Ln {byte|bytes}&gt;</source>
        <translation>
            <numerusform>&lt;%Ln Byte&gt;</numerusform>
            <numerusform>&lt;%Ln Bytes&gt;</numerusform>
        </translation>
    </message>
    <message>
        <source>only if unchanged: %1</source>
        <translation>nur wenn unverändert: %1</translation>
    </message>
    <message>
        <source>%1 is a Celery broker, which QueueScope does not read: its keys do not tell which workers live, or how a task ended. In Redis it reads Sidekiq, BullMQ and RQ.</source>
        <translation>%1 ist ein Celery-Broker, den QueueScope nicht liest: Seine Schlüssel verraten weder, welche Worker leben, noch, wie ein Task endete. In Redis liest es Sidekiq, BullMQ und RQ.</translation>
    </message>
    <message>
        <source>%1 holds no queue that QueueScope knows; check that it is the right database. Looked for: Sidekiq, BullMQ, RQ.</source>
        <translation>%1 enthält keine Queue, die QueueScope kennt; prüfen Sie, ob es die richtige Datenbank ist. Gesucht wurde nach: Sidekiq, BullMQ, RQ.</translation>
    </message>
    <message>
        <source>These other databases have keys: %1.</source>
        <translation>Diese anderen Datenbanken haben Schlüssel: %1.</translation>
    </message>
    <message>
        <source>No attempt is left</source>
        <translation>Kein Versuch ist übrig</translation>
    </message>
    <message>
        <source>Waits for its next attempt</source>
        <translation>Wartet auf seinen nächsten Versuch</translation>
    </message>
    <message>
        <source>A worker has taken it</source>
        <translation>Ein Worker hat ihn übernommen</translation>
    </message>
    <message>
        <source>Waits for a worker</source>
        <translation>Wartet auf einen Worker</translation>
    </message>
    <message numerus="yes">
        <source>The tasks of %Ln {job|jobs}: a long list or set is counted exactly, but its make-up is estimated from its two ends.</source>
        <translation>
            <numerusform>Der Task von %Ln Job: Eine lange Liste oder Menge wird genau gezählt, ihre Zusammensetzung aber aus ihren beiden Enden geschätzt.</numerusform>
            <numerusform>Die Tasks von %Ln Jobs: Eine lange Liste oder Menge wird genau gezählt, ihre Zusammensetzung aber aus ihren beiden Enden geschätzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The errors of retrying jobs beyond a queue&apos;s %1 soonest scheduled jobs.</source>
        <translation>Die Fehler wiederholter Jobs jenseits der %1 nächsten geplanten Jobs einer Queue.</translation>
    </message>
    <message>
        <source>Its queue is paused</source>
        <translation>Seine Queue ist pausiert</translation>
    </message>
    <message>
        <source>Redis confirms a change before it is on disk or on a replica, so a crash or a failover just afterwards can take it back.</source>
        <translation>Redis bestätigt eine Änderung, bevor sie auf der Platte oder einem Replikat ist; ein Absturz oder Failover direkt danach kann sie also zurücknehmen.</translation>
    </message>
    <message>
        <source>A waiting job that stands more than %1 places from both ends of its list is skipped, since removing it would block Redis. Undo puts a waiting job back beside its neighbours, or else first in line.</source>
        <translation>Ein wartender Job, der mehr als %1 Plätze von beiden Enden seiner Liste entfernt steht, wird übersprungen, da sein Entfernen Redis blockieren würde. Rückgängig stellt einen wartenden Job neben seine Nachbarn zurück, sonst ganz nach vorn.</translation>
    </message>
    <message>
        <source>Undo reaches a waiting job only within %1 places of an end of its list.</source>
        <translation>Rückgängig erreicht einen wartenden Job nur innerhalb von %1 Plätzen an einem Ende seiner Liste.</translation>
    </message>
    <message>
        <source>The server&apos;s memory, evictions and failovers, and whether it is a replica: this login may not run INFO.</source>
        <translation>Speicher, Verdrängungen und Failover des Servers, und ob er ein Replikat ist: Dieses Login darf INFO nicht ausführen.</translation>
    </message>
    <message>
        <source>Nothing can be changed, because this login may not run EVAL.</source>
        <translation>Nichts kann geändert werden, weil dieses Login EVAL nicht ausführen darf.</translation>
    </message>
    <message>
        <source>The primary has become a replica in a failover</source>
        <translation>Der primäre Server ist bei einem Failover zum Replikat geworden</translation>
    </message>
    <message>
        <source>No queue has the name %1</source>
        <translation>Keine Queue heißt %1</translation>
    </message>
    <message>
        <source>Its id has been used again, by a job that is now %1</source>
        <translation>Seine ID wurde erneut verwendet, von einem Job, der jetzt %1 ist</translation>
    </message>
    <message>
        <source>It waits for other jobs; delete it with RQ&apos;s own Job.delete</source>
        <translation>Er wartet auf andere Jobs; löschen Sie ihn mit Job.delete von RQ</translation>
    </message>
    <message>
        <source>Its keys are removed</source>
        <translation>Seine Schlüssel werden entfernt</translation>
    </message>
    <message>
        <source>If it is alive, it goes on working, and is not listed until it restarts</source>
        <translation>Falls er lebt, arbeitet er weiter und wird bis zu seinem Neustart nicht aufgeführt</translation>
    </message>
    <message>
        <source>Its key has expired, and only the sets of workers still name it</source>
        <translation>Sein Schlüssel ist abgelaufen, und nur die Mengen der Worker nennen ihn noch</translation>
    </message>
    <message>
        <source>Silent for over %1</source>
        <translation>Seit über %1 still</translation>
    </message>
    <message>
        <source>Its connection to Redis is gone, though its key has not expired yet</source>
        <translation>Seine Verbindung zu Redis ist weg, obwohl sein Schlüssel noch nicht abgelaufen ist</translation>
    </message>
    <message>
        <source>Idle, and heard as lately as an idle worker is</source>
        <translation>Untätig, und so kürzlich gehört, wie es bei einem untätigen Worker üblich ist</translation>
    </message>
    <message>
        <source>It has missed two heartbeats in the middle of a job</source>
        <translation>Er hat mitten in einem Job zwei Heartbeats ausgelassen</translation>
    </message>
    <message>
        <source>It enqueues the jobs of the schedules, which are stored only while it lives.</source>
        <translation>Er reiht die Jobs der Zeitpläne ein, die nur gespeichert sind, solange er lebt.</translation>
    </message>
    <message>
        <source>Start rq cron again, with the application&apos;s cron configuration.</source>
        <translation>Starten Sie rq cron erneut, mit der Cron-Konfiguration der Anwendung.</translation>
    </message>
    <message>
        <source>As with RQ&apos;s own delete, a job&apos;s results stay, and the jobs that depend on it are not told.</source>
        <translation>Wie beim eigenen Löschen von RQ bleiben die Ergebnisse eines Jobs, und von ihm abhängige Jobs erfahren nichts.</translation>
    </message>
    <message>
        <source>As with RQ&apos;s own requeue, a job gets no new retries.</source>
        <translation>Wie beim eigenen Requeue von RQ erhält ein Job keine neuen Wiederholungen.</translation>
    </message>
    <message>
        <source>RQ would count the lost attempt as a failure, and run its failure callback. That is skipped.</source>
        <translation>RQ würde den verlorenen Versuch als Fehlschlag zählen und dessen Failure-Callback ausführen. Das entfällt.</translation>
    </message>
    <message>
        <source>In the application&apos;s folder, with its Redis in RQ_REDIS_URL:</source>
        <translation>Im Ordner der Anwendung, mit ihrem Redis in RQ_REDIS_URL:</translation>
    </message>
    <message>
        <source>No scheduler moves it to its queue</source>
        <translation>Kein Scheduler verschiebt ihn in seine Queue</translation>
    </message>
    <message>
        <source>It moves scheduled jobs and retries to their queue when they fall due.</source>
        <translation>Er verschiebt geplante Jobs und Wiederholungen in ihre Queue, wenn sie fällig werden.</translation>
    </message>
    <message>
        <source>stays started until it is released, or a worker of its queue fails it as abandoned</source>
        <translation>bleibt gestartet, bis er freigegeben wird oder ein Worker seiner Queue ihn als verlassen fehlschlagen lässt</translation>
    </message>
    <message>
        <source>RQ resumes all queues at once, so the jobs of each start again</source>
        <translation>RQ setzt alle Queues zugleich fort, sodass die Jobs jeder Queue wieder starten</translation>
    </message>
    <message>
        <source>RQ can only pause all queues at once. To do that, name each of them: %1</source>
        <translation>RQ kann nur alle Queues zugleich pausieren. Nennen Sie dazu jede von ihnen: %1</translation>
    </message>
    <message>
        <source>Workers take no more jobs from any queue; one that is already waiting for a job still takes that one</source>
        <translation>Worker nehmen aus keiner Queue mehr Jobs; wer schon auf einen Job wartet, nimmt diesen noch</translation>
    </message>
    <message>
        <source>Waits for the jobs that it depends on</source>
        <translation>Wartet auf die Jobs, von denen er abhängt</translation>
    </message>
    <message>
        <source>Its keys have expired, and Sidekiq has lost any job that it was running</source>
        <translation>Seine Schlüssel sind abgelaufen, und Sidekiq hat jeden Job verloren, den er gerade ausführte</translation>
    </message>
    <message>
        <source>It has missed several heartbeats; a minute after the last, Sidekiq loses its jobs</source>
        <translation>Er hat mehrere Heartbeats ausgelassen; eine Minute nach dem letzten verliert Sidekiq seine Jobs</translation>
    </message>
    <message>
        <source>The job is pushed without Sidekiq&apos;s client middleware, so no uniqueness lock is taken and no batch is told.</source>
        <translation>Der Job wird ohne die Client-Middleware von Sidekiq eingereiht; es wird also keine Eindeutigkeitssperre gesetzt und kein Batch benachrichtigt.</translation>
    </message>
    <message>
        <source>Sidekiq lists a process&apos;s jobs only at its heartbeats, so a job may have finished since the last one, and then runs twice.</source>
        <translation>Sidekiq nennt die Jobs eines Prozesses nur bei dessen Heartbeats; ein Job kann also seit dem letzten fertig geworden sein und läuft dann doppelt.</translation>
    </message>
    <message>
        <source>It also runs twice if its process recovered while nothing watched, or if a reliable fetch such as Sidekiq Pro&apos;s brings it back.</source>
        <translation>Er läuft auch zweimal, wenn sich sein Prozess erholt hat, während niemand beobachtete, oder wenn ein zuverlässiger Abruf wie der von Sidekiq Pro ihn zurückholt.</translation>
    </message>
    <message>
        <source>No hook of a gem runs, so a uniqueness lock that the job holds stays until it expires.</source>
        <translation>Kein Hook eines Gems läuft; eine Eindeutigkeitssperre des Jobs bleibt also, bis sie abläuft.</translation>
    </message>
    <message>
        <source>In the application&apos;s folder:</source>
        <translation>Im Ordner der Anwendung:</translation>
    </message>
    <message>
        <source>sidekiq-cron fires only inside a running Sidekiq process that loads it.</source>
        <translation>sidekiq-cron löst nur in einem laufenden Sidekiq-Prozess aus, der es lädt.</translation>
    </message>
    <message>
        <source>Only Sidekiq Pro can pause a queue, with Sidekiq::Queue#pause!.</source>
        <translation>Nur Sidekiq Pro kann eine Queue pausieren, mit Sidekiq::Queue#pause!.</translation>
    </message>
    <message>
        <source>In the application&apos;s console:</source>
        <translation>In der Konsole der Anwendung:</translation>
    </message>
    <message>
        <source>Lost jobs: no copy of a silent process&apos;s jobs could be kept. %1</source>
        <translation>Verlorene Jobs: Von den Jobs eines stillen Prozesses ließ sich keine Kopie speichern. %1</translation>
    </message>
    <message>
        <source>It is not lost: Redis holds it again, to run or as failed. Cancel this copy</source>
        <translation>Er ist nicht verloren: Redis hält ihn wieder, zum Ausführen oder als fehlgeschlagen. Brechen Sie diese Kopie ab</translation>
    </message>
    <message>
        <source>Its keys hold the only copy of its jobs. QueueScope keeps one once it has missed a heartbeat</source>
        <translation>Seine Schlüssel enthalten die einzige Kopie seiner Jobs. QueueScope behält eine, sobald er einen Heartbeat ausgelassen hat</translation>
    </message>
    <message>
        <source>If it is alive, it registers anew at its next heartbeat</source>
        <translation>Falls er lebt, registriert er sich beim nächsten Heartbeat neu</translation>
    </message>
    <message>
        <source>listed as lost until it is released or cancelled</source>
        <translation>als verloren aufgeführt, bis er freigegeben oder abgebrochen wird</translation>
    </message>
    <message>
        <source>In Sidekiq only a lost job can be cancelled; one that waits can be deleted</source>
        <translation>In Sidekiq lässt sich nur ein verlorener Job abbrechen; einen wartenden können Sie löschen</translation>
    </message>
    <message>
        <source>Its payload names no queue</source>
        <translation>Seine Nutzdaten nennen keine Queue</translation>
    </message>
    <message>
        <source>Stays lost, and is no longer listed</source>
        <translation>Bleibt verloren und wird nicht mehr aufgeführt</translation>
    </message>
    <message>
        <source>Enqueued again from the copy of its last heartbeat; it may have finished since</source>
        <translation>Aus der Kopie des letzten Heartbeats erneut eingereiht; er kann seither fertig geworden sein</translation>
    </message>
    <message>
        <source>The system has locked it, so it was left alone</source>
        <translation>Das System hat ihn gesperrt, daher blieb er unverändert</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Show &amp;statements</source>
        <translation>An&amp;weisungen zeigen</translation>
    </message>
    <message>
        <source>Compare the first two columns with the rest of each row. Nothing in the database is changed.</source>
        <translation>Vergleichen Sie die ersten beiden Spalten mit dem Rest jeder Zeile. In der Datenbank wird nichts geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {thing is|things are} not known. Until you choose or confirm {it|them}, this source will have a warning.</source>
        <translation>
            <numerusform>%Ln Punkt ist unklar. Bis Sie ihn wählen oder bestätigen, hat diese Quelle eine Warnung.</numerusform>
            <numerusform>%Ln Punkte sind unklar. Bis Sie sie wählen oder bestätigen, hat diese Quelle eine Warnung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Gezeigt als</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht gezeigt</translation>
    </message>
    <message>
        <source>The past of %1 is not searched until its time zone is set.</source>
        <translation>Die Vergangenheit von %1 wird erst durchsucht, wenn die Zeitzone eingestellt ist.</translation>
    </message>
    <message>
        <source>the address has a user and no password; if that word is the password, put a colon before it</source>
        <translation>die Adresse hat einen Benutzer und kein Passwort; ist dieses Wort das Passwort, gehört ein Doppelpunkt davor</translation>
    </message>
    <message>
        <source>Since then none has succeeded on the host %1, where %2% did before.</source>
        <translation>Seitdem war auf dem Host %1 keiner erfolgreich; zuvor waren es dort %2 %.</translation>
    </message>
    <message>
        <source>%1. If the server expects a client certificate, add sslcert and sslkey</source>
        <translation>%1. Wenn der Server ein Client-Zertifikat erwartet, ergänzen Sie sslcert und sslkey</translation>
    </message>
    <message>
        <source>Whether these processes lost jobs, as they fell silent and then left while nothing watched: %1.</source>
        <translation>Ob diese Prozesse Jobs verloren haben, da sie verstummten und dann verschwanden, während nichts sie beobachtete: %1.</translation>
    </message>
    <message>
        <source>Counting the jobs…</source>
        <translation>Jobs werden gezählt…</translation>
    </message>
    <message>
        <source>it watches no master called %1, only: %2</source>
        <translation>es überwacht keinen Master namens %1, nur: %2</translation>
    </message>
    <message>
        <source>%1 has taken over its slots.</source>
        <translation>%1 hat seine Termine übernommen.</translation>
    </message>
    <message>
        <source>%1 That run is still running and seems to hang, and no other starts until it ends.</source>
        <translation>%1 Dieser Lauf läuft noch und scheint zu hängen, und bis zu seinem Ende beginnt kein weiterer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln {job of %1 seems|jobs of %1 seem} to hang</source>
        <translation>
            <numerusform>%Ln Job von %1 scheint zu hängen</numerusform>
            <numerusform>%Ln Jobs von %1 scheinen zu hängen</numerusform>
        </translation>
    </message>
    <message>
        <source>Running for up to %1, and no run is known to have finished. No timeout or heartbeat will end that: %4</source>
        <translation>Laufzeit bis zu %1, und von keinem Lauf ist bekannt, dass er fertig wurde. Kein Zeitlimit und kein Heartbeat beendet das: %4</translation>
    </message>
    <message>
        <source>Running for up to %1, where %L2 finished runs took at most %3. No timeout or heartbeat will end that: %4</source>
        <translation>Laufzeit bis zu %1, während %L2 beendete Läufe höchstens %3 dauerten. Kein Zeitlimit und kein Heartbeat beendet das: %4</translation>
    </message>
    <message>
        <source>Each failed after about %1, which looks like a timeout.</source>
        <translation>Jeder schlug nach etwa %1 fehl, was nach einem Zeitlimit aussieht.</translation>
    </message>
    <message>
        <source>They began together or have the same error, so look for what they share: %1.</source>
        <translation>Sie begannen gemeinsam oder haben denselben Fehler; suchen Sie also nach dem, was sie teilen: %1.</translation>
    </message>
    <message>
        <source>Nothing waits, and no job was seen to run lately.</source>
        <translation>Nichts wartet, und zuletzt wurde kein laufender Job gesehen.</translation>
    </message>
</context>
</TS>
