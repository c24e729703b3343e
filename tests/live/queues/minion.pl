#!/usr/bin/perl
# minion.pl URL|FILE FOLDER add ATTEMPTS DELAY NAME... | work: as real_queue.h explains.
use strict;
use warnings;

use Carp qw(croak);
use Minion;
use Mojo::File qw(path);

my ($address, $folder, $command, $attempts, $delay, @names) = @ARGV;
my $minion = Minion->new($address =~ m{^/} ? (SQLite => "sqlite:$address") : (Pg => $address));
my $worker_pid = $$;

$minion->add_task(
    note => sub {
        my ($job, $given) = @_;
        my $mode = path($folder, 'mode')->slurp;
        my $first = index(path($folder, 'log')->slurp, " $given\n") < 0;
        path($folder, 'log')->open('>>')->print("$mode $given\n");
        croak 'Told to fail' if $mode eq 'fail' || $mode eq 'flaky' && $first && $given =~ /0$/;

        # The job has a process of its own, which must go when its worker is killed.
        sleep 1 while $mode eq 'hang' && getppid == $worker_pid;
        kill KILL => $$ if $mode eq 'hang';
    }
);

if ($command eq 'add') {
    my @parents;
    for my $name (@names) {
        my $id = $minion->enqueue(note => [$name] => {attempts => $attempts, delay => $delay, parents => [@parents]});
        @parents = $name =~ m{/} ? ($id) : ();
    }
}
else {
    my $worker = $minion->worker;
    $worker->status({heartbeat_interval => 1, dequeue_timeout => 1, jobs => 4});
    $worker->run;
}
