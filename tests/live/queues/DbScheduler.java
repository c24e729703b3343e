import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.FailureHandler.OnFailureRetryLater;
import com.github.kagkarlsson.scheduler.task.helper.PlainScheduleAndData;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.mariadb.jdbc.MariaDbDataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** DbScheduler URL FOLDER add ATTEMPTS DELAY NAME... | work [periodic] | dynamic NAME: as real_queue.h explains. */
final class DbScheduler {
    private DbScheduler() {}

    /** The library leaves its table to the application. */
    private static DataSource open(URI url) throws SQLException {
        boolean postgres = url.getScheme().equals("postgresql");
        String[] login = url.getUserInfo().split(":", -1);
        String jdbc = "jdbc:%s://%s:%d%s?user=%s&password=%s".formatted(
            postgres ? "postgresql" : "mariadb", url.getHost(), url.getPort(), url.getPath(), login[0], login[1]);
        var onPostgres = new PGSimpleDataSource();
        if (postgres) {
            onPostgres.setUrl(jdbc);
        }
        DataSource source = postgres ? onPostgres : new MariaDbDataSource(jdbc);
        try (var connection = source.getConnection(); var statement = connection.createStatement()) {
            statement.execute("""
                CREATE TABLE IF NOT EXISTS scheduled_tasks (task_name varchar(100), task_instance varchar(100),
                task_data %2$s, execution_time %1$s NOT NULL, picked boolean NOT NULL, picked_by varchar(50),
                last_success %1$s, last_failure %1$s, consecutive_failures int, last_heartbeat %1$s,
                version bigint NOT NULL, priority smallint, PRIMARY KEY (task_name, task_instance))
                """.formatted(postgres ? "timestamptz" : "datetime(6)", postgres ? "bytea" : "blob"));
        }
        return source;
    }

    private static void doAsTheModeSays(Path folder, String name) {
        try {
            String mode = Files.readString(folder.resolve("mode"));
            boolean first = !Files.readString(folder.resolve("log")).contains(" " + name + "\n");
            Files.writeString(folder.resolve("log"), mode + " " + name + "\n", StandardOpenOption.APPEND);
            if (mode.equals("fail") || mode.equals("flaky") && first && name.endsWith("0")) {
                throw new IllegalStateException("Told to fail");
            }
            while (mode.equals("hang")) {
                LockSupport.park();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static void main(String[] words) throws SQLException {
        DataSource source = open(URI.create(words[0]));
        Path folder = Path.of(words[1]);
        var note = Tasks.oneTime("note")
            .onFailure(new OnFailureRetryLater<>(Duration.ofSeconds(2)))
            .execute((instance, context) -> doAsTheModeSays(folder, instance.getId()));
        if (words[2].equals("add")) {
            var client = SchedulerClient.Builder.create(source, note).build();
            for (String name : List.of(words).subList(5, words.length)) {
                client.scheduleIfNotExists(note.instance(name), Instant.now().plusSeconds(Long.parseLong(words[4])));
            }
            return;
        }
        if (words[2].equals("dynamic")) {
            var report = Tasks.recurringWithPersistentSchedule("report", PlainScheduleAndData.class)
                .execute((instance, context) -> doAsTheModeSays(folder, instance.getId()));
            SchedulerClient.Builder.create(source, report).build().scheduleIfNotExists(
                report.schedulableInstance(words[3], new PlainScheduleAndData(FixedDelay.ofHours(1))));
            return;
        }
        var builder = Scheduler.create(source, note);
        if (words.length > 3) {
            builder.startTasks(Tasks.recurring("tick", FixedDelay.ofSeconds(2))
                .execute((instance, context) -> doAsTheModeSays(folder, "tick")));
        }
        builder.pollingInterval(Duration.ofMillis(500)).heartbeatInterval(Duration.ofSeconds(1))
            .missedHeartbeatsLimit(600).alwaysPersistTimestampInUTC().registerShutdownHook().build().start();
    }
}
