# Alert rules for the metrics of "queuescopectl watch --listen". They expect the scrape job to be named queuescope.
groups:
  - name: queuescope
    rules:
      - alert: QueueScopeFinding
        expr: sum by (source, kind, severity) (queuescope_root_causes{silenced="false"}) > 0
        for: 1m
        annotations:
          summary: "{{ $labels.source }} has the finding {{ $labels.kind }}"
          description: "For the evidence and the remedy, run: queuescopectl status --all"
      - alert: QueueScopeWatcherDown
        expr: up{job="queuescope"} == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "The watcher on {{ $labels.instance }} does not answer, so no queue is watched"
      - alert: QueueScopeReceiverFailing
        expr: queuescope_alerts_waiting > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "Alerts wait for the receiver {{ $labels.receiver }}"
