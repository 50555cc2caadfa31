# Example rules for Prometheus, which expect the scrape job to be named `forecourt`.
# docs/operations.md says what to do about each. Fit the thresholds to your marketplace.
groups:
  - name: forecourt-availability
    rules:
      - alert: ForecourtReplicaDown
        expr: up{job="forecourt"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} does not answer scrapes.'

      # Discovery drops a dead replica, and `up` then has nothing to say about it.
      - alert: ForecourtProcessMissing
        expr: |
          absent(process_start_time_seconds{job="forecourt", process="gateway"})
          or absent(process_start_time_seconds{job="forecourt", process="auth"})
          or absent(process_start_time_seconds{job="forecourt", process="vehicles"})
          or absent(process_start_time_seconds{job="forecourt", process="vehicles-worker"})
          or absent(process_start_time_seconds{job="forecourt", process="vehicles-search"})
          or absent(process_start_time_seconds{job="forecourt", process="offers-chat"})
          or absent(process_start_time_seconds{job="forecourt", process="subscriptions"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.process }} is running.'

      - alert: ForecourtStoreUnreachable
        expr: min by (dependency) (forecourt_dependency_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.dependency }} does not answer at least one process.'

      - alert: ForecourtRequestsFailing
        expr: |
          sum(rate(forecourt_http_request_duration_seconds_count{process="gateway", status=~"5.."}[5m]))
          / sum(rate(forecourt_http_request_duration_seconds_count{process="gateway"}[5m])) > 0.05
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: '{{ $value | humanizePercentage }} of requests fail.'

      # Only reads, since an upload lasts as long as its sender's line makes it.
      - alert: ForecourtRequestsSlow
        expr: |
          histogram_quantile(0.95, sum by (process, le) (
            rate(forecourt_http_request_duration_seconds_bucket{process!="gateway", method="GET"}[5m])
          )) > 2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'One read in twenty takes {{ $labels.process }} more than 2 s.'

  # Every replica reports the same backlog, hence `max`. The worker and search share the outbox of vehicles.
  - name: forecourt-background-work
    rules:
      - alert: ForecourtOutboxStalled
        expr: max by (process, channel) (forecourt_outbox_oldest_age_seconds{process!~"vehicles-.+"}) > 300
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'A row of {{ $labels.channel }} in {{ $labels.process }} has waited {{ $value | humanizeDuration }}.'

      # A few are normal: people mistype their address.
      - alert: ForecourtDeliveriesRefused
        expr: max by (process, channel) (delta(forecourt_outbox_rows{process!~"vehicles-.+", state="given_up"}[1h])) > 10
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.process }} has given up more than 10 rows of {{ $labels.channel }} in an hour.'

      # A new dealer's photos queue by the thousand, and that is no fault.
      - alert: ForecourtQueueBacklog
        expr: max by (queue) (forecourt_queue_depth{queue!="photo-copies"}) > 50
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} items are due in {{ $labels.queue }}.'

      - alert: ForecourtJobsFailing
        expr: max by (kind, state) (forecourt_failed_jobs) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} {{ $labels.kind }} jobs have failed ({{ $labels.state }}).'

      - alert: ForecourtFeedsFailing
        expr: |
          sum(increase(forecourt_feed_runs_total{outcome="failed"}[1h])) > 10
          and sum(increase(forecourt_feed_runs_total{outcome="failed"}[1h]))
          > sum(increase(forecourt_feed_runs_total{outcome="applied"}[1h]))
        labels: { severity: warning }
        annotations:
          summary: 'More feed runs fail than are applied.'

      - alert: ForecourtPhotosNotStored
        expr: sum(increase(forecourt_photo_store_failures_total[10m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'Photos from feeds cannot be stored.'

      - alert: ForecourtReadingMissing
        expr: min by (process, reading) (forecourt_reading_up) == 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.process }} cannot measure {{ $labels.reading }}, so its alerts are blind.'

      # From kube-state-metrics. Under Compose, watch the backup command's exit code instead.
      - alert: ForecourtBackupOverdue
        expr: |
          time() - (
            kube_cronjob_status_last_successful_time{namespace="forecourt", cronjob="backup"}
            or kube_cronjob_created{namespace="forecourt", cronjob="backup"}
          ) > 30 * 3600
        labels: { severity: critical }
        annotations:
          summary: 'No backup has succeeded for {{ $value | humanizeDuration }}.'
