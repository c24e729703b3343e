import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.jobrunr.scheduling.JobBuilder;
import org.jobrunr.server.BackgroundJobServerConfiguration;
import org.jobrunr.storage.sql.common.SqlStorageProviderFactory;
import org.mariadb.jdbc.MariaDbDataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** JobRunr URL FOLDER add ATTEMPTS DELAY NAME... | work [periodic] | count: as real_queue.h explains. */
public final class JobRunr {
    private static Path folder;

    private JobRunr() {}

    private static DataSource open(URI url) throws SQLException {
        boolean postgres = url.getScheme().equals("postgresql");
        String[] login = url.getUserInfo().split(":", -1);
        String jdbc = "jdbc:%s://%s:%d%s?user=%s&password=%s".formatted(
            postgres ? "postgresql" : "mariadb", url.getHost(), url.getPort(), url.getPath(), login[0], login[1]);
        if (!postgres) {
            return new MariaDbDataSource(jdbc);
        }
        var source = new PGSimpleDataSource();
        source.setUrl(jdbc);
        return source;
    }

    public static void note(String name) throws IOException, InterruptedException {
        String mode = Files.readString(folder.resolve("mode"));
        boolean first = !Files.readString(folder.resolve("log")).contains(" " + name + "\n");
        Files.writeString(folder.resolve("log"), mode + " " + name + "\n", StandardOpenOption.APPEND);
        if (mode.equals("fail") || mode.equals("flaky") && first && name.endsWith("0")) {
            throw new IllegalStateException("Told to fail");
        }
        if (mode.equals("hang")) {
            Thread.sleep(Long.MAX_VALUE);
        }
    }

    public static void main(String[] words) throws SQLException {
        folder = Path.of(words[1]);
        var storage = SqlStorageProviderFactory.using(open(URI.create(words[0])));
        var server = BackgroundJobServerConfiguration.usingStandardBackgroundJobServerConfiguration()
            .andPollIntervalInSeconds(5).andWorkerCount(2);
        var scheduler = org.jobrunr.configuration.JobRunr.configure().useStorageProvider(storage)
            .useBackgroundJobServerIf(words[2].equals("work"), server).initialize().getJobScheduler();
        if (words[2].equals("add")) {
            for (String name : List.of(words).subList(5, words.length)) {
                var job = JobBuilder.aJob().withAmountOfRetries(Integer.parseInt(words[3]) - 1);
                if (!words[4].equals("0")) {
                    job.scheduleAt(Instant.now().plusSeconds(Long.parseLong(words[4])));
                }
                scheduler.create(job.withJobLambda(() -> JobRunr.note(name)));
            }
        } else if (words[2].equals("count")) {
            var stats = storage.getJobStats();
            System.out.println(List.of(stats.getScheduled(), stats.getEnqueued(), stats.getProcessing(),
                stats.getFailed(), stats.getSucceeded(), stats.getDeleted()));
        } else if (words.length > 3) {
            scheduler.scheduleRecurrently("tick", Duration.ofSeconds(20), () -> JobRunr.note("tick"));
            scheduler.scheduleRecurrently("minutely", "* * * * *", () -> JobRunr.note("minutely"));
            scheduler.scheduleRecurrently("nightly", "0 3 * * *", () -> JobRunr.note("nightly"));
        }
        if (!words[2].equals("work")) {
            System.exit(0);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(org.jobrunr.configuration.JobRunr::destroy));
    }
}
