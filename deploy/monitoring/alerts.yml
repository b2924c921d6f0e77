# Every copy of an app reports the same figures from its database, hence max rather than sum.
groups:
  - name: frontrow
    rules:
      - alert: PaidOrderWithoutTickets
        expr: max(frontrow_unserved_order_age_seconds) > 60
        for: 1m
        labels: { severity: page }
        annotations:
          summary: A fan has paid, and has neither tickets nor a refund. Look at ticket, and at Failed messages in the console.

      - alert: UnresolvedDifferences
        expr: max(frontrow_open_differences) > 0
        labels: { severity: warning }
        annotations:
          summary: Reconciliation has found differences. Finance resolves them under Differences in the console.

      - alert: OverdueStatements
        expr: max(frontrow_overdue_statements) > 0
        labels: { severity: warning }
        annotations:
          summary: A channel's statement has not been reconciled. Its day under Reconciliation gives the cause.

      - alert: QuarantinedSeats
        expr: max(frontrow_quarantined_seats) > 0
        labels: { severity: warning }
        annotations:
          summary: Seats are off sale because their owner is in doubt. Release them under Differences.

      - alert: FailedRefunds
        expr: max(frontrow_failed_refunds) > 0
        labels: { severity: warning }
        annotations:
          summary: A channel would not pay a refund. See Unpaid refunds in the console.

      - alert: LowBalance
        expr: max(frontrow_low_balance) > 0
        labels: { severity: page }
        annotations:
          summary: Refunds are paused until the merchant account is topped up.

      - alert: DeadLetters
        expr: max by (app) (frontrow_dead_letters) > 0
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.app }} gave up on {{ $value }} messages. Mend the cause, then retry them in the console.'

      - alert: OutboxNotRead
        expr: max by (app, consumer) (frontrow_outbox_age_seconds) > 60
        for: 1m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.consumer }} is down, or cannot keep up with the messages of {{ $labels.app }}.'

      - alert: RequestsFailing
        expr: sum by (app) (rate(frontrow_answers_total{code=~"UNAVAILABLE|INTERNAL_ERROR"}[2m])) > 1
        for: 2m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.app }} fails more than one request a second.'

      - alert: AppMissing
        expr: count by (app) (max_over_time(frontrow_answers_total[1h])) unless count by (app) (frontrow_answers_total)
        for: 1m
        labels: { severity: page }
        annotations:
          summary: 'No copy of {{ $labels.app }} answers Prometheus.'

      - alert: BrokerAway
        expr: min by (app) (frontrow_broker_connected) == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.app }} cannot reach the broker. Sales go on, and tickets come some seconds later.'

      - alert: SweepFindsMessages
        expr: sum by (app) (rate(frontrow_swept_messages_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'The broker loses or delays messages for {{ $labels.app }}. Check that its topics and groups exist.'

      - alert: ConsumerLag
        expr: histogram_quantile(0.99, sum by (app, le) (rate(frontrow_message_delay_seconds_bucket[5m]))) > 15
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Messages take over 15 s to reach {{ $labels.app }}. It may need more copies.'
