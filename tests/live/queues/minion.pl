#!/usr/bin/perl
# minion.pl URL|FILE FOLDER add NAME ATTEMPTS | work: as queues_test.cpp explains.
use strict;
use warnings;

use Carp qw(croak);
use Minion;
use Mojo::File qw(path);

my ($address, $folder, $command, $name, $attempts) = @ARGV;
my $minion = Minion->new($address =~ m{^/} ? (SQLite => "sqlite:$address") : (Pg => $address));
my $worker_pid = $$;

$minion->add_task(
    note => sub {
        my ($job, $given) = @_;
        my $mode = path($folder, 'mode')->slurp;
        path($folder, 'log')->open('>>')->print("$mode $given\n");
        croak 'Told to fail' if $mode eq 'fail';

        # The job has a process of its own, which must go when its worker is killed.
        sleep 1 while $mode eq 'hang' && getppid == $worker_pid;
        kill KILL => $$ if $mode eq 'hang';
    }
);

if ($command eq 'add') {
    $minion->enqueue(note => [$name] => {attempts => $attempts});
}
else {
    my $worker = $minion->worker;
    $worker->status({heartbeat_interval => 1, dequeue_timeout => 1, jobs => 4});
    $worker->run;
}
