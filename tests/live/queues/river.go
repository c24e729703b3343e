// river URL FOLDER add NAME ATTEMPTS | work: as queues_test.cpp explains.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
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
	log := must(os.OpenFile(os.Args[2]+"/log", os.O_APPEND|os.O_WRONLY, 0))
	defer log.Close()
	must(fmt.Fprintln(log, mode, job.Args.Name))
	if mode == "fail" {
		return errors.New("told to fail")
	}
	if mode == "hang" {
		select {}
	}
	return nil
}

func main() {
	ctx := context.Background()
	driver := riverpgxv5.New(must(pgxpool.New(ctx, os.Args[1])))
	must(must(rivermigrate.New(driver, nil)).Migrate(ctx, rivermigrate.DirectionUp, nil))
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(perform))
	queues := map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 2}}
	client := must(river.NewClient(driver, &river.Config{Queues: queues, Workers: workers}))
	if os.Args[3] == "add" {
		must(client.Insert(ctx, note{os.Args[4]}, &river.InsertOpts{MaxAttempts: must(strconv.Atoi(os.Args[5]))}))
		return
	}
	must(0, client.Start(ctx))
	select {}
}
