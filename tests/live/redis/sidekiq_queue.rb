# frozen_string_literal: true

# ruby sidekiq_queue.rb COMMAND...: as real_redis_queue.h explains.
require 'json'
require 'sidekiq/cli' if ARGV[0] == 'work'
require 'sidekiq'
require 'sidekiq/api'
Redis.silence_deprecations = true if defined?(Redis.silence_deprecations)
require 'sidekiq-cron'

# Logs its name, and then succeeds, fails or hangs as the mode says.
class Note
  include Sidekiq::Worker

  def perform(arguments)
    name = arguments['name']
    folder = ENV.fetch('QUEUE_FOLDER')
    mode = File.read("#{folder}/mode")
    first = !File.read("#{folder}/log").include?(" #{name}\n")
    File.write("#{folder}/log", "#{mode} #{name}\n", mode: 'a')
    raise TypeError, "no template for #{name}" if mode == 'fail' || (mode == 'flaky' && first && name.end_with?('0'))

    sleep(mode == 'hang' ? 1e6 : 0.02)
  end
end

# Is retried only after an hour.
class Patient < Note
  sidekiq_retry_in { 3600 }
end

command, queue, *words = ARGV
case command
when 'work'
  ARGV.replace(['loaded'])
  $LOADED_FEATURES << File.expand_path(__FILE__)
  Sidekiq::CLI.instance.parse(['-r', File.expand_path(__FILE__), '-q', queue, '-c', '2', '-t', '2'])
  $stdout.reopen(File::NULL)
  Sidekiq::CLI.instance.run
when 'add'
  attempts, backoff, delay = words.first(3).map(&:to_i)
  words.drop(3).each do |name|
    (backoff > 60 ? Patient : Note).set(queue:, retry: attempts - 1).perform_in(delay, { 'name' => name })
  end
when 'schedule'
  Sidekiq::Cron::Job.create(name: 'tick', cron: '* * * * *', class: 'Note', queue:, args: [{ 'name' => 'tick' }])
when 'retry-all'
  Sidekiq::DeadSet.new.retry_all
when 'counts'
  own = Sidekiq::Stats.new
  puts JSON.generate(waiting: own.enqueued, running: own.workers_size, failed: own.dead_size,
                     later: own.scheduled_size + own.retry_size, done: 0)
end
