rule_files: [../../resources/prometheus/queuescope.rules.yml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - series: queuescope_root_causes{source="shop",kind="stale-workers",severity="warning",silenced="false"}
        values: 1x5 stale
      - series: queuescope_root_causes{source="billing",kind="orphan-timers",severity="warning",silenced="true"}
        values: 1x20
      - series: up{job="queuescope",instance="ops1:9466"}
        values: 1x9 0x10
      - series: queuescope_alerts_waiting{receiver="chat"}
        values: 2x20
    alert_rule_test:
      - {eval_time: 0m, alertname: QueueScopeFinding, exp_alerts: []}
      - eval_time: 2m
        alertname: QueueScopeFinding
        exp_alerts:
          - exp_labels: {source: shop, kind: stale-workers, severity: warning}
            exp_annotations:
              summary: shop has the finding stale-workers
              description: "For the evidence and the remedy, run: queuescopectl status --all"
      - {eval_time: 8m, alertname: QueueScopeFinding, exp_alerts: []}
      - {eval_time: 11m, alertname: QueueScopeWatcherDown, exp_alerts: []}
      - eval_time: 13m
        alertname: QueueScopeWatcherDown
        exp_alerts:
          - exp_labels: {job: queuescope, instance: "ops1:9466", severity: critical}
            exp_annotations: {summary: "The watcher on ops1:9466 does not answer, so no queue is watched"}
      - {eval_time: 9m, alertname: QueueScopeReceiverFailing, exp_alerts: []}
      - eval_time: 11m
        alertname: QueueScopeReceiverFailing
        exp_alerts:
          - exp_labels: {receiver: chat, severity: warning}
            exp_annotations: {summary: Alerts wait for the receiver chat}
