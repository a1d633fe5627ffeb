# docs/operations.md says what to do for each alert.
groups:
  - name: greenroom
    rules:
      - alert: GreenroomProcessDown
        expr: up{job=~".*greenroom.*"} == 0
        for: 3m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} cannot be scraped." }
      - alert: GreenroomStoreUnreachable
        expr: min by (store) (greenroom_store_up) == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "A service cannot reach {{ $labels.store }}." }
      - alert: GreenroomRequestsFailing
        expr: |
          sum(rate(greenroom_http_seconds_count{status=~"5.."}[5m]))
            / sum(rate(greenroom_http_seconds_count{route=~".* /v1/.*"}[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "Over 2% of requests fail." }
      - alert: GreenroomAnswersSlow
        expr: |
          histogram_quantile(0.95, sum by (le) (rate(greenroom_rpc_seconds_bucket{method="SubmitAnswer"}[5m]))) > 20
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "One answer in twenty takes over 20 s." }
      - alert: GreenroomQueueStuck
        expr: max by (queue) (greenroom_queue_age_seconds{queue!="documents.library"}) > 300
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "Work has waited in {{ $labels.queue }} for over five minutes." }
      - alert: GreenroomDeadLetters
        expr: max(greenroom_queue_dead_letters{queue="repairs"}) > 0
        labels: { severity: critical }
        annotations: { summary: "Acknowledged turns could not be archived." }
      - alert: GreenroomInterviewIncomplete
        expr: sum by (flaw) (increase(greenroom_damaged_interviews_total[15m])) > 0
        labels: { severity: critical }
        annotations: { summary: "An interview was found with a flaw: {{ $labels.flaw }}." }
      - alert: GreenroomProviderDown
        expr: max by (provider) (greenroom_model_breaker_open) == 1
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "The breaker of {{ $labels.provider }} stays open." }
      - alert: GreenroomScoresProvisional
        expr: sum by (reason) (rate(greenroom_model_stand_ins_total[5m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations: { summary: "The built-in evaluator is standing in: {{ $labels.reason }}." }
