<?php

// messenger.php URL|FILE FOLDER add ATTEMPTS DELAY NAME... | work: as real_queue.h explains. With SERIALIZER=json it
// writes JSON in place of serialized PHP.

declare(strict_types=1);

namespace App\Message;

use Doctrine\DBAL\DriverManager;
use Psr\Container\ContainerInterface;
use Symfony\Component\EventDispatcher\EventDispatcher;
use Symfony\Component\Messenger\Bridge\Doctrine\Transport\Connection;
use Symfony\Component\Messenger\Bridge\Doctrine\Transport\DoctrineTransport;
use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\EventListener;
use Symfony\Component\Messenger\Handler\HandlersLocator;
use Symfony\Component\Messenger\MessageBus;
use Symfony\Component\Messenger\Middleware\HandleMessageMiddleware;
use Symfony\Component\Messenger\Retry\MultiplierRetryStrategy;
use Symfony\Component\Messenger\Stamp\DelayStamp;
use Symfony\Component\Messenger\Stamp\RedeliveryStamp;
use Symfony\Component\Messenger\Transport\Serialization\PhpSerializer;
use Symfony\Component\Messenger\Transport\Serialization\Serializer;
use Symfony\Component\Messenger\Worker;
use Throwable;

foreach (['Messenger', 'EventDispatcher', 'ErrorHandler', 'Serializer', 'PropertyAccess'] as $component) {
    require_once "Symfony/Component/$component/autoload.php";
}
require_once 'Doctrine/DBAL/autoload.php';
require_once __DIR__ . '/forked_workers.php';

final class Note
{
    public function __construct(public string $name, public int $attempts)
    {
    }
}

function transport(string $address, string $queue): DoctrineTransport
{
    $url = partsOf($address);
    $database = DriverManager::getConnection([
        'driver' => 'pdo_' . (['postgresql' => 'pgsql'][$url['scheme']] ?? $url['scheme']), 'path' => $address,
        'host' => $url['host'], 'port' => $url['port'], 'user' => $url['user'], 'password' => $url['pass'],
        'dbname' => substr($url['path'], 1)]);
    return new DoctrineTransport(
        new Connection(Connection::buildConfiguration("doctrine://default?queue_name=$queue"), $database),
        getenv('SERIALIZER') === 'json' ? Serializer::create() : new PhpSerializer()
    );
}

function always(object $service): ContainerInterface
{
    return new class ($service) implements ContainerInterface {
        public function __construct(private object $service)
        {
        }

        public function get(string $id): object
        {
            return $this->service;
        }

        public function has(string $id): bool
        {
            return true;
        }
    };
}

function work(string $address, string $folder): void
{
    $main = transport($address, 'default');
    $failed = transport($address, 'failed');
    $strategy = new class () extends MultiplierRetryStrategy {
        public function isRetryable(Envelope $message, ?Throwable $throwable = null): bool
        {
            return RedeliveryStamp::getRetryCountFromEnvelope($message) + 1 < $message->getMessage()->attempts;
        }
    };
    $events = new EventDispatcher();
    $events->addSubscriber(new EventListener\AddErrorDetailsStampListener());
    $events->addSubscriber(new EventListener\SendFailedMessageForRetryListener(always($main), always($strategy)));
    $events->addSubscriber(new EventListener\SendFailedMessageToFailureTransportListener(always($failed)));
    $handlers = new HandlersLocator([Note::class => [fn (Note $note) => doAsTheModeSays($folder, $note->name)]]);
    $worker = new Worker(['async' => $main], new MessageBus([new HandleMessageMiddleware($handlers)]), $events);
    pcntl_async_signals(true);
    pcntl_signal(SIGTERM, fn () => $worker->stop());
    $worker->run(['sleep' => 300000]);
}

[, $address, $folder, $command] = $argv;
if ($command === 'work') {
    workInProcesses(3, fn () => work($address, $folder));
    exit(0);
}
$main = transport($address, 'default');
foreach (array_slice($argv, 6) as $name) {
    $main->send(new Envelope(new Note($name, (int) $argv[4]), [new DelayStamp(1000 * (int) $argv[5])]));
}
