// river URL FOLDER add ATTEMPTS DELAY NAME... | work | cancel ID: as real_queue.h explains.
package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
	_ "modernc.org/sqlite"
)

type note struct{ Name string }

func (note) Kind() string { return "note" }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func perform(_ context.Context, job *river.Job[note]) error {
	mode := string(must(os.ReadFile(os.Args[2] + "/mode")))
	first := !strings.Contains(string(must(os.ReadFile(os.Args[2]+"/log"))), " "+job.Args.Name+"\n")
	log := must(os.OpenFile(os.Args[2]+"/log", os.O_APPEND|os.O_WRONLY, 0))
	defer log.Close()
	must(fmt.Fprintln(log, mode, job.Args.Name))
	if mode == "fail" || mode == "flaky" && first && strings.HasSuffix(job.Args.Name, "0") {
		return errors.New("told to fail")
	}
	if mode == "hang" {
		select {}
	}
	return nil
}

func run[Tx any](driver riverdriver.Driver[Tx]) {
	ctx := context.Background()
	must(must(rivermigrate.New(driver, nil)).Migrate(ctx, rivermigrate.DirectionUp, nil))
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(perform))
	queues := map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 2}}
	client := must(river.NewClient(driver, &river.Config{Queues: queues, Workers: workers}))
	if os.Args[3] == "cancel" {
		must(client.JobCancel(ctx, must(strconv.ParseInt(os.Args[4], 10, 64))))
		return
	}
	if os.Args[3] == "add" {
		options := river.InsertOpts{MaxAttempts: must(strconv.Atoi(os.Args[4])), UniqueOpts: river.UniqueOpts{ByArgs: true}}
		if os.Args[5] != "0" {
			options.ScheduledAt = time.Now().Add(must(time.ParseDuration(os.Args[5] + "s")))
		}
		for _, name := range os.Args[6:] {
			must(client.Insert(ctx, note{name}, &options))
		}
		return
	}
	must(0, client.Start(ctx))
	told, _ := signal.NotifyContext(ctx, syscall.SIGTERM)
	<-told.Done()
	must(0, client.Stop(ctx))
}

func main() {
	if !strings.HasPrefix(os.Args[1], "/") {
		run(riverpgxv5.New(must(pgxpool.New(context.Background(), os.Args[1]))))
		return
	}
	file := must(sql.Open("sqlite", os.Args[1]+"?_pragma=busy_timeout(5000)&_pragma=journal_mode(wal)&_txlock=immediate"))
	file.SetMaxOpenConns(1)
	run(riversqlite.New(file))
}
