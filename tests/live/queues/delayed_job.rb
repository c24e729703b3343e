# frozen_string_literal: true

# delayed_job.rb URL FOLDER add ATTEMPTS DELAY NAME... | kinds | work [QUEUE]: as real_queue.h explains.

require 'active_job'
require 'active_record'
require 'delayed_job_active_record'

URL, FOLDER, COMMAND, *WORDS = ARGV

def do_as_the_mode_says(name)
  mode = File.read("#{FOLDER}/mode")
  first = !File.read("#{FOLDER}/log").include?(" #{name}\n")
  File.write("#{FOLDER}/log", "#{mode} #{name}\n", mode: 'a')
  raise 'Told to fail' if mode == 'fail' || (mode == 'flaky' && first && name.end_with?('0'))

  sleep if mode == 'hang'
end

Note = Struct.new(:name, :max_attempts) do
  def perform = do_as_the_mode_says(name)
end

# The other ways to make a job, each of which writes its class elsewhere in the YAML.
module Mail
  # Through Active Job.
  class SendJob < ActiveJob::Base
    self.queue_adapter = :delayed_job
    retry_on RuntimeError, wait: 3600
    def perform(name, **) = do_as_the_mode_says(name)
  end

  # Through delay.
  class Sender
    def self.to_all(name, _options) = do_as_the_mode_says(name)
    def to_one(name) = do_as_the_mode_says(name)
  end
end

ActiveJob::Base.logger = Logger.new(nil)
ActiveRecord::Base.establish_connection(
  URL.include?('://') ? URL.sub(/\Amysql:/, 'mysql2:') : { adapter: 'sqlite3', database: URL, timeout: 5000 }
)
ActiveRecord::Base.connection.create_table(:delayed_jobs, if_not_exists: true) do |table|
  table.integer :priority, :attempts, default: 0, null: false
  table.text :handler, :last_error
  table.datetime :run_at, :locked_at, :failed_at
  table.string :locked_by, :queue
  table.timestamps null: true
end
Delayed::Worker.destroy_failed_jobs = false
Delayed::Worker.sleep_delay = 0.5

case COMMAND
when 'add'
  WORDS.drop(2).each { |name| Delayed::Job.enqueue(Note.new(name, WORDS[0].to_i), run_at: Time.now + WORDS[1].to_i) }
when 'kinds'
  Mail::SendJob.perform_later('active', order: 41)
  Mail::Sender.delay(queue: 'mail').to_all('class', { order: 42, 'note' => "it's: two\nlines" })
  Mail::Sender.new.delay.to_one('instance')
else
  # A worker has one thread, and the tests need two jobs to run at once.
  workers = Array.new(2) { |number| Delayed::Worker.new(queues: WORDS).tap { _1.name_prefix = "#{number} " } }
  workers.each { |worker| worker.define_singleton_method(:trap) { |_signal| nil } }
  trap('TERM') { workers.each(&:stop) }
  workers.map { |worker| Thread.new { worker.start } }.each(&:join)
end
