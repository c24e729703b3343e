<?php

// What the PHP queues share: the job that real_queue.h describes, and workers that take one job each.

declare(strict_types=1);

function doAsTheModeSays(string $folder, string $name): void
{
    $mode = file_get_contents("$folder/mode");
    $first = !str_contains(file_get_contents("$folder/log"), " $name\n");
    file_put_contents("$folder/log", "$mode $name\n", FILE_APPEND);
    if ($mode === 'fail' || ($mode === 'flaky' && $first && str_ends_with($name, '0'))) {
        throw new RuntimeException('Told to fail');
    }
    while ($mode === 'hang') {
        sleep(1);
    }
}

// The workers die with this process, and get its SIGTERM.
function workInProcesses(int $count, callable $work): void
{
    $children = [];
    while (count($children) < $count) {
        $children[] = $child = pcntl_fork();
        if ($child === 0) {
            $setParentDeathSignal = 1;
            FFI::cdef('int prctl(int, unsigned long);')->prctl($setParentDeathSignal, SIGKILL);
            $work();
            exit(0);
        }
    }
    pcntl_async_signals(true);
    pcntl_signal(SIGTERM, fn () => array_map(fn (int $child) => posix_kill($child, SIGTERM), $children), false);
    do {
        $ended = pcntl_wait($status);
    } while ($ended > 0 || pcntl_get_last_error() === PCNTL_EINTR);
}

function partsOf(string $address): array
{
    return parse_url($address) + ['scheme' => 'sqlite', 'host' => '', 'port' => 0, 'user' => '', 'pass' => ''];
}
