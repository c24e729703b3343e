<?php

// laravel.php URL|FILE FOLDER add ATTEMPTS DELAY NAME... | work | artisan WORD...: as real_queue.h explains.

declare(strict_types=1);

namespace App\Jobs;

use Illuminate\Bus\Batchable;
use Illuminate\Bus\Queueable;
use Illuminate\Contracts\Debug\ExceptionHandler;
use Illuminate\Contracts\Queue\ShouldQueue;
use Illuminate\Foundation\Application;
use Illuminate\Foundation\Console\Kernel;
use Illuminate\Foundation\Exceptions\Handler;
use Illuminate\Queue\InteractsWithQueue;
use Illuminate\Queue\Worker;
use PDO;
use ReflectionClass;

require_once 'Illuminate/autoload.php';
require_once __DIR__ . '/forked_workers.php';

final class Note implements ShouldQueue
{
    use Batchable;
    use InteractsWithQueue;
    use Queueable;

    public function __construct(private string $folder, private string $name, public int $tries)
    {
    }

    public function handle(): void
    {
        doAsTheModeSays($this->folder, $this->name);
    }
}

// With SQLite's deferred transactions, workers refuse each other the lock, and a job stays reserved until retry_after.
function sqliteThatLocksAtOnce(string $file): PDO
{
    return new class ("sqlite:$file") extends PDO {
        public function beginTransaction(): bool
        {
            return $this->exec('BEGIN IMMEDIATE') !== false;
        }

        public function commit(): bool
        {
            return $this->exec('COMMIT') !== false;
        }

        public function rollBack(): bool
        {
            return $this->exec('ROLLBACK') !== false;
        }
    };
}

function boot(string $address, string $folder): Application
{
    $url = partsOf($address);
    $driver = ['postgresql' => 'pgsql'][$url['scheme']] ?? $url['scheme'];
    $database = ['driver' => $driver, 'host' => $url['host'], 'port' => $url['port'], 'username' => $url['user'],
        'password' => $url['pass'], 'database' => $driver === 'sqlite' ? $address : substr($url['path'], 1)];
    $providers = ['Bus\Bus', 'Cache\Cache', 'Foundation\Providers\ConsoleSupport', 'Database\Database',
        'Filesystem\Filesystem', 'Queue\Queue'];
    $configuration = [
        'app' => ['env' => 'local', 'timezone' => 'UTC',
            'providers' => array_map(fn (string $name) => "Illuminate\\{$name}ServiceProvider", $providers)],
        'cache' => ['default' => getenv('CACHE_STORE') ?: 'array', 'stores' => ['array' => ['driver' => 'array']]],
        'database' => ['default' => 'main', 'connections' => ['main' => $database]],
        'logging' => ['default' => 'none', 'channels' => ['none' => ['driver' => 'errorlog']]],
        'queue' => ['default' => 'database', 'batching' => ['database' => 'main', 'table' => 'job_batches'],
            'failed' => ['driver' => 'database-uuids', 'database' => 'main', 'table' => 'failed_jobs'],
            'connections' => ['database' => ['driver' => 'database', 'table' => 'jobs', 'queue' => 'default',
                'retry_after' => 90]]],
    ];
    $root = "$folder/laravel-" . getmypid();
    mkdir("$root/config", recursive: true);
    mkdir("$root/bootstrap/cache", recursive: true);
    foreach ($configuration as $name => $values) {
        file_put_contents("$root/config/$name.php", '<?php return ' . var_export($values, true) . ';');
    }
    $app = new Application($root);
    $app->singleton(Kernel::class);
    $app->singleton(ExceptionHandler::class, Handler::class);
    $app->make(Kernel::class)->bootstrap();
    if ($driver === 'sqlite') {
        $app['db']->connection()->setPdo(sqliteThatLocksAtOnce($address));
    }
    return $app;
}

// From the framework's own migrations.
function createTables(Application $app): void
{
    $stubs = dirname((new ReflectionClass(Worker::class))->getFileName()) . '/Console/stubs';
    foreach (['jobs' => 'jobs', 'failed_jobs' => 'failed_jobs', 'job_batches' => 'batches'] as $table => $stub) {
        $class = "Create{$stub}Table";
        $file = $app->basePath("$stub.php");
        $names = ['{{table}}' => $table, '{{tableClassName}}' => $stub];
        file_put_contents($file, strtr(file_get_contents("$stubs/$stub.stub"), $names));
        $migration = require $file;
        (is_object($migration) ? $migration : new $class())->up();
    }
}

[, $address, $folder, $command] = $argv;
if ($command === 'work') {
    workInProcesses(3, fn () => boot($address, $folder)->make(Kernel::class)->call('queue:work --sleep=1 --timeout=0'));
    exit(0);
}
$app = boot($address, $folder);
if ($command === 'artisan') {
    exit($app->make(Kernel::class)->call(implode(' ', array_slice($argv, 4))));
}
if (!$app['db']->getSchemaBuilder()->hasTable('jobs')) {
    createTables($app);
}
foreach (array_slice($argv, 6) as $name) {
    $app['queue']->later((int) $argv[5], new Note($folder, $name, (int) $argv[4]));
}
