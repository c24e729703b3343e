#!/usr/bin/perl
# An application with Minion's own commands. The environment has the address and the folder; its jobs always finish.
use strict;
use warnings;

use Mojolicious::Lite;
use Mojo::File qw(path);

plugin Minion => {Pg => $ENV{DATABASE_URL}};
app->minion->add_task(note => sub { path($ENV{QUEUE_FOLDER}, 'log')->open('>>')->print("finish $_[1]\n") });
app->start;
